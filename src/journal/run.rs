//! The record of a test run, as the rest of Greenroom reads it. `stored_run` is its stored form.

use std::collections::BTreeMap;

use super::ids::Hash;
use crate::problem::{Group, Level};
use crate::report::{Counts, LevelChoice, LevelCounts, Outcome, Probe, Score, Status};

/// A test run or a submission. Of hidden tests it has counts and nothing else.
#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    pub purpose: Purpose,
    /// The frozen text of each file.
    pub version: BTreeMap<String, Hash>,
    /// How many edits had been made when the version was frozen.
    pub edits: usize,
    pub level: LevelChoice,
    pub probes: Vec<Probe>,
    pub status: Status,
    pub groups: BTreeMap<Group, Counts>,
    /// The hidden group's counts for each level. Older journals have none.
    pub hidden_levels: Vec<LevelCounts>,
    pub cases: Vec<CaseRecord>,
    pub score: Option<Score>,
    pub backend: String,
    /// Whether the author's tests passed, whatever the candidate's own did. Older records lack it.
    pub accepted: Option<bool>,
}

impl RunRecord {
    /// Whether this run counts as passing its level.
    pub fn passes_level(&self) -> bool {
        self.accepted.unwrap_or(self.status == Status::Passed)
    }

    /// The levels below the first public test that went wrong have passed theirs.
    pub fn cleared(&self) -> Level {
        let public = || self.cases.iter().filter(|case| case.group == Group::Public);
        let first_trouble =
            public().filter(|case| case.outcome.is_trouble()).map(|case| case.level).min();
        let earlier =
            |level| public().map(|case| case.level).filter(move |&other| other < level).max();
        first_trouble.and_then(earlier).unwrap_or(Level::NONE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Every public test up to the level.
    Run,
    /// A selection of tests, which says nothing about a level as a whole.
    Debug,
    Submit,
    /// The submission of the code as it stood when an exam ended.
    ExamResult,
}

impl Purpose {
    pub fn is_submission(self) -> bool {
        matches!(self, Self::Submit | Self::ExamResult)
    }
}

/// One visible test's result.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseRecord {
    pub group: Group,
    pub id: String,
    pub name: String,
    pub level: Level,
    pub outcome: Outcome,
    /// The start of what went wrong.
    pub message: Option<String>,
}
