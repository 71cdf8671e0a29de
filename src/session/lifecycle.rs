//! Opening a session, doing what is due in it, going on to a new attempt, and closing it.

use std::collections::BTreeMap;
use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::bail;
use anyhow::ensure;
use anyhow::{Context, Result};

use super::documents::{Documents, Writes};
use super::event::SessionEvent;
use super::loaded_exercise::LoadedExercise;
use super::new_attempt::Fresh;
use super::offline::check_no_exam_in_another_language;
use super::opening::{OpenedAttempt, has_outside_work};
use super::refusal::Refusal;
use super::runs::Runs;
use super::seats::Seats;
use super::state::{DiskStatus, Frontend, Options, Session};
use super::stubs;
use crate::attempt::ClockState;
use crate::exercise::{Exercise, Files};
use crate::journal::{Author, Event, History, Lock, Millis};
use crate::language::Language;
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
        check_no_exam_in_another_language(exercise)?;
        let (documents, fresh) = (Documents::new(frontend == Frontend::Lsp), options.fresh.take());
        let mut opened = OpenedAttempt::new(exercise, &options, &documents, fresh)?;
        let mut session = Self {
            runs: Runs::new(options.runner.clone(), options.wake.clone()),
            options,
            loaded,
            recorder: opened.recorder,
            seats: Seats::default(),
            documents,
            disk: DiskStatus::default(),
            terms: Default::default(),
            read_only: BTreeMap::new(),
            events: std::mem::take(&mut opened.events),
            host_is_candidate: false,
            warm_up_due: None,
            editor_lock,
        };
        session.recover();
        if let Some(fresh) = opened.fresh {
            session.start_fresh(&fresh, opened.outside_work)?;
        }
        session.warm_up_due = Some(Instant::now() + WARM_UP_DELAY);
        Ok(session)
    }

    /// Starts the attempt that a command asked for, and says if that replaced `outside_work`.
    fn start_fresh(&mut self, fresh: &Fresh, outside_work: Option<Files>) -> Result<()> {
        let (exercise, attempt) = (self.exercise().name.clone(), self.attempt_id());
        self.start_attempt(fresh)?;
        if let Some(present) = outside_work
            && has_outside_work(self.exercise(), self.attempt(), &present)
            && !matches!(fresh, Fresh::Fork { .. })
        {
            self.emit(SessionEvent::StarterReplacedOutsideWork { exercise, attempt });
        }
        Ok(())
    }

    /// Goes on with the latest attempt in another language, or starts the first. An exam in which
    /// nothing has been typed starts again in that language.
    pub(super) fn switch_language(&mut self, language: Language) -> Result<()> {
        let exam_millis = self.attempt().exam_level_limit().and(self.attempt().begin.exam_millis);
        ensure!(exam_millis.is_none() || self.attempt().edits == 0, Refusal::LanguageDuringExam);
        let loaded = LoadedExercise::new(self.exercise().in_language(language)?)?;
        self.stop_runs();
        self.save_all()?;
        let fresh = match exam_millis {
            Some(millis) => Some(Fresh::Exam { millis: Some(millis) }),
            // A guest is never handed an earlier candidate's code.
            None => self.is_hosted().then_some(Fresh::Starter),
        };
        let documents = Documents::new(false);
        let opened = OpenedAttempt::new(&loaded.exercise, &self.options, &documents, fresh)?;
        (self.loaded, self.documents, self.recorder) = (loaded, documents, opened.recorder);
        self.warm_up_due = Some(Instant::now());
        self.reset_workspace();
        self.emit(SessionEvent::LanguageChanged(language));
        opened.events.into_iter().for_each(|event| self.emit(event));
        self.recover();
        if let Some(fresh) = opened.fresh {
            self.start_fresh(&fresh, opened.outside_work)?;
        }
        self.start_exam_clock();
        Ok(())
    }

    fn save_all(&mut self) -> Result<()> {
        self.reconcile(Writes::Deleted, Author::System);
        match self.save_trouble() {
            Some(trouble) => bail!("Nothing was changed, as your code is not saved: {trouble}"),
            None => self.flush(),
        }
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
            self.runs.warm_up(self.part());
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
        self.record_terms();
        self.pump_runs();
        self.add_due_stubs();
    }

    /// Gives the entry file the stubs of newly unlocked levels, as one step that can be undone.
    /// Another editor that has the file open makes that edit itself.
    fn add_due_stubs(&mut self) {
        if self.options.frontend == Frontend::Lsp
            || stubs::due(self.attempt(), self.exercise()).is_none()
        {
            return;
        }
        self.reconcile(Writes::Nothing, Author::System);
        let edits = stubs::add(&mut self.recorder, &self.loaded.exercise);
        if !edits.is_empty() {
            self.seats.follow_outside_edits(self.loaded.exercise.entry(), &edits);
            self.save_soon();
            self.emit(SessionEvent::StubsAdded);
        }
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
