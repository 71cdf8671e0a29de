//! Connects the Vim key engine to a seat in the session.

use anyhow::Result;

use super::actions::Action;
use crate::journal::Cause;
use crate::session::{SeatId, Session};
use crate::text::editing::Style;
use crate::text::vim::{self, Host, Mode, Request, Vim};
use crate::text::{Buffer, Change, Grouping, Selection};
use crate::ui::input::{Key, KeyCode, Modifiers};

/// Whether Vim gets Ctrl with `letter`, which is otherwise the key of `command`. A key that Vim
/// lacks still runs its command, unless that edits: whoever presses it means Vim's key.
fn takes_ctrl(letter: char, vim: &Vim, command: Option<&Action>) -> bool {
    let is_vim_key = match vim.mode() {
        Mode::Insert => "cdtuw".contains(letter),
        // Ctrl+C has nothing to leave here, so it stays the key that cancels a run.
        Mode::Normal => "abdfruwx".contains(letter),
        Mode::Visual | Mode::VisualLine => "abcdfruwx".contains(letter),
    };
    is_vim_key || vim.is_mid_command() || command.is_none_or(is_editing_command)
}

fn is_editing_command(action: &Action) -> bool {
    matches!(
        action,
        Action::Undo
            | Action::Redo
            | Action::Cut
            | Action::Paste
            | Action::SelectAll
            | Action::Line(_)
    )
}

/// The keys that Vim should get for `key`; none if it is left to Greenroom's `command` for it.
pub fn translate(key: Key, vim: &Vim, command: Option<&Action>) -> Vec<vim::Key> {
    let inserting = vim.mode() == Mode::Insert;
    let translated = match (key.modifiers, key.code) {
        (Modifiers::CONTROL, KeyCode::Char('[')) => vim::Key::Esc,
        (Modifiers::CONTROL, KeyCode::Char(c @ 'a'..='z')) if takes_ctrl(c, vim, command) => {
            vim::Key::Ctrl(c)
        }
        // Most terminals send the same byte for this and for Ctrl+H.
        (Modifiers::CONTROL, KeyCode::Backspace) => vim::Key::Backspace,
        // A quick Esc and the key after it arrive as Alt with that key.
        (Modifiers::ALT, KeyCode::Char(c)) if inserting => {
            return vec![vim::Key::Esc, vim::Key::Char(c)];
        }
        (held, KeyCode::Char(c)) if inserting && held == Modifiers::ALT | Modifiers::SHIFT => {
            return vec![vim::Key::Esc, vim::Key::Char(c.to_ascii_uppercase())];
        }
        (Modifiers::NONE, KeyCode::Char(c)) => vim::Key::Char(c),
        (Modifiers::NONE, KeyCode::Escape) => vim::Key::Esc,
        (Modifiers::NONE, KeyCode::Enter) => vim::Key::Enter,
        (Modifiers::NONE, KeyCode::Backspace) => vim::Key::Backspace,
        (Modifiers::NONE, KeyCode::Delete) => vim::Key::Delete,
        (Modifiers::NONE, KeyCode::Tab) => vim::Key::Tab,
        (Modifiers::NONE, KeyCode::Left) => vim::Key::Left,
        (Modifiers::NONE, KeyCode::Right) => vim::Key::Right,
        (Modifiers::NONE, KeyCode::Up) => vim::Key::Up,
        (Modifiers::NONE, KeyCode::Down) => vim::Key::Down,
        (Modifiers::NONE, KeyCode::Home) => vim::Key::Home,
        (Modifiers::NONE, KeyCode::End) => vim::Key::End,
        _ => return Vec::new(),
    };
    vec![translated]
}

pub struct SeatHost<'a> {
    session: &'a mut Session,
    seat: SeatId,
    style: Style,
    page: usize,
    /// The first thing that the session refused.
    outcome: Result<()>,
}

impl<'a> SeatHost<'a> {
    pub fn new(session: &'a mut Session, seat: SeatId, style: Style, page: usize) -> Self {
        Self { session, seat, style, page, outcome: Ok(()) }
    }

    pub fn press(mut self, vim: &mut Vim, keys: &[vim::Key]) -> Result<Option<Request>> {
        let request = keys.iter().fold(None, |_, &key| vim.key(key, &mut self));
        self.outcome.map(|()| request)
    }

    fn keep(&mut self, outcome: Result<()>) {
        if self.outcome.is_ok() {
            self.outcome = outcome;
        }
    }
}

impl Host for SeatHost<'_> {
    fn buffer(&self) -> &Buffer {
        self.session.buffer(self.seat)
    }

    fn selection(&self) -> Selection {
        self.session.selection(self.seat)
    }

    fn style(&self) -> &Style {
        &self.style
    }

    fn apply(&mut self, change: Change) {
        let outcome = self.session.edit(self.seat, change, Cause::Typed, Grouping::Together);
        self.keep(outcome);
    }

    fn close_group(&mut self) {
        self.session.close_undo_group(self.seat);
    }

    fn undo(&mut self) {
        let outcome = self.session.undo(self.seat);
        self.keep(outcome);
    }

    fn redo(&mut self) {
        let outcome = self.session.redo(self.seat);
        self.keep(outcome);
    }

    fn page_lines(&self) -> usize {
        self.page
    }
}
