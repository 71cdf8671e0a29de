//! Vim keys, with Neovim's defaults. Keys go in, and changes come out through a [`Host`].
//!
//! The host owns the text and the selection, and others may change both between keys, so every
//! key starts from a fresh [`View`] of them.

mod actions;
mod command;
mod ex;
mod grammar;
mod insert;
mod motions;
mod numbers;
mod objects;
mod operators;
mod pattern;
mod repeat;
#[cfg(test)]
mod tests;
mod view;
mod words;

use std::ops::Range;

use self::command::Find;
use self::grammar::Unparsed;
use self::insert::Insertion;
use self::operators::Register;
use self::pattern::Search;
use self::repeat::LastChange;
use self::view::View;
use super::editing::Style;
use super::{Buffer, Change, Selection};

/// The largest count that a command takes.
const MAX_COUNT: usize = 99_999;
/// How many bytes one command may add to a file.
const MAX_GROWTH: usize = 1 << 20;
/// How many separate edits a count may multiply a command into; each one is journaled.
const MAX_REPEATED_EDITS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Esc,
    Enter,
    Backspace,
    Delete,
    Tab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
}

/// The editor that the keys act on.
pub trait Host {
    fn buffer(&self) -> &Buffer;
    fn selection(&self) -> Selection;
    fn style(&self) -> &Style;
    /// All changes until `close_group` are one undo step. A change without edits only moves the
    /// selection. A read-only host ignores edits.
    fn apply(&mut self, change: Change);
    fn close_group(&mut self);
    fn undo(&mut self);
    fn redo(&mut self);
    fn page_lines(&self) -> usize;
}

/// What only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Write,
    Quit,
    WriteQuit,
    /// Text for the system clipboard.
    Yanked(String),
    Message(String),
    /// Scroll the cursor's line to the middle.
    Centre,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Normal,
    Insert,
    Visual,
    VisualLine,
}

impl Mode {
    pub fn label(self) -> &'static str {
        match self {
            Self::Normal => "NORMAL",
            Self::Insert => "INSERT",
            Self::Visual => "VISUAL",
            Self::VisualLine => "V-LINE",
        }
    }

    fn is_visual(self) -> bool {
        matches!(self, Self::Visual | Self::VisualLine)
    }
}

/// Why a command did nothing.
enum Refusal {
    /// Where Vim would beep, as for `k` on the first line.
    Quiet,
    Because(String),
}

type Outcome<T = Option<Request>> = Result<T, Refusal>;

/// Refuses keys that mean nothing here, and names them.
fn unsupported(keys: &[Key]) -> Refusal {
    let mut names = String::new();
    for key in keys {
        match key {
            Key::Char(character) => names.push(*character),
            Key::Ctrl(letter) => names += &format!(" Ctrl+{}", letter.to_ascii_uppercase()),
            named => names += &format!(" {named:?}"),
        }
    }
    Refusal::Because(format!("{} is not supported", names.trim_start()))
}

fn check_growth(bytes: usize) -> Outcome<()> {
    if bytes > MAX_GROWTH {
        return Err(Refusal::Because(format!("That would add over {} MB", MAX_GROWTH >> 20)));
    }
    Ok(())
}

fn check_repeats(count: usize, edits: usize) -> Outcome<()> {
    if count > 1 && count.saturating_mul(edits) > MAX_REPEATED_EDITS {
        return Err(Refusal::Because(format!(
            "That would make over {MAX_REPEATED_EDITS} edits; use a smaller count"
        )));
    }
    Ok(())
}

#[derive(Default)]
pub struct Vim {
    mode: Mode,
    /// The keys of a command that is not complete yet.
    keys: Vec<Key>,
    /// Where the last key left the selection, which tells whether something else has moved it.
    left_at: Selection,
    /// The column that `j` and `k` aim for, while it may differ from the cursor's.
    column: Option<usize>,
    register: Option<Register>,
    insertion: Insertion,
    last_change: Option<LastChange>,
    last_find: Option<Find>,
    last_search: Option<Search>,
}

impl Vim {
    pub fn key(&mut self, key: Key, host: &mut dyn Host) -> Option<Request> {
        let key = match key {
            Key::Ctrl('[' | 'c') => Key::Esc,
            Key::Ctrl('h') => Key::Backspace,
            Key::Ctrl('i') => Key::Tab,
            Key::Ctrl('m') => Key::Enter,
            key => key,
        };
        self.catch_up(host);
        let outcome = match self.mode {
            Mode::Insert => self.insert_key(key, host),
            _ => self.command_key(key, host),
        };
        self.settle(host);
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
    fn catch_up(&mut self, host: &mut dyn Host) {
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
    fn settle(&mut self, host: &mut dyn Host) {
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

fn select(host: &mut dyn Host, selection: Selection) {
    if host.selection() != selection {
        host.apply(Change::select(selection));
    }
}

fn move_to(host: &mut dyn Host, offset: usize) {
    select(host, Selection::cursor(offset));
}

fn move_to_cell(host: &mut dyn Host, line: usize, column: usize) {
    let offset = host.buffer().offset_at(line, column);
    move_to(host, offset);
}

/// Puts `text`, whose lines end in LF, in the place of `range`, and the cursor after it.
fn replace(host: &mut dyn Host, range: Range<usize>, text: &str) {
    let buffer = host.buffer();
    let edit = buffer.replacing(range, text.replace('\n', buffer.line_ending()));
    if edit.removed == edit.inserted {
        move_to(host, edit.new_end());
    } else {
        host.apply(Change::of(edit));
    }
}
