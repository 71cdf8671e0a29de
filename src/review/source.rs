//! Where attempts are read from: a history, and its exercise if that can still be opened.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::{Replay, Summary, as_seconds, local_time, short};
use crate::attempt::{Attempt, Visibility};
use crate::exercise::{Exercise, Workspace};
use crate::journal::{AttemptId, History, Millis, Recording, clock_time, wall_clock};
use crate::session::offline::{latest_attempt, visibility_in};
use crate::text::plural;

/// The text of hints in Markdown, by level, in the order in which they are shown.
pub type Hints = BTreeMap<u8, Vec<String>>;

#[derive(Clone, Debug)]
pub struct Source {
    pub history: History,
    pub exercise: Option<Exercise>,
    /// A bundle's own copy of the hints that were shown, as its exercise has none.
    pub(super) bundled_hints: Option<Hints>,
    /// What a command calls the exercise.
    name: String,
}

/// One row of the list of attempts.
#[derive(Clone, Debug, Serialize)]
pub struct Overview {
    pub attempt: AttemptId,
    /// The clock's state, or `damaged`.
    pub state: String,
    pub began_utc_ms: Option<Millis>,
    #[serde(rename = "elapsed_seconds", serialize_with = "as_seconds")]
    pub elapsed: Millis,
    pub edits: usize,
    pub submitted: u8,
    pub exam: bool,
    pub forked_from: Option<AttemptId>,
    /// The attempt that this is another branch of.
    pub branch_of: Option<AttemptId>,
    pub damage: Option<String>,
}

impl Source {
    pub fn of(exercise: &Exercise) -> Self {
        let (history, name) = (History::of(exercise), exercise.name.clone());
        Self { history, exercise: Some(exercise.clone()), bundled_hints: None, name }
    }

    /// A history outlives its exercise's folder, so a broken or deleted one is no obstacle.
    pub fn locate(workspace: &Workspace, name: &str) -> Result<Self> {
        let history = History::new(workspace.root(), name);
        match workspace.open(name) {
            Ok(exercise) => Ok(Self { name: name.into(), ..Self::of(&exercise) }),
            Err(error) if history.latest().is_none() => Err(error),
            Err(_) => Ok(Self { history, exercise: None, bundled_hints: None, name: name.into() }),
        }
    }

    /// The attempt whose id starts with `prefix`, or else the latest.
    pub fn replay(&self, prefix: Option<&str>) -> Result<Replay> {
        self.load(self.history.find(prefix)?)
    }

    pub fn load(&self, id: AttemptId) -> Result<Replay> {
        let levels = self.exercise.as_ref().map(Exercise::levels);
        Replay::new(id, self.history.read(id)?, levels).map_err(|damage| {
            let (name, id) = (shell_words::quote(&self.name), short(id));
            anyhow!(
                "{damage}\nThe journal is left as it is. To copy the part before the damage \
                 into a new attempt, run: greenroom history salvage {name} --attempt {id}"
            )
        })
    }

    /// The summary as of this moment.
    pub fn summary(&self, replay: &Replay, idle_seconds: u32) -> Summary {
        let is_latest = self.history.latest() == Some(replay.id);
        Summary { elapsed: elapsed(&replay.end, is_latest), ..Summary::of(replay, idle_seconds) }
    }

    /// The hints that were shown in an attempt, as the exercise words them now.
    pub(super) fn shown_hints(&self, attempt: &Attempt) -> Hints {
        if let Some(hints) = &self.bundled_hints {
            return hints.clone();
        }
        let Some(exercise) = &self.exercise else { return Hints::new() };
        let mut hints = Hints::new();
        for (&level, &shown) in &attempt.hints {
            hints.insert(level, exercise.hints(level).into_iter().take(shown).collect());
        }
        hints
    }

    /// What may be shown now. The latest attempt decides that, whichever one is being reviewed.
    pub fn visibility(&self) -> Visibility {
        let levels = self.exercise.as_ref().map_or(u8::MAX, Exercise::levels);
        visibility_in(&latest_attempt(&self.history), levels)
    }

    /// Every attempt and branch, oldest first. One that cannot be read says why.
    pub fn overviews(&self) -> Vec<Overview> {
        let attempts = self.history.attempts();
        let latest = attempts.last().copied();
        let mut overviews = Vec::new();
        for attempt in attempts {
            match self.history.branches(attempt) {
                Ok(branches) => {
                    overviews.extend(branches.into_iter().map(|(id, recording)| Overview {
                        branch_of: (id != attempt).then_some(attempt),
                        ..Overview::of(id, Ok(recording), latest == Some(id))
                    }));
                }
                Err(error) => overviews.push(Overview::of(attempt, Err(error), false)),
            }
        }
        overviews
    }
}

/// The latest attempt's clock runs whether or not anything records. One that another attempt
/// has replaced stands at its last record.
fn elapsed(Attempt { clock, .. }: &Attempt, is_latest: bool) -> Millis {
    clock.elapsed_at(if is_latest { clock.moment_at(wall_clock()) } else { clock.now() })
}

impl Overview {
    fn of(id: AttemptId, recording: Result<Recording>, is_latest: bool) -> Self {
        let mut began_utc_ms = None;
        let read = recording.and_then(|recording| {
            began_utc_ms = recording.entries().next().map(|entry| entry.record.utc_ms);
            Ok(Attempt::replay(&recording)?)
        });
        let damage = read.as_ref().err().map(|error| format!("{error:#}"));
        let attempt = read.unwrap_or_default();
        Self {
            attempt: id,
            state: damage.as_ref().map_or(attempt.clock.state().to_string(), |_| "damaged".into()),
            began_utc_ms,
            elapsed: elapsed(&attempt, is_latest),
            edits: attempt.edits,
            submitted: attempt.submitted,
            exam: attempt.exam.is_some(),
            forked_from: attempt.begin.fork.map(|fork| fork.attempt),
            branch_of: None,
            damage,
        }
    }

    /// When it began and how it stands, in columns.
    pub fn standing(&self) -> String {
        let began = self.began_utc_ms.map(local_time).unwrap_or_default();
        let time = if self.damage.is_some() { String::new() } else { clock_time(self.elapsed) };
        format!("{began:<16}  {:<8}  {time:>6}", self.state)
    }

    /// What came of it.
    pub fn outcome(&self) -> String {
        let parts = [
            Some(plural(self.edits, "edit")),
            (self.submitted > 0).then(|| format!("level {} passed", self.submitted)),
            self.exam.then(|| "exam".into()),
            self.forked_from.map(|id| format!("retry of {}", short(id))),
            self.branch_of.map(|id| format!("branch of {}", short(id))),
        ];
        let outcome = || Vec::from_iter(parts.into_iter().flatten()).join(", ");
        self.damage.clone().unwrap_or_else(outcome)
    }
}
