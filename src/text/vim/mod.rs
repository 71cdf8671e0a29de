//! Vim keys, with Neovim's defaults. Keys go in, and changes come out through a [`Host`].
//!
//! The host owns the text and the selection, and others may change both between keys, so every
//! key starts from a fresh [`View`] of them.

mod actions;
mod block;
mod block_edits;
mod command;
mod declaration;
mod ex;
mod grammar;
mod host;
mod insert;
mod jumps;
mod key;
mod macros;
mod mark;
mod marks;
mod mode;
mod motions;
mod numbers;
mod objects;
mod operators;
mod overwrite;
mod pattern;
mod put;
mod refusal;
mod registers;
mod repeat;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use host::{Host, Request, Window, apply, close_group};
use host::{apply_edits, move_to, move_to_cell, replace, select};
pub use key::Key;
pub use marks::Marks;
pub use mode::Mode;
use refusal::{MAX_COUNT, Outcome, Refusal, check_growth, check_repeats, unsupported};
pub use state::Vim;

use std::ops::Range;

use self::grammar::Unparsed;
use self::mark::Point;
use self::view::View;
use super::{Buffer, Selection, motion};

/// How many characters a paste or a register may add to the command line.
pub const COMMAND_LIMIT: usize = 1000;

impl Vim {
    pub fn key(&mut self, key: Key, host: &mut dyn Host) -> Option<Request> {
        let key = key.canonical();
        self.record([key]);
        let outcome = self.read_key(key, host).and_then(|request| Ok(self.play(host)?.or(request)));
        self.playing.clear();
        // A command is one undo step, and so is all that a macro does.
        if !self.mode.is_typing() {
            close_group(host);
        }
        outcome.unwrap_or_else(|refusal| match refusal {
            Refusal::Quiet => None,
            Refusal::Because(reason) => Some(Request::Message(reason)),
        })
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether a command has been started and waits for more keys.
    pub fn is_mid_command(&self) -> bool {
        !self.keys.is_empty()
    }

    /// The `:` command or the search that is being typed.
    pub fn command_line(&self) -> Option<String> {
        match grammar::parse(&self.keys, self.mode) {
            Err(Unparsed::Prompt(line)) => Some(line),
            _ => None,
        }
    }

    /// The keys of an unfinished command, such as `2d`.
    pub fn pending(&self) -> String {
        if self.command_line().is_some() {
            return String::new();
        }
        let name = |key: &Key| match key {
            Key::Ctrl(letter) => format!("^{}", letter.to_ascii_uppercase()),
            key => key.character().map(String::from).unwrap_or_default(),
        };
        self.keys.iter().map(name).collect()
    }

    /// The text to paint as selected: one range, or one for each line of a block. Visual mode
    /// includes the character under the cursor.
    pub fn highlight(&self, buffer: &Buffer, selection: Selection) -> Vec<Range<usize>> {
        let view = View::new(buffer, selection);
        if !self.mode.is_visual() || self.was_clicked_away(selection) {
            Vec::from_iter((!view.selection.is_empty()).then(|| view.selection.range()))
        } else if self.mode == Mode::VisualBlock {
            self.block(&view).rows(&view).map(|row| row.touched).collect()
        } else {
            Vec::from([view.covered(&view.selected(self.mode))])
        }
    }

    /// Takes one key, whether it was pressed or comes from a macro.
    fn read_key(&mut self, key: Key, host: &mut dyn Host) -> Outcome {
        jumps::sync_marks(host);
        self.sync_selection(host);
        let outcome = if self.mode.is_typing() {
            self.insert_key(key, host)
        } else {
            self.command_key(key, host)
        };
        self.finish_key(host);
        outcome
    }

    fn was_clicked_away(&self, selection: Selection) -> bool {
        selection.is_empty() && selection != self.left_at
    }

    /// Accounts for what a mouse or another person has done since the last key.
    fn sync_selection(&mut self, host: &mut dyn Host) {
        let view = View::of(host);
        let Selection { anchor, head } = view.selection;
        if self.mode.is_visual() && self.was_clicked_away(view.selection) {
            self.remember_selection(&View::new(&view, self.left_at), host);
            self.mode = Mode::Normal;
        }
        // A block that reaches the ends of its lines still does after someone else's edit.
        if view.selection != self.left_at && self.mode != Mode::VisualBlock {
            self.column = None;
        }
        if self.mode != Mode::Normal {
            return;
        }
        if anchor == head {
            select(host, Selection::cursor(view.on_character(head)));
        } else {
            self.mode = Mode::Visual;
            let end = anchor.max(head);
            let inclusive = |at| if at == end { view.previous_grapheme(at) } else { at };
            select(host, view.selection.map(inclusive));
        }
    }

    /// Puts the cursor where the mode allows it.
    fn finish_key(&mut self, host: &mut dyn Host) {
        let view = View::of(host);
        self.left_at = match self.mode {
            Mode::Normal => Selection::cursor(view.on_character(view.cursor())),
            _ => view.selection,
        };
        select(host, self.left_at);
        host.marks().finish_command(Point::of(&view, self.left_at.head));
    }

    fn command_key(&mut self, key: Key, host: &mut dyn Host) -> Outcome {
        if key == Key::Char('q') && self.keys.is_empty() && self.recording.is_some() {
            self.stop_recording();
            return Ok(None);
        }
        if self.keys.last() == Some(&Key::Ctrl('r')) && self.command_line().is_some() {
            self.keys.pop();
            return self.add_to_command_line(key, host).map(|()| None);
        }
        self.keys.push(key);
        let parsed = match grammar::parse(&self.keys, self.mode) {
            Ok(command) => Ok(command),
            Err(Unparsed::Incomplete | Unparsed::Prompt(_)) => return Ok(None),
            Err(Unparsed::Refused(reason)) => Err(Refusal::Because(reason)),
            // These two are the ways to abandon a command.
            Err(Unparsed::Invalid) if matches!(key, Key::Esc | Key::Backspace) => {
                self.keys.clear();
                return Ok(None);
            }
            Err(Unparsed::Invalid) => Err(unsupported(&self.keys)),
        };
        self.keys.clear();
        self.run_and_remember(parsed?, host)
    }

    /// The key after Ctrl+R names a register, or is Ctrl+W for the word under the cursor.
    fn add_to_command_line(&mut self, key: Key, host: &dyn Host) -> Outcome<()> {
        let view = View::of(host);
        let text = match key {
            Key::Ctrl('w') => view.slice(motion::word_at(&view, view.cursor())).into_owned(),
            Key::Char(key) => {
                let Some(name) = registers::named(key) else { return Ok(()) };
                self.registers.get(Some(name), host)?.text
            }
            _ => return Ok(()),
        };
        let characters = text.chars().filter(|c| !c.is_control());
        self.keys.extend(characters.take(COMMAND_LIMIT).map(Key::Char));
        Ok(())
    }
}
