//! The solution and the reference, built and ready to answer calls.

use anyhow::{Result, bail};

use crate::problem::{CallCase, Group, Interface};
use crate::report::Problem;
use crate::runner::Progress;
use crate::runner::calls::{Driver, Listener, Trace};
use crate::runner::context::Evaluation;

pub const BROKEN_REFERENCE: &str =
    "the reference solution does not run; `greenroom check` says why";

/// What a search says of itself while it has found nothing.
pub fn searching(tried: usize) -> Progress {
    Progress::Analysing(format!("Searching: no difference in {tried} cases so far"))
}

pub struct Subjects<'a> {
    pub evaluation: &'a Evaluation<'a>,
    pub interface: &'a Interface,
    pub solution: Driver<'a>,
    pub reference: Driver<'a>,
}

impl<'a> Subjects<'a> {
    /// The inner error is what keeps the solution from running at all, such as a compile error.
    pub fn build(
        evaluation: &'a Evaluation<'a>,
        reference: &'a Evaluation<'a>,
    ) -> Result<Result<Self, Problem>> {
        let (solution, reference) = (evaluation.driver(false)?, reference.driver(false)?);
        if let Some(problem) = solution.run(&[], &mut ())?.problem {
            return Ok(Err(problem));
        }
        if reference.run(&[], &mut ())?.problem.is_some() && evaluation.control.stop().is_none() {
            bail!(BROKEN_REFERENCE);
        }
        Ok(Ok(Self { evaluation, interface: solution.interface, solution, reference }))
    }

    pub fn public_cases(&self) -> Result<Vec<CallCase>> {
        match self.evaluation.read_cases(&self.evaluation.frozen.tests(Group::Public))? {
            Ok(cases) => Ok(cases.into_iter().map(|filed| filed.case).collect()),
            Err((file, error)) => bail!(error.in_file(file)),
        }
    }
}

/// Runs `cases` for as long as `go_on` returns true of each one's index and trace.
pub fn run_while(
    driver: &Driver,
    cases: &[&CallCase],
    go_on: impl FnMut(usize, Trace) -> bool,
) -> Result<()> {
    struct Closure<F>(F);

    impl<F: FnMut(usize, Trace) -> bool> Listener for Closure<F> {
        fn ended(&mut self, index: usize, trace: Trace) -> bool {
            self.0(index, trace)
        }
    }

    if !cases.is_empty() {
        driver.run(cases, &mut Closure(go_on))?;
    }
    Ok(())
}
