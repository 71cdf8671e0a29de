//! Following an editor that holds the text and writes the files itself.

use anyhow::Result;

use crate::attempt::Attempt;
use crate::exercise::read_text;
use crate::journal::{Author, Cause, Event, History};
use crate::session::documents::Writes;
use crate::session::event::SessionEvent;
use crate::session::state::Session;
use crate::session::{disk, stubs};
use crate::text::{Edit, without_bom};

/// Whether two texts differ at most in what editors tidy: a byte order mark and line endings.
fn same_lines(a: &str, b: &str) -> bool {
    without_bom(a).lines().eq(without_bom(b).lines())
}

impl Session {
    /// Records an edit that has been made already, so no limit or undo history applies.
    pub fn note_edit(&mut self, file: &str, edit: Edit, cause: Cause) -> Result<()> {
        if cause == Cause::External && self.attempt().is_finished() {
            self.leave_finished_attempt(&disk::DiskFiles::new());
            self.emit(SessionEvent::AttemptStartedForChangedFiles);
        }
        let author = if cause == Cause::External { Author::System } else { Author::Candidate };
        if author == Author::Candidate {
            self.follow_edited_question(file);
        }
        self.recorder.record(author, Event::Edit { file: file.into(), edit, cause })
    }

    /// Records that the editor saved `file`. An editor may tidy line endings as it writes; that is
    /// taken in without counting as an edit, so it cannot start or resume the clock.
    pub fn note_written(&mut self, file: &str) -> Result<()> {
        let written = read_text(&self.exercise().dir.join(file))?;
        // Otherwise the file has been written again since, and the editor is about to say so.
        if self.is_recorded(file, &written) {
            if self.text(file).is_some_and(|recorded| recorded.to_string() != written) {
                self.recorder.open_file(file, &written);
            }
            self.documents.note_saved(&mut self.recorder, Author::Candidate, file);
        }
        Ok(())
    }

    /// Goes back to what is on disk, as the editor threw its changes away. They stay in the
    /// history, and the clock is left alone.
    pub fn note_discarded(&mut self, file: &str) {
        if self.has_unsaved(file) {
            match read_text(&self.exercise().dir.join(file)) {
                Ok(text) => self.documents.open(&mut self.recorder, file, &text),
                Err(_) if self.exercise().is_solution(file) => {}
                Err(_) => self.documents.close(&mut self.recorder, file),
            }
            self.move_seats_off_closed_files();
        }
    }

    /// Whether `text` is the recorded text of `file`, as an editor might show it.
    pub fn is_recorded(&self, file: &str, text: &str) -> bool {
        self.text(file).is_some_and(|recorded| same_lines(&recorded.to_string(), text))
    }

    /// Whether `text`, as an editor might show it, is what `file` holds on disk or a version that
    /// the recorded text grew from. This may replay the whole attempt.
    pub fn is_older_version(&self, file: &str, text: &str) -> Result<bool> {
        if read_text(&self.exercise().dir.join(file)).is_ok_and(|disk| same_lines(&disk, text)) {
            return Ok(true);
        }
        self.flush()?;
        let recording = History::of(self.exercise()).read(self.attempt_id())?;
        let (mut attempt, lines) = (Attempt::default(), text.lines().count());
        let mut found = false;
        for entry in recording.entries() {
            // Opening a file again drops the versions before, as when changes are thrown away.
            if matches!(&entry.record.event, Event::Open { file: opened, .. } if opened == file) {
                found = false;
            }
            attempt.apply_entry(entry)?;
            // Counting lines is cheap, and rules most versions out.
            if !found
                && let Some(document) = attempt.files.get(file)
                && document.text.line_count().abs_diff(lines) <= 1
            {
                found = same_lines(&document.text.to_string(), text);
            }
        }
        Ok(found)
    }

    /// The edits that add a newly unlocked level's stubs, for the editor to make. They are given once.
    pub fn take_due_stubs(&mut self) -> Option<Vec<Edit>> {
        let (level, edits) = stubs::due(self.attempt(), self.exercise())?;
        self.recorder.note(Author::System, Event::Stubs { level });
        Some(edits)
    }

    pub fn has_unsaved(&self, file: &str) -> bool {
        self.attempt().files.get(file).is_some_and(|document| document.is_dirty())
    }

    /// Writes the unsaved text of `file` beside it, and returns the copy's name.
    pub fn set_unsaved_aside(&mut self, file: &str) -> Result<String> {
        let copy = format!("{file}.unsaved");
        let text = self.text(file).map(ToString::to_string).unwrap_or_default();
        disk::write(self.exercise(), &copy, &text)?;
        self.note_discarded(file);
        Ok(copy)
    }

    /// Saves each changed file that the editor does not have open, and so cannot save itself.
    pub fn write_closed_files(&mut self) -> Result<()> {
        let is_due = |file: &&String| {
            !self.documents.held.contains(*file)
                && (self.has_unsaved(file) || !self.exercise().dir.join(file).exists())
        };
        for file in Vec::from_iter(self.attempt().files.keys().filter(is_due).cloned()) {
            let text = self.text(&file).map(ToString::to_string).unwrap_or_default();
            disk::write(self.exercise(), &file, &text)?;
            self.documents.note_saved(&mut self.recorder, Author::Candidate, &file);
        }
        Ok(())
    }

    /// Names the files that the editor has open, and takes in what has happened on disk to the rest.
    pub fn hold_files<'a>(&mut self, files: impl IntoIterator<Item = &'a str>) {
        self.documents.held = files.into_iter().map(String::from).collect();
        self.reconcile(Writes::Nothing, Author::System);
    }
}
