//! Runs tests in the background while typing goes on, and keeps the latest results.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::job::Job;
use super::{Right, SeatId, Session};
use crate::exercise::{Exercise, Files, Group};
use crate::journal::Purpose;
use crate::runner::{Cancel, Case, GroupReport, Progress, Report, Request, Run, Runner, Status};

/// How long leaving waits for a cancelled run to report.
const STOP_PATIENCE: Duration = Duration::from_secs(2);

pub enum RunState {
    /// With a sentence on how far it has come.
    Running(String),
    Done(Box<Report>),
    /// The solution ran on custom input; the one case has its output.
    Tried,
    /// The tests could not be run at all.
    Broken(String),
}

/// The latest run, as far as it has come. It holds nothing that the candidate may not see.
pub struct Results {
    /// Tells one run from the next.
    pub serial: usize,
    pub purpose: Purpose,
    pub state: RunState,
    pub cases: Vec<(Group, Case)>,
    /// How many edits had been made when the code was frozen.
    pub edits: usize,
}

impl Results {
    pub fn is_running(&self) -> bool {
        matches!(self.state, RunState::Running(_))
    }

    pub fn report(&self) -> Option<&Report> {
        if let RunState::Done(report) = &self.state { Some(report) } else { None }
    }
}

enum Update {
    Progress(Progress),
    Done(Result<Box<Run>>),
    Tried(Result<Box<Case>>),
}

struct Active {
    job: Job,
    cancel: Cancel,
    updates: Receiver<Update>,
}

#[derive(Default)]
pub(super) struct Runs {
    /// Oldest first. All but the last were cancelled, and only wait to be recorded.
    active: Vec<Active>,
    results: Option<Results>,
    revealed: Option<GroupReport>,
    /// An exam's submission that cannot run is tried once, and again on the next start.
    grading_failed: bool,
}

impl Session {
    /// Saves, then starts a run in the place of any that is under way.
    pub fn run(&mut self, seat: SeatId, request: Request) -> Result<()> {
        if request.reveal_hidden {
            self.allow_help(seat, Right::SeeSecrets)?;
        }
        let job = self.freeze(seat, request)?;
        self.run_tests(job);
        Ok(())
    }

    /// Runs the solution on `stdin`. Nothing is judged, so nothing is recorded.
    pub fn try_input(&mut self, seat: SeatId, stdin: String) -> Result<()> {
        let job = Job { purpose: Purpose::Debug, ..self.freeze(seat, Request::default())? };
        self.start(job, move |runner, exercise, files, cancel, _| {
            Update::Tried(runner.run_stdin(exercise, files, &stdin, cancel).map(Box::new))
        });
        Ok(())
    }

    fn freeze(&mut self, seat: SeatId, request: Request) -> Result<Job> {
        let role = self.seat(seat).role;
        self.may_work(seat)?;
        ensure!(!self.is_grading(), "The exam's code is being submitted. One moment.");
        if self.owns_files() {
            // The run takes its text from memory, so it can go ahead when the disk is full.
            let _ = self.save_changes(role.author());
        }
        Job::new(role.author(), self.attempt().texts(), self.attempt().edits, request, self.lock())
    }

    fn run_tests(&mut self, job: Job) {
        let mut request = job.request.clone();
        request.reveal_hidden |= self.is_hosted() && job.purpose.is_submission();
        self.start(job, move |runner, exercise, files, cancel, report| {
            let progress = |progress| report(Update::Progress(progress));
            Update::Done(runner.run(exercise, files, &request, cancel, &progress).map(Box::new))
        });
    }

    fn start(
        &mut self,
        job: Job,
        work: impl FnOnce(&Runner, &Exercise, &Files, &Cancel, &dyn Fn(Update)) -> Update
        + Send
        + 'static,
    ) {
        self.runs.active.iter().for_each(|active| active.cancel.cancel());
        let serial = self.runs.results.as_ref().map_or(1, |results| results.serial + 1);
        let state = RunState::Running("Starting. You can go on typing.".into());
        self.runs.results = Some(Results {
            serial,
            purpose: job.purpose,
            state,
            cases: Vec::new(),
            edits: job.edits,
        });
        self.runs.revealed = None;
        let (sender, updates): (Sender<Update>, _) = mpsc::channel();
        let (options, exercise) = (self.options.clone(), self.exercise.clone());
        let (files, cancel) = (job.files.clone(), Cancel::default());
        self.runs.active.push(Active { job, cancel: cancel.clone(), updates });
        thread::spawn(move || {
            let report = |update| {
                if sender.send(update).is_ok() {
                    (options.wake)();
                }
            };
            report(work(&options.runner, &exercise, &files, &cancel, &report));
            if !cancel.is_cancelled() {
                options.runner.warm(&exercise);
            }
        });
    }

    pub(super) fn warm_runner(&self) {
        let (runner, exercise) = (self.options.runner.clone(), self.exercise.clone());
        thread::spawn(move || runner.warm(&exercise));
    }

    /// Whether there was a run to cancel. An exam's final submission cannot be cancelled.
    pub fn cancel_run(&mut self, seat: SeatId) -> bool {
        let allowed = self.seat(seat).role.may(Right::Work) && !self.is_grading();
        self.runs
            .active
            .last()
            .filter(|_| allowed)
            .inspect(|active| active.cancel.cancel())
            .is_some()
    }

    pub fn results(&self) -> Option<&Results> {
        self.runs.results.as_ref()
    }

    /// The latest submission's hidden tests in full, for those who may see them.
    pub fn revealed(&self, seat: SeatId) -> Option<&GroupReport> {
        self.runs.revealed.as_ref().filter(|_| self.seat(seat).role.may(Right::SeeSecrets))
    }

    fn is_grading(&self) -> bool {
        self.runs.active.iter().any(|active| active.job.purpose == Purpose::ExamResult)
    }

    pub(super) fn grading_is_due(&self) -> bool {
        self.attempt().ungraded_exam().is_some() && !self.is_grading() && !self.runs.grading_failed
    }

    pub(super) fn pump_runs(&mut self) {
        self.collect_runs(Duration::ZERO);
        if self.grading_is_due()
            && let Some(job) = Job::exam_result(self.attempt(), self.levels)
        {
            self.announce("The exam is over. Submitting the code as it stood.");
            self.run_tests(job);
        }
    }

    pub(super) fn stop_runs(&mut self) {
        self.runs.active.iter().for_each(|active| active.cancel.cancel());
        self.collect_runs(STOP_PATIENCE);
    }

    fn collect_runs(&mut self, patience: Duration) {
        let mut runs = std::mem::take(&mut self.runs.active);
        let mut later = runs.len();
        runs.retain(|Active { job, updates, .. }| {
            later -= 1;
            let mut updates = std::iter::from_fn(|| updates.recv_timeout(patience).ok());
            !updates.any(|update| self.take_update(job, update, later == 0))
        });
        self.runs.active = runs;
    }

    /// Returns whether the job has ended. Only the `latest` job's results are shown.
    fn take_update(&mut self, job: &Job, update: Update, latest: bool) -> bool {
        if let Update::Done(Ok(run)) = &update {
            self.record_run(job, &run.report);
        }
        let ended = !matches!(update, Update::Progress(_));
        let Some(results) =
            self.runs.results.as_mut().filter(|results| latest && results.is_running())
        else {
            return ended;
        };
        match update {
            Update::Progress(Progress::Preparing) => {
                results.state = RunState::Running(Progress::PREPARING.into());
            }
            Update::Progress(Progress::Probe(probe)) => {
                results.state = RunState::Running(format!(
                    "Detecting the level: level {} is probed.",
                    probe.level
                ));
            }
            Update::Progress(Progress::Level(level)) => {
                results.state = RunState::Running(format!(
                    "Running up to level {}: {}.",
                    level.level, level.reason
                ))
            }
            Update::Progress(Progress::Started { group, level, name }) => {
                results.state =
                    RunState::Running(format!("Running {name} ({group}, level {level})."));
            }
            Update::Progress(Progress::Case(group, case)) => results.cases.push((group, *case)),
            Update::Done(Ok(run)) => {
                let Run { report, revealed } = *run;
                let groups = report.groups.iter();
                results.cases = groups
                    .flat_map(|(&group, g)| g.cases.iter().map(move |c| (group, c.clone())))
                    .collect();
                (results.state, self.runs.revealed) = (RunState::Done(report.into()), revealed);
            }
            Update::Tried(Ok(case)) => {
                (results.state, results.cases) = (RunState::Tried, vec![(Group::Candidate, *case)])
            }
            Update::Done(Err(error)) | Update::Tried(Err(error)) => {
                results.state = RunState::Broken(format!("{error:#}"));
                self.runs.grading_failed |= job.purpose == Purpose::ExamResult;
            }
        }
        ended
    }

    fn record_run(&mut self, job: &Job, report: &Report) {
        let locked = self.lock();
        job.record(&mut self.recorder, report);
        if let Some(level) = self.lock().filter(|&level| Some(level) > locked) {
            self.announce(format!("Level {} passed. Level {level} is unlocked.", level - 1));
        } else if job.purpose == Purpose::Submit
            && report.status == Status::Passed
            && report.level.level >= self.levels
        {
            self.announce("Every level passed. Click the clock to finish.");
        }
    }
}
