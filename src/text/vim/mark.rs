//! A place that follows edits as a mark does in Vim: it moves with its line, and keeps its column.

use crate::text::{Buffer, Edit, without_bom};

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
            Some((_, tail)) => {
                Self { line: self.line + text.matches('\n').count(), byte: tail.len() }
            }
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
    starts_at_line_end: bool,
    /// Whether it leaves nothing of the text of the line that it ends in.
    empties_last_line: bool,
    /// How far left the marks of the line that it ends in go. As in Vim, text that is deleted from
    /// the start of a joined line does not count, but indentation does.
    joint_blanks: usize,
}

impl LineEdit {
    /// `text` is from before the edit. An edit that keeps the number of lines moves no mark.
    pub fn new(text: &Buffer, edit: &Edit) -> Option<Self> {
        if edit.removed.matches('\n').count() == edit.inserted.matches('\n').count() {
            return None;
        }
        let (start, old_end) = (Point::of(text, edit.at), Point::of(text, edit.old_end()));
        let new_end = start.after(without_bom(&edit.inserted));
        let at_line_end = edit.old_end() >= text.line_end(old_end.line);
        let opens_line = start == old_end && at_line_end && edit.inserted.starts_with(['\r', '\n']);
        let takes_text = !edit.removed.trim().is_empty();
        Some(Self {
            joint_blanks: if takes_text { 0 } else { old_end.byte },
            start,
            old_end,
            new_end,
            whole_lines: !opens_line && [start, old_end, new_end].iter().all(|it| it.byte == 0),
            starts_at_line_end: edit.at >= text.line_end(start.line),
            empties_last_line: old_end.byte > 0 && at_line_end,
        })
    }

    /// Moves `point`, and says whether its line is still there. If not, the point goes to the
    /// line that took that one's place.
    pub fn carry(&self, point: &mut Point) -> bool {
        let Self { start, old_end, new_end, whole_lines, .. } = *self;
        let Point { line, byte } = *point;
        // Whole lines end before the line that the edit's end is in.
        let end_line = usize::from(!whole_lines);
        let joined = line > start.line && !self.empties_last_line;
        if line >= old_end.line + end_line {
            point.line = line - old_end.line + new_end.line;
        } else if line == old_end.line && joined {
            let byte = new_end.byte.saturating_add(byte.saturating_sub(self.joint_blanks));
            *point = Point { line: new_end.line, byte };
        } else if line >= new_end.line + end_line {
            *point = if self.starts_at_line_end || whole_lines {
                Point { line: new_end.line + end_line, byte }
            } else {
                Point { line: new_end.line, byte: new_end.byte.saturating_add(byte) }
            };
            return false;
        }
        true
    }
}

/// Where an edit of `text` starts. One that opens a line starts on that line.
pub fn start_of_change(text: &Buffer, edit: &Edit) -> Point {
    let start = Point::of(text, edit.at);
    let opens_line =
        edit.inserted.starts_with(text.line_ending()) && edit.at == text.line_end(start.line);
    if opens_line { Point { line: start.line + 1, byte: 0 } } else { start }
}

/// The edits that turn `old` into `new`, last first. Only the lines that differ are read.
pub fn edits_between(old: &Buffer, new: &Buffer) -> Vec<Edit> {
    let (head, tail) = old.shared_ends(new);
    let start = match old.line_of(head) {
        0 => 0,
        line => old.line_start(line),
    };
    let tail = old.len() - old.line_start(old.line_of(old.len() - tail) + 1);
    let [old, new] = [old, new].map(|text| text.slice(start..text.len() - tail));
    Edit::diff(&old, &new).into_iter().map(|edit| Edit { at: start + edit.at, ..edit }).collect()
}
