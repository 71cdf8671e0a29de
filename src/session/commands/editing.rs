//! Taking a seat, moving a cursor and editing. Everyone types into the same text, each with their
//! own undo.

use anyhow::{Result, ensure};

use crate::attempt::{Right, Role};
use crate::journal::{Author, Cause, Event};
use crate::session::event::SessionEvent;
use crate::session::refusal::Refusal;
use crate::session::seats::SeatId;
use crate::session::state::Session;
use crate::text::{Change, Edit, Grouping, Selection, Undo};

/// The largest that editing may make a file.
const FILE_LIMIT: usize = 8 << 20;

impl Session {
    pub fn join(&mut self, role: Role) -> SeatId {
        let file = self.first_file();
        let seat = self.seats.join(role, &file);
        self.note_presence(role, Event::Join, SessionEvent::Joined(role));
        self.start_exam_clock();
        seat
    }

    /// Records, in this attempt and the session's later ones, that the work is the host's own.
    pub fn note_host_is_candidate(&mut self) {
        self.host_is_candidate = true;
        self.recorder.note(Author::System, Event::HostIsCandidate);
    }

    pub fn leave(&mut self, seat: SeatId) {
        self.seats[seat].present = false;
        let role = self.seats[seat].role;
        self.note_presence(role, Event::Leave, SessionEvent::Left(role));
    }

    fn note_presence(&mut self, role: Role, record: Event, event: SessionEvent) {
        if role != Role::Solo {
            self.recorder.note(role.author(), record);
        }
        if matches!(role, Role::Candidate | Role::Interviewer | Role::Watcher) {
            self.emit(event);
        }
    }

    /// Moves the cursor without editing.
    pub fn select(&mut self, seat: SeatId, selection: Selection) {
        self.seats[seat].cursor().selection = selection;
    }

    /// Puts this person at the candidate's cursor.
    pub fn follow_candidate(&mut self, seat: SeatId) {
        if let Some(candidate) = self.seats.candidate() {
            self.seats[seat].file = self.seats[candidate].file.clone();
            self.select(seat, Selection::cursor(self.selection(candidate).head));
        }
    }

    /// Makes this person's next edit start an undo step of its own.
    pub fn close_undo_group(&mut self, seat: SeatId) {
        self.seats[seat].close_undo_groups();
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
            self.check_may_edit(seat)?;
            let inserted: usize = change.edits.iter().map(|edit| edit.inserted.len()).sum();
            let removed: usize = change.edits.iter().map(|edit| edit.removed.len()).sum();
            let fits =
                inserted <= removed || self.buffer(seat).len() + inserted - removed <= FILE_LIMIT;
            ensure!(fits, Refusal::FileTooLarge { megabytes: FILE_LIMIT >> 20 });
            let before = self.selection(seat);
            self.apply(seat, &change.edits, cause)?;
            self.seats[seat].cursor().undo.record(&change.edits, before, grouping);
        }
        self.select(seat, change.selection);
        Ok(())
    }

    pub fn undo(&mut self, seat: SeatId) -> Result<()> {
        self.step_through_undo(seat, Undo::undo, Cause::Undo)
    }

    pub fn redo(&mut self, seat: SeatId) -> Result<()> {
        self.step_through_undo(seat, Undo::redo, Cause::Redo)
    }

    fn step_through_undo(
        &mut self,
        seat: SeatId,
        step: fn(&mut Undo) -> Option<Change>,
        cause: Cause,
    ) -> Result<()> {
        self.check_may_edit(seat)?;
        if let Some(change) = step(&mut self.seats[seat].cursor().undo) {
            self.apply(seat, &change.edits, cause)?;
            self.select(seat, change.selection);
        }
        Ok(())
    }

    pub(super) fn check_may_work(&self, seat: SeatId) -> Result<()> {
        self.check_may(seat, Right::Work)
    }

    /// A candidate works only while the interview is under way.
    pub(super) fn check_may(&self, seat: SeatId, right: Right) -> Result<()> {
        self.authorise(seat, right)?;
        if self.seats[seat].role == Role::Candidate {
            ensure!(!self.attempt().is_finished(), Refusal::InterviewEnded);
            ensure!(!self.attempt().clock.is_paused(), Refusal::Paused);
            ensure!(!self.is_in_lobby(), Refusal::InLobby);
        }
        Ok(())
    }

    pub(super) fn check_may_edit(&self, seat: SeatId) -> Result<()> {
        self.check_may_work(seat)?;
        // An edit would start the clock.
        ensure!(!self.is_in_lobby(), Refusal::InLobby);
        ensure!(self.seats[seat].typing, Refusal::NotTyping);
        ensure!(self.is_editable(&self.seats[seat].file), Refusal::ReadOnlyFile);
        Ok(())
    }

    fn apply(&mut self, seat: SeatId, edits: &[Edit], cause: Cause) -> Result<()> {
        let (file, author) = (self.seats[seat].file.clone(), self.seats[seat].role.author());
        for edit in edits.iter().filter(|edit| edit.removed != edit.inserted) {
            // Nobody is there to end a pause that an interview left behind.
            if self.attempt().clock.is_paused() && !self.is_hosted() {
                self.recorder.note(author, Event::Unpause);
            }
            if self.attempt().is_finished() {
                self.emit(SessionEvent::Resumed);
            }
            let event = Event::Edit { file: file.clone(), edit: edit.clone(), cause };
            self.recorder.record(author, event)?;
            self.seats.follow_edit(&file, edit, Some(seat));
            self.save_soon();
        }
        Ok(())
    }

    /// Records that the candidate's window gained or lost the focus.
    pub fn focus(&mut self, seat: SeatId, focused: bool) {
        if self.seats[seat].role.author() == Author::Candidate {
            self.recorder.note(Author::Candidate, Event::Focus { focused });
            self.autosave();
        }
    }
}
