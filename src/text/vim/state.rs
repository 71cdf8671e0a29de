//! All that Vim mode remembers between keys.

use super::command::{Command, Find};
use super::host::{Key, Mode};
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
    pub(super) register: Option<Register>,
    pub(super) insertion: Insertion,
    pub(super) last_change: Option<LastChange>,
    pub(super) last_find: Option<Find>,
    pub(super) last_search: Option<Search>,
}

#[derive(Clone, Debug)]
pub enum Typed {
    Key(Key),
    /// A completion or a paste, in the place of `removed` bytes before the cursor.
    Text {
        removed: usize,
        text: String,
    },
}

/// The typing between entering and leaving insert mode.
#[derive(Default)]
pub struct Insertion {
    pub(super) typed: Vec<Typed>,
    /// How many more times a count wants it typed.
    pub(super) repeats: usize,
    /// Whether each of those times starts a line, as after `o`.
    pub(super) on_new_lines: bool,
    /// Whether the cursor's line holds only indentation that nobody typed. Esc takes that away.
    pub(super) auto_indented: bool,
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
}

/// The text last deleted or yanked. Its lines end in LF, but the last has no ending.
#[derive(Clone)]
pub struct Register {
    pub(super) text: String,
    pub(super) linewise: bool,
}

pub struct Search {
    pub(super) source: String,
    pub(super) forward: bool,
}
