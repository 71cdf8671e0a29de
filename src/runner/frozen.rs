//! One version of an exercise, held in memory, from which every disposable copy is made.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::exercise::layout::{self, MANIFEST, REFERENCE, SPEC, stays_inside};
use crate::exercise::{Exercise, Files, Manifest, TestFile, read_text};
use crate::language::{Job, Limits, Mode, Step, Tree};
use crate::ordering::IntoMap;
use crate::problem::{Group, Interface, Level};

const MAX_FILES: usize = 5000;
const MAX_BYTES: u64 = 256 << 20;
const CASE_TIME_LIMIT: Duration = Duration::from_secs(5);
const CALLS_TIME_LIMIT: Duration = Duration::from_secs(2);
const MEMORY_MB: u64 = 1024;

#[derive(Clone)]
pub struct Frozen<'a> {
    pub exercise: &'a Exercise,
    pub manifest: &'a Manifest,
    /// In calls mode, without the methods of locked levels.
    pub interface: Option<Interface>,
    pub files: Tree,
    /// The source of the exercise's checker.
    pub checker: Option<String>,
    pub compiler_flags: &'a [String],
}

impl<'a> Frozen<'a> {
    /// Reads what the given groups need, with `editable` in place of the files on disk.
    pub fn new(
        exercise: &'a Exercise,
        editable: &Files,
        groups: &[Group],
        max_level: Option<Level>,
    ) -> Result<Self> {
        exercise.check_limits(editable.iter().map(|(path, text)| (path.as_str(), text.len())))?;
        let manifest = &exercise.manifest;
        let wanted = |path: &str| {
            let top = path.split('/').next().unwrap_or(path);
            ![REFERENCE, SPEC, MANIFEST].iter().any(|name| top.eq_ignore_ascii_case(name))
                && manifest.checkers().all(|checker| checker != path)
                && exercise.language_of(path).is_none_or(|language| language == manifest.language)
                && Group::of_path(path).is_none_or(|of| of == Group::Public || groups.contains(&of))
                && manifest.level_of(path).zip(max_level).is_none_or(|(level, most)| level <= most)
        };
        let mut files = read_tree(exercise, |path| wanted(path) && !exercise.is_editable(path))?;
        for (path, text) in editable.iter().filter(|(path, _)| wanted(path)) {
            layout::check_path(path)?;
            files.insert(path.clone(), text.as_bytes().into());
        }
        // A caller may pass only the files that it replaces, as a reference solution does.
        for path in manifest.solution_paths().filter(|path| !editable.contains_key(*path)) {
            let text = exercise
                .read(path)
                .or_else(|error| exercise.generated_starter(max_level).ok_or(error))?;
            files.insert(path.into(), text.as_bytes().into());
        }
        let checker = manifest.checker.as_deref().map(|path| read_inside(exercise, path));
        Ok(Self {
            exercise,
            manifest,
            interface: exercise.interface(max_level),
            files,
            checker: checker.transpose()?,
            compiler_flags: &[],
        })
    }

    pub fn tests(&self, group: Group) -> Vec<TestFile> {
        self.manifest.tests_among(self.files.keys(), group)
    }

    /// A job with no commands yet, holding what `group` may see. Any group may build on the public
    /// one's helpers; a program that answers cases sees no tests at all.
    pub fn job(&self, group: Option<Group>) -> Job {
        let manifest = self.manifest;
        let visible = |path: &str| match (Group::of_path(path), group) {
            (Some(owner), Some(group)) => owner == group || owner == Group::Public,
            (owner, _) => owner.is_none(),
        };
        let files = self.files.iter().filter(|(path, _)| visible(path));
        Job {
            language: manifest.language,
            entry: manifest.entry.clone(),
            files: files.map(|(path, bytes)| (path.clone(), bytes.clone())).into_map(),
            build: Vec::new(),
            run: Step::default(),
            limits: self.limits(),
            judge0_language_id: manifest.judge0_language_id,
            compiler_flags: self.compiler_flags.into(),
        }
    }

    pub fn limits(&self) -> Limits {
        let manifest = self.manifest;
        let facts = manifest.language.facts();
        let usual_time = match manifest.mode {
            Mode::Unit => None,
            Mode::Calls => Some(CALLS_TIME_LIMIT),
            Mode::Io => Some(CASE_TIME_LIMIT),
        };
        Limits {
            time: manifest.time_limit_ms.map(Duration::from_millis).or(usual_time),
            silence: None,
            memory_mb: manifest.memory_mb.unwrap_or(MEMORY_MB),
            overhead_mb: match &facts.unit {
                Some(unit) if manifest.mode == Mode::Unit => unit.framework_mb,
                _ => facts.runtime_mb,
            },
        }
    }
}

/// One of the author's own programs, which a link must not replace with a private file.
pub fn read_inside(exercise: &Exercise, path: &str) -> Result<String> {
    let path = exercise.dir.join(path);
    stays_inside(&exercise.dir, &path).and_then(|()| read_text(&path))
}

fn read_tree(exercise: &Exercise, wanted: impl Fn(&str) -> bool) -> Result<Tree> {
    let dir = &exercise.dir;
    let relative = |path: &Path| Some(path.strip_prefix(dir).ok()?.to_str()?.to_owned());
    let entries = WalkDir::new(dir).follow_links(true).min_depth(1).into_iter();
    let entries = entries.filter_entry(|entry| {
        !layout::is_clutter(&entry.file_name().to_string_lossy())
            && relative(entry.path()).is_some_and(|path| wanted(&path))
    });
    let (mut files, mut bytes) = (Tree::new(), 0);
    for entry in entries {
        let entry = match entry {
            Ok(entry) => entry,
            // An editor's lock is a link to nowhere, and its temporary file may just have gone.
            Err(error) if error.depth() > 0 && error.path().is_some_and(|path| !path.exists()) => {
                continue;
            }
            Err(error) => return Err(error).context("cannot read the exercise"),
        };
        if entry.path_is_symlink() {
            stays_inside(dir, entry.path())?;
        }
        let (Some(path), true) = (relative(entry.path()), entry.file_type().is_file()) else {
            continue;
        };
        bytes += entry.metadata()?.len();
        ensure!(
            files.len() < MAX_FILES && bytes <= MAX_BYTES,
            "{} holds more than {MAX_FILES} files or {} MB; move out what the tests do not need",
            dir.display(),
            MAX_BYTES >> 20
        );
        let unreadable = || format!("cannot read {}", entry.path().display());
        files.insert(path, fs::read(entry.path()).with_context(unreadable)?.into());
    }
    Ok(files)
}
