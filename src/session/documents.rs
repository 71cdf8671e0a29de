//! Brings the files on disk and the recorded text into agreement, file by file.
//!
//! The rule: what is on disk is recorded before anything overwrites or judges it. A file that
//! cannot be read or written holds up no other file.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, bail};

use super::disk::{self, DiskFiles, OnDisk};
use super::event::{DiskProblem, SessionEvent};
use super::recorder::Recorder;
use super::refusal::Refusal;
use crate::attempt::{Attempt, Document};
use crate::exercise::{Exercise, Files};
use crate::journal::{Author, Cause, Event, Hash};
use crate::text::Edit;

/// Which files a reconciliation writes. Each one writes what those before it do, and more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Writes {
    Nothing,
    /// Files with unsaved text.
    Unsaved,
    /// Solution files that were deleted. This waits until they are needed, because programs such
    /// as git delete a file for a moment.
    Deleted,
    /// Solution files that have stopped being text. Only a request to save does this.
    Unreadable,
}

/// What one reconciliation found and did.
#[derive(Default)]
pub struct Reconciled {
    /// Other programs' edits to each file, which are now part of the recorded text.
    pub outside_edits: Vec<(String, Vec<Edit>)>,
    pub events: Vec<SessionEvent>,
    pub problems: Vec<DiskProblem>,
    /// The first write that failed.
    pub write_error: Option<anyhow::Error>,
}

#[derive(Default)]
pub struct Documents {
    /// What each file held when it was last read or written, so that a change is taken in once
    /// even if saving fails.
    last_seen: HashMap<String, String>,
    /// The files that another editor has open. It reports their changes and saves them itself.
    pub held: BTreeSet<String>,
    /// Whether unsaved text is left for another editor to save.
    saves_elsewhere: bool,
}

impl Documents {
    pub fn new(saves_elsewhere: bool) -> Self {
        Self { saves_elsewhere, ..Self::default() }
    }

    /// Forgets what was seen on disk, for a new attempt.
    pub fn reset(&mut self) {
        self.last_seen.clear();
    }

    /// Whether reconciling with `disk` would change the attempt's files.
    pub fn differ(&self, attempt: &Attempt, exercise: &Exercise, disk: &DiskFiles) -> bool {
        let differs = |file: &String, on_disk: &OnDisk| match (on_disk, attempt.files.get(file)) {
            (_, Some(known)) if self.should_close(exercise, file, known, on_disk) => true,
            (OnDisk::Text(text), Some(known)) => self.is_new_text(file, text, known),
            (OnDisk::Text(_), None) => true,
            (OnDisk::Missing | OnDisk::BeingWritten | OnDisk::Unreadable(_), _) => false,
        };
        disk.iter().any(|(file, on_disk)| !self.held.contains(file) && differs(file, on_disk))
    }

    /// Records what `disk` holds, and then makes the `writes`. A save by [`Author::System`] is an
    /// automatic one.
    pub fn reconcile(
        &mut self,
        recorder: &mut Recorder,
        exercise: &Exercise,
        disk: &DiskFiles,
        (writes, author): (Writes, Author),
    ) -> Reconciled {
        let mut done = Reconciled::default();
        for (file, on_disk) in disk {
            if self.held.contains(file) {
                continue;
            }
            if let OnDisk::Text(text) = on_disk {
                self.take_in(recorder, exercise, file, text, &mut done);
            }
            let known = recorder.attempt().files.get(file);
            if known.is_some_and(|known| self.should_close(exercise, file, known, on_disk)) {
                self.close(recorder, file);
            }
            let known = recorder.attempt().files.get(file);
            if known.is_some_and(|known| self.should_write(known, on_disk, writes)) {
                match self.save(recorder, exercise, (file, on_disk), author) {
                    Ok(event) => {
                        done.events.extend(event);
                        continue;
                    }
                    Err(error) => _ = done.write_error.get_or_insert(error),
                }
            }
            match on_disk {
                OnDisk::Missing if exercise.is_solution(file) && exercise.dir.is_dir() => {
                    done.problems.push(DiskProblem::FileMissing { file: file.clone() });
                }
                OnDisk::Unreadable(error) => {
                    done.problems.push(DiskProblem::Unreadable { error: error.clone() });
                }
                OnDisk::Text(_) | OnDisk::Missing | OnDisk::BeingWritten => {}
            }
        }
        let (attempt, entry) = (recorder.attempt(), exercise.entry());
        if attempt.begin.entry != entry && attempt.files.contains_key(entry) {
            recorder.note(Author::System, Event::Entry { file: entry.into() });
        }
        done
    }

    /// The text to test, just after reconciling. It is the text on disk, except where unsaved
    /// text could not be written or is another editor's to write.
    pub fn texts_to_judge(&self, attempt: &Attempt, exercise: &Exercise) -> Result<Files> {
        let mut texts = Files::new();
        for (file, known) in &attempt.files {
            let text = match OnDisk::read(exercise, attempt, file) {
                OnDisk::BeingWritten => bail!(Refusal::BeingWritten(file.clone())),
                _ if known.is_dirty() => known.text.to_string(),
                OnDisk::Text(text) => text,
                OnDisk::Missing => known.text.to_string(),
                OnDisk::Unreadable(error) => bail!(error),
            };
            texts.insert(file.clone(), text);
        }
        Ok(texts)
    }

    /// Puts `files` on disk in the place of the attempt's, just after reconciling.
    pub fn replace_all(
        &self,
        attempt: &Attempt,
        exercise: &Exercise,
        files: &Files,
    ) -> Result<Vec<SessionEvent>> {
        let paths: BTreeSet<_> = files.keys().chain(attempt.files.keys()).collect();
        let (mut changes, mut events) = (Vec::new(), Vec::new());
        // Every file is checked before any is touched, so that a refusal changes nothing.
        for file in paths {
            let (known, wanted) = (attempt.files.get(file), files.get(file));
            let on_disk = OnDisk::read(exercise, attempt, file);
            let stays = known.is_some_and(|known| Some(&known.text.to_string()) == wanted);
            match on_disk {
                _ if stays && self.held.contains(file) => continue,
                OnDisk::Text(text) if Some(&text) == wanted => continue,
                OnDisk::Missing if wanted.is_none() => continue,
                OnDisk::Missing => {}
                OnDisk::Text(text)
                    if known.is_some_and(|it| !self.is_new_text(file, &text, it)) => {}
                OnDisk::Text(_) | OnDisk::BeingWritten => {
                    bail!(Refusal::BeingWritten(file.clone()))
                }
                OnDisk::Unreadable(_) => {
                    let copy = disk::set_aside(exercise, file)?;
                    events.push(SessionEvent::FileSetAside { file: file.clone(), copy });
                }
            }
            changes.push((file, wanted));
        }
        for (file, wanted) in changes {
            match wanted {
                Some(text) => disk::write(exercise, file, text)?,
                None => disk::remove(exercise, file)?,
            }
        }
        Ok(events)
    }

    /// Adds a file to the attempt, with the text that it has on disk.
    pub fn open(&mut self, recorder: &mut Recorder, file: &str, text: &str) {
        self.last_seen.insert(file.into(), text.into());
        recorder.open_file(file, text);
    }

    /// Takes a file out of the attempt. Its text stays in the history.
    pub fn close(&mut self, recorder: &mut Recorder, file: &str) {
        self.last_seen.remove(file);
        recorder.note(Author::System, Event::Close { file: file.into() });
    }

    /// Records that the file on disk now holds the recorded text.
    pub fn note_saved(&mut self, recorder: &mut Recorder, author: Author, file: &str) {
        let Some(known) = recorder.attempt().files.get(file) else { return };
        let (text, auto) = (known.text.to_string(), author == Author::System);
        // Automatic saves are too many to store, and the edits before one give its text anyway.
        let hash = if auto { Hash::of(&text) } else { recorder.snapshot(&text) };
        recorder.note(author, Event::Save { file: file.into(), hash, auto });
        self.last_seen.insert(file.into(), text);
    }

    fn is_new_text(&self, file: &str, on_disk: &str, known: &Document) -> bool {
        match self.last_seen.get(file) {
            Some(seen) => seen != on_disk,
            None => known.saved.to_string() != on_disk,
        }
    }

    /// A file leaves the attempt when the manifest stops naming it, or when it is a test of the
    /// candidate's that can no longer be read. Unsaved text is written first.
    fn should_close(
        &self,
        exercise: &Exercise,
        file: &str,
        known: &Document,
        on_disk: &OnDisk,
    ) -> bool {
        if known.is_dirty() || exercise.is_solution(file) || !exercise.dir.is_dir() {
            return false;
        }
        !exercise.is_editable(file) || matches!(on_disk, OnDisk::Missing | OnDisk::Unreadable(_))
    }

    fn should_write(&self, known: &Document, on_disk: &OnDisk, writes: Writes) -> bool {
        match on_disk {
            _ if known.is_dirty() && !self.saves_elsewhere => writes >= Writes::Unsaved,
            OnDisk::Missing => writes >= Writes::Deleted,
            OnDisk::Unreadable(_) => writes >= Writes::Unreadable,
            OnDisk::Text(_) | OnDisk::BeingWritten => false,
        }
    }

    /// Records that `file` holds `theirs` on disk. Unsaved text is merged with that if it can be,
    /// and otherwise goes to a file of its own.
    fn take_in(
        &mut self,
        recorder: &mut Recorder,
        exercise: &Exercise,
        file: &str,
        theirs: &str,
        done: &mut Reconciled,
    ) {
        let Some(known) = recorder.attempt().files.get(file) else {
            if exercise.is_editable(file) {
                self.open(recorder, file, theirs);
            }
            return;
        };
        if !self.is_new_text(file, theirs, known) {
            return;
        }
        let ours = known.text.to_string();
        let seen = self.last_seen.insert(file.into(), theirs.into());
        let base = seen.unwrap_or_else(|| known.saved.to_string());
        let merged = if ours == base || ours == theirs {
            Some(theirs.to_owned())
        } else {
            diffy::merge(&base, &ours, theirs).ok()
        };
        let mut event = SessionEvent::FileReloaded { file: file.into() };
        // If the copy fails, our text is still in the journal and in the undo history.
        if merged.is_none()
            && let Ok(copy) = disk::write_copy(exercise, file, ours.as_bytes())
        {
            event = SessionEvent::FileConflict { file: file.into(), copy };
        }
        let text = merged.unwrap_or_else(|| theirs.into());
        let edits = Edit::diff(&ours, &text);
        for edit in edits.iter().cloned() {
            let event = Event::Edit { file: file.into(), edit, cause: Cause::External };
            recorder.note(Author::System, event);
        }
        if text == theirs {
            self.note_saved(recorder, Author::System, file);
        } else {
            // The merged text is about to be saved over theirs.
            recorder.snapshot(theirs);
        }
        if !edits.is_empty() {
            done.outside_edits.push((file.into(), edits));
            done.events.push(event);
        }
    }

    /// Writes the recorded text of a file over what was just found at its path.
    fn save(
        &mut self,
        recorder: &mut Recorder,
        exercise: &Exercise,
        (file, on_disk): (&str, &OnDisk),
        author: Author,
    ) -> Result<Option<SessionEvent>> {
        let event = match on_disk {
            OnDisk::Text(_) => None,
            OnDisk::BeingWritten => bail!("cannot save {file} while another program writes it"),
            OnDisk::Missing => Some(SessionEvent::FileRestored { file: file.into() }),
            OnDisk::Unreadable(_) => {
                let copy = disk::set_aside(exercise, file)?;
                Some(SessionEvent::FileSetAside { file: file.into(), copy })
            }
        };
        // With the journal ahead of the file, a kill at any point leaves the two consistent.
        recorder.writer().flush(false);
        disk::write(exercise, file, &recorder.attempt().files[file].text.to_string())?;
        self.note_saved(recorder, author, file);
        Ok(event)
    }
}
