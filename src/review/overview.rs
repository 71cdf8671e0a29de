//! The basic figures of an attempt, shared by lists, summaries and scorecards.

use std::fmt;

use anyhow::Result;
use serde::Serialize;

use super::{as_seconds, local_time, short};
use crate::attempt::{Attempt, ClockState};
use crate::journal::{AttemptId, Millis, Recording, clock_time, wall_clock};
use crate::language::Language;
use crate::problem::{Level, LevelKind};
use crate::text::plural;

#[derive(Clone, Debug, Serialize)]
pub struct Overview {
    pub attempt: AttemptId,
    pub state: AttemptState,
    pub began_utc_ms: Option<Millis>,
    /// The candidate's clock.
    #[serde(rename = "elapsed_seconds", serialize_with = "as_seconds")]
    pub elapsed: Millis,
    pub edits: usize,
    /// The highest level with a passing submission.
    pub submitted: Level,
    pub forked_from: Option<AttemptId>,
    /// The name of an interview's candidate.
    pub candidate: Option<String>,
    #[serde(skip)]
    pub kind: LevelKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum AttemptState {
    Waiting,
    Running,
    Finished,
    Damaged,
}

/// One row of the list of attempts.
#[derive(Clone, Debug, Serialize)]
pub struct ListedAttempt {
    #[serde(flatten)]
    pub overview: Overview,
    pub exam: bool,
    /// Its language, where the exercise has attempts in several.
    #[serde(skip)]
    pub language: Option<Language>,
    /// The attempt that this is another branch of.
    pub branch_of: Option<AttemptId>,
    pub damage: Option<String>,
}

impl Overview {
    /// `end` is the state at the end of `recording`.
    pub fn of(id: AttemptId, recording: &Recording, end: &Attempt) -> Self {
        Self {
            attempt: id,
            state: match end.clock.state() {
                ClockState::Waiting => AttemptState::Waiting,
                ClockState::Running => AttemptState::Running,
                ClockState::Finished => AttemptState::Finished,
            },
            began_utc_ms: recording.entries().next().map(|entry| entry.record.utc_ms),
            elapsed: end.clock.elapsed(),
            edits: end.edits,
            submitted: end.submitted,
            forked_from: end.begin.fork.map(|fork| fork.attempt),
            candidate: end.interview.candidate.clone(),
            kind: end.level_kind(),
        }
    }

    /// "level 2" or "3 questions", if any has a passing submission.
    pub fn passed(&self) -> Option<String> {
        match (self.submitted, self.kind) {
            (Level::NONE, _) => None,
            (level, LevelKind::Level) => Some(format!("level {level}")),
            (count, LevelKind::Question) => Some(plural(count.count(), "question")),
        }
    }

    /// When it began, in the reader's own zone.
    pub fn began(&self) -> String {
        self.began_utc_ms.map(local_time).unwrap_or_default()
    }
}

/// The latest attempt's clock runs whether or not anything records. One that another attempt has
/// replaced stands at its last record.
pub fn elapsed_by_now(latest: &Attempt) -> Millis {
    latest.clock.elapsed_at(latest.clock.moment_at(wall_clock()))
}

impl ListedAttempt {
    pub(super) fn of(id: AttemptId, recording: Result<Recording>, is_latest: bool) -> Self {
        let (recording, read) = match recording {
            Ok(recording) => {
                let read = Attempt::replay(&recording).map_err(anyhow::Error::from);
                (recording, read)
            }
            Err(error) => (Recording::default(), Err(error)),
        };
        let damage = read.as_ref().err().map(|error| format!("{error:#}"));
        let attempt = read.unwrap_or_default();
        let mut overview = Overview::of(id, &recording, &attempt);
        if damage.is_some() {
            overview.state = AttemptState::Damaged;
        } else if is_latest {
            overview.elapsed = elapsed_by_now(&attempt);
        }
        Self { overview, exam: attempt.exam.is_some(), language: None, branch_of: None, damage }
    }

    /// When it began and how it stands, in columns.
    pub fn standing(&self) -> String {
        let Overview { state, elapsed, .. } = self.overview;
        let time = if self.damage.is_some() { String::new() } else { clock_time(elapsed) };
        format!("{:<16}  {state:<8}  {time:>6}", self.overview.began())
    }

    /// What came of it.
    pub fn outcome(&self) -> String {
        if let Some(damage) = &self.damage {
            return damage.clone();
        }
        let Overview { edits, forked_from, .. } = self.overview;
        let mut parts = Vec::from_iter(self.overview.candidate.clone());
        parts.extend(self.language.map(|language| language.facts().title.into()));
        parts.push(plural(edits, "edit"));
        parts.extend(self.overview.passed().map(|what| format!("{what} passed")));
        if self.exam {
            parts.push("exam".into());
        }
        parts.extend(forked_from.map(|id| format!("retry of {}", short(id))));
        parts.extend(self.branch_of.map(|id| format!("branch of {}", short(id))));
        parts.join(", ")
    }
}

impl fmt::Display for AttemptState {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}").to_lowercase())
    }
}
