//! How an attempt went, from passing, time against the budget, and hints.

use chrono::NaiveDate;

use super::attempt_result::AttemptResult;
use super::catalog::{Catalog, ExerciseId};
use crate::journal::Millis;
use crate::problem::Level;
use crate::system::TimeSource;

const MINUTE: Millis = 60_000;
/// An attempt that has lain for longer is no longer offered as unfinished.
const ABANDONED_AFTER: Millis = 7 * 24 * 60 * MINUTE;
/// An attempt with less work and no submission was only a look.
const LEAST_WORK: Millis = 2 * MINUTE;

/// The four ratings of FSRS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Again,
    Hard,
    Good,
    Easy,
}

/// One of the user's own attempts, judged against its exercise.
#[derive(Clone, Debug)]
pub struct GradedAttempt {
    pub result: AttemptResult,
    pub name: String,
    /// `None` if the exercise is gone.
    pub exercise: Option<ExerciseId>,
    pub levels: Level,
    pub passed: Level,
    pub budget_minutes: Option<u32>,
    /// When it was solved, or else last worked on.
    pub utc: Millis,
    pub day: NaiveDate,
    /// The time worked by then.
    pub worked: Millis,
    /// The hints taken by then.
    pub hints: usize,
    /// Whether its time is that of the whole solution, and so can be held against the budget.
    pub is_timed: bool,
    pub is_unfinished: bool,
    /// `None` while it is unfinished, or if it says nothing about a skill.
    pub grade: Option<Grade>,
}

/// Where an attempt stands among those of its exercise.
pub struct Place {
    pub is_latest: bool,
    /// It began with code from another attempt.
    pub is_continuation: bool,
    /// That code was solved already.
    pub was_solved: bool,
}

impl GradedAttempt {
    pub fn new(
        (name, result): (&str, AttemptResult),
        place: &Place,
        catalog: &Catalog,
        time: &TimeSource,
    ) -> Self {
        let exercise = catalog.find(name).filter(|&it| catalog.listings[it].problem.is_none());
        let listing = exercise.map(|exercise| &catalog.listings[exercise]);
        let levels = listing.map_or(result.passed().max(Level::FIRST), |it| it.levels);
        let is_submittable = listing.is_none_or(|it| it.submittable);
        let passes = if is_submittable { &result.submitted } else { &result.cleared };
        let (utc, worked, hints) = match levels.pick(passes) {
            Some(pass) => (pass.utc, pass.worked, pass.hints),
            None => (result.last_utc, result.worked, result.hints),
        };
        let (passed, now) = (Level(passes.len() as u8).min(levels), time.utc());
        let is_over = result.is_finished
            || result.had_guest
            || result.exam.is_some_and(|exam| exam.end_utc <= now)
            || now.saturating_sub(utc) > ABANDONED_AFTER;
        let mut attempt = Self {
            name: name.into(),
            exercise,
            levels,
            passed,
            budget_minutes: listing.map(|it| it.minutes),
            utc,
            day: time.date(utc.min(now)),
            worked,
            hints,
            is_timed: !place.is_continuation && worked > 0,
            is_unfinished: place.is_latest && result.has_started && passed < levels && !is_over,
            grade: None,
            result,
        };
        if !attempt.is_unfinished && !place.was_solved {
            attempt.grade = attempt.judge(place);
        }
        attempt
    }

    pub fn is_solved(&self) -> bool {
        self.passed >= self.levels
    }

    /// The time worked, as a share of the budget.
    pub fn budget_share(&self) -> Option<f64> {
        Some(self.worked as f64 / (Millis::from(self.budget_minutes?) * MINUTE) as f64)
    }

    fn judge(&self, place: &Place) -> Option<Grade> {
        let (share, passed, levels) =
            (self.budget_share()?, self.passed.count(), self.levels.count());
        if !self.is_solved() {
            if self.worked < LEAST_WORK && !self.result.has_submitted {
                return None;
            }
            // A shortened exam has time for only some of the levels.
            let budget = Millis::from(self.budget_minutes?) * MINUTE;
            let allowed = self.result.exam.map_or(budget, |exam| exam.limit.min(budget));
            let expected = (levels as Millis * allowed).div_ceil(budget).max(1) as usize;
            return Some(match passed {
                _ if passed >= expected => Grade::Good,
                _ if 2 * passed > expected => Grade::Hard,
                _ => Grade::Again,
            });
        }
        Some(if share > 2.0 || self.hints >= 3 * levels {
            Grade::Again
        } else if share > 1.0 || self.hints >= levels || place.is_continuation {
            Grade::Hard
        } else if share > 0.6 || self.hints > 0 || !self.is_timed {
            Grade::Good
        } else {
            Grade::Easy
        })
    }
}
