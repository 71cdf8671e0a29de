//! One person's marks, last selections and jump list, in all of their files.
//!
//! The host keeps them beside the cursor, and tells them of every edit, whoever made it.

use std::collections::BTreeMap;

use super::mark::{LineEdit, Mark, Point, start_of_change};
use super::mode::Mode;
use crate::text::{Buffer, Edit};

/// The length of Vim's jump list.
const MAX_JUMPS: usize = 100;

/// Where the latest jump started.
pub const BEFORE_JUMP: char = '\'';
/// Where the latest change started.
pub const LAST_CHANGE: char = '.';
/// Where typing last stopped.
pub const LAST_INSERT: char = '^';
/// What [`BEFORE_JUMP`] was, until the command that jumped has finished. No key names it.
const BEFORE_EARLIER_JUMP: char = '\0';

/// What `gv` selects.
#[derive(Clone, Copy)]
pub struct LastSelection<T = Point> {
    pub anchor: T,
    pub head: T,
    pub mode: Mode,
    /// The column that `j` and `k` aimed for.
    pub column: Option<usize>,
}

#[derive(Default)]
struct FileMarks {
    /// A copy that shares its memory with the host's. It turns an edit's offsets into lines.
    text: Buffer,
    named: BTreeMap<char, Mark>,
    selection: Option<LastSelection<Mark>>,
}

#[derive(Default)]
pub struct Marks {
    files: BTreeMap<String, FileMarks>,
    /// The file that keys act on.
    open: String,
    /// Oldest first.
    jumps: Vec<(String, Mark)>,
    /// The jump that Ctrl+O or Ctrl+I last went to, or the list's length after a new jump.
    jump_index: usize,
}

impl Marks {
    /// Moves the marks of `file` past an edit. `own` is whether their owner made it.
    pub fn follow_edit(&mut self, file: &str, edit: &Edit, own: bool) {
        let Some(marks) = self.files.get_mut(file) else { return };
        let before = marks.text.clone();
        if marks.text.apply(edit).is_err() {
            // The file was closed, and has come back with other text.
            self.files.remove(file);
            return;
        }
        if let Some(lines) = LineEdit::new(&before, edit) {
            let selected = marks.selection.iter_mut().flat_map(|it| [&mut it.anchor, &mut it.head]);
            let jumps = self.jumps.iter_mut().filter(|jump| jump.0 == file).map(|jump| &mut jump.1);
            for mark in marks.named.values_mut().chain(selected).chain(jumps) {
                mark.follow(&lines);
            }
        }
        if own {
            marks.named.insert(LAST_CHANGE, Mark::new(start_of_change(&before, edit)));
        }
    }

    pub(super) fn open(&mut self, file: String, text: Buffer) {
        self.open = file;
        self.here().text = text;
    }

    fn here(&mut self) -> &mut FileMarks {
        self.files.entry(self.open.clone()).or_default()
    }

    /// A capital letter names one place among all files. Other names are each file's own.
    pub(super) fn set(&mut self, name: char, point: Point) {
        if name.is_ascii_uppercase() {
            self.files.values_mut().for_each(|marks| drop(marks.named.remove(&name)));
        }
        self.here().named.insert(name, Mark::new(point));
    }

    /// A mark of the open file.
    pub(super) fn get(&mut self, name: char) -> Option<Point> {
        if let '<' | '>' = name {
            let LastSelection { anchor, head, mode, .. } = self.selection()?;
            let (end, edge) =
                if name == '<' { (anchor.min(head), 0) } else { (anchor.max(head), usize::MAX) };
            return Some(if mode == Mode::VisualLine { Point { byte: edge, ..end } } else { end });
        }
        match self.here().named.get(&name) {
            Some(mark) => (!mark.is_deleted()).then_some(mark.point),
            None => (name == BEFORE_JUMP).then(Point::default),
        }
    }

    /// The file that has a capital letter's mark, unless that is the open one.
    pub(super) fn other_file_with(&self, name: char) -> Option<String> {
        let (file, _) = self.files.iter().find(|(_, marks)| marks.named.contains_key(&name))?;
        (name.is_ascii_uppercase() && *file != self.open).then(|| file.clone())
    }

    pub(super) fn selection(&mut self) -> Option<LastSelection> {
        let LastSelection { anchor, head, mode, column } = self.here().selection.as_ref()?;
        Some(LastSelection { anchor: anchor.point, head: head.point, mode: *mode, column: *column })
    }

    pub(super) fn set_selection(&mut self, selection: LastSelection) {
        let LastSelection { anchor, head, mode, column } = selection;
        let (anchor, head) = (Mark::new(anchor), Mark::new(head));
        self.here().selection = Some(LastSelection { anchor, head, mode, column });
    }

    /// Notes that the cursor is about to jump away from `from`.
    pub(super) fn note_jump(&mut self, from: Point) {
        let named = &mut self.here().named;
        let earlier = named.insert(BEFORE_JUMP, Mark::new(from));
        named.insert(BEFORE_EARLIER_JUMP, earlier.unwrap_or(Mark::new(Point::default())));
        self.jumps.push((self.open.clone(), Mark::new(from)));
        self.drop_repeated_jumps();
        self.jumps.drain(..self.jumps.len().saturating_sub(MAX_JUMPS));
        self.jump_index = self.jumps.len();
    }

    /// A command that jumped and yet ends where it started, as `y}` does, leaves `''` as it was.
    pub(super) fn finish_command(&mut self, cursor: Point) {
        let Some(earlier) = self.here().named.remove(&BEFORE_EARLIER_JUMP) else { return };
        if !earlier.is_deleted() && self.get(BEFORE_JUMP).is_none_or(|from| from == cursor) {
            self.here().named.insert(BEFORE_JUMP, earlier);
        }
    }

    /// Keeps only the newest jump from each line.
    fn drop_repeated_jumps(&mut self) {
        for index in (0..self.jumps.len()).rev() {
            let (file, mark) = &self.jumps[index];
            let newer = &self.jumps[index + 1..];
            if newer.iter().any(|it| it.1.point.line == mark.point.line && it.0 == *file) {
                self.jumps.remove(index);
                self.jump_index -= usize::from(index < self.jump_index);
            }
        }
    }

    /// Moves along the jump list, towards older jumps if `steps` is negative.
    pub(super) fn step(&mut self, cursor: Point, steps: isize) -> Option<(String, Point)> {
        self.drop_repeated_jumps();
        let is_here = |jump: &mut (String, Mark)| jump.0 == self.open && jump.1.point.line == cursor.line;
        if self.jump_index == self.jumps.len() && self.jumps.pop_if(is_here).is_some() {
            self.jump_index -= 1;
        }
        let within = |marks: &Self| {
            marks.jump_index.checked_add_signed(steps).filter(|&index| index < marks.jumps.len())
        };
        within(self)?;
        if self.jump_index == self.jumps.len() {
            // Ctrl+I can then come back here.
            self.note_jump(cursor);
            self.jump_index -= 1;
        }
        self.jump_index = within(self)?;
        let (file, mark) = &self.jumps[self.jump_index];
        Some((file.clone(), mark.point))
    }
}
