//! The one step that brings the disk and the session into agreement. Every look at the disk,
//! save, run and new attempt goes through [`Session::reconcile`].

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};

use super::disk::{self, DiskFiles, OnDisk};
use super::documents::Writes;
use super::event::{DiskProblem, SessionEvent};
use super::new_attempt::Fresh;
use super::recorder::Recorder;
use super::refusal::Refusal;
use super::state::{Frontend, Session};
use crate::attempt::ClockState;
use crate::exercise::{Files, read_text};
use crate::journal::{Author, Begin, Event, Fork, History};

/// The pause in typing after which files are saved.
const SAVE_DELAY: Duration = Duration::from_millis(400);
const SAVE_RETRY: Duration = Duration::from_secs(2);

impl Session {
    /// Records what is on disk, and then makes the `writes`. A write that fails is kept in
    /// [`Self::save_trouble`] and tried again.
    ///
    /// Returns the problem, if any, that would make a verdict untrue.
    pub(super) fn reconcile(&mut self, writes: Writes, author: Author) -> Option<DiskProblem> {
        let mut problems = Vec::new();
        let obstacle = self.loaded.reload_manifest(self.recorder.attempt()).err();
        if obstacle.is_none() {
            problems.extend(self.loaded.reload_spec().err());
        }
        self.keep_recording();
        let on_disk = disk::read_all(self.exercise(), self.attempt());
        if self.is_finished_and_changed(&on_disk) {
            // A new attempt would open the exercise to the guests again, so the host must ask.
            if self.is_hosted() {
                self.disk.save_due = None;
                self.report_problems(vec![DiskProblem::ChangedSinceFinish]);
                return Some(DiskProblem::ChangedSinceFinish);
            }
            self.leave_finished_attempt(&on_disk);
            self.emit(SessionEvent::AttemptStartedForChangedFiles);
        }

        let exercise = &self.loaded.exercise;
        let done =
            self.documents.reconcile(&mut self.recorder, exercise, &on_disk, (writes, author));
        for (file, edits) in &done.outside_edits {
            self.seats.follow_outside_edits(file, edits);
        }
        done.events.into_iter().for_each(|event| self.emit(event));
        self.reload_read_only_files();
        self.move_seats_off_closed_files();
        if writes >= Writes::Unsaved {
            self.disk.save_due = done.write_error.is_some().then(|| Instant::now() + SAVE_RETRY);
            self.disk.save_error = done.write_error.map(|error| format!("{error:#}"));
        } else if !done.outside_edits.is_empty() {
            self.save_soon();
        }
        problems.extend(obstacle.clone().into_iter().chain(done.problems));
        self.report_problems(problems);
        if on_disk.values().any(|file| *file == OnDisk::BeingWritten) {
            self.disk.watch.look_soon();
        }
        obstacle
    }

    /// Reconciles when nobody has asked for anything.
    pub(super) fn look_at_disk(&mut self) {
        // Another editor may be about to report a change, so the files wait until it asks.
        let held = (self.options.frontend == Frontend::Lsp).then(|| self.hold_every_file());
        self.reconcile(Writes::Nothing, Author::System);
        if let Some(held) = held {
            self.documents.held = held;
        }
    }

    fn hold_every_file(&mut self) -> std::collections::BTreeSet<String> {
        let recorded = self.attempt().files.keys().cloned();
        let all = recorded.chain(self.exercise().editable_paths()).collect();
        std::mem::replace(&mut self.documents.held, all)
    }

    pub(super) fn autosave(&mut self) {
        if self.options.frontend == Frontend::Lsp {
            self.look_at_disk();
        } else {
            self.reconcile(Writes::Unsaved, Author::System);
        }
    }

    pub(super) fn save_soon(&mut self) {
        if self.options.frontend != Frontend::Lsp {
            self.disk.save_due = Some(Instant::now() + SAVE_DELAY);
        }
    }

    /// Reconciles, and gives the text to test. Unsaved text is tested even on a full disk.
    pub(super) fn reconcile_for_run(&mut self, author: Author) -> Result<Files> {
        match self.reconcile(Writes::Deleted, author) {
            None => self.documents.texts_to_judge(self.attempt(), self.exercise()),
            Some(DiskProblem::FolderMissing(folder)) => {
                bail!(Refusal::FolderMissing(folder.display().to_string()))
            }
            Some(
                DiskProblem::ManifestNamesMissingFile { file } | DiskProblem::FileMissing { file },
            ) => {
                bail!(Refusal::ManifestNamesMissingFile(file))
            }
            Some(DiskProblem::Unreadable { error }) => Err(anyhow!(error)),
            Some(DiskProblem::ChangedSinceFinish) => bail!(Refusal::ChangedSinceFinish),
        }
    }

    /// Reconciles so that an attempt holds everything on disk, even after an interview has ended.
    pub(super) fn reconcile_before_new_attempt(&mut self) {
        if self.reconcile(Writes::Deleted, Author::System) == Some(DiskProblem::ChangedSinceFinish)
        {
            self.leave_finished_attempt(&disk::read_all(self.exercise(), self.attempt()));
            self.reconcile(Writes::Deleted, Author::System);
        }
    }

    fn is_finished_and_changed(&self, on_disk: &DiskFiles) -> bool {
        let attempt = self.attempt();
        attempt.is_finished() && self.documents.differ(attempt, self.exercise(), on_disk)
    }

    /// Goes on in a new attempt that starts with what is on disk, so the finished one stays as it is.
    pub(super) fn leave_finished_attempt(&mut self, on_disk: &DiskFiles) {
        let mut changed = Files::new();
        for (file, on_disk) in on_disk {
            if let OnDisk::Text(text) = on_disk
                && self.exercise().is_editable(file)
                && !self.documents.held.contains(file)
            {
                changed.insert(file.clone(), text.clone());
            }
        }
        self.stop_runs();
        self.carry_over(Fresh::KeepCode.terms(self.exercise()), &changed);
        self.reset_workspace();
    }

    /// Takes in what commands have recorded. If the journal or the lock has been deleted, this
    /// makes new ones, and the attempt goes on in them with its text, clock and levels.
    fn keep_recording(&mut self) {
        if !self.exercise().dir.is_dir() {
            self.disk.watch.note_folder_lost();
            return;
        }
        let history = History::of(self.exercise());
        let is_locked =
            self.editor_lock.renew(&history, self.options.frontend.lock_holder()).is_ok();
        if is_locked && self.recorder.writer().is_detached() {
            self.restart_history();
        }
        self.recorder.merge_neighbours();
        if self.disk.watch.has_lost_folder() {
            self.start_watching();
        }
    }

    fn restart_history(&mut self) {
        let (attempt, state) = (self.attempt(), self.attempt().clock.state());
        let fork = Fork {
            elapsed_millis: self.elapsed(),
            ..attempt.fork(self.attempt_id(), self.levels())
        };
        // An exam that has ended cannot be graded again, but its guest's levels must stay locked.
        let exam = attempt.exam.as_ref().filter(|exam| exam.end.is_none() || self.is_hosted());
        let terms = Begin {
            exam_millis: exam.map(|exam| exam.limit),
            fork: Some(fork),
            ..Fresh::KeepCode.terms(self.exercise())
        };
        self.carry_over(terms, &Files::new());
        if state != ClockState::Waiting {
            self.recorder.note(Author::System, Event::Start);
        }
        if state == ClockState::Finished {
            self.recorder.note(Author::System, Event::Finish);
        }
        self.emit(SessionEvent::HistoryRestarted);
    }

    /// Goes on in a new attempt with the present files, or with those in `changed`. Unsaved text
    /// comes along, and is still unsaved.
    pub(super) fn carry_over(&mut self, terms: Begin, changed: &Files) {
        let (mut saved, mut unsaved) = (changed.clone(), Vec::new());
        for (file, known) in &self.attempt().files {
            let (base, text) = (known.saved.to_string(), known.text.to_string());
            if base != text {
                saved.remove(file);
                unsaved.push((file.clone(), text, base));
            } else {
                saved.entry(file.clone()).or_insert(base);
            }
        }
        self.switch_attempt(terms, &saved);
        for (file, text, on_disk) in unsaved {
            self.recorder.open_unsaved_file(&file, &text, &on_disk);
        }
    }

    /// Seals the present attempt's segment, and records a new attempt on `files` from here on.
    pub(super) fn switch_attempt(&mut self, terms: Begin, files: &Files) {
        let (history, origin) = (History::of(self.exercise()), self.options.frontend.origin());
        self.recorder = Recorder::begin(&history, origin, self.options.time.clone(), terms, files);
        self.documents.reset();
        self.warm_up_due = Some(Instant::now());
    }

    /// Clears the cursors, open tests and results that belonged to the last attempt.
    pub(super) fn reset_workspace(&mut self) {
        self.runs.reset();
        self.read_only.clear();
        self.seats.reset(&self.entry());
        self.move_seats_off_closed_files();
        self.report_problems(Vec::new());
        if self.host_is_candidate {
            self.note_host_is_candidate();
        }
    }

    /// The file that a seat starts on. That is the entry file, once it has been read.
    pub(super) fn first_file(&self) -> String {
        let (files, entry) = (&self.attempt().files, self.entry());
        if files.contains_key(&entry) {
            entry
        } else {
            files.keys().next().cloned().unwrap_or(entry)
        }
    }

    pub(super) fn move_seats_off_closed_files(&mut self) {
        let (files, read_only) = (&self.recorder.attempt().files, &self.read_only);
        let fallback = self.first_file();
        self.seats.keep_files(|it| files.contains_key(it) || read_only.contains_key(it), &fallback);
    }

    fn reload_read_only_files(&mut self) {
        for (file, buffer) in &mut self.read_only {
            // A test that has gone stays readable as it last was.
            if let Ok(text) = read_text(&self.loaded.exercise.dir.join(file))
                && buffer.to_string() != text
            {
                *buffer = text.as_str().into();
            }
        }
    }

    /// Reports those of `problems` that are new, and plans the next look.
    fn report_problems(&mut self, problems: Vec<DiskProblem>) {
        let known = std::mem::replace(&mut self.disk.problems, problems.clone());
        for mended in known.iter().filter(|problem| !problems.contains(problem)) {
            self.emit(SessionEvent::DiskProblemMended(mended.clone()));
        }
        for problem in problems.into_iter().filter(|problem| !known.contains(problem)) {
            self.emit(SessionEvent::DiskProblem(problem));
        }
        self.disk.watch.note_looked();
    }

    pub(super) fn start_watching(&mut self) {
        let exercise = &self.loaded.exercise;
        let segments = History::of(exercise).segments_folder(self.recorder.id());
        if let Err(error) =
            self.disk.watch.start(&exercise.dir, &segments, self.options.wake.clone())
        {
            self.emit(SessionEvent::WatchFailed { reason: error.to_string() });
        }
    }
}
