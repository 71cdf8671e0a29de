//! Runs tests in the background while typing goes on, and keeps the latest results.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::job::{self, Job};
use crate::attempt::Attempt;
use crate::exercise::Exercise;
use crate::journal::Purpose;
use crate::problem::{Group, Level};
use crate::report::{Analysis, Case, GroupReport, LevelChoice, Report, Run};
use crate::runner::{Cancel, Progress, Question, Runner};
use crate::system::{Task, TaskUpdate, Wake};

/// How far a run has come.
#[derive(Clone, Debug, PartialEq)]
pub enum RunPhase {
    Starting,
    /// Tools are being installed or compiled.
    Preparing,
    /// How far an analysis has come, in words.
    Analysing(String),
    /// This level has been probed, to see how far the solution has come.
    Probed(Level),
    LevelChosen(LevelChoice),
    Test {
        group: Group,
        level: Level,
        name: String,
    },
}

pub enum RunState {
    Running {
        phase: RunPhase,
        since: Instant,
    },
    Done(Box<Report>),
    /// The solution ran on custom input; the one case has its output.
    Tried,
    Analysed(Box<Analysis>),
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
    /// It comes from the journal, which keeps no more than the first line of each failure.
    pub from_history: bool,
}

impl Results {
    pub fn is_running(&self) -> bool {
        matches!(self.state, RunState::Running { .. })
    }

    pub fn report(&self) -> Option<&Report> {
        if let RunState::Done(report) = &self.state { Some(report) } else { None }
    }

    pub fn is_analysing(&self) -> bool {
        matches!(self.state, RunState::Running { phase: RunPhase::Analysing(_), .. })
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        if let RunState::Analysed(analysis) = &self.state { Some(analysis) } else { None }
    }

    fn advance(&mut self, progress: Progress) {
        let RunState::Running { phase, .. } = &mut self.state else { return };
        match progress {
            Progress::Preparing => *phase = RunPhase::Preparing,
            Progress::Analysing(text) => *phase = RunPhase::Analysing(text),
            Progress::Probe(probe) => *phase = RunPhase::Probed(probe.level),
            Progress::Level(choice) => *phase = RunPhase::LevelChosen(choice),
            Progress::Started { group, level, name } => {
                *phase = RunPhase::Test { group, level, name };
            }
            Progress::Case(group, case) => {
                // A time limit is reported while the level is detected, and again afterwards.
                if case.outcome == crate::report::Outcome::Timeout {
                    self.cases.retain(|(of, known)| (*of, &known.id) != (group, &case.id));
                }
                self.cases.push((group, *case));
            }
        }
    }

    fn finish(&mut self, report: Report) {
        let groups = report.groups.iter();
        let cases = groups.flat_map(|(&group, it)| it.cases.iter().map(move |case| (group, case)));
        self.cases = cases.map(|(group, case)| (group, case.clone())).collect();
        self.state = RunState::Done(report.into());
    }
}

enum Outcome {
    Tested(Box<Run>),
    Tried(Box<Case>),
    Analysed(Box<Analysis>),
}

struct ActiveRun {
    job: Job,
    serial: usize,
    exercise: Exercise,
    cancel: Cancel,
    task: Task<Outcome, Progress>,
}

pub struct Runs {
    runner: Arc<Runner>,
    wake: Wake,
    /// Oldest first. All but the last were cancelled, and only wait to be recorded.
    active: Vec<ActiveRun>,
    last_serial: usize,
    results: Option<Results>,
    revealed: Option<GroupReport>,
    /// An exam's submission that cannot run is tried once, and again on the next start.
    grading_failed: bool,
}

impl Runs {
    pub fn new(runner: Arc<Runner>, wake: Wake) -> Self {
        Self {
            runner,
            wake,
            active: Vec::new(),
            last_serial: 0,
            results: None,
            revealed: None,
            grading_failed: false,
        }
    }

    /// Forgets every run, for a new attempt.
    pub fn reset(&mut self) {
        self.cancel();
        *self = Self {
            last_serial: self.last_serial,
            ..Self::new(self.runner.clone(), self.wake.clone())
        };
    }

    /// Shows the attempt's last recorded run; in a set, the last of the current question.
    pub fn restore(&mut self, attempt: &Attempt, levels: Level) {
        let is_shown = |choice: &LevelChoice| {
            !choice.question || !choice.only || choice.level == attempt.level(levels)
        };
        (self.results, self.revealed) = (None, None);
        let Some(last) = attempt.runs.iter().rfind(|run| is_shown(&run.what.level)) else { return };
        let results = self.begin_results(last.what.purpose, last.what.edits);
        results.finish(job::recorded_report(&last.what, levels));
        results.from_history = true;
    }

    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref()
    }

    /// The latest submission's hidden tests in full, if it revealed them.
    pub fn revealed(&self) -> Option<&GroupReport> {
        self.revealed.as_ref()
    }

    pub fn is_grading(&self) -> bool {
        self.active.iter().any(|run| run.job.purpose == Purpose::ExamResult)
    }

    /// Whether an ended exam's code is waiting to be submitted.
    pub fn grading_is_due(&self, attempt: &Attempt) -> bool {
        attempt.ungraded_exam().is_some() && !self.is_grading() && !self.grading_failed
    }

    /// Makes the next run start sooner.
    pub fn warm_up(&self, exercise: &Exercise) {
        let (runner, exercise) = (self.runner.clone(), exercise.clone());
        Task::<()>::spawn("preparing the next run", self.wake.clone(), move |_| {
            runner.warm(&exercise);
            Ok(())
        });
    }

    /// Starts a run in the place of any that is under way.
    pub fn start_tests(&mut self, exercise: &Exercise, job: Job) {
        let (files, request) = (job.files.clone(), job.request.clone());
        self.start(exercise, job, move |runner, exercise, cancel, progress| {
            Ok(Outcome::Tested(runner.run(exercise, &files, &request, cancel, progress)?.into()))
        });
    }

    /// The same, with the solution run on `stdin` and nothing judged.
    pub fn start_on_input(&mut self, exercise: &Exercise, job: Job, stdin: String) {
        let (files, level) = (job.files.clone(), job.request.level);
        self.start(exercise, job, move |runner, exercise, cancel, _| {
            Ok(Outcome::Tried(runner.run_stdin(exercise, &files, (&stdin, level), cancel)?.into()))
        });
    }

    /// The same, for a question about the solution.
    pub fn start_analysis(&mut self, exercise: &Exercise, job: Job, question: Question) {
        let (files, level) = (job.files.clone(), job.request.level);
        self.start(exercise, job, move |runner, exercise, cancel, progress| {
            progress(Progress::Analysing("Starting".into()));
            let analysis =
                runner.analyse(exercise, &files, (&question, level), cancel, progress)?;
            Ok(Outcome::Analysed(analysis.into()))
        });
    }

    fn start(
        &mut self,
        exercise: &Exercise,
        job: Job,
        work: impl FnOnce(&Runner, &Exercise, &Cancel, &dyn Fn(Progress)) -> Result<Outcome>
        + Send
        + 'static,
    ) {
        self.cancel();
        let serial = self.begin_results(job.purpose, job.edits).serial;
        let cancel = Cancel::default();
        let shared = (self.runner.clone(), exercise.clone(), cancel.clone());
        let task = Task::spawn("running the tests", self.wake.clone(), move |progress| {
            let (runner, exercise, cancel) = shared;
            work(&runner, &exercise, &cancel, progress)
        });
        self.active.push(ActiveRun { job, serial, exercise: exercise.clone(), cancel, task });
    }

    fn begin_results(&mut self, purpose: Purpose, edits: usize) -> &mut Results {
        self.last_serial += 1;
        self.revealed = None;
        self.results.insert(Results {
            serial: self.last_serial,
            purpose,
            state: RunState::Running { phase: RunPhase::Starting, since: Instant::now() },
            cases: Vec::new(),
            edits,
            from_history: false,
        })
    }

    /// Returns whether there was a run to cancel.
    pub fn cancel(&self) -> bool {
        self.active.iter().for_each(|run| run.cancel.cancel());
        !self.active.is_empty()
    }

    /// Takes in every update that comes within `timeout` of the one before. Returns the runs that
    /// have ended with a report, which are to be recorded.
    pub fn collect(&mut self, timeout: Duration) -> Vec<(Job, Report)> {
        let mut reports = Vec::new();
        for run in std::mem::take(&mut self.active) {
            match self.follow(&run, timeout) {
                Some(outcome) => reports.extend(self.end(run, outcome)),
                None => self.active.push(run),
            }
        }
        reports
    }

    /// Shows the progress of `run`, and returns its outcome once it has ended.
    fn follow(&mut self, run: &ActiveRun, timeout: Duration) -> Option<Result<Outcome>> {
        loop {
            match run.task.wait(timeout)? {
                TaskUpdate::Done(outcome) => return Some(outcome),
                TaskUpdate::Progress(progress) => {
                    if let Some(results) = self.results_of(run) {
                        results.advance(progress);
                    }
                }
            }
        }
    }

    fn end(&mut self, run: ActiveRun, outcome: Result<Outcome>) -> Option<(Job, Report)> {
        if !run.cancel.is_cancelled() {
            self.warm_up(run.exercise.part(run.job.request.level.unwrap_or(Level::FIRST)));
        }
        self.grading_failed |= outcome.is_err() && run.job.purpose == Purpose::ExamResult;
        let report = match &outcome {
            Ok(Outcome::Tested(tested)) => Some(tested.report.clone()),
            Ok(Outcome::Tried(_) | Outcome::Analysed(_)) | Err(_) => None,
        };
        if let Some(results) = self.results_of(&run) {
            match outcome {
                Ok(Outcome::Tested(tested)) => {
                    results.finish(tested.report);
                    self.revealed = tested.revealed;
                }
                Ok(Outcome::Tried(case)) => {
                    results.state = RunState::Tried;
                    results.cases = vec![(Group::Candidate, *case)];
                }
                Ok(Outcome::Analysed(analysis)) => results.state = RunState::Analysed(analysis),
                Err(error) => results.state = RunState::Broken(format!("{error:#}")),
            }
        }
        Some((run.job, report?))
    }

    /// Only the latest run's results are shown.
    fn results_of(&mut self, run: &ActiveRun) -> Option<&mut Results> {
        self.results.as_mut().filter(|results| results.serial == run.serial)
    }
}
