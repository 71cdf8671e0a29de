//! Chooses the attempt that a session goes on with: the latest in its language, or a new one.

use anyhow::Result;

use super::documents::Documents;
use super::event::SessionEvent;
use super::new_attempt::Fresh;
use super::recorder::{Recorder, StoredAttempt};
use super::state::{Frontend, Options};
use super::{disk, starter};
use crate::attempt::Attempt;
use crate::exercise::{Exercise, Files};
use crate::journal::History;
use crate::problem::Level;

pub struct OpenedAttempt {
    pub recorder: Recorder,
    pub events: Vec<SessionEvent>,
    /// The new attempt that is still to be started, once this one holds what is on disk.
    pub fresh: Option<Fresh>,
    /// The files on disk, if they were changed while nothing was recording.
    pub outside_work: Option<Files>,
}

impl OpenedAttempt {
    pub fn new(
        exercise: &Exercise,
        options: &Options,
        documents: &Documents,
        mut fresh: Option<Fresh>,
    ) -> Result<Self> {
        let (history, frontend, mut events) = (History::of(exercise), options.frontend, Vec::new());
        let mut latest = latest_attempt(&history, exercise, &mut events);
        let blank = Attempt::default();
        let attempt = latest.as_ref().map_or(&blank, |latest| &latest.attempt);
        let limit = matches!(fresh, Some(Fresh::Exam { .. })).then_some(Level::FIRST);
        starter::write_if_missing(exercise, attempt, limit)?;
        let on_disk = disk::read_all(exercise, attempt);
        let present = disk::usable_texts(exercise, attempt, &on_disk)?;
        starter::store_if_missing(exercise, &present);
        let outside_work = has_outside_work(exercise, attempt, &present).then(|| present.clone());
        if attempt.is_finished() && documents.differ(attempt, exercise, &on_disk) {
            events.extend(fresh.is_none().then_some(SessionEvent::AttemptStartedForChangedFiles));
            latest = None;
        }
        if latest.as_ref().is_some_and(|latest| is_exam_to_rejoin(latest, frontend)) {
            fresh.take_if(|fresh| matches!(fresh, Fresh::Exam { .. }));
        }
        let (origin, time) = (frontend.origin(), options.time.clone());
        let recorder = match latest {
            Some(latest) => {
                if latest.is_branch() {
                    events.push(SessionEvent::AttemptHasBranches);
                }
                Recorder::resume(&history, latest, origin, time)
            }
            None => {
                // Files that are about to be replaced need an attempt of their own to hold them.
                let hosted = frontend == Frontend::Host;
                let first = fresh.take_if(|it| it.files(exercise, &present, hosted) == present);
                let terms = first.unwrap_or(Fresh::KeepCode).terms(exercise);
                Recorder::begin(&history, origin, time, terms, &present)
            }
        };
        // An attempt in another language may have been the latest until now.
        if history.latest().is_some_and(|latest| latest != recorder.id()) {
            let _ = history.add(recorder.id());
        }
        Ok(Self { recorder, events, fresh, outside_work })
    }
}

/// The attempt to go on with. A damaged one is reported, and left as it is.
fn latest_attempt(
    history: &History,
    exercise: &Exercise,
    events: &mut Vec<SessionEvent>,
) -> Option<StoredAttempt> {
    match StoredAttempt::read(history, history.latest_for(exercise)?) {
        Ok(stored) if stored.attempt.files.is_empty() => None,
        Ok(stored) => Some(stored),
        Err(error) => {
            events.push(SessionEvent::AttemptStartedAfterDamage { damage: format!("{error:#}") });
            None
        }
    }
}

/// Repeating the command that started an exam goes back into that exam. One's own exam is never
/// handed to a guest that way, nor a guest's taken over.
fn is_exam_to_rejoin(latest: &StoredAttempt, frontend: Frontend) -> bool {
    let was_hosted = latest.first_recorder() == Some(Frontend::Host.origin().recorder);
    latest.attempt.exam_level_limit().is_some() && was_hosted == (frontend == Frontend::Host)
}

/// Whether a solution file in `present` is not as `attempt` last saved it.
pub fn has_outside_work(exercise: &Exercise, attempt: &Attempt, present: &Files) -> bool {
    let mut solution = attempt.files.iter().filter(|(file, _)| exercise.is_solution(file));
    solution.any(|(file, known)| present.get(file) != Some(&known.saved.to_string()))
}
