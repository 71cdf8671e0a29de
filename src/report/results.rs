//! What a run found. Hidden results have a type of their own, which holds counts and nothing else.

use std::collections::BTreeMap;

use serde::Serialize;

use super::outcome::{Counts, Outcome, ProblemKind, Status, Verdict};
use crate::ordering::IntoMap;
use crate::problem::{Group, Level, LevelKind};

/// The id of a run on custom input.
pub const CUSTOM_INPUT: &str = "stdin";

#[derive(Clone, Debug)]
pub struct Run {
    pub report: Report,
    /// The hidden group in full; present only if the request asked to reveal it.
    pub revealed: Option<GroupReport>,
}

/// Everything that the candidate may see.
#[derive(Clone, Debug)]
pub struct Report {
    pub level: LevelChoice,
    /// The exercise's last level, which may be beyond those that ran.
    pub last_level: Level,
    pub probes: Vec<Probe>,
    pub status: Status,
    /// The visible groups.
    pub groups: BTreeMap<Group, GroupReport>,
    pub hidden: Option<HiddenReport>,
    pub score: Option<Score>,
    /// Why the run is incomplete, or was stopped.
    pub note: Option<String>,
    pub backend: String,
    /// The time that the probes and the visible groups took.
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HiddenReport {
    pub status: Status,
    pub counts: Counts,
    /// Each submitted level that has hidden tests, in order. A level that the run never reached
    /// counts no tests, and trouble outside any test belongs to no level.
    pub levels: Vec<LevelCounts>,
    #[serde(skip)]
    pub kind: LevelKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LevelCounts {
    pub level: Level,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub earned: u32,
    pub possible: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LevelChoice {
    /// Levels 1 to this one are evaluated.
    pub level: Level,
    /// The levels before `level` are left out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub only: bool,
    /// The levels are the questions of a set.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub question: bool,
    /// The first level that is not implemented yet.
    pub unfinished: Option<Level>,
    pub reason: String,
}

/// One level's public tests, run to see how far the solution has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Probe {
    pub level: Level,
    pub verdict: Verdict,
    pub counts: Counts,
}

#[derive(Clone, Debug)]
pub struct GroupReport {
    pub status: Status,
    pub counts: Counts,
    pub cases: Vec<Case>,
    /// What was printed outside any test, as on import.
    pub output: String,
    /// What went wrong outside any test. It counts as one test with an error.
    pub problem: Option<Problem>,
    /// How many tests the whole group has, if that became known.
    pub planned: Option<u32>,
    /// How many tests were found in the files that were loaded, where `planned` is not known ahead.
    pub found: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Case {
    /// Stable and unique; `Request::only_case` takes it.
    pub id: String,
    pub name: String,
    pub level: Level,
    pub outcome: Outcome,
    pub seconds: f64,
    /// Where the test is defined.
    pub location: Option<Location>,
    pub problem: Option<Problem>,
    pub output: String,
    pub output_cut: bool,
    /// In calls mode, the calls up to the first wrong one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<CallResult>,
}

/// One call of a case, as the solution's language writes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CallResult {
    /// Its place in the case, from 1. A long case keeps only its last calls.
    pub number: usize,
    pub call: String,
    /// `None` if it returns nothing, or did not return.
    pub actual: Option<String>,
    /// Given only for the wrong call.
    pub expected: Option<String>,
    pub wrong: bool,
    pub printed: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    pub kind: ProblemKind,
    pub message: String,
    /// The source of the failing call; in I/O mode, the input.
    pub call: Option<String>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// Lines start with `-` (expected), `+` (actual) or a space; others say where they are.
    pub diff: Option<String>,
    /// The exercise's own files only, outermost first.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Frame {
    pub location: Location,
    /// Empty where the language does not say.
    pub function: String,
    pub source: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    /// Relative to the exercise folder.
    pub file: String,
    /// From 1.
    pub line: u32,
}

impl Report {
    /// Whether the public and hidden tests pass. The candidate's own do not count, and neither does a
    /// group that has no tests.
    pub fn passes_authors_tests(&self) -> bool {
        let public = self.groups.get(&Group::Public).map(|group| (group.status, group.counts));
        let hidden = self.hidden.as_ref().map(|group| (group.status, group.counts));
        let mut statuses =
            public.into_iter().chain(hidden).filter(|(_, counts)| counts.tests > 0).peekable();
        statuses.peek().is_some() && statuses.all(|(status, _)| status == Status::Passed)
    }

    /// The counts of each group that ran, the hidden one included.
    pub fn counts(&self) -> impl Iterator<Item = (Group, Counts)> {
        let visible = self.groups.iter().map(|(&group, results)| (group, results.counts));
        visible.chain(self.hidden.as_ref().map(|hidden| (Group::Hidden, hidden.counts)))
    }
}

impl LevelChoice {
    pub fn covers(&self, level: Level) -> bool {
        level == self.level || (level < self.level && !self.only)
    }

    pub fn kind(&self) -> LevelKind {
        LevelKind::of(self.question)
    }
}

impl HiddenReport {
    /// Keeps only the counts of `group`, which has tests at these `levels`.
    pub fn new(group: &GroupReport, levels: impl Iterator<Item = Level>) -> Self {
        let mut levels: BTreeMap<_, _> = levels.map(|level| (level, Counts::default())).into_map();
        for case in &group.cases {
            levels.entry(case.level).or_default().add(case.outcome);
        }
        let levels = levels.into_iter().map(|(level, counts)| LevelCounts { level, counts });
        let (status, counts) = (group.status, group.counts);
        Self { status, counts, levels: levels.collect(), kind: LevelKind::Level }
    }

    /// The levels in which a hidden test failed or had an error.
    pub fn failing_levels(&self) -> Vec<Level> {
        let failing = self.levels.iter().filter(|it| it.counts.failures + it.counts.errors > 0);
        failing.map(|it| it.level).collect()
    }
}

impl Problem {
    pub fn new(kind: ProblemKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            call: None,
            expected: None,
            actual: None,
            diff: None,
            frames: Vec::new(),
        }
    }
}

impl Case {
    /// The most exact word for how this test ended, such as "wrong answer".
    pub fn label(&self) -> &'static str {
        match (&self.problem, self.outcome) {
            (Some(problem), Outcome::Failed | Outcome::Error) => problem.kind.label(),
            // Custom input has no answer to compare with.
            (_, Outcome::Passed) if self.id == CUSTOM_INPUT => "ran",
            (_, outcome) => outcome.label(),
        }
    }
}

impl GroupReport {
    /// Derives the counts and the status, so that no adapter can call an empty suite a pass.
    pub fn new(cases: Vec<Case>, problem: Option<Problem>) -> Self {
        let mut counts = Counts::default();
        let mut status = Status::Passed;
        let outside = problem.as_ref().map(|problem| problem.kind.outcome());
        for outcome in cases.iter().map(|case| case.outcome).chain(outside) {
            counts.add(outcome);
            status = status.max(match outcome {
                Outcome::Passed | Outcome::Skipped => Status::Passed,
                Outcome::Timeout => Status::Timeout,
                Outcome::Interrupted => Status::Interrupted,
                _ => Status::Failed,
            });
        }
        if counts.passed() == 0 {
            status = status.max(Status::Incomplete);
        }
        Self { status, counts, cases, output: String::new(), problem, planned: None, found: 0 }
    }

    /// The part that is about one level. Trouble outside any test goes to the last level that ran.
    pub fn of_level(&self, level: Level) -> Self {
        let cases = self.cases.iter().filter(|case| case.level == level).cloned().collect();
        let is_last = level == self.cases.last().map_or(Level::FIRST, |case| case.level);
        let problem = if is_last { self.problem.clone() } else { None };
        Self { output: self.output.clone(), ..Self::new(cases, problem) }
    }

    /// How many tests were never started, because the run ended before their turn.
    pub fn not_run(&self) -> u32 {
        let ended = self.counts.tests.saturating_sub(self.problem.is_some().into());
        self.planned.unwrap_or(0).max(self.found).saturating_sub(ended)
    }
}
