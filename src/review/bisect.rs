//! Finds the edit that broke a test, by running recorded versions again.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::Replay;
use super::versions::VersionKind;
use crate::exercise::{Exercise, Files};
use crate::journal::{CaseRecord, RunRecord};
use crate::ordering::Order;
use crate::problem::Group;
use crate::report::Outcome;
use crate::runner::{Cancel, Request, Runner, Scope};

/// The most versions that one pass over the bracket tries. Of more, it tries an even sample.
const VERSIONS_PER_PASS: usize = 50;
/// After this many versions, the search stops and reports the range that is left.
const MOST_VERSIONS: usize = 300;

/// A visible test that passed in one run and failed the next time that it ran.
#[derive(Clone, Debug, PartialEq)]
pub struct Regression {
    /// As it failed.
    pub case: CaseRecord,
    pub passed: Arc<RunRecord>,
    pub failed: Arc<RunRecord>,
    /// The index of the failed run.
    pub index: usize,
}

/// Two versions, each named by its number of edits, with none between that could be judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bracket {
    pub passes: usize,
    pub fails: usize,
    /// How many versions have been tried.
    pub tried: usize,
}

#[derive(Clone, Debug, PartialEq)]
enum Verdict {
    Passes,
    /// With the outcome and, for an error, its type.
    Fails(Outcome, String),
    /// It does not parse or import, so the test says nothing of it.
    Unknown,
}

/// The latest first.
pub fn regressions(replay: &Replay) -> Vec<Regression> {
    let (mut passing, mut found) = (HashMap::new(), Vec::new());
    for (index, run) in replay.marks.iter().filter_map(|mark| Some((mark.index, mark.run()?))) {
        for case in &run.cases {
            let test = (case.group, &case.id);
            match case.outcome {
                Outcome::Passed => drop(passing.insert(test, run.clone())),
                Outcome::Skipped | Outcome::Interrupted => {}
                _ => found.extend(passing.remove(&test).filter(|it| it.edits < run.edits).map(
                    |passed| Regression { case: case.clone(), passed, failed: run.clone(), index },
                )),
            }
        }
    }
    found.order_by_key(|regression| std::cmp::Reverse(regression.index));
    found
}

impl Regression {
    /// `progress` is called with the remaining range after each version is tried.
    pub fn search(
        &self,
        replay: &Replay,
        (exercise, runner): (&Exercise, &Runner),
        cancel: &Cancel,
        progress: &dyn Fn(Bracket),
    ) -> Result<Bracket> {
        let judge = |files: &Files| {
            let verdict = self.judge(exercise, runner, files, cancel);
            ensure!(!cancel.is_cancelled(), "The search was cancelled.");
            verdict
        };
        let recorded = |run| judge(&replay.end.version(run).map_err(anyhow::Error::msg)?);
        let (before, after, name) =
            (recorded(&self.passed)?, recorded(&self.failed)?, &self.case.name);
        ensure!(
            before == Verdict::Passes && matches!(after, Verdict::Fails(..)),
            "{name} does not give its recorded results again. It has changed since, or it is flaky."
        );
        let most = replay.edits.len();
        let start =
            Bracket { passes: self.passed.edits, fails: self.failed.edits.min(most), tried: 0 };
        ensure!(start.passes < start.fails, "No edit was recorded between the two runs.");
        let kind = |edits: usize| VersionKind::of(replay, edits);
        bisect(start, kind, progress, |edits| {
            let verdict = judge(&replay.state(replay.version_after(edits)).attempt.texts())?;
            // Half-typed code often parses and fails in some other way, for a moment.
            Ok((verdict == before || verdict == after).then_some(verdict == before))
        })
    }

    fn judge(
        &self,
        exercise: &Exercise,
        runner: &Runner,
        files: &Files,
        cancel: &Cancel,
    ) -> Result<Verdict> {
        let sizes = files.iter().map(|(path, text)| (path.as_str(), text.len()));
        let part = exercise.part(self.case.level);
        if exercise.check_limits(sizes).is_err() || !runner.parses(part, &part.own_files(files))? {
            return Ok(Verdict::Unknown);
        }
        let CaseRecord { group, id, level, .. } = &self.case;
        let request = Request {
            scope: if *group == Group::Candidate { Scope::Candidate } else { Scope::Public },
            level: Some(*level),
            only_level: true,
            only_case: Some(id.clone()),
            ..Request::default()
        };
        let report = runner.run(exercise, files, &request, cancel, &|_| {})?.report;
        let mut cases = report.groups.get(group).into_iter().flat_map(|group| &group.cases);
        let Some(case) = cases.find(|case| case.id == *id) else { return Ok(Verdict::Unknown) };
        let error = if case.outcome == Outcome::Error { case.problem.as_ref() } else { None };
        let error = error.and_then(|problem| problem.message.split([':', '\n']).next());
        Ok(match case.outcome {
            Outcome::Passed => Verdict::Passes,
            outcome => Verdict::Fails(outcome, error.unwrap_or_default().into()),
        })
    }
}

/// Closes the bracket on the last version that passes. `passes` gives `None` for one to step over.
///
/// A test also fails for a while whenever a line is retyped, so halving the bracket could find a
/// break that was mended. Each pass goes back from the failing end instead.
fn bisect(
    mut bracket: Bracket,
    kind: impl Fn(usize) -> VersionKind,
    progress: &dyn Fn(Bracket),
    mut passes: impl FnMut(usize) -> Result<Option<bool>>,
) -> Result<Bracket> {
    let (mut skipped, mut pass) = (BTreeSet::new(), Vec::new());
    while bracket.tried < MOST_VERSIONS {
        progress(bracket);
        if pass.is_empty() {
            pass = next_pass(bracket, &skipped, &kind);
        }
        let Some(version) = pass.pop() else { break };
        match passes(version)? {
            Some(true) => {
                bracket.passes = version;
                pass.clear();
            }
            Some(false) => bracket.fails = version,
            None => drop(skipped.insert(version)),
        }
        bracket.tried += 1;
    }
    Ok(bracket)
}

/// The versions to try next, oldest first: settled ones while the bracket has any.
fn next_pass(
    bracket: Bracket,
    skipped: &BTreeSet<usize>,
    kind: &dyn Fn(usize) -> VersionKind,
) -> Vec<usize> {
    for wanted in [VersionKind::Settled, VersionKind::WhileTyping] {
        let versions: Vec<_> = (bracket.passes + 1..bracket.fails)
            .filter(|version| !skipped.contains(version) && kind(*version) == wanted)
            .collect();
        if !versions.is_empty() {
            let step = versions.len().div_ceil(VERSIONS_PER_PASS);
            return versions.into_iter().step_by(step).collect();
        }
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::testing;

    #[test]
    fn the_last_break_is_found_and_an_unseen_version_is_never_tried() {
        // A line is retyped with pauses (1 to 6), then one command makes the bug (8 to 10).
        let kind = |version: usize| match version {
            8 | 9 => VersionKind::Unseen,
            _ => VersionKind::Settled,
        };
        let start = Bracket { passes: 0, fails: 11, tried: 0 };
        let found = bisect(start, kind, &|_| {}, |version| {
            assert_ne!(kind(version), VersionKind::Unseen);
            Ok(Some(version == 7))
        });
        assert_eq!(found.unwrap(), Bracket { passes: 7, fails: 10, tried: 2 });
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn the_bracket_closes_on_the_nearest_versions_that_parse(
            mut versions in prop::collection::vec(any::<(bool, bool)>(), 2..200),
            place in any::<prop::sample::Index>(),
        ) {
            let last = versions.len() - 1;
            (versions[0].0, versions[last].0) = (true, true);
            let broken = 1 + place.index(last);
            let parses = |version: &usize| versions[*version].0;
            let start = Bracket { passes: 0, fails: last, tried: 0 };
            let kind = |v: usize| if versions[v].1 { VersionKind::Settled } else { VersionKind::WhileTyping };
            let found = bisect(start, kind, &|_| {}, |v| Ok(parses(&v).then_some(v < broken)));
            let found = found.unwrap();
            prop_assert_eq!(Some(found.passes), (0..broken).rfind(parses));
            prop_assert_eq!(Some(found.fails), (broken..=last).find(parses));
        }
    }
}
