//! The smallest failing example, stepping through a case, and growth.

use serde_json::{Value, json};

use super::{FAULTY, NAME, SOLUTION, solved, workspace};
use crate::lsp::editor::Editor;
use crate::support::{Workspace, keys};

#[track_caller]
fn explained(solution: &str, code: i32) -> Value {
    let workspace = workspace();
    workspace.write(SOLUTION, solution);
    let arguments = ["explain", NAME, "--level", "2", "--seed", "1", "--json"];
    workspace.run(&arguments).exits(code).never_says("SECRET").json()
}

#[test]
fn a_fault_that_no_public_case_shows_is_found_and_shrunk() {
    let found = explained(FAULTY, 1);
    let calls = found["calls"].as_array().unwrap();
    assert_eq!((calls.len(), &calls[2]), (3, &json!("total() -> 0")), "{found}");
    assert_eq!((&found["expected"], &found["repeats"]), (&json!("0"), &json!(true)));
}

#[test]
fn a_solution_that_differs_only_outside_the_preconditions_is_not_accused() {
    let guarded = solved().replace("        self.all += times", "        assert times > 0");
    let found = explained(&guarded, 0);
    assert!(found["found"] == false && found["tried"].as_u64() > Some(2), "{found}");
}

#[test]
fn the_search_keeps_to_its_level_and_needs_no_readable_hidden_case() {
    let workspace = workspace();
    workspace.write(SOLUTION, FAULTY).write("exercises/tally/tests/hidden/level_1.calls", "?");
    workspace.run(&["explain", NAME, "--level", "1"]).exits(0).prints("not proof");
}

#[test]
fn loops_crashes_randomness_and_syntax_errors_each_get_their_own_answer() {
    let with = |body: &str| explained(&FAULTY.replace("return self.all", body), 1);
    assert_eq!(with("while True: pass")["problem"]["kind"], "timeout");
    assert_eq!(with("import os; os.abort()")["problem"]["kind"], "crash");
    assert_eq!(with("import os; return int.from_bytes(os.urandom(3), 'big')")["repeats"], false);
    let broken = with("return (");
    assert_eq!((&broken["found"], &broken["problem"]["kind"]), (&json!(false), &json!("compile")));
}

#[test]
fn state_that_outlives_an_object_is_shown_with_two_objects() {
    let found = explained(&format!("SHARED = {{}}\n{}", solved().replace("= {}", "= SHARED")), 1);
    assert!(found["repeats"] == false || found["calls"].to_string().contains("new()"), "{found}");
}

#[test]
fn a_program_that_reads_input_gets_the_shortest_generated_one() {
    let workspace = Workspace::new();
    workspace.run(&["new", "x", "--mode", "io", "--blank"]).exits(0);
    workspace.write("exercises/x/reference/solution.py", "print(abs(int(input())))");
    workspace.write("exercises/x/solution.py", "print(input())");
    workspace.run(&["explain", "x"]).exits(2).complains("generate.py");
    let generator = "def small(rng, level):\n    return f'{rng.randint(-20, 2)}\\n'\n";
    workspace.write("exercises/x/reference/generate.py", generator);
    assert_eq!(workspace.run(&["explain", "x", "--json"]).exits(1).json()["calls"], json!(["-1"]));
}

#[test]
fn one_key_explains_one_steps_through_and_one_keeps_the_example() {
    let workspace = workspace();
    let mut terminal = workspace.open(&["practice", NAME]);
    terminal.shows("Ctrl+Q").replace_all(FAULTY).send(keys::f(6)).shows("Alt+X finds");
    terminal.send(keys::alt('x')).shows("Smallest failing example").shows("✗ total()");
    terminal.send(keys::f(9)).shows("## smallest_example").send(keys::f(7));
    terminal.shows("mine: smallest_example").send(keys::alt('s')).shows("Steps of smallest");
    terminal.send("j").shows("Before line 7 of add").send("j").shows("*self.counts");
    terminal.send(keys::END).shows("returned").quit();
    assert_eq!(workspace.records("compared").len(), 1);
}

#[test]
fn an_exam_has_neither_examples_nor_growth() {
    let workspace = workspace();
    let mut terminal = workspace.open(&["practice", NAME, "--exam"]);
    terminal.shows("Ctrl+Q").send(keys::alt('x')).shows("off until the exam ends").quit();
    for command in ["explain", "growth"] {
        workspace.run(&[command, NAME]).exits(2).complains("off until the exam ends");
    }
}

#[test]
fn an_editor_gets_the_example_as_calls() {
    let workspace = Workspace::new();
    workspace.copy_exercise("tests/fixtures/tally", "twice").settings("");
    workspace.write("exercises/twice/solution.py", FAULTY);
    let mut editor = Editor::start(&workspace);
    editor.open("solution.py", FAULTY).command("run");
    assert_eq!(editor.command("explain")["result"]["calls"][2], "total() -> 0");
}

/// Which verdict comes depends on the machine's load, so `cargo bench` judges that.
#[test]
fn growth_times_both_at_doubling_sizes_without_a_generator() {
    let workspace = Workspace::new();
    let interface = "mode = 'calls'\n[interface]\nlevels = [['kinds(numbers: list[int]) -> int']]";
    for (file, text) in [
        ("exercise.toml", interface),
        ("README.md", "# X\n"),
        ("tests/public/level_1.calls", "## a\nkinds([3, 1, 3]) -> 2\n"),
        ("reference/solution.py", "def kinds(n):\n    assert len(n) < 600\n    return len(set(n))"),
        ("solution.py", "def kinds(n):\n    return sum(n.index(x) == i for i, x in enumerate(n))"),
    ] {
        workspace.write(format!("exercises/x/{file}"), text);
    }
    let growth = workspace.run(&["growth", "x", "--json"]).exits(0).json();
    assert_eq!(growth["sizes"], json!([16, 32, 64, 128, 256, 512]), "{growth}");
    workspace.run(&["growth", "x"]).exits(0).prints("reference").prints("■");
}

#[test]
fn large_cases_are_made_again_if_their_cache_is_empty() {
    let workspace = Workspace::new();
    let hidden_tests = || {
        let report = workspace.run(&["submit", "ridge_cairns", "--json"]).exits(1).json();
        report["groups"]["hidden"]["tests"].as_u64().unwrap()
    };
    let first = hidden_tests();
    let mut cached = workspace.outside("cache/greenroom/cases").read_dir().unwrap();
    workspace.write(cached.next().unwrap().unwrap().path(), "");
    assert_eq!(hidden_tests(), first);
}
