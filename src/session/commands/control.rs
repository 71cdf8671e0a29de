//! Controlling an attempt: its clock, its language and its hints.

use anyhow::{Context, Result, ensure};

use crate::attempt::{ClockState, Right};
use crate::exercise::Files;
use crate::journal::{Author, Event};
use crate::language::Language;
use crate::problem::Level;
use crate::session::event::SessionEvent;
use crate::session::new_attempt::Fresh;
use crate::session::refusal::{Refusal, require};
use crate::session::seats::SeatId;
use crate::session::state::Session;

impl Session {
    /// The author to record, if the person in `seat` has `right`.
    pub(super) fn authorise(&self, seat: SeatId, right: Right) -> Result<Author, Refusal> {
        let role = self.seats[seat].role;
        require(role, right).map(|()| role.author())
    }

    /// Reading counts in an exam, so its clock starts as soon as the candidate sees the spec.
    pub(in crate::session) fn start_exam_clock(&mut self) {
        let attempt = self.attempt();
        let waiting = attempt.exam.is_some()
            && attempt.clock.state() == ClockState::Waiting
            && !self.is_in_lobby();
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
        let is_free_choice =
            self.attempt().edits == 0 && (self.attempt().exam.is_none() || self.is_in_lobby());
        self.authorise(seat, if is_free_choice { Right::Work } else { Right::ControlAttempt })?;
        if language == self.exercise().manifest.language {
            return Ok(());
        }
        let (was_running, question) =
            (self.attempt().clock.state() == ClockState::Running, self.level());
        let opened = self.candidate_visibility().open_levels();
        self.switch_language(language)?;
        // The interview goes on where it was, and not from its lobby.
        if self.is_hosted() && self.exercise().is_set() {
            for level in [opened, question] {
                self.recorder.note(Author::System, Event::Question { level });
            }
            self.seats.show_to_all(&self.entry());
        }
        if was_running && self.is_in_lobby() {
            self.recorder.note(Author::System, Event::Start);
        }
        Ok(())
    }

    /// Stops the clock. In an exam this also ends the exam.
    pub fn finish(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::ControlAttempt)?;
        ensure!(!self.attempt().is_finished(), Refusal::AlreadyFinished);
        self.autosave();
        ensure!(self.attempt().clock.state() != ClockState::Waiting, Refusal::ClockNotStarted);
        self.recorder.note(author, Event::Finish);
        self.flush().context("The attempt is finished, but that is not recorded")?;
        self.submit_for_debrief(seat)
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
        let author = self.authorise(seat, Right::Help)?;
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
}
