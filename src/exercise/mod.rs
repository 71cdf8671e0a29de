//! Exercise folders: layout, manifest, spec and the bundled set.

mod bundled;
mod files;
mod interface_table;
pub mod layout;
mod manifest;
mod sample;
mod scaffold;
mod spec;
mod test_files;
mod translation;
mod workspace;

pub use files::{Files, check_limits, read_text};

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use layout::{MANIFEST, REFERENCE, SPEC, STARTER, TESTS};

use crate::language::{Language, Mode};
use crate::problem::{Group, Interface, Level};
pub use manifest::{CheckerProtocol, Compare, Kind, Manifest, Scoring, choice};
pub use scaffold::SAMPLE_TEST_NAMES;
pub use spec::{Spec, SpecLevel};
pub use test_files::TestFile;
pub use translation::examples;
pub use workspace::{Listing, Workspace};

#[derive(Clone, Debug)]
pub struct Exercise {
    pub name: String,
    pub dir: PathBuf,
    /// The folder that holds this exercise's history.
    pub workspace: PathBuf,
    /// The settings for the language that it is being solved in.
    pub manifest: Manifest,
    /// The settings as the author wrote them.
    authored: Arc<Manifest>,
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
        let parent = dir.parent().unwrap_or(&dir);
        let workspace = if parent.ends_with(layout::EXERCISES) { parent.parent() } else { None };
        let path = dir.join(MANIFEST);
        let text = if path.exists() { read_text(&path)? } else { String::new() };
        let manifest = Manifest::parse(&text).with_context(|| path.display().to_string())?;
        let mut exercise = Self {
            name: dir.file_name().unwrap_or_default().to_string_lossy().into(),
            workspace: workspace.unwrap_or(parent).into(),
            authored: Arc::new(manifest.clone()),
            manifest,
            dir,
        };
        if exercise.manifest.title.is_empty() {
            let title = exercise.spec().map(|spec| spec.title);
            exercise.manifest.title = title.unwrap_or_else(|_| exercise.name.clone());
            exercise.authored = Arc::new(exercise.manifest.clone());
        }
        Ok(exercise)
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
        Ok(Self { manifest: self.authored.in_language(language), ..self.clone() })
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
        let solves = |language: &Language| {
            self.authored.in_language(*language).solution_paths().any(|own| own == path)
        };
        self.manifest.languages().into_iter().find(solves)
    }

    /// In calls mode, the interface without the methods that an exam's `limit` keeps locked.
    pub fn interface(&self, limit: Option<Level>) -> Option<Interface> {
        Some(self.manifest.interface.as_ref()?.up_to(limit.unwrap_or(Level::MAX)))
    }

    /// An author's Markdown, with names and values as the solution's language writes them.
    fn translated(&self, markdown: String) -> String {
        match &self.manifest.interface {
            Some(interface) => translation::translate(&markdown, interface, self.manifest.language),
            None => markdown,
        }
    }

    /// The exercise that a file belongs to.
    pub fn containing(path: &Path) -> Option<Result<Self>> {
        // reference/ holds a solution.py too, but no tests.
        let mut folders = path.ancestors();
        let dir = folders.find(|dir| is_exercise(dir) && dir.join(TESTS).is_dir())?;
        Some(Self::at(dir))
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

    pub fn spec(&self) -> Result<Spec> {
        let mut spec = Spec::parse(&self.translated(self.spec_text()?));
        if spec.title.is_empty() {
            spec.title.clone_from(&self.name);
        }
        Ok(spec)
    }

    /// The spec in Markdown, with nothing but a heading for each level after an exam's `lock`.
    pub fn spec_up_to(&self, lock: Option<Level>) -> Result<String> {
        let spec = self.spec()?;
        let mut text = format!("# {}\n\n{}\n", spec.title, spec.intro);
        for number in self.levels().and_earlier() {
            text += &match spec.levels.iter().find(|level| level.number == number) {
                _ if lock.is_some_and(|lock| number > lock) => {
                    format!("\n## Level {number}\n\nLocked by the exam.\n")
                }
                Some(level) if level.title.is_empty() => {
                    format!("\n## Level {number}\n\n{}\n", level.body)
                }
                Some(level) => format!("\n## Level {number}: {}\n\n{}\n", level.title, level.body),
                None => continue,
            };
        }
        Ok(text)
    }

    /// The highest level that the spec or the author's tests name.
    pub fn levels(&self) -> Level {
        let spec = Spec::parse(&self.spec_text().unwrap_or_default());
        highest_level(&self.manifest, &spec, &self.test_folder_files())
    }

    /// The paths of the entry file, the extra files and those of the candidate's tests that exist.
    pub fn editable_paths(&self) -> Vec<String> {
        let own_tests = self.files_in(&Group::Candidate.folder());
        (self.manifest.solution_paths().map(String::from))
            .chain(own_tests.into_iter().filter(|path| self.is_editable(path)))
            .collect()
    }

    /// The text of each of those, as it is on disk.
    pub fn editable_files(&self) -> Result<Files> {
        let read = |path: String| self.read(&path).map(|text| (path, text));
        self.editable_paths().into_iter().map(read).collect()
    }

    /// The entry file and the extra files, as they are on disk.
    pub fn solution_files(&self) -> Result<Files> {
        self.manifest.solution_paths().map(|path| Ok((path.into(), self.read(path)?))).collect()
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
        self.manifest.tests_among(&self.test_folder_files(), group)
    }

    /// A warning for each of the candidate's `files` that looks like a test, but would not be run.
    pub fn misnamed_own_tests(&self, files: &Files) -> Vec<String> {
        let mut warnings = Vec::new();
        for path in files.keys().filter(|path| Group::of_path(path) == Some(Group::Candidate)) {
            let name = path.rsplit('/').next().unwrap_or(path);
            if self.manifest.mode == Mode::Unit
                && self.manifest.test_at(path).is_none()
                && name.to_lowercase().contains("test")
                && name != "conftest.py"
            {
                let usual = self.manifest.test_name(Level::FIRST);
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
        let generated =
            || Some(Files::from([(self.entry().into(), self.generated_starter(limit)?)]));
        self.solution_in(STARTER).or_else(generated)
    }

    /// The starter that Greenroom writes itself: in calls mode, and for another language than the
    /// author's in I/O mode.
    pub fn generated_starter(&self, limit: Option<Level>) -> Option<String> {
        let language = self.manifest.language;
        match self.interface(limit) {
            Some(interface) => Some(language.calls_mode().starter(&interface)),
            None if language != self.own_language() => {
                Some(language.facts().program.starter.into())
            }
            None => None,
        }
    }

    /// The files that the reference solution replaces, if there is one in this language.
    pub fn reference(&self) -> Option<Files> {
        self.solution_in(REFERENCE)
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

    /// A level's hints in Markdown, the gentlest first.
    pub fn hints(&self, level: Level) -> Vec<String> {
        let hints = Spec::parse(&self.reference_text("hints.md").unwrap_or_default());
        match hints.levels.iter().find(|found| found.number == level) {
            Some(level) => spec::list_items(&level.body),
            None if hints.levels.is_empty() => spec::list_items(&hints.intro),
            None => Vec::new(),
        }
    }

    /// The interviewer's guide in Markdown.
    pub fn guide(&self) -> Option<String> {
        self.reference_text("guide.md")
    }

    /// The approach and its complexity, in Markdown.
    pub fn explanation(&self) -> Option<String> {
        self.reference_text("explanation.md")
    }

    /// The paths of the files directly in `tests/` or in a group's folder.
    pub fn test_folder_files(&self) -> Vec<String> {
        let groups = self.entries_in(TESTS, Path::is_dir);
        (groups.iter().map(String::as_str).chain([TESTS]))
            .flat_map(|folder| self.files_in(folder))
            .collect()
    }

    fn reference_text(&self, name: &str) -> Option<String> {
        read_text(&self.dir.join(REFERENCE).join(name)).ok().map(|text| self.translated(text))
    }

    fn solution_in(&self, folder: &str) -> Option<Files> {
        let read = |path: &str| read_text(&self.dir.join(folder).join(path)).ok();
        let files: Files = (self.manifest.solution_paths())
            .filter_map(|path| Some((path.into(), read(path)?)))
            .collect();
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

fn is_exercise(dir: &Path) -> bool {
    dir.join(MANIFEST).is_file()
        || dir.join(Language::Python.facts().default_entry(Mode::Unit)).exists()
}

/// An exercise with no manifest is known by its solution.py, which the history can bring back.
fn has_lost_its_solution(dir: &Path) -> bool {
    let in_workspace = dir.parent().is_some_and(|parent| parent.ends_with(layout::EXERCISES));
    in_workspace && dir.join(TESTS).is_dir() && dir.join(SPEC).is_file()
}

fn highest_level(manifest: &Manifest, spec: &Spec, paths: &[String]) -> Level {
    (paths.iter().filter_map(|path| manifest.test_at(path)))
        .filter(|(group, _)| *group != Group::Candidate)
        .map(|(_, level)| level)
        .chain(manifest.interface.iter().map(|interface| interface.last_level()))
        .chain(spec.levels.iter().map(|level| level.number))
        .fold(Level::FIRST, Level::max)
}
