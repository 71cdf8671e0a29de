//! Where attempts are read from: a history, and its exercise if that can still be opened.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};

use super::overview::{ListedAttempt, elapsed_by_now};
use super::{Replay, Summary, short};
use crate::attempt::{Attempt, ClockState, Visibility};
use crate::exercise::{Exercise, Workspace};
use crate::journal::{AttemptId, History};
use crate::problem::Level;
use crate::session::offline::{latest_attempt, visibility_in};

/// The text of hints in Markdown, by level, in the order in which they are shown.
pub type Hints = BTreeMap<Level, Vec<String>>;

#[derive(Clone, Debug)]
pub struct Source {
    pub history: History,
    pub exercise: Option<Exercise>,
    /// A bundle's own copy of the hints that were shown, as its exercise has none.
    pub(super) bundled_hints: Option<Hints>,
    /// What a command calls the exercise.
    name: String,
}

impl Source {
    pub fn of(exercise: &Exercise) -> Self {
        let (history, name) = (History::of(exercise), exercise.name.clone());
        Self { history, exercise: Some(exercise.clone()), bundled_hints: None, name }
    }

    /// Finds a history, even if its exercise's folder is broken or deleted. For a set that is drawn,
    /// it is that of the latest draw.
    pub fn locate(workspace: &Workspace, name: &str) -> Result<Self> {
        let history = History::new(workspace.root(), name);
        match workspace.open(name) {
            Ok(template) if !template.manifest.draw.is_empty() => {
                let mut draws = workspace.numbered(&template.name).into_iter();
                let is_used = |draw: &str| History::new(workspace.root(), draw).latest().is_some();
                match draws.rfind(|(_, draw)| is_used(draw)) {
                    Some((_, draw)) => Self::locate(workspace, &draw),
                    None => Ok(Self::of(&template)),
                }
            }
            Ok(exercise) => Ok(Self { name: name.into(), ..Self::of(&exercise) }),
            Err(error) if history.latest().is_none() => Err(error),
            Err(_) => Ok(Self { history, exercise: None, bundled_hints: None, name: name.into() }),
        }
    }

    /// The attempt whose id starts with `prefix`, or else the latest.
    pub fn replay(&self, prefix: Option<&str>) -> Result<Replay> {
        self.load(self.history.find(prefix)?)
    }

    /// The same, but a lobby that was left with no work in it gives way to the round before it.
    pub fn replay_to_review(&self, prefix: Option<&str>) -> Result<Replay> {
        let latest = self.replay(prefix)?;
        let is_unused_lobby = latest.end.began_hosted
            && latest.end.clock.state() == ClockState::Waiting
            && latest.end.edits == 0;
        match self.history.attempts().iter().nth_back(1) {
            Some(&earlier) if prefix.is_none() && is_unused_lobby => {
                self.load(earlier).or(Ok(latest))
            }
            _ => Ok(latest),
        }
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
        let mut summary = Summary::of(replay, idle_seconds);
        if self.history.latest() == Some(replay.id) {
            summary.overview.elapsed = elapsed_by_now(&replay.end);
        }
        summary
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
        let levels = self.exercise.as_ref().map_or(Level::MAX, Exercise::levels);
        visibility_in(&latest_attempt(&self.history), levels)
    }

    /// Every attempt and branch, oldest first. One that cannot be read says why.
    pub fn listed_attempts(&self) -> Vec<ListedAttempt> {
        let attempts = self.history.attempts();
        let latest = attempts.last().copied();
        let mut listed = Vec::new();
        for attempt in attempts {
            match self.history.branches(attempt) {
                Ok(branches) => {
                    listed.extend(branches.into_iter().map(|(id, recording)| ListedAttempt {
                        branch_of: (id != attempt).then_some(attempt),
                        ..ListedAttempt::of(id, Ok(recording), latest == Some(id))
                    }));
                }
                Err(error) => listed.push(ListedAttempt::of(attempt, Err(error), false)),
            }
        }
        let language = |it: &ListedAttempt| {
            self.history.language_of(it.overview.attempt, self.exercise.as_ref()?)
        };
        let languages: Vec<_> = listed.iter().map(language).collect();
        if languages.iter().any(|language| *language != languages[0]) {
            listed.iter_mut().zip(languages).for_each(|(it, language)| it.language = language);
        }
        listed
    }
}
