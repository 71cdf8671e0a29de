//! The session's parts, and what a frontend can read from it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;

use super::documents::Documents;
use super::event::{DiskProblem, SessionEvent};
use super::interview_terms::InterviewTerms;
use super::loaded_exercise::LoadedExercise;
use super::new_attempt::Fresh;
use super::recorder::{Origin, Recorder};
use super::runs::{Results, Runs};
use super::seats::{Seat, SeatId, Seats};
use super::watch::Watch;
use crate::attempt::{Attempt, Role, Visibility};
use crate::exercise::{Exercise, Spec};
use crate::journal::{AttemptId, Lock, Millis};
use crate::problem::{Interface, Level};
use crate::runner::Runner;
use crate::system::{TimeSource, Wake};
use crate::text::{Buffer, Selection};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontend {
    Terminal,
    Host,
    /// Another editor, which reads and writes the files itself.
    Lsp,
}

impl Frontend {
    pub(super) fn origin(self) -> Origin {
        let recorder = match self {
            Self::Terminal => "terminal",
            Self::Host => "host",
            Self::Lsp => "lsp",
        };
        Origin { recorder, beside: false }
    }

    /// What the lock file says of its holder.
    pub(super) fn lock_holder(self) -> &'static str {
        match self {
            Self::Terminal => "another terminal",
            Self::Host => "a hosted interview",
            Self::Lsp => "another editor",
        }
    }
}

#[derive(Clone)]
pub struct Options {
    pub frontend: Frontend,
    pub runner: Arc<Runner>,
    /// Makes the frontend call [`Session::pump`] soon.
    pub wake: Wake,
    pub time: TimeSource,
    /// A new attempt to start in the place of the latest one.
    pub fresh: Option<Fresh>,
}

/// When the session next saves, and what is wrong on disk.
#[derive(Default)]
pub(super) struct DiskStatus {
    pub save_due: Option<Instant>,
    pub save_error: Option<String>,
    /// The problems that have been reported and are still there.
    pub problems: Vec<DiskProblem>,
    pub watch: Watch,
}

pub struct Session {
    pub(super) options: Options,
    pub(super) loaded: LoadedExercise,
    pub(super) recorder: Recorder,
    pub(super) seats: Seats,
    pub(super) documents: Documents,
    pub(super) runs: Runs,
    pub(super) disk: DiskStatus,
    pub(super) terms: InterviewTerms,
    /// The exercise's own tests that someone has opened.
    pub(super) read_only: BTreeMap<String, Buffer>,
    pub(super) events: Vec<SessionEvent>,
    /// Whether the person who hosts has the candidate's seat.
    pub(super) host_is_candidate: bool,
    /// When to start the watcher and the runner for this attempt, until that is done.
    pub(super) warm_up_due: Option<Instant>,
    /// Last, so that it is released after the recorder has sealed its segment.
    pub(super) editor_lock: Lock,
}

impl Session {
    pub fn exercise(&self) -> &Exercise {
        &self.loaded.exercise
    }

    /// The whole spec. Show no more of it than [`Self::visibility`] allows.
    pub fn spec(&self) -> &Arc<Spec> {
        &self.loaded.spec
    }

    pub fn levels(&self) -> Level {
        self.loaded.levels
    }

    /// The level being worked on.
    pub fn level(&self) -> Level {
        self.attempt().level(self.levels())
    }

    /// The exercise being worked on: the current question of a set, or else the whole.
    pub fn part(&self) -> &Exercise {
        self.exercise().part(self.level())
    }

    /// Its entry file.
    pub fn entry(&self) -> String {
        self.part().path_in_set(self.part().entry())
    }

    pub fn has_reference(&self) -> bool {
        let known = &self.loaded.has_reference;
        self.level().pick(known).or(known.first()) == Some(&true)
    }

    /// Its interface, without the methods that an exam keeps locked.
    pub(super) fn interface(&self) -> Option<Interface> {
        self.part().interface(if self.exercise().is_set() { None } else { self.level_limit() })
    }

    /// What the person in `seat` may see now.
    pub fn visibility(&self, seat: SeatId) -> Visibility {
        self.visibility_for(self.seats[seat].role)
    }

    /// What the candidate may see now. Runs keep to this, since everyone sees their results.
    pub fn candidate_visibility(&self) -> Visibility {
        self.visibility_for(if self.is_hosted() { Role::Candidate } else { Role::Solo })
    }

    fn visibility_for(&self, role: Role) -> Visibility {
        Visibility::new(role, self.attempt(), self.recorder.now(), self.levels())
    }

    /// The last level that is open to the candidate, while an exam decides that.
    pub fn level_limit(&self) -> Option<Level> {
        self.candidate_visibility().level_limit()
    }

    pub fn is_hosted(&self) -> bool {
        self.options.frontend == Frontend::Host
    }

    /// Whether there may be guests: it is hosted, or its owner has invited an interviewer.
    pub fn has_guests(&self) -> bool {
        !self.terms.rubric.is_empty()
    }

    pub fn attempt(&self) -> &Attempt {
        self.recorder.attempt()
    }

    pub fn attempt_id(&self) -> AttemptId {
        self.recorder.id()
    }

    /// What the candidate's clock shows.
    pub fn elapsed(&self) -> Millis {
        self.attempt().clock.elapsed_at(self.recorder.now())
    }

    pub fn under_exam_conditions(&self) -> bool {
        self.attempt().under_exam_conditions(self.recorder.now())
    }

    pub fn seat(&self, seat: SeatId) -> &Seat {
        &self.seats[seat]
    }

    /// Everyone who is here now.
    pub fn present(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        self.seats.present()
    }

    /// The text of an editable file, or of a test that someone has opened.
    pub fn text(&self, file: &str) -> Option<&Buffer> {
        let editable = self.attempt().files.get(file).map(|document| &document.text);
        editable.or_else(|| self.read_only.get(file))
    }

    pub fn is_editable(&self, file: &str) -> bool {
        self.attempt().files.contains_key(file)
    }

    /// The text that the person in `seat` is looking at.
    pub fn buffer(&self, seat: SeatId) -> &Buffer {
        self.text(&self.seats[seat].file).expect("a seat is moved off a file that closes")
    }

    /// Their selection in that text. Others' edits may have left it inside a grapheme.
    pub fn selection(&self, seat: SeatId) -> Selection {
        let (buffer, selection) = (self.buffer(seat), self.seats[seat].selection());
        if selection.is_empty() {
            return Selection::cursor(buffer.snap(selection.head));
        }
        selection.map(|offset| buffer.snap(offset))
    }

    /// The file and line at which the interviewer points.
    pub fn pointer(&self) -> Option<(&str, usize)> {
        let pointer = self.seats.pointer.as_ref()?;
        Some((&pointer.file, self.text(&pointer.file)?.line_of(pointer.offset)))
    }

    pub fn results(&self) -> Option<&Results> {
        self.runs.results()
    }

    /// Why nothing is being recorded, while that is so.
    pub fn recording_trouble(&self) -> Option<String> {
        self.recorder.writer().trouble()
    }

    /// Why the last save failed, until one works.
    pub fn save_trouble(&self) -> Option<&str> {
        self.disk.save_error.as_deref()
    }

    /// Whether there is text that exists in memory alone.
    pub fn is_at_risk(&self) -> bool {
        self.recording_trouble().is_some() && self.attempt().has_unsaved_text()
    }

    /// Waits until everything so far is safely on disk.
    pub fn flush(&self) -> Result<()> {
        self.recorder.confirm()
    }

    /// Every event so far, oldest first. Each viewer remembers how many it has shown.
    pub fn events(&self) -> &[SessionEvent] {
        &self.events
    }

    /// Passes a frontend's message on to everyone in the session.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.emit(SessionEvent::Message { text: text.into(), warning: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.emit(SessionEvent::Message { text: text.into(), warning: true });
    }

    pub(super) fn emit(&mut self, event: SessionEvent) {
        log::info!("{event:?}");
        self.events.push(event);
    }
}
