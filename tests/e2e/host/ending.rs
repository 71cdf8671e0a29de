//! The end of an interview, and what must outlast it.

use crate::support::Host;
use crate::support::counter::{NAME, SOLUTION, solved};
use crate::support::{Terminal, Workspace, eventually, keys};

#[test]
fn hosting_again_after_an_edit_leaves_the_finished_interview_alone() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &["--exam", "--no-sandbox"]);
    let (mut candidate, mut interviewer) =
        (host.join("candidate", 100, 30), host.join("interviewer", 140, 40));
    candidate.replace_all(&solved(1));
    interviewer
        .shows("a + b")
        .palette("Finish")
        .shows("Finish?")
        .send(keys::DOWN)
        .send(keys::ENTER);
    interviewer.shows("Scorecard").send(keys::ESC);
    workspace.write(SOLUTION, "# LATER_EDIT\n");
    interviewer
        .shows("stays as it was")
        .send(keys::f(5))
        .shows("Resume it, or start a new attempt");
    assert!(!candidate.text().contains("LATER_EDIT"));
    drop(host);

    let host = Host::start(&workspace, &["--no-sandbox"]);
    host.join("candidate", 100, 30).shows("LATER_EDIT").shows("until you type");
    assert_eq!(workspace.replayed_attempt(0), solved(1));
}

#[test]
fn a_note_outlasts_the_end_of_the_exam_an_escape_and_a_dropped_connection() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &["--minutes", "0.03", "--no-sandbox"]);
    let mut interviewer = host.join("interviewer", 140, 40);
    interviewer.send(keys::ctrl('n')).send("calm under").shows("calm under");
    host.join("candidate", 100, 30).shows("Time is up");
    interviewer.shows("exam: 0 of 3").send(" pressure\r").shows("Scorecard").send(keys::ESC);
    interviewer.send(keys::ctrl('n')).send("second").send(keys::ESC).send(keys::ctrl('n'));
    interviewer.send(" thought").shows("second thought").kill();
    eventually("both notes are kept", || workspace.records("note").len() == 2);
    assert_eq!(workspace.records("note")[0]["text"], "calm under pressure");
}

#[test]
fn only_the_interviewer_can_go_to_a_hidden_failure() {
    let workspace = Workspace::with_counter();
    let host =
        Host::start(workspace.write(SOLUTION, "def add(a, b):\n    return 3\n"), &["--no-sandbox"]);
    let (mut candidate, mut interviewer) =
        (host.join("candidate", 140, 40), host.join("interviewer", 140, 40));
    interviewer
        .send("x")
        .shows("F10 lets you type")
        .send(keys::f(10))
        .stops_showing("lets you type");
    candidate.send(keys::ctrl('l')).send("1\r").send(keys::f(6));
    interviewer.shows("go to test_level_1.py").send(keys::alt('3')).send(keys::ENTER);
    interviewer.shows("def test_SECRET_NAME").send(keys::alt('p')).shows("cannot see this file");
    candidate.shows("hidden 0/1").send(keys::ctrl('o')).send("hidden").shows("Nothing matches");
    assert!(!candidate.transcript().contains("SECRET"));
}

#[test]
fn the_host_is_asked_before_guests_are_dropped() {
    let workspace = Workspace::with_counter();
    let mut seated =
        workspace.open(&["host", NAME, "--json", "--no-sandbox", "--no-lobby", "--listen", "0"]);
    let printed = seated.shows("Invitations").transcript();
    let invitations = serde_json::from_str(printed.lines().next().unwrap()).unwrap();
    let mut guest =
        Terminal::spawn(&Host::ssh_with(&workspace, &invitations, "candidate", &[]), 100, 30);
    guest.shows("Ctrl+P");
    seated.send(keys::ESC).send(keys::ctrl('q')).shows("disconnect 1 guest").send(keys::ENTER);
    guest.send("still here").shows("still here");
    seated.shows("still here").send(keys::ctrl('q')).shows("Stop hosting?").quit();
}
