//! Seats, cursors and edits: everyone types into the same text, each with their own undo.

use anyhow::{Result, ensure};

use super::{Right, Role, Seat, SeatId, Session};
use crate::journal::{Author, Cause, Event};
use crate::text::{Buffer, Change, Edit, Grouping, Selection, Undo};

/// The largest that editing may make a file.
const FILE_LIMIT: usize = 8 << 20;

impl Session {
    /// Seats someone. They take over the seat of whoever last left in that role.
    pub fn join(&mut self, role: Role) -> SeatId {
        let vacant = self.seats.iter().position(|seat| seat.role == role && !seat.present);
        let index = vacant.unwrap_or_else(|| {
            self.seats.push(Seat::new(role, self.exercise.entry()));
            self.seats.len() - 1
        });
        self.seats[index].present = true;
        self.note_presence(role, Event::Join, "joined");
        self.start_exam_clock();
        SeatId(index)
    }

    pub fn leave(&mut self, seat: SeatId) {
        self.seats[seat.0].present = false;
        self.note_presence(self.seat(seat).role, Event::Leave, "left");
    }

    fn note_presence(&mut self, role: Role, event: Event, verb: &str) {
        if role != Role::Solo {
            self.recorder.note(role.author(), event);
        }
        if matches!(role, Role::Candidate | Role::Interviewer) {
            self.announce(format!("The {} {verb}.", role.author()));
        }
    }

    pub fn seat(&self, seat: SeatId) -> &Seat {
        &self.seats[seat.0]
    }

    /// Everyone who is here now.
    pub fn present(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        self.seats
            .iter()
            .enumerate()
            .filter(|(_, seat)| seat.present)
            .map(|(i, seat)| (SeatId(i), seat))
    }

    /// The candidate's seat, whether or not they are in it at the moment.
    pub fn candidate(&self) -> Option<SeatId> {
        self.seats.iter().position(|seat| seat.role.author() == Author::Candidate).map(SeatId)
    }

    /// The text that the person in `seat` is looking at.
    pub fn buffer(&self, seat: SeatId) -> &Buffer {
        self.text(&self.seat(seat).file).expect("a seat is moved off a file that closes")
    }

    /// Their selection in that text. Others' edits may have left it inside a grapheme.
    pub fn selection(&self, seat: SeatId) -> Selection {
        let (buffer, Seat { file, cursors, .. }) = (self.buffer(seat), self.seat(seat));
        let selection = cursors.get(file).map(|cursor| cursor.selection).unwrap_or_default();
        if selection.is_empty() {
            return Selection::cursor(buffer.snap(selection.head));
        }
        selection.map(|offset| buffer.snap(offset))
    }

    /// Moves the cursor without editing.
    pub fn select(&mut self, seat: SeatId, selection: Selection) {
        let file = self.seat(seat).file.clone();
        self.seats[seat.0].cursor(&file).selection = selection;
    }

    /// Puts this person at the candidate's cursor.
    pub fn follow_candidate(&mut self, seat: SeatId) {
        if let Some(candidate) = self.candidate() {
            self.seats[seat.0].file = self.seat(candidate).file.clone();
            self.select(seat, Selection::cursor(self.selection(candidate).head));
        }
    }

    /// Makes this person's next edit start an undo step of its own.
    pub fn close_undo_group(&mut self, seat: SeatId) {
        self.seats[seat.0].cursors.values_mut().for_each(|cursor| cursor.undo.close_group());
    }

    /// Applies a change to the file that the person in `seat` is looking at.
    pub fn edit(
        &mut self,
        seat: SeatId,
        change: Change,
        cause: Cause,
        grouping: Grouping,
    ) -> Result<()> {
        if !change.edits.is_empty() {
            self.may_edit(seat)?;
            let growth: isize = change
                .edits
                .iter()
                .map(|e| e.inserted.len() as isize - e.removed.len() as isize)
                .sum();
            let fits = growth <= 0 || self.buffer(seat).len() + growth as usize <= FILE_LIMIT;
            ensure!(fits, "That would make the file larger than {} MB.", FILE_LIMIT >> 20);
            let (file, before) = (self.seat(seat).file.clone(), self.selection(seat));
            self.apply(seat, &change.edits, cause)?;
            self.seats[seat.0].cursor(&file).undo.record(&change.edits, before, grouping);
        }
        self.select(seat, change.selection);
        Ok(())
    }

    pub fn undo(&mut self, seat: SeatId) -> Result<()> {
        self.travel(seat, Undo::undo, Cause::Undo)
    }

    pub fn redo(&mut self, seat: SeatId) -> Result<()> {
        self.travel(seat, Undo::redo, Cause::Redo)
    }

    fn travel(
        &mut self,
        seat: SeatId,
        step: fn(&mut Undo) -> Option<Change>,
        cause: Cause,
    ) -> Result<()> {
        self.may_edit(seat)?;
        let file = self.seat(seat).file.clone();
        if let Some(change) = step(&mut self.seats[seat.0].cursor(&file).undo) {
            self.apply(seat, &change.edits, cause)?;
            self.select(seat, change.selection);
        }
        Ok(())
    }

    pub(super) fn may_work(&self, seat: SeatId) -> Result<()> {
        let role = self.seat(seat).role;
        role.require(Right::Work)?;
        let ended = self.attempt().is_finished() && !role.may(Right::Steer);
        ensure!(!ended, "The interview has ended. The interviewer can resume it.");
        Ok(())
    }

    pub(super) fn may_edit(&self, seat: SeatId) -> Result<()> {
        let Seat { file, typing, .. } = self.seat(seat);
        self.may_work(seat)?;
        ensure!(*typing, "You are read-only. F10 lets you type.");
        ensure!(
            self.is_editable(file),
            "Public tests are read-only. Copy one into your own tests to change it."
        );
        Ok(())
    }

    fn apply(&mut self, seat: SeatId, edits: &[Edit], cause: Cause) -> Result<()> {
        let (file, author) = (self.seat(seat).file.clone(), self.seat(seat).role.author());
        for edit in edits.iter().filter(|edit| edit.removed != edit.inserted) {
            self.recorder
                .record(author, Event::Edit { file: file.clone(), edit: edit.clone(), cause })?;
            self.follow_edit(&file, edit, Some(seat));
            self.save_soon();
        }
        Ok(())
    }

    /// Carries every cursor past an edit, and every undo history but that of its `owner`.
    pub(super) fn follow_edit(&mut self, file: &str, edit: &Edit, owner: Option<SeatId>) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let Some(cursor) = seat.cursors.get_mut(file) else { continue };
            cursor.selection = cursor.selection.map(|offset| edit.map(offset));
            if owner != Some(SeatId(index)) {
                cursor.undo.rebase(edit);
            }
        }
        if let Some((_, offset)) = self.pointer.as_mut().filter(|(pointed, _)| pointed == file) {
            *offset = edit.map(*offset);
        }
    }

    /// Records that the candidate's window gained or lost the focus.
    pub fn focus(&mut self, seat: SeatId, focused: bool) {
        if self.seat(seat).role.author() == Author::Candidate {
            self.recorder.note(Author::Candidate, Event::Focus { focused });
            self.autosave();
        }
    }
}
