//! What is on disk is recorded before anything overwrites or judges it, whatever else is broken.

use std::fs;

use super::practise;
use crate::support::counter::{NAME, SOLUTION, STARTER, solved};
use crate::support::{Workspace, eventually, keys};

const MANIFEST: &str = "exercises/counter/exercise.toml";

#[test]
fn an_outside_edit_is_in_the_last_attempt_even_with_a_broken_manifest() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    workspace.write(MANIFEST, "title = ").write(SOLUTION, "precious = 1\n");
    terminal.palette("New attempt from the starter");
    eventually("the starter is back", || workspace.read(SOLUTION) == STARTER);
    terminal.quit();
    assert_eq!(workspace.replayed_attempt(0), "precious = 1\n");
}

#[test]
fn a_folder_that_was_replaced_is_watched_again_and_judged_as_it_is() {
    let workspace = Workspace::with_counter();
    let (folder, away) = (workspace.path("exercises/counter"), workspace.path("away"));
    let mut terminal = practise(workspace.write(SOLUTION, solved(3)));
    terminal.send(keys::f(5)).shows("3 passed");
    fs::rename(&folder, &away).unwrap();
    terminal.shows("moved or deleted").send(keys::f(6)).shows("Put it back");
    workspace.program("cp").arg("-r").args([&away, &folder]).status().unwrap();
    workspace.write(SOLUTION, solved(3).replace("a + b", "a - b"));
    terminal.send(keys::f(6)).shows("1 failed").shows("a - b");
    workspace.write(SOLUTION, "watched = 1\n");
    terminal.shows("watched = 1");
}

#[test]
fn a_test_that_is_not_text_blocks_no_other_file() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(workspace.write(SOLUTION, solved(3)));
    workspace.write("exercises/counter/tests/candidate/test_level_1.py", b"# caf\xe9\n");
    workspace.write(SOLUTION, solved(3).replace("a + b", "a - b"));
    terminal.send(keys::f(6)).shows("1 failed").shows("is not UTF-8").quit();
    practise(&workspace).shows("is not UTF-8").quit();
    workspace.run(&["submit", NAME]).exits(1).complains("test_level_1.py is left out");
}

#[test]
fn a_solution_that_is_not_text_gets_no_verdict() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(workspace.write(SOLUTION, solved(3)));
    workspace.write(SOLUTION, b"\xff");
    terminal
        .send(keys::f(6))
        .shows("is not UTF-8")
        .send(keys::ctrl('s'))
        .shows("conflict-1")
        .quit();
    assert!(workspace.records("run").is_empty());
    assert_eq!(workspace.read(SOLUTION), solved(3));
}

#[test]
fn a_manifest_that_names_a_missing_file_gets_a_message() {
    for (manifest, missing) in [("entry = 'gone.py'", "gone.py"), ("language = 'go'", "main.go")] {
        let workspace = Workspace::with_counter();
        let mut terminal = practise(&workspace);
        workspace.write(MANIFEST, manifest);
        terminal.palette("New attempt from the starter");
        terminal
            .shows(&format!("names {missing}, which is not there"))
            .send("x")
            .shows("xdef")
            .quit();
    }
}

#[test]
fn the_history_follows_the_entry_to_another_file() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    workspace
        .write("exercises/counter/other.py", "other = 1\n")
        .write(MANIFEST, "entry = 'other.py'");
    terminal.shows("other = 1").send("an").quit();
    assert_eq!(workspace.replayed(), "another = 1\n");
}

#[test]
fn a_deleted_solution_comes_back_on_saving_opening_or_running() {
    let workspace = Workspace::with_counter();
    let delete = || fs::remove_file(workspace.path(SOLUTION)).unwrap();
    let mut terminal = practise(&workspace);
    delete();
    terminal.shows("was deleted").send(keys::ctrl('s')).shows("restored from the history").quit();
    assert_eq!(workspace.read(SOLUTION), STARTER);
    delete();
    fs::remove_file(workspace.path(MANIFEST)).unwrap();
    practise(&workspace).shows("restored from the history").quit();
    delete();
    workspace.run(&["run", NAME]).exits(1).complains("restored from the history");
    assert_eq!(workspace.read(SOLUTION), STARTER);
}

#[test]
fn a_deleted_history_starts_again_with_its_lock_and_its_exam() {
    let workspace = Workspace::with_counter();
    let mut terminal = workspace.open(&["practice", NAME, "--exam"]);
    terminal.shows("left").replace_all(&solved(1)).send(keys::f(6)).shows("Level 2 is unlocked");
    fs::rename(workspace.path(".practice-history"), workspace.outside("trash")).unwrap();
    terminal.shows("A new history starts").send("# after").shows("# after").shows("L3 ·");
    assert_eq!(workspace.open(&["practice", NAME]).shows("is open in").exit_code(), 2);
    terminal.shows("L1 ✓").shows("left").quit();
    assert_eq!(workspace.replayed(), solved(1) + "# after");
}
