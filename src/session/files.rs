//! The session's files: which there are, saving them, and taking in changes from outside.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::disk::{self, Disk, Outside};
use super::{Frontend, Right, SeatId, Session};
use crate::exercise::{Exercise, Files, Group, read_text};
use crate::journal::{Author, History};
use crate::text::{Buffer, Grouping, printable};

/// The pause in typing after which files are saved.
const SAVE_DELAY: Duration = Duration::from_millis(400);
const SAVE_RETRY: Duration = Duration::from_secs(2);
/// How long a file must stay empty before it counts as emptied on purpose.
const EMPTY_GRACE: Duration = Duration::from_secs(2);

impl Session {
    /// The text of an editable file, or of a public test that someone has opened.
    pub fn text(&self, file: &str) -> Option<&Buffer> {
        self.attempt()
            .files
            .get(file)
            .map(|document| &document.text)
            .or_else(|| self.read_only.get(file))
    }

    pub fn is_editable(&self, file: &str) -> bool {
        self.attempt().files.contains_key(file)
    }

    /// The entry file, the extra files, then the candidate's tests.
    pub fn editable_files(&self) -> Vec<&str> {
        let mut files: Vec<_> = self.attempt().files.keys().map(String::as_str).collect();
        files.sort_by_key(|file| (*file != self.exercise.entry(), Group::of_path(file).is_some()));
        files
    }

    /// The public tests of the levels that are open to the candidate.
    pub fn public_tests(&self) -> Vec<String> {
        let tests = self.exercise.tests(Group::Public).into_iter();
        tests
            .filter(|test| self.lock().is_none_or(|lock| test.level <= lock))
            .map(|test| test.path)
            .collect()
    }

    /// Shows `file` to the person in `seat`. Hidden tests and the reference cannot be opened.
    pub fn open_file(&mut self, seat: SeatId, file: &str) -> Result<()> {
        if self.text(file).is_none() {
            ensure!(
                self.public_tests().iter().any(|test| test == file),
                "{file} cannot be opened here."
            );
            let text = read_text(&self.exercise.dir.join(file))?;
            self.read_only.insert(file.into(), text.as_str().into());
        }
        self.seats[seat.0].file = file.into();
        Ok(())
    }

    /// Opens an editable file, which starts as `text` if it is new.
    pub fn create_file(&mut self, seat: SeatId, file: &str, text: &str) -> Result<()> {
        self.may_work(seat)?;
        ensure!(self.exercise.is_editable(file), "{file} is not one of the candidate's files.");
        if !self.is_editable(file) {
            let path = self.exercise.dir.join(file);
            if self.owns_files() && !path.exists() {
                disk::write(&self.exercise, file, text)?;
            }
            let text = if path.exists() { read_text(&path)? } else { text.into() };
            self.disk.absorb(&mut self.recorder, &self.exercise, file, &text);
        }
        self.open_file(seat, file)
    }

    /// Saves every file, because someone asked.
    pub fn save(&mut self, seat: SeatId) -> Result<()> {
        let role = self.seat(seat).role;
        role.require(Right::Work)?;
        self.save_changes(role.author())?;
        // The request is a checkpoint even when an automatic save came first.
        let file = self.seat(seat).file.clone();
        self.note_saved(seat, &file);
        Ok(())
    }

    /// Records that `file` is on disk as it is recorded, as after another editor's save.
    pub fn note_saved(&mut self, seat: SeatId, file: &str) {
        if let Some(document) = self.attempt().files.get(file) {
            let (author, text) = (self.seat(seat).role.author(), document.text.to_string());
            self.disk.note_saved(&mut self.recorder, author, file, text);
        }
    }

    pub(super) fn has_unsaved_text(&self) -> bool {
        self.attempt().files.values().any(|document| document.is_dirty())
    }

    pub(super) fn owns_files(&self) -> bool {
        self.options.frontend != Frontend::Lsp
    }

    pub(super) fn save_soon(&mut self) {
        self.save_due = self.owns_files().then(|| Instant::now() + SAVE_DELAY);
    }

    pub(super) fn autosave(&mut self) {
        if self.owns_files() {
            // The failure stays in `save_trouble`, where it is shown until a retry works.
            let _ = self.save_changes(Author::System);
        }
    }

    pub(super) fn save_changes(&mut self, author: Author) -> Result<()> {
        let dirty = self.attempt().files.iter().filter(|(_, document)| document.is_dirty());
        let dirty: Vec<_> = dirty.map(|(file, _)| file.clone()).collect();
        let outcome = dirty.iter().try_for_each(|file| {
            if let Some(text) = Disk::read_before_saving(&self.exercise, file)? {
                ensure!(
                    !self.is_being_written(file, &text),
                    "cannot save {file} while another program writes it"
                );
                let outside = self.disk.absorb(&mut self.recorder, &self.exercise, file, &text);
                self.follow_outside(outside);
            }
            self.disk.save(&mut self.recorder, &self.exercise, author, file)
        });
        self.save_trouble = outcome.as_ref().err().map(|error| format!("{error:#}"));
        self.save_due = outcome.is_err().then(|| Instant::now() + SAVE_RETRY);
        outcome
    }

    /// The last resort for text that is neither saved nor recorded: the terminal's scrollback.
    pub(super) fn print_unsaved(&self) {
        for (file, document) in
            self.attempt().files.iter().filter(|(_, document)| document.is_dirty())
        {
            let text = format!(
                "{file} could not be saved or recorded. Its text was:\n\n{}",
                document.text
            );
            let _ = writeln!(std::io::stderr(), "{}", printable(&text));
        }
    }

    /// Brings the files and the journal into step when the session opens.
    pub(super) fn recover(&mut self, on_disk: &Files) {
        self.absorb(on_disk);
        if self.owns_files() && self.has_unsaved_text() {
            self.announce("Recovered your unsaved text from the journal.");
            let _ = self.save_changes(Author::System);
        }
    }

    pub(super) fn start_watching(&mut self) {
        let segments = History::of(&self.exercise).segments_folder(self.attempt_id());
        if let Err(error) =
            self.watch.start(&self.exercise.dir, &segments, self.options.wake.clone())
        {
            self.warn(format!("Polling for changed files, as they cannot be watched: {error}"));
        }
    }

    pub(super) fn rescan(&mut self) {
        self.recorder.merge_neighbours();
        let trouble = self.reload().err().map(|error| format!("{error:#}"));
        if let Some(news) = trouble.as_ref().filter(|_| trouble != self.read_trouble) {
            self.warn(news);
        }
        self.read_trouble = trouble;
    }

    fn reload(&mut self) -> Result<()> {
        let dir = &self.exercise.dir;
        ensure!(
            dir.is_dir(),
            "{} was moved or deleted. Your text is safe in the journal.",
            dir.display()
        );
        self.exercise = Exercise::at(dir)?;
        self.levels = self.exercise.levels();
        let spec = self.exercise.spec()?;
        if *self.spec != spec {
            self.spec = Arc::new(spec);
        }
        for (file, buffer) in &mut self.read_only {
            // A test that has gone stays readable as it last was.
            if let Ok(text) = read_text(&self.exercise.dir.join(file)) {
                *buffer = text.as_str().into();
            }
        }
        if self.owns_files() {
            let on_disk = self.exercise.editable_files()?;
            if on_disk.iter().any(|(file, text)| self.is_being_written(file, text)) {
                self.watch.look_again();
            } else {
                self.absorb(&on_disk);
            }
        }
        Ok(())
    }

    /// A program that saves in place empties the file first. `text` is what was just read from it.
    fn is_being_written(&self, file: &str, text: &str) -> bool {
        let age = || self.exercise.dir.join(file).metadata().ok()?.modified().ok()?.elapsed().ok();
        text.is_empty()
            && self.attempt().files.get(file).is_some_and(|known| known.saved.len() > 0)
            && age().is_some_and(|age| age < EMPTY_GRACE)
    }

    pub(super) fn absorb(&mut self, on_disk: &Files) {
        let changes = self.disk.absorb_all(&mut self.recorder, &self.exercise, on_disk);
        self.follow_outside(changes);
        for index in 0..self.seats.len() {
            if self.text(&self.seats[index].file).is_none() {
                let seat = &mut self.seats[index];
                seat.file = self.exercise.entry().into();
            }
        }
        let (editable, read_only) = (&self.recorder.attempt().files, &self.read_only);
        for seat in &mut self.seats {
            seat.cursors
                .retain(|file, _| editable.contains_key(file) || read_only.contains_key(file));
        }
    }

    /// Moves the cursors past outside changes, which become the candidate's to undo.
    fn follow_outside(&mut self, changes: impl IntoIterator<Item = Outside>) {
        for Outside { file, edits, conflict } in changes {
            let owner = self.candidate();
            let before = owner.map(|seat| self.seats[seat.0].cursor(&file).selection);
            edits.iter().for_each(|edit| self.follow_edit(&file, edit, owner));
            if let Some((seat, before)) = owner.zip(before) {
                self.seats[seat.0].cursor(&file).undo.record(&edits, before, Grouping::Alone);
            }
            match conflict {
                Some(copy) => {
                    self.warn(format!("{file} changed on disk too. Your version is in {copy}."))
                }
                None => self.announce(format!("{file} changed on disk and was reloaded.")),
            }
            self.save_soon();
        }
    }
}
