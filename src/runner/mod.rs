//! Runs a frozen version of an exercise against its tests.
//!
//! Each mode of testing has a folder, which describes its work as jobs. An [`executor`] runs any
//! job: on this machine, in the sandbox or on Judge0.

mod analysis;
mod calls;
mod capture;
mod context;
mod control;
mod detection;
mod evaluation;
mod executor;
mod failure;
mod frameworks;
mod frozen;
mod io;
mod request;
mod sets;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

pub use analysis::{Question, SEARCH_BUDGET};
use context::{Evaluation, Selection};
pub use control::Cancel;
use control::Control;
pub use executor::{Backend, Options, Sandbox};
use executor::{Ending, Executor};
use frozen::Frozen;
pub use request::{Progress, Request, Scope};

use crate::exercise::{Exercise, Files};
use crate::language::{Language, Mode};
use crate::problem::{Group, Level};
use crate::report::{Analysis, Case, ProblemKind, Run};

/// Each analysis keeps to a budget of its own. This only ends one whose build hangs.
const ANALYSIS_TIMEOUT: Duration = Duration::from_secs(300);

pub struct Runner {
    executor: Box<dyn Executor>,
    compiler_flags: HashMap<Language, Vec<String>>,
}

impl Runner {
    /// This does no I/O.
    pub fn new(options: Options) -> Self {
        Self { compiler_flags: options.compiler_flags.clone(), executor: executor::choose(options) }
    }

    /// Whether code runs on another machine, and so needs no tools on this one.
    pub fn is_remote(&self) -> bool {
        self.executor.is_remote()
    }

    /// Does ahead of time what would slow the next run down. Faults are left for that run to report.
    pub fn warm(&self, exercise: &Exercise) {
        let _ =
            self.evaluate(exercise, &Files::new(), &[], None, &Cancel::default(), |evaluation| {
                let tests = evaluation.frozen.tests(Group::Public);
                self.executor.warm(&match exercise.manifest.mode {
                    Mode::Unit => evaluation.suite(Group::Public, &tests, &Selection::default())?,
                    Mode::Calls => evaluation.driver(false)?.job,
                    Mode::Io => evaluation.program()?,
                });
                Ok(())
            });
    }

    /// Tests `files`, the editable files, with everything else as it is on disk now.
    /// An `Err` is a fault of the set-up; whatever the solution does is in the report.
    pub fn run(
        &self,
        exercise: &Exercise,
        files: &Files,
        request: &Request,
        cancel: &Cancel,
        progress: &dyn Fn(Progress),
    ) -> Result<Run> {
        ensure!(
            request.scope != Scope::Submission || !request.is_narrowed(),
            "a submission runs every test of its levels; filters are for `run`"
        );
        if exercise.is_set() {
            return sets::run(exercise, request, progress, &|question, request, progress| {
                self.run(question, &question.own_files(files), request, cancel, progress)
            });
        }
        let last_level = exercise.levels();
        if let Some(level) = request.level {
            ensure!(
                (Level::FIRST..=last_level.max(detection::FALLBACK_LEVEL)).contains(&level),
                "there is no level {level}; the last is {last_level}"
            );
        }
        self.evaluate(
            exercise,
            files,
            request.scope.groups(),
            Some(request),
            cancel,
            |evaluation| Evaluation { progress, ..*evaluation }.run(request, last_level),
        )
    }

    /// Answers a question about the solution, with the methods of levels up to `level`. Without a
    /// level, it is the one that a run would choose.
    pub fn analyse(
        &self,
        exercise: &Exercise,
        files: &Files,
        (question, level): (&Question, Option<Level>),
        cancel: &Cancel,
        progress: &dyn Fn(Progress),
    ) -> Result<Analysis> {
        if exercise.is_set() {
            let numbered @ sets::Numbered(_, part) = sets::question(exercise, level)?;
            let asked = (question, numbered.level_for(question));
            let mut analysis =
                self.analyse(part, &part.own_files(files), asked, cancel, progress)?;
            numbered.move_analysis(&mut analysis);
            return Ok(analysis);
        }
        let last = exercise.levels();
        let level = match level {
            Some(level) => level,
            None if last == Level::FIRST => last,
            None => {
                let request = Request { scope: Scope::Public, ..Request::default() };
                self.run(exercise, files, &request, cancel, &|_| {})?.report.level.level.min(last)
            }
        };
        ensure!(
            (Level::FIRST..=last).contains(&level),
            "there is no level {level}; the last is {last}"
        );
        let request = Request {
            max_level: Some(level),
            timeout: Some(ANALYSIS_TIMEOUT),
            ..Request::default()
        };
        self.evaluate(exercise, files, &[], Some(&request), cancel, |evaluation| {
            Evaluation { progress, ..*evaluation }.analyse(question, level)
        })
    }

    /// Whether the solution's files are free of syntax errors. No test runs.
    pub fn parses(&self, exercise: &Exercise, files: &Files) -> Result<bool> {
        self.evaluate(exercise, files, &[], None, &Cancel::default(), |evaluation| {
            if exercise.manifest.mode == Mode::Calls {
                let problem = evaluation.driver(false)?.run(&[], &mut ())?.problem;
                return Ok(problem.is_none_or(|problem| problem.kind != ProblemKind::Compile));
            }
            let mut job = evaluation.frozen.job(None);
            job.language.definition().syntax_check(&mut job, evaluation)?;
            match self.executor.run_cases(&job, &[], evaluation.control, &mut |_| true)? {
                Some(Ending::Stopped(_)) => bail!("the syntax check did not finish"),
                ending => Ok(ending.is_none()),
            }
        })
    }

    /// Runs an I/O solution on any input. The case's output is all that the program printed.
    /// In a set, `level` names the question.
    pub fn run_stdin(
        &self,
        exercise: &Exercise,
        files: &Files,
        (stdin, level): (&str, Option<Level>),
        cancel: &Cancel,
    ) -> Result<Case> {
        if exercise.is_set() {
            let numbered @ sets::Numbered(_, part) = sets::question(exercise, level)?;
            let mut case = self.run_stdin(part, &part.own_files(files), (stdin, None), cancel)?;
            case.problem.iter_mut().for_each(|problem| numbered.move_problem(problem));
            return Ok(case);
        }
        ensure!(exercise.manifest.mode == Mode::Io, "this exercise does not read standard input");
        self.evaluate(exercise, files, &[], None, cancel, |evaluation| evaluation.run_input(stdin))
    }

    fn evaluate<T>(
        &self,
        exercise: &Exercise,
        files: &Files,
        groups: &[Group],
        request: Option<&Request>,
        cancel: &Cancel,
        work: impl FnOnce(&Evaluation) -> Result<T>,
    ) -> Result<T> {
        let mut frozen = Frozen::new(exercise, files, groups, request.and_then(|it| it.max_level))?;
        if let Some(flags) = self.compiler_flags.get(&frozen.manifest.language) {
            frozen.compiler_flags = flags;
        }
        let timeout = request.and_then(|it| it.timeout);
        let mut control = Control::new(timeout.unwrap_or_else(|| usual_budget(&frozen)), cancel)?;
        if let Some(timeout) = timeout {
            control.queue_timeout = timeout;
        }
        let executor = &*self.executor;
        work(&Evaluation { executor, frozen: &frozen, control: &control, progress: &|_| {} })
    }
}

/// Time for starting and compiling, and for everything that has a limit of its own to reach it.
fn usual_budget(frozen: &Frozen) -> Duration {
    let base = Duration::from_secs(frozen.manifest.language.facts().start_seconds);
    let limit = frozen.limits().time.unwrap_or_default();
    let cases = |group| frozen.tests(group).len() as u32;
    match frozen.manifest.mode {
        Mode::Unit => base.max(limit * Group::ALL.len() as u32),
        // Each case has a limit of its own, and this only ends a run in which most reach theirs.
        Mode::Calls => base + (limit * 60).max(Duration::from_secs(180)),
        // Public cases also run as probes.
        Mode::Io => {
            base + limit * (cases(Group::Public) + Group::ALL.map(cases).iter().sum::<u32>() + 1)
        }
    }
}
