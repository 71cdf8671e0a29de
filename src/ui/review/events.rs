//! The list of marks beside the code.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::playhead::Playhead;
use super::signs::symbol;
use crate::journal::clock_time;
use crate::text::truncate;
use crate::ui::Canvas;

#[derive(Default)]
pub struct Events {
    list: Rect,
    top: usize,
    /// How many marks had happened when the list last scrolled to the playhead.
    followed: Option<usize>,
}

impl Events {
    pub fn hide(&mut self) {
        self.list = Rect::ZERO;
    }

    pub fn scroll(&mut self, cell: Position, lines: isize) {
        if self.list.contains(cell) {
            self.top = self.top.saturating_add_signed(lines);
        }
    }

    /// The number of the mark that would be under a click.
    pub fn mark_at(&self, cell: Position) -> Option<usize> {
        self.list.contains(cell).then(|| self.top + usize::from(cell.y - self.list.y))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, playhead: &Playhead) {
        let (theme, replay) = (canvas.theme.clone(), &playhead.replay);
        let list = canvas.pane(area, "Marks", false).inner(Margin::new(1, 0));
        let (height, past) = (usize::from(list.height), playhead.marks().len());
        if (std::mem::replace(&mut self.list, list), self.followed.replace(past))
            != (list, Some(past))
        {
            self.top = past.saturating_sub(height.div_ceil(2));
        }
        self.top = self.top.min(replay.marks.len().saturating_sub(height));
        if replay.marks.is_empty() {
            canvas.text(list, "No runs, pastes or notes.", theme.muted);
        }
        for (row, (number, mark)) in list.rows().zip(replay.marks.iter().enumerate().skip(self.top))
        {
            let (time, sign) = (clock_time(replay.elapsed_of(mark)), symbol(mark, &theme));
            let latest = number + 1 == past;
            let rest = canvas.text(row, &format!("{time} "), theme.muted);
            let rest = canvas.text(rest, &format!("{} ", sign.content), sign.style);
            let style = if number < past { Style::new() } else { theme.muted };
            canvas.text(rest, &truncate(&mark.describe(), rest.width.into()), style);
            if latest {
                canvas.tint(row, theme.selection);
            }
        }
        canvas.scrollbar(list, area.right().saturating_sub(1), self.top, replay.marks.len());
    }
}
