//! What the practice screen makes of a run that is under way, cancelled, or has no answer.

use super::*;
use crate::support::keys;

#[test]
fn an_endless_test_is_named_and_cancelling_it_fails_nothing() {
    let workspace = calc(["while True: pass", STUB, STUB]);
    let tests = "def test_endless(self): add(2, 3)\ndef test_x(self): pass\ndef test_y(self): pass";
    suite(&workspace, "public/test_level_1.py", tests);
    workspace.write("exercises/calc/exercise.toml", "time_limit_ms = 60000").settings("");
    let mut terminal = workspace.open(&["practice", "calc"]);
    terminal.shows("def add").send(keys::f(5)).shows("test_endless");
    terminal.send(keys::ctrl('c')).shows("1 interrupted").shows("2 not run");
    assert!(!terminal.text().contains("1 failed"), "{}", terminal.text());
    terminal.quit();
}

#[test]
fn custom_input_is_run_and_not_passed() {
    let workspace = Workspace::new();
    workspace.settings("").run(&["new", "x", "--mode", "io"]).exits(0);
    workspace.write("exercises/x/solution.py", "print(2 * int(input()))");
    let mut terminal = workspace.open(&["practice", "x"]);
    terminal.shows("print(2").send(keys::ctrl('e')).send("21").send(keys::f(5));
    terminal.shows("ran in ").quit();
}
