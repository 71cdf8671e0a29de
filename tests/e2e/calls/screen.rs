//! Calls mode on the practice screen.

use super::{FAULTY, NAME, SOLUTION, solved, workspace};
use crate::support::{Terminal, Workspace, eventually, keys};

fn practise(workspace: &Workspace, options: &[&str]) -> Terminal {
    let mut terminal = workspace.open(&[&["practice", NAME], options].concat());
    terminal.shows("Ctrl+Q");
    terminal
}

#[test]
fn a_failure_shows_its_calls_and_prints_and_one_key_copies_the_case() {
    let workspace = workspace();
    let wrong = FAULTY.replace("self.counts.get(word, 0) + times", "times; print('saw', times)");
    workspace.write(SOLUTION, wrong);
    let mut terminal = practise(&workspace, &[]);
    terminal
        .send(keys::f(5))
        .shows("add(\"tea\", 2) → 2")
        .shows("│ saw 2")
        .shows("✗ add(\"tea\", 3)");
    terminal.send(keys::f(9)).shows("## adds_up").send(keys::f(7)).shows("mine: adds_up");
    terminal.replace_all("## a\nadd(1, 1)").shows("`word`: expected str").quit();
}

#[test]
fn an_exam_adds_the_next_level_s_stubs_as_one_edit_that_can_be_undone() {
    let workspace = workspace();
    let mut terminal = practise(&workspace, &["--exam"]);
    assert!(!workspace.read(SOLUTION).contains("total"));
    workspace.run(&["starter", NAME, "--language", "go"]).exits(0).never_says("Total");
    let level_1 = FAULTY.split("\n    def total").next().unwrap();
    terminal.replace_all(level_1).send(keys::f(6)).shows("def total(self) -> int:");
    eventually("the stub is saved", || workspace.read(SOLUTION).contains("def total"));
    assert!(workspace.read(SOLUTION).starts_with(level_1));
    terminal.send(keys::ctrl('z')).stops_showing("def total").quit();
    assert_eq!(workspace.read(SOLUTION), level_1);
    practise(&workspace, &[]).quit();
    assert_eq!(workspace.read(SOLUTION), level_1, "the stubs are added only once");
    let by_system = |record: &serde_json::Value| record["author"] == "system";
    let stubs = workspace.records("edit").into_iter().rfind(by_system).unwrap();
    assert_ne!(stubs["cause"], "external", "{stubs}");
}

#[test]
fn each_language_keeps_its_own_work_and_the_choice_is_remembered() {
    let workspace = workspace();
    let mut terminal = practise(&workspace, &[]);
    terminal.replace_all(&solved()).palette("Language").shows("in use").send("Rust\r");
    terminal.shows("impl Tally").send("// mine\r").quit();
    let mut terminal = practise(&workspace, &[]);
    terminal.shows("// mine").palette("Language").shows("in use").send("Python\r");
    terminal.shows("sum(self.counts").send(keys::f(6)).shows("L2 ✓").quit();
    assert!(workspace.read("exercises/tally/solution.rs").starts_with("// mine"));
}

#[test]
fn a_bundle_holds_no_hidden_case_and_opens_for_review() {
    let workspace = workspace();
    let mut terminal = practise(&workspace, &[]);
    terminal.replace_all(FAULTY).send(keys::f(6)).shows("hidden 1/2").quit();
    assert!(!terminal.transcript().contains("SECRET") && !workspace.journal().contains("SECRET"));
    workspace.run(&["history", "export", NAME, "--bundle", "a.greenroom"]).exits(0);
    let mut review = workspace.open(&["review", "a.greenroom"]);
    review.shows("Ctrl+Q").send(keys::END).shows("return self.all").quit();
}

#[test]
fn the_review_finds_the_edit_that_broke_a_case_and_retries_from_it() {
    let workspace = workspace();
    workspace.write(SOLUTION, solved().trim_end());
    let mut terminal = practise(&workspace, &[]);
    terminal.send(keys::CTRL_END).send(" + 0").send(keys::f(5)).shows("3 passed");
    terminal.send(" + 7").send(keys::f(5)).shows("1 failed").quit();
    let mut review = workspace.open(&["review", NAME]);
    review.shows("Ctrl+Q").send("b").shows("L2 sums").send(keys::ENTER).shows("sums broke at");
    review.send(keys::ESC).send("0r").shows("Retry from").send(keys::ENTER).shows("F5 Run").quit();
    assert_eq!(workspace.read(SOLUTION), solved().trim_end());
}
