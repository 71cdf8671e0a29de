//! An attempt against the user's best earlier one, level by level.

use std::cmp::Reverse;

use super::attempt_result::AttemptResult;
use crate::attempt::Attempt;
use crate::journal::{AttemptId, History, Millis};
use crate::problem::Level;

/// What the clock showed when each level of the best attempt passed. In a set, level N stands for
/// any N questions.
#[derive(Clone, Debug, PartialEq)]
pub struct Race(Vec<Millis>);

impl Race {
    /// The best is the attempt that passed the most levels, and among those the quickest. One that
    /// began with earlier code, or was a guest's, does not take part.
    pub fn against_best(history: &History, present: AttemptId) -> Option<Self> {
        let others = history.attempts().into_iter().filter(|&id| id != present);
        let results: Vec<_> = others.flat_map(|id| AttemptResult::read(history, id)).collect();
        let is_whole = |it: &&AttemptResult| {
            !it.is_fork && !results.iter().any(|earlier| it.goes_on_from(earlier))
        };
        let times = |it: &AttemptResult| Vec::from_iter(it.submitted.iter().map(|pass| pass.clock));
        let all = results.iter().filter(is_whole).map(times);
        let timed = all.filter(|times| times.last() > Some(&0));
        timed.max_by_key(|times| (times.len(), Reverse(times.last().copied()))).map(Self)
    }

    /// When the best attempt passed `level`.
    pub fn target(&self, level: Level) -> Option<Millis> {
        level.pick(&self.0).copied()
    }

    /// How far ahead of the best `attempt` was when it passed `level`. Behind is below zero.
    pub fn lead(&self, attempt: &Attempt, level: Level) -> Option<i64> {
        if attempt.begin.fork.is_some_and(|fork| level <= fork.submitted) {
            return None;
        }
        self.target(level)?.checked_signed_diff(*level.pick(&attempt.submitted_at)?)
    }
}
