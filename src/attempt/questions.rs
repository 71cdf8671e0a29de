//! What a set adds to an attempt: the question being worked on, and how each has gone.

use std::collections::BTreeMap;

use crate::journal::{Millis, Purpose, RunRecord};
use crate::problem::{Group, Level};
use crate::report::Score;

#[derive(Clone, Debug, PartialEq)]
pub struct Questions {
    pub current: Level,
    /// The last question that guests may see. In an interview they open one at a time.
    pub opened: Level,
    /// The clock when work on the current question last began.
    since: Millis,
    results: BTreeMap<Level, QuestionResult>,
}

/// The best that a question has reached. Later mistakes take nothing away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct QuestionResult {
    pub public_passed: bool,
    pub passed: bool,
    /// The greatest share of the hidden tests that one submission passed.
    pub credit: f64,
    pub was_run: bool,
    /// Without the present visit.
    time: Millis,
}

impl Questions {
    pub(super) fn new(current: Level, opened: Level, since: Millis) -> Self {
        Self { current, opened: opened.max(current), since, results: BTreeMap::new() }
    }

    pub(super) fn go_to(&mut self, level: Level, elapsed: Millis) {
        let time = self.time_on(self.current, elapsed);
        self.results.entry(self.current).or_default().time = time;
        (self.current, self.opened, self.since) = (level, self.opened.max(level), elapsed);
    }

    pub(super) fn add_run(&mut self, run: &RunRecord) {
        if run.purpose == Purpose::Debug {
            return;
        }
        for level in Level::MAX.and_earlier().filter(|level| run.level.covers(*level)) {
            let public =
                || run.cases.iter().filter(|it| (it.group, it.level) == (Group::Public, level));
            let is_whole = run.passes_level() && run.level.unfinished.is_none();
            let public_passed = is_whole
                || (run.purpose.is_submission()
                    && public().next().is_some()
                    && public().all(|case| !case.outcome.is_trouble()));
            let hidden =
                run.hidden_levels.iter().find(|it| it.level == level && it.counts.tests > 0);
            let credit = match hidden {
                Some(it) => f64::from(it.counts.passed()) / f64::from(it.counts.tests),
                None => f64::from(public_passed && run.purpose.is_submission()),
            };
            let result = self.results.entry(level).or_default();
            result.was_run |= run.level.only;
            result.public_passed |= public_passed;
            result.passed |= public_passed && credit >= 1.0;
            result.credit = result.credit.max(credit);
        }
    }

    pub fn result(&self, level: Level) -> QuestionResult {
        self.results.get(&level).copied().unwrap_or_default()
    }

    /// All the time spent on a question, when the clock shows `elapsed`.
    pub fn time_on(&self, level: Level, elapsed: Millis) -> Millis {
        let visit = if level == self.current { elapsed.saturating_sub(self.since) } else { 0 };
        self.result(level).time.saturating_add(visit)
    }

    /// How many questions have a result that `holds` accepts.
    pub(super) fn count(&self, holds: impl Fn(&QuestionResult) -> bool) -> Level {
        Level(self.results.values().filter(|it| holds(it)).count().try_into().unwrap_or(u8::MAX))
    }

    /// Each of the `questions` weighs the same.
    pub fn score(&self, questions: &[Level], possible: u32) -> Score {
        let credit: f64 = questions.iter().map(|level| self.result(*level).credit).sum();
        let earned = (credit * f64::from(possible) / questions.len().max(1) as f64).round() as u32;
        Score { earned, possible }
    }
}
