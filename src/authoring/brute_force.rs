//! Compares the reference with `reference/brute_force.py` on random small cases.

use std::time::Duration;

use anyhow::Result;

use super::{Checked, Finding};
use crate::exercise::Exercise;
use crate::language::{Language, Mode};
use crate::ordering::IntoMap;
use crate::report::{self, Analysis, Outcome};
use crate::runner::{Cancel, Question, Runner};

const PATH: &str = "reference/brute_force.py";
const BUDGET: Duration = Duration::from_millis(600);
/// A search that tries fewer cases, as on a busy machine, is made again with five times the budget.
const ENOUGH_CASES: usize = 20;

pub fn compare(
    exercise: &Exercise,
    runner: &Runner,
    cancel: &Cancel,
    checked: &mut Checked,
) -> Result<()> {
    if exercise.manifest.mode == Mode::Unit || !exercise.dir.join(PATH).is_file() {
        return Ok(());
    }
    let exercise = exercise.in_language(Language::Python)?;
    let files = [(exercise.entry().into(), exercise.read(PATH)?)].into_map();
    let search = |budget| {
        let question = Question::Example { seed: 1, budget };
        runner.analyse(&exercise, &files, (&question, Some(exercise.levels())), cancel, &|_| {})
    };
    let mut analysis = search(BUDGET)?;
    if matches!(&analysis, Analysis::Example(it) if it.tried < ENOUGH_CASES) {
        analysis = search(5 * BUDGET)?;
    }
    let Analysis::Example(search) = &analysis else { return Ok(()) };
    let message = match &search.finding {
        // A brute force is meant to be slow.
        report::Finding::Example(example) if example.case.outcome != Outcome::Timeout => {
            "the brute force and the reference disagree"
        }
        report::Finding::CannotRun(_) => "the brute force does not run",
        _ => {
            checked.brute_force_cases = Some(search.tried);
            return Ok(());
        }
    };
    let lines = analysis.lines(0).into_iter().map(|(_, line)| line + "\n");
    checked.add(Finding::error(PATH, message).because(lines.collect()));
    Ok(())
}
