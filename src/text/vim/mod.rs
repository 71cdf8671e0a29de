//! Vim keys, with Neovim's defaults. Keys go in, and changes come out through a [`Host`].
//!
//! The host owns the text and the selection, and others may change both between keys, so every
//! key starts from a fresh [`View`] of them.

mod actions;
mod command;
mod ex;
mod grammar;
mod host;
mod insert;
mod motions;
mod numbers;
mod objects;
mod operators;
mod pattern;
mod refusal;
mod repeat;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use host::{Host, Key, Mode, Request};
use host::{move_to, move_to_cell, replace, select};
use refusal::{MAX_COUNT, Outcome, Refusal, check_growth, check_repeats, unsupported};
pub use state::Vim;

use std::ops::Range;

use self::grammar::Unparsed;
use self::view::View;
use super::{Buffer, Selection};

impl Vim {
    pub fn key(&mut self, key: Key, host: &mut dyn Host) -> Option<Request> {
        let key = match key {
            Key::Ctrl('[' | 'c') => Key::Esc,
            Key::Ctrl('h') => Key::Backspace,
            Key::Ctrl('i') => Key::Tab,
            Key::Ctrl('m') => Key::Enter,
            key => key,
        };
        self.sync_selection(host);
        let outcome = match self.mode {
            Mode::Insert => self.insert_key(key, host),
            _ => self.command_key(key, host),
        };
        self.finish_key(host);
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
        match grammar::parse(&self.keys, self.mode.is_visual()) {
            Err(Unparsed::Prompt(line)) => Some(line),
            _ => None,
        }
    }

    /// The keys of an unfinished command, such as `2d`.
    pub fn pending(&self) -> String {
        if self.command_line().is_some() {
            return String::new();
        }
        self.keys.iter().filter_map(|&key| grammar::character(key)).collect()
    }

    /// The text to paint as selected. Visual mode includes the character under the cursor.
    pub fn highlight(&self, buffer: &Buffer, selection: Selection) -> Option<Range<usize>> {
        let view = View::new(buffer, selection);
        if self.mode.is_visual() && !self.was_clicked_away(selection) {
            Some(view.covered(&view.selected(self.mode)))
        } else {
            (!view.selection.is_empty()).then(|| view.selection.range())
        }
    }

    fn was_clicked_away(&self, selection: Selection) -> bool {
        selection.is_empty() && selection != self.left_at
    }

    /// Accounts for what a mouse or another person has done since the last key.
    fn sync_selection(&mut self, host: &mut dyn Host) {
        let view = View::of(host);
        let Selection { anchor, head } = view.selection;
        if view.selection != self.left_at {
            self.column = None;
        }
        if self.mode.is_visual() && self.was_clicked_away(view.selection) {
            self.mode = Mode::Normal;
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

    /// Puts the cursor where the mode allows it, and ends the undo step of a finished command.
    fn finish_key(&mut self, host: &mut dyn Host) {
        let view = View::of(host);
        self.left_at = match self.mode {
            Mode::Normal => Selection::cursor(view.on_character(view.cursor())),
            _ => view.selection,
        };
        select(host, self.left_at);
        if self.mode != Mode::Insert {
            host.close_group();
        }
    }

    fn command_key(&mut self, key: Key, host: &mut dyn Host) -> Outcome {
        self.keys.push(key);
        let parsed = match grammar::parse(&self.keys, self.mode.is_visual()) {
            Ok(command) => Ok(command),
            Err(Unparsed::Incomplete | Unparsed::Prompt(_)) => return Ok(None),
            Err(Unparsed::Refused(reason)) => Err(Refusal::Because(reason)),
            // These two are the ways to abandon a command.
            Err(Unparsed::Invalid) if matches!(key, Key::Esc | Key::Backspace) => {
                Err(Refusal::Quiet)
            }
            Err(Unparsed::Invalid) => Err(unsupported(&self.keys)),
        };
        self.keys.clear();
        self.run_and_remember(parsed?, host)
    }
}
