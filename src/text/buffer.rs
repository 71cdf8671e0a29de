//! A file's exact text. Line endings and a byte order mark are kept, and stay out of lines.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use ropey::Rope;
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::{Edit, offset_at_column, width};

const BOM: char = '\u{feff}';

/// Cloning is cheap: clones share the text that they have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Buffer(Rope);

/// An edit was made for some other text.
#[derive(Debug, thiserror::Error)]
#[error("the edit does not match the text at offset {0}")]
pub struct Mismatch(usize);

impl From<&str> for Buffer {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Buffer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Buffer {
    pub fn len(&self) -> usize {
        self.0.len_bytes()
    }

    /// The one way in which text changes. A refused edit changes nothing.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Mismatch> {
        let old = edit.at.checked_add(edit.removed.len());
        let old = old.and_then(|end| self.0.get_byte_slice(edit.at..end));
        let old = old.filter(|old| *old == edit.removed).ok_or(Mismatch(edit.at))?;
        let (start, removed) = (self.0.byte_to_char(edit.at), old.len_chars());
        if removed > 0 {
            self.0.remove(start..start + removed);
        }
        self.0.insert(start, &edit.inserted);
        Ok(())
    }

    /// The edit that would put `text` in the place of `range`.
    pub fn replacing(&self, range: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { at: range.start, removed: self.slice(range).into(), inserted: text.into() }
    }

    pub fn slice(&self, range: Range<usize>) -> Cow<'_, str> {
        self.0.byte_slice(range).into()
    }

    /// The characters from `offset` on.
    pub fn chars_after(&self, offset: usize) -> ropey::iter::Chars<'_> {
        self.0.chars_at(self.0.byte_to_char(offset))
    }

    /// The characters before `offset`, nearest first.
    pub fn chars_before(&self, offset: usize) -> ropey::iter::Chars<'_> {
        self.chars_after(offset).reversed()
    }

    /// A final line ending counts as starting one more, empty, line.
    pub fn line_count(&self) -> usize {
        self.0.len_lines()
    }

    pub fn last_line(&self) -> usize {
        self.line_count() - 1
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.0.byte_to_line(offset.min(self.len()))
    }

    /// Past the last line, this is the end of the text.
    pub fn line_start(&self, line: usize) -> usize {
        match line {
            0 if self.0.get_char(0) == Some(BOM) => BOM.len_utf8(),
            _ => self.0.line_to_byte(line.min(self.line_count())),
        }
    }

    /// The offset before the line's ending.
    pub fn line_end(&self, line: usize) -> usize {
        if line >= self.last_line() {
            return self.len();
        }
        let newline = self.0.line_to_byte(line + 1) - 1;
        newline - usize::from(newline > 0 && self.0.byte(newline - 1) == b'\r')
    }

    /// A line without its ending.
    pub fn line(&self, line: usize) -> Cow<'_, str> {
        self.slice(self.line_start(line)..self.line_end(line))
    }

    /// The spaces and tabs that start a line.
    pub fn indentation(&self, line: usize) -> String {
        let blank = |c: &char| matches!(c, ' ' | '\t');
        self.chars_after(self.line_start(line)).take_while(blank).collect()
    }

    /// The ending that new lines get: the first line's.
    pub fn line_ending(&self) -> &'static str {
        if self.line_start(1) - self.line_end(0) == 2 { "\r\n" } else { "\n" }
    }

    /// Text from elsewhere, with this buffer's line endings. Terminals paste newlines as CR.
    pub fn adopt(&self, text: &str) -> String {
        text.replace("\r\n", "\n").replace(['\r', '\n'], self.line_ending())
    }

    pub fn column(&self, offset: usize) -> usize {
        let start = self.line_start(self.line_of(offset));
        width(&self.slice(start..offset.max(start)))
    }

    /// The offset of the grapheme at a cell, or of the nearest place that there is.
    pub fn offset_at(&self, line: usize, column: usize) -> usize {
        let line = line.min(self.last_line());
        self.line_start(line) + offset_at_column(&self.line(line), column)
    }

    /// The offset after the grapheme or line ending at `offset`.
    pub fn next_grapheme(&self, offset: usize) -> usize {
        let line = self.line_of(offset);
        let rest = self.slice(offset..self.line_end(line).max(offset));
        rest.graphemes(true).next().map_or_else(|| self.line_start(line + 1), |g| offset + g.len())
    }

    /// The offset of the grapheme or line ending before `offset`.
    pub fn previous_grapheme(&self, offset: usize) -> usize {
        let line = self.line_of(offset);
        let start = self.line_start(line);
        match self.slice(start..offset.max(start)).graphemes(true).next_back() {
            Some(grapheme) => offset - grapheme.len(),
            None if line == 0 => start,
            None => self.line_end(line - 1),
        }
    }

    /// The nearest place at or after `offset`, in its line, where a cursor can stand.
    pub fn snap(&self, offset: usize) -> usize {
        let line = self.line_of(offset);
        let (start, text) = (self.line_start(line), self.line(line));
        let inside = text.ceil_char_boundary(offset.saturating_sub(start));
        let mut cursor = GraphemeCursor::new(inside, text.len(), true);
        if cursor.is_boundary(&text, 0) == Ok(true) {
            return start + inside;
        }
        start + cursor.next_boundary(&text, 0).ok().flatten().unwrap_or(text.len())
    }

    /// Whether the two are clones with no edit between them. This does not compare the text.
    pub fn is_same(&self, other: &Self) -> bool {
        self.0.is_instance(&other.0)
    }

    /// How many bytes at the start, and then at the end, two versions share. Text that they
    /// still hold as clones is not even read.
    pub fn shared_ends(&self, other: &Self) -> (usize, usize) {
        fn shared<'a>(
            chunks: impl Iterator<Item = (&'a str, &'a str)>,
            bytes: impl Fn(usize) -> usize,
        ) -> usize {
            let same = chunks.take_while(|(a, b)| std::ptr::eq(*a, *b));
            let skipped = same.map(|(a, _)| a.len()).sum();
            skipped + bytes(skipped)
        }
        let (a, b) = (&self.0, &other.0);
        let equal = |a: ropey::iter::Bytes, b: ropey::iter::Bytes| {
            a.zip(b).take_while(|(a, b)| a == b).count()
        };
        let head = shared(a.chunks().zip(b.chunks()), |n| equal(a.bytes_at(n), b.bytes_at(n)));
        let [from_a, from_b] =
            [a, b].map(|rope| rope.chunks_at_byte(rope.len_bytes()).0.reversed());
        let tail = shared(from_a.zip(from_b), |n| {
            let [a, b] = [a, b].map(|rope| rope.bytes_at(rope.len_bytes() - n).reversed());
            equal(a, b)
        });
        (head, tail.min(self.len().min(other.len()) - head))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::testing;

    #[test]
    fn lines_leave_out_the_byte_order_mark_and_their_endings() {
        let buffer = Buffer::from("\u{feff}one\r\ntwo\n");
        assert_eq!([buffer.line(0), buffer.line(1), buffer.line(2)], ["one", "two", ""]);
        assert_eq!(buffer.line_ending(), "\r\n");
        assert_eq!(buffer.adopt("a\rb\r\nc\n"), "a\r\nb\r\nc\r\n");
    }

    #[test]
    fn an_edit_for_other_text_is_refused() {
        let mut buffer = Buffer::from("é");
        let wrong_text = Edit { at: 0, removed: "ab".into(), inserted: String::new() };
        for edit in [wrong_text, Edit::insert(1, "x"), Edit::insert(usize::MAX, "x")] {
            assert!(buffer.apply(&edit).is_err());
        }
        assert_eq!(buffer.to_string(), "é");
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn stepping_by_graphemes_visits_the_same_places_both_ways(text in testing::text()) {
            let buffer = Buffer::from(text.as_str());
            let mut at = buffer.line_start(0);
            while at < buffer.len() {
                let next = buffer.next_grapheme(at);
                prop_assert_eq!(buffer.previous_grapheme(next), at);
                prop_assert_eq!(buffer.snap(next), next);
                prop_assert_eq!(buffer.offset_at(buffer.line_of(at), buffer.column(at)), at);
                at = next;
            }
        }

        #[test]
        fn shared_ends_leave_only_the_edit(text in testing::text(), place in 0..400_usize) {
            let old = Buffer::from(text.repeat(400).as_str());
            let mut new = old.clone();
            let at = text.len() * place;
            new.apply(&Edit::insert(at, "XY")).unwrap();
            prop_assert_eq!(old.shared_ends(&new), (at, old.len() - at));
        }
    }
}
