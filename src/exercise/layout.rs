//! Where things are in an exercise folder, and which files are tests.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Language, Manifest, Mode};

pub const MANIFEST: &str = "exercise.toml";
pub const SPEC: &str = "README.md";
pub const TESTS: &str = "tests";
pub const REFERENCE: &str = "reference";
pub const STARTER: &str = "reference/starter";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    Public,
    Candidate,
    Hidden,
}

/// A test file, or the `.in` file of an I/O case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestFile {
    pub path: String,
    pub level: u8,
}

/// Finds the `.ans` file of an `.in` file, in any letter case. One that is named exactly wins.
pub struct Answers<'a>(HashMap<String, &'a str>);

impl<'a> Answers<'a> {
    pub fn among(paths: impl IntoIterator<Item = &'a String, IntoIter: Clone>) -> Self {
        let paths = paths.into_iter().map(String::as_str);
        let folded = paths.clone().map(|path| (path.to_lowercase(), path));
        Self(folded.chain(paths.map(|path| (path.into(), path))).collect())
    }

    pub fn to(&self, input: &str) -> Option<&'a str> {
        let name = answer_name(input)?;
        self.0.get(&name).or_else(|| self.0.get(&name.to_lowercase())).copied()
    }
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Public, Self::Candidate, Self::Hidden];

    pub fn folder(self) -> String {
        format!("{TESTS}/{self}")
    }

    /// The group whose folder holds `path`, at any depth. The rest of `tests/` is public.
    pub fn of_path(path: &str) -> Option<Self> {
        let mut parts = path.split('/');
        parts.next().filter(|top| top.eq_ignore_ascii_case(TESTS))?;
        let folder = parts.next()?;
        let named = |group: &Self| folder.eq_ignore_ascii_case(&group.to_string());
        Some(Self::ALL.into_iter().find(named).unwrap_or(Self::Public))
    }
}

impl Manifest {
    /// The group and level of `path`, if it is a test that runs.
    pub fn test_at(&self, path: &str) -> Option<(Group, u8)> {
        let group = Group::of_path(path)?;
        let path = path.to_lowercase();
        let (folder, name) = path.rsplit_once('/')?;
        if folder != TESTS && folder != group.folder() {
            return None;
        }
        let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        let is_test = match (self.mode, self.language) {
            (Mode::Io, _) => ends(&[".in"]),
            (_, Language::Python) => {
                name.starts_with("test_level_") && ends(&[".py"]) && level_in(name).is_some()
            }
            (_, Language::JavaScript | Language::TypeScript) => {
                ends(&[".test.js", ".test.ts", ".spec.js", ".spec.ts"])
            }
            (_, Language::Php) => ends(&["test.php"]),
            (_, Language::Java) => ends(&["test.java"]),
            (_, Language::Cpp) => ends(&["_test.cpp", "_test.cc"]),
            (_, Language::Go | Language::Rust) => false,
        };
        (is_test && !name.starts_with('.')).then(|| (group, level_in(name).unwrap_or(1)))
    }

    /// The level of a test, or of the I/O case that `path` is the answer to.
    pub fn level_of(&self, path: &str) -> Option<u8> {
        self.test_at(input_name(path).as_deref().unwrap_or(path)).map(|(_, level)| level)
    }

    /// The usual name of a level's test file.
    pub fn test_name(&self, level: u8) -> String {
        let extension = self.language.extensions()[0];
        match (self.mode, self.language) {
            (Mode::Io, _) | (_, Language::Go | Language::Rust) => format!("level_{level}.in"),
            (_, Language::Python) => format!("test_level_{level}.py"),
            (_, Language::Php | Language::Java) => format!("Level{level}Test.{extension}"),
            (_, Language::Cpp) => format!("level_{level}_test.cpp"),
            (_, Language::JavaScript | Language::TypeScript) => {
                format!("level_{level}.test.{extension}")
            }
        }
    }

    /// The tests of one group among `paths`, by level and then by name.
    pub fn tests_among<'a>(
        &self,
        paths: impl IntoIterator<Item = &'a String>,
        group: Group,
    ) -> Vec<TestFile> {
        let mut tests: Vec<_> = (paths.into_iter())
            .filter_map(|path| {
                let (_, level) = self.test_at(path).filter(|(found, _)| *found == group)?;
                let path = path.clone();
                Some(TestFile { path, level })
            })
            .collect();
        // Padding the digits puts case_2 before case_10.
        tests.sort_by_cached_key(|test| {
            let runs =
                (test.path.as_bytes()).chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
            let runs: Vec<_> = runs.map(|run| (run.len(), run.to_vec())).collect();
            (test.level, runs)
        });
        tests
    }
}

/// The usual path of the answer, if `input` is an `.in` file.
pub fn answer_name(input: &str) -> Option<String> {
    with_extension(input, "in", "ans")
}

/// The usual path of the input, if `answer` is an `.ans` file.
pub fn input_name(answer: &str) -> Option<String> {
    with_extension(answer, "ans", "in")
}

fn with_extension(path: &str, old: &str, new: &str) -> Option<String> {
    let (stem, extension) = path.rsplit_once('.')?;
    extension.eq_ignore_ascii_case(old).then(|| format!("{stem}.{new}"))
}

/// The N of a lower-case name that starts like `test_level_N`, `level_N` or `levelN`.
pub fn level_in(name: &str) -> Option<u8> {
    let name = name.strip_prefix("test_").unwrap_or(name);
    let rest = name.strip_prefix("level")?;
    let rest = rest.trim_start_matches(['_', '-', ' ', '\u{a0}']);
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|&level| level > 0)
}

/// Refuses a path that could name something outside the exercise folder.
pub fn check_path(path: &str) -> Result<()> {
    let plain = |part: &str| !matches!(part, "" | "." | "..") && !part.starts_with('-');
    ensure!(
        path.split('/').all(plain) && !path.contains(|c: char| c == '\\' || c.is_control()),
        "`{path}` is not a path inside the exercise; write one like `src/helper.py`"
    );
    Ok(())
}

/// Refuses a link out of `folder`, through which someone else's exercise could read a private file.
pub fn stays_inside(folder: &Path, path: &Path) -> Result<()> {
    let target = path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        target.starts_with(folder.canonicalize()?),
        "{} is a link that leaves {}; replace it with a copy",
        path.display(),
        folder.display()
    );
    Ok(())
}

/// Whether a file or folder is left by some tool, and is no part of the exercise.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with(".pyc")
        || matches!(name, "__pycache__" | "node_modules" | "venv")
}
