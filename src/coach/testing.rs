//! Attempts of a given length and outcome, and a coach that is derived from them in memory.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Coach;
use super::attempt_result::AttemptResult;
use super::index::{IndexedAttempt, IndexedHistory};
use crate::attempt::testing::Script;
use crate::exercise::{Listing, Workspace};
use crate::journal::{Event, Millis};
use crate::language::Language;
use crate::problem::Level;
use crate::report::Outcome;
use crate::review::Replay;
use crate::system::TimeSource;

pub const DAY: u64 = 86_400;

static BUNDLED: LazyLock<Vec<Listing>> =
    LazyLock::new(|| Workspace::locate(Some(tempfile::tempdir().unwrap().path())).unwrap().list());

#[derive(Clone, Copy, Default)]
pub struct Work {
    pub minutes: u32,
    /// The level whose submission passes at the end.
    pub passed: u8,
    pub hints: usize,
    pub exam_minutes: Option<u32>,
    pub is_left_open: bool,
}

impl Work {
    pub fn solving(levels: u8, minutes: u32) -> Self {
        Self { minutes, passed: levels, ..Self::default() }
    }

    pub fn script(self, start: Millis) -> Script {
        let limit = self.exam_minutes.map(|minutes| Millis::from(minutes) * 60_000);
        let mut script = Script::starting_at(start, "", limit);
        script.insert(0, &format!("# {start}\n"));
        for index in 0..self.hints {
            script.add(Event::Hint { level: Level::FIRST, index });
        }
        let mut left = u64::from(self.minutes);
        while left > 0 {
            script.wait(60 * left.min(15)).insert(0, "x");
            left -= left.min(15);
        }
        match self.passed {
            0 => script.run(1, &[("first", Outcome::Failed)], None),
            level => script.run(level, &[("first", Outcome::Passed)], Some(0)),
        };
        if !self.is_left_open {
            script.add(Event::Finish);
        }
        script
    }
}

/// Someone who practises the bundled exercises, on a clock of their own.
pub struct Person {
    pub time: TimeSource,
    histories: BTreeMap<String, Vec<IndexedAttempt>>,
}

impl Person {
    pub fn new() -> Self {
        Self { time: TimeSource::manual(), histories: BTreeMap::new() }
    }

    /// The clock moves on by the time that the work takes.
    pub fn does(&mut self, exercise: &str, work: Work) -> &mut Self {
        self.records(exercise, &work.script(self.time.utc()));
        self.time.advance(u64::from(work.minutes) * 60);
        self
    }

    pub fn records(&mut self, exercise: &str, script: &Script) {
        let result =
            AttemptResult::of(&Replay::new(script.attempt, script.recording(), None).unwrap());
        let attempt = IndexedAttempt { id: script.attempt, stamp: 0, result: Ok(result) };
        self.histories.entry(exercise.into()).or_default().push(attempt);
    }

    pub fn coach(&self) -> Coach {
        let histories = self.histories.clone().into_iter();
        let histories = histories.map(|(exercise, attempts)| IndexedHistory { exercise, attempts });
        Coach::new(BUNDLED.clone(), histories.collect(), Language::Python, &self.time)
    }
}
