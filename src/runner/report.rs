//! What a run found. Hidden results have a type of their own, which holds counts and nothing else.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cases::CUSTOM_INPUT;
use crate::exercise::{Group, TestFile};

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
    pub last_level: u8,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HiddenReport {
    pub status: Status,
    pub counts: Counts,
    /// Each submitted level that has hidden tests, in order. A level that the run never reached
    /// counts no tests, and trouble outside any test belongs to no level.
    #[serde(default)]
    pub levels: Vec<LevelCounts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelCounts {
    pub level: u8,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub earned: u32,
    pub possible: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelChoice {
    /// Levels 1 to this one are evaluated.
    pub level: u8,
    /// The levels before `level` are left out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only: bool,
    /// The first level that is not implemented yet.
    pub unfinished: Option<u8>,
    pub reason: String,
}

/// One level's public tests, run to see how far the solution has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    pub level: u8,
    pub verdict: Verdict,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    /// The only trouble is the not-implemented marker.
    Unfinished,
    Failed,
    /// No test ran.
    Empty,
}

/// Ordered by precedence: a run has the greatest status of its groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Incomplete,
    Failed,
    Timeout,
    Interrupted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub tests: u32,
    pub failures: u32,
    pub errors: u32,
    pub skipped: u32,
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
    pub level: u8,
    pub outcome: Outcome,
    pub seconds: f64,
    /// Where the test is defined.
    pub location: Option<Location>,
    pub problem: Option<Problem>,
    pub output: String,
    pub output_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Passed,
    /// A failed assertion, or a wrong answer.
    Failed,
    /// An exception, a crash or an early exit.
    Error,
    /// The not-implemented marker. It counts as an error.
    Unfinished,
    Skipped,
    Timeout,
    MemoryLimit,
    /// The run was cancelled during this test.
    Interrupted,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    Assertion,
    Exception,
    WrongAnswer,
    Runtime,
    Compile,
    Import,
    Crash,
    EarlyExit,
    Timeout,
    Memory,
    Interrupted,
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

impl HiddenReport {
    /// Keeps only the counts of `group`, which ran the files in `tests`.
    pub(super) fn new(group: &GroupReport, tests: &[TestFile]) -> Self {
        let mut levels: BTreeMap<_, _> =
            tests.iter().map(|test| (test.level, Counts::default())).collect();
        for case in &group.cases {
            levels.entry(case.level).or_default().add(case.outcome);
        }
        let levels = levels.into_iter().map(|(level, counts)| LevelCounts { level, counts });
        Self { status: group.status, counts: group.counts, levels: levels.collect() }
    }

    /// The levels in which a hidden test failed or had an error.
    pub fn failing_levels(&self) -> Vec<u8> {
        let failing = self.levels.iter().filter(|it| it.counts.failures + it.counts.errors > 0);
        failing.map(|it| it.level).collect()
    }
}

impl Status {
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Passed => 0,
            Self::Failed => 1,
            Self::Incomplete => 3,
            Self::Timeout => 124,
            Self::Interrupted => 130,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Incomplete => "incomplete",
            Self::Timeout => "timeout",
            Self::Interrupted => "interrupted",
        }
    }
}

impl Counts {
    pub fn passed(&self) -> u32 {
        [self.failures, self.errors, self.skipped].into_iter().fold(self.tests, u32::saturating_sub)
    }

    pub fn add(&mut self, outcome: Outcome) {
        self.tests += 1;
        match outcome {
            Outcome::Passed => {}
            Outcome::Failed => self.failures += 1,
            Outcome::Skipped => self.skipped += 1,
            _ => self.errors += 1,
        }
    }
}

impl Outcome {
    pub fn passed(self) -> bool {
        self == Self::Passed
    }

    /// Whether this keeps a run from passing.
    pub fn is_trouble(self) -> bool {
        !matches!(self, Self::Passed | Self::Skipped)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Error => "error",
            Self::Unfinished => "not implemented",
            Self::Skipped => "skipped",
            Self::Timeout => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::Interrupted => "interrupted",
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Passed => '✓',
            Self::Unfinished => '○',
            Self::Skipped | Self::Interrupted => '–',
            _ => '✗',
        }
    }
}

impl ProblemKind {
    pub fn label(self) -> &'static str {
        match self {
            Self::Assertion => "failed",
            Self::Exception => "error",
            Self::WrongAnswer => "wrong answer",
            Self::Runtime => "runtime error",
            Self::Compile => "compile error",
            Self::Import => "import error",
            Self::Crash => "crash",
            Self::EarlyExit => "early exit",
            Self::Timeout => "time limit",
            Self::Memory => "memory limit",
            Self::Interrupted => "interrupted",
        }
    }

    /// The outcome of a test that met this kind of problem.
    pub(super) fn outcome(self) -> Outcome {
        match self {
            Self::Assertion | Self::WrongAnswer => Outcome::Failed,
            Self::Timeout => Outcome::Timeout,
            Self::Memory => Outcome::MemoryLimit,
            Self::Interrupted => Outcome::Interrupted,
            _ => Outcome::Error,
        }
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

    /// How many tests were never started, because the run ended before their turn.
    pub fn not_run(&self) -> u32 {
        self.planned.unwrap_or(0).max(self.found).saturating_sub(self.cases.len() as u32)
    }
}
