//! Breaks styled text into lines of a given width, without dropping any of it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::{expand_tabs, glyph, offset_at_column, printable};

/// Wraps at spaces where it can, then after punctuation, and otherwise anywhere. A newline always
/// breaks, and the lines that a wrap makes start with `hang`.
pub fn wrap(spans: &[Span], width: usize, hang: &Span<'static>) -> Vec<Line<'static>> {
    let mut wrapper = Wrapper {
        width: width.max(hang.width() + 2),
        hang,
        lines: Vec::new(),
        row: Vec::new(),
        wrapped: false,
    };
    let texts: Vec<_> = spans.iter().map(|span| (printable(&span.content), span.style)).collect();
    let mut used = 0;
    for (text, style) in &texts {
        for grapheme in text.graphemes(true) {
            if grapheme == "\n" {
                wrapper.finish(wrapper.row.len(), false);
                used = 0;
                continue;
            }
            let cells = glyph(grapheme, used).1;
            let (grapheme, copies, each) =
                if grapheme == "\t" { (" ", cells, 1) } else { (grapheme, 1, cells) };
            for _ in 0..copies {
                wrapper.row.push((grapheme, *style, each));
                used += each;
                while used > wrapper.room() {
                    used = wrapper.break_row();
                }
            }
        }
    }
    if !wrapper.row.is_empty() || wrapper.lines.is_empty() {
        wrapper.finish(wrapper.row.len(), false);
    }
    wrapper.lines
}

/// Wraps text of one style. A compiler's `^` stays under the code that it points at.
pub fn wrap_text(text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
    let mut lines = text.lines().chain(text.is_empty().then_some("")).peekable();
    let mut wrapped = Vec::new();
    while let Some(line) = lines.next() {
        match lines.next_if(|next| is_caret_line(next)) {
            Some(carets) => {
                let rows = wrap_with_carets(line, carets, width.max(2));
                wrapped.extend(rows.into_iter().map(|row| Line::styled(row, style)));
            }
            None => wrapped.extend(wrap(&[Span::styled(line, style)], width, &Span::raw(""))),
        }
    }
    wrapped
}

/// Whether a line marks a place in the line above, as `   |    ~~^~~ label` does.
fn is_caret_line(line: &str) -> bool {
    line.trim_start_matches([' ', '\t', '|', '~', '-']).starts_with('^')
}

/// Cuts both lines at the same columns, and puts each piece of `carets` under its piece of `code`.
fn wrap_with_carets(code: &str, carets: &str, width: usize) -> Vec<String> {
    let [code, carets] = [code, carets].map(|line| expand_tabs(&printable(line)).into_owned());
    let (mut rest, mut rows) = ([code.trim_end(), carets.trim_end()], Vec::new());
    while rest.iter().any(|line| !line.is_empty()) {
        for line in &mut rest {
            let (piece, after) = line.split_at(offset_at_column(line, width));
            if !piece.trim_matches([' ', '|']).is_empty() {
                rows.push(piece.to_owned());
            }
            *line = after;
        }
    }
    rows
}

/// Puts `first` before the first line, and as many spaces before the others.
pub fn prefixed(first: Span<'static>, mut lines: Vec<Line<'static>>) -> Vec<Line<'static>> {
    let blank = Span::raw(" ".repeat(first.width()));
    for (index, line) in lines.iter_mut().enumerate() {
        line.spans.insert(0, if index == 0 { first.clone() } else { blank.clone() });
    }
    lines
}

struct Wrapper<'a> {
    width: usize,
    hang: &'a Span<'static>,
    lines: Vec<Line<'static>>,
    /// The graphemes of the line being filled, with their styles and widths.
    row: Vec<(&'a str, Style, usize)>,
    /// Whether that line continues another.
    wrapped: bool,
}

impl Wrapper<'_> {
    fn room(&self) -> usize {
        self.width - if self.wrapped { self.hang.width() } else { 0 }
    }

    /// Ends a line that has just overflowed, and returns the width of what is carried over.
    fn break_row(&mut self) -> usize {
        let last = self.row.len() - 1;
        let indent = self.row.iter().take_while(|cell| cell.0 == " ").count();
        let space = self.row.iter().rposition(|cell| cell.0 == " ").filter(|&at| at > indent);
        let punctuation = self.row[..last]
            .iter()
            .rposition(|cell| "(,.-_/".contains(cell.0))
            .filter(|&at| at > last / 2);
        self.finish(space.or(punctuation.map(|at| at + 1)).unwrap_or(last).max(1), true);
        if space.is_some() {
            self.row.remove(0);
        }
        self.row.iter().map(|cell| cell.2).sum()
    }

    fn finish(&mut self, length: usize, wrapping: bool) {
        let runs = self.row[..length].chunk_by(|a, b| a.1 == b.1);
        let spans = runs
            .map(|run| Span::styled(run.iter().map(|cell| cell.0).collect::<String>(), run[0].1));
        self.lines.push(self.wrapped.then(|| self.hang.clone()).into_iter().chain(spans).collect());
        self.row.drain(..length);
        self.wrapped = wrapping;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::testing;
    use crate::ui::canvas::line_width;

    #[test]
    fn a_caret_stays_under_its_code() {
        let message =
            "no such name\n 3 | int total = first + secnd;\n   |                     ^~~~~\n";
        let lines = wrap_text(message, Style::new(), 18);
        let rows = ["no such name", " 3 | int total = f", "irst + secnd;", "       ^~~~~"];
        assert_eq!(Vec::from_iter(lines.iter().map(Line::to_string)), rows);
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn wrapping_fits_the_width_and_loses_only_blanks(text in testing::text(), width in 2..12_u16) {
            let lines = wrap_text(&text, Style::new(), width.into());
            prop_assert!(lines.iter().all(|line| line_width(line) <= width), "{lines:?}");
            let ink = |text: &str| text.replace([' ', '\t', '\n'], "");
            let joined: String = lines.iter().map(Line::to_string).collect();
            prop_assert_eq!(ink(&joined), ink(&printable(&text)));
        }
    }
}
