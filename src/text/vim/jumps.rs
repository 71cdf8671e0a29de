//! The commands that set marks and go to remembered places: `m`, Ctrl+O, Ctrl+I, `gd` and `gv`.

use std::ops::Range;

use super::command::Words;
use super::mark::Point;
use super::marks::{BEFORE_JUMP, CHANGE_END, CHANGE_START, LastSelection};
use super::view::View;
use super::words::{self, Class};
use super::{Host, Outcome, Refusal, Vim, declaration, move_to, select};
use crate::text::Selection;
use crate::text::motion::text_start;

/// Tells the marks which file keys act on.
pub fn sync_marks(host: &mut dyn Host) {
    let (file, text) = (host.file().to_owned(), host.buffer().clone());
    host.marks().open(file, &text);
}

pub fn note_jump(view: &View, host: &mut dyn Host) {
    host.marks().note_jump(view.cursor_point());
}

pub fn set_mark(view: &View, name: char, host: &mut dyn Host) {
    if name == BEFORE_JUMP {
        note_jump(view, host);
        // The jump is finished from nowhere, so that it counts although the cursor stays.
        host.marks().finish_command(Point { line: usize::MAX, byte: 0 });
    }
    host.marks().set(name, view.cursor_point());
}

/// Sets `'[` and `']` to the first and last character of the text that was changed or yanked.
pub fn mark_change(range: Range<usize>, host: &mut dyn Host) {
    let view = View::of(host);
    let last = view.left(view.snap(range.end), 1).max(range.start);
    host.marks().set(CHANGE_START, Point::of(&view, range.start));
    host.marks().set(CHANGE_END, Point::of(&view, last));
}

/// Where a mark of the open file is.
pub fn mark(view: &View, name: char, host: &mut dyn Host) -> Outcome<usize> {
    let marks = host.marks();
    if let Some(file) = marks.other_file_with(name) {
        return Err(Refusal::Because(format!("Mark {name} is in {file}")));
    }
    match marks.get(name) {
        Some(point) if point.line <= view.last => Ok(view.offset_of(point)),
        Some(_) => Err(Refusal::Because(format!("Mark {name} is past the end of the file"))),
        None => Err(Refusal::Because(format!("Mark {name} is not set"))),
    }
}

fn open_file(file: &str, host: &mut dyn Host) -> Outcome<View> {
    if file != host.file() {
        host.open_file(file).map_err(Refusal::Because)?;
        sync_marks(host);
    }
    Ok(View::of(host))
}

pub fn go_to_mark_in_file(
    view: &View,
    file: &str,
    (name, exact): (char, bool),
    host: &mut dyn Host,
) -> Outcome<()> {
    note_jump(view, host);
    let there = open_file(file, host)?;
    let at = mark(&there, name, host)?;
    move_to(host, if exact { at } else { text_start(&there, there.line_of(at)) });
    Ok(())
}

/// Ctrl+O if `steps` is negative, and otherwise Ctrl+I.
pub fn follow_jump_list(view: &View, steps: isize, host: &mut dyn Host) -> Outcome<()> {
    let (file, point) = host.marks().step(view.cursor_point(), steps).ok_or(Refusal::Quiet)?;
    let there = open_file(&file, host)?;
    if point.line > there.last {
        return Err(Refusal::Quiet);
    }
    move_to(host, there.offset_of(point));
    Ok(())
}

impl Vim {
    /// `gd`. As in Vim, `n` then goes through the uses of the name.
    pub(super) fn go_to_definition(&mut self, view: &View, host: &mut dyn Host) -> Outcome<()> {
        let mut names = words::runs(view, view.cursor_line(), Words::Small).into_iter();
        let word = names.find(|run| run.class == Class::Word && run.range.end > view.cursor());
        let word = word.ok_or_else(|| Refusal::Because("Put the cursor on a name first".into()))?;
        let name = view.slice(word.range.clone());
        self.remember_search(&format!(r"\<{name}\>"), Some(true))?;
        let declared = || declaration::find(view, &name, host.style().comment);
        let found = host.definition(word.range).or_else(|| Some((host.file().into(), declared()?)));
        note_jump(view, host);
        let (file, offset) = found.ok_or(Refusal::Quiet)?;
        let offset = open_file(&file, host)?.snap(offset);
        move_to(host, offset);
        Ok(())
    }

    /// Keeps the visual mode's selection for `gv`, `'<` and `'>`.
    pub(super) fn remember_selection(&self, view: &View, host: &mut dyn Host) {
        let (anchor, head) = (Point::of(view, view.selection.anchor), view.cursor_point());
        let (mode, column) = (self.mode, self.column);
        host.marks().set_selection(LastSelection { anchor, head, mode, column });
    }

    /// `gv`, which gives the column to remember. In a visual mode it swaps the two selections.
    pub(super) fn select_again(
        &mut self,
        view: &View,
        host: &mut dyn Host,
    ) -> Outcome<Option<usize>> {
        let last = host.marks().selection().filter(|last| last.anchor.line <= view.last);
        let LastSelection { anchor, head, mode, column } = last.ok_or(Refusal::Quiet)?;
        if self.mode.is_visual() {
            self.remember_selection(view, host);
        }
        self.mode = mode;
        select(host, Selection { anchor: view.offset_of(anchor), head: view.offset_of(head) });
        Ok(column.or_else(|| Some(view.column(view.offset_of(head)))))
    }
}
