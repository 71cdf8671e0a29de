//! Calls mode: finds calls on which the solution differs from the reference, and shrinks them.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::subjects::{Subjects, run_while, searching};
use crate::ordering::Order;
use crate::problem::generation::{Generator, complexity, smaller_cases};
use crate::problem::{CallCase, Level};
use crate::report::{Example, ExampleTest, Finding, ProblemKind, Search};
use crate::runner::Progress;
use crate::runner::calls::{Trace, describe, fill_in};
use crate::runner::context::Evaluation;

/// Generated cases are small, so an endless loop need not be given the exercise's whole limit.
const QUICK_LIMIT: Duration = Duration::from_millis(200);
/// A case that takes the reference longer than this is dropped.
const REFERENCE_TIME: Duration = Duration::from_millis(20);
/// The rest of the budget is kept for shrinking.
const SEARCH_SHARE: f64 = 0.8;
const FIRST_BATCH: usize = 60;
const LARGEST_BATCH: usize = 480;
/// How many cases the author's generator is asked for.
const AUTHORS_CASES: usize = 150;
const MAX_PROPOSALS: usize = 300;

/// A case that ends at the solution's first wrong call.
struct Failing {
    case: CallCase,
    trace: Trace,
}

struct Searcher<'a> {
    subjects: Subjects<'a>,
    generator: Generator<'a>,
    /// The exercise's own limit for a case.
    full_limit: Duration,
    deadline: Instant,
    tried: usize,
}

pub fn run(
    evaluation: &Evaluation,
    reference: &Evaluation,
    level: Level,
    seed: u64,
    budget: Duration,
) -> Result<Search> {
    let mut subjects = match Subjects::build(evaluation, reference)? {
        Ok(subjects) => subjects,
        Err(problem) => {
            let finding = Finding::CannotRun(problem.into());
            return Ok(Search { finding, ..Search::new(level, seed) });
        }
    };
    let started = Instant::now();
    let full_limit = subjects.solution.case_limit;
    subjects.solution.case_limit = QUICK_LIMIT.min(full_limit);
    subjects.reference.case_limit = QUICK_LIMIT;
    let mut examples = subjects.public_cases()?;
    examples.extend(evaluation.generate(
        subjects.interface,
        "small",
        seed,
        &[level.0.into(); AUTHORS_CASES],
    )?);
    let generator = Generator::new(subjects.interface, examples, seed);
    let deadline = started + budget.mul_f64(SEARCH_SHARE);
    let mut searcher = Searcher { subjects, generator, full_limit, deadline, tried: 0 };
    let example = searcher.find(started + budget, level)?;
    let finding = match example {
        _ if evaluation.control.stop().is_some() => Finding::Cancelled,
        Some(example) => Finding::Example(example.into()),
        None => Finding::Nothing,
    };
    Ok(Search { tried: searcher.tried, finding, ..Search::new(level, seed) })
}

impl Searcher<'_> {
    fn find(&mut self, end: Instant, level: Level) -> Result<Option<Example>> {
        let (mut batch, mut size) = (self.generator.examples().to_vec(), FIRST_BATCH);
        loop {
            let cases = self.answered(batch)?;
            cases.iter().for_each(|case| self.generator.learn(case));
            let (failing, count) = self.first_failing(&cases)?;
            self.tried += count;
            if let Some(failing) = failing {
                self.deadline = end;
                let earlier = &cases[count.saturating_sub(2)];
                if let Some(example) = self.example(failing, earlier, level)? {
                    return Ok(Some(example));
                }
            }
            if self.is_out_of_time() {
                return Ok(None);
            }
            (self.subjects.evaluation.progress)(searching(self.tried));
            batch = self.generator.batch(size);
            size = (size * 2).min(LARGEST_BATCH);
        }
    }

    /// Shrinks a failure, and confirms it in a process of its own. `None` if the solution was only
    /// slower than the quick limit.
    fn example(
        &mut self,
        found: Failing,
        earlier: &CallCase,
        level: Level,
    ) -> Result<Option<Example>> {
        let first = found.case.clone();
        let timed_out = |it: &Failing| {
            it.trace.failure.as_ref().is_some_and(|it| it.problem.kind == ProblemKind::Timeout)
        };
        let shrunk = self.shrink(found, false)?;
        let (failing, repeats) = match self.fails_alone(&shrunk.case)? {
            Some(again) if timed_out(&again) => (again, true),
            Some(again) => {
                let repeats = again.trace.answers.iter().map(|it| &it.value).eq(shrunk
                    .trace
                    .answers
                    .iter()
                    .map(|it| &it.value));
                (again, repeats)
            }
            None if timed_out(&shrunk) => return Ok(None),
            // What one case leaves behind, as in a global variable, may break the next.
            None => {
                let joined = |a: &CallCase, b: &CallCase| CallCase {
                    calls: [&a.calls[..], &b.calls].concat(),
                    ..CallCase::default()
                };
                let whole = vec![
                    joined(&shrunk.case, &shrunk.case),
                    joined(earlier, &first),
                    joined(&first, &first),
                ];
                let cases = self.answered(whole)?;
                match self.first_failing_alone(&cases)? {
                    Some(failing) => {
                        let failing = self.shrink(failing, true)?;
                        let repeats = self.fails_alone(&failing.case)?.is_some();
                        (failing, repeats)
                    }
                    None => (shrunk, false),
                }
            }
        };
        let Failing { mut case, trace } = failing;
        let (interface, wrong) = (self.subjects.interface, case.calls.len() - 1);
        case.name = "smallest_example".into();
        let language = self.subjects.evaluation.frozen.manifest.language;
        Ok(Some(Example {
            lines: case.text(interface).lines().skip(1).map(String::from).collect(),
            expected: case.calls[wrong].expected.as_ref().map(ToString::to_string),
            actual: trace.answers.get(wrong).map(|answer| answer.value.to_string()),
            case: crate::report::Case {
                level,
                ..describe(language, interface, &case, trace, Some(wrong))
            },
            test: ExampleTest::Calls(case),
            repeats,
        }))
    }

    /// With `alone`, each proposal runs in a process of its own.
    fn shrink(&mut self, mut failing: Failing, alone: bool) -> Result<Failing> {
        let interface = self.subjects.interface;
        'smaller: while !self.is_out_of_time() {
            self.report(format!("Shrinking a difference of {} calls", failing.case.calls.len()));
            let present = complexity(&failing.case);
            for mut proposals in smaller_cases(&failing.case, interface, &mut self.generator.random)
            {
                proposals.retain_mut(|it| {
                    self.generator.patterns.admit(it, interface) && complexity(it) < present
                });
                proposals.order_by_key(complexity);
                proposals.dedup();
                proposals.truncate(MAX_PROPOSALS);
                let cases = self.answered(proposals)?;
                let found = if alone {
                    self.first_failing_alone(&cases)?
                } else {
                    self.first_failing(&cases)?.0
                };
                if let Some(smaller) = found {
                    failing = smaller;
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(failing)
    }

    /// Gives each case the reference's results, and ends it before any call that the reference
    /// refuses.
    fn answered(&self, cases: Vec<CallCase>) -> Result<Vec<CallCase>> {
        let (mut answered, interface) = (Vec::new(), self.subjects.interface);
        run_while(&self.subjects.reference, &Vec::from_iter(&cases), |index, trace| {
            let mut case = cases[index].clone();
            case.calls.truncate(trace.answers.len());
            if !case.calls.is_empty()
                && trace.time <= REFERENCE_TIME
                && fill_in(&mut case, trace, interface)
            {
                answered.push(case);
            }
            !self.is_out_of_time()
        })?;
        Ok(answered)
    }

    /// Also gives the number of cases that were run.
    fn first_failing(&self, cases: &[CallCase]) -> Result<(Option<Failing>, usize)> {
        let Subjects { evaluation, interface, solution, .. } = &self.subjects;
        let (mut outcome, mut count) = (Ok(None), 0);
        run_while(solution, &Vec::from_iter(cases), |index, mut trace| {
            let case = &cases[index];
            count += 1;
            trace.normalise(case, interface);
            outcome = evaluation.judge_calls(interface, case, &trace).map(|judgement| {
                let calls = case.calls[..=judgement.wrong_call()?].to_vec();
                if trace.answers.len() >= calls.len() {
                    trace.answers.truncate(calls.len());
                    trace.failure = None;
                }
                Some(Failing { case: CallCase { calls, ..CallCase::default() }, trace })
            });
            matches!(outcome, Ok(None)) && !self.is_out_of_time()
        })?;
        Ok((outcome?, count))
    }

    fn first_failing_alone(&self, cases: &[CallCase]) -> Result<Option<Failing>> {
        for case in cases.chunks(1).take_while(|_| !self.is_out_of_time()) {
            if let (Some(failing), _) = self.first_failing(case)? {
                return Ok(Some(failing));
            }
        }
        Ok(None)
    }

    /// Runs one case as a test would, with the exercise's own limit.
    fn fails_alone(&mut self, case: &CallCase) -> Result<Option<Failing>> {
        let quick = std::mem::replace(&mut self.subjects.solution.case_limit, self.full_limit);
        let outcome = self.first_failing(std::slice::from_ref(case));
        self.subjects.solution.case_limit = quick;
        Ok(outcome?.0)
    }

    fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline || self.subjects.evaluation.control.stop().is_some()
    }

    fn report(&self, text: String) {
        (self.subjects.evaluation.progress)(Progress::Analysing(text));
    }
}
