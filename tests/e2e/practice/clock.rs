//! When the clock starts, stops and goes on.

use super::practise;
use crate::support::counter::{NAME, SOLUTION, solved};
use crate::support::{Workspace, eventually, keys};

#[test]
fn opening_saving_and_running_do_not_start_the_clock_and_an_edit_does() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal
        .send(keys::DOWN)
        .send(keys::ctrl('s'))
        .shows("Saved.")
        .send(keys::f(5))
        .shows("not implemented");
    assert_eq!(workspace.summary()["state"], "waiting");
    terminal.replace_all(&solved(3)).send(keys::f(6)).shows("L3 ✓").stops_showing("00:00");
    assert_eq!(workspace.summary()["state"], "running", "passing does not stop it");
}

#[test]
fn time_with_greenroom_closed_counts() {
    let workspace = Workspace::with_counter();
    practise(&workspace).send("x").quit();
    eventually("two seconds have passed", || {
        workspace.summary()["elapsed_seconds"].as_f64() > Some(2.0)
    });
    let screen = practise(&workspace).shows("/ 90:00").text();
    assert!(!screen.contains("00:00") && !screen.contains("00:01"), "{screen}");
}

#[test]
fn a_click_on_the_clock_finishes_and_an_edit_resumes_with_the_finish_on_record() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.send("x").click_on("/ 90:00").shows("Scorecard").send(keys::ESC).shows("finished");
    assert_eq!(workspace.summary()["state"], "finished");
    terminal.palette("Show the reference").shows("SECRET_REFERENCE");
    terminal
        .click_on("finished")
        .shows("/ 90:00")
        .palette("Finish")
        .shows("Scorecard")
        .send(keys::ESC);
    terminal.send("y").shows("/ 90:00").palette("Review").shows("Edit ").quit();
    assert_eq!(workspace.summary()["state"], "running");
    assert_eq!(workspace.records("finish").len(), 2);
}

#[test]
fn an_open_editor_picks_up_what_commands_do_beside_it() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.replace_all(&solved(1)).send(keys::ctrl('s')).shows("Saved.");
    workspace.run(&["submit", NAME]).exits(0);
    terminal.shows("L1 ✓");
    workspace.run(&["history", "finish", NAME]).exits(0);
    terminal.shows("finished");
    workspace.run(&["history", "start", NAME]).exits(2).complains("another terminal");
    terminal.quit();
    assert_eq!(workspace.summary()["state"], "finished");
    assert_eq!(workspace.replayed(), workspace.read(SOLUTION));
}

#[test]
fn focus_changes_and_every_cause_of_an_edit_are_recorded() {
    let workspace = Workspace::with_counter();
    let typed = format!("\x1b[O\x1b[Ia{}{}{}", keys::paste("b"), keys::ctrl('z'), keys::ctrl('y'));
    practise(&workspace).send(typed).quit();
    let field = |kind, name| {
        workspace
            .records(kind)
            .iter()
            .map(|record| record[name].to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(field("focus", "focused"), "false true");
    assert_eq!(field("edit", "cause"), r#""typed" "paste" "undo" "redo""#);
}
