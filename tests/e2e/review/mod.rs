//! `greenroom history` and `greenroom review`.

mod branches;
mod bundles;
mod damage;
mod exports;
mod history;
mod html;
mod scorecard;
mod screen;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::journals::resummed;
use crate::support::{Terminal, Workspace, eventually, keys};

const NAME: &str = "sums";
const SOLUTION: &str = "exercises/sums/solution.py";
const STARTER: &str =
    "def triple(n):\n    raise NotImplementedError\n\n\ndef double(n):\n    return n";
/// In the hidden tests and the reference, and nowhere else.
const SECRET: &str = "open_sesame";
const FIXTURE_ATTEMPT: &str = "54896844-1218-4636-9878-21ed3c26c813";

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(path)
}

/// A workspace with an exercise of two levels, which typing ` * 2` at the end solves one of.
fn workspace() -> Workspace {
    let workspace = Workspace::new();
    let test = |name: &str, call: &str, expected: i32| {
        format!(
            "import unittest\nfrom solution import *\n\n\nclass Test(unittest.TestCase):\n    \
             def test_{name}(self):\n        self.assertEqual({call}, {expected})\n"
        )
    };
    let spec = "# Sums\n\n## Level 1: Doubling\n\nReturn twice `n`.\n\n\
                ## Level 2: Tripling\n\nReturn thrice `n`.\n";
    for (file, text) in [
        ("README.md", spec.into()),
        ("exercise.toml", "duration_minutes = 30\nlevel_minutes = [10, 20]\n".into()),
        ("solution.py", STARTER.into()),
        ("review.md", "My own feedback.\n".into()),
        ("reference/solution.py", format!("# {SECRET}\n")),
        ("reference/starter/solution.py", STARTER.into()),
        ("tests/public/test_level_1.py", test("doubles", "double(5)", 10)),
        ("tests/public/test_level_2.py", test("triples", "triple(5)", 15)),
        ("tests/hidden/test_level_1.py", test(SECRET, "double(21)", 42)),
        ("tests/hidden/test_level_2.py", test(SECRET, "triple(21)", 63)),
    ] {
        workspace.write(format!("exercises/{NAME}/{file}"), text);
    }
    workspace
}

/// The same, with the frozen version 1 attempt in its history.
fn workspace_with_fixture() -> Workspace {
    let workspace = workspace();
    for segment in fs::read_dir(fixture("segments")).unwrap().flatten() {
        let folder = Path::new(".practice-history").join(NAME).join(FIXTURE_ATTEMPT);
        let path = folder.join("segments").join(segment.file_name());
        workspace.write(path, fs::read(segment.path()).unwrap());
    }
    workspace
}

fn history(workspace: &Workspace, verb: &str, args: &[&str]) -> crate::support::Output {
    workspace.run(&[&["history", verb, NAME], args].concat())
}

fn summary(workspace: &Workspace) -> Value {
    history(workspace, "summary", &["--json"]).exits(0).json()
}

/// The practice screen, with the cursor at the end of the solution.
fn practise(workspace: &Workspace) -> Terminal {
    let mut terminal = workspace.open(&["practice", NAME]);
    terminal.shows("def double").send(keys::CTRL_END);
    terminal
}

/// Presses F5, and waits until the run is on record.
fn run_tests(workspace: &Workspace, terminal: &mut Terminal) {
    let before = summary(workspace)["runs"].clone();
    terminal.send(keys::f(5));
    eventually("the run is recorded", || summary(workspace)["runs"] != before);
}

fn review(workspace: &Workspace) -> Terminal {
    let mut terminal = workspace.open(&["review", NAME]);
    terminal.shows("Edit ");
    terminal
}

/// Every segment of every attempt, with its bytes.
fn segments(workspace: &Workspace) -> Vec<(PathBuf, Vec<u8>)> {
    let files = WalkDir::new(workspace.path(".practice-history")).sort_by_file_name();
    let paths = files.into_iter().flatten().map(|file| file.into_path());
    let segments = paths.filter(|path| path.extension().is_some_and(|end| end == "jsonl"));
    segments.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// The path of the latest attempt's segment of this number, from zero.
fn segment(workspace: &Workspace, number: usize) -> PathBuf {
    let summary = summary(workspace);
    let [attempt, id] = [&summary["attempt"], &summary["segments"][number]["id"]];
    let [attempt, id] = [attempt, id].map(|id| id.as_str().unwrap());
    workspace.path(&format!(".practice-history/{NAME}/{attempt}/segments/{id}.jsonl"))
}
