//! Finding and replacing plain text.

use std::ops::Range;

use super::{Buffer, Change, Selection};

/// Where `query` occurs in `text`. A query without capitals matches either case of ASCII letters.
pub fn matches(text: &str, query: &str) -> Vec<Range<usize>> {
    if query.is_empty() {
        return Vec::new();
    }
    let exact = query.contains(char::is_uppercase);
    let text = if exact { text.to_owned() } else { text.to_ascii_lowercase() };
    text.match_indices(query).map(|(at, _)| at..at + query.len()).collect()
}

/// The first match that starts at or after `from`, wrapping around.
pub fn next(matches: &[Range<usize>], from: usize) -> Option<Range<usize>> {
    matches.iter().find(|found| found.start >= from).or(matches.first()).cloned()
}

/// The last match that starts before `from`, wrapping around.
pub fn previous(matches: &[Range<usize>], from: usize) -> Option<Range<usize>> {
    matches.iter().rfind(|found| found.start < from).or(matches.last()).cloned()
}

pub fn replace_all(buffer: &Buffer, selection: Selection, query: &str, with: &str) -> Change {
    let found = matches(&buffer.to_string(), query).into_iter().rev();
    let edits: Vec<_> = found.map(|range| buffer.replacing(range, with)).collect();
    let selection = edits.iter().fold(selection, |s, edit| s.map(|at| edit.map(at)));
    Change { edits, selection }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::testing::after;

    #[test]
    fn a_capital_makes_the_search_exact() {
        assert_eq!(matches("Id id", "id"), [0..2, 3..5]);
        assert_eq!(matches("Id id Id", "Id"), [0..2, 6..8]);
    }

    #[test]
    fn replacing_everything_keeps_the_cursor_on_its_text() {
        assert_eq!(after("a b| a", |b, s| replace_all(b, s, "a", "aa")), "aa b| aa");
    }
}
