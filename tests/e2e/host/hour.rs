//! The hour of an interview: the lobby, several questions, feedback and a second round.

use serde_json::json;

use crate::calls::FAULTY;
use crate::sets::{DOUBLED, workspace_with_set};
use crate::support::counter::{NAME, SOLUTION};
use crate::support::{Host, Output, Terminal, Workspace, eventually, keys};

fn host<'a>(workspace: &'a Workspace, args: &[&str]) -> Host<'a> {
    Host::of(workspace, workspace.command(&["host"]).args(args))
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn the_lobby_shows_nothing_of_the_exercise_until_the_interviewer_starts_the_clock() {
    let workspace = workspace_with_set("pair");
    let host = host(&workspace, &["doubling", "--exam", "--lobby"]);
    let mut interviewer = host.enter_lobby("interviewer");
    interviewer.shows("not here yet").send(keys::ENTER).shows("has not joined");
    let mut candidate = host.enter_lobby("candidate");
    candidate.send("x\r").send(keys::ESC).send(keys::f(5)).send("n").send("Zoë *K*\r");
    candidate.shows("Zoë *K*, here").send("l").send("Rust\r").shows("Language     Rust");
    Output::of(host.ssh("candidate", &[]).arg("bundle")).exits(2).complains("has not begun");
    interviewer.shows("Zoë *K*, here").shows("Rust");
    assert!(!candidate.transcript().to_lowercase().contains("doubl"));
    interviewer.send(keys::ENTER);
    candidate.shows("pub fn double").shows(" left");
    interviewer.shows("with Zoë").send(keys::alt('c'));
    candidate.shows("paused").send("x").shows("The clock is paused");
    interviewer.send(keys::alt('c'));
    candidate.shows(" left").send("// go").shows("// go").quit();
    candidate.shows(&format!("{}@127.0.0.1 bundle > interview.greenroom", host.token("candidate")));
    workspace.run(&["history", "list", "doubling"]).exits(0).prints("Zoë *K*");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_question_that_was_never_opened_stays_off_the_screen_and_out_of_the_bundle() {
    let workspace = workspace_with_set("pair");
    let host = host(&workspace, &["doubling", "tally"]);
    let (mut candidate, mut interviewer) =
        (host.join("candidate", 140, 40), host.join("interviewer", 140, 40));
    interviewer.send(keys::alt('l')).shows("The candidate cannot see this yet");
    candidate.send(keys::alt('l')).shows("has not opened question 2").replace_all(DOUBLED);
    candidate.send(keys::f(6)).shows("Q1 ✓").send(keys::ctrl('o')).shows("read-only");
    host.fetch("candidate", "bundle", "a.greenroom");
    for shown in [candidate.transcript(), workspace.unpacked("a.greenroom")] {
        assert!(!shown.to_lowercase().contains("tally") && !shown.contains("SECRET"), "{shown}");
    }
    workspace.open(&["review", "a.greenroom"]).shows("return 2 * n").quit();
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_blank_pad_takes_a_pasted_question_and_runs_the_program() {
    let workspace = workspace_with_set("pair");
    let host = host(&workspace, &["--blank"]);
    let (mut candidate, mut interviewer) =
        (host.join("candidate", 80, 24), host.join("interviewer", 80, 24));
    candidate.shows("The interviewer writes").send(keys::alt('q'));
    interviewer
        .send(keys::alt('q'))
        .send(keys::paste("Print a square.\r\nOf seven."))
        .send(keys::ENTER);
    candidate
        .shows("Print a square.  ")
        .shows("│ Of seven.")
        .replace_all("print(7 * 7)")
        .send(keys::f(5));
    interviewer.shows("printed  49");
    assert_eq!(host.invitations["exercise"], "pad_1");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_blank_pad_beside_a_question_costs_no_points() {
    let workspace = workspace_with_set("pair");
    let host = host(&workspace, &["doubling", "--blank"]);
    let mut candidate = host.join("candidate", 140, 40);
    candidate.replace_all(DOUBLED).send(keys::f(6)).shows("Q1 ✓");
    let mut interviewer = host.join("interviewer", 140, 40);
    interviewer.shows("Q1 ✓").send(keys::alt('u')).shows("Blank pad");
    interviewer.palette("Finish").shows("1 of 1 question passed").shows("100 of 100 points");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn the_candidate_gets_hints_and_messages_and_only_the_feedback_that_is_shared() {
    let workspace = workspace_with_set("pair");
    workspace.write("rubric.txt", "\u{feff}# Ours\r\nClarity: names things well\r\n- Speed\r\n");
    let host = host(&workspace, &["tally", "--rubric", "rubric.txt", "--candidate", "A"]);
    let (mut candidate, mut interviewer) =
        (host.join("candidate", 140, 40), host.join("interviewer", 140, 40));
    candidate.replace_all(FAULTY).send(keys::f(5)).shows("passed").send(keys::alt('x'));
    candidate.shows("Only an interviewer");
    interviewer.send(keys::alt('x'));
    candidate.shows("Smallest failing example").send(keys::alt('m')).send("May I?\r");
    interviewer.shows("Message from the candidate: May I?").send(keys::alt('n'));
    interviewer.shows("Write my own").send("\rMind the drops.\r");
    candidate.shows("Hint 1. Mind the drops.");
    interviewer
        .send(keys::ctrl('n'))
        .send("PRIVATE_NOTE\r")
        .send(keys::alt('v'))
        .shows("names things well");
    interviewer
        .send("1FIRST_THOUGHT")
        .send(keys::ESC)
        .shows("rubric is saved")
        .send(keys::alt('v'));
    interviewer
        .send("3")
        .send(keys::ctrl('a'))
        .send("Good names")
        .send(keys::ESC)
        .palette("Finish")
        .shows("Scorecard");
    candidate.shows("The interview is over");
    host.fetch("candidate", "bundle", "a.greenroom");
    assert!(!workspace.unpacked("a.greenroom").contains("Good names"));
    assert!(
        !candidate.transcript().contains("Good names")
            && !candidate.transcript().contains("SECRET")
    );

    interviewer.send(keys::ESC).palette("Choose what").send(keys::ENTER).shows("[x] The rubric");
    candidate.shows("Clarity: 3 of 4, solid. Good names");
    interviewer.send("hidden\r").shows("[x] The failing hidden");
    candidate.shows("SECRET_WORD");
    interviewer.send("reference\r");
    candidate
        .shows("yours to read")
        .send(keys::ESC)
        .palette("Show the reference")
        .shows("Reference");
    host.fetch("candidate", "bundle", "a.greenroom");
    let bundle = workspace.unpacked("a.greenroom");
    assert!(bundle.contains("Good names") && bundle.contains("Mind the drops."));
    for secret in ["PRIVATE_NOTE", "FIRST_THOUGHT", "SECRET"] {
        assert!(!bundle.contains(secret), "{secret}");
    }
    assert!(!candidate.transcript().contains("PRIVATE_NOTE"));
    workspace.open(&["review", "a.greenroom"]).shows("Ctrl+Q").send("s").shows("Good names").quit();
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn two_friends_swap_roles_on_the_same_connections_and_each_fetches_their_round() {
    let workspace = workspace_with_set("pair");
    let host = host(&workspace, &["doubling", "--exam"]);
    let (mut first, mut second) =
        (host.join("candidate", 140, 40), host.join("interviewer", 140, 40));
    first.replace_all(DOUBLED).shows("2 * n");
    second.shows("2 * n").send(keys::ctrl('n')).send("Unsent").shows("Unsent").send(keys::ESC);
    second.stops_showing("Unsent").palette("Swap roles").send(keys::DOWN).send(keys::ENTER);
    second.shows("The interviewer starts the clock");
    first.shows("Start the clock").send("e").shows("A blank pad").stops_showing("tally");
    first.send("refund_pairs\r").shows("Exercise     refund_pairs_1").send(keys::ENTER);
    second.shows("NotImplementedError").send("# second").shows("# second");
    first.shows("# second").shows("Guide").quit();
    first.shows("bundle 1 > interview-1.greenroom");
    host.fetch("candidate", "bundle 1", "a.greenroom");
    workspace
        .open(&["review", "a.greenroom"])
        .shows("Ctrl+Q")
        .send("s")
        .shows("1 of 1 level passed")
        .quit();
    // The lobby that was left unused on `doubling` is not what is reviewed.
    let exported = workspace.run(&["history", "export", "doubling"]);
    let review = std::fs::read_to_string(exported.exits(0).stdout.lines().next().unwrap()).unwrap();
    assert!(review.contains("2 * n") && review.contains("Unsent"), "{review}");
    workspace.run(&["history", "export", "doubling", "--bundle", "b.greenroom"]).exits(0);
    assert!(workspace.unpacked("b.greenroom").contains("2 * n"));
    // The first candidate's command now seats an interviewer.
    host.join("candidate", 140, 40).shows("Guide");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_scorecard_compares_only_the_attempts_of_one_named_candidate() {
    let workspace = Workspace::with_counter();
    for (name, earlier) in [("A", 0), ("B", 0), ("a", 1)] {
        let host = Host::start(&workspace, &["--fresh", "--candidate", name]);
        host.join("candidate", 80, 24).send("# x").shows("# x").quit();
        eventually("the leaving is recorded", || {
            workspace.records("leave").len() == workspace.records("join").len()
        });
        drop(host);
        workspace.run(&["history", "export", NAME]).exits(0);
        let id = workspace.attempt_ids().pop().unwrap();
        let export: serde_json::Value =
            workspace.read(&format!(".practice-history/{NAME}/{id}/review.json")).parse().unwrap();
        assert_eq!(export["scorecard"]["previous"].as_array().unwrap().len(), earlier, "{name}");
    }
}

#[test]
#[ignore = "needs OpenSSH; tests/all.sh runs it"]
fn an_interviewer_who_is_invited_to_practice_runs_and_points_but_changes_nothing() {
    let workspace = Workspace::with_counter();
    let mut owner = workspace.open(&["practice", NAME]);
    owner.shows("def add").send("# mine\r").palette("Invite").shows("reach you").send("machine\r");
    owner.shows("cannot type");
    let text = owner.text();
    let command =
        text[text.find("ssh -e").unwrap()..].split_whitespace().take(6).collect::<Vec<_>>();
    let invitations = json!({"port": command[4].parse::<u16>().unwrap(), "interviewer": {"command": command.join(" ")}});
    let mut watcher =
        Terminal::spawn(&Host::ssh_with(&workspace, &invitations, "interviewer", &[]), 140, 40);
    owner.send(keys::ESC).shows("with interviewer").send("# more");
    watcher.shows("# more");
    eventually("it is saved", || workspace.read(SOLUTION).contains("# more"));
    let before = workspace.read(SOLUTION);
    watcher.send("x").shows("invited to watch");
    for attempt in [
        keys::f(10),
        keys::paste("import os"),
        keys::ctrl('t'),
        keys::ctrl('z'),
        keys::ctrl('k'),
        keys::f(9),
    ] {
        watcher.send(attempt);
    }
    watcher.send(keys::f(5)).shows("compile error").send(keys::alt('p'));
    owner.shows("points at line 2").shows("compile error");
    watcher.send(keys::ctrl('n')).send("PRIVATE_NOTE\r").shows("Noted");
    owner.send(keys::ctrl('q')).shows("Stop hosting").quit();
    watcher.shows("The host has closed");
    assert_eq!(workspace.read(SOLUTION), before);
    assert!(workspace.records("edit").iter().all(|edit| edit["author"] == "candidate"));
    assert!(!workspace.path("exercises/counter/tests/candidate").exists());
    assert!(!owner.transcript().contains("PRIVATE_NOTE"));
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn the_candidates_export_has_no_question_that_was_not_opened() {
    let workspace = workspace_with_set("pair");
    let host = host(&workspace, &["tally", "doubling"]);
    host.join("candidate", 80, 24).send("# x").shows("# x").quit();
    drop(host);
    let exported = workspace.run(&["history", "export", "interview_1", "--for-candidate"]);
    for path in exported.exits(0).stdout.lines() {
        let text = std::fs::read_to_string(path).unwrap();
        assert!(text.contains("class Tally") && !text.contains("def double"), "{text}");
    }
}
