//! Each way in which an exercise can be unsound is reported, with its file and cause.

use super::{REFERENCE, STARTER, suite};
use crate::support::{Output, Workspace};

/// A sound exercise named `x`, for a test to break.
struct Exercise(Workspace);

impl Exercise {
    fn new() -> Self {
        let exercise = Self(Workspace::new());
        (exercise.write("README.md", "# Double\n\n## Level 1\n\nDouble it.\n"))
            .write("solution.py", STARTER)
            .write("reference/solution.py", REFERENCE)
            .write("reference/wrong/squares.patch", patch("n * 2", "n * n"))
            .write("tests/public/test_level_1.py", suite("two", 2, 4))
            .write("tests/hidden/test_level_1.py", suite("three", 3, 6));
        exercise
    }

    fn write(&self, path: &str, text: impl AsRef<[u8]>) -> &Self {
        self.0.write(format!("exercises/x/{path}"), text);
        self
    }

    fn check(&self) -> Output {
        self.0.run(&["check", "x"])
    }
}

fn patch(old: &str, new: &str) -> String {
    format!(
        "--- a/solution.py\n+++ b/solution.py\n@@ -2 +2 @@\n-    return {old}\n+    return {new}\n"
    )
}

#[test]
fn a_sound_exercise_passes_and_leaves_no_history() {
    let exercise = Exercise::new();
    let checked = &exercise.0.run(&["check", "x", "--json"]).exits(0).json()[0];
    assert_eq!(checked["findings"], serde_json::json!([]));
    assert_eq!(checked["levels"], serde_json::json!([{"level": 1, "public": 1, "hidden": 1}]));
    assert_eq!(checked["wrong_solutions"]["rejected"], 1);
    assert!(!exercise.0.path(".practice-history").exists());
}

#[test]
fn a_test_that_disagrees_with_the_reference_is_named() {
    (Exercise::new().write("tests/hidden/test_level_1.py", suite("three", 3, 7)).check().exits(1))
        .prints("tests/hidden/test_level_1.py:5: the reference fails a hidden test of level 1")
        .prints("expected 7")
        .prints("0 of 1 wrong solution rejected");
}

#[test]
fn a_reference_that_depends_on_the_hash_seed_fails() {
    let exercise = Exercise::new();
    let mut python = exercise.0.program("python3");
    let first = Output::of(python.env("PYTHONHASHSEED", "1").args(["-c", "print(hash('a'))"]));
    let lucky = format!("{REFERENCE}assert hash('a') == {}", first.stdout);
    exercise.write("reference/solution.py", lucky).check().exits(1).prints("another hash seed");
}

#[test]
fn a_starter_that_passes_fails_the_check_unless_it_is_a_candidates_work() {
    let exercise = Exercise::new();
    exercise.write("solution.py", REFERENCE).check().exits(1).prints("solution.py: the starter");
    exercise.write("tests/candidate/test_level_1.py", suite("mine", 1, 99));
    exercise.write("reference/starter/solution.py", STARTER).check().exits(0);
    assert_eq!(exercise.0.read("exercises/x/solution.py"), REFERENCE);
}

#[test]
fn a_wrong_solution_counts_only_if_it_applies_loads_and_fails() {
    (Exercise::new().write("reference/wrong/right.patch", patch("n * 2", "n + n")))
        .write("reference/wrong/stale.patch", patch("2 * n", "n"))
        .write("reference/wrong/typo.patch", patch("n * 2", "n *"))
        .write("reference/wrong/prose.patch", "Forget to double.\n")
        .write("reference/wrong/whole.py", "def double(n): return 6")
        .check()
        .exits(1)
        .prints("right.patch: this wrong solution passes every test")
        .prints("stale.patch: the patch does not apply")
        .prints("typo.patch: this wrong solution does not compile or load")
        .prints("prose.patch: this is not a unified diff")
        .prints("warning: reference/wrong/whole.py: only public tests reject")
        .prints("2 of 6 wrong solutions rejected");
}

#[test]
fn levels_need_a_heading_both_groups_and_a_test_in_each() {
    (Exercise::new().write("tests/public/test_level_2.py", "import unittest\n"))
        .write("exercise.toml", "level_minutes = [5]")
        .check()
        .exits(1)
        .prints("README.md: there is no \"Level 2\" heading")
        .prints("tests/hidden/test_level_2.py: level 2 has no hidden tests")
        .prints("tests/public/test_level_2.py: no public test of level 2 runs")
        .prints("exercise.toml: `level_minutes` needs 2 numbers");
}

#[test]
fn test_files_that_never_run_are_reported_and_helpers_are_not() {
    let exercise = Exercise::new();
    let misnamed = ["tests/hidden/test_level1.py", "tests/hiden/test_level_1.py", "test_double.py"];
    for path in misnamed {
        exercise.write(path, suite("lost", 1, 2));
    }
    (exercise.write("tests/public/test_base.py", suite("shared", 1, 2))).write(
        "tests/public/test_level_1.py",
        "from test_base import T as Base\nclass T(Base): pass",
    );
    let output = exercise.check();
    output.exits(1).never_says("test_base.py");
    for path in misnamed {
        output.prints(&format!("error: {path}: this file never runs"));
    }
}

#[test]
fn cases_need_their_answers() {
    (Exercise::new().write("exercise.toml", "mode = 'io'").write("tests/hidden/a.in", "1"))
        .write("tests/hidden/a.out", "2")
        .check()
        .exits(1)
        .prints("tests/hidden/a.in: this case has no .ans file")
        .prints("tests/hidden/a.out: this file never runs");
}

#[test]
fn a_broken_manifest_is_a_finding_and_a_mistyped_name_is_a_wrong_command() {
    let exercise = Exercise::new();
    exercise.write("exercise.toml", "langauge = 'go'").check().exits(1).prints("`langauge`");
    exercise.0.run(&["check", "./exercises/x"]).exits(1).prints("`langauge`");
    exercise.0.run(&["check", "parcel_locker"]).exits(2).complains("`parcel_lockers`");
    exercise.0.run(&["check"]).exits(2);
}

#[test]
fn a_missing_toolchain_is_a_set_up_error() {
    let exercise = Exercise::new();
    (exercise.write("exercise.toml", "language = 'php'").write("solution.php", "<?php"))
        .write("tests/public/Level1Test.php", "<?php");
    Output::of(exercise.0.command(&["check", "x"]).env("PATH", exercise.0.outside("tmp")))
        .exits(2)
        .prints("? x  not checked")
        .complains("x cannot be checked");
}
