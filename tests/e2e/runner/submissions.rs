//! What a submission runs, keeps to itself, and scores.

use std::fs;

use serde_json::json;

use super::*;

#[test]
fn hidden_feedback_is_counts_alone_until_it_is_revealed() {
    let workspace = calc(["return 0", STUB, STUB]);
    let tests = "print('secret on import')\ndef test_secret(self):\n    print('secret print')\n    \
        self.fail('secret message')\n@unittest.skip('secret')\ndef test_secret_skip(self): pass";
    suite(&workspace, "hidden/test_level_1.py", tests);
    on_calc(&workspace, "submit", &[]).exits(1).prints("hidden tests: failed").never_says("secret");
    assert_eq!(
        on_calc(&workspace, "submit", &["--json"]).never_says("secret").json()["groups"]["hidden"],
        json!({"status": "failed", "tests": 2, "failures": 1, "errors": 0, "skipped": 1, "levels": [
            {"level": 1, "counts": {"tests": 2, "failures": 1, "errors": 0, "skipped": 1}}
        ]})
    );
    on_calc(&workspace, "submit", &["--reveal-hidden"])
        .prints("secret on import")
        .prints("secret print")
        .prints("secret message");
    workspace.write("exercises/calc/tests/hidden/test_level_1.py", "secret syntax (");
    on_calc(&workspace, "submit", &[]).exits(1).never_says("secret");
}

#[test]
fn an_empty_or_skipped_suite_is_never_a_pass() {
    let workspace = calc(SOLVED);
    let submit = || on_calc(&workspace, "submit", &["--level", "1"]);
    let skipped = "@unittest.skip('')\ndef test_it(self): pass";
    submit().exits(0);
    suite(&workspace, "hidden/test_level_1.py", skipped);
    submit().exits(3).prints("no hidden test ran");
    fs::remove_dir_all(workspace.path("exercises/calc/tests/hidden")).unwrap();
    submit().exits(3).prints("score 0/100");
    suite(&workspace, "hidden/test_level_1.py", "def test_it(self): pass");
    suite(&workspace, "public/test_level_1.py", skipped);
    submit().exits(3).prints("no public test ran");
    on_calc(&workspace, "run", &["--level", "1"]).exits(3).prints("every test was skipped");
}

#[test]
fn the_score_comes_from_hidden_tests_alone() {
    let workspace = calc([SOLVED[0], "return 490", "return 0"]);
    let score = |manifest: &str, level: &str| {
        workspace.write("exercises/calc/exercise.toml", manifest);
        on_calc(&workspace, "submit", &["--level", level, "--json"]).json()["score"].clone()
    };
    assert_eq!(score("", "2"), json!({"earned": 100, "possible": 100}));
    assert_eq!(score("points = 40", "3"), json!({"earned": 27, "possible": 40}));
    assert_eq!(score("scoring = 'all_or_nothing'", "3")["earned"], 0);
    // The tests that a crash kept from running count against the solution.
    solve(&workspace, [SOLVED[0], "import os; os._exit(0)", SOLVED[2]]);
    assert_eq!(score("", "3")["earned"], 33);
    assert!(on_calc(&workspace, "run", &["--json"]).json().get("score").is_none());
}

#[test]
fn a_submission_refuses_filters() {
    let workspace = calc(SOLVED);
    for filter in [&["-k", "add"][..], &["--only-level"], &["--failfast"], &["--public-only"]] {
        on_calc(&workspace, "submit", filter).exits(2);
    }
}

#[test]
fn a_submission_names_the_levels_that_fail_and_those_that_its_score_covers() {
    let workspace = calc(["return 5", SOLVED[1], "return -1"]);
    let submit = |level| on_calc(&workspace, "submit", &["--level", level]);
    submit("1").prints("hidden tests: failed in level 1 (").prints("score 0/100 on level 1 of 3");
    submit("2").prints("score 50/100 on levels 1–2 of 3");
    submit("3").prints("failed in levels 1 and 3 (1 passed, 2 failed)").prints("score 33/100 ·");
    on_calc(&workspace, "run", &["--level", "3", "--only-level"]).prints("Level 3: as asked");
}
