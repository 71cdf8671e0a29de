//! Cuts a line of code into rows that fit a window, without changing its text.

use std::ops::Range;

use super::display::{offset_at_column, width};

/// How much further than the line's own indentation its later rows start.
const CONTINUATION_INDENT: usize = 2;

/// One row of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its bytes, within the line.
    pub range: Range<usize>,
    /// The blank cells before it.
    pub indent: usize,
}

/// The rows of `line` in a window of `cells`. A row ends after a space or a comma where it can.
pub fn rows(line: &str, cells: usize) -> impl Iterator<Item = Row> {
    let margin = line.len() - line.trim_start().len();
    let continuation_indent = (width(&line[..margin]) + CONTINUATION_INDENT).min(cells / 2);
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let (rest, indent) = (&line[start..], if start == 0 { 0 } else { continuation_indent });
        let first_character = rest.chars().next().map_or(0, char::len_utf8);
        let fitting = offset_at_column(rest, cells - indent).max(first_character);
        if fitting == rest.len() {
            next = None;
            return Some(Row { range: start..line.len(), indent });
        }
        let after_break = rest[..fitting].rfind([' ', ',']).map(|at| at + 1);
        let length =
            after_break.filter(|&at| at > fitting / 2 && start + at > margin).unwrap_or(fitting);
        next = Some(start + length);
        Some(Row { range: start..start + length, indent })
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::testing;

    #[test]
    fn later_rows_hang_under_the_first() {
        let line = "    return add(first, second)";
        let shown = rows(line, 22).map(|row| " ".repeat(row.indent) + &line[row.range]);
        assert_eq!(Vec::from_iter(shown), ["    return add(first, ", "      second)"]);
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn the_rows_fit_and_are_the_whole_line(text in testing::text(), cells in 8..20_usize) {
            for line in text.lines() {
                let rows: Vec<_> = rows(line, cells).collect();
                prop_assert!(rows.iter().all(|it| it.indent + width(&line[it.range.clone()]) <= cells));
                prop_assert_eq!(String::from_iter(rows.into_iter().map(|it| &line[it.range])), line);
            }
        }
    }
}
