//! In an exam, the entry file gains a level's stubs when that level is unlocked.

use super::recorder::Recorder;
use crate::attempt::Attempt;
use crate::exercise::Exercise;
use crate::journal::{Author, Cause, Event};
use crate::problem::Level;
use crate::text::Edit;

/// The next level whose stubs are due, and the edits of the entry file that add them, last first.
pub fn due(attempt: &Attempt, exercise: &Exercise) -> Option<(Level, Vec<Edit>)> {
    let (exam, interface) = (attempt.exam.as_ref()?, exercise.manifest.interface.as_ref()?);
    let level = exam.stubbed.next();
    if attempt.is_finished() || level > exam.unlocked.min(interface.last_level()) {
        return None;
    }
    let source = attempt.files.get(exercise.entry())?.text.to_string();
    let writer = exercise.manifest.language.calls_mode();
    let insertions = writer.missing_stubs(&source, &interface.up_to(level), level);
    Some((level, insertions.into_iter().rev().map(|it| Edit::insert(it.at, it.text)).collect()))
}

/// Records the stubs that are due, and returns their edits.
pub fn add(recorder: &mut Recorder, exercise: &Exercise) -> Vec<Edit> {
    let mut added = Vec::new();
    while let Some((level, edits)) = due(recorder.attempt(), exercise) {
        for edit in edits.iter().cloned() {
            let file = exercise.entry().into();
            recorder.note(Author::System, Event::Edit { file, edit, cause: Cause::Completion });
        }
        recorder.note(Author::System, Event::Stubs { level });
        added.extend(edits);
    }
    added
}
