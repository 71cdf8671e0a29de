//! Times the solution and the reference at doubling sizes.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::subjects::{Subjects, run_while};
use crate::ordering::Order;
use crate::problem::CallCase;
use crate::problem::generation::{Patterns, Scaling};
use crate::report::{Curve, Growth, Problem, ProblemKind};
use crate::runner::Progress;
use crate::runner::calls::Driver;
use crate::runner::context::Evaluation;

const SMALLEST: usize = 16;
const LARGEST: usize = 1 << 16;
/// A case of more values or calls than these takes longer to send than to run.
const MAX_CASE_SIZE: usize = 400_000;
const MAX_CALLS: usize = 10_000;
/// The size at which the ways of scaling an example are compared.
const PROBE: usize = 256;
/// The most public cases that are tried as the example to scale.
const EXAMPLES: usize = 3;
/// The fastest of so many runs counts, as other programs can only slow a run down.
const RUNS: usize = 5;
const MORE_ROUNDS: usize = 3;
/// A program that takes this long is timed at no larger size.
const LONG_ENOUGH: Duration = Duration::from_millis(60);
const BUDGET: Duration = Duration::from_secs(12);
const SEED: u64 = 1;

type MakeCase<'a> = Box<dyn Fn(usize) -> Result<Option<CallCase>> + 'a>;

pub fn measure(evaluation: &Evaluation, reference: &Evaluation) -> Result<Growth> {
    let subjects = match Subjects::build(evaluation, reference)? {
        Ok(subjects) => subjects,
        Err(problem) => return Ok(Growth { problem: Some(problem.into()), ..Growth::default() }),
    };
    let (make_case, started) = (source_of_cases(&subjects)?, Instant::now());
    let (mut growth, mut cases) = (Growth::default(), Vec::new());
    let is_open = |curve: &Curve, sizes: &[usize]| {
        curve.0.len() == sizes.len() && curve.0.last().is_none_or(|time| *time < LONG_ENOUGH)
    };
    for size in std::iter::successors(Some(SMALLEST), |size| (*size < LARGEST).then_some(size * 2))
    {
        (evaluation.progress)(Progress::Analysing(format!("Timing both at size {size}")));
        let Some(case) = make_case(size)?
            .filter(|case| case.size() <= MAX_CASE_SIZE && case.calls.len() <= MAX_CALLS)
        else {
            break;
        };
        let open = [&growth.solution, &growth.reference].map(|curve| is_open(curve, &growth.sizes));
        // The reference also says whether the case is valid, so it runs for as long as either does.
        let runs = if open[1] { RUNS } else { 1 };
        let Ok(reference_time) = fastest(&subjects.reference, &case, runs)? else { break };
        growth.reference.0.extend(open[1].then_some(reference_time));
        growth.sizes.push(size);
        if open[0] {
            match fastest(&subjects.solution, &case, RUNS)? {
                Ok(time) => growth.solution.0.push(time),
                Err(problem) => growth.problem = Some(problem.into()),
            }
        }
        cases.push(case);
        let has_more =
            is_open(&growth.solution, &growth.sizes) || is_open(&growth.reference, &growth.sizes);
        if !has_more || started.elapsed() > BUDGET || evaluation.control.stop().is_some() {
            break;
        }
    }
    let deadline = started + BUDGET;
    time_again(&subjects.solution, &cases, &mut growth.solution, deadline)?;
    time_again(&subjects.reference, &cases, &mut growth.reference, deadline)?;
    growth.cancelled = evaluation.control.stop().is_some();
    if growth.cancelled {
        growth.problem = None;
    }
    Ok(growth)
}

/// Times the deciding sizes once more, and further while they are uneven. A busy moment then falls
/// on only some of a size's runs.
fn time_again(
    driver: &Driver,
    cases: &[CallCase],
    curve: &mut Curve,
    deadline: Instant,
) -> Result<()> {
    for _ in 0..MORE_ROUNDS {
        for index in curve.deciding().take_while(|_| Instant::now() < deadline) {
            if let Ok(time) = fastest(driver, &cases[index], 2)? {
                curve.0[index] = curve.0[index].min(time);
            }
        }
        if curve.exponent().is_some() {
            break;
        }
    }
    Ok(())
}

/// The author's `sized` if there is one. Otherwise, of the scaled public cases that the reference
/// accepts, the one on which the solution is slowest.
fn source_of_cases<'a>(subjects: &'a Subjects) -> Result<MakeCase<'a>> {
    let Subjects { evaluation, interface, .. } = *subjects;
    let authors = move |size| Ok(evaluation.generate(interface, "sized", SEED, &[size])?.pop());
    if authors(SMALLEST)?.is_some() {
        return Ok(Box::new(authors));
    }
    let mut examples = subjects.public_cases()?;
    let patterns = Patterns::of(&examples, interface);
    examples.order_by_key(|case| std::cmp::Reverse(case.size()));
    let mut slowest: Option<(Duration, Scaling, CallCase)> = None;
    for example in examples.into_iter().take(EXAMPLES) {
        for scaling in Scaling::ALL {
            let mut case = scaling.case(&example, PROBE, &patterns, interface);
            if !patterns.admit(&mut case, interface)
                || fastest(&subjects.reference, &case, 1)?.is_err()
            {
                continue;
            }
            let time = match fastest(&subjects.solution, &case, 3)? {
                Ok(time) => time,
                Err(problem) if problem.kind == ProblemKind::Timeout => Duration::MAX,
                Err(_) => Duration::ZERO,
            };
            if slowest.as_ref().is_none_or(|(longest, ..)| time > *longest) {
                slowest = Some((time, scaling, example.clone()));
            }
            if time > LONG_ENOUGH {
                break;
            }
        }
        if slowest.as_ref().is_some_and(|(time, ..)| *time > LONG_ENOUGH) {
            break;
        }
    }
    Ok(Box::new(move |size| {
        let Some((_, scaling, example)) = &slowest else { return Ok(None) };
        let mut case = scaling.case(example, size, &patterns, interface);
        Ok(patterns.admit(&mut case, interface).then_some(case))
    }))
}

/// The least time inside the calls, or else why they did not all return.
fn fastest(driver: &Driver, case: &CallCase, runs: usize) -> Result<Result<Duration, Problem>> {
    let mut best = Err(Problem::new(ProblemKind::EarlyExit, "the case did not run"));
    let started = Instant::now();
    // A case of many calls is slow to send, and its total is steady anyway.
    let runs = if case.calls.len() > 2000 { runs.min(2) } else { runs };
    run_while(driver, &vec![case; runs], |index, trace| {
        best = match (trace.failure, &best) {
            (Some(failure), _) => Err(failure.problem),
            (None, Ok(time)) => Ok(trace.time.min(*time)),
            (None, Err(_)) => Ok(trace.time),
        };
        best.is_ok() && (index == 0 || started.elapsed() < LONG_ENOUGH * 10)
    })?;
    Ok(best)
}
