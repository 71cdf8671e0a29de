//! Sets: several exercises on one clock. Each question is a whole copy of its exercise, in a folder
//! of the set's, so that unfinished code in one cannot break another.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::files::{Files, write_folder};
use super::folder::Exercise;
use super::layout::{self, EXERCISES, MANIFEST, STARTER};
use super::{Manifest, bundled};
use crate::language::Language;
use crate::ordering::{IntoMap, Order};
use crate::problem::{Group, Level, LevelKind, in_question, question_folder};

impl Exercise {
    pub fn is_set(&self) -> bool {
        !self.questions.is_empty()
    }

    pub fn level_kind(&self) -> LevelKind {
        LevelKind::of(self.is_set())
    }

    pub fn numbered_questions(&self) -> impl Iterator<Item = (Level, &Self)> {
        Level::MAX.and_earlier().zip(&self.questions)
    }

    /// The exercise in which `level` is solved: a question of a set, or else this one.
    pub fn part(&self, level: Level) -> &Self {
        level.pick(&self.questions).unwrap_or(self)
    }

    /// The questions of a set, or else just this exercise.
    pub fn parts(&self) -> &[Self] {
        if self.is_set() { &self.questions } else { std::slice::from_ref(self) }
    }

    /// The question whose folder holds `path`, and the path within that folder.
    pub fn question_with<'p>(&self, path: &'p str) -> Option<(&Self, &'p str)> {
        let question = in_question(path)?.0.pick(&self.questions)?;
        Some((question, path.strip_prefix(&question.prefix)?))
    }

    /// What the set calls a file of this question. For any other exercise, that is `path`.
    pub fn path_in_set(&self, path: &str) -> String {
        format!("{}{path}", self.prefix)
    }

    pub fn files_in_set(&self, files: Files) -> Files {
        files.into_iter().map(|(path, text)| (self.path_in_set(&path), text)).into_map()
    }

    /// Those of a set's `files` that are this question's, by their paths within it.
    pub fn own_files(&self, files: &Files) -> Files {
        let own = |(path, text): (&String, &String)| {
            Some((path.strip_prefix(&self.prefix)?.into(), text.clone()))
        };
        files.iter().filter_map(own).into_map()
    }

    /// Loads the questions that the manifest names. One whose folder is missing is copied in.
    pub(super) fn load_questions(&self) -> Result<Vec<Self>> {
        let load = |(number, name): (Level, &String)| {
            let folder = question_folder(number, name);
            let dir = self.dir.join(&folder);
            if !dir.exists() {
                let written = write_folder(&dir, &self.problem_files(name)?);
                // Another process may have copied it a moment earlier.
                if !dir.exists() {
                    written.with_context(|| format!("cannot create {}", dir.display()))?;
                }
            }
            let question = Self::at(&dir)?;
            Ok(Self { name: name.clone(), prefix: folder + "/", ..question })
        };
        Level::MAX.and_earlier().zip(&self.manifest.problems).map(load).collect()
    }

    /// The files of the workspace's exercise of this name, or else of the bundled one.
    fn problem_files(&self, name: &str) -> Result<BTreeMap<String, Vec<u8>>> {
        let dir = self.workspace.join(EXERCISES).join(name);
        let manifest = match bundled::files(name).get(MANIFEST) {
            _ if dir.exists() => fs::read(dir.join(MANIFEST)).unwrap_or_default(),
            Some(bundled) => bundled.to_vec(),
            None => anyhow::bail!(
                "`problems` in {} names `{name}`, and there is no such exercise; \
                 `greenroom list` shows them all",
                self.dir.join(MANIFEST).display()
            ),
        };
        let manifest = Manifest::parse(str::from_utf8(&manifest)?).context(name.to_owned())?;
        ensure!(manifest.question_count() == 0, "{name} is a set, so it cannot be a question");
        if dir.exists() {
            return Self::at(&dir)?.untouched_files();
        }
        let mut files: BTreeMap<_, _> =
            bundled::files(name).into_iter().map(|(path, bytes)| (path, bytes.to_vec())).into_map();
        for path in manifest.solution_paths() {
            files.extend(files.get(path).cloned().map(|it| (format!("{STARTER}/{path}"), it)));
        }
        Ok(files)
    }

    /// Every file, as it was before anyone worked on the exercise.
    pub(super) fn untouched_files(&self) -> Result<BTreeMap<String, Vec<u8>>> {
        let own = self.in_language(self.own_language())?;
        let entries = WalkDir::new(&self.dir).min_depth(1).into_iter();
        let mut files = BTreeMap::new();
        for entry in
            entries.filter_entry(|it| !layout::is_clutter(&it.file_name().to_string_lossy()))
        {
            let entry = entry.with_context(|| format!("cannot read {}", self.dir.display()))?;
            let path = entry.path().strip_prefix(&self.dir).ok().and_then(Path::to_str);
            let is_authors = |path: &&str| {
                self.language_of(path).is_none() && Group::of_path(path) != Some(Group::Candidate)
            };
            if let (Some(path), true) = (path.filter(is_authors), entry.file_type().is_file()) {
                files.insert(path.to_owned(), fs::read(entry.path())?);
            }
        }
        if own.generated_starter(None).is_none() {
            for (path, text) in own.starter(None).map_or_else(|| own.solution_files(), Ok)? {
                files.insert(format!("{STARTER}/{path}"), text.clone().into());
                files.insert(path, text.into());
            }
        }
        Ok(files)
    }

    /// Puts each question that takes `language` into it. The set's solution files are theirs, and
    /// its entry file is the first that shows the language.
    pub(super) fn with_questions_in(mut self, language: Language) -> Self {
        let mut paths = Vec::new();
        for question in &mut self.questions {
            if let Ok(changed) = question.in_language(language) {
                *question = changed;
            }
            let is_fixed = question.manifest.languages().len() == 1;
            let own = question.manifest.solution_paths();
            paths.extend(own.map(|path| (is_fixed, question.path_in_set(path))));
        }
        paths.order_by_key(|(is_fixed, _)| *is_fixed);
        let mut paths = paths.into_iter().map(|(_, path)| path);
        if let Some(entry) = paths.next() {
            (self.manifest.entry, self.manifest.files) = (entry, paths.collect());
        }
        self
    }
}
