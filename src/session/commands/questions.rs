//! Moving between the questions of a set.

use anyhow::{Result, ensure};

use crate::attempt::Right;
use crate::journal::{Author, Event};
use crate::problem::{Level, in_question};
use crate::session::event::SessionEvent;
use crate::session::refusal::Refusal;
use crate::session::seats::SeatId;
use crate::session::state::Session;

impl Session {
    /// Takes everyone to another question. Only an interviewer can open a new one to the guests.
    pub fn go_to_question(&mut self, seat: SeatId, level: Level) -> Result<()> {
        let author = self.authorise(seat, Right::Work)?;
        self.check_may_work(seat)?;
        ensure!(level.pick(&self.exercise().questions).is_some(), Refusal::NoSuchQuestion(level));
        ensure!(self.visibility(seat).level(level).is_ok(), Refusal::QuestionNotOpen(level));
        if level != self.level() {
            self.record_question(author, level);
            self.seats.show_to_all(&self.entry());
            if !self.runs.is_grading() {
                self.runs.restore(self.recorder.attempt(), self.loaded.levels);
            }
        }
        Ok(())
    }

    /// Another editor has no notion of questions, so the one that it last changed is current.
    pub(super) fn follow_edited_question(&mut self, file: &str) {
        if let Some((level, _)) = in_question(file)
            && self.exercise().question_with(file).is_some()
            && level != self.level()
        {
            self.record_question(Author::Candidate, level);
        }
    }

    fn record_question(&mut self, author: Author, level: Level) {
        self.recorder.note(author, Event::Question { level });
        self.runs.warm_up(self.part());
        if self.is_hosted() {
            self.emit(SessionEvent::QuestionChanged { level });
        }
    }
}
