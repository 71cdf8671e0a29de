//! What a bundle or a candidate's export may hold. `open` is the last level that an exam unlocked.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use super::Replay;
use crate::attempt::{Attempt, Role, Visibility};
use crate::exercise::layout::{self, MANIFEST, REFERENCE, SPEC, TESTS};
use crate::exercise::{Exercise, Files, Manifest, read_text};
use crate::journal::{Event, Hash, Note, Record, RunRecord};
use crate::ordering::IntoMap;
use crate::problem::{Group, Level, in_question};

/// Whom a bundle is for. Neither kind holds hidden tests, `reference/`, private notes, or
/// anything of the levels that an exam left locked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contents {
    /// Only what a guest could see in the interview: the recording, spec and public tests.
    Candidate,
    /// Also the exercise's other files, which its tests may need.
    Coach,
}

/// A copy holds no more levels than a guest could see.
pub fn last_open_level(attempt: &Attempt) -> Level {
    Visibility::new(Role::Candidate, attempt, attempt.clock.now(), Level::MAX).open_levels()
}

/// Decides how much of each event of one attempt may be shared.
pub struct EventFilter {
    open: Level,
    is_set: bool,
    /// The texts of the files that are shared.
    texts: HashSet<Hash>,
    /// The notes and the rubric as they stand. Their earlier versions are not shared.
    end: Attempt,
}

impl EventFilter {
    pub fn of(replay: &Replay) -> Self {
        let (open, is_set) = (last_open_level(&replay.end), replay.end.begin.set);
        let mut filter = Self { open, is_set, texts: HashSet::new(), end: replay.end.clone() };
        for entry in replay.recording.entries() {
            match filter.keep(entry.record) {
                Some(Event::Open { hash, on_disk, .. }) => {
                    filter.texts.extend([hash].into_iter().chain(on_disk))
                }
                Some(Event::Run(run)) => filter.texts.extend(run.version.values().cloned()),
                _ => {}
            }
        }
        filter
    }

    pub fn keep(&self, record: &Record) -> Option<Event> {
        let interview = &self.end.interview;
        match &record.event {
            // A kind from a later release may be private too.
            Event::Unknown => None,
            Event::Note(note) => {
                let note = note.identified(record.utc_ms);
                let is_latest = self.end.notes.iter().any(|latest| *latest.what == note);
                let is_shared = !note.private || interview.shared.notes;
                (is_latest && is_shared)
                    .then(|| Event::Note(Note { private: false, ..note }.into()))
            }
            Event::Rubric { ratings }
                if !interview.shared.rubric || *ratings != interview.rubric =>
            {
                None
            }
            Event::Snapshot { hash, .. } if self.is_set && !self.texts.contains(hash) => None,
            Event::Open { file, .. }
            | Event::Close { file }
            | Event::Edit { file, .. }
            | Event::Save { file, .. }
                if !self.shares(file) =>
            {
                None
            }
            Event::Run(run) => {
                let mut run = up_to_level(run, self.open);
                run.version.retain(|file, _| self.shares(file));
                Some(Event::Run(run.into()))
            }
            event => Some(event.clone()),
        }
    }

    fn shares(&self, file: &str) -> bool {
        !self.is_set || is_in_open_question(file, self.open)
    }
}

/// Whether a set's `file` is outside the questions that come after `open`.
pub fn is_in_open_question(file: &str, open: Level) -> bool {
    in_question(file).is_none_or(|(level, _)| level <= open)
}

pub fn up_to_level(run: &RunRecord, open: Level) -> RunRecord {
    let mut run = run.clone();
    run.cases.retain(|case| case.level <= open || case.group == Group::Candidate);
    run.hidden_levels.retain(|hidden| hidden.level <= open);
    run.probes.retain(|probe| probe.level <= open);
    run
}

/// Links are left out, since one could lead to a hidden test; so is whatever is not text.
pub fn files(exercise: &Exercise, open: Level, contents: Contents) -> Result<Files> {
    let manifest = &exercise.manifest;
    if exercise.is_set() {
        let problems = manifest.problems.iter().take(open.count()).cloned().collect();
        let manifest =
            Manifest { problems, files: Vec::new(), summary: String::new(), ..manifest.clone() }
                .to_toml()?;
        let mut all =
            [(MANIFEST.into(), manifest), (SPEC.into(), exercise.spec_text()?)].into_map();
        for question in exercise.questions.iter().take(open.count()) {
            all.extend(question.files_in_set(files(question, Level::MAX, contents)?));
        }
        return Ok(all);
    }
    let shared = |path: &str| {
        let lower = path.to_lowercase();
        let (folder, name) = lower.rsplit_once('/').unwrap_or(("", &lower));
        let public = folder == TESTS || Path::new(folder).starts_with(Group::Public.folder());
        match Group::of_path(path) {
            // An answer, a fixture or a folder of them is locked with the level that it names.
            Some(_) => {
                let mut levels = folder.split('/').chain([name]).filter_map(layout::level_in);
                let secret = manifest.checkers().any(|checker| checker == path);
                public && levels.all(|n| n <= open) && (contents == Contents::Coach || !secret)
            }
            None => {
                contents == Contents::Coach
                    && !Path::new(&lower).starts_with(REFERENCE)
                    && !name.ends_with(".md")
                    && !exercise.is_editable(path)
                    && exercise.language_of(path).is_none()
            }
        }
    };
    let entries = WalkDir::new(&exercise.dir).min_depth(1).into_iter();
    let entries = entries.filter_entry(|e| !layout::is_clutter(&e.file_name().to_string_lossy()));
    let read = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&exercise.dir).ok()?.to_str()?;
        if !entry.file_type().is_file() || !shared(path) || layout::check_path(path).is_err() {
            return None;
        }
        Some((path.to_owned(), read_text(entry.path()).ok()?))
    };
    let mut files: Files = entries.flatten().filter_map(read).into_map();
    let interface = exercise.interface(Some(open)).map(Into::into);
    files.insert(MANIFEST.into(), Manifest { interface, ..manifest.clone() }.to_toml()?);
    files.insert(SPEC.into(), exercise.spec_up_to(Some(open))?);
    Ok(files)
}
