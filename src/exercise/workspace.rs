//! The folder that holds the user's exercises: finding it, listing it and adding to it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::files::write_folder;
use super::layout::{self, EXERCISES, MANIFEST, STARTER};
use super::{Exercise, Kind, Manifest, Spec, bundled, highest_level, sample, scaffold};
use crate::language::{Language, Mode};
use crate::ordering::{IntoMap, Order};
use crate::problem::{Group, Level, question_folder};
use crate::system::names_in;

const MAX_NAME_BYTES: usize = 100;
const PAD_MINUTES: u32 = 45;

#[derive(Clone, Debug)]
pub struct Workspace {
    root: PathBuf,
}

/// One row of the list of exercises.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    pub title: String,
    pub summary: String,
    pub kind: Kind,
    pub difficulty: Option<String>,
    pub skills: Vec<String>,
    /// Its author's language.
    pub language: Language,
    pub languages: Vec<Language>,
    pub mode: Mode,
    pub levels: Level,
    pub minutes: u32,
    /// Whether it is in the workspace, and not only in the binary.
    pub installed: bool,
    /// Whether it comes with Greenroom, and is not the user's own.
    pub bundled: bool,
    /// Whether it was made for one interview or one draw.
    pub one_off: bool,
    /// Whether a submission can pass. Without hidden tests, passing the public ones is the goal.
    pub submittable: bool,
    /// Why it cannot be opened.
    pub problem: Option<String>,
}

impl Workspace {
    /// The named folder, else the nearest that holds `exercises/`, else the user's data folder.
    pub fn locate(explicit: Option<&Path>) -> Result<Self> {
        let root = match explicit.map(PathBuf::from).or_else(nearest) {
            Some(root) => std::path::absolute(root).context("cannot use that workspace")?,
            None => (etcetera::choose_base_strategy())
                .context("there is no home folder; name a workspace with --workspace")?
                .data_dir()
                .join("greenroom"),
        };
        ensure!(
            root.is_dir() || !root.exists(),
            "the workspace {} is a file; name a folder",
            root.display()
        );
        let root = root.canonicalize().unwrap_or(root);
        Ok(Self { root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The workspace's and the bundled exercises, by name. Nothing is copied.
    pub fn list(&self) -> Vec<Listing> {
        self.names().into_iter().map(|name| self.listing(name)).collect()
    }

    /// The row of one of [`Self::names`].
    pub fn listing(&self, name: String) -> Listing {
        let dir = self.folder_of(&name);
        if !dir.exists() {
            let described = describe_bundled(&name);
            return Listing::new(name, false, described);
        }
        let exercise = Exercise::at(&dir);
        let submittable = exercise.as_ref().is_ok_and(|exercise| {
            let Manifest { mode, only_tests, .. } = exercise.manifest;
            mode == Mode::Calls || only_tests.is_some() || !exercise.tests(Group::Hidden).is_empty()
        });
        let described = exercise.map(|exercise| (exercise.levels(), exercise.manifest));
        Listing { submittable, ..Listing::new(name, true, described) }
    }

    /// Opens an exercise by name or path. A bundled one is copied in on first use.
    pub fn open(&self, name_or_path: &str) -> Result<Exercise> {
        if self.installed_names().any(|name| name == name_or_path) || bundled::has(name_or_path) {
            return self.open_named(name_or_path);
        }
        let path = Path::new(name_or_path);
        if path.is_dir() {
            return Exercise::at(path);
        }
        let names = self.names();
        let same = |name: &&String| name.to_lowercase() == name_or_path.to_lowercase();
        match names.iter().find(same) {
            Some(name) => self.open_named(name),
            None => bail!(
                "there is no exercise `{name_or_path}` in {}; {}`greenroom list` shows them all",
                self.root.display(),
                suggestion(name_or_path, &names)
            ),
        }
    }

    /// Makes a blank exercise. It has no starter, since its author has yet to write one.
    pub fn scaffold(&self, name: &str, language: Language, mode: Mode) -> Result<Exercise> {
        self.add(name, &scaffold::files(name, &scaffold::manifest(language, mode, Level::FIRST)?)?)
    }

    /// Makes an exercise with a sample of each part, for its author to write over.
    pub fn sample(
        &self,
        name: &str,
        language: Language,
        mode: Mode,
        levels: Level,
    ) -> Result<Exercise> {
        self.add(name, &sample::files(name, language, mode, levels)?)
    }

    /// Makes an exercise of `files`, all at once or not at all, and never over another.
    /// A copy of its solution is kept as the starter.
    pub fn create(
        &self,
        name: &str,
        files: &BTreeMap<String, impl AsRef<[u8]>>,
    ) -> Result<Exercise> {
        let manifest = files.get(MANIFEST).map_or(&[][..], AsRef::as_ref);
        let manifest = Manifest::parse(str::from_utf8(manifest)?).context(MANIFEST)?;
        let starter = (manifest.solution_paths())
            .filter_map(|path| Some((format!("{STARTER}/{path}"), files.get(path)?)));
        let given = files.iter().map(|(path, bytes)| (path.clone(), bytes));
        self.add(name, &starter.chain(given).into_map())
    }

    /// Makes an exercise with no question and no tests, whose program is just run.
    pub fn blank_pad(&self, name: &str) -> Result<Exercise> {
        let manifest = Manifest {
            title: "Blank pad".into(),
            duration_minutes: PAD_MINUTES,
            pad: true,
            one_off: true,
            ..Manifest::new(Language::Python, Mode::Io)
        };
        let starter = manifest.language.facts().program.starter;
        let files = [(MANIFEST.into(), manifest.to_toml()?), (manifest.entry, starter.into())];
        self.create(name, &files.into_map())
    }

    /// Makes an untouched copy of an exercise for one interview, named after it with a number.
    pub fn copy(&self, exercise: &Exercise) -> Result<Exercise> {
        ensure!(
            exercise.manifest.question_count() == 0,
            "{} is a set, so it cannot be copied",
            exercise.name
        );
        let mut files = exercise.untouched_files()?;
        let manifest = Manifest { one_off: true, ..exercise.manifest.clone() };
        files.insert(MANIFEST.into(), manifest.to_toml()?.into());
        self.add(&self.free_name(&exercise.name), &files)
    }

    /// Makes a set of `questions`, named `stem` and the first number that is free.
    pub fn create_set(
        &self,
        stem: &str,
        manifest: Manifest,
        questions: &[Exercise],
    ) -> Result<Exercise> {
        let problems = questions.iter().map(|question| question.name.clone()).collect();
        let manifest = Manifest { kind: Some(Kind::Set), problems, draw: Vec::new(), ..manifest };
        let mut files = [(MANIFEST.to_owned(), manifest.to_toml()?.into_bytes())].into_map();
        for (number, question) in Level::MAX.and_earlier().zip(questions) {
            let name = &question.name;
            ensure!(
                question.manifest.question_count() == 0,
                "{name} is a set, so it cannot be a question"
            );
            let folder = question_folder(number, name);
            let own = question.untouched_files()?.into_iter();
            files.extend(own.map(|(path, bytes)| (format!("{folder}/{path}"), bytes)));
        }
        self.add(&self.free_name(stem), &files)
    }

    /// `stem`, and a number above that of any exercise which is named like that.
    pub fn free_name(&self, stem: &str) -> String {
        format!("{stem}_{}", self.numbered(stem).last().map_or(1, |(number, _)| number + 1))
    }

    /// The exercises that are named `stem` and a number, in the order of those.
    pub fn numbered(&self, stem: &str) -> Vec<(u64, String)> {
        let number = |name: &str| name.strip_prefix(stem)?.strip_prefix('_')?.parse::<u32>().ok();
        let names = self.names().into_iter();
        let mut found: Vec<_> = names.filter_map(|it| Some((number(&it)?.into(), it))).collect();
        found.order_by(Ord::cmp);
        found
    }

    fn add(&self, name: &str, files: &BTreeMap<String, impl AsRef<[u8]>>) -> Result<Exercise> {
        let allowed = |c: char| c.is_alphanumeric() || "_-. ".contains(c);
        ensure!(
            name.starts_with(|c: char| c.is_alphanumeric() || c == '_')
                && name.chars().all(allowed)
                && name.len() <= MAX_NAME_BYTES,
            "`{name}` cannot name an exercise; use up to {MAX_NAME_BYTES} letters, digits, `_` and `-`"
        );
        ensure!(!layout::is_clutter(name), "other tools use the name `{name}`; choose another");
        let dir = self.folder_of(name);
        ensure!(
            dir.symlink_metadata().is_err(),
            "{} already exists; choose another name",
            dir.display()
        );
        write_folder(&dir, files).with_context(|| format!("cannot create {}", dir.display()))?;
        Exercise::at(&dir)
    }

    fn open_named(&self, name: &str) -> Result<Exercise> {
        let dir = self.folder_of(name);
        if !dir.exists() {
            let created = self.create(name, &bundled::files(name));
            // Another process may have installed it a moment earlier.
            if !dir.exists() {
                return created;
            }
        }
        Exercise::at(&dir)
    }

    /// Where an exercise is, or would be once it is installed.
    pub fn folder_of(&self, name: &str) -> PathBuf {
        self.root.join(EXERCISES).join(name)
    }

    /// The names of the workspace's and the bundled exercises.
    pub fn names(&self) -> BTreeSet<String> {
        self.installed_names().chain(bundled::names().map(String::from)).collect()
    }

    fn installed_names(&self) -> impl Iterator<Item = String> {
        let names = names_in(&self.root.join(EXERCISES));
        names.filter(|name| !layout::is_clutter(name) && self.folder_of(name).is_dir())
    }
}

impl Listing {
    /// "any", or the one language that it can be solved in.
    pub fn language_label(&self) -> String {
        if self.languages.len() > 1 { "any".into() } else { self.language.to_string() }
    }

    fn new(name: String, installed: bool, described: Result<(Level, Manifest)>) -> Self {
        let problem = described.as_ref().err().map(|error| format!("{error:#}"));
        let (levels, manifest) = described
            .unwrap_or_else(|_| (Level::FIRST, Manifest::new(Language::Python, Mode::Unit)));
        let usual_kind = if levels > Level::FIRST { Kind::Mock } else { Kind::Problem };
        Self {
            kind: manifest.kind.unwrap_or(usual_kind),
            languages: manifest.languages(),
            skills: manifest.skills,
            title: (Some(manifest.title).filter(|title| !title.is_empty())).unwrap_or(name.clone()),
            bundled: bundled::has(&name),
            one_off: manifest.one_off,
            submittable: true,
            name,
            summary: manifest.summary,
            difficulty: manifest.difficulty,
            language: manifest.language,
            mode: manifest.mode,
            levels,
            minutes: manifest.duration_minutes,
            installed,
            problem,
        }
    }
}

fn describe_bundled(name: &str) -> Result<(Level, Manifest)> {
    let manifest = Manifest::parse(bundled::text(name, MANIFEST))?;
    let paths: Vec<_> = bundled::files(name).into_keys().collect();
    // Bundled specs have exactly the levels of their tests, so listing need not parse them.
    Ok((highest_level(&manifest, &Spec::default(), &paths), manifest))
}

fn nearest() -> Option<PathBuf> {
    let is_own_checkout = |dir: &Path| {
        fs::read_to_string(dir.join("Cargo.toml"))
            .is_ok_and(|text| text.lines().any(|line| line == r#"name = "greenroom""#))
    };
    let current = std::env::current_dir().ok()?;
    let mut folders = current.ancestors();
    let root = folders.find(|dir| dir.join(EXERCISES).is_dir() && !is_own_checkout(dir))?;
    Some(root.into())
}

/// "did you mean `name`? ", or nothing if no name is like the `wanted` one.
pub fn suggestion(wanted: &str, names: &BTreeSet<String>) -> String {
    let wanted = wanted.to_lowercase();
    (names.iter())
        .map(|name| (strsim::jaro_winkler(&wanted, &name.to_lowercase()), name))
        .filter(|(likeness, _)| *likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, name)| format!("did you mean `{name}`? "))
}
