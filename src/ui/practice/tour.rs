//! The line that leads through the first exercise, one step at a time and with the user's keys.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::SharedSession;
use super::actions::Action;
use crate::coach::FIRST_STEPS;
use crate::ui::Canvas;
use crate::ui::commands::Keymap;

const STEPS: usize = 6;

pub struct TourStep {
    number: usize,
    text: String,
}

impl TourStep {
    /// `None` in any other exercise, an exam or an interview.
    pub fn now(shared: &SharedSession, keymap: &Keymap<Action>) -> Option<Self> {
        let (session, attempt) = (&shared.session, shared.session.attempt());
        if session.exercise().name != FIRST_STEPS || session.is_hosted() || attempt.exam.is_some() {
            return None;
        }
        let way = |action| keymap.way_to(&action, &Action::PALETTE);
        let has_submitted = attempt.runs.iter().any(|run| run.what.purpose.is_submission());
        let may_explain = shared.config().assist.hints && attempt.comparisons.is_empty();
        let (number, text) = if attempt.is_finished() {
            (6, format!("Replay your work: {}.", way(Action::Review)))
        } else if attempt.submitted >= session.levels() {
            (5, format!("It passes. Stop the clock: {}.", way(Action::Finish)))
        } else if attempt.cleared < session.levels() {
            (1, format!("Return end - start, then {} runs the public tests.", way(Action::Run)))
        } else if !has_submitted {
            (2, format!("They pass. {} submits, which adds hidden tests.", way(Action::Submit)))
        } else if may_explain {
            (3, format!("A hidden test fails. {} finds a small example.", way(Action::Explain)))
        } else {
            (4, format!("Esc returns to the code. Mend it, then {} submits.", way(Action::Submit)))
        };
        Some(Self { number, text })
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let theme = canvas.theme.clone();
        canvas.clear(row, theme.selection);
        let rest = canvas.text(row, &format!(" Step {} of {STEPS}  ", self.number), theme.accent);
        canvas.text(rest, &self.text, Style::new());
    }
}
