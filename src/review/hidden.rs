//! What the hidden tests' counts say of one level, and of a whole exercise.

use std::fmt;

use serde::Serialize;

use crate::exercise::Scoring;
use crate::journal::RunRecord;
use crate::problem::{Group, Level};
use crate::report::Score;

/// How many hidden tests of some levels passed in one submission.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct HiddenCount {
    pub count: u32,
    pub of: u32,
    pub first_level: Level,
    pub last_level: Level,
}

impl HiddenCount {
    /// The count of one level's own tests, if it has any. An older journal has only the total of
    /// the submitted levels, which is given instead.
    pub(super) fn of(run: &RunRecord, level: Level) -> Option<Self> {
        if run.hidden_levels.is_empty() {
            let total = run.groups.get(&Group::Hidden).filter(|total| total.tests > 0)?;
            let (count, of) = (total.passed(), total.tests);
            return Some(Self {
                count,
                of,
                first_level: Level::FIRST,
                last_level: run.level.level,
            });
        }
        let own = run.hidden_levels.iter().find(|hidden| hidden.level == level)?.counts;
        Some(Self { count: own.passed(), of: own.tests, first_level: level, last_level: level })
    }
}

impl fmt::Display for HiddenCount {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { count, of, first_level, last_level } = *self;
        if of == 0 {
            formatter.write_str("not run")
        } else if first_level == last_level {
            write!(formatter, "{count}/{of}")
        } else {
            write!(formatter, "{count}/{of} L{first_level}–{last_level}")
        }
    }
}

/// The score of a submission of the first `covered` levels, out of all `levels`. A level that was
/// not submitted earns nothing, and weighs as much as the average one that was.
pub(super) fn overall_score(
    score: Score,
    covered: Level,
    levels: Level,
    scoring: Scoring,
) -> Score {
    if covered >= levels {
        return score;
    }
    let (covered, levels) = (u64::from(covered.0), u64::from(levels.0));
    let earned = match scoring {
        Scoring::AllOrNothing => 0,
        // Halves round up.
        Scoring::Proportional => (2 * u64::from(score.earned) * covered + levels) / (2 * levels),
    };
    Score { earned: earned as u32, ..score }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_that_were_not_submitted_earn_nothing() {
        let full = Score { earned: 100, possible: 100 };
        let earned =
            |covered, levels, scoring| overall_score(full, covered, levels, scoring).earned;
        assert_eq!(earned(Level(2), Level(4), Scoring::Proportional), 50);
        assert_eq!(earned(Level(2), Level(3), Scoring::Proportional), 67);
        assert_eq!(earned(Level(2), Level(4), Scoring::AllOrNothing), 0);
        assert_eq!(earned(Level(4), Level(4), Scoring::AllOrNothing), 100);
    }
}
