//! The starter: the solution's files before anyone has worked on them, kept in
//! `reference/starter/`.

use anyhow::{Result, ensure};

use super::disk;
use crate::attempt::Attempt;
use crate::exercise::layout::STARTER;
use crate::exercise::{Exercise, Files};
use crate::journal::{History, Millis, Recording};
use crate::problem::Level;

/// The exercise's starter, or else the solution as it was first recorded. One that Greenroom writes
/// itself holds no methods past `limit`.
pub fn of(exercise: &Exercise, limit: Option<Level>) -> Files {
    exercise.starter(limit).unwrap_or_else(|| first_recorded(exercise))
}

/// Stores the solution files among `files` as the starter. Returns each one's name, with the name
/// of a copy of the different text that it replaced.
pub fn update(exercise: &Exercise, files: &Files) -> Result<Vec<(String, Option<String>)>> {
    ensure!(!exercise.is_set(), "a set has no starter of its own; update a question by its path");
    let (old, mut updated) = (exercise.starter(None).unwrap_or_default(), Vec::new());
    for (file, text) in files.iter().filter(|(file, _)| exercise.is_solution(file)) {
        let (path, mut copy) = (format!("{STARTER}/{file}"), None);
        if exercise.dir.join(&path).exists() && old.get(file) != Some(text) {
            copy = Some(disk::set_aside(exercise, &path)?);
        }
        disk::write(exercise, &path, text)?;
        updated.push((file.clone(), copy));
    }
    Ok(updated)
}

/// Writes the entry file of a language that `attempt` has never recorded, if Greenroom makes its
/// starter and the file is not there.
pub fn write_if_missing(
    exercise: &Exercise,
    attempt: &Attempt,
    limit: Option<Level>,
) -> Result<()> {
    let limit = if exercise.is_set() { None } else { limit };
    for part in exercise.parts() {
        let is_there = part.dir.join(part.entry()).symlink_metadata().is_ok()
            || attempt.files.contains_key(&part.path_in_set(part.entry()));
        if !is_there && part.generated_starter(limit).is_some() {
            of(part, limit).iter().try_for_each(|(file, text)| disk::write(part, file, text))?;
        }
    }
    Ok(())
}

/// Gives an exercise that has no stored starter one, before work on its `present` files begins.
pub(super) fn store_if_missing(exercise: &Exercise, present: &Files) {
    if exercise.starter(None).is_some() {
        return;
    }
    let mut files = present.clone();
    files.extend(first_recorded(exercise));
    // In a read-only folder, the first recorded text goes on serving as the starter.
    if let Err(error) = update(exercise, &files) {
        log::warn!("the starter was not stored: {error:#}");
    }
}

fn first_recorded(exercise: &Exercise) -> Files {
    let history = History::of(exercise);
    // The history's own order is no help here: it puts copied and salvaged attempts first.
    let began = |recording: &Recording| {
        recording.entries().next().map_or(Millis::MAX, |first| first.record.utc_ms)
    };
    let recordings = history.attempts().into_iter().flat_map(|id| history.read(id));
    let oldest = recordings.min_by_key(began).unwrap_or_default();
    let (mut attempt, mut files) = (Attempt::default(), Files::new());
    for entry in oldest.entries() {
        if attempt.apply_entry(entry).is_err() || attempt.edits > 0 {
            break;
        }
        files = attempt.texts();
    }
    files.retain(|file, _| exercise.is_solution(file));
    files
}
