//! The list of recent attempts, from which one is reviewed or deleted.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::charts::draw_note;
use crate::coach::wording::ago;
use crate::coach::{Coach, DamagedAttempt, GradedAttempt};
use crate::journal::{AttemptId, Millis};
use crate::review::short;
use crate::text::truncate;
use crate::ui::Canvas;
use crate::ui::canvas::indented;
use crate::ui::page::keep_in_view;

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Damaged(&'a DamagedAttempt),
    Intact(&'a GradedAttempt),
}

impl<'a> Row<'a> {
    pub fn exercise(self) -> &'a str {
        match self {
            Self::Damaged(damaged) => &damaged.exercise,
            Self::Intact(attempt) => &attempt.name,
        }
    }

    pub fn id(self) -> AttemptId {
        match self {
            Self::Damaged(damaged) => damaged.attempt,
            Self::Intact(attempt) => attempt.result.id,
        }
    }

    pub fn outcome(self) -> String {
        match self {
            Self::Damaged(it) => {
                format!("attempt {} is damaged, and is skipped", short(it.attempt))
            }
            Self::Intact(it) if it.result.exam.is_some() => format!("exam: {}", it.outcome()),
            Self::Intact(it) => it.outcome(),
        }
    }
}

/// The damaged ones come first, since their dates are not known.
fn rows(coach: &Coach) -> impl Iterator<Item = Row<'_>> {
    coach.damaged.iter().map(Row::Damaged).chain(coach.recent().map(Row::Intact))
}

#[derive(Default)]
pub struct RecentAttempts {
    selected: usize,
    top: usize,
    area: Rect,
}

impl RecentAttempts {
    pub fn selected<'a>(&self, coach: &'a Coach) -> Option<Row<'a>> {
        rows(coach).nth(self.selected)
    }

    /// Keeps the selection on its attempt, or else in its place.
    pub fn renew(&mut self, old: &Coach, coach: &Coach) {
        if self.selected > 0 {
            let id = self.selected(old).map(Row::id);
            self.selected =
                rows(coach).position(|row| Some(row.id()) == id).unwrap_or(self.selected);
            self.step(coach, 0);
        }
    }

    pub fn step(&mut self, coach: &Coach, step: isize) {
        let last = rows(coach).count().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(step).min(last);
    }

    pub fn contains(&self, cell: Position) -> bool {
        self.area.contains(cell)
    }

    /// Says whether the click was on the row that was selected already.
    pub fn click(&mut self, coach: &Coach, cell: Position) -> bool {
        let row = self.top + usize::from(cell.y.saturating_sub(self.area.y));
        let is_row = self.contains(cell) && row < rows(coach).count();
        is_row && std::mem::replace(&mut self.selected, row) == row
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, coach: &Coach, now: Millis) {
        let theme = canvas.theme.clone();
        self.area = canvas.pane(area, "Recent attempts", true).inner(Margin::new(1, 0));
        let count = rows(coach).count();
        if count == 0 {
            return draw_note(canvas, self.area, "There are none yet. Enter starts your first.");
        }
        self.top = keep_in_view(self.top, self.selected, self.area.height.into());
        let names = (self.area.width / 4).clamp(12, 28);
        for (line, (place, row)) in self.area.rows().zip(rows(coach).enumerate().skip(self.top)) {
            let (mark, when) = match row {
                Row::Damaged(_) => (Span::styled("! ", theme.warning), String::new()),
                Row::Intact(attempt) => {
                    let mark = match attempt {
                        it if it.is_solved() => Span::styled("✓ ", theme.pass),
                        it if it.is_unfinished => Span::styled("● ", theme.warning),
                        _ => Span::styled("✗ ", theme.fail),
                    };
                    (mark, format!(" {}", ago(now.saturating_sub(attempt.utc))))
                }
            };
            let pointer =
                Span::styled(if place == self.selected { "▸ " } else { "  " }, theme.accent);
            let name = Span::raw(truncate(row.exercise(), names.into()));
            let rest = canvas.line_right(line, &Line::styled(when, theme.muted));
            canvas.line(rest, &Line::from(vec![mark, pointer, name]));
            let rest = indented(rest, names + 5);
            canvas.text(rest, &truncate(&row.outcome(), rest.width.into()), Style::new());
            if place == self.selected {
                canvas.tint(line, theme.selection);
            }
        }
        canvas.scrollbar(self.area, area.right().saturating_sub(1), self.top, count);
    }
}
