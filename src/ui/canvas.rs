//! One frame as it is drawn. All text reaches cells through here, with control characters made
//! visible.

use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use super::theme::Theme;
use crate::text::{glyph, is_plain, width};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    pub at: Position,
    /// A block, as in Vim's normal mode, and not a bar.
    pub block: bool,
}

pub struct Canvas<'a> {
    cells: &'a mut Buffer,
    /// The cells that will be looked at. Nothing is drawn on other rows.
    wanted: Rect,
    pub theme: Rc<Theme>,
    pub cursor: Option<Cursor>,
}

/// The cells that a line of spans takes.
pub fn line_width(line: &Line) -> u16 {
    line.spans.iter().map(|span| width(&span.content)).sum::<usize>().min(u16::MAX.into()) as u16
}

/// The part of `area` that starts `columns` in from its left.
pub fn indented(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

impl<'a> Canvas<'a> {
    /// Starts a blank frame in `cells`, of which only the `wanted` ones need come out right.
    pub fn new(cells: &'a mut Buffer, wanted: Rect, theme: Rc<Theme>) -> Self {
        let mut canvas = Self { cells, wanted, theme, cursor: None };
        canvas.clear(wanted, canvas.theme.text);
        canvas
    }

    /// Whether it is worth working out what goes in `area`.
    pub fn wants(&self, area: Rect) -> bool {
        self.wanted.intersects(area)
    }

    pub fn area(&self) -> Rect {
        self.cells.area
    }

    fn row_mut(&mut self, row: Rect) -> &mut [Cell] {
        let row =
            row.intersection(Rect { y: self.wanted.y, height: self.wanted.height, ..self.area() });
        if row.is_empty() {
            return &mut [];
        }
        let start = self.cells.index_of(row.x, row.y);
        &mut self.cells.content[start..start + usize::from(row.width)]
    }

    pub fn clear(&mut self, area: Rect, style: Style) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.theme.text.patch(style));
        for row in area.rows() {
            self.row_mut(row).fill(blank.clone());
        }
    }

    /// Restyles what is drawn already.
    pub fn tint(&mut self, area: Rect, style: Style) {
        self.cells.set_style(area.intersection(self.wanted), style);
    }

    /// Writes on the first row of `area`, as much as fits, and returns what is left of it.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let row = self.row_mut(area);
        let mut column = 0;
        if row.is_empty() {
            return indented(area, area.width);
        }
        if text.bytes().all(is_plain) {
            column = text.len().min(row.len());
            for (at, cell) in row[..column].iter_mut().enumerate() {
                cell.set_symbol(&text[at..=at]).set_style(style);
            }
            return indented(area, column as u16);
        }
        for grapheme in text.graphemes(true) {
            let (shown, cells) = glyph(grapheme, column);
            let Some(covered) = row.get_mut(column..column + cells) else {
                return indented(area, area.width);
            };
            for (index, cell) in covered.iter_mut().enumerate() {
                cell.set_symbol(if index == 0 { &shown } else { " " }).set_style(style);
            }
            column += cells;
        }
        indented(area, column as u16)
    }

    pub fn line(&mut self, area: Rect, line: &Line) -> Rect {
        line.spans
            .iter()
            .fold(area, |rest, span| self.text(rest, &span.content, line.style.patch(span.style)))
    }

    /// Writes at the right end of `area`, and returns what is left of it.
    pub fn line_right(&mut self, area: Rect, line: &Line) -> Rect {
        let left = area.width.saturating_sub(line_width(line));
        self.line(indented(area, left), line);
        Rect { width: left, ..area }
    }

    /// Fills `area` with one symbol.
    pub fn repeat(&mut self, area: Rect, symbol: &str, style: Style) {
        for row in area.intersection(self.wanted).rows() {
            for cell in self.row_mut(row) {
                cell.set_symbol(symbol).set_style(style);
            }
        }
    }

    /// Draws a titled border, and returns the area inside it. One row has the title alone.
    pub fn pane(&mut self, area: Rect, title: impl Into<Line<'static>>, focused: bool) -> Rect {
        if area.width < 4 || area.height == 0 {
            return Rect { width: 0, height: 0, ..area };
        }
        let style = if focused { self.theme.border_focused } else { self.theme.border };
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let last_ends = if area.height == 1 { ["╶", "╴"] } else { ["╰", "╯"] };
        for (y, ends) in [(area.y, ["╭", "╮"]), (bottom, last_ends)] {
            self.repeat(Rect::new(area.x + 1, y, area.width - 2, 1), "─", style);
            self.repeat(Rect::new(area.x, y, 1, 1), ends[0], style);
            self.repeat(Rect::new(right, y, 1, 1), ends[1], style);
        }
        for x in [area.x, right] {
            self.repeat(Rect::new(x, area.y + 1, 1, area.height.saturating_sub(2)), "│", style);
        }
        let title: Line = title.into();
        let emphasis = if focused { self.theme.accent } else { self.theme.muted };
        self.label(Rect::new(area.x + 1, area.y, area.width - 2, 1), title.style(emphasis));
        area.inner(Margin::new(1, 1))
    }

    /// Writes over a border, with a space at each end.
    pub fn label(&mut self, row: Rect, mut label: Line) {
        if line_width(&label) > 0 {
            label.spans.insert(0, Span::raw(" "));
            label.spans.push(Span::raw(" "));
            let unstyled = Style { bg: None, ..Style::reset().patch(self.theme.text) };
            self.tint(Rect { width: line_width(&label).min(row.width), ..row }, unstyled);
            self.line(row, &label);
        }
    }

    /// Draws a popup near the top of the frame, and returns the area inside its border.
    pub fn popup(&mut self, width: u16, height: u16, title: impl Into<Line<'static>>) -> Rect {
        let frame = self.area();
        let (width, height) = (width.min(frame.width), height.min(frame.height));
        let area = Rect::new(
            (frame.width - width) / 2,
            ((frame.height - height) / 2).min(3),
            width,
            height,
        );
        self.clear(area, self.theme.popup);
        self.cursor = None;
        self.pane(area, title, true).inner(Margin::new(1, 0))
    }

    /// Covers up to the lower half of `area` with `lines`, and returns the rows that they took.
    pub fn footnote<'l>(&mut self, area: Rect, lines: impl Iterator<Item = Line<'l>>) -> u16 {
        let lines: Vec<_> = lines.take(usize::from(area.height / 2)).collect();
        let height = lines.len() as u16;
        let area = Rect { y: area.bottom() - height, height, ..area };
        self.clear(area, self.theme.popup);
        for (row, line) in area.rows().zip(&lines) {
            self.line(row, line);
        }
        height
    }

    /// Marks which part of `total` lines is shown, on the border to the right of `inside`.
    pub fn scrollbar(&mut self, inside: Rect, border_x: u16, top: usize, total: usize) {
        let height = usize::from(inside.height);
        if total > height && height > 0 {
            let length = (height * height / total).max(1);
            let start = (top * (height - length)).div_ceil(total - height).min(height - length);
            let thumb = Rect::new(border_x, inside.y + start as u16, 1, length as u16);
            self.repeat(thumb, "┃", Style::new());
        }
    }
}
