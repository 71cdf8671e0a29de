//! A window on a buffer: line numbers, colours, marked ranges and a cursor.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::Canvas;
use super::canvas::indented;
use super::highlight::{Highlighter, Token};
use super::page::keep_in_view;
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
    pub bare: bool,
    top: usize,
    left: usize,
    /// Where the text was last drawn, without the line numbers.
    area: Rect,
    /// The line and column last scrolled to. Until the cursor moves, the wheel may leave it.
    followed: Option<(usize, usize)>,
}

impl CodeView {
    pub fn bare() -> Self {
        Self { bare: true, ..Self::default() }
    }

    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    /// The lines that were last in view.
    pub fn lines(&self) -> Range<usize> {
        self.top..self.top + self.height()
    }

    pub fn scroll(&mut self, lines: isize) {
        self.top = self.top.saturating_add_signed(lines);
    }

    /// Brings the cursor back into view on the next frame.
    pub fn reveal(&mut self) {
        self.followed = None;
    }

    pub fn centre(&mut self, line: usize) {
        self.top = line.saturating_sub(self.height() / 2);
    }

    /// Centres `line`, as far as that leaves no empty rows below the text.
    fn jump(&mut self, text: &Buffer, line: usize) {
        self.centre(line);
        self.top = self.top.min(text.line_count().saturating_sub(self.height()));
    }

    pub fn bring_into_view(&mut self, text: &Buffer, line: usize) {
        self.left = 0;
        if !self.lines().contains(&line) {
            self.jump(text, line);
        }
    }

    /// The offset under a cell. A cell outside the window means the text just beyond that side.
    pub fn offset_at(&self, text: &Buffer, cell: Position) -> usize {
        let line = (self.top + usize::from(cell.y)).saturating_sub(self.area.y.into());
        let column = (self.left + usize::from(cell.x)).saturating_sub(self.area.x.into());
        text.offset_at(line, column)
    }

    /// The cell of an offset, if it is in view.
    pub fn cell_of(&self, text: &Buffer, offset: usize) -> Option<Position> {
        let within = |at: usize, first: usize, size: u16| {
            at.checked_sub(first).filter(|&at| at < size.into())
        };
        let y = within(text.line_of(offset), self.top, self.area.height)?;
        let x = within(text.column(offset), self.left, self.area.width)?;
        Some(Position::new(self.area.x + x as u16, self.area.y + y as u16))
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
        let (rows, columns) = (MARGIN.0.min(height / 3), MARGIN.1.min(width / 3));
        self.top = keep_in_view(self.top, (line + rows).min(text.last_line()), height);
        self.top = keep_in_view(self.top, line.saturating_sub(rows), height);
        self.left = if column + columns < width {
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
        self.top = self.top.min(text.last_line());
        if let Some(cursor) = cursor {
            self.follow(text, cursor);
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        text: &Buffer,
        mut colours: Option<&mut Highlighter>,
        marks: &Marks,
    ) {
        self.place(area, text, marks.cursor);
        let gutter = self.area.x - area.x;
        let digits = usize::from(gutter.saturating_sub(2));
        if let Some(colours) = &mut colours {
            colours.want(text, self.top + self.height());
        }
        let theme = canvas.theme.clone();
        let current = marks.cursor.map(|cursor| text.line_of(cursor)).filter(|_| !self.bare);
        for (row, line) in area.rows().zip(self.top..text.line_count()) {
            if !canvas.wants(row) {
                continue;
            }
            if current == Some(line) {
                canvas.tint(row, theme.current_line);
            }
            if !self.bare {
                let style = if current == Some(line) { Style::new() } else { theme.muted };
                let rest = canvas.text(row, &format!("{:>digits$}", line + 1), style);
                if self.left > 0 {
                    canvas.text(indented(rest, 1), "‹", theme.muted);
                }
                if let Some((_, sign)) = marks.signs.iter().rfind(|(signed, _)| *signed == line) {
                    canvas.text(rest, &sign.content, sign.style);
                }
            }
            let tokens = colours.as_deref().map_or(&[][..], |colours| colours.tokens(line));
            self.draw_line(canvas, indented(row, gutter), text, line, tokens, marks);
        }
    }

    fn draw_line(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        text: &Buffer,
        line: usize,
        tokens: &[(usize, Token)],
        marks: &Marks,
    ) {
        let (start, content) = (text.line_start(line), text.line(line));
        let right = self.left + usize::from(row.width);
        let visible = &content[..offset_at_column(&content, right)];
        // The cells between two offsets of this line, as far as they are in view.
        let cells = |range: Range<usize>| {
            let [from, to] = [range.start, range.end].map(|at| {
                let column = width(&visible[..visible.floor_char_boundary(at)])
                    + usize::from(at > content.len());
                (column.clamp(self.left, right) - self.left) as u16
            });
            Rect { x: row.x + from, width: to.saturating_sub(from), ..row }
        };
        // Tabs count their stops from the start of the line, so they are expanded before it is cut.
        let shown = expand_tabs(visible);
        let mut first = offset_at_column(&shown, self.left);
        if width(&shown[..first]) < self.left {
            first = offset_at_column(&shown, self.left + 1);
        }
        canvas.text(
            indented(row, width(&shown[..first]).saturating_sub(self.left) as u16),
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
        if visible.len() < content.len() {
            canvas.text(indented(row, row.width.saturating_sub(1)), "›", canvas.theme.muted);
        }
    }
}
