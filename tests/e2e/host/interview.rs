//! What the people in an interview can do.

use rustix::process::{Pid, Signal, kill_process};

use crate::support::counter::{NAME, SOLUTION, STARTER, solved};
use crate::support::{Host, Terminal, Workspace, eventually, keys};

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn two_people_typing_at_once_converge_replay_exactly_and_undo_apart() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "#\n#\n");
    let host = Host::start(&workspace, &[]);
    let (mut candidate, mut interviewer) =
        (host.join("candidate", 200, 50), host.join("interviewer", 80, 24));
    candidate.shows("with interviewer").send(keys::END).shows("1:2");
    interviewer
        .send("x")
        .shows("You are read-only")
        .send(keys::ESC)
        .send(keys::f(10))
        .send(keys::DOWN)
        .send(keys::END)
        .shows("2:2");
    let (theirs, ours) = ("candidate_é語_types_this", "interviewer_types_that_");
    for (a, b) in theirs.chars().zip(ours.chars()) {
        candidate.send(a.to_string());
        interviewer.send(b.to_string());
    }
    for terminal in [&mut candidate, &mut interviewer] {
        terminal.shows(theirs).shows(ours).shows("Small sums.").shows("Tests");
    }
    candidate.shows("2I #");
    eventually("the journal has both", || workspace.replayed() == format!("#{theirs}\n#{ours}\n"));
    let by = |author: &str| -> String {
        workspace
            .records("edit")
            .iter()
            .filter(|edit| edit["author"] == author)
            .flat_map(|edit| edit["inserted"].as_str())
            .collect()
    };
    assert_eq!((&*by("candidate"), &*by("interviewer")), (theirs, ours));
    candidate.send(keys::ctrl('z'));
    eventually("only the candidate's typing is undone", || {
        workspace.read(SOLUTION) == format!("#\n#{ours}\n")
    });
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_guest_can_resize_drop_and_rejoin_and_the_host_can_restart() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &[]);
    let mut candidate = host.join("candidate", 80, 24);
    candidate.send("# one").shows("# onedef").resize(160, 45);
    candidate.until("a wider frame", |terminal| {
        terminal.text().lines().nth(44).is_some_and(|line| line.contains("Ctrl+O Open"))
    });
    candidate.kill();
    let mut candidate = host.join("candidate", 100, 30);
    candidate
        .shows("/ 90:00")
        .send("\x1b[?62;22c\x1b]11;rgb:00/00/00\x07\x1b[1;1R two")
        .shows("# one twodef");
    let mut again = host.join("candidate", 100, 30);
    assert_eq!(candidate.shows("Another connection took this seat").exit_code(), 0);
    again.send(keys::ctrl('z')).shows("# onedef");

    let (token, fingerprint) =
        (host.token("candidate").to_owned(), host.invitations["fingerprint"].clone());
    kill_process(Pid::from_child(&host.process), Signal::TERM).unwrap();
    again.shows("The host has closed").exit_code();
    assert!(!again.screen().alternate_screen());
    eventually("the segment is sealed", || workspace.records("seal").len() == 1);
    drop(host);
    let host = Host::start(&workspace, &[]);
    assert_eq!(
        (host.token("candidate"), &host.invitations["fingerprint"]),
        (&*token, &fingerprint)
    );
    host.join("candidate", 100, 30).shows("# onedef").shows("/ 90:00").quit();
    assert_eq!(workspace.replayed(), format!("# one{STARTER}"));
    drop(host);
    assert_ne!(Host::start(&workspace, &["--fresh"]).token("candidate"), token);
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn the_interviewer_conducts_and_no_secret_reaches_the_candidate_or_an_observer() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &["--exam", "--minutes", "30"]);
    let (mut interviewer, mut observer) =
        (host.join("interviewer", 160, 50), host.join("observer", 140, 40));
    assert_eq!(workspace.summary()["state"], "waiting", "the countdown waits for the candidate");
    let mut candidate = host.join("candidate", 140, 40);
    interviewer.click_on("L3").shows("LOCKED_SPEC_3").send(keys::alt('g')).shows("SECRET_GUIDE");
    interviewer
        .click_on("Reference")
        .shows("SECRET_REFERENCE")
        .send(keys::ctrl('n'))
        .send("SECRET_NOTE\r");
    interviewer.click_on("Notes").shows("SECRET_NOTE");

    let snoop = "import glob\ndef add(a, b):\n    print([open(f).read() for f in glob.glob('**/*.*', recursive=True)])\n    return 3\n";
    candidate.replace_all(snoop).send(keys::f(6)).shows("hidden 0/1");
    interviewer.shows("hidden: SECRET_NAME").shows("expected 42");
    observer.shows("hidden 0/1").shows("import glob");
    for guest in [&mut candidate, &mut observer] {
        for key in [
            keys::alt('g'),
            keys::alt('u'),
            keys::alt('i'),
            keys::ctrl('n'),
            keys::f(10),
            keys::alt('l'),
            keys::alt('l'),
        ] {
            guest.send(key);
        }
        guest.send(keys::alt('3')).send(keys::f(4)).send(keys::DOWN).shows("Unzoom");
        guest
            .send(keys::f(4))
            .send(keys::alt('2'))
            .send(keys::ctrl('p'))
            .send("reference")
            .shows("Nothing matches")
            .send(keys::ESC);
    }
    observer.send("x").shows("Observers can only watch");

    interviewer.send(keys::alt('p'));
    candidate.shows("points at line").shows("▶");
    interviewer.click_on("L1").send(keys::alt('i')).palette("Add time").send("10\r");
    candidate.shows("Use a plus.").shows("39:");
    let locked = [candidate.transcript(), observer.transcript()].concat();
    assert!(!locked.contains("LOCKED"));
    interviewer.send(keys::alt('u'));
    candidate.shows("LOCKED_SPEC_2").replace_all(&solved(2).replace("2 * a", "2 * a or 1"));
    interviewer
        .shows("return 2 * a")
        .send(keys::f(5))
        .shows("2 passed")
        .palette("Finish")
        .send("End\r")
        .shows("Scorecard");
    candidate.shows("The interview is over").send(keys::ESC).send(keys::f(6)).shows("has ended");

    let bundle = host.ssh("candidate", &[]).arg("bundle").output().unwrap();
    assert!(bundle.status.success());
    workspace.write("home.greenroom", &bundle.stdout);
    workspace.open(&["review", "home.greenroom"]).shows("def add").quit();
    let mut unpacked = String::new();
    std::io::Read::read_to_string(
        &mut flate2::read::GzDecoder::new(&bundle.stdout[..]),
        &mut unpacked,
    )
    .unwrap();
    assert!(unpacked.contains("return 2 * a"));
    for sent in [candidate.transcript(), observer.transcript(), unpacked] {
        assert!(
            !sent.contains("SECRET")
                && !sent.contains("LOCKED_SPEC_3")
                && !sent.contains("LOCKED_negates")
        );
    }
    assert_eq!(workspace.journal().matches("SECRET").count(), 1, "the note, and no hidden detail");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn an_interviewer_follows_the_candidate_until_they_look_around() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, format!("top = 1\n{}bottom = 2", "\n".repeat(200)));
    let host = Host::start(&workspace, &[]);
    let (mut candidate, mut interviewer) =
        (host.join("candidate", 140, 40), host.join("interviewer", 140, 40));
    candidate.send(keys::CTRL_END);
    interviewer.shows("bottom = 2").shows("following").send("\x1b[1;5H").shows("top = 1");
    candidate.send("345").shows("bottom = 2345");
    interviewer.shows("top = 1").send(keys::f(12)).shows("bottom = 2345");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_stalled_guest_holds_nobody_up_and_catches_up_afterwards() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &[]);
    let (mut candidate, mut observer) =
        (host.join("candidate", 100, 30), host.join("observer", 300, 100));
    observer.signal(Signal::STOP);
    for round in 0..60 {
        let line = format!("{}\n", format!("v{round} = '{round}' + {round}; ").repeat(12));
        candidate
            .replace_all(&format!("{}done_{round}", line.repeat(90)))
            .shows(&format!("done_{round}"));
    }
    observer.signal(Signal::CONT).shows("done_59");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn the_person_hosting_takes_either_seat() {
    for (seat, shown) in [("interviewer", "read-only"), ("candidate", "xdef add")] {
        let workspace = Workspace::with_counter();
        let command = workspace.command(&[
            "host",
            NAME,
            "--as",
            seat,
            "--no-lobby",
            "--listen",
            "0",
            "--address",
            "example.org:7",
        ]);
        let mut terminal = Terminal::spawn(&command, 100, 30);
        terminal
            .shows("ssh -e none -p 7 c")
            .shows("@example.org")
            .shows("SHA256:")
            .send(keys::ESC)
            .send("x")
            .shows(shown)
            .quit();
    }
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_guest_never_inherits_the_hosts_own_exam_or_tests() {
    let workspace = Workspace::with_counter();
    let mut own = workspace.open(&["practice", NAME, "--exam"]);
    own.shows("Ctrl+Q").send("# SECRET_CODE\r").send(keys::ctrl('t')).shows("candidate/").quit();
    let host = Host::start(&workspace, &["--exam"]);
    let mut candidate = host.join("candidate", 140, 40);
    assert!(!candidate.shows("def add").text().contains("candidate/"));
    assert!(!candidate.transcript().contains("SECRET"));
    candidate.send("# guest\r").shows("# guest").quit();
    eventually("the guest's text is saved", || workspace.read(SOLUTION).contains("guest"));
    drop(host);
    Host::start(&workspace, &["--exam"]).join("candidate", 140, 40).shows("# guest").shows(" left");
    Host::start(&workspace, &["--fresh"]).join("candidate", 140, 40).shows("until you type");
}
