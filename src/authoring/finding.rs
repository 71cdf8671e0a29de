//! What a check found.

use std::fmt;

use serde::Serialize;

use crate::problem::{Group, Level};
use crate::text::plural;

#[derive(Debug, Serialize)]
pub struct Checked {
    pub exercise: String,
    pub status: Verdict,
    pub levels: Vec<LevelTests>,
    /// How many questions it has, if it is a set.
    pub questions: usize,
    pub wrong_solutions: WrongSolutions,
    /// On how many random cases the reference agreed with `reference/brute_force.py`.
    pub brute_force_cases: Option<usize>,
    pub findings: Vec<Finding>,
    /// Why the tests could not be run, such as a missing toolchain.
    pub setup_error: Option<String>,
}

/// Ordered by precedence: several exercises have the greatest of their verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    Failed,
    Unchecked,
}

/// How many tests a level has.
#[derive(Debug, Serialize)]
pub struct LevelTests {
    pub level: Level,
    pub public: usize,
    pub hidden: usize,
}

#[derive(Debug, Default, Serialize)]
pub struct WrongSolutions {
    pub rejected: usize,
    pub total: usize,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    severity: Severity,
    /// Relative to the exercise folder.
    file: String,
    line: Option<u32>,
    message: String,
    /// What a test said.
    detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Severity {
    Error,
    Warning,
}

impl Checked {
    pub(super) fn new(exercise: &str) -> Self {
        Self {
            exercise: exercise.into(),
            status: Verdict::Passed,
            levels: Vec::new(),
            questions: 0,
            brute_force_cases: None,
            wrong_solutions: WrongSolutions::default(),
            findings: Vec::new(),
            setup_error: None,
        }
    }

    pub(super) fn add(&mut self, finding: Finding) {
        if finding.severity == Severity::Error {
            self.status = self.status.max(Verdict::Failed);
        }
        self.findings.push(finding);
    }

    pub(super) fn give_up(&mut self, error: &anyhow::Error) {
        self.status = Verdict::Unchecked;
        self.setup_error = Some(format!("{error:#}"));
    }

    /// Drops what hidden tests said, and where in them.
    pub fn redact(&mut self) {
        let hidden = |finding: &&mut Finding| Group::of_path(&finding.file) == Some(Group::Hidden);
        for finding in self.findings.iter_mut().filter(hidden) {
            (finding.file, finding.line, finding.detail) = (Group::Hidden.folder(), None, None);
        }
    }

    /// What was run, in one line.
    pub fn summary(&self) -> String {
        if self.questions > 0 {
            return format!(
                "a set of {}, which are checked by their own names",
                plural(self.questions, "question")
            );
        }
        if self.levels.is_empty() {
            return "no test was run".into();
        }
        let count = |of: fn(&LevelTests) -> usize| self.levels.iter().map(of).sum::<usize>();
        let WrongSolutions { rejected, total } = self.wrong_solutions;
        let mut tests = format!(
            "{}, {} public and {} hidden tests",
            plural(self.levels.len(), "level"),
            count(|level| level.public),
            count(|level| level.hidden)
        );
        if let Some(cases) = self.brute_force_cases {
            tests += &format!(", {} by brute force", plural(cases, "random case"));
        }
        match total {
            0 => tests,
            _ => format!("{tests}, {rejected} of {} rejected", plural(total, "wrong solution")),
        }
    }
}

impl Finding {
    pub(super) fn error(file: impl Into<String>, message: impl Into<String>) -> Self {
        let (file, message) = (file.into(), message.into());
        Self { severity: Severity::Error, file, line: None, message, detail: None }
    }

    pub(super) fn warning(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, message) }
    }

    pub(super) fn at(self, line: Option<u32>) -> Self {
        Self { line, ..self }
    }

    pub(super) fn because(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        let line = self.line.map_or_else(String::new, |line| format!(":{line}"));
        write!(formatter, "{severity}: {}{line}: {}", self.file, self.message)?;
        let mut detail = self.detail.iter().flat_map(|detail| detail.lines());
        detail.try_for_each(|line| write!(formatter, "\n  {line}"))
    }
}
