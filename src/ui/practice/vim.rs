//! Connects the Vim key engine to a seat in the session.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::actions::Action;
use super::navigation::find_definition;
use crate::journal::Cause;
use crate::session::{SeatId, Session};
use crate::text::editing::Style;
use crate::text::vim::{self, Host, Marks, Mode, Request, Vim, Window};
use crate::text::{Buffer, Change, Grouping, Selection};
use crate::ui::code::CodeView;
use crate::ui::input::{Key, KeyCode, Modifiers};

/// How long a macro may play. Nobody else's key is read meanwhile.
const MACRO_TIME_LIMIT: Duration = Duration::from_secs(2);

/// How many bytes a macro may remove and insert in all. The journal and undo keep every one.
const MACRO_EDIT_LIMIT: usize = 16 << 20;

/// Whether Vim gets Ctrl with `letter`, which is otherwise the key of `command`. A key that Vim
/// lacks still runs its command, unless that edits: whoever presses it means Vim's key.
fn takes_ctrl(letter: char, vim: &Vim, command: Option<&Action>) -> bool {
    let is_vim_key = match vim.mode() {
        Mode::Insert | Mode::Replace => "cdrtuvw".contains(letter),
        // Ctrl+C has nothing to leave here, so it stays the key that cancels a run.
        Mode::Normal => "abdfioruvwx".contains(letter),
        Mode::Visual | Mode::VisualLine | Mode::VisualBlock => "abcdfruvwx".contains(letter),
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
    let inserting = vim.mode().is_typing();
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
    window: Window,
    /// The cursor's line when `window` was drawn.
    drawn_line: Option<usize>,
    marks: &'a mut Marks,
    clipboard: &'a str,
    /// What the keys have put on the clipboard.
    copied: Option<String>,
    started: Instant,
    /// At least as many bytes as the keys have removed and inserted.
    edited: usize,
    /// The first thing that the session refused.
    outcome: Result<()>,
}

/// What some keys leave for the view to do.
pub struct Pressed {
    pub request: Option<Request>,
    pub copied: Option<String>,
}

impl<'a> SeatHost<'a> {
    pub fn new(
        session: &'a mut Session,
        seat: SeatId,
        style: Style,
        view: &CodeView,
        marks: &'a mut Marks,
        clipboard: &'a str,
    ) -> Self {
        Self {
            session,
            seat,
            style,
            window: Window { lines: view.lines(), height: view.height(), margin: view.margin() },
            drawn_line: view.followed_line(),
            marks,
            clipboard,
            copied: None,
            started: Instant::now(),
            edited: 0,
            outcome: Ok(()),
        }
    }

    pub fn press(mut self, vim: &mut Vim, keys: &[vim::Key]) -> Result<Pressed> {
        let request = keys.iter().fold(None, |_, &key| vim.key(key, &mut self));
        self.outcome.map(|()| Pressed { request, copied: self.copied })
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
        self.edited +=
            change.edits.iter().map(|it| it.removed.len() + it.inserted.len()).sum::<usize>();
        let outcome = self.session.edit(self.seat, change, Cause::Typed, Grouping::Together);
        self.keep(outcome);
    }

    fn close_group(&mut self) {
        self.session.close_undo_group(self.seat);
    }

    fn undo(&mut self) {
        self.edited += self.buffer().len();
        let outcome = self.session.undo(self.seat);
        self.keep(outcome);
    }

    fn redo(&mut self) {
        self.edited += self.buffer().len();
        let outcome = self.session.redo(self.seat);
        self.keep(outcome);
    }

    fn window(&self) -> Window {
        let line = self.buffer().line_of(self.selection().head);
        if self.drawn_line == Some(line) {
            return self.window.clone();
        }
        // Keys have moved the cursor, and no frame has scrolled to it yet.
        self.window.clone().showing(line, self.buffer().last_line())
    }

    fn file(&self) -> &str {
        &self.session.seat(self.seat).file
    }

    fn open_file(&mut self, file: &str) -> Result<(), String> {
        self.session.open_file(self.seat, file).map_err(|error| error.to_string())
    }

    fn definition(&self, word: Range<usize>) -> Option<(String, usize)> {
        find_definition(self.session, self.seat, word)
    }

    fn marks(&mut self) -> &mut Marks {
        self.marks
    }

    fn clipboard(&self) -> &str {
        self.copied.as_deref().unwrap_or(self.clipboard)
    }

    fn copy(&mut self, text: String) {
        self.copied = Some(text);
    }

    fn should_stop(&self) -> bool {
        self.outcome.is_err()
            || self.edited > MACRO_EDIT_LIMIT
            || self.started.elapsed() > MACRO_TIME_LIMIT
    }
}
