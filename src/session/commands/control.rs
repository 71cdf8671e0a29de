//! Controlling an attempt: its clock, its hints, and what only an interviewer can do.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use crate::attempt::{ClockState, Right, Timed};
use crate::exercise::Files;
use crate::journal::{Author, Event, Note};
use crate::language::Language;
use crate::problem::Level;
use crate::session::event::SessionEvent;
use crate::session::new_attempt::Fresh;
use crate::session::refusal::{Refusal, require};
use crate::session::seats::{Pointer, SeatId};
use crate::session::state::Session;

impl Session {
    /// The author to record, if the person in `seat` has `right`.
    pub(super) fn authorise(&self, seat: SeatId, right: Right) -> Result<Author, Refusal> {
        let role = self.seats[seat].role;
        require(role, right).map(|()| role.author())
    }

    /// Reading counts in an exam, so its clock starts as soon as the candidate is there.
    pub(in crate::session) fn start_exam_clock(&mut self) {
        let attempt = self.attempt();
        let waiting = attempt.exam.is_some() && attempt.clock.state() == ClockState::Waiting;
        if waiting && self.seats.candidate().is_some_and(|seat| self.seats[seat].present) {
            self.recorder.note(Author::System, Event::Start);
        }
    }

    pub fn new_attempt(&mut self, seat: SeatId, fresh: Fresh) -> Result<()> {
        self.authorise(seat, Right::ControlAttempt)?;
        // Starting over in the middle of an exam starts that exam over.
        let fresh = match (fresh, self.attempt().exam_level_limit()) {
            (Fresh::Starter, Some(_)) => Fresh::Exam { millis: self.attempt().begin.exam_millis },
            (fresh, _) => fresh,
        };
        self.start_attempt(&fresh)?;
        self.emit(SessionEvent::AttemptStarted);
        Ok(())
    }

    /// Each language keeps its own files and attempts, so this loses nothing.
    pub fn change_language(&mut self, seat: SeatId, language: Language) -> Result<()> {
        // A guest may choose until they have begun, except in an exam, whose clock would restart.
        let is_free_choice = self.attempt().edits == 0 && self.attempt().exam.is_none();
        self.authorise(seat, if is_free_choice { Right::Work } else { Right::ControlAttempt })?;
        if language == self.exercise().manifest.language {
            return Ok(());
        }
        self.switch_language(language)
    }

    /// Stops the clock. In an exam this also ends the exam.
    pub fn finish(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::ControlAttempt)?;
        ensure!(!self.attempt().is_finished(), Refusal::AlreadyFinished);
        self.autosave();
        ensure!(self.attempt().clock.state() != ClockState::Waiting, Refusal::ClockNotStarted);
        self.recorder.note(author, Event::Finish);
        self.flush().context("The attempt is finished, but that is not recorded")
    }

    pub fn resume(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::ControlAttempt)?;
        ensure!(self.attempt().is_finished(), Refusal::NotFinished);
        self.recorder.note(author, Event::Resume);
        self.emit(SessionEvent::Resumed);
        self.look_at_disk();
        Ok(())
    }

    /// Shows everyone the next hint of `level`.
    pub fn give_hint(&mut self, seat: SeatId, level: Level) -> Result<()> {
        self.visibility(seat).hints(level)?;
        self.candidate_visibility().level(level)?;
        let author = self.authorise(seat, Right::ControlAttempt)?;
        let (index, of) = (self.hints(level).len(), self.exercise().hints(level).len());
        ensure!(of > 0, Refusal::NoHints(level));
        ensure!(index < of, Refusal::NoMoreHints(level));
        self.recorder.note(author, Event::Hint { level, index });
        self.emit(SessionEvent::HintGiven { level, number: index + 1, of });
        Ok(())
    }

    /// The hints of `level` that have been given.
    pub fn hints(&self, level: Level) -> Vec<String> {
        let Some(&given) = self.attempt().hints.get(&level) else { return Vec::new() };
        self.exercise().hints(level).into_iter().take(given).collect()
    }

    pub fn reference(&self, seat: SeatId) -> Result<Files> {
        self.visibility(seat).reference()?;
        Ok(self.part().readable_reference().ok_or(Refusal::NoReference)?)
    }

    pub fn guide(&self, seat: SeatId) -> Result<String> {
        self.visibility(seat).interviewer_pages()?;
        Ok(self.part().guide().ok_or(Refusal::NoGuide)?)
    }

    /// Lets the interviewer's keys edit, or stops them.
    pub fn set_typing(&mut self, seat: SeatId, typing: bool) -> Result<()> {
        self.authorise(seat, Right::Interview)?;
        self.seats[seat].typing = typing;
        Ok(())
    }

    pub fn unlock_next_level(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::Interview)?;
        let level = self.candidate_visibility().open_levels().next();
        ensure!(level <= self.levels(), Refusal::NothingToUnlock);
        if self.exercise().is_set() {
            return self.go_to_question(seat, level);
        }
        self.recorder.note(author, Event::Unlock { level });
        self.emit(SessionEvent::InterviewerUnlocked { level });
        Ok(())
    }

    pub fn add_time(&mut self, seat: SeatId, minutes: u16) -> Result<()> {
        let author = self.authorise(seat, Right::Interview)?;
        ensure!(self.attempt().exam.is_some(), Refusal::NoCountdown);
        ensure!(!self.attempt().is_finished(), Refusal::ResumeFirst);
        self.recorder.note(author, Event::AddTime { millis: u64::from(minutes) * 60_000 });
        self.emit(SessionEvent::TimeAdded { minutes });
        Ok(())
    }

    /// Points everyone at the line of this person's cursor, or stops pointing at it.
    pub fn point(&mut self, seat: SeatId) -> Result<()> {
        self.authorise(seat, Right::Interview)?;
        let (file, offset) = (self.seats[seat].file.clone(), self.selection(seat).head);
        let is_shared = self.is_editable(&file) || self.public_tests().contains(&file);
        ensure!(is_shared, Refusal::PointingAtPrivateFile);
        let line = self.buffer(seat).line_of(offset);
        if self.pointer() == Some((&file, line)) {
            self.seats.pointer = None;
            return Ok(());
        }
        self.emit(SessionEvent::Pointed { file: file.clone(), line: line + 1 });
        self.seats.pointer = Some(Pointer { file, offset });
        Ok(())
    }

    pub fn notes(&self, seat: SeatId) -> Result<&[Timed<Arc<Note>>]> {
        self.visibility(seat).interviewer_pages()?;
        Ok(&self.attempt().notes)
    }

    /// Keeps a private note, at this moment and this person's line.
    pub fn add_note(&mut self, seat: SeatId, text: &str) -> Result<()> {
        let author = self.authorise(seat, Right::Interview)?;
        let file = Some(self.seats[seat].file.clone());
        let line = Some(self.buffer(seat).line_of(self.selection(seat).head) + 1);
        let note = Note { text: text.into(), private: true, moment: None, file, line };
        self.recorder.record(author, Event::Note(note.into()))
    }
}
