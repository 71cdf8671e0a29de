//! The large hidden cases, which are not stored: the generator makes them from a fixed seed, the
//! reference answers them, and the result is cached.

use std::fs;
use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::author_programs::GENERATOR;
use super::driver::{Listener, Trace};
use crate::exercise::{Exercise, Files};
use crate::ordering::Order;
use crate::problem::{CallCase, Interface, Level, parse_cases};
use crate::runner::context::Evaluation;
use crate::runner::control::Stop;
use crate::runner::frozen::{Frozen, read_inside};
use crate::system::{Readers, replace};
use crate::toolchain::{self, Fingerprint};

const SEED: u64 = 1;
/// The time for making them, which the solution is not charged for.
const BUDGET: Duration = Duration::from_secs(300);
/// The reference's own limit is looser, so that a busy machine does not make a set-up error.
const REFERENCE_LIMIT: Duration = Duration::from_secs(60);
/// The most exercises whose cases stay in the cache.
const MAX_CACHED: usize = 40;

impl Listener for Vec<Trace> {
    fn ended(&mut self, _index: usize, trace: Trace) -> bool {
        self.push(trace);
        true
    }
}

impl Evaluation<'_> {
    /// Each generated case, with its level. Its calls index the whole interface, of which any
    /// shorter one is the start.
    pub fn large_cases(&self) -> Result<Vec<(Level, CallCase)>> {
        let exercise = self.frozen.exercise;
        if !exercise.dir.join(GENERATOR).is_file() {
            return Ok(Vec::new());
        }
        let generator = read_inside(exercise, GENERATOR)?;
        let Some(interface) = exercise.manifest.interface.as_deref() else { return Ok(Vec::new()) };
        if !generator.contains("large") {
            return Ok(Vec::new());
        }
        let (solved, reference) = exercise.any_reference().with_context(|| {
            format!("{GENERATOR} needs reference/solution.py, which answers its cases")
        })?;
        let mut key = Fingerprint::default();
        key.add(&generator).add(format!("{interface:?} {reference:?}"));
        let folder = toolchain::cache_folder()?.join("cases");
        let path = folder.join(format!("{}.calls", key.finish()));
        let cached = fs::read_to_string(&path).map(|text| parse_cases(&text, interface));
        let cases = match cached {
            Ok((cases, errors)) if errors.is_empty() && !cases.is_empty() => cases,
            _ => {
                let cases = self.control.aside(BUDGET, |control| {
                    Evaluation { control, ..*self }.make_large_cases(interface, &solved, &reference)
                })?;
                if self.control.stop().is_none() {
                    let text: String = cases.iter().map(|case| case.text(interface)).collect();
                    // Without the cache, the next submission only makes them again.
                    let _ = fs::create_dir_all(&folder);
                    let _ =
                        replace(&path, Readers::Owner, |file| Ok(file.write_all(text.as_bytes())?));
                    trim(&folder);
                }
                cases
            }
        };
        cases.into_iter().map(with_level).collect()
    }

    fn make_large_cases(
        &self,
        interface: &Interface,
        solved: &Exercise,
        reference: &Files,
    ) -> Result<Vec<CallCase>> {
        let mut cases = self.generate(interface, "large", SEED, &[])?;
        let frozen = Frozen::new(solved, reference, &[], None)?;
        let evaluation = Evaluation { frozen: &frozen, ..*self };
        let mut driver = evaluation.driver(false)?;
        driver.case_limit = REFERENCE_LIMIT;
        let mut traces = Vec::new();
        let outside = driver.run(&Vec::from_iter(&cases), &mut traces)?;
        match self.control.stop() {
            Some(Stop::Cancelled) => return Ok(Vec::new()),
            Some(_) => bail!(
                "the large cases of {GENERATOR} took more than {} s to make; make them smaller",
                BUDGET.as_secs()
            ),
            None => {}
        }
        let failure = traces.iter().find_map(|trace| Some(&trace.failure.as_ref()?.problem));
        if let Some(problem) = outside.problem.as_ref().or(failure) {
            let place = problem.frames.last().map(|it| format!(" on line {}", it.location.line));
            let (kind, place) = (problem.kind.label(), place.unwrap_or_default());
            bail!("the reference cannot answer a case of {GENERATOR}: {kind}{place}");
        }
        for (case, trace) in cases.iter_mut().zip(traces) {
            if !fill_in(case, trace, interface) {
                bail!("the reference gives a result of the wrong type in a case of {GENERATOR}");
            }
        }
        Ok(cases)
    }
}

/// Makes the answers in `trace` the expected results of `case`. False if one has a wrong type.
pub fn fill_in(case: &mut CallCase, trace: Trace, interface: &Interface) -> bool {
    for (call, mut answer) in case.calls.iter_mut().zip(trace.answers) {
        if let Some(kind) = call.method(interface).and_then(|method| method.result_type()) {
            if kind.admit(&mut answer.value).is_err() {
                return false;
            }
            call.expected = Some(answer.value);
        }
    }
    true
}

/// A generated case's name starts with its level.
fn with_level(case: CallCase) -> Result<(Level, CallCase)> {
    let parts =
        case.name.split_once(' ').and_then(|(level, name)| Some((level.parse().ok()?, name)));
    let (level, name) =
        parts.with_context(|| format!("`large` in {GENERATOR} must yield (level, name, calls)"))?;
    Ok((level, CallCase { name: name.into(), line: 0, calls: case.calls }))
}

fn trim(folder: &std::path::Path) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        files.filter_map(|it| Some((it.metadata().ok()?.modified().ok()?, it.path()))).collect();
    files.order_by(Ord::cmp);
    for (_, path) in files.iter().rev().skip(MAX_CACHED) {
        let _ = fs::remove_file(path);
    }
}
