//! How text looks in a terminal: control characters made visible, and widths in cells.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Cells from one tab stop to the next.
pub const TAB_WIDTH: usize = 4;

/// The visible stand-in for a character that a terminal would obey.
fn stand_in(character: char) -> Option<char> {
    match character {
        '\n' | '\t' => None,
        '\0'..='\x1f' => char::from_u32(0x2400 + character as u32),
        '\x7f' => Some('␡'),
        // C1 controls, line separators, and overrides that reorder what follows.
        '\u{80}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Some('\u{fffd}'),
        _ => None,
    }
}

/// Text that stays text in a terminal. Newlines and tabs are kept, and CRLF becomes LF.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(|c| stand_in(c).is_some()) {
        return text.into();
    }
    let text = text.replace("\r\n", "\n");
    text.chars().map(|c| stand_in(c).unwrap_or(c)).collect()
}

/// What to draw for one grapheme that starts at `column`, and how many cells it takes.
pub fn glyph(grapheme: &str, column: usize) -> (Cow<'_, str>, usize) {
    match grapheme.as_bytes() {
        [b' '..=b'~'] => return (grapheme.into(), 1),
        b"\t" => return (" ".into(), TAB_WIDTH - column % TAB_WIDTH),
        b"\n" | b"\r\n" => return ("↵".into(), 1),
        _ => {}
    }
    let shown = printable(grapheme);
    match shown.width() {
        0 => ("◌".into(), 1),
        cells => (shown, cells.min(2)),
    }
}

/// Whether a byte is a whole character that takes one cell, as nearly all of code's do.
pub fn is_plain(byte: u8) -> bool {
    (b' '..=b'~').contains(&byte)
}

/// The cells that a line of text takes.
pub fn width(line: &str) -> usize {
    if line.bytes().all(is_plain) {
        return line.len();
    }
    line.graphemes(true).fold(0, |column, grapheme| column + glyph(grapheme, column).1)
}

/// The offset of the grapheme that covers `column`, or the line's end.
pub fn offset_at_column(line: &str, column: usize) -> usize {
    if line.bytes().take(column.saturating_add(2)).all(is_plain) {
        return column.min(line.len());
    }
    let mut reached = 0;
    for (offset, grapheme) in line.grapheme_indices(true) {
        reached += glyph(grapheme, reached).1;
        if reached > column {
            return offset;
        }
    }
    line.len()
}

/// The line, cut with an ellipsis if it takes more than `cells`.
pub fn truncate(line: &str, cells: usize) -> Cow<'_, str> {
    if offset_at_column(line, cells) == line.len() {
        return line.into();
    }
    format!("{}…", &line[..offset_at_column(line, cells.saturating_sub(1))]).into()
}

/// The line, with spaces after it up to `cells`.
pub fn padded(line: &str, cells: usize) -> String {
    format!("{line}{}", " ".repeat(cells.saturating_sub(width(line))))
}

/// "1 test", "2 tests".
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The text without a leading byte order mark.
pub fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// The line with spaces in the place of its tabs.
pub fn expand_tabs(line: &str) -> Cow<'_, str> {
    if !line.contains('\t') {
        return line.into();
    }
    let mut column = 0;
    let expand = |grapheme: &str| {
        let cells = glyph(grapheme, column).1;
        column += cells;
        if grapheme == "\t" { " ".repeat(cells) } else { grapheme.into() }
    };
    line.graphemes(true).map(expand).collect()
}

/// Text that stays text, and stays on one line, inside Markdown.
pub fn escape_markdown(text: &str) -> String {
    let escape = |c: char| match c {
        '\n' => " ".into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '#' | '&' | '~' => format!("\\{c}"),
        _ => c.to_string(),
    };
    printable(text).chars().map(escape).collect()
}

/// More backticks than any run of them in `code`, and at least `least`.
pub fn fence_for(code: &str, least: usize) -> String {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}
