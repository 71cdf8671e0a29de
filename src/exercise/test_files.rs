//! Which of an exercise's files are tests, and of which group and level.

use super::layout::{TESTS, input_name, level_in};
use super::manifest::Manifest;
use crate::language::Mode;
use crate::ordering::Order;
use crate::problem::{Group, Level};

/// A test file, or the `.in` file of an I/O case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestFile {
    pub path: String,
    pub level: Level,
}

impl Manifest {
    /// The group and level of `path`, if it is a test that runs.
    pub fn test_at(&self, path: &str) -> Option<(Group, Level)> {
        let group = Group::of_path(path)?;
        let path = path.to_lowercase();
        let (folder, name) = path.rsplit_once('/')?;
        if folder != TESTS && folder != group.folder() {
            return None;
        }
        let is_test = match (self.mode, &self.language.facts().unit) {
            (Mode::Unit, Some(unit)) => (unit.is_test)(name),
            (Mode::Calls, _) => name.ends_with(".calls"),
            _ => name.ends_with(".in"),
        };
        if !is_test || name.starts_with('.') {
            return None;
        }
        Some((group, level_in(name).unwrap_or(Level::FIRST)))
    }

    /// The level of a test, or of the I/O case that `path` is the answer to.
    pub fn level_of(&self, path: &str) -> Option<Level> {
        self.test_at(input_name(path).as_deref().unwrap_or(path)).map(|(_, level)| level)
    }

    /// The usual name of a level's test file.
    pub fn test_name(&self, level: Level) -> String {
        match (self.mode, &self.language.facts().unit) {
            (Mode::Unit, Some(unit)) => (unit.test_name)(level),
            (Mode::Calls, _) => format!("level_{level}.calls"),
            _ => format!("level_{level}.in"),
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
        tests.order_by_key(|test| {
            let runs =
                (test.path.as_bytes()).chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
            let runs: Vec<_> = runs.map(|run| (run.len(), run.to_vec())).collect();
            (test.level, runs)
        });
        tests
    }
}
