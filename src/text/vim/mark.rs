//! A place that follows edits as a mark does in Vim: it moves with its line, and keeps its column.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::text::{Buffer, Edit, without_bom};

/// How many removals of its line a mark can come back from.
const MAX_REMOVALS: usize = 100;

/// A line, and a number of bytes into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub line: usize,
    pub byte: usize,
}

impl Point {
    pub fn of(text: &Buffer, offset: usize) -> Self {
        let line = text.line_of(offset);
        Self { line, byte: offset.saturating_sub(text.line_start(line)) }
    }

    /// Where `text` ends if it starts here.
    fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            Some((_, tail)) => Self { line: self.line + text.matches('\n').count(), byte: tail.len() },
            None => Self { byte: self.byte + text.len(), ..self },
        }
    }
}

/// An edit, in terms of lines.
pub struct LineEdit {
    start: Point,
    old_end: Point,
    new_end: Point,
    /// Whether it removes and inserts only whole lines, each with its ending.
    whole_lines: bool,
    /// Whether it leaves nothing of the text of the line that it ends in.
    empties_last_line: bool,
    removed_hash: u64,
    inserted_hash: u64,
}

impl LineEdit {
    /// `text` is from before the edit. An edit that keeps the number of lines moves no mark.
    pub fn new(text: &Buffer, edit: &Edit) -> Option<Self> {
        if edit.removed.matches('\n').count() == edit.inserted.matches('\n').count() {
            return None;
        }
        let hash = |text: &str| {
            let mut hasher = DefaultHasher::new();
            text.hash(&mut hasher);
            hasher.finish()
        };
        let (start, old_end) = (Point::of(text, edit.at), Point::of(text, edit.old_end()));
        let new_end = start.after(without_bom(&edit.inserted));
        Some(Self {
            start,
            old_end,
            new_end,
            whole_lines: [start, old_end, new_end].iter().all(|point| point.byte == 0),
            empties_last_line: old_end.byte > 0 && edit.old_end() >= text.line_end(old_end.line),
            removed_hash: hash(&edit.removed),
            inserted_hash: hash(&edit.inserted),
        })
    }
}

/// Where the edit that changed a text starts, for the `.` mark.
pub fn start_of_change(text: &Buffer, edit: &Edit) -> Point {
    let start = Point::of(text, edit.at);
    let opens_line = edit.inserted.starts_with(text.line_ending())
        && edit.at == text.line_end(start.line)
        && start.byte > 0;
    if opens_line { Point { line: start.line + 1, byte: 0 } } else { start }
}

/// An edit that deleted a mark's line, or joined it to another.
#[derive(Clone)]
struct Removal {
    text_hash: u64,
    /// Where the mark was. The line counts from the edit's first.
    from: Point,
    deleted: bool,
}

#[derive(Clone)]
pub struct Mark {
    /// If its line is deleted, this is in the line that took that one's place.
    pub point: Point,
    /// Newest last. An edit that puts the same text back, as undo does, reverses the newest.
    removals: Vec<Removal>,
}

impl Mark {
    pub fn new(point: Point) -> Self {
        Self { point, removals: Vec::new() }
    }

    pub fn is_deleted(&self) -> bool {
        self.removals.iter().any(|removal| removal.deleted)
    }

    pub fn follow(&mut self, edit: &LineEdit) {
        let LineEdit { start, old_end, new_end, whole_lines, .. } = *edit;
        let Point { line, byte } = self.point;
        let is_reversed = |removal: &mut Removal| {
            removal.text_hash == edit.inserted_hash && (start.line..=old_end.line).contains(&line)
        };
        if let Some(Removal { from, .. }) = self.removals.pop_if(is_reversed) {
            self.point = Point { line: start.line + from.line, ..from };
            return;
        }
        // Whole lines end before the line that the edit's end is in.
        let end_line = usize::from(!whole_lines);
        if line >= old_end.line + end_line {
            self.point.line = line - old_end.line + new_end.line;
            return;
        }
        let joined = line == old_end.line && line > start.line && !edit.empties_last_line;
        if !joined && line < new_end.line + end_line {
            return;
        }
        if self.removals.len() < MAX_REMOVALS {
            let from = Point { line: line - start.line, byte };
            self.removals.push(Removal { text_hash: edit.removed_hash, from, deleted: !joined });
        }
        let byte = if joined { new_end.byte + byte.saturating_sub(old_end.byte) } else { byte };
        self.point = Point { line: new_end.line, byte };
    }
}
