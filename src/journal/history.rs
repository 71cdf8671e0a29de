//! The folder of one exercise's attempts.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use uuid::Uuid;
use uuid::fmt::Hyphenated;

use super::{AttemptId, Event, Record, Recording, SegmentId};
use crate::exercise::{Exercise, layout};
use crate::language::Language;
use crate::ordering::Order;
use crate::system::{names_in, remove_tree};

/// The folder that holds the history of every exercise in a workspace.
pub fn history_folder(workspace: &Path) -> PathBuf {
    workspace.join(".practice-history")
}

/// The same, but if `exercises` is a link, the history is with the exercises at its other end.
fn linked_history_folder(workspace: &Path) -> PathBuf {
    let exercises = workspace.join(layout::EXERCISES);
    if exercises.is_symlink()
        && let Ok(resolved) = exercises.canonicalize()
    {
        return history_folder(layout::workspace_of(&resolved));
    }
    history_folder(workspace)
}

/// More than a segment's header and an attempt's first event take.
const OPENING_BYTES: u64 = 4096;

/// Creates a folder that keeps itself out of git.
pub fn private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)?;
    let ignore = path.join(".gitignore");
    if ignore.exists() { Ok(()) } else { fs::write(ignore, "*\n") }
}

#[derive(Clone, Debug)]
pub struct History {
    root: PathBuf,
    name: String,
}

impl History {
    pub fn new(workspace: &Path, exercise: &str) -> Self {
        Self { root: linked_history_folder(workspace), name: exercise.into() }
    }

    pub fn of(exercise: &Exercise) -> Self {
        Self::new(&exercise.workspace, &exercise.name)
    }

    /// Every history in a workspace, by name, with those of exercises that are gone.
    pub fn all(workspace: &Path) -> Vec<Self> {
        let mut names = Vec::from_iter(names_in(&linked_history_folder(workspace)));
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names.iter().map(|name| Self::new(workspace, name)).collect()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn folder(&self) -> PathBuf {
        self.root.join(&self.name)
    }

    pub(super) fn create(&self) -> io::Result<()> {
        private_folder(&self.root)?;
        fs::create_dir_all(self.folder())
    }

    pub fn attempt_folder(&self, attempt: AttemptId) -> PathBuf {
        self.folder().join(attempt.to_string())
    }

    /// A branch's segments are in the folder of the attempt that divided.
    pub fn segments_folder(&self, attempt: AttemptId) -> PathBuf {
        self.own_segments_folder(self.divided_attempt(attempt).unwrap_or(attempt))
    }

    fn own_segments_folder(&self, attempt: AttemptId) -> PathBuf {
        self.attempt_folder(attempt).join("segments")
    }

    /// The attempt that `id` names a branch of, if it is not an attempt's own id.
    fn divided_attempt(&self, id: AttemptId) -> Option<AttemptId> {
        if self.own_segments_folder(id).is_dir() {
            return None;
        }
        let second_half = id.0.as_u64_pair().1;
        self.attempts().into_iter().find(|attempt| attempt.0.as_u64_pair().1 == second_half)
    }

    pub fn segment_path(&self, attempt: AttemptId, segment: SegmentId) -> PathBuf {
        self.segments_folder(attempt).join(format!("{segment}.jsonl"))
    }

    /// Attempt ids in the order in which each became the latest, which no clock can disturb.
    fn index(&self) -> PathBuf {
        self.folder().join(".attempts")
    }

    /// Oldest first. One that was copied in from elsewhere counts as older than the rest.
    pub fn attempts(&self) -> Vec<AttemptId> {
        let index = fs::read_to_string(self.index()).unwrap_or_default();
        let mut places = HashMap::new();
        for (place, line) in index.lines().enumerate() {
            // A crash may have left the start of another id before this one.
            let id = line.get(line.len().saturating_sub(Hyphenated::LENGTH)..).unwrap_or(line);
            if let Ok(id) = Uuid::parse_str(id) {
                places.insert(AttemptId(id), place);
            }
        }
        let mut attempts: Vec<_> = names_in(&self.folder())
            .filter_map(|name| name.parse().ok().map(AttemptId))
            .filter(|&attempt| self.own_segments_folder(attempt).is_dir())
            .collect();
        attempts.order_by_key(|attempt| (places.get(attempt).copied(), *attempt));
        attempts
    }

    pub(super) fn lock_file(&self) -> PathBuf {
        self.folder().join(".lock")
    }

    pub fn latest(&self) -> Option<AttemptId> {
        self.attempts().pop()
    }

    /// The latest attempt in the language that `exercise` is being solved in.
    pub fn latest_for(&self, exercise: &Exercise) -> Option<AttemptId> {
        let language = exercise.manifest.language;
        let fits = |id: &AttemptId| self.language_of(*id, exercise).is_none_or(|it| it == language);
        self.attempts().into_iter().rfind(fits)
    }

    /// The language of an attempt, from the entry file that it began with. Only the start of each
    /// segment is read.
    pub fn language_of(&self, attempt: AttemptId, exercise: &Exercise) -> Option<Language> {
        if exercise.manifest.languages().len() == 1 {
            return None;
        }
        Recording::files(&self.segments_folder(attempt)).ok()?.iter().find_map(|path| {
            let second_line =
                BufReader::new(File::open(path).ok()?.take(OPENING_BYTES)).lines().nth(1)?.ok()?;
            match serde_json::from_str::<Record>(&second_line).ok()?.event {
                Event::Begin(begin) => exercise.language_of(&begin.entry),
                _ => None,
            }
        })
    }

    /// The attempt or branch whose id starts with `prefix`, or else the latest.
    pub fn find(&self, prefix: Option<&str>) -> Result<AttemptId> {
        let name = &self.name;
        let attempts = self.attempts();
        let Some(&latest) = attempts.last() else {
            bail!("{name} has no recorded attempt; start one with `greenroom practice {name}`");
        };
        let Some(prefix) = prefix else { return Ok(latest) };
        let is_named = |id: &AttemptId| id.to_string().starts_with(&prefix.to_ascii_lowercase());
        let mut found: Vec<_> = attempts.iter().copied().filter(is_named).collect();
        if found.is_empty() {
            let branches = attempts.iter().flat_map(|&id| self.branches(id).unwrap_or_default());
            found = branches.map(|(id, _)| id).filter(is_named).collect();
        }
        match found[..] {
            [attempt] => Ok(attempt),
            [] => bail!("no attempt starts with {prefix:?}; see `greenroom history list {name}`"),
            _ => bail!("{} attempts start with {prefix:?}; give more of the id", found.len()),
        }
    }

    /// Makes `attempt` the latest.
    pub fn add(&self, attempt: AttemptId) -> io::Result<()> {
        self.create()?;
        writeln!(File::options().append(true).create(true).open(self.index())?, "{attempt}")
    }

    /// Removes an attempt's folder. The caller holds the lock.
    pub(super) fn remove(&self, attempt: AttemptId) -> Result<()> {
        if let Some(whole) = self.divided_attempt(attempt) {
            bail!("{attempt} is a branch; deleting attempt {whole} removes all of its branches");
        }
        // Renamed first, so that being killed here does not leave half of an attempt.
        let (folder, renamed) =
            (self.attempt_folder(attempt), self.folder().join(format!(".deleted-{attempt}")));
        (fs::rename(&folder, &renamed).and_then(|()| remove_tree(&renamed)))
            .with_context(|| format!("cannot delete {}", folder.display()))
    }

    /// Each branch of an attempt, with its id. The one that was edited last comes last, and has
    /// the attempt's own id.
    pub fn branches(&self, attempt: AttemptId) -> Result<Vec<(AttemptId, Recording)>> {
        let recordings = Recording::read(&self.own_segments_folder(attempt))?;
        let mut branches: Vec<_> =
            recordings.into_iter().map(|it| (branch_id(attempt, &it), it)).collect();
        if let Some((id, _)) = branches.last_mut() {
            *id = attempt;
        }
        Ok(branches)
    }

    /// An attempt, or one branch of it.
    pub fn read(&self, id: AttemptId) -> Result<Recording> {
        let attempt = self.divided_attempt(id).unwrap_or(id);
        let mut branches = self.branches(attempt)?.into_iter();
        let found = branches.find(|(listed, it)| *listed == id || branch_id(attempt, it) == id);
        let (_, recording) =
            found.with_context(|| format!("attempt {attempt} has no branch {id}"))?;
        Ok(recording)
    }
}

/// The first half of the id of the branch's own segment, and the second half of the attempt's.
fn branch_id(attempt: AttemptId, recording: &Recording) -> AttemptId {
    let Some(segment) = recording.branch else { return attempt };
    AttemptId(Uuid::from_u64_pair(segment.0.as_u64_pair().0, attempt.0.as_u64_pair().1))
}
