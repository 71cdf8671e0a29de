//! What the typing keys do at the cursor: characters, bracket pairs, Enter, Backspace, Tab.

use super::motion::{self, BRACKETS, is_word};
pub use super::style::Style;
use super::{Buffer, Change, Edit, Selection, lines};

/// Statements after which a block that is marked by indentation cannot go on.
const BLOCK_ENDS: [&str; 5] = ["return", "raise", "pass", "break", "continue"];
/// How many characters back the start of a block is looked for.
const LONGEST_BLOCK: usize = 20_000;

fn closer_of(opener: char) -> Option<char> {
    let bracket = BRACKETS.iter().find(|pair| pair.0 == opener).map(|pair| pair.1);
    bracket.or(is_quote(opener).then_some(opener))
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'')
}

fn is_closing_bracket(character: char) -> bool {
    BRACKETS.iter().any(|pair| pair.1 == character)
}

/// Puts exactly `text` in the place of the selection.
pub fn insert(buffer: &Buffer, selection: Selection, text: &str) -> Change {
    Change::of(buffer.replacing(selection.range(), buffer.adopt(text)))
}

pub fn type_char(buffer: &Buffer, selection: Selection, typed: char, style: &Style) -> Change {
    let range = selection.range();
    let plain = || Change::of(buffer.replacing(range.clone(), typed));
    if typed == '}'
        && selection.is_empty()
        && !style.indented_blocks
        && let Some(change) = close_block(buffer, range.start)
    {
        return change;
    }
    if !style.pairs || !(closer_of(typed).is_some() || is_closing_bracket(typed)) {
        return plain();
    }
    if !selection.is_empty() {
        let Some(closer) = closer_of(typed) else { return plain() };
        let edits = vec![Edit::insert(range.end, closer), Edit::insert(range.start, typed)];
        return Change { edits, selection: selection.map(|at| at + 1) };
    }
    let at = range.start;
    let line = buffer.line_of(at);
    let before = buffer.slice(buffer.line_start(line)..at);
    let next = buffer.chars_after(at).next();
    if next == Some(typed) && closes_here(&buffer.line(line), &before, typed) {
        return Change::select(Selection::cursor(at + 1));
    }
    let room = next.is_none_or(|c| c.is_whitespace() || is_closing_bracket(c) || ",:;".contains(c));
    match closer_of(typed) {
        Some(closer) if room && (!is_quote(typed) || opens_string(&before, typed)) => {
            Change::of(Edit::insert(at, format!("{typed}{closer}"))).with_cursor(at + 1)
        }
        _ => plain(),
    }
}

/// A `}` that is typed on a blank line lines up with the line that opened its block.
fn close_block(buffer: &Buffer, at: usize) -> Option<Change> {
    let line = buffer.line_of(at);
    if !buffer.line(line).trim().is_empty() {
        return None;
    }
    let (mut offset, mut depth) = (at, 1);
    for character in buffer.chars_before(at).take(LONGEST_BLOCK) {
        offset -= character.len_utf8();
        depth += i32::from(character == '}') - i32::from(character == '{');
        if depth == 0 {
            let text = buffer.indentation(buffer.line_of(offset)) + "}";
            return Some(Change::of(buffer.replacing(buffer.line_start(line)..at, text)));
        }
    }
    None
}

/// Whether typing `closer` in front of the same character means to step over it. It does not
/// while the line still lacks one.
fn closes_here(line: &str, before: &str, closer: char) -> bool {
    match BRACKETS.iter().find(|pair| pair.1 == closer) {
        Some(&(opener, _)) => line.matches(opener).count() <= line.matches(closer).count(),
        None => is_quote(closer) && in_string(before, closer),
    }
}

fn in_string(before: &str, quote: char) -> bool {
    before.replace(r"\\", "").replace(&format!(r"\{quote}"), "").matches(quote).count() % 2 == 1
}

/// Whether a quote typed after `before` starts a string, as opposed to ending one, being an
/// apostrophe or making a triple quote.
fn opens_string(before: &str, quote: char) -> bool {
    let word = &before[before.trim_end_matches(is_word).len()..];
    !in_string(before, quote)
        && !before.ends_with([quote, '\\'])
        && matches!(word, "" | "f" | "r" | "b" | "rf" | "fr")
}

/// The indentation of a new line that follows the text before `offset`.
pub fn indentation_after(buffer: &Buffer, offset: usize, style: &Style) -> String {
    let line = buffer.line_of(offset);
    let before = buffer.slice(buffer.line_start(line)..offset);
    let mut indentation = buffer.indentation(line);
    indentation.truncate(before.len());
    let code = before.trim();
    if code.starts_with(style.comment) {
        return indentation;
    }
    let first_word = code.split(|c| !is_word(c)).next().unwrap_or_default();
    if code.ends_with(BRACKETS.map(|pair| pair.0)) || (style.indented_blocks && code.ends_with(':'))
    {
        indentation + &style.indent
    } else if style.indented_blocks
        && BLOCK_ENDS.contains(&first_word)
        && offset == buffer.line_end(line)
    {
        indentation[..indentation.len() - lines::dedent_length(&indentation, style)].into()
    } else {
        indentation
    }
}

pub fn newline(buffer: &Buffer, selection: Selection, style: &Style) -> Change {
    let mut range = selection.range();
    let line = buffer.line_of(range.start);
    let eol = buffer.line_ending();
    let mut text = format!("{eol}{}", indentation_after(buffer, range.start, style));
    if range.start <= motion::text_start(buffer, line) {
        // The indentation moves down whole, and leaves no blanks behind.
        range.start = buffer.line_start(line);
    }
    let cursor = range.start + text.len();
    let opener = buffer.chars_before(range.start).next().filter(|&c| !is_quote(c));
    if opener.and_then(closer_of).is_some_and(|c| buffer.chars_after(range.end).next() == Some(c)) {
        text += &format!("{eol}{}", buffer.indentation(line));
    }
    Change::of(buffer.replacing(range, text)).with_cursor(cursor)
}

/// Deletes the selection or, with none, the text between the cursor and where `motion` leads.
pub fn delete(
    buffer: &Buffer,
    selection: Selection,
    motion: fn(&Buffer, usize) -> usize,
) -> Change {
    let mut deleted = selection;
    if deleted.is_empty() {
        deleted.head = motion(buffer, deleted.head);
    }
    if deleted.is_empty() { Change::select(selection) } else { insert(buffer, deleted, "") }
}

/// Deletes a grapheme, an empty pair or one step of indentation.
pub fn backspace(buffer: &Buffer, selection: Selection, style: &Style) -> Change {
    let at = selection.head;
    let before = buffer.slice(buffer.line_start(buffer.line_of(at))..at);
    let closer = before.chars().next_back().and_then(closer_of);
    let deleted = if !selection.is_empty() {
        selection
    } else if style.pairs && closer.is_some() && closer == buffer.chars_after(at).next() {
        Selection::of(at - 1..at + 1)
    } else if before.bytes().all(|byte| byte == b' ') {
        Selection::of(at - lines::dedent_length(&before, style)..at)
    } else {
        selection
    };
    delete(buffer, deleted, Buffer::previous_grapheme)
}

/// Indents the selected lines or, with no selection, moves on to the next tab stop.
pub fn tab(buffer: &Buffer, selection: Selection, style: &Style) -> Change {
    if !selection.is_empty() {
        return lines::indent(buffer, selection, style);
    }
    let past_stop = buffer.column(selection.head) % style.indent.len();
    insert(buffer, selection, &style.indent[past_stop..])
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::text::testing::after;

    pub fn python() -> Style {
        Style { indent: "    ".into(), comment: "#", indented_blocks: true, pairs: true }
    }

    fn typing(start: &str, keys: &str) -> String {
        keys.chars().fold(start.into(), |text, key| {
            after(&text, |buffer, selection| match key {
                '\n' => newline(buffer, selection, &python()),
                '\t' => tab(buffer, selection, &python()),
                '\x7f' => backspace(buffer, selection, &python()),
                _ => type_char(buffer, selection, key, &python()),
            })
        })
    }

    #[test]
    fn code_that_is_typed_in_full_comes_out_as_typed() {
        for code in [
            r#"print(f"{a['k']}", [(1, 2)], '')"#,
            r#""""It's (nearly) done.""""#,
            r#"x = "a \" b" + 'c'  # don't"#,
        ] {
            assert_eq!(typing("|", code), format!("{code}|"));
        }
    }

    #[test]
    fn a_brace_on_a_blank_line_lines_up_with_its_block() {
        let style = Style { indented_blocks: false, ..python() };
        for (start, expected) in [
            ("\tif a {\n\t\tif b { c }\n\t\t|", "\tif a {\n\t\tif b { c }\n\t}|"),
            ("f() {\n    x = {1|", "f() {\n    x = {1}|"),
            ("x\n    |", "x\n    }|"),
        ] {
            assert_eq!(after(start, |text, at| type_char(text, at, '}', &style)), expected);
        }
    }

    #[test]
    fn keys_do_what_a_programmer_expects() {
        for (start, keys, expected) in [
            ("f|", "(", "f(|)"),
            ("f|", "(\x7f", "f|"),
            ("|x", "(", "(|x"),
            ("^ab|", "[", "[^ab|]"),
            ("f(g(x|)", ")", "f(g(x)|)"),
            ("if x:|", "\ny\n", "if x:\n    y\n    |"),
            ("    return 1|", "\n", "    return 1\n|"),
            ("    # note:|", "\n", "    # note:\n    |"),
            ("    |", "\n", "\n    |"),
            ("  |  x", "\n", "\n  |  x"),
            ("a = {|}\r\n", "\n", "a = {\r\n    |\r\n}\r\n"),
            ("      |", "\x7f", "    |"),
            ("a|", "\t", "a   |"),
            ("\u{feff}|a", "\x7f", "\u{feff}|a"),
            ("a\r\n|b", "\x7f", "a|b"),
            ("語👩‍👩‍👧e\u{301}|", "\x7f\x7f", "語|"),
        ] {
            assert_eq!(typing(start, keys), expected, "{start:?} then {keys:?}");
        }
    }
}
