//! Reads and writes an exercise's editable files, one at a time.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::attempt::Attempt;
use crate::exercise::{Exercise, Files, read_text};
use crate::ordering::IntoMap;
use crate::system::{Readers, replace};

/// How long a file must stay empty before it counts as emptied on purpose.
const EMPTY_GRACE: Duration = Duration::from_secs(2);

/// What is at a file's path.
#[derive(Clone, Debug, PartialEq)]
pub enum OnDisk {
    Text(String),
    Missing,
    /// It has just been emptied, which is how a program that saves in place begins.
    BeingWritten,
    /// It is not UTF-8 text, or cannot be read. The error names the file.
    Unreadable(String),
}

impl OnDisk {
    pub fn read(exercise: &Exercise, attempt: &Attempt, file: &str) -> Self {
        let path = exercise.dir.join(file);
        let had_text = attempt.files.get(file).is_some_and(|known| known.saved.len() > 0);
        match read_text(&path) {
            Ok(text) if text.is_empty() && had_text && was_just_changed(&path) => {
                Self::BeingWritten
            }
            Ok(text) => Self::Text(text),
            Err(_) if !path.exists() => Self::Missing,
            Err(error) => Self::Unreadable(format!("{error:#}")),
        }
    }
}

/// What is on disk for every file that is editable or recorded.
pub type DiskFiles = BTreeMap<String, OnDisk>;

pub fn read_all(exercise: &Exercise, attempt: &Attempt) -> DiskFiles {
    let files = exercise.editable_paths().into_iter().chain(attempt.files.keys().cloned());
    files.map(|file| (file.clone(), OnDisk::read(exercise, attempt, &file))).into_map()
}

/// The editable files that can be read. A deleted solution file has its text from `attempt`, and
/// any other solution file that cannot be read is an error.
pub fn usable_texts(exercise: &Exercise, attempt: &Attempt, disk: &DiskFiles) -> Result<Files> {
    let mut texts = Files::new();
    for (file, on_disk) in disk.iter().filter(|(file, _)| exercise.is_editable(file)) {
        let text = match (on_disk, attempt.files.get(file)) {
            (OnDisk::Text(text), _) => text.clone(),
            (OnDisk::BeingWritten, _) => String::new(),
            _ if !exercise.is_solution(file) => continue,
            (OnDisk::Missing, Some(recorded)) => recorded.text.to_string(),
            (OnDisk::Missing, None) => bail!(
                "cannot read {}: it is not there; create it, or correct its name in exercise.toml",
                exercise.dir.join(file).display()
            ),
            (OnDisk::Unreadable(error), _) => bail!("{error}"),
        };
        texts.insert(file.clone(), text);
    }
    Ok(texts)
}

fn was_just_changed(path: &Path) -> bool {
    let changed = path.metadata().and_then(|file| file.modified());
    changed.is_ok_and(|time| time.elapsed().is_ok_and(|age| age < EMPTY_GRACE))
}

/// Replaces one of an exercise's files, wholly or not at all.
pub fn write(exercise: &Exercise, file: &str, text: &str) -> Result<()> {
    ensure!(
        exercise.dir.is_dir(),
        "cannot save {file}: {} was moved or deleted",
        exercise.dir.display()
    );
    let path = exercise.dir.join(file);
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        replace(&path, Readers::Usual, |out| Ok(out.write_all(text.as_bytes())?))
    };
    write().with_context(|| format!("cannot save {file}"))
}

/// Writes `bytes` beside `file` under a new name, which it returns.
pub fn write_copy(exercise: &Exercise, file: &str, bytes: &[u8]) -> io::Result<String> {
    let mut names = (1..).map(|number| format!("{file}.conflict-{number}"));
    let name = names.find(|name| !exercise.dir.join(name).exists()).unwrap_or_default();
    File::create_new(exercise.dir.join(&name))?.write_all(bytes)?;
    Ok(name)
}

/// Copies a file that is not text, and so cannot go into the journal. Returns the copy's name.
pub fn set_aside(exercise: &Exercise, file: &str) -> Result<String> {
    let bytes = fs::read(exercise.dir.join(file));
    (bytes.and_then(|bytes| write_copy(exercise, file, &bytes)))
        .with_context(|| format!("cannot save {file} without losing what it holds"))
}

pub fn remove(exercise: &Exercise, file: &str) -> Result<()> {
    fs::remove_file(exercise.dir.join(file)).with_context(|| format!("cannot delete {file}"))
}
