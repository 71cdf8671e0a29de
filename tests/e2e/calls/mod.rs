//! Calls mode: one exercise, solved in any of the eight languages.

mod analysis;
mod bad_files;
mod checkers;
mod editors;
mod languages;
mod screen;
mod starters;

use crate::support::Workspace;

pub const NAME: &str = "tally";
pub const SOLUTION: &str = "exercises/tally/solution.py";

/// Right on level 1. On level 2 it passes the public cases, and fails after a word is dropped.
pub const FAULTY: &str = "\
class Tally:
    def __init__(self):
        self.counts = {}
        self.all = 0

    def add(self, word, times):
        self.counts[word] = self.counts.get(word, 0) + times
        self.all += times
        return self.counts[word]

    def drop(self, word):
        return self.counts.pop(word, None) is not None

    def total(self):
        return self.all
";

pub fn solved() -> String {
    FAULTY.replace("return self.all", "return sum(self.counts.values())")
}

/// A workspace with the frozen two-level exercise, and no language server.
pub fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.copy_exercise("tests/fixtures/tally", NAME).settings("");
    workspace
}
