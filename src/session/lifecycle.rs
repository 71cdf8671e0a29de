//! Opening a session, doing what is due in it, going on to a new attempt, and closing it.

use std::collections::BTreeMap;
use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::documents::{Documents, Writes};
use super::event::SessionEvent;
use super::loaded_exercise::LoadedExercise;
use super::new_attempt::Fresh;
use super::recorder::{Recorder, StoredAttempt};
use super::runs::Runs;
use super::seats::Seats;
use super::state::{DiskStatus, Frontend, Options, Session};
use super::{disk, starter};
use crate::attempt::{Attempt, ClockState};
use crate::exercise::{Exercise, Files};
use crate::journal::{Author, Event, History, Lock, Millis};
use crate::text::printable;

/// The longest that a running clock goes without a record.
const TICK_MILLIS: Millis = 60_000;

/// The first frame goes out before the watcher and the runner are started.
const WARM_UP_DELAY: Duration = Duration::from_millis(10);

impl Session {
    /// Goes on with the exercise's latest attempt, or starts the one that `options` asks for.
    pub fn open(exercise: Exercise, mut options: Options) -> Result<Self> {
        let loaded = LoadedExercise::new(exercise)?;
        let (exercise, frontend) = (&loaded.exercise, options.frontend);
        let history = History::of(exercise);
        let editor_lock = Lock::take(&history, frontend.lock_holder())?;
        let mut events = Vec::new();
        let mut latest = latest_attempt(&history, &mut events);

        let blank = Attempt::default();
        let attempt = latest.as_ref().map_or(&blank, |latest| &latest.attempt);
        let on_disk = disk::read_all(exercise, attempt);
        let present = disk::usable_texts(exercise, attempt, &on_disk)?;
        starter::store_if_missing(exercise, &present);
        let documents = Documents::new(frontend == Frontend::Lsp);
        let outside_work = has_outside_work(exercise, attempt, &present);
        let mut fresh = options.fresh.take();
        if attempt.is_finished() && documents.differ(attempt, exercise, &on_disk) {
            events.extend(fresh.is_none().then_some(SessionEvent::AttemptStartedForChangedFiles));
            latest = None;
        }
        if latest.as_ref().is_some_and(|latest| is_exam_to_rejoin(latest, frontend)) {
            fresh.take_if(|fresh| matches!(fresh, Fresh::Exam { .. }));
        }

        let (origin, time) = (frontend.origin(), options.time.clone());
        let recorder = match latest {
            Some(latest) => Recorder::resume(&history, latest, origin, time),
            None => {
                // Files that are about to be replaced need an attempt of their own to hold them.
                let hosted = frontend == Frontend::Host;
                let first = fresh.take_if(|it| it.files(exercise, &present, hosted) == present);
                let terms = first.unwrap_or(Fresh::KeepCode).terms(exercise);
                Recorder::begin(&history, origin, time, terms, &present)
            }
        };
        let mut session = Self {
            runs: Runs::new(options.runner.clone(), options.wake.clone()),
            options,
            loaded,
            recorder,
            seats: Seats::default(),
            documents,
            disk: DiskStatus::default(),
            read_only: BTreeMap::new(),
            events,
            warm_up_due: Some(Instant::now() + WARM_UP_DELAY),
            editor_lock,
        };
        session.recover();
        if let Some(fresh) = fresh {
            let (exercise, attempt) = (session.exercise().name.clone(), session.attempt_id());
            session.start_attempt(&fresh)?;
            let replaced = has_outside_work(session.exercise(), session.attempt(), &present);
            if outside_work && replaced && !matches!(fresh, Fresh::Fork { .. }) {
                session.emit(SessionEvent::StarterReplacedOutsideWork { exercise, attempt });
            }
        }
        Ok(session)
    }

    /// Brings back what the last session left: its unsaved text and its last results.
    fn recover(&mut self) {
        if self.options.frontend != Frontend::Lsp {
            if self.attempt().has_unsaved_text() {
                self.emit(SessionEvent::UnsavedTextRecovered);
            }
            self.runs.restore(self.recorder.attempt(), self.loaded.levels);
        }
        self.reconcile(Writes::Deleted, Author::System);
    }

    /// Does whatever is due. Call it on every wake, and by [`Self::deadline`] at the latest.
    pub fn pump(&mut self) {
        let now = Instant::now();
        if self.warm_up_due.take_if(|due| *due <= now).is_some() {
            self.start_watching();
            self.runs.warm_up(&self.loaded.exercise);
        }
        if self.disk.save_due.is_some_and(|due| due <= now) {
            self.autosave();
        } else if self.disk.watch.is_due(now) {
            self.look_at_disk();
        }
        let attempt = self.attempt();
        let exam_is_open = attempt.exam.as_ref().is_some_and(|exam| exam.end.is_none());
        let is_silent =
            attempt.clock.state() == ClockState::Running && self.recorder.silence() >= TICK_MILLIS;
        if is_silent || (exam_is_open && !self.under_exam_conditions()) {
            self.recorder.note(Author::System, Event::Tick);
        }
        self.pump_runs();
    }

    /// When something is next due. That is at most a second away, as the clock turns over.
    pub fn deadline(&self) -> Instant {
        let running = self.attempt().clock.state() == ClockState::Running;
        let into_second = if running { self.elapsed() % 1000 } else { 0 };
        let next_second = Instant::now() + Duration::from_millis(1000 - into_second);
        let grading = self.runs.grading_is_due(self.attempt()).then(Instant::now);
        [grading, self.warm_up_due, self.disk.save_due, self.disk.watch.due()]
            .into_iter()
            .flatten()
            .fold(next_second, Instant::min)
    }

    /// Starts a new attempt. The last one keeps everything that was on disk.
    pub(super) fn start_attempt(&mut self, fresh: &Fresh) -> Result<()> {
        self.stop_runs();
        self.reconcile_before_new_attempt();
        let present = self.attempt().texts();
        let files = fresh.files(self.exercise(), &present, self.is_hosted());
        let mut events = Vec::new();
        if files != present {
            self.flush()
                .context("Nothing was changed, as the present code could not be recorded first")?;
            events = self.documents.replace_all(self.attempt(), self.exercise(), &files)?;
            self.switch_attempt(fresh.terms(self.exercise()), &files);
        } else {
            self.carry_over(fresh.terms(self.exercise()), &Files::new());
        }
        self.reset_workspace();
        events.into_iter().for_each(|event| self.emit(event));
        self.start_exam_clock();
        Ok(())
    }

    /// The last resort for text that is neither saved nor recorded: the terminal's scrollback.
    fn print_unsaved(&self) {
        for (file, document) in self.attempt().files.iter().filter(|(_, it)| it.is_dirty()) {
            let text = &document.text;
            let page = format!("{file} could not be saved or recorded. Its text was:\n\n{text}");
            let _ = writeln!(std::io::stderr(), "{}", printable(&page));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop_runs();
        self.autosave();
        if self.flush().is_err() {
            self.print_unsaved();
        }
    }
}

/// The attempt to go on with. A damaged one is reported, and left as it is.
fn latest_attempt(history: &History, events: &mut Vec<SessionEvent>) -> Option<StoredAttempt> {
    match StoredAttempt::read(history, history.latest()?) {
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
fn has_outside_work(exercise: &Exercise, attempt: &Attempt, present: &Files) -> bool {
    let mut solution = attempt.files.iter().filter(|(file, _)| exercise.is_solution(file));
    solution.any(|(file, known)| present.get(file) != Some(&known.saved.to_string()))
}
