//! Sets: several questions on one clock.

use serde_json::json;

use crate::calls::{FAULTY, solved};
use crate::lsp::editor::Editor;
use crate::support::{Workspace, eventually, keys};

pub const DOUBLED: &str = "def double(n):\n    return 2 * n\n";

/// A workspace with `tally`, a one-function exercise `doubling`, and `name`, a set of both.
pub fn workspace_with_set(name: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.copy_exercise("tests/fixtures/tally", "tally").settings("");
    let write =
        |path: &str, text: &str| workspace.write(format!("exercises/doubling/{path}"), text);
    write(
        "exercise.toml",
        "duration_minutes = 10\n[interface]\nlevels = [['double(n: int) -> int']]",
    );
    write("README.md", "# Doubling\n\nReturn twice the number.\n");
    write("tests/public/level_1.calls", "## two\ndouble(2) -> 4\n");
    write(
        "tests/hidden/level_1.calls",
        "## SECRET_A\ndouble(0) -> 0\n## SECRET_B\ndouble(7) -> 14\n",
    );
    write("reference/solution.py", &format!("# SECRET_REFERENCE\n{DOUBLED}"));
    write("reference/hints.md", "- Add it to itself.\n- Multiply by two.\n");
    let manifest = "problems = ['tally', 'doubling']\nlevel_minutes = [10, 5]\n";
    workspace.write(format!("exercises/{name}/exercise.toml"), manifest);
    workspace
}

#[test]
fn questions_are_solved_in_any_order_and_broken_code_in_one_costs_the_other_nothing() {
    let workspace = workspace_with_set("pair");
    let mut terminal = workspace.open(&["practice", "pair", "--exam"]);
    terminal.shows("Question 1 · Tally").shows("def total").replace_all("class Tally(");
    terminal.send(keys::alt('l')).shows("Return twice").shows("def double").stops_showing("Tally");
    terminal.replace_all("def double(n):\n    return n * n\n").send(keys::f(6)).shows("hidden 1/2");
    terminal.replace_all(DOUBLED).send(keys::f(6)).shows("Q2 ✓").shows("Question 2 passed");
    terminal.shows("Submitted question 2");
    terminal.send(keys::ctrl('l')).shows("5 min").send("Tally\r").shows("class Tally(");
    terminal.replace_all(FAULTY).send(keys::f(6)).shows("failing in question 1");
    // The best submission counts, whatever the code is at the end.
    terminal.replace_all("class Tally(").palette("Finish").send(keys::DOWN).send(keys::ENTER);
    terminal
        .shows("1 of 2 questions passed")
        .shows("earned 75")
        .shows("of 100 points")
        .shows("50%");
    assert!(!terminal.transcript().contains("SECRET") && !workspace.journal().contains("SECRET"));
    terminal.quit();
    workspace.run(&["history", "list", "pair"]).exits(0).prints("1 question passed");
    workspace.run(&["history", "export", "pair", "--bundle", "a.greenroom"]).exits(0);
    assert!(!workspace.unpacked("a.greenroom").contains("SECRET"));
    let mut review = workspace.open(&["review", "a.greenroom"]);
    review.shows("Q2 ✓").send("p").shows("Question 1: Tally").quit();
}

#[test]
fn commands_take_one_question_or_all_and_leave_the_original_exercises_alone() {
    let workspace = workspace_with_set("pair");
    workspace.write("exercises/doubling/solution.py", "# my own work");
    workspace
        .run(&["starter", "pair", "--level", "2"])
        .exits(0)
        .prints("def double")
        .never_says("own work");
    workspace.write("exercises/pair/q1_tally/solution.py", "class Tally(");
    workspace.write("exercises/pair/q2_doubling/solution.py", DOUBLED);
    workspace.run(&["run", "pair", "--level", "2"]).exits(0).prints("Question 2: Doubling");
    workspace.run(&["run", "pair", "--level", "3"]).exits(2).complains("no question 3");
    let submitted =
        workspace.run(&["submit", "pair", "--json"]).exits(1).never_says("SECRET").json();
    assert_eq!(submitted["score"], json!({"earned": 50, "possible": 100}));
    workspace.write("exercises/pair/q1_tally/solution.py", FAULTY);
    workspace.run(&["explain", "pair"]).exits(2).complains("--level");
    workspace.run(&["explain", "pair", "--level", "1"]).exits(1).prints("of question 1");
    workspace.write("exercises/pair/q1_tally/solution.py", solved());
    workspace.run(&["submit", "pair"]).exits(0).prints("score 100/100");
    assert_eq!(workspace.read("exercises/doubling/solution.py"), "# my own work");
}

#[test]
fn own_tests_hints_and_a_deleted_folder_belong_to_the_current_question() {
    let workspace = workspace_with_set("pair");
    let mut terminal = workspace.open(&["practice", "pair", "--level", "2"]);
    terminal.shows("def double").replace_all("def double(n):\n    return 5\n");
    terminal.send(keys::alt('i')).shows("Add it to itself").send(keys::f(5)).shows("expected 4");
    terminal.send(keys::f(9)).shows("## two").send(keys::f(7)).shows("mine: two").quit();
    assert!(
        workspace
            .read("exercises/pair/q2_doubling/tests/candidate/level_1.calls")
            .contains("double(2)")
    );
    std::fs::remove_dir_all(workspace.path("exercises/pair/q2_doubling")).unwrap();
    workspace.open(&["practice", "pair"]).shows("return 5").quit();
}

#[test]
fn another_language_is_no_way_out_of_an_exam() {
    let workspace = workspace_with_set("pair");
    workspace.open(&["practice", "pair", "--exam"]).shows("def total").quit();
    let in_go = ["practice", "pair", "--language", "go"];
    workspace.open(&in_go).shows("an exam is under way in Python");
    let handoff = ["vscode", "handoff", "pair", "--language", "go", "--no-open"];
    workspace.run(&handoff).exits(2).complains("an exam is under way in Python");
    workspace.run(&["history", "finish", "pair"]).exits(0);
    workspace.open(&in_go).shows("solution.go").quit();
}

#[test]
fn a_run_after_the_finish_leaves_the_scorecard_alone() {
    let workspace = workspace_with_set("pair");
    let mut terminal = workspace.open(&["practice", "pair"]);
    terminal.shows("def total").replace_all(&solved()).send(keys::f(6)).shows("Q1 ✓");
    terminal.replace_all("class Tally(").palette("Finish").shows("Scorecard").quit();
    let levels = || {
        workspace.run(&["history", "export", "pair"]).exits(0);
        let folder = std::fs::read_dir(workspace.path(".practice-history/pair")).unwrap();
        let mut exports = folder.map(|attempt| attempt.unwrap().path().join("review.json"));
        let export = std::fs::read(exports.find(|path| path.exists()).unwrap()).unwrap();
        serde_json::from_slice::<serde_json::Value>(&export).unwrap()["scorecard"]["levels"].take()
    };
    let before = levels();
    assert_eq!(before[0]["public"]["count"], before[0]["public"]["of"]);
    workspace.run(&["run", "pair"]).exits(1);
    assert_eq!(levels(), before);
}

#[test]
fn a_set_that_names_no_exercise_or_another_set_says_so() {
    let workspace = workspace_with_set("pair");
    for (problems, why) in [
        ("'nothing'", "no such exercise"),
        ("'pair'", "is a set"),
        ("'bad'", "is a set"),
        ("'../x'", "names of exercises"),
    ] {
        workspace.write("exercises/bad/exercise.toml", format!("problems = [{problems}]"));
        workspace.run(&["run", "bad"]).exits(2).complains(why);
    }
}

#[test]
fn a_draw_passes_over_what_is_solved_and_is_kept_until_it_is_finished() {
    let workspace = workspace_with_set("pair");
    for name in ["doubling", "unsolved"] {
        let manifest = "difficulty = 'tiny'\n[interface]\nlevels = [['double(n: int) -> int']]";
        workspace.write(format!("exercises/{name}/exercise.toml"), manifest);
    }
    workspace.write("exercises/doubling/solution.py", DOUBLED);
    workspace.run(&["history", "start", "doubling"]).exits(0);
    workspace.run(&["submit", "doubling"]).exits(0);
    workspace.write("exercises/lucky/exercise.toml", "draw = ['tiny', 'easy']");
    for _ in 0..2 {
        workspace.open(&["practice", "lucky"]).shows("lucky_1").send("#").shows("/ ").quit();
    }
    assert!(workspace.path("exercises/lucky_1/q1_unsolved").is_dir());
    workspace.run(&["history", "replay", "lucky"]).exits(0).prints("#");
    workspace.run(&["history", "finish", "lucky_1"]).exits(0);
    workspace.open(&["practice", "lucky"]).shows("lucky_2").quit();
}

#[test]
fn in_another_editor_the_question_that_was_edited_last_is_run() {
    let workspace = workspace_with_set("twice");
    workspace.run(&["history", "start", "twice"]).exits(0);
    let file = "q2_doubling/solution.py";
    let mut editor = Editor::start(&workspace);
    editor.open(file, &workspace.read(&format!("exercises/twice/{file}")));
    editor.insert(file, (0, 0), "# mine\n");
    assert_eq!(editor.command("run")["result"]["level"], 2);
    assert_eq!(editor.command("question")["result"]["level"], 1);
    eventually("both moves are recorded", || workspace.records("question").len() == 2);
}

#[test]
#[ignore = "needs Go; tests/all.sh runs it"]
fn every_question_follows_the_language() {
    let workspace = workspace_with_set("pair");
    workspace.run(&["starter", "pair", "--language", "go"]).exits(0).prints("type Tally struct");
    workspace.write(
        "exercises/pair/q2_doubling/solution.go",
        "package main\nfunc Double(n int) int { return 2 * n }\n",
    );
    workspace.run(&["submit", "pair", "--language", "go"]).exits(1).prints("score 50/100");
}

#[test]
fn a_drawn_set_that_is_finished_can_be_resumed_and_bundled() {
    let workspace = Workspace::new();
    workspace.settings("").open(&["practice", "random_set"]).shows("def ").send("#\r").quit();
    workspace.run(&["history", "finish", "random_set"]).exits(0);
    workspace.run(&["history", "export", "random_set", "--bundle", "a.greenroom"]).exits(0);
    workspace.run(&["history", "resume", "random_set"]).exits(0);
    assert!(!workspace.path("exercises/random_set_2").exists());
}
