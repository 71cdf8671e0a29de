//! A window on a buffer: line numbers, colours, marked ranges and a cursor.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, indented};
use super::highlight::{Highlighter, Token};
use super::page::keep_in_view;
use crate::text::soft_wrap::{self, Row};
use crate::text::{Buffer, expand_tabs, offset_at_column, width};

/// The lines and columns kept in view around the cursor.
const MARGIN: (usize, usize) = (2, 4);

/// What to show on top of the text.
#[derive(Default)]
pub struct Marks {
    /// The offset to keep in view. Its line is the current one.
    pub cursor: Option<usize>,
    /// Later ones are painted over earlier ones.
    pub ranges: Vec<(Range<usize>, Style)>,
    /// One-cell symbols between a line's number and its text.
    pub signs: Vec<(usize, Span<'static>)>,
}

#[derive(Default)]
pub struct CodeView {
    /// Leaves out the line numbers and the current line's tint, as a text field does.
    bare: bool,
    /// Whether long lines run past the edge, and are not wrapped.
    scrolls_sideways: bool,
    top: usize,
    /// How many rows of the top line are above the window.
    rows_above: usize,
    left: usize,
    /// Where the text was last drawn, without the line numbers.
    area: Rect,
    /// The line and the part of it on each row of `area`.
    rows: Vec<(usize, Row)>,
    /// The line and column last scrolled to. Until the cursor moves, the wheel may leave it.
    followed: Option<(usize, usize)>,
}

impl CodeView {
    pub fn bare() -> Self {
        Self { bare: true, scrolls_sideways: true, ..Self::default() }
    }

    pub fn set_wrapping(&mut self, wraps: bool) {
        if self.scrolls_sideways == wraps {
            (self.scrolls_sideways, self.left) = (!wraps, 0);
            self.scroll_to(self.top);
            self.reveal();
        }
    }

    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    /// How many rows are kept in view above and below the cursor.
    pub fn margin(&self) -> usize {
        MARGIN.0.min(self.height() / 3)
    }

    /// The cursor's line in the last frame, unless the next frame must scroll to the cursor.
    pub fn followed_line(&self) -> Option<usize> {
        self.followed.map(|(line, _)| line)
    }

    /// The lines that were last in view.
    pub fn lines(&self) -> Range<usize> {
        self.top..self.rows.last().map_or(self.top, |(line, _)| self.top.max(line + 1))
    }

    pub fn scroll(&mut self, lines: isize) {
        self.scroll_to(self.top.saturating_add_signed(lines));
    }

    fn scroll_to(&mut self, line: usize) {
        (self.top, self.rows_above) = (line, 0);
    }

    /// Brings the cursor back into view on the next frame.
    pub fn reveal(&mut self) {
        self.followed = None;
    }

    pub fn centre(&mut self, line: usize) {
        self.scroll_to(line.saturating_sub(self.height() / 2));
    }

    /// Centres `line`, as far as that leaves no empty rows below the text.
    fn jump(&mut self, text: &Buffer, line: usize) {
        self.centre(line);
        self.scroll_to(self.top.min(text.line_count().saturating_sub(self.height())));
    }

    pub fn bring_into_view(&mut self, text: &Buffer, line: usize) {
        self.left = 0;
        if !self.lines().contains(&line) {
            self.jump(text, line);
            self.scroll_down_to(text, text.line_start(line), 0);
        }
    }

    /// The offset under a cell. A cell outside the window means the text just beyond that side.
    pub fn offset_at(&self, text: &Buffer, cell: Position) -> usize {
        let column = (self.left + usize::from(cell.x)).saturating_sub(self.area.x.into());
        let Some(y) = cell.y.checked_sub(self.area.y).map(usize::from) else {
            return text.offset_at(self.top.saturating_sub((self.area.y - cell.y).into()), column);
        };
        let Some((line, row)) = self.rows.get(y) else {
            return text.offset_at(self.lines().end + y - self.rows.len(), column);
        };
        // The text may have been edited since it was drawn.
        let content = text.line((*line).min(text.last_line()));
        let Some(part) = content.get(row.range.clone()) else {
            return text.offset_at(*line, column);
        };
        let mut within = offset_at_column(part, column.saturating_sub(row.indent));
        if within == part.len() && row.range.end < content.len() {
            within = offset_at_column(part, width(part).saturating_sub(1));
        }
        text.line_start((*line).min(text.last_line())) + row.range.start + within
    }

    /// The cell of an offset, if it is in view.
    pub fn cell_of(&self, text: &Buffer, offset: usize) -> Option<Position> {
        let line = text.line_of(offset);
        let (at, content) = (offset.saturating_sub(text.line_start(line)), text.line(line));
        let holds = |(shown, row): &(usize, Row)| {
            *shown == line
                && row.range.start <= at
                && (at < row.range.end || row.range.end == content.len())
        };
        let y = self.rows.iter().position(holds)?;
        let row = &self.rows[y].1;
        let column = row.indent + width(content.get(row.range.start..at.min(content.len()))?);
        let x = column.checked_sub(self.left).filter(|&x| x < self.area.width.into())?;
        Some(Position::new(self.area.x + x as u16, self.area.y + y as u16))
    }

    /// The first `most` rows of a line. One cell is left free for a cursor after the last.
    fn rows_of(&self, text: &Buffer, line: usize, most: usize) -> Vec<Row> {
        let content = text.line(line);
        if self.scrolls_sideways || self.area.width < 4 {
            return vec![Row { range: 0..content.len(), indent: 0 }];
        }
        soft_wrap::rows(&content, usize::from(self.area.width) - 1).take(most).collect()
    }

    /// Scrolls down until `offset` is in view, with `margin` rows below it.
    fn scroll_down_to(&mut self, text: &Buffer, offset: usize, margin: usize) {
        let line = text.line_of(offset);
        let at = offset.saturating_sub(text.line_start(line));
        let rows = self.rows_of(text, line, usize::MAX);
        let row = rows.iter().rposition(|row| row.range.start <= at).unwrap_or(0);
        let below = margin.min(rows.len() - 1 - row + text.last_line() - line);
        // Walk up from the offset, to the highest row that can be in view with it.
        let (mut highest, mut room) = ((line, row), self.height().saturating_sub(1 + below));
        while highest.1 < room && highest.0 > self.top {
            room -= highest.1 + 1;
            let above = highest.0 - 1;
            highest = (above, self.rows_of(text, above, usize::MAX).len() - 1);
        }
        let highest = (highest.0, highest.1.saturating_sub(room));
        (self.top, self.rows_above) = (self.top, self.rows_above).clamp(highest, (line, row));
    }

    fn follow(&mut self, text: &Buffer, cursor: usize) {
        let (line, column) = (text.line_of(cursor), text.column(cursor));
        if self.followed.replace((line, column)) == Some((line, column)) {
            return;
        }
        let (height, width) = (self.height(), usize::from(self.area.width));
        if line + height < self.top || line > self.top + 2 * height {
            self.jump(text, line);
        }
        let (rows, columns) = (self.margin(), MARGIN.1.min(width / 3));
        if line.saturating_sub(rows) < self.top {
            self.scroll_to(line.saturating_sub(rows));
        }
        self.scroll_down_to(text, cursor, rows);
        self.left = if !self.scrolls_sideways || column + columns < width {
            0
        } else {
            keep_in_view(self.left, column + columns, width)
        };
        self.left = self.left.min(column.saturating_sub(columns));
    }

    /// Scrolls as drawing in `area` will, for a caller who needs [`Self::lines`] beforehand.
    pub fn place(&mut self, area: Rect, text: &Buffer, cursor: Option<usize>) {
        let gutter = if self.bare { 0 } else { (text.line_count().ilog10() as u16 + 1).max(3) + 2 };
        if std::mem::replace(&mut self.area, indented(area, gutter)) != self.area {
            self.reveal();
        }
        if self.top > text.last_line() {
            self.scroll_to(text.last_line());
        }
        if let Some(cursor) = cursor {
            self.follow(text, cursor);
        }
        let most = self.rows_above + self.height();
        let rows_of = |line| self.rows_of(text, line, most).into_iter().map(move |row| (line, row));
        let rows = (self.top..text.line_count()).flat_map(rows_of);
        self.rows = rows.skip(self.rows_above).take(self.height()).collect();
    }

    /// Call [`Self::place`] first, with the same area and text.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        text: &Buffer,
        mut colours: Option<&mut Highlighter>,
        marks: &Marks,
    ) {
        let gutter = self.area.x - area.x;
        let digits = usize::from(gutter.saturating_sub(2));
        if let Some(colours) = &mut colours {
            colours.want(text, self.top + self.height());
        }
        let theme = canvas.theme.clone();
        let current = marks.cursor.map(|cursor| text.line_of(cursor));
        for (cells, (line, row)) in area.rows().zip(&self.rows) {
            if !canvas.wants(cells) {
                continue;
            }
            if !self.bare && current == Some(*line) {
                canvas.tint(cells, theme.current_line);
            }
            if !self.bare && row.range.start > 0 {
                canvas.text(cells, &format!("{:>digits$}", "↪"), theme.muted);
            } else if !self.bare {
                let style = if current == Some(*line) { Style::new() } else { theme.muted };
                let rest = canvas.text(cells, &format!("{:>digits$}", line + 1), style);
                if self.left > 0 {
                    canvas.text(indented(rest, 1), "‹", theme.muted);
                }
                if let Some((_, sign)) = marks.signs.iter().rfind(|(signed, _)| signed == line) {
                    canvas.text(rest, &sign.content, sign.style);
                }
            }
            let tokens = colours.as_deref().map_or(&[][..], |colours| colours.tokens(*line));
            let cells = indented(cells, gutter + row.indent as u16);
            self.draw_row(canvas, cells, text, (*line, row), tokens, marks);
        }
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        text: &Buffer,
        (line, row): (usize, &Row),
        tokens: &[(usize, Token)],
        marks: &Marks,
    ) {
        let (start, content) = (text.line_start(line), text.line(line));
        let (part, right) = (&content[row.range.clone()], self.left + usize::from(area.width));
        let visible = &part[..offset_at_column(part, right)];
        // The cells between two offsets of this line, as far as they are in view on this row.
        let cells = |range: Range<usize>| {
            let [from, to] = [range.start, range.end].map(|at| {
                let within = visible.floor_char_boundary(at.saturating_sub(row.range.start));
                let covers_line_end = at > content.len() && row.range.end == content.len();
                let column = width(&visible[..within]) + usize::from(covers_line_end);
                (column.clamp(self.left, right) - self.left) as u16
            });
            Rect { x: area.x + from, width: to.saturating_sub(from), ..area }
        };
        // Tabs count their stops from the start of the row, so they are expanded before it is cut.
        let shown = expand_tabs(visible);
        let mut first = offset_at_column(&shown, self.left);
        if width(&shown[..first]) < self.left {
            first = offset_at_column(&shown, self.left + 1);
        }
        canvas.text(
            indented(area, width(&shown[..first]).saturating_sub(self.left) as u16),
            &shown[first..],
            Style::new(),
        );
        let mut from = 0;
        for &(end, token) in tokens {
            if token != Token::Plain {
                canvas.tint(cells(from..end.min(content.len())), token.style(&canvas.theme));
            }
            from = end.min(content.len());
        }
        for (range, style) in
            marks.ranges.iter().filter(|(r, _)| r.start <= start + content.len() && r.end > start)
        {
            canvas.tint(cells(range.start.saturating_sub(start)..range.end - start), *style);
        }
        if visible.len() < part.len() {
            canvas.text(indented(area, area.width.saturating_sub(1)), "›", canvas.theme.muted);
        }
    }
}
