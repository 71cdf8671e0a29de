//! A rectangle of cells, and what each line has in it.

use std::ops::{Range, RangeInclusive};

use super::refusal::{Outcome, check_growth};
use super::registers::{Layout, Register};
use super::view::View;
use crate::text::{Buffer, Edit};

/// As a column, the end of each line, however long it is.
pub const LINE_END: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Block {
    pub first: usize,
    pub last: usize,
    pub left: usize,
    /// The first column outside the block, or [`LINE_END`].
    pub right: usize,
}

/// One line's part of a block. An edge of the block may cut through a tab or a wide character.
pub struct Row {
    /// The graphemes that have a cell in the block.
    pub touched: Range<usize>,
    /// The graphemes that have all their cells in it.
    pub inside: Range<usize>,
    /// How many cells of `touched` are to the left of the block, and to its right.
    pub overhang: (usize, usize),
}

pub fn spaces(count: usize) -> String {
    " ".repeat(count)
}

pub fn line_width(text: &Buffer, line: usize) -> usize {
    text.column(text.line_end(line))
}

/// The edit that puts `new` at a column. Spaces fill a short line, and take a cut tab's place.
pub fn insert_at_column(text: &Buffer, line: usize, column: usize, new: &str) -> Edit {
    let at = text.offset_at(line, column);
    let gap = if column == LINE_END { 0 } else { column - text.column(at) };
    if gap > 0 && text.chars_after(at).next() == Some('\t') {
        let rest = spaces(text.column(at + 1).saturating_sub(column));
        return text.replacing(at..at + 1, format!("{}{new}{rest}", spaces(gap)));
    }
    Edit::insert(at, spaces(gap) + new)
}

impl Block {
    /// The block that has the selection's ends in two of its corners.
    pub fn selected(view: &View, to_line_end: bool) -> Self {
        let Range { start, end } = view.selection.range();
        let right_of = |at| view.column(view.right(at, 1)).max(view.column(at) + 1);
        Self {
            first: view.line_of(start),
            last: view.line_of(end),
            left: view.column(start).min(view.column(end)),
            right: if to_line_end { LINE_END } else { right_of(start).max(right_of(end)) },
        }
    }

    pub fn lines(self) -> RangeInclusive<usize> {
        self.first..=self.last
    }

    pub fn top_left(self, view: &View) -> usize {
        view.offset_at(self.first, self.left)
    }

    pub fn row(self, view: &View, line: usize) -> Row {
        // The offsets on either side of a grapheme that the edge cuts, or else twice the edge's.
        let edge = |column| {
            let at = view.offset_at(line, column);
            (at, if view.column(at) < column { view.right(at, 1) } else { at })
        };
        let ((start, inner_start), (inner_end, end)) = (edge(self.left), edge(self.right));
        let before = if start < inner_start { self.left - view.column(start) } else { 0 };
        Row {
            touched: start..end,
            inside: inner_start..inner_end.max(inner_start),
            overhang: (before, view.column(end).saturating_sub(self.right)),
        }
    }

    pub fn rows(self, view: &View) -> impl DoubleEndedIterator<Item = Row> {
        self.lines().map(move |line| self.row(view, line))
    }

    /// The block's text. The cells of a cut grapheme are spaces, as is a line that ends short.
    pub fn register(self, view: &View) -> Outcome<Register> {
        let widest = self.lines().map(|line| line_width(view, line)).max().unwrap_or(0);
        let right = if self.right == LINE_END { widest + 1 } else { self.right };
        let short_lines = self.lines().filter(|&line| line_width(view, line) < self.left).count();
        check_growth(short_lines.saturating_mul(right.saturating_sub(self.left)))?;
        let text = |line| {
            if line_width(view, line) < self.left {
                return spaces(right.saturating_sub(self.left));
            }
            let Row { touched, inside, .. } = self.row(view, line);
            let column = |at| view.column(at).clamp(self.left, right);
            let before = spaces(column(inside.start) - self.left);
            let after = spaces(column(touched.end) - column(inside.end));
            format!("{before}{}{after}", view.slice(inside))
        };
        let width = right.saturating_sub(self.left + usize::from(self.right == LINE_END)).max(1);
        Ok(Register {
            text: self.lines().map(text).collect::<Vec<_>>().join("\n"),
            layout: Layout::Block { width },
        })
    }
}
