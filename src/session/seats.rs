//! The people in a session: the file, cursor and undo history of each, and the interviewer's
//! pointer.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use crate::attempt::Role;
use crate::journal::Author;
use crate::text::{Edit, Grouping, Selection, Undo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatId(usize);

#[derive(Default)]
pub struct Cursor {
    pub selection: Selection,
    pub undo: Undo,
}

pub struct Seat {
    pub role: Role,
    /// A seat outlives its connection, so that whoever rejoins finds their cursor and undo.
    pub present: bool,
    /// The file that this person is looking at.
    pub file: String,
    /// Whether this person's keys edit. An interviewer's do not until they choose so.
    pub typing: bool,
    cursors: HashMap<String, Cursor>,
}

impl Seat {
    fn new(role: Role, file: &str) -> Self {
        let typing = role.author() == Author::Candidate;
        Self { role, present: true, file: file.into(), typing, cursors: HashMap::new() }
    }

    /// The selection in the file that this person is looking at.
    pub(super) fn selection(&self) -> Selection {
        self.cursors.get(&self.file).map(|cursor| cursor.selection).unwrap_or_default()
    }

    /// The cursor in the file that this person is looking at.
    pub(super) fn cursor(&mut self) -> &mut Cursor {
        self.cursors.entry(self.file.clone()).or_default()
    }

    pub(super) fn close_undo_groups(&mut self) {
        self.cursors.values_mut().for_each(|cursor| cursor.undo.close_group());
    }
}

/// A place at which the interviewer points.
pub struct Pointer {
    pub file: String,
    pub offset: usize,
}

#[derive(Default)]
pub struct Seats {
    seats: Vec<Seat>,
    pub pointer: Option<Pointer>,
}

impl Seats {
    /// Seats someone, looking at `file`. They take over the seat of whoever last left in that role.
    pub fn join(&mut self, role: Role, file: &str) -> SeatId {
        if let Some(index) = self.seats.iter().position(|seat| seat.role == role && !seat.present) {
            self.seats[index].present = true;
            return SeatId(index);
        }
        self.seats.push(Seat::new(role, file));
        SeatId(self.seats.len() - 1)
    }

    /// Everyone who is here now.
    pub fn present(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        let all = self.seats.iter().enumerate().map(|(index, seat)| (SeatId(index), seat));
        all.filter(|(_, seat)| seat.present)
    }

    /// The candidate's seat, whether or not they are in it at the moment.
    pub fn candidate(&self) -> Option<SeatId> {
        let seats = || self.seats.iter().map(|seat| (seat.role.author(), seat.present));
        let present = seats().position(|seat| seat == (Author::Candidate, true));
        present.or_else(|| seats().position(|seat| seat.0 == Author::Candidate)).map(SeatId)
    }

    /// Moves every cursor past an edit, and every undo history but that of the edit's `owner`.
    pub fn follow_edit(&mut self, file: &str, edit: &Edit, owner: Option<SeatId>) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let Some(cursor) = seat.cursors.get_mut(file) else { continue };
            cursor.selection = cursor.selection.map(|offset| edit.map(offset));
            if owner != Some(SeatId(index)) {
                cursor.undo.rebase(edit);
            }
        }
        if let Some(pointer) = &mut self.pointer
            && pointer.file == file
        {
            pointer.offset = edit.map(pointer.offset);
        }
    }

    /// Moves every cursor past another program's edits, which the candidate can then undo.
    pub fn follow_outside_edits(&mut self, file: &str, edits: &[Edit]) {
        let Some(candidate) = self.candidate() else {
            edits.iter().for_each(|edit| self.follow_edit(file, edit, None));
            return;
        };
        let before = self[candidate].cursors.entry(file.into()).or_default().selection;
        edits.iter().for_each(|edit| self.follow_edit(file, edit, Some(candidate)));
        let cursor = self[candidate].cursors.entry(file.into()).or_default();
        cursor.undo.record(edits, before, Grouping::Alone);
    }

    /// Forgets every file that is no longer open. Whoever was looking at one goes to `fallback`.
    pub fn keep_files(&mut self, is_open: impl Fn(&str) -> bool, fallback: &str) {
        for seat in &mut self.seats {
            seat.cursors.retain(|file, _| is_open(file));
            if !is_open(&seat.file) {
                seat.file = fallback.into();
            }
        }
    }

    /// Shows `file` to everyone, each at their own cursor.
    pub fn show_to_all(&mut self, file: &str) {
        self.seats.iter_mut().for_each(|seat| seat.file = file.into());
        self.pointer = None;
    }

    /// Puts everyone at the start of `file`, with nothing to undo.
    pub fn reset(&mut self, file: &str) {
        for seat in &mut self.seats {
            *seat = Seat { present: seat.present, ..Seat::new(seat.role, file) };
        }
        self.pointer = None;
    }
}

impl Index<SeatId> for Seats {
    type Output = Seat;

    fn index(&self, id: SeatId) -> &Seat {
        &self.seats[id.0]
    }
}

impl IndexMut<SeatId> for Seats {
    fn index_mut(&mut self, id: SeatId) -> &mut Seat {
        &mut self.seats[id.0]
    }
}
