//! All that Vim mode remembers between keys.

use super::command::{Command, Find};
use super::key::Key;
use super::mark::Point;
use super::mode::Mode;
use super::overwrite::Overwritten;
use super::registers::Registers;
use crate::text::Selection;

#[derive(Default)]
pub struct Vim {
    pub(super) mode: Mode,
    /// The keys of a command that is not complete yet.
    pub(super) keys: Vec<Key>,
    /// Where the last key left the selection, which tells whether something else has moved it.
    pub(super) left_at: Selection,
    /// The column that `j` and `k` aim for, while it may differ from the cursor's.
    pub(super) column: Option<usize>,
    /// The width of the block, while `.` repeats a change to one.
    pub(super) repeated_width: Option<usize>,
    pub(super) registers: Registers,
    pub(super) recording: Option<Recording>,
    /// The macros that are being played. Each has called the next.
    pub(super) playing: Vec<Playback>,
    pub(super) last_recorded: Option<char>,
    pub(super) last_played: Option<char>,
    pub(super) insertion: Insertion,
    pub(super) last_change: Option<LastChange>,
    pub(super) last_find: Option<Find>,
    pub(super) last_search: Option<Search>,
}

#[derive(Clone, Debug)]
pub enum Typed {
    Key(Key),
    /// A character that neither indents nor pairs.
    Literal(char),
    /// A completion, a paste or a register, in the place of `removed` bytes before the cursor.
    Text {
        removed: usize,
        text: String,
    },
}

/// The typing between entering and leaving insert or replace mode.
#[derive(Default)]
pub struct Insertion {
    pub(super) typed: Vec<Typed>,
    /// Where the first of it went.
    pub(super) start: Option<Point>,
    /// How many more times a count wants it typed.
    pub(super) repeats: usize,
    /// Whether each of those times starts a line, as after `o`.
    pub(super) on_new_lines: bool,
    /// Whether the cursor's line holds only indentation that nobody typed. Esc takes that away.
    pub(super) auto_indented: bool,
    pub(super) overwritten: Overwritten,
    pub(super) block: Option<BlockInsertion>,
}

/// Typing on the first line of a block, which the other lines get when it ends.
pub struct BlockInsertion {
    pub(super) more_lines: usize,
    pub(super) column: usize,
    /// Whether lines that end before the column are filled up to it, and not left out.
    pub(super) pads: bool,
    /// What the first line had on either side of the cursor.
    pub(super) before: String,
    pub(super) after: String,
    /// Where the cursor goes in the end, unless it stays with the typed text.
    pub(super) final_column: Option<usize>,
}

pub struct Recording {
    pub(super) register: char,
    pub(super) keys: String,
}

pub struct Playback {
    pub(super) keys: Vec<Key>,
    /// How many keys have been played, and how many will be. A count goes round `keys` again.
    pub(super) next: usize,
    pub(super) end: usize,
}

#[derive(Clone)]
pub struct LastChange {
    pub(super) command: Command,
    /// How much was selected, if the command was given in a visual mode.
    pub(super) extent: Option<Extent>,
    /// What was typed, if the command led to insert mode.
    pub typed: Vec<Typed>,
}

/// The size of a selection, apart from where it is.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) mode: Mode,
    pub(super) more_lines: usize,
    /// From the selection's start, or from the start of its last line if it has several.
    pub(super) graphemes: usize,
    /// The columns of a block.
    pub(super) width: usize,
}

pub struct Search {
    pub(super) source: String,
    pub(super) forward: bool,
}
