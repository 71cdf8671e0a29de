//! I/O mode: finds the shortest generated input on which the solution is wrong. The format of an
//! input is unknown, so it is not shrunk any further.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::subjects::{BROKEN_REFERENCE, searching};
use crate::exercise::TestFile;
use crate::ordering::Order;
use crate::problem::{Group, Level};
use crate::report::{Case, Example, ExampleTest, Finding, Search};
use crate::runner::context::{Evaluation, Selection};
use crate::runner::executor::Ending;
use crate::runner::frozen::Frozen;

const INPUTS: usize = 500;
const BATCH: usize = 8;

pub fn run(
    evaluation: &Evaluation,
    reference: &Evaluation,
    level: Level,
    seed: u64,
    budget: Duration,
) -> Result<Search> {
    let mut inputs = evaluation.generate_inputs(seed, &[level.0.into(); INPUTS])?;
    ensure!(
        !inputs.is_empty() || evaluation.control.stop().is_some(),
        "this exercise reads standard input, so it needs `small` in reference/generate.py to make inputs"
    );
    inputs.order_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    inputs.dedup();
    let mut search = Search::new(level, seed);
    // The budget starts after the first batch, which builds both programs.
    let mut started = None;
    for batch in inputs.chunks(BATCH) {
        let answered = answer(reference, batch)?;
        let (cases, problem) = judge(evaluation, &answered, level)?;
        search.tried += cases.len();
        let failing = cases.into_iter().zip(answered).find(|(case, _)| case.outcome.is_trouble());
        search.finding = match (failing, problem) {
            _ if evaluation.control.stop().is_some() => Finding::Cancelled,
            (Some((case, (input, answer))), _) => {
                Finding::Example(example(case, input, answer).into())
            }
            (None, Some(problem)) => Finding::CannotRun(problem.into()),
            (None, None) if started.get_or_insert_with(Instant::now).elapsed() >= budget => break,
            (None, None) => {
                (evaluation.progress)(searching(search.tried));
                continue;
            }
        };
        break;
    }
    Ok(search)
}

/// Each input that the reference accepts, with its output.
fn answer(reference: &Evaluation, inputs: &[String]) -> Result<Vec<(String, String)>> {
    let bytes: Vec<Arc<[u8]>> = inputs.iter().map(|input| input.as_bytes().into()).collect();
    let (runs, unbuilt) = reference.run_all(&reference.program()?, &bytes)?;
    if unbuilt.is_some() && reference.control.stop().is_none() {
        bail!(BROKEN_REFERENCE);
    }
    let accepted = inputs.iter().zip(runs).filter(|(_, run)| run.ending == Ending::Exited(0));
    Ok(accepted
        .map(|(input, run)| (input.clone(), String::from_utf8_lossy(&run.stdout).into()))
        .collect())
}

/// Runs the inputs as if they were the candidate's own tests, up to the first that fails.
fn judge(
    evaluation: &Evaluation,
    answered: &[(String, String)],
    level: Level,
) -> Result<(Vec<Case>, Option<crate::report::Problem>)> {
    let (mut frozen, mut tests): (Frozen, _) = (evaluation.frozen.clone(), Vec::new());
    for (number, (input, answer)) in answered.iter().enumerate() {
        let stem = format!("{}/example_{number}", Group::Candidate.folder());
        frozen.files.insert(format!("{stem}.in"), input.as_bytes().into());
        frozen.files.insert(format!("{stem}.ans"), answer.as_bytes().into());
        tests.push(TestFile { path: format!("{stem}.in"), level });
    }
    let selection = Selection { failfast: true, ..Selection::default() };
    let evaluation = Evaluation { frozen: &frozen, ..*evaluation };
    let report = evaluation.run_cases(&tests, &selection, &|_, _| {}, &mut |_| {})?;
    Ok((report.cases, report.problem))
}

fn example(case: Case, input: String, answer: String) -> Example {
    Example {
        lines: input.lines().map(String::from).collect(),
        expected: Some(answer.clone()),
        actual: case.problem.as_ref().and_then(|problem| problem.actual.clone()),
        case: Case { id: String::new(), name: "smallest_example".into(), location: None, ..case },
        test: ExampleTest::Input { input, answer },
        repeats: true,
    }
}
