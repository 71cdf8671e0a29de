//! Connects the Vim key engine to a seat in the session.

use anyhow::Result;

use crate::journal::Cause;
use crate::session::{SeatId, Session};
use crate::text::editing::Style;
use crate::text::vim::{self, Host, Mode, Request, Vim};
use crate::text::{Buffer, Change, Grouping, Selection};
use crate::ui::input::{Key, KeyCode, Modifiers};

/// The keys that Vim should get for `key`; none if it is one of Greenroom's commands.
pub fn translate(key: Key, vim: &Vim) -> Vec<vim::Key> {
    let inserting = vim.mode() == Mode::Insert;
    let translated = match (key.modifiers, key.code) {
        (Modifiers::CONTROL, KeyCode::Char(c @ ('[' | 'w' | 'u' | 'd'))) => vim::Key::Ctrl(c),
        (Modifiers::CONTROL, KeyCode::Char('t')) if inserting => vim::Key::Ctrl('t'),
        (Modifiers::CONTROL, KeyCode::Char(c @ ('r' | 'f' | 'b'))) if !inserting => {
            vim::Key::Ctrl(c)
        }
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
