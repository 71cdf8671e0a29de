//! Times and outcomes in words, for the home screen and the commands alike.

use super::grade::GradedAttempt;
use crate::journal::Millis;
use crate::problem::LevelKind;
use crate::text::plural;

/// "just now", "2 days ago".
pub fn ago(time: Millis) -> String {
    let minutes = (time / 60_000) as usize;
    match minutes {
        0 => "just now".into(),
        1..60 => format!("{minutes} min ago"),
        60..1440 => format!("{} ago", plural(minutes / 60, "hour")),
        _ => format!("{} ago", plural(minutes / 1440, "day")),
    }
}

/// "45 min", "3 h 10 min". Any time at all is at least a minute.
pub fn duration(time: Millis) -> String {
    let minutes = ((time + 30_000) / 60_000).max(time.min(1));
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

impl GradedAttempt {
    /// "solved in 24 min of 15, with 2 hints". It reads well after "was".
    pub fn outcome(&self) -> String {
        let minutes = ((self.worked + 30_000) / 60_000).max(1);
        let mut text = match self.budget_minutes {
            Some(budget) if self.is_solved() && self.is_timed => {
                format!("solved in {minutes} min of {budget}")
            }
            _ if self.is_solved() => "solved".into(),
            _ if self.passed.count() > 0 => {
                let levels = plural(self.levels.count(), LevelKind::of(self.result.is_set).noun());
                format!("left at {} of {levels} after {minutes} min", self.passed)
            }
            _ if self.is_unfinished => format!("unfinished after {minutes} min"),
            _ => format!("not solved after {minutes} min"),
        };
        if self.hints > 0 {
            text += &format!(", with {}", plural(self.hints, "hint"));
        }
        text
    }
}
