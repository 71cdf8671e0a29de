//! What Vim mode asks of the editor that it runs in.

use std::ops::Range;

use crate::text::editing::Style;
use crate::text::{Buffer, Change, Selection};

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

    pub(super) fn is_visual(self) -> bool {
        matches!(self, Self::Visual | Self::VisualLine)
    }
}

pub fn select(host: &mut dyn Host, selection: Selection) {
    if host.selection() != selection {
        host.apply(Change::select(selection));
    }
}

pub fn move_to(host: &mut dyn Host, offset: usize) {
    select(host, Selection::cursor(offset));
}

pub fn move_to_cell(host: &mut dyn Host, line: usize, column: usize) {
    let offset = host.buffer().offset_at(line, column);
    move_to(host, offset);
}

/// Puts `text`, whose lines end in LF, in the place of `range`, and the cursor after it.
pub fn replace(host: &mut dyn Host, range: Range<usize>, text: &str) {
    let buffer = host.buffer();
    let edit = buffer.replacing(range, text.replace('\n', buffer.line_ending()));
    if edit.removed == edit.inserted {
        move_to(host, edit.new_end());
    } else {
        host.apply(Change::of(edit));
    }
}
