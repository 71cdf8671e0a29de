//! What an exam adds to an attempt: a time limit, locked levels and a frozen result.

use std::sync::Arc;

use super::questions::Questions;
use crate::exercise::Files;
use crate::journal::{Millis, Purpose, RunRecord};
use crate::problem::Level;

#[derive(Clone, Debug, PartialEq)]
pub struct Exam {
    pub limit: Millis,
    /// The last level that is open. It is past the exercise's last once that has passed.
    pub unlocked: Level,
    /// The last level whose stubs the candidate has been given.
    pub stubbed: Level,
    pub end: Option<End>,
}

/// The code as it stood when time ran out or the candidate finished.
#[derive(Clone, Debug, PartialEq)]
pub struct End {
    pub files: Arc<Files>,
    pub edits: usize,
    pub elapsed: Millis,
    pub level: Level,
    /// The submission of that code, once it has run.
    pub result: Option<Arc<RunRecord>>,
    /// The highest level that had passed by then. Overtime does not raise it.
    pub passed: Level,
    /// In a set, how each question stood then.
    pub questions: Option<Questions>,
}

impl Exam {
    pub(super) fn new(limit: Millis, unlocked: Level) -> Self {
        Self { limit, unlocked, stubbed: unlocked, end: None }
    }

    pub(super) fn unlock(&mut self, level: Level) {
        self.unlocked = self.unlocked.max(level);
    }

    /// An interviewer's extra time reopens an exam that had run out, and counts from then.
    pub(super) fn extend(&mut self, millis: Millis, elapsed: Millis) {
        self.limit = self.limit.max(elapsed).saturating_add(millis);
        self.end = None;
    }

    pub(super) fn freeze(&mut self, end: End) {
        self.end = Some(End { elapsed: end.elapsed.min(self.limit), ..end });
    }

    pub(super) fn add_run(&mut self, run: &Arc<RunRecord>, submitted: Level) {
        self.unlock(submitted.next());
        if let Some(end) = self.end.as_mut().filter(|end| end.result.is_none())
            && run.purpose == Purpose::ExamResult
        {
            end.result = Some(run.clone());
            if let Some(questions) = &mut end.questions {
                questions.add_run(run);
                end.passed = questions.count(|result| result.passed);
            } else if run.passes_level() {
                end.passed = end.passed.max(run.level.level);
            }
        }
    }
}
