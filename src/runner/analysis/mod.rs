//! Ways to understand a solution: the smallest failing example, how its time grows, and a walk
//! through one case. None of them reads a hidden case.

mod growth;
mod input_search;
mod search;
mod steps;
mod subjects;

use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::context::Evaluation;
use crate::exercise::Files;
use crate::language::Mode;
use crate::problem::{CallCase, Level};
use crate::report::Analysis;
use crate::runner::frozen::Frozen;

/// The wall time of a search, from the end of the first build.
pub const SEARCH_BUDGET: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub enum Question {
    /// On which calls does the solution differ from the reference?
    Example { seed: u64, budget: Duration },
    /// How does its running time grow?
    Growth,
    /// What does it do in this case, step by step?
    Steps(CallCase),
}

impl Question {
    pub fn any_example() -> Self {
        Self::Example { seed: rand::random_range(0..1_000_000), budget: SEARCH_BUDGET }
    }
}

impl Evaluation<'_> {
    /// The frozen exercise ends at `level`.
    pub fn analyse(&self, question: &Question, level: Level) -> Result<Analysis> {
        match (question, self.frozen.manifest.mode) {
            (Question::Steps(case), Mode::Calls) => self.walk_through(case).map(Analysis::Steps),
            (&Question::Example { seed, budget }, Mode::Calls) => self
                .with_reference(level, |reference| {
                    search::run(self, reference, level, seed, budget)
                })
                .map(Analysis::Example),
            (&Question::Example { seed, budget }, Mode::Io) => self
                .with_reference(level, |reference| {
                    input_search::run(self, reference, level, seed, budget)
                })
                .map(Analysis::Example),
            (Question::Growth, Mode::Calls) => self
                .with_reference(level, |reference| growth::measure(self, reference))
                .map(Analysis::Growth),
            (_, Mode::Io | Mode::Unit) => {
                bail!("this needs an exercise in calls mode, whose calls Greenroom can make up")
            }
        }
    }

    fn with_reference<T>(
        &self,
        level: Level,
        work: impl FnOnce(&Evaluation) -> Result<T>,
    ) -> Result<T> {
        let (solved, files): (_, Files) = (self.frozen.exercise.any_reference()).context(
            "this exercise has no reference solution to compare with; add reference/solution.py",
        )?;
        let frozen = Frozen::new(&solved, &files, &[], Some(level))?;
        work(&Evaluation { frozen: &frozen, ..*self })
    }
}
