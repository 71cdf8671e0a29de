//! Interfaces and case files with mistakes, files as people save them, and older copies.

use super::{NAME, SOLUTION, solved, workspace};
use crate::support::Workspace;

const PUBLIC: &str = "exercises/tally/tests/public/level_1.calls";

#[test]
fn a_bad_case_names_its_file_its_line_and_what_was_expected() {
    let workspace = workspace();
    for (line, complaint) in [
        ("ad(\"a\", 1)", "expected one of add, drop, total"),
        ("add(\"a\")", "found no `times`"),
        ("add('a', 1)", "straight double quotes"),
        ("add(\"a\", 1) -> true", "expected int"),
        ("add(\"a\", 3000000000)", "within 32 bits"),
    ] {
        workspace.write(PUBLIC, format!("## one\n{line}\n"));
        workspace.run(&["run", NAME]).exits(2).complains("level_1.calls:2").complains(complaint);
    }
}

#[test]
fn a_bad_hidden_case_is_not_quoted() {
    let workspace = workspace();
    workspace.write(SOLUTION, solved());
    workspace.write("exercises/tally/tests/hidden/level_1.calls", "## a\nSECRET(1)\n");
    workspace.run(&["submit", NAME]).exits(2).never_says("SECRET").complains("greenroom check");
}

#[test]
fn a_bad_interface_names_its_line_and_what_was_expected() {
    let (workspace, path) = (workspace(), "exercises/tally/exercise.toml");
    workspace.write(path, workspace.read(path).replace("total() -> int", "total() -> number"));
    workspace
        .run(&["run", NAME])
        .exits(2)
        .complains("exercise.toml")
        .complains("10")
        .complains("a type");
}

#[test]
fn a_case_file_with_a_byte_order_mark_and_crlf_works() {
    let workspace = workspace();
    workspace.write(SOLUTION, solved());
    workspace.write(PUBLIC, format!("\u{feff}{}", workspace.read(PUBLIC).replace('\n', "\r\n")));
    workspace.run(&["run", NAME]).exits(0).prints("3 passed");
}

#[test]
fn a_copy_of_a_mock_from_before_calls_mode_keeps_its_unit_tests() {
    let (workspace, name) = (Workspace::new(), "parcel_lockers");
    workspace.copy_exercise("tests/fixtures/parcel_lockers_unittest", name);
    let path = |file: &str| format!("exercises/{name}/{file}");
    workspace.write(path("solution.py"), workspace.read(&path("reference/solution.py")));
    let own = "import unittest\nclass T(unittest.TestCase):\n    def test_mine(self): pass\n";
    workspace.write(path("tests/candidate/test_level_1.py"), own);
    workspace
        .run(&["run", name, "--timeout", "120"])
        .exits(0)
        .prints("test_mine")
        .prints("40 passed");
    workspace.run(&["run", name, "--language", "go"]).exits(2).complains("unit tests in python");
    assert!(!workspace.path(&path("tests/public/level_1.calls")).exists());
}

#[test]
fn a_new_exercise_passes_its_own_check() {
    let workspace = Workspace::new();
    workspace.run(&["new", "x", "--mode", "calls"]).exits(0);
    workspace.run(&["check", "x"]).exits(0);
}

#[test]
fn check_names_a_case_on_which_the_brute_force_disagrees() {
    let workspace = super::workspace();
    let path = "exercises/tally/reference/brute_force.py";
    workspace
        .write(path, super::FAULTY)
        .run(&["check", "tally"])
        .exits(1)
        .prints("disagree")
        .prints("total()");
    workspace
        .write(path, super::solved())
        .run(&["check", "tally"])
        .exits(0)
        .prints("by brute force");
}
