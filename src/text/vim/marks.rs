//! One person's marks, last selections and jump list, in all of their files.
//!
//! Vim's own edits are reported one by one. Any other, whoever made it, is found by comparing the
//! file with the text that the marks last saw.

use std::collections::{HashMap, VecDeque};

use super::mark::{LineEdit, Point, edits_between, start_of_change};
use super::mode::Mode;
use crate::text::{Buffer, Edit};

/// How many steps of undo or redo bring back the marks that they had.
const MAX_VERSIONS: usize = 100;

/// The length of Vim's jump list.
const MAX_JUMPS: usize = 100;

/// Where the latest jump started.
pub const BEFORE_JUMP: char = '\'';
/// Where the latest change started.
pub const LAST_CHANGE: char = '.';
/// The ends of the text that was last changed or yanked.
pub const CHANGE_START: char = '[';
pub const CHANGE_END: char = ']';
/// Where typing last stopped.
pub const LAST_INSERT: char = '^';
/// What [`BEFORE_JUMP`] was, until the command that jumped has finished. No key names it.
const BEFORE_EARLIER_JUMP: char = '\0';

/// What `gv` selects.
#[derive(Clone, Copy)]
pub struct LastSelection {
    pub anchor: Point,
    pub head: Point,
    pub mode: Mode,
    /// The column that `j` and `k` aimed for.
    pub column: Option<usize>,
}

#[derive(Clone, Default)]
struct FileMarks {
    /// The text that the marks are places in. It shares its memory with the host's.
    text: Buffer,
    named: HashMap<char, Point>,
    selection: Option<LastSelection>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Undo,
    Redo,
}

/// A file's marks from before a step of editing, undo or redo.
struct Version {
    file: String,
    marks: FileMarks,
    restored_by: Step,
}

#[derive(Default)]
pub struct Marks {
    files: HashMap<String, FileMarks>,
    /// The file that keys act on.
    open: String,
    /// Oldest first.
    versions: VecDeque<Version>,
    /// Whether the newest version is from before the undo step that is being made.
    in_step: bool,
    /// Oldest first.
    jumps: Vec<(String, Point)>,
    /// The jump that Ctrl+O or Ctrl+I last went to, or the list's length after a new jump.
    jump_index: usize,
}

impl Marks {
    /// Moves the marks past what has been done to their files without Vim's keys. The sooner this
    /// follows an edit, the more exactly that edit is found.
    pub fn follow_texts<'a>(&mut self, text_of: impl Fn(&str) -> Option<&'a Buffer>) {
        let changed = self.files.iter().filter_map(|(file, marks)| {
            let text = text_of(file).filter(|text| !text.is_same(&marks.text))?;
            Some((file.clone(), text))
        });
        for (file, text) in changed.collect::<Vec<_>>() {
            self.follow_text(&file, text);
        }
    }

    fn follow_text(&mut self, file: &str, text: &Buffer) {
        if let Some(marks) = self.files.get(file).filter(|marks| !marks.text.is_same(text)) {
            for edit in edits_between(&marks.text, text) {
                self.follow_edit(file, &edit);
            }
        }
        let first_seen = || FileMarks {
            named: HashMap::from([(BEFORE_JUMP, Point::default())]),
            ..FileMarks::default()
        };
        self.files.entry(file.into()).or_insert_with(first_seen).text = text.clone();
    }

    fn follow_edit(&mut self, file: &str, edit: &Edit) {
        let Some(marks) = self.files.get_mut(file) else { return };
        if let Some(lines) = LineEdit::new(&marks.text, edit) {
            // A capital letter's mark, a selection and a jump outlast their lines.
            marks.named.retain(|name, point| lines.carry(point) || name.is_ascii_uppercase());
            let selected = marks.selection.iter_mut().flat_map(|it| [&mut it.anchor, &mut it.head]);
            let jumps = self.jumps.iter_mut().filter(|jump| jump.0 == file).map(|jump| &mut jump.1);
            for point in selected.chain(jumps) {
                lines.carry(point);
            }
        }
        let applied = marks.text.apply(edit);
        debug_assert!(applied.is_ok());
    }

    /// Makes `file` the one that keys act on.
    pub(super) fn open(&mut self, file: String, text: &Buffer) {
        self.follow_text(&file, text);
        self.open = file;
    }

    /// Moves the marks past edits of Vim's own, which gave `text`.
    pub(super) fn follow_own_edits(&mut self, edits: &[Edit], text: Buffer) {
        if !std::mem::replace(&mut self.in_step, true) {
            self.keep_version(Step::Undo);
        }
        let file = self.open.clone();
        for edit in edits {
            let start = start_of_change(&self.here().text, edit);
            self.follow_edit(&file, edit);
            for name in [LAST_CHANGE, CHANGE_START, CHANGE_END] {
                self.set(name, start);
            }
        }
        self.here().text = text;
    }

    pub(super) fn close_step(&mut self) {
        self.in_step = false;
    }

    fn keep_version(&mut self, restored_by: Step) {
        let version = Version { file: self.open.clone(), marks: self.here().clone(), restored_by };
        self.versions.push_back(version);
        self.versions.drain(..self.versions.len().saturating_sub(MAX_VERSIONS));
    }

    /// After an undo or a redo that gave `text`, puts back the marks that this text had.
    pub(super) fn follow_step(&mut self, step: Step, text: &Buffer) {
        self.close_step();
        let is_this =
            |it: &Version| it.restored_by == step && it.file == self.open && it.marks.text == *text;
        let version =
            self.versions.iter().rposition(is_this).and_then(|at| self.versions.remove(at));
        self.keep_version(if step == Step::Undo { Step::Redo } else { Step::Undo });
        self.follow_text(&self.open.clone(), text);
        if let Some(Version { marks: old, .. }) = version {
            let marks = self.here();
            marks.named.extend(old.named.into_iter().filter(|mark| mark.0.is_ascii_lowercase()));
            marks.selection = old.selection.or(marks.selection);
        }
    }

    fn here(&mut self) -> &mut FileMarks {
        self.files.entry(self.open.clone()).or_default()
    }

    /// A capital letter names one place among all files. Other names are each file's own.
    pub(super) fn set(&mut self, name: char, point: Point) {
        if name.is_ascii_uppercase() {
            self.files.values_mut().for_each(|marks| _ = marks.named.remove(&name));
        }
        self.here().named.insert(name, point);
    }

    /// A mark of the open file.
    pub(super) fn get(&mut self, name: char) -> Option<Point> {
        if let '<' | '>' = name {
            let LastSelection { anchor, head, mode, .. } = self.selection()?;
            let (end, edge) =
                if name == '<' { (anchor.min(head), 0) } else { (anchor.max(head), usize::MAX) };
            return Some(if mode == Mode::VisualLine { Point { byte: edge, ..end } } else { end });
        }
        self.here().named.get(&name).copied()
    }

    /// The file that has a capital letter's mark, unless that is the open one.
    pub(super) fn other_file_with(&self, name: char) -> Option<String> {
        let (file, _) = self.files.iter().find(|(_, marks)| marks.named.contains_key(&name))?;
        (name.is_ascii_uppercase() && *file != self.open).then(|| file.clone())
    }

    pub(super) fn selection(&mut self) -> Option<LastSelection> {
        self.here().selection
    }

    pub(super) fn set_selection(&mut self, selection: LastSelection) {
        self.here().selection = Some(selection);
    }

    /// Notes that the cursor is about to jump away from `from`.
    pub(super) fn note_jump(&mut self, from: Point) {
        let named = &mut self.here().named;
        let earlier = named.insert(BEFORE_JUMP, from);
        named.extend(earlier.map(|point| (BEFORE_EARLIER_JUMP, point)));
        self.jumps.push((self.open.clone(), from));
        self.jumps.drain(..self.jumps.len().saturating_sub(MAX_JUMPS));
        self.jump_index = self.jumps.len();
    }

    /// A command that jumped and yet ends where it started, as `y}` does, leaves `''` as it was.
    pub(super) fn finish_command(&mut self, cursor: Point) {
        let Some(earlier) = self.here().named.remove(&BEFORE_EARLIER_JUMP) else { return };
        if self.get(BEFORE_JUMP).is_none_or(|from| from == cursor) {
            self.here().named.insert(BEFORE_JUMP, earlier);
        }
    }

    /// Keeps only the newest jump from each line.
    fn drop_repeated_jumps(&mut self) {
        for index in (0..self.jumps.len()).rev() {
            let (file, point) = &self.jumps[index];
            let newer = &self.jumps[index + 1..];
            if newer.iter().any(|it| it.1.line == point.line && it.0 == *file) {
                self.jumps.remove(index);
                self.jump_index -= usize::from(index < self.jump_index);
            }
        }
    }

    /// Moves along the jump list, towards older jumps if `steps` is negative.
    pub(super) fn step(&mut self, cursor: Point, steps: isize) -> Option<(String, Point)> {
        self.drop_repeated_jumps();
        let is_here =
            |jump: &mut (String, Point)| jump.0 == self.open && jump.1.line == cursor.line;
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
        Some(self.jumps[self.jump_index].clone())
    }
}
