//! Runs one case, and keeps each call and, where the language can be traced, each line.

use std::time::Duration;

use anyhow::Result;

use crate::problem::CallCase;
use crate::report::{Step, Walkthrough};
use crate::runner::calls::{Trace, describe};
use crate::runner::context::Evaluation;

/// What recording the lines may add to the case's limit.
const TRACING_TIME: Duration = Duration::from_secs(1);

impl Evaluation<'_> {
    pub fn walk_through(&self, case: &CallCase) -> Result<Walkthrough> {
        let (mut driver, language) = (self.driver(false)?, self.frozen.manifest.language);
        language.calls_mode().trace_lines(&mut driver.job);
        driver.case_limit += TRACING_TIME;
        let mut traces: Vec<Trace> = Vec::new();
        let outside = driver.run(&[case], &mut traces)?;
        let mut walk = Walkthrough {
            name: case.name.clone(),
            problem: outside.problem.map(Box::new),
            ..Walkthrough::default()
        };
        let Some(mut trace) = traces.pop() else { return Ok(walk) };
        trace.normalise(case, driver.interface);
        let wrong = self.judge_calls(driver.interface, case, &trace)?.wrong_call();
        let end = wrong.map_or(trace.answers.len(), |index| index + 1);
        let mut lines = std::mem::take(&mut trace.lines).into_iter().peekable();
        let described = describe(language, driver.interface, case, trace, wrong);
        // A long case keeps only its last calls.
        for (index, call) in (end - described.calls.len()..).zip(described.calls) {
            while lines.next_if(|(of, _)| *of < index).is_some() {}
            walk.steps.push(Step::Call(call));
            while let Some((_, line)) = lines.next_if(|(of, _)| *of == index) {
                walk.is_cut |= line.is_last;
                walk.steps.push(Step::Line(line));
            }
        }
        walk.problem = described.problem.map(Box::new);
        Ok(walk)
    }
}
