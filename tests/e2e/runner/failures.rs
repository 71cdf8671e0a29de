//! How a failure is explained.

use serde_json::json;

use super::*;

fn first_case(workspace: &Workspace) -> Value {
    on_calc(workspace, "run", &["--json"]).exits(1).json()["groups"]["public"]["cases"][0].clone()
}

#[test]
fn a_failure_has_the_call_both_values_and_its_own_prints() {
    let workspace = calc(["print('given', a); return 4", STUB, STUB]);
    for assertion in ["self.assertEqual(add(2, 3), 5)", "self.assertEqual(5, add(2, 3))"] {
        suite(
            &workspace,
            "public/test_level_1.py",
            &format!("def test_add(self):\n    {assertion}"),
        );
        let case = first_case(&workspace);
        let problem = &case["problem"];
        assert_eq!(
            [&problem["call"], &problem["expected"], &problem["actual"]],
            ["add(2, 3)", "5", "4"]
        );
        assert_eq!(case["output"], "given 2\n");
        assert_eq!(case["location"], json!({"file": "tests/public/test_level_1.py", "line": 4}));
    }
}

#[test]
fn a_traceback_holds_the_exercise_s_own_lines_only() {
    let workspace = calc(["import json\nreturn json.loads('{')", STUB, STUB]);
    let case = first_case(&workspace);
    let frames = case["problem"]["frames"].as_array().unwrap().iter();
    assert_eq!(
        frames.map(|frame| frame["location"].clone()).collect::<Vec<_>>(),
        [
            json!({"file": "tests/public/test_level_1.py", "line": 5}),
            json!({"file": "solution.py", "line": 3})
        ]
    );
    solve(&workspace, ["return add(a, b)", STUB, STUB]);
    assert!(on_calc(&workspace, "run", &[]).prints("RecursionError").stdout.len() < 1000);
    solve(&workspace, ["return 1 +", STUB, STUB]);
    on_calc(&workspace, "run", &[]).exits(1).prints("compile error").prints("solution.py:2");
}

#[test]
fn long_lists_show_where_they_differ_without_a_flood() {
    let workspace = calc(["return [-1 if n == 9000 else n for n in range(10_000)]", STUB, STUB]);
    let test = "def test_list(self): self.assertEqual(add(0, 0), list(range(10_000)))";
    suite(&workspace, "public/test_level_1.py", test);
    assert_eq!(
        first_case(&workspace)["problem"]["diff"],
        "first difference at [9000]\n- 9000\n+ -1"
    );
    assert!(on_calc(&workspace, "run", &[]).stdout.len() < 2000);
}

#[test]
fn exiting_is_an_error_that_says_so_and_never_a_pass() {
    let workspace = calc(SOLVED);
    for exit in ["exit(0)", "import os; os._exit(0)"] {
        solve(&workspace, [exit, STUB, STUB]);
        on_calc(&workspace, "submit", &[]).exits(1).prints("test_add: early exit");
        workspace.write(SOLUTION, exit);
        on_calc(&workspace, "submit", &[]).exits(1).prints("early exit").prints("score 0/100");
    }
}

#[test]
fn fixtures_and_subtests_fail_the_run_too() {
    let workspace = calc(SOLVED);
    for (methods, said) in [
        ("@classmethod\ndef setUpClass(cls): 1 / 0\ndef test_it(self): pass", "setUpClass: error"),
        ("def tearDown(self): 1 / 0\ndef test_it(self): pass", "ZeroDivisionError"),
        ("def test_it(self):\n    with self.subTest(n=7): self.fail()", "(n=7)"),
        ("@unittest.expectedFailure\ndef test_it(self): pass", "was expected to fail"),
    ] {
        suite(&workspace, "public/test_level_1.py", methods);
        on_calc(&workspace, "run", &[]).exits(1).prints(said);
    }
}

#[test]
fn printed_escape_codes_stay_text() {
    let workspace = calc(["print('\\x1b[2J'); raise ValueError('\\x1b]0;title\\x07')", STUB, STUB]);
    on_calc(&workspace, "run", &[]).exits(1).prints("␛[2J").never_says("\x1b");
}

#[test]
fn an_edit_that_keeps_size_and_time_still_runs() {
    let workspace = calc(SOLVED);
    let file = || std::fs::File::options().write(true).open(workspace.path(SOLUTION)).unwrap();
    let saved = file().metadata().unwrap().modified().unwrap();
    // This leaves bytecode beside the solution, as running it by hand does.
    let mut python = workspace.program("python3");
    Output::of(python.args(["-m", "py_compile", SOLUTION])).exits(0);
    solve(&workspace, ["return a - b", SOLVED[1], SOLVED[2]]);
    file().set_modified(saved).unwrap();
    on_calc(&workspace, "run", &[]).exits(1);
}
