//! I/O mode: feeds cases to a program, and judges what it prints.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use regex_lite::Regex;

use super::checker::question;
use super::comparison::{mismatch, readable};
use crate::exercise::TestFile;
use crate::exercise::layout::{self, Answers};
use crate::language::Job;
use crate::problem::{Group, Level};
use crate::report::difference::excerpt;
use crate::report::{CUSTOM_INPUT, Case, GroupReport, Location, Outcome, Problem, ProblemKind};
use crate::runner::capture::Capture;
use crate::runner::context::{Evaluation, Selection};
use crate::runner::executor::{Ending, Execution};
use crate::runner::failure;
use crate::text::without_bom;

/// What a case's output is held to.
#[derive(Clone, Copy)]
struct Expectation<'a> {
    answer: &'a [u8],
    hidden: bool,
}

impl Evaluation<'_> {
    pub fn run_cases(
        &self,
        tests: &[TestFile],
        selection: &Selection,
        on_start: &dyn Fn(Level, &str),
        on_case: &mut dyn FnMut(&mut Case),
    ) -> Result<GroupReport> {
        let pattern = selection.pattern.as_deref().map(Regex::new).transpose()?;
        let selected = |test: &&TestFile| pattern.as_ref().is_none_or(|it| it.is_match(&test.path));
        let tests: Vec<_> = tests.iter().filter(selected).collect();
        if tests.is_empty() {
            return Ok(GroupReport::new(Vec::new(), None));
        }
        let paired = Answers::among(self.frozen.files.keys());
        let answers =
            tests.iter().map(|test| self.answer(test, &paired)).collect::<Result<Vec<_>>>()?;
        let inputs: Vec<_> =
            tests.iter().map(|test| as_input(&self.frozen.files[&test.path])).collect();

        let job = self.program()?;
        let start = |test: &TestFile| on_start(test.level, case_name(test));
        start(tests[0]);
        let (mut cases, mut fault) = (Vec::new(), None);
        let mut record = |execution, checked| {
            let index = cases.len();
            let hidden = Group::of_path(&tests[index].path) == Some(Group::Hidden);
            let expected = Some(Expectation { answer: &answers[index], hidden });
            let mut case = match self.judge(&job, &inputs[index], expected, execution, checked) {
                Ok(case) => named(case, tests[index]),
                Err(error) => return fault.replace(error).is_some(),
            };
            on_case(&mut case);
            let go_on = !(selection.failfast && case.outcome.is_trouble());
            cases.push(case);
            if go_on
                && self.control.stop().is_none()
                && let Some(next) = tests.get(index + 1)
            {
                start(next);
            }
            go_on
        };
        let unbuilt = match &self.frozen.checker {
            // All outputs go to the checker together, in the place of a round trip for each.
            Some(checker) if self.executor.is_remote() => {
                let (runs, unbuilt) = self.run_all(&job, &inputs)?;
                let questions: Vec<_> = (runs.iter().zip(inputs.iter().zip(&answers)))
                    .map(|(run, (input, answer))| question(checker, input, answer, &run.stdout))
                    .collect();
                let mut checks = self.run_all(&self.checker()?, &questions)?.0.into_iter();
                runs.into_iter().all(|run| record(run, checks.next()));
                unbuilt
            }
            _ => self.executor.run_cases(&job, &inputs, self.control, &mut |execution| {
                record(execution, None) && self.control.stop().is_none()
            })?,
        };
        fault.map_or(Ok(()), Err)?;
        // Stopped between two cases, the group has no case to say so.
        let said = |case: &Case| matches!(case.outcome, Outcome::Timeout | Outcome::Interrupted);
        let unsaid = cases.len() < tests.len() && !cases.last().is_some_and(said);
        let ending =
            if unsaid { unbuilt.or(self.control.stop().map(Ending::Stopped)) } else { unbuilt };
        let problem = ending.map(|ending| failure::ending(&job, &ending, "", self.control.budget));
        Ok(GroupReport { planned: Some(tests.len() as u32), ..GroupReport::new(cases, problem) })
    }

    /// Runs the program on an input that has no right answer. The case's output is all it printed.
    pub fn run_input(&self, input: &str) -> Result<Case> {
        let (job, input) = (self.program()?, as_input(input.as_bytes()));
        self.judge(&job, &input, None, self.run_once(&job, input.clone())?, None)
    }

    /// The runs on `inputs` until the run must stop, and the ending of a build that failed.
    pub fn run_all(
        &self,
        job: &Job,
        inputs: &[Arc<[u8]>],
    ) -> Result<(Vec<Execution>, Option<Ending>)> {
        let mut runs = Vec::new();
        if inputs.is_empty() {
            return Ok((runs, None));
        }
        let unbuilt = self.executor.run_cases(job, inputs, self.control, &mut |run| {
            runs.push(run);
            self.control.stop().is_none()
        })?;
        Ok((runs, unbuilt))
    }

    fn run_once(&self, job: &Job, input: Arc<[u8]>) -> Result<Execution> {
        let (mut ran, unbuilt) = self.run_all(job, &[input])?;
        let (stdout, stderr, stderr_cut, seconds) = Default::default();
        let unrun = unbuilt.map(|ending| Execution { ending, stdout, stderr, stderr_cut, seconds });
        ran.pop().or(unrun).context("the program was not run")
    }

    pub fn program(&self) -> Result<Job> {
        let mut job = self.frozen.job(None);
        job.language.definition().program(&mut job, self)?;
        job.run.env.push(("ONLINE_JUDGE".into(), "1".into()));
        Ok(job)
    }

    fn answer(&self, test: &TestFile, paired: &Answers) -> Result<Vec<u8>> {
        let wanted = layout::answer_name(&test.path).unwrap_or_default();
        match paired.to(&test.path).map(|path| &self.frozen.files[path]) {
            Some(bytes) => Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).into()),
            None if self.frozen.checker.is_some() => Ok(Vec::new()),
            None if Group::of_path(&wanted) == Some(Group::Hidden) => {
                bail!("a hidden case has no .ans file; `greenroom check` names it")
            }
            None => bail!("{} has no answer; write it in {wanted}", test.path),
        }
    }

    fn judge(
        &self,
        job: &Job,
        input: &[u8],
        expected: Option<Expectation>,
        run: Execution,
        checked: Option<Execution>,
    ) -> Result<Case> {
        let failure = (run.ending != Ending::Exited(0)).then(|| self.runtime_problem(job, &run));
        let mut problem = match (expected, &self.frozen.checker, &run.ending) {
            // Contest judges do not look at the output of a program that failed.
            _ if failure.is_some() && self.frozen.manifest.checker_protocol.is_some() => failure,
            // The checker has the last word, even on a program that exits with an error.
            (Some(Expectation { answer, hidden }), Some(source), Ending::Exited(_)) => {
                let checker = self.checker()?;
                let checked = match checked {
                    Some(checked) => checked,
                    None => {
                        self.run_once(&checker, question(source, input, answer, &run.stdout))?
                    }
                };
                let rejection = self.rejection(&checker, &checked, hidden)?;
                rejection.map(|rejection| failure.unwrap_or(rejection))
            }
            (Some(Expectation { answer, .. }), None, Ending::Exited(0)) => {
                mismatch(self.frozen.manifest, answer, &run.stdout)
            }
            _ => failure,
        };
        let mut outcome = Outcome::Passed;
        if let Some(problem) = &mut problem {
            let crashed = problem.kind == ProblemKind::Runtime;
            let unfinished = crashed && job.language.definition().says_unfinished(&run.stderr);
            outcome = if unfinished { Outcome::Unfinished } else { problem.kind.outcome() };
            problem.call = Some(excerpt(&readable(input)));
            problem.expected = expected.map(|it| excerpt(&readable(it.answer)));
            problem.actual = expected.map(|_| excerpt(&readable(&run.stdout)));
        }
        let mut printed = Capture::default();
        if expected.is_none() {
            printed.push(&run.stdout);
        }
        Ok(Case {
            id: CUSTOM_INPUT.into(),
            name: "custom input".into(),
            level: Level::FIRST,
            outcome,
            seconds: run.seconds,
            location: None,
            problem,
            output_cut: run.stderr_cut || printed.is_cut(),
            calls: Vec::new(),
            output: printed.text("") + &run.stderr,
        })
    }

    fn runtime_problem(&self, job: &Job, run: &Execution) -> Problem {
        let mut problem = failure::ending(job, &run.ending, &run.stderr, self.control.budget);
        if let (ProblemKind::EarlyExit, Ending::Exited(code)) = (problem.kind, &run.ending) {
            problem.message = format!("the program exited with status {code}");
        }
        if matches!(problem.kind, ProblemKind::EarlyExit | ProblemKind::Crash) {
            problem.kind = ProblemKind::Runtime;
        }
        problem
    }
}

/// An input as a program expects it, however its file was saved.
fn as_input(bytes: &[u8]) -> Arc<[u8]> {
    match str::from_utf8(bytes) {
        Ok(text) => without_bom(text).replace("\r\n", "\n").as_bytes().into(),
        Err(_) => bytes.into(),
    }
}

fn case_name(test: &TestFile) -> &str {
    let file_name = test.path.rsplit('/').next().unwrap_or(&test.path);
    &file_name[..file_name.len() - ".in".len()]
}

fn named(case: Case, test: &TestFile) -> Case {
    Case {
        id: test.path.clone(),
        name: case_name(test).into(),
        level: test.level,
        location: Some(Location { file: test.path.clone(), line: 1 }),
        ..case
    }
}
