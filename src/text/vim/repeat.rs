//! `.`: remembers the last change, and makes it again at the cursor.

use unicode_segmentation::UnicodeSegmentation;

use super::block::{Block, LINE_END};
use super::command::{Action, Command, Entry};
use super::state::{Extent, LastChange};
use super::view::View;
use super::{Host, Mode, Outcome, Refusal, Vim, move_to, select};
use crate::text::Selection;
use crate::text::motion::text_start;

impl LastChange {
    /// Plain typing, which no command started.
    pub fn typing(mode: Mode) -> Self {
        let action =
            if mode == Mode::Replace { Action::Overwrite } else { Action::Insert(Entry::Before) };
        let command = Command { count: None, register: None, action };
        Self { command, extent: None, typed: Vec::new() }
    }
}

impl Extent {
    fn of(view: &View, mode: Mode, to_line_end: bool) -> Self {
        let range = view.selection.range();
        let last = view.line_of(range.end);
        let tail = view.slice(range.start.max(view.line_start(last))..range.end);
        let graphemes = if to_line_end { usize::MAX } else { tail.graphemes(true).count() };
        let Block { left, right, .. } = Block::selected(view, to_line_end);
        let width = if to_line_end { LINE_END } else { right - left };
        Self { mode, more_lines: last - view.line_of(range.start), graphemes, width }
    }

    fn at_cursor(self, view: &View) -> Selection {
        let anchor = view.cursor();
        let last = view.below(self.more_lines).unwrap_or(view.last);
        Selection { anchor, head: view.right(anchor.max(view.line_start(last)), self.graphemes) }
    }
}

impl Vim {
    pub(super) fn run_and_remember(&mut self, command: Command, host: &mut dyn Host) -> Outcome {
        let (view, visual) = (View::of(host), self.mode.is_visual());
        let extent = visual.then(|| Extent::of(&view, self.mode, self.column == Some(LINE_END)));
        if visual && command.action.ends_selection(self.mode) {
            self.remember_selection(&view, host);
        }
        let request = self.run(&command, host)?;
        if command.action.is_change() {
            self.last_change = Some(LastChange { command, extent, typed: Vec::new() });
        }
        Ok(request)
    }

    /// A count replaces the one that the change was made with.
    pub(super) fn repeat(&mut self, count: Option<usize>, host: &mut dyn Host) -> Outcome {
        let change = self.last_change.as_mut().ok_or(Refusal::Quiet)?;
        if change.extent.is_none() {
            change.command.count = count.or(change.command.count);
        }
        // `"1p` and then `.` go through the deleted lines, one register after another.
        if let Some(name @ '1'..='8') = &mut change.command.register {
            *name = char::from(*name as u8 + 1);
        }
        let LastChange { command, extent, typed } = change.clone();
        if let Some(extent) = extent {
            self.mode = extent.mode;
            self.repeated_width = Some(extent.width);
            let selection = extent.at_cursor(&View::of(host));
            select(host, selection);
        }
        let outcome = self.run(&command, host);
        self.repeated_width = None;
        if self.mode.is_typing() {
            self.retype(&typed, host);
            return self.stop_typing(host);
        }
        if extent.is_some_and(|extent| extent.mode == Mode::VisualLine) {
            let view = View::of(host);
            move_to(host, text_start(&view, view.cursor_line()));
        }
        self.mode = Mode::Normal;
        outcome
    }
}
