//! A whole exam: locks, the countdown, expiry, overtime and coming back.

use std::time::Instant;

use super::practise;
use crate::support::counter::{NAME, SOLUTION, STARTER, solved};
use crate::support::{Terminal, Workspace, eventually, keys};

fn sit(workspace: &Workspace, minutes: &str) -> Terminal {
    let mut terminal = workspace.open(&["practice", NAME, "--exam", "--minutes", minutes]);
    terminal.shows("Ctrl+Q");
    terminal
}

fn results(workspace: &Workspace) -> Vec<serde_json::Value> {
    workspace.records("run").into_iter().filter(|run| run["purpose"] == "exam_result").collect()
}

#[test]
fn levels_stay_locked_and_help_stays_off_until_they_are_earned() {
    let workspace = Workspace::with_counter();
    practise(&workspace).replace_all(&solved(3)).quit();
    let earlier = workspace.summary()["attempt"].as_str().unwrap().to_owned();
    let mut terminal = sit(&workspace, "90");
    terminal.shows(" 89:").shows("Level 2 · Doubling (locked)").shows("level: 0 of 10 min");
    assert_eq!(workspace.read(SOLUTION), STARTER);
    assert_eq!(
        workspace.run(&["history", "replay", NAME, "--attempt", &earlier]).stdout,
        solved(3)
    );
    for refused in ["Hint", "Show the reference", "Reveal"] {
        terminal
            .palette(refused)
            .shows("off until the exam ends")
            .send(keys::ESC)
            .stops_showing("off until");
    }
    workspace.run(&["submit", NAME, "--reveal-hidden"]).exits(2).complains("until the exam ends");
    workspace.run(&["run", NAME, "--level", "2"]).exits(2).complains("locked");

    terminal.replace_all(&solved(3)).send(keys::f(5)).shows("1 passed");
    terminal
        .send(keys::ctrl('o'))
        .shows("public/test_level_1.py")
        .send(keys::ESC)
        .stops_showing("Open ─");
    assert!(
        !terminal.transcript().contains("LOCKED")
            && !terminal.transcript().contains("test_level_2")
    );
    terminal.send(keys::f(6)).shows("Level 2 is unlocked").shows("LOCKED_SPEC_2").quit();

    let mut terminal = sit(&workspace, "5");
    terminal
        .shows("LOCKED_SPEC_2")
        .shows("Level 3 · Negating (locked)")
        .shows("89:")
        .shows("return -a");
    terminal
        .palette("New attempt from the starter")
        .shows("Level 2 · Doubling (locked)")
        .shows("L1 ●")
        .quit();
    assert_eq!(workspace.read(SOLUTION), STARTER);
}

#[test]
fn at_zero_the_code_is_submitted_and_overtime_cannot_change_the_result() {
    let workspace = Workspace::with_counter();
    let mut terminal = sit(&workspace, "0.15");
    terminal
        .replace_all(&solved(1))
        .shows("overtime")
        .shows("Scorecard")
        .send(keys::ESC)
        .shows("exam: 1 of 3 passed");
    terminal.replace_all(&solved(2)).send(keys::f(6)).shows("L2 ✓").shows("exam: 1 of 3 passed");
    terminal.palette("Show the reference").shows("SECRET_REFERENCE").quit();
    sit(&workspace, "90")
        .shows("overtime")
        .shows("exam: 1 of 3 passed")
        .shows("return 2 * a")
        .quit();
    assert_eq!(results(&workspace).len(), 1);
}

#[test]
fn an_exam_that_runs_out_while_closed_is_graded_on_the_code_of_that_moment() {
    let workspace = Workspace::with_counter();
    sit(&workspace, "0.05").quit();
    let closed = Instant::now();
    eventually("the three seconds are up", || closed.elapsed().as_secs() >= 3);
    workspace.write(SOLUTION, solved(3));
    practise(&workspace)
        .shows("overtime")
        .shows("Scorecard")
        .send(keys::ESC)
        .shows("exam: 0 of 3 passed")
        .quit();
    assert_eq!(results(&workspace)[0]["status"], "failed");
    assert_eq!(workspace.read(SOLUTION), solved(3));
}

#[test]
fn finishing_early_asks_first_and_then_opens_every_level() {
    let workspace = Workspace::with_counter();
    let mut terminal = workspace.open(&[]);
    terminal
        .shows(NAME)
        .send(NAME)
        .send(keys::ctrl('e'))
        .click_on(" left")
        .shows("End the exam now")
        .send(keys::ENTER);
    terminal
        .stops_showing("End the exam now")
        .replace_all(&solved(1))
        .click_on(" left")
        .shows("End the exam now");
    terminal
        .send("End\r")
        .shows("Scorecard")
        .send(keys::ESC)
        .shows("finished")
        .shows("exam: 1 of 3 passed");
    terminal.click_on("L3").shows("LOCKED_SPEC_3");
}

#[test]
fn the_last_minute_is_announced() {
    sit(&Workspace::with_counter(), "1.05").shows("1 minute left.");
}
