//! The folder of one exercise's attempts.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, bail};

use super::{AttemptId, Recording, SegmentId};
use crate::exercise::Exercise;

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
        Self { root: workspace.join(".practice-history"), name: exercise.into() }
    }

    pub fn of(exercise: &Exercise) -> Self {
        Self::new(&exercise.workspace, &exercise.name)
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

    pub fn segments_folder(&self, attempt: AttemptId) -> PathBuf {
        self.attempt_folder(attempt).join("segments")
    }

    pub fn segment_path(&self, attempt: AttemptId, segment: SegmentId) -> PathBuf {
        self.segments_folder(attempt).join(format!("{segment}.jsonl"))
    }

    /// Attempt ids in the order of their creation, which no clock can disturb.
    fn index(&self) -> PathBuf {
        self.folder().join(".attempts")
    }

    /// Oldest first. One that was copied in from elsewhere counts as older than the rest.
    pub fn attempts(&self) -> Vec<AttemptId> {
        let index = fs::read_to_string(self.index()).unwrap_or_default();
        let folders = self.folder().read_dir().into_iter().flatten().flatten();
        let mut attempts: Vec<_> = folders
            .filter_map(|folder| folder.file_name().to_str()?.parse().ok().map(AttemptId))
            .filter(|&attempt| self.segments_folder(attempt).is_dir())
            .collect();
        attempts.sort_by_cached_key(|attempt| (index.rfind(&attempt.to_string()), *attempt));
        attempts
    }

    /// When an editor or a command last took the exercise's lock.
    pub fn last_used(&self) -> Option<SystemTime> {
        self.lock_file().metadata().and_then(|file| file.modified()).ok()
    }

    pub(super) fn lock_file(&self) -> PathBuf {
        self.folder().join(".lock")
    }

    pub fn latest(&self) -> Option<AttemptId> {
        self.attempts().pop()
    }

    /// The attempt whose id starts with `prefix`, or else the latest.
    pub fn find(&self, prefix: Option<&str>) -> Result<AttemptId> {
        let name = &self.name;
        let mut attempts = self.attempts();
        let Some(&latest) = attempts.last() else {
            bail!("{name} has no recorded attempt; start one with `greenroom practice {name}`");
        };
        let Some(prefix) = prefix else { return Ok(latest) };
        attempts.retain(|attempt| attempt.to_string().starts_with(&prefix.to_ascii_lowercase()));
        match attempts[..] {
            [attempt] => Ok(attempt),
            [] => bail!("no attempt starts with {prefix:?}; see `greenroom history list {name}`"),
            _ => bail!("{} attempts start with {prefix:?}; give more of the id", attempts.len()),
        }
    }

    /// Makes `attempt` the latest.
    pub fn add(&self, attempt: AttemptId) -> io::Result<()> {
        self.create()?;
        writeln!(File::options().append(true).create(true).open(self.index())?, "{attempt}")
    }

    pub fn read(&self, attempt: AttemptId) -> Result<Recording> {
        Recording::read(&self.segments_folder(attempt))
    }
}
