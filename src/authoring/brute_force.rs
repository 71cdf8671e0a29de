//! Compares the reference with `reference/brute_force.py` on random small cases.

use std::time::Duration;

use anyhow::Result;

use super::{Checked, Finding};
use crate::exercise::{Exercise, Files};
use crate::language::{Language, Mode};
use crate::report::{self, Analysis, Outcome};
use crate::runner::{Cancel, Question, Runner};

const PATH: &str = "reference/brute_force.py";
const SEARCH: Question = Question::Example { seed: 1, budget: Duration::from_millis(600) };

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
    let files = Files::from([(exercise.entry().into(), exercise.read(PATH)?)]);
    let analysis =
        runner.analyse(&exercise, &files, (&SEARCH, Some(exercise.levels())), cancel, &|_| {})?;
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
