//! Keeps the exercise's files and the recorded text in step, in both directions.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};

use super::recorder::Recorder;
use crate::exercise::{Exercise, Files, read_text};
use crate::journal::{Author, Cause, Event, Hash};
use crate::system::{Readers, replace};
use crate::text::Edit;

/// A change that another program made to a file, now part of the recorded text.
pub struct Outside {
    pub file: String,
    pub edits: Vec<Edit>,
    /// Where the unsaved text went, if the two could not be merged.
    pub conflict: Option<String>,
}

/// Remembers what was last seen on disk, so that a change is taken in once even if saving fails.
#[derive(Default)]
pub struct Disk {
    seen: HashMap<String, String>,
}

impl Disk {
    /// Records how `on_disk`, which is all the editable files, differs from the attempt.
    pub fn absorb_all(
        &mut self,
        recorder: &mut Recorder,
        exercise: &Exercise,
        on_disk: &Files,
    ) -> Vec<Outside> {
        let known = recorder.attempt().files.iter();
        let gone =
            known.filter(|(file, document)| !on_disk.contains_key(*file) && !document.is_dirty());
        for file in gone.map(|(file, _)| file.clone()).collect::<Vec<_>>() {
            self.seen.remove(&file);
            recorder.note(Author::System, Event::Close { file });
        }
        on_disk
            .iter()
            .filter_map(|(file, text)| self.absorb(recorder, exercise, file, text))
            .collect()
    }

    /// Records that `file` holds `theirs` on disk. Unsaved text is merged with that if it can be,
    /// and otherwise goes to a file of its own.
    pub fn absorb(
        &mut self,
        recorder: &mut Recorder,
        exercise: &Exercise,
        file: &str,
        theirs: &str,
    ) -> Option<Outside> {
        if self.seen.get(file).is_some_and(|seen| seen == theirs) {
            return None;
        }
        self.seen.insert(file.into(), theirs.into());
        let Some(document) = recorder.attempt().files.get(file) else {
            recorder.open_file(file, theirs);
            return None;
        };
        let (base, ours) = (document.saved.to_string(), document.text.to_string());
        if theirs == base {
            return None;
        }
        let merged = if ours == base || ours == theirs {
            Ok(theirs.into())
        } else {
            diffy::merge(&base, &ours, theirs)
        };
        // Should the copy fail, the text is still in the journal and in the undo history.
        let conflict =
            merged.is_err().then(|| keep_copy(exercise, file, ours.as_bytes()).ok()).flatten();
        let text = merged.unwrap_or_else(|_| theirs.into());
        let edits = Edit::diff(&ours, &text);
        for edit in edits.iter().cloned() {
            recorder.note(
                Author::System,
                Event::Edit { file: file.into(), edit, cause: Cause::External },
            );
        }
        if text == theirs {
            self.note_saved(recorder, Author::System, file, text);
        }
        (!edits.is_empty()).then(|| Outside { file: file.into(), edits, conflict })
    }

    /// What `file` holds on disk, just before it is written over. Bytes that are not text cannot
    /// go into the journal, so they are copied aside.
    pub fn read_before_saving(exercise: &Exercise, file: &str) -> Result<Option<String>> {
        let path = exercise.dir.join(file);
        let text = read_text(&path).ok();
        if text.is_none() && path.exists() {
            let kept = fs::read(&path).and_then(|bytes| keep_copy(exercise, file, &bytes));
            kept.with_context(|| format!("cannot save {file} without losing what it holds"))?;
        }
        Ok(text)
    }

    /// Writes the recorded text of `file`. A save by [`Author::System`] is an automatic one.
    pub fn save(
        &mut self,
        recorder: &mut Recorder,
        exercise: &Exercise,
        author: Author,
        file: &str,
    ) -> Result<()> {
        let text = recorder.attempt().files[file].text.to_string();
        // With the journal ahead of the file, a kill at any point leaves the two consistent.
        recorder.writer().flush(false);
        write(exercise, file, &text)?;
        self.note_saved(recorder, author, file, text);
        Ok(())
    }

    /// Records that `file` holds `text` on disk, which must be its recorded text.
    pub fn note_saved(
        &mut self,
        recorder: &mut Recorder,
        author: Author,
        file: &str,
        text: String,
    ) {
        let auto = author == Author::System;
        // Automatic saves are too many to store, and the edits before one give its text anyway.
        let hash = if auto { Hash::of(&text) } else { recorder.snapshot(&text) };
        recorder.note(author, Event::Save { file: file.into(), hash, auto });
        self.seen.insert(file.into(), text);
    }
}

/// Replaces one of an exercise's files, wholly or not at all.
pub fn write(exercise: &Exercise, file: &str, text: &str) -> Result<()> {
    ensure!(
        exercise.dir.is_dir(),
        "cannot save {file}: {} was moved or deleted",
        exercise.dir.display()
    );
    let path = exercise.dir.join(file);
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        replace(&path, Readers::Usual, |out| Ok(out.write_all(text.as_bytes())?))
    };
    attempt().with_context(|| format!("cannot save {file}"))
}

/// Writes `bytes` beside `file` under a new name, which it returns.
fn keep_copy(exercise: &Exercise, file: &str, bytes: &[u8]) -> io::Result<String> {
    let mut names = (1..).map(|number| format!("{file}.conflict-{number}"));
    let name = names.find(|name| !exercise.dir.join(name).exists()).unwrap_or_default();
    File::create_new(exercise.dir.join(&name))?.write_all(bytes)?;
    Ok(name)
}
