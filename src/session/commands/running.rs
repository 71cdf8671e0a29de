//! Starting, cancelling and recording runs.

use std::time::Duration;

use anyhow::Result;

use crate::attempt::Right;
use crate::journal::Purpose;
use crate::report::GroupReport;
use crate::runner::{Request, Scope};
use crate::session::event::SessionEvent;
use crate::session::job::Job;
use crate::session::refusal::Refusal;
use crate::session::seats::SeatId;
use crate::session::state::Session;

/// How long leaving waits for a cancelled run to report.
const STOP_TIMEOUT: Duration = Duration::from_secs(2);

impl Session {
    /// Saves, then starts a run in the place of any that is under way.
    pub fn run(&mut self, seat: SeatId, request: Request) -> Result<()> {
        if request.reveal_hidden {
            self.visibility(seat).hidden_detail()?;
        }
        let job = self.prepare_job(seat, request)?;
        self.start_tests(job);
        Ok(())
    }

    /// Runs the solution on `stdin`. Nothing is judged, so nothing is recorded.
    pub fn try_input(&mut self, seat: SeatId, stdin: String) -> Result<()> {
        // Input is the one thing of a guest's own that a program could be made to run.
        self.authorise(seat, if stdin.is_empty() { Right::Run } else { Right::Work })?;
        let job = Job { purpose: Purpose::Debug, ..self.prepare_job(seat, Request::default())? };
        self.runs.start_on_input(&self.loaded.exercise, job, stdin);
        Ok(())
    }

    /// Returns whether there was a run to cancel. An exam's final submission cannot be cancelled.
    pub fn cancel_run(&mut self, seat: SeatId) -> bool {
        self.seats[seat].role.may(Right::Run) && !self.runs.is_grading() && self.runs.cancel()
    }

    /// The latest submission's hidden tests in full, for those who may see them.
    pub fn revealed(&self, seat: SeatId) -> Option<&GroupReport> {
        self.visibility(seat).hidden_detail().ok()?;
        self.runs.revealed()
    }

    pub(super) fn prepare_job(&mut self, seat: SeatId, mut request: Request) -> Result<Job> {
        self.check_may(seat, Right::Run)?;
        if self.runs.is_grading() {
            return Err(Refusal::Grading.into());
        }
        let author = self.seats[seat].role.author();
        let files = self.reconcile_for_run(author)?;
        if request.scope != Scope::Public {
            self.exercise().misnamed_own_tests(&files).into_iter().for_each(|text| self.warn(text));
        }
        if self.exercise().is_set() {
            request.level.get_or_insert(self.level());
        }
        let limit = (self.level_limit(), self.exercise().level_kind());
        Job::new(author, files, self.attempt().edits, request, limit)
    }

    fn start_tests(&mut self, mut job: Job) {
        // The interviewer sees the hidden tests of every submission.
        job.request.reveal_hidden |= self.is_hosted() && job.purpose.is_submission();
        self.runs.start_tests(&self.loaded.exercise, job);
    }

    pub(in crate::session) fn pump_runs(&mut self) {
        self.record_ended_runs(Duration::ZERO);
        if self.runs.grading_is_due(self.attempt())
            && let Some(job) = Job::exam_result(self.attempt(), self.levels())
        {
            self.emit(SessionEvent::ExamEnded);
            self.start_tests(job);
        }
    }

    /// Ends what is running, before the attempt is left.
    pub(in crate::session) fn stop_runs(&mut self) {
        self.runs.cancel();
        self.record_ended_runs(STOP_TIMEOUT);
    }

    pub(in crate::session) fn record_ended_runs(&mut self, timeout: Duration) {
        for (job, report) in self.runs.collect(timeout) {
            let limit_before = self.level_limit();
            let accepted = job.record(&mut self.recorder, &report);
            match self.level_limit() {
                Some(level) if Some(level) > limit_before => {
                    self.emit(SessionEvent::LevelUnlocked { level });
                }
                _ if accepted
                    && job.purpose == Purpose::Submit
                    && (report.level.question || report.level.level >= self.levels())
                    && self.attempt().submitted >= self.levels()
                    && !self.attempt().is_finished() =>
                {
                    self.emit(SessionEvent::EveryLevelPassed);
                }
                _ => {}
            }
        }
    }
}
