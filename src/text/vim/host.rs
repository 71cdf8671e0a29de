//! What Vim mode asks of the editor that it runs in.

use std::ops::Range;

use super::marks::Marks;
use crate::text::editing::Style;
use crate::text::{Buffer, Change, Edit, Selection};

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
    fn window(&self) -> Window;
    /// The name of the open file.
    fn file(&self) -> &str;
    /// An error is a message to show.
    fn open_file(&mut self, file: &str) -> Result<(), String>;
    /// The file and offset at which the name at `word` of the open file is defined.
    fn definition(&self, word: Range<usize>) -> Option<(String, usize)>;
    fn marks(&mut self) -> &mut Marks;
    fn clipboard(&self) -> &str;
    fn copy(&mut self, text: String);
    /// Whether a macro must end, because it has done too much or an edit was refused.
    fn should_stop(&self) -> bool;
}

/// What is on the screen.
#[derive(Clone, Debug)]
pub struct Window {
    pub lines: Range<usize>,
    /// How many rows there is room for.
    pub height: usize,
    /// How many lines are kept in view above and below the cursor, as by Vim's `scrolloff`.
    pub margin: usize,
}

impl Window {
    /// The window after the least scrolling that shows `line` and its margins, in a file whose
    /// last line is `last`.
    pub fn showing(self, line: usize, last: usize) -> Self {
        let shown = if self.lines.end > last { self.height } else { self.lines.len() }.max(1);
        let bottom = (line + self.margin).min(last);
        let top = self.lines.start.max((bottom + 1).saturating_sub(shown));
        let top = top.min(line.saturating_sub(self.margin));
        Self { lines: top..top + shown, ..self }
    }
}

/// What only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Write,
    Quit,
    WriteQuit,
    Message(String),
    /// Scroll the cursor's line to the middle.
    Centre,
}

/// Makes a change, and moves the marks past it.
pub fn apply(host: &mut dyn Host, change: Change) {
    let (before, edits) = (host.buffer().clone(), change.edits.clone());
    host.apply(change);
    if !host.buffer().is_same(&before) {
        let text = host.buffer().clone();
        host.marks().follow_own_edits(&edits, text);
    }
}

/// Makes the next change start an undo step.
pub fn close_group(host: &mut dyn Host) {
    host.close_group();
    host.marks().close_step();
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

/// Makes edits that are given from the top down, and keeps the cursor with its text.
pub fn apply_edits(host: &mut dyn Host, edits: impl IntoIterator<Item = Edit>) {
    let mut edits: Vec<_> = edits.into_iter().filter(|it| it.removed != it.inserted).collect();
    edits.reverse();
    let cursor = edits.iter().fold(host.selection().head, |at, edit| edit.map(at));
    apply(host, Change { edits, selection: Selection::cursor(cursor) });
}

/// Puts `text`, whose lines end in LF, in the place of `range`, and the cursor after it.
pub fn replace(host: &mut dyn Host, range: Range<usize>, text: &str) {
    let buffer = host.buffer();
    let edit = buffer.replacing(range, text.replace('\n', buffer.line_ending()));
    if edit.removed == edit.inserted {
        move_to(host, edit.new_end());
    } else {
        apply(host, Change::of(edit));
    }
}
