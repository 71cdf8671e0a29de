//! The state of the session as a view last saw it, to tell what has changed since.

use std::sync::Arc;

use crate::journal::{AttemptId, Millis, Rating, Shared};
use crate::problem::Level;
use crate::session::Session;

#[derive(Clone, PartialEq)]
pub struct Seen {
    /// How many of the session's events have been shown.
    pub events: usize,
    pub attempt: AttemptId,
    /// The level to be reading: the first that is not submitted yet, or the last unlocked.
    pub level: Level,
    /// The serial number of the latest run.
    pub run: Option<usize>,
    /// Finished or out of time, and with any exam's result in.
    pub ended: bool,
    pub finished: bool,
    /// What is shared with the candidate, the rubric if that is, and whether hidden cases are ready.
    pub feedback: (Shared, Option<Arc<Vec<Rating>>>, bool),
    pub minutes_left: Option<Millis>,
    /// Why recording fails, and why saving does.
    pub troubles: [Option<String>; 2],
}

impl Seen {
    /// For a new view, which has yet to show the session's troubles and all but its first `events`.
    pub fn at_start(session: &Session, events: usize) -> Self {
        let events = events.min(session.events().len());
        Self { troubles: [None, None], events, ..Self::now(session) }
    }

    pub fn now(session: &Session) -> Self {
        let (attempt, exam) = (session.attempt(), session.attempt().exam.as_ref());
        let exam_ended = exam.is_some_and(|exam| exam.end.is_some());
        let level = match (&attempt.questions, exam) {
            (Some(questions), _) => questions.current,
            (None, Some(exam)) => exam.unlocked,
            (None, None) => attempt.submitted.next(),
        };
        let interview = &attempt.interview;
        let running_exam = exam.filter(|exam| exam.end.is_none());
        Self {
            events: session.events().len(),
            attempt: session.attempt_id(),
            level: level.min(session.levels()),
            run: session.results().map(|results| results.serial),
            finished: session.attempt().is_finished(),
            ended: attempt.ungraded_exam().is_none() && (attempt.is_finished() || exam_ended),
            feedback: (
                interview.shared,
                interview.shared.rubric.then(|| interview.rubric.clone()),
                session.shared_hidden_tests().is_some(),
            ),
            minutes_left: running_exam
                .map(|exam| exam.limit.saturating_sub(session.elapsed()).div_ceil(60_000)),
            troubles: [session.recording_trouble(), session.save_trouble().map(String::from)],
        }
    }
}
