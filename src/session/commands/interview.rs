//! What people do in an interview: the lobby, the clock, messages, notes and feedback.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::attempt::{ClockState, Right, Timed};
use crate::exercise::layout::SPEC;
use crate::journal::{Author, Event, Message, Note, Rating, Shared};
use crate::problem::Level;
use crate::report::GroupReport;
use crate::runner::{Request, Scope};
use crate::session::disk;
use crate::session::event::SessionEvent;
use crate::session::interview_terms::InterviewTerms;
use crate::session::new_attempt::Fresh;
use crate::session::refusal::Refusal;
use crate::session::seats::{Pointer, SeatId};
use crate::session::state::Session;
use crate::text::truncate;

/// Two spaces keep a line's end in Markdown.
const LINE_BREAK: &str = "  \n";
/// How long a second round waits for each step of the submission that ends the first.
const GRADING_TIMEOUT: Duration = Duration::from_secs(30);
const NAME_COLUMNS: usize = 40;
const MAX_MESSAGE_BYTES: usize = 4000;
const MAX_MESSAGES: usize = 1000;

impl Session {
    pub fn terms(&self) -> &InterviewTerms {
        &self.terms
    }

    /// A resumed interview keeps its candidate's name, unless `terms` has another.
    pub fn set_terms(&mut self, terms: InterviewTerms) {
        let recorded = self.attempt().interview.candidate.clone();
        let candidate = terms.candidate.as_deref().and_then(tidy_name).or(recorded);
        self.terms = InterviewTerms { candidate, ..terms };
        self.record_terms();
    }

    /// Gives an attempt the name and the rubric that it lacks.
    pub(in crate::session) fn record_terms(&mut self) {
        let recorded = self.attempt().interview.clone();
        if let Some(name) = self.terms.candidate.clone()
            && recorded.candidate.as_ref() != Some(&name)
        {
            self.recorder.note(Author::System, Event::Candidate { name });
        }
        if recorded.rubric.is_empty() && !self.terms.rubric.is_empty() {
            self.recorder
                .note(Author::System, Event::Rubric { ratings: self.terms.rubric.clone() });
        }
    }

    pub fn name_candidate(&mut self, seat: SeatId, name: &str) -> Result<()> {
        self.authorise(seat, Right::Work)?;
        self.terms.candidate = tidy_name(name).or(self.terms.candidate.take());
        self.record_terms();
        Ok(())
    }

    /// Whether the guests are still waiting for the interviewer to start the clock.
    pub fn is_in_lobby(&self) -> bool {
        self.terms.lobby && self.attempt().clock.state() == ClockState::Waiting
    }

    /// Starts the clock, pauses it, or lets it go on.
    pub fn toggle_clock(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::Interview)?;
        let (record, event) = match self.attempt().clock.state() {
            ClockState::Finished => return Err(Refusal::ResumeFirst.into()),
            ClockState::Waiting => {
                let is_there = self.seats.candidate().is_some_and(|it| self.seats[it].present);
                ensure!(is_there, Refusal::NoCandidateYet);
                (Event::Start, SessionEvent::ClockStarted)
            }
            ClockState::Running if self.attempt().clock.is_paused() => {
                (Event::Unpause, SessionEvent::ClockUnpaused)
            }
            ClockState::Running => (Event::Pause, SessionEvent::ClockPaused),
        };
        self.recorder.note(author, record);
        self.emit(event);
        Ok(())
    }

    /// Finishes the attempt, and starts one from the starter, in the lobby, for another candidate.
    pub fn start_second_round(&mut self) -> Result<()> {
        if self.attempt().clock.state() == ClockState::Running {
            self.autosave();
            self.recorder.note(Author::Interviewer, Event::Finish);
        }
        self.pump_runs();
        if self.runs.is_grading() {
            self.record_ended_runs(GRADING_TIMEOUT);
        }
        let fresh = self
            .attempt()
            .begin
            .exam_millis
            .map_or(Fresh::Starter, |it| Fresh::Exam { millis: Some(it) });
        let terms = InterviewTerms { candidate: None, lobby: true, ..self.terms.clone() };
        let earlier = std::mem::replace(&mut self.terms, terms);
        let was_candidate = std::mem::take(&mut self.host_is_candidate);
        self.start_attempt(&fresh)
            .inspect_err(|_| (self.terms, self.host_is_candidate) = (earlier, was_candidate))
    }

    /// Sends everyone a message or, with a level, a hint in the sender's own words.
    pub fn send_message(&mut self, seat: SeatId, text: &str, hint: Option<Level>) -> Result<()> {
        let author =
            self.authorise(seat, if hint.is_some() { Right::Advise } else { Right::Run })?;
        hint.map(|level| self.candidate_visibility().level(level)).transpose()?;
        ensure!(text.len() <= MAX_MESSAGE_BYTES, Refusal::MessageTooLong(MAX_MESSAGE_BYTES));
        ensure!(self.attempt().interview.messages.len() < MAX_MESSAGES, Refusal::TooManyMessages);
        let message = Arc::new(Message { text: text.trim().into(), hint });
        self.recorder.record(author, Event::Message(message.clone()))?;
        self.emit(SessionEvent::MessageSent { author, message });
        Ok(())
    }

    /// Every hint of a level, given or not.
    pub fn preview_hints(&self, seat: SeatId, level: Level) -> Result<Vec<String>> {
        self.visibility(seat).interviewer_pages()?;
        Ok(self.exercise().hints(level))
    }

    /// The question of the blank pad, as it was typed.
    pub fn pad_question(&self) -> String {
        self.part().spec_text().unwrap_or_default().replace(LINE_BREAK, "\n").trim_end().into()
    }

    pub fn write_pad_question(&mut self, seat: SeatId, text: &str) -> Result<()> {
        self.authorise(seat, Right::Interview)?;
        ensure!(self.part().manifest.pad, Refusal::NotPad);
        let lines = text.trim_end().lines().map(|line| line.trim_end().to_owned() + LINE_BREAK);
        disk::write(self.part(), SPEC, &lines.collect::<String>())?;
        self.look_at_disk();
        self.emit(SessionEvent::PadQuestionWritten);
        Ok(())
    }

    pub fn rubric(&self, seat: SeatId) -> Result<Arc<Vec<Rating>>> {
        self.visibility(seat).interviewer_pages()?;
        Ok(self.attempt().interview.rubric.clone())
    }

    pub fn rate(&mut self, seat: SeatId, ratings: Vec<Rating>) -> Result<()> {
        let author = self.authorise(seat, Right::Advise)?;
        self.recorder.record(author, Event::Rubric { ratings: ratings.into() })
    }

    /// Hidden failures are never stored, so sharing them submits the code if that is needed.
    pub fn share(&mut self, seat: SeatId, shared: Shared) -> Result<()> {
        let author = self.authorise(seat, Right::Advise)?;
        self.recorder.record(author, Event::Share(shared))?;
        self.submit_for_debrief(seat)
    }

    pub(super) fn submit_for_debrief(&mut self, seat: SeatId) -> Result<()> {
        let is_current = self.runs.revealed().is_some()
            && self.results().is_some_and(|results| results.edits == self.attempt().edits);
        let is_wanted = self.candidate_visibility().shared().hidden_failures;
        if is_wanted
            && !is_current
            && self.attempt().ungraded_exam().is_none()
            && !self.part().manifest.pad
        {
            self.run(
                seat,
                Request { scope: Scope::Submission, reveal_hidden: true, ..Request::default() },
            )?;
        }
        Ok(())
    }

    /// The latest submission's hidden tests, once the interviewer has shared their failures.
    pub fn shared_hidden_tests(&self) -> Option<&GroupReport> {
        let is_shared = self.candidate_visibility().shared().hidden_failures;
        if is_shared { self.runs.revealed() } else { None }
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
        self.authorise(seat, Right::Advise)?;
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
        let author = self.authorise(seat, Right::Advise)?;
        let file = Some(self.seats[seat].file.clone());
        let line = Some(self.buffer(seat).line_of(self.selection(seat).head) + 1);
        let note = Note { text: text.into(), private: true, file, line, ..Note::default() };
        self.recorder.record(author, Event::Note(note.into()))
    }
}

fn tidy_name(name: &str) -> Option<String> {
    let words: Vec<_> = name
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|it| !it.is_empty())
        .collect();
    (!words.is_empty()).then(|| truncate(&words.join(" "), NAME_COLUMNS).into())
}
