//! Starters, finished attempts, and what a new attempt begins with.

use super::practise;
use crate::support::counter::{NAME, SOLUTION, STARTER, solved};
use crate::support::{Workspace, keys};

const OWN_TEST: &str = "exercises/counter/tests/candidate/test_level_1.py";
const KEPT_STARTER: &str = "exercises/counter/reference/starter/solution.py";

#[test]
fn the_starter_is_kept_apart_before_anyone_practises_and_can_be_updated() {
    let workspace = Workspace::with_counter();
    practise(&workspace).replace_all(&solved(3)).quit();
    assert_eq!(workspace.read(KEPT_STARTER), STARTER);
    workspace.run(&["check", NAME]).never_says("starter already passes");

    let better = format!("# better\n{STARTER}");
    workspace.write(SOLUTION, &better);
    workspace.open(&["practice", NAME, "--exam"]).shows("greenroom starter counter").quit();
    assert_eq!(workspace.run(&["starter", NAME]).stdout, STARTER);
    workspace
        .run(&["starter", NAME, "--update", "--attempt", &workspace.attempt_ids()[0]])
        .exits(0);
    assert_eq!(workspace.read(&format!("{KEPT_STARTER}.conflict-1")), STARTER);
    practise(&workspace).palette("New attempt from the starter").shows("# better").quit();
}

#[test]
fn a_finished_attempt_is_not_changed_by_files_that_change() {
    let workspace = Workspace::with_counter();
    practise(&workspace).send("# done\r").palette("Finish").shows("Scorecard").quit();
    let (finished, journal) = (workspace.read(SOLUTION), workspace.journal());

    workspace.write(SOLUTION, solved(1));
    workspace.run(&["run", NAME]).exits(0).complains("the attempt is finished");
    assert_eq!(workspace.journal(), journal);
    workspace.run(&["history", "finish", NAME]).exits(0);
    let mut terminal = practise(&workspace);
    terminal.shows("this is a new attempt").shows("until you type").send("#");
    terminal.palette("Finish").shows("Scorecard").send(keys::ESC);
    workspace.write(SOLUTION, solved(2));
    terminal.shows("return 2 * a").shows("until you type").quit();

    assert_eq!(workspace.replayed_attempt(0), finished);
    assert_eq!(workspace.replayed_attempt(1), format!("#{}", solved(1)));
    let listed = workspace.run(&["history", "list", NAME]).stdout;
    assert_eq!(listed.matches("finished").count(), 2, "{listed}");
}

#[test]
fn an_exam_starts_without_ones_own_tests_and_a_retry_with_those_of_its_moment() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.send("# early\r").send(keys::ctrl('t')).shows("my_case").send("giveaway").quit();
    let mut review = workspace.open(&["review", NAME]);
    review
        .shows("Space Play")
        .send(keys::HOME)
        .palette("Retry")
        .send(keys::ENTER)
        .shows("F6 Submit")
        .quit();
    assert!(!workspace.path(OWN_TEST).exists());

    workspace.write(OWN_TEST, "# another giveaway\n");
    workspace.open(&["practice", NAME, "--exam"]).shows("left").quit();
    assert!(!workspace.path(OWN_TEST).exists());
    assert!(workspace.journal().contains("# another giveaway"));
}

#[test]
fn ones_own_failing_test_locks_no_level() {
    for body in ["assert False", "while True: pass"] {
        let workspace = Workspace::with_counter();
        let mut terminal = workspace.open(&["practice", NAME, "--exam"]);
        terminal.shows("left").replace_all(&solved(1));
        workspace.write(OWN_TEST, format!("def test_mine():\n    {body}\n"));
        terminal.send(keys::f(6)).shows("Level 2 is unlocked").shows("mine: mine").quit();
        assert_ne!(workspace.run(&["submit", NAME, "--level", "1", "--timeout", "2"]).code, 0);
    }
}

#[test]
fn public_tests_unlock_where_there_are_no_hidden_ones() {
    let workspace = Workspace::with_counter();
    std::fs::remove_dir_all(workspace.path("exercises/counter/tests/hidden")).unwrap();
    let mut terminal = workspace.open(&["practice", NAME, "--exam"]);
    terminal.shows("left").send(keys::f(6)).shows("not implemented").shows("L2 ·");
    terminal.replace_all(&solved(1)).send(keys::f(6)).shows("Level 2 is unlocked").quit();
    workspace.run(&["submit", NAME, "--level", "1"]).exits(3);
}
