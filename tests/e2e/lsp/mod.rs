//! `greenroom lsp`, driven by a scripted editor and by Neovim.

mod commands;
pub mod editor;
pub mod neovim;
mod recording;
mod reloading;

use std::fs;

use serde_json::Value;

use crate::support::Workspace;

pub const FOLDER: &str = "exercises/twice";
pub const SOLUTION: &str = "solution.py";
pub const STARTER: &str = "def double(n):\n    return n\n";
/// Appears in the hidden test and nowhere else.
pub const SECRET: &str = "open_sesame";

const SPEC: &str = "# Twice\n\nSmall sums.\n\n## Level 1: Doubling\n\nReturn twice `n`.\n\n\
                    ## Level 2: Negatives\n\nKeep the sign.\n";

/// A workspace with one exercise of two levels, whose solution file holds `solution`.
pub fn workspace_with(solution: &str) -> Workspace {
    let workspace = Workspace::new();
    let test = |name: &str, n: i32| {
        format!(
            "import unittest\nfrom solution import double\n\n\nclass Test(unittest.TestCase):\n    \
             def test_{name}(self):\n        self.assertEqual(double({n}), {})\n",
            2 * n
        )
    };
    for (file, text) in [
        ("README.md", SPEC.into()),
        (SOLUTION, solution.into()),
        ("tests/public/test_level_1.py", test("doubles", 2)),
        ("tests/public/test_level_2.py", test("keeps_the_sign", -3)),
        ("tests/candidate/test_level_1.py", test("my_own", 5)),
        ("tests/hidden/test_level_1.py", test(SECRET, 21)),
        ("tests/hidden/test_level_2.py", test(SECRET, -21)),
    ] {
        workspace.write(format!("{FOLDER}/{file}"), text);
    }
    for package in ["", "public", "candidate", "hidden"] {
        workspace.write(format!("{FOLDER}/tests/{package}/__init__.py"), "");
    }
    workspace
}

pub fn replay(workspace: &Workspace) -> String {
    workspace.run(&["history", "replay", "twice"]).exits(0).stdout.clone()
}

pub fn summary(workspace: &Workspace) -> Value {
    workspace.run(&["history", "summary", "twice", "--json"]).exits(0).json()
}

/// Every segment's text, as far as it has been written.
pub fn journal(workspace: &Workspace) -> String {
    let files = walkdir::WalkDir::new(workspace.path(".practice-history")).into_iter().flatten();
    let segments = files.filter(|file| file.path().extension().is_some_and(|end| end == "jsonl"));
    segments
        .map(|file| String::from_utf8_lossy(&fs::read(file.path()).unwrap()).into_owned())
        .collect()
}
