//! The host's text and selection as Vim sees them, at one moment.

use std::ops::{Deref, Range, RangeInclusive};

use unicode_segmentation::UnicodeSegmentation;

use super::mark::Point;
use super::registers::{Layout, Register};
use super::{Host, Mode};
use crate::text::motion::text_start;
use crate::text::{Buffer, Selection};

pub struct View {
    buffer: Buffer,
    /// Both ends are places where a cursor can stand.
    pub selection: Selection,
    /// The last line. To Vim a final line ending starts no line, unless the cursor is already there.
    pub last: usize,
}

/// The text that a command acts on.
pub struct Region {
    /// When linewise, the ends are anywhere in the first and the last line.
    pub range: Range<usize>,
    pub linewise: bool,
    /// Whether `j`, `dd` or the like chose the lines. Deleting them then keeps the cursor's column.
    pub keeps_column: bool,
    /// Whether a jump, such as a search, chose its end.
    pub ends_at_jump: bool,
}

impl Region {
    pub fn characters(range: Range<usize>) -> Self {
        Self { range, linewise: false, keeps_column: false, ends_at_jump: false }
    }

    pub fn lines(from: usize, to: usize) -> Self {
        Self { linewise: true, keeps_column: true, ..Self::characters(from.min(to)..from.max(to)) }
    }
}

impl Deref for View {
    type Target = Buffer;

    fn deref(&self) -> &Buffer {
        &self.buffer
    }
}

impl View {
    pub fn new(buffer: &Buffer, selection: Selection) -> Self {
        let selection = selection.map(|at| buffer.snap(at));
        let last = buffer.line_of(buffer.len().saturating_sub(1).max(selection.range().end));
        Self { buffer: buffer.clone(), selection, last }
    }

    pub fn of(host: &dyn Host) -> Self {
        Self::new(host.buffer(), host.selection())
    }

    pub fn cursor(&self) -> usize {
        self.selection.head
    }

    pub fn cursor_line(&self) -> usize {
        self.line_of(self.cursor())
    }

    pub fn cursor_point(&self) -> Point {
        Point::of(self, self.cursor())
    }

    /// The nearest place to `point` where a cursor can stand.
    pub fn offset_of(&self, point: Point) -> usize {
        let line = point.line.min(self.last);
        let text = self.line(line);
        let starts = text.grapheme_indices(true).map(|(at, _)| at).chain([text.len()]);
        self.line_start(line) + starts.take_while(|&at| at <= point.byte).last().unwrap_or(0)
    }

    pub fn is_line_start(&self, offset: usize) -> bool {
        offset == self.line_start(self.line_of(offset))
    }

    pub fn is_line_end(&self, offset: usize) -> bool {
        offset == self.line_end(self.line_of(offset))
    }

    /// Whether only blanks come before `offset` in its line.
    pub fn in_indentation(&self, offset: usize) -> bool {
        offset <= text_start(self, self.line_of(offset))
    }

    /// Normal mode's cursor is on a character, never after a line's last.
    pub fn on_character(&self, offset: usize) -> usize {
        let past_text = self.is_line_end(offset) && !self.is_line_start(offset);
        if past_text { self.previous_grapheme(offset) } else { offset }
    }

    /// The offset `count` graphemes on, or the line's end.
    pub fn right(&self, offset: usize, count: usize) -> usize {
        let rest = self.slice(offset..self.line_end(self.line_of(offset)));
        offset + rest.graphemes(true).take(count).map(str::len).sum::<usize>()
    }

    /// The offset `count` graphemes back, or the line's start.
    pub fn left(&self, offset: usize, count: usize) -> usize {
        let before = self.slice(self.line_start(self.line_of(offset))..offset);
        offset - before.graphemes(true).rev().take(count).map(str::len).sum::<usize>()
    }

    /// The line `count` below the cursor's, or the last. From the last there is none.
    pub fn below(&self, count: usize) -> Option<usize> {
        let line = self.cursor_line();
        (count == 0 || line < self.last).then(|| (line + count).min(self.last))
    }

    /// The line `count` above the cursor's, or the first. From the first there is none.
    pub fn above(&self, count: usize) -> Option<usize> {
        let line = self.cursor_line();
        (line > 0).then(|| line.saturating_sub(count))
    }

    /// What a visual mode has selected.
    pub fn selected(&self, mode: Mode) -> Region {
        let Selection { anchor, head } = self.selection;
        if mode == Mode::VisualLine {
            return Region::lines(self.line_start(self.line_of(anchor)), head);
        }
        let Range { start, end } = self.selection.range();
        Region::characters(start..self.next_grapheme(end).min(self.line_end(self.last)))
    }

    pub fn lines_of(&self, region: &Region) -> RangeInclusive<usize> {
        let Range { start, end } = region.range;
        let end = if region.linewise { end } else { end.saturating_sub(1).max(start) };
        self.line_of(start)..=self.line_of(end)
    }

    /// The region's text, without the ending of a linewise one's last line.
    pub fn content(&self, region: &Region) -> Range<usize> {
        if !region.linewise {
            return region.range.clone();
        }
        let lines = self.lines_of(region);
        self.line_start(*lines.start())..self.line_end(*lines.end())
    }

    /// The region's text, with the ending of a linewise one's last line.
    pub fn covered(&self, region: &Region) -> Range<usize> {
        let Range { start, end } = self.content(region);
        start..if region.linewise { self.next_grapheme(end) } else { end }
    }

    /// The region's content with LF line endings, as registers hold it.
    pub fn text(&self, region: &Region) -> String {
        self.slice(self.content(region)).replace("\r\n", "\n")
    }

    pub fn register(&self, region: &Region) -> Register {
        let layout = if region.linewise { Layout::Lines } else { Layout::Characters };
        Register { text: self.text(region), layout }
    }
}
