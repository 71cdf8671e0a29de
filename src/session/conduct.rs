//! Steering an attempt: its clock, its hints, and what only an interviewer can do.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::{Right, Role, SeatId, Session};
use crate::attempt::{ClockState, Exam, Timed};
use crate::exercise::Files;
use crate::journal::{Author, Event, Millis, Note, clock_time};
use crate::text::plural;

const EXAM_RULE: &str = "Hints, the reference and hidden tests are off until the exam ends.";

impl Session {
    /// The author to record, if the person in `seat` has `right`.
    fn authorise(&self, seat: SeatId, right: Right) -> Result<Author> {
        let role = self.seat(seat).role;
        role.require(right).map(|()| role.author())
    }

    /// Refuses what would spoil an exam, unless an interviewer asks.
    pub(super) fn allow_help(&self, seat: SeatId, right: Right) -> Result<Author> {
        ensure!(
            self.seat(seat).role == Role::Interviewer || !self.under_exam_conditions(),
            EXAM_RULE
        );
        self.authorise(seat, right)
    }

    /// Reading counts in an exam, so its clock starts as soon as the candidate is there.
    pub(super) fn start_exam_clock(&mut self) {
        let waiting =
            self.attempt().exam.is_some() && self.attempt().clock.state() == ClockState::Waiting;
        if waiting && self.candidate().is_some_and(|seat| self.seat(seat).present) {
            self.recorder.note(Author::System, Event::Start);
        }
    }

    /// The time that the clock shows, and the words after it.
    pub fn clock_face(&self) -> (String, String) {
        let (attempt, elapsed) = (self.attempt(), self.elapsed());
        let duration = Millis::from(self.exercise.manifest.duration_minutes) * 60_000;
        match (attempt.clock.state(), &attempt.exam) {
            (ClockState::Finished, _) => (clock_time(elapsed), "finished".into()),
            (_, Some(Exam { end: Some(end), .. })) => {
                (format!("+{}", clock_time(elapsed.saturating_sub(end.elapsed))), "overtime".into())
            }
            (_, Some(exam)) => {
                let left = exam.limit.saturating_sub(elapsed);
                (clock_time(left.next_multiple_of(1000)), "left".into())
            }
            (ClockState::Waiting, None) => (clock_time(elapsed), "until you type".into()),
            (ClockState::Running, None) => {
                (clock_time(elapsed), format!("/ {}", clock_time(duration)))
            }
        }
    }

    /// Stops the clock. In an exam this also ends the exam.
    pub fn finish(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::Steer)?;
        let state = self.attempt().clock.state();
        ensure!(
            state != ClockState::Waiting,
            "The clock has not started. It starts at the first edit."
        );
        ensure!(state != ClockState::Finished, "The attempt is finished already.");
        self.autosave();
        self.recorder.note(author, Event::Finish);
        self.flush().context("The attempt is finished, but that is not recorded")
    }

    pub fn resume(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::Steer)?;
        ensure!(
            self.attempt().is_finished(),
            "The attempt is not finished, so there is nothing to resume."
        );
        self.recorder.note(author, Event::Resume);
        self.announce("Resumed. The time since the finish counts.");
        Ok(())
    }

    /// Shows everyone the next hint of `level`.
    pub fn give_hint(&mut self, seat: SeatId, level: u8) -> Result<()> {
        let author = self.allow_help(seat, Right::Steer)?;
        ensure!(self.lock().is_none_or(|lock| level <= lock), "Level {level} is still locked.");
        let (index, all) = (self.hints(level).len(), self.exercise.hints(level).len());
        ensure!(all > 0, "Level {level} has no hints.");
        ensure!(index < all, "That was the last hint for level {level}.");
        self.recorder.note(author, Event::Hint { level, index });
        self.announce(format!("Hint {} of {all} for level {level} is in the spec.", index + 1));
        Ok(())
    }

    /// The hints of `level` that have been given.
    pub fn hints(&self, level: u8) -> Vec<String> {
        let Some(&given) = self.attempt().hints.get(&level) else { return Vec::new() };
        self.exercise.hints(level).into_iter().take(given).collect()
    }

    pub fn reference(&self, seat: SeatId) -> Result<Files> {
        self.allow_help(seat, Right::SeeSecrets)?;
        let earned = self.attempt().is_finished() || self.attempt().exam.is_some();
        ensure!(
            earned || self.seat(seat).role == Role::Interviewer,
            "Finish the attempt to see the reference."
        );
        self.exercise.reference().context("This exercise has no reference solution.")
    }

    pub fn guide(&self, seat: SeatId) -> Result<String> {
        self.authorise(seat, Right::Conduct)?;
        self.exercise.guide().context("This exercise has no interviewer's guide.")
    }

    /// Lets the interviewer's keys edit, or stops them.
    pub fn set_typing(&mut self, seat: SeatId, typing: bool) -> Result<()> {
        self.authorise(seat, Right::Conduct)?;
        self.seats[seat.0].typing = typing;
        Ok(())
    }

    pub fn unlock_next_level(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::Conduct)?;
        let level = self
            .lock()
            .filter(|&lock| lock < self.levels)
            .context("Every level is open already.")?
            + 1;
        self.recorder.note(author, Event::Unlock { level });
        self.announce(format!("The interviewer unlocked level {level}."));
        Ok(())
    }

    pub fn add_time(&mut self, seat: SeatId, minutes: u16) -> Result<()> {
        let author = self.authorise(seat, Right::Conduct)?;
        ensure!(
            self.attempt().exam.is_some(),
            "There is no countdown to add to. Host with --exam for one."
        );
        ensure!(!self.attempt().is_finished(), "The interview has ended. Resume it first.");
        self.recorder.note(author, Event::AddTime { millis: u64::from(minutes) * 60_000 });
        self.announce(format!("The interviewer added {}.", plural(minutes.into(), "minute")));
        Ok(())
    }

    /// Points everyone at the line of this person's cursor, or stops pointing at it.
    pub fn point(&mut self, seat: SeatId) -> Result<()> {
        self.authorise(seat, Right::Conduct)?;
        let (file, offset) = (self.seat(seat).file.clone(), self.selection(seat).head);
        let line = self.buffer(seat).line_of(offset);
        if self.pointer() == Some((&file, line)) {
            self.pointer = None;
            return Ok(());
        }
        self.announce(format!("The interviewer points at line {} of {file}.", line + 1));
        (self.pointer, self.times_pointed) = (Some((file, offset)), self.times_pointed + 1);
        Ok(())
    }

    /// The file and line at which the interviewer points.
    pub fn pointer(&self) -> Option<(&str, usize)> {
        let (file, offset) = self.pointer.as_ref()?;
        Some((file, self.text(file)?.line_of(*offset)))
    }

    pub fn times_pointed(&self) -> usize {
        self.times_pointed
    }

    pub fn notes(&self, seat: SeatId) -> Result<&[Timed<Arc<Note>>]> {
        self.authorise(seat, Right::Conduct).map(|_| &self.attempt().notes[..])
    }

    /// Keeps a private note, at this moment and this person's line.
    pub fn add_note(&mut self, seat: SeatId, text: &str) -> Result<()> {
        let author = self.authorise(seat, Right::Conduct)?;
        let file = Some(self.seat(seat).file.clone());
        let line = Some(self.buffer(seat).line_of(self.selection(seat).head) + 1);
        let note = Note { text: text.into(), private: true, moment: None, file, line };
        self.recorder.record(author, Event::Note(note.into()))
    }
}
