//! The time that was spent working: the candidate's clock without its breaks.

use super::Replay;
use crate::journal::{Event, Millis};

/// A longer pause between two steps is a break.
pub const LONGEST_PAUSE: Millis = 20 * 60_000;

/// Something that the candidate did: an edit, a run, a hint, a change of question, a start or a
/// finish.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub index: usize,
    /// The time since the step before. It is zero after a break.
    pub pause: Millis,
    /// The sum of the pauses up to this step.
    pub worked: Millis,
}

pub struct Effort {
    pub steps: Vec<Step>,
}

impl Effort {
    pub fn of(replay: &Replay) -> Self {
        let (mut steps, mut worked) = (Vec::new(), 0);
        let mut clock = replay.stamp(replay.first()).elapsed;
        for (index, entry) in replay.recording.entries().enumerate() {
            if !is_step(&entry.record.event) {
                continue;
            }
            let now = replay.stamp(index).elapsed;
            let gap = now.saturating_sub(std::mem::replace(&mut clock, now));
            let pause = if gap > LONGEST_PAUSE { 0 } else { gap };
            worked += pause;
            steps.push(Step { index, pause, worked });
        }
        Self { steps }
    }

    /// The steps up to the moment `index`.
    pub fn until(&self, index: usize) -> &[Step] {
        &self.steps[..self.steps.partition_point(|step| step.index <= index)]
    }

    pub fn worked_by(&self, index: usize) -> Millis {
        self.until(index).last().map_or(0, |step| step.worked)
    }

    pub fn between(&self, from: usize, to: usize) -> Millis {
        self.worked_by(to).saturating_sub(self.worked_by(from))
    }
}

pub fn is_step(event: &Event) -> bool {
    use Event::{Compared, Edit, Finish, Hint, Question, Run, Start};
    matches!(
        event,
        Edit { .. } | Run(_) | Hint { .. } | Compared { .. } | Question { .. } | Start | Finish
    )
}
