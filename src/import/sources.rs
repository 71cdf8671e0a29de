//! Finds the problems in a file, a folder or a text, and tells their formats apart.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use flate2::read::MultiGzDecoder;
use serde_json::Value;
use walkdir::WalkDir;

use super::draft::{Draft, Found};
use super::site_problem::refuse_unsupported;
use super::{assessment, companion, exercism, kattis, leetcode_dataset, leetcode_py};
use super::{levelled_kit, pasted};
use crate::exercise::layout::{MANIFEST, is_clutter};
use crate::exercise::read_text;
use crate::text::without_bom;

const MAX_SET_BYTES: u64 = 256 << 20;
const MAX_SOURCES: usize = 10_000;
const MAX_ENTRIES: usize = 100_000;
const KNOWN_FORMATS: &str = "it is in no known format. These are known:
  a problem page as text, with `Input:` and `Output:` examples and then its starter code
  JSON from AssessmentOS, Competitive Companion or leetcode-py
  JSON Lines from LeetCodeDataset, gzipped or not
  a Kattis package: a folder with problem.yaml
  a kit: a folder with level1.md, level2.md and so on, a Python starter and one test file
  an Exercism exercise or track in Python, JavaScript, TypeScript or PHP
  a folder of any of these";

/// Something to read, which holds one problem or one assessment.
pub enum Source {
    Path(PathBuf),
    Text {
        label: String,
        text: String,
    },
    /// A part of a folder that could not be opened.
    Unreadable {
        label: String,
        why: String,
    },
}

pub enum Sources {
    One(Source),
    /// A folder or a set, in which a bad problem does not stop the others.
    Many(Vec<Source>),
}

impl Sources {
    pub fn at(path: &Path) -> Result<Self> {
        let found = if path.is_dir() && folder_reader(path).is_none() {
            in_folder(path).map(Self::Many)
        } else if is_set(path) {
            read_set(path).map(Self::Many)
        } else {
            Ok(Self::One(Source::Path(path.into())))
        };
        found.with_context(|| format!("cannot import {}", path.display()))
    }

    /// What a stream holds, such as standard input.
    pub fn in_stream(label: &str, stream: impl Read) -> Result<Self> {
        let text = read_stream(stream).with_context(|| format!("cannot import {label}"))?;
        let mut lines = without_bom(&text).lines().filter(|line| !line.trim().is_empty());
        let is_record =
            |line: &str| serde_json::from_str::<Value>(line).is_ok_and(|it| it.is_object());
        if lines.next().is_some_and(is_record) && lines.next().is_some() {
            return records(label, &text).map(Self::Many);
        }
        Ok(Self::One(Source::Text { label: label.into(), text }))
    }
}

impl Source {
    pub fn label(&self) -> String {
        match self {
            Self::Path(path) => path.display().to_string(),
            Self::Text { label, .. } | Self::Unreadable { label, .. } => label.clone(),
        }
    }

    /// `name`, or else the file's, is the title of an AssessmentOS question that has none.
    pub fn read(&self, name: Option<&str>) -> Result<Found> {
        match self {
            Self::Path(path) => match folder_reader(path) {
                Some(read) => read(path).map(Found::from),
                None => {
                    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                    parse(&read_text(path)?, name.unwrap_or(&stem), Some(path))
                }
            },
            Self::Text { text, .. } => parse(text, name.unwrap_or("question"), None),
            Self::Unreadable { why, .. } => Err(anyhow!("{why}")),
        }
    }
}

fn parse(text: &str, title: &str, path: Option<&Path>) -> Result<Found> {
    let is_json = without_bom(text).trim_start().starts_with(['{', '['])
        || path.is_some_and(|path| has_ending(path, &[".json"]));
    let document = serde_json::from_str::<Value>(without_bom(text));
    let document = match document {
        Ok(document) if is_json => document,
        _ if pasted::is_page(text) && !text.trim_start().starts_with('{') => {
            return pasted::read(text).map(Found::from);
        }
        Err(error) if is_json => return Err(error).context("it is not valid JSON"),
        _ => return refuse_unsupported(text).and(Err(anyhow!(KNOWN_FORMATS))),
    };
    let has = |key: &str| document.get(key).is_some();
    if has("_solution_methods") {
        leetcode_py::read(&document, path).map(Found::from)
    } else if has("task_id") {
        let task = document["task_id"].as_str().unwrap_or("a task").to_owned();
        leetcode_dataset::read(&document).context(task).map(Found::from)
    } else if has("tests") && has("name") {
        companion::read(&document).map(Found::from)
    } else if assessment::has_questions(&document) {
        assessment::parse(text, title)
    } else {
        bail!("it holds no coding question, or {KNOWN_FORMATS}")
    }
}

/// How to read a folder that is one problem.
fn folder_reader(dir: &Path) -> Option<fn(&Path) -> Result<Draft>> {
    if dir.join(kattis::CONFIG).is_file() {
        Some(kattis::read)
    } else if levelled_kit::is_kit(dir) {
        Some(levelled_kit::read)
    } else if exercism::is_exercise(dir) {
        Some(exercism::read)
    } else {
        None
    }
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

fn is_set(path: &Path) -> bool {
    has_ending(path, &[".jsonl", ".jsonl.gz", ".ndjson"]) && path.is_file()
}

fn read_stream(stream: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    stream.take(MAX_SET_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_SET_BYTES, "it is over {} MB; split it", MAX_SET_BYTES >> 20);
    String::from_utf8(bytes).map_err(|_| anyhow!("it is not UTF-8 text; save it as UTF-8"))
}

fn read_set(path: &Path) -> Result<Vec<Source>> {
    let file = std::fs::File::open(path)?;
    let text = match has_ending(path, &[".gz"]) {
        true => read_stream(MultiGzDecoder::new(file))?,
        false => read_stream(file)?,
    };
    records(&path.display().to_string(), &text)
}

fn records(label: &str, text: &str) -> Result<Vec<Source>> {
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    ensure!(
        (1..=MAX_SOURCES).contains(&lines.clone().count()),
        "a set needs from 1 to {MAX_SOURCES} lines"
    );
    let source = |(line, number): (&str, usize)| Source::Text {
        label: format!("{label}, line {number}"),
        text: line.into(),
    };
    Ok(lines.map(source).collect())
}

/// Links are not followed, and files that are not meant to be problems are passed over.
fn in_folder(dir: &Path) -> Result<Vec<Source>> {
    // These repositories hold much else beside their problems.
    let is_track = dir.join("config.json").is_file() && dir.join("exercises").is_dir();
    let root = match dir.join(leetcode_py::FOLDER) {
        problems if problems.is_dir() => problems,
        _ if is_track => dir.join("exercises"),
        _ => dir.into(),
    };
    let entries = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    let mut entries = entries.filter_entry(|entry| {
        !is_clutter(&entry.file_name().to_string_lossy()) && !entry.path().join(MANIFEST).exists()
    });
    let (mut sources, mut seen) = (Vec::new(), 0);
    let unreadable =
        |path: &Path, why| Source::Unreadable { label: path.display().to_string(), why };
    while let Some(entry) = entries.next() {
        seen += 1;
        ensure!(
            seen <= MAX_ENTRIES && sources.len() <= MAX_SOURCES,
            "it holds over {MAX_ENTRIES} files or {MAX_SOURCES} problems; name a folder inside it"
        );
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                sources.push(unreadable(error.path().unwrap_or(dir), error.to_string()));
                continue;
            }
        };
        let (path, kind) = (entry.path(), entry.file_type());
        if kind.is_dir() && folder_reader(path).is_some() {
            sources.push(Source::Path(path.into()));
            entries.skip_current_dir();
        } else if kind.is_file() && is_set(path) {
            let set = read_set(path);
            sources.extend(set.unwrap_or_else(|why| vec![unreadable(path, format!("{why:#}"))]));
        } else if kind.is_file() && is_meant_as_problem(path) {
            sources.push(Source::Path(path.into()));
        }
    }
    ensure!(!sources.is_empty(), KNOWN_FORMATS);
    Ok(sources)
}

fn is_meant_as_problem(path: &Path) -> bool {
    has_ending(path, &[".json"])
        || (has_ending(path, &[".txt", ".md"])
            && !has_ending(path, &["/readme.md"])
            && read_text(path).map_or(true, |text| pasted::is_page(&text)))
}
