//! An exercise as its folder holds it: its settings, solution files, tests, starter and reference.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::files::{Files, check_limits, read_text};
use super::layout::{self, MANIFEST, REFERENCE, SPEC, STARTER, TESTS};
use super::manifest::Manifest;
use super::scaffold;
use super::spec::Spec;
use super::test_files::TestFile;
use crate::language::{Language, Mode};
use crate::ordering::IntoMap;
use crate::problem::{Group, Interface, Level, in_question};
use crate::system::names_in;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub name: String,
    pub dir: PathBuf,
    /// The folder that holds this exercise's history.
    pub workspace: PathBuf,
    /// The settings for the language that it is being solved in.
    pub manifest: Manifest,
    /// The settings as the author wrote them.
    pub(super) authored: Arc<Manifest>,
    /// The questions of a set. Any other exercise has none.
    pub questions: Vec<Self>,
    /// For a question, its folder within the set, with a slash at the end.
    pub(super) prefix: String,
}

impl Exercise {
    /// Loads the exercise in a folder.
    pub fn at(dir: &Path) -> Result<Self> {
        let absolute = std::path::absolute(dir)?;
        // Only the parent is resolved, so that a linked exercise stays in its workspace.
        let dir = match (absolute.parent(), absolute.file_name()) {
            (Some(parent), Some(name)) => parent.canonicalize().map(|parent| parent.join(name)),
            _ => absolute.canonicalize(),
        }
        .with_context(|| format!("cannot open {}", dir.display()))?;
        ensure!(
            is_exercise(&dir) || has_lost_its_solution(&dir),
            "{} is not an exercise: it has no {MANIFEST} and no solution.py",
            dir.display()
        );
        let path = dir.join(MANIFEST);
        let text = if path.exists() { read_text(&path)? } else { String::new() };
        let manifest = Manifest::parse(&text).with_context(|| path.display().to_string())?;
        let mut exercise = Self {
            name: dir.file_name().unwrap_or_default().to_string_lossy().into(),
            workspace: layout::workspace_of(dir.parent().unwrap_or(&dir)).into(),
            authored: Arc::new(manifest.clone()),
            manifest,
            dir,
            questions: Vec::new(),
            prefix: String::new(),
        };
        if exercise.manifest.title.is_empty() {
            let title = exercise.spec().map(|spec| spec.title);
            exercise.manifest.title = title.unwrap_or_else(|_| exercise.name.clone());
            exercise.authored = Arc::new(exercise.manifest.clone());
        }
        exercise.questions = exercise.load_questions()?;
        let language = exercise.manifest.language;
        Ok(exercise.with_questions_in(language))
    }

    /// The same exercise, to be solved in `language`.
    pub fn in_language(&self, language: Language) -> Result<Self> {
        let own = self.authored.language;
        ensure!(
            self.manifest.languages().contains(&language),
            "{} has unit tests in {own}, and cannot be solved in {language}; \
             `greenroom list` shows which exercises take any language",
            self.name
        );
        let manifest = self.authored.in_language(language);
        Ok(Self { manifest, ..self.clone() }.with_questions_in(language))
    }

    /// The same exercise in the language whose entry file this is, as for an attempt that had it.
    pub fn with_entry(&self, entry: &str) -> Self {
        let language = self.language_of(entry).unwrap_or(self.manifest.language);
        self.in_language(language).unwrap_or_else(|_| self.clone())
    }

    /// The language of its author's own solution.
    pub fn own_language(&self) -> Language {
        self.authored.language
    }

    /// The language of which `path` is a solution file, if it is one in any.
    pub fn language_of(&self, path: &str) -> Option<Language> {
        if self.is_set() {
            let (question, inside) = self.question_with(path)?;
            let has_choice = question.manifest.languages().len() > 1;
            return if has_choice { question.language_of(inside) } else { None };
        }
        let solves = |language: &Language| {
            self.authored.in_language(*language).solution_paths().any(|own| own == path)
        };
        self.manifest.languages().into_iter().find(solves)
    }

    /// In calls mode, the interface without the methods that an exam's `limit` keeps locked.
    pub fn interface(&self, limit: Option<Level>) -> Option<Interface> {
        Some(self.manifest.interface.as_ref()?.up_to(limit.unwrap_or(Level::MAX)))
    }

    /// The exercise that a file belongs to.
    pub fn containing(path: &Path) -> Option<Result<Self>> {
        // reference/ holds a solution.py too, but no tests.
        let mut folders = path.ancestors();
        let dir = folders.find(|dir| {
            is_exercise(dir) && (dir.join(TESTS).is_dir() || has_first_question(dir))
        })?;
        let has_question = in_question(&format!("{}/", dir.file_name()?.display())).is_some();
        match dir.parent() {
            Some(set) if has_question && set.join(MANIFEST).is_file() => Some(Self::at(set)),
            _ => Some(Self::at(dir)),
        }
    }

    pub fn entry(&self) -> &str {
        &self.manifest.entry
    }

    /// The spec as its author wrote it.
    pub fn spec_text(&self) -> Result<String> {
        let mut names = self.files_in("").into_iter();
        match names.find(|name| name.eq_ignore_ascii_case(SPEC)) {
            Some(name) => read_text(&self.dir.join(name)),
            None => Ok(String::new()),
        }
    }

    /// The highest level that the spec or the author's tests name.
    pub fn levels(&self) -> Level {
        self.levels_with(&Spec::parse(&self.spec_text().unwrap_or_default()))
    }

    /// The same, where the spec has been read already.
    pub fn levels_with(&self, spec: &Spec) -> Level {
        highest_level(&self.manifest, spec, &self.test_folder_files())
    }

    /// The paths of the entry file, the extra files and those of the candidate's tests that exist.
    pub fn editable_paths(&self) -> Vec<String> {
        let own_tests = self.files_in_parts(|part| part.files_in(&Group::Candidate.folder()));
        (self.manifest.solution_paths().map(String::from))
            .chain(own_tests.into_iter().filter(|path| self.is_editable(path)))
            .collect()
    }

    /// The text of each of those, as it is on disk.
    pub fn editable_files(&self) -> Result<Files> {
        let read = |path: String| self.read(&path).map(|text| (path, text));
        self.editable_paths()
            .into_iter()
            .map(read)
            .collect::<Result<Vec<_>>>()
            .map(IntoMap::into_map)
    }

    /// The entry file and the extra files, as they are on disk.
    pub fn solution_files(&self) -> Result<Files> {
        self.manifest
            .solution_paths()
            .map(|path| Ok((path.into(), self.read(path)?)))
            .collect::<Result<Vec<_>>>()
            .map(IntoMap::into_map)
    }

    /// The text of one of the exercise's files.
    pub fn read(&self, path: &str) -> Result<String> {
        read_text(&self.dir.join(path))
    }

    /// Whether `path` is the entry file or one of the extra files.
    pub fn is_solution(&self, path: &str) -> bool {
        self.manifest.solution_paths().any(|known| known == path)
    }

    /// Whether the candidate may write `path`, which need not exist yet.
    pub fn is_editable(&self, path: &str) -> bool {
        if self.is_set() {
            return self.question_with(path).is_some_and(|(it, inside)| it.is_editable(inside));
        }
        let is_own_test = |name: &str| {
            let is_source = match (self.manifest.mode, Language::of_path(name)) {
                (Mode::Io, _) => layout::input_name(name).is_some(),
                (Mode::Calls, _) => false,
                (Mode::Unit, language) => language == Some(self.manifest.language),
            };
            (is_source || self.manifest.test_at(path).is_some())
                && Some(name)
                    != self.manifest.language.facts().unit.as_ref().and_then(|it| it.folder_marker)
                && !layout::is_clutter(name)
                && layout::check_path(name).is_ok()
        };
        self.is_solution(path)
            || path.rsplit_once('/').is_some_and(|(folder, name)| {
                folder == Group::Candidate.folder() && is_own_test(name)
            })
    }

    /// Refuses a solution that is too large to run. The candidate's own tests do not count.
    pub fn check_limits<'a>(&self, files: impl Iterator<Item = (&'a str, usize)>) -> Result<()> {
        check_limits(files.filter(|(path, _)| Group::of_path(path).is_none()))
    }

    pub fn tests(&self, group: Group) -> Vec<TestFile> {
        let mut tests = self.manifest.tests_among(&self.own_test_folder_files(), group);
        for (level, question) in self.numbered_questions() {
            let own = question.tests(group).into_iter();
            tests
                .extend(own.map(|test| TestFile { path: question.path_in_set(&test.path), level }));
        }
        tests
    }

    /// The group and level of `path`, if it is a test that runs.
    pub fn test_at(&self, path: &str) -> Option<(Group, Level)> {
        match self.question_with(path) {
            Some((it, inside)) => Some((it.test_at(inside)?.0, in_question(path)?.0)),
            None => self.manifest.test_at(path),
        }
    }

    /// A warning for each of the candidate's `files` that looks like a test, but would not be run.
    pub fn misnamed_own_tests(&self, files: &Files) -> Vec<String> {
        let mut warnings = Vec::new();
        for path in files.keys().filter(|path| Group::of_path(path) == Some(Group::Candidate)) {
            let name = path.rsplit('/').next().unwrap_or(path);
            let part = self.question_with(path).map_or(self, |(question, _)| question);
            if part.manifest.mode == Mode::Unit
                && self.test_at(path).is_none()
                && name.to_lowercase().contains("test")
                && name != "conftest.py"
            {
                let usual = part.manifest.test_name(Level::FIRST);
                warnings.push(format!("{path} is not run; give it a name like {usual}"));
            }
        }
        warnings
    }

    /// The path and starting text of a new test file of the candidate's.
    pub fn candidate_test(&self, level: Level) -> (String, String) {
        let name = self.manifest.test_name(level);
        let solution = self.read(self.entry()).unwrap_or_default();
        let text = scaffold::own_test(&self.manifest, level, &solution);
        (format!("{}/{name}", Group::Candidate.folder()), text)
    }

    /// The solution's files as they were before anyone worked on them. In calls mode, a starter
    /// that the author has not stored holds no methods past `limit`.
    pub fn starter(&self, limit: Option<Level>) -> Option<Files> {
        if self.is_set() {
            let starters = self.questions.iter().map(|it| Some(it.files_in_set(it.starter(None)?)));
            return Some(starters.collect::<Option<Vec<_>>>()?.into_iter().flatten().into_map());
        }
        let generated = || Some([(self.entry().into(), self.generated_starter(limit)?)].into_map());
        self.solution_in(STARTER).or_else(generated)
    }

    /// The starter that Greenroom writes itself: in calls mode, and for another language than the
    /// author's in I/O mode.
    pub fn generated_starter(&self, limit: Option<Level>) -> Option<String> {
        let language = self.manifest.language;
        match self.interface(limit) {
            Some(interface) => Some(language.calls_mode().starter(&interface)),
            None if language != self.own_language() && !self.is_set() => {
                Some(language.facts().program.starter.into())
            }
            None => None,
        }
    }

    /// The files that the reference solution replaces, if there is one in this language.
    pub fn reference(&self) -> Option<Files> {
        self.solution_in(REFERENCE)
    }

    pub fn has_reference(&self) -> bool {
        let mut languages = [self.own_language()].into_iter().chain(self.manifest.languages());
        languages.any(|language| {
            let manifest = self.authored.in_language(language);
            manifest.solution_paths().any(|path| self.dir.join(REFERENCE).join(path).is_file())
        })
    }

    /// The reference solution, with this exercise in its language: the author's, if there is one.
    pub fn any_reference(&self) -> Option<(Self, Files)> {
        [self.own_language()].into_iter().chain(self.manifest.languages()).find_map(|language| {
            let exercise = self.in_language(language).ok()?;
            let mut files = exercise.starter(None).unwrap_or_default();
            files.extend(exercise.reference()?);
            Some((exercise, files))
        })
    }

    /// The reference solution to read: in this language if there is one.
    pub fn readable_reference(&self) -> Option<Files> {
        self.reference().or_else(|| self.any_reference()?.0.reference())
    }

    /// The paths of the files directly in `tests/` or in a group's folder.
    pub fn test_folder_files(&self) -> Vec<String> {
        self.files_in_parts(Self::own_test_folder_files)
    }

    fn own_test_folder_files(&self) -> Vec<String> {
        let groups = self.entries_in(TESTS, Path::is_dir);
        (groups.iter().map(String::as_str).chain([TESTS]))
            .flat_map(|folder| self.files_in(folder))
            .collect()
    }

    /// The paths that `list` gives of this exercise, and of each of its questions.
    fn files_in_parts(&self, list: impl Fn(&Self) -> Vec<String>) -> Vec<String> {
        let mut paths = list(self);
        for question in &self.questions {
            paths.extend(list(question).iter().map(|path| question.path_in_set(path)));
        }
        paths
    }

    fn solution_in(&self, folder: &str) -> Option<Files> {
        let read = |path: &str| read_text(&self.dir.join(folder).join(path)).ok();
        let files: Files = (self.manifest.solution_paths())
            .filter_map(|path| Some((path.into(), read(path)?)))
            .into_map();
        (!files.is_empty()).then_some(files)
    }

    fn files_in(&self, folder: &str) -> Vec<String> {
        self.entries_in(folder, Path::is_file)
    }

    fn entries_in(&self, folder: &str, wanted: fn(&Path) -> bool) -> Vec<String> {
        let entries = fs::read_dir(self.dir.join(folder)).into_iter().flatten();
        (entries.flatten().filter(|entry| wanted(&entry.path())))
            .filter_map(|entry| Some(Path::new(folder).join(entry.file_name()).to_str()?.into()))
            .collect()
    }
}

fn has_first_question(dir: &Path) -> bool {
    names_in(dir).any(|name| name.starts_with("q1_"))
}

fn is_exercise(dir: &Path) -> bool {
    dir.join(MANIFEST).is_file()
        || dir.join(Language::Python.facts().default_entry(Mode::Unit)).exists()
}

/// An exercise with no manifest is known by its solution.py, which the history can bring back.
fn has_lost_its_solution(dir: &Path) -> bool {
    let in_workspace = dir.parent().is_some_and(|parent| parent.ends_with(layout::EXERCISES));
    in_workspace && dir.join(TESTS).is_dir() && dir.join(SPEC).is_file()
}

pub fn highest_level(manifest: &Manifest, spec: &Spec, paths: &[String]) -> Level {
    if let Ok(questions @ 1..) = manifest.question_count().try_into() {
        return Level(questions);
    }
    (paths.iter().filter_map(|path| manifest.test_at(path)))
        .filter(|(group, _)| *group != Group::Candidate)
        .map(|(_, level)| level)
        .chain(manifest.interface.iter().map(|interface| interface.last_level()))
        .chain(spec.levels.iter().map(|level| level.number))
        .fold(Level::FIRST, Level::max)
}
