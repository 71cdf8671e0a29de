//! Servers that are missing, slow, stalled, noisy or dead, and what servers are allowed to see.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, getpriority_process, kill_process};
use tempfile::NamedTempFile;

use super::processes::is_alive;
use super::{Client, eventually, names, unmark};
use crate::assist::Reply;
use crate::language::Language;

const MOCK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/assist/tests/mock_server.py");
const TEXT: &str = "total = 1\ntotal.|";

/// Where mock servers say that they have started.
struct Mocks(NamedTempFile);

#[derive(serde::Deserialize)]
struct Started {
    server: i32,
    child: i32,
    folder: PathBuf,
}

impl Mocks {
    fn new() -> Self {
        Self(NamedTempFile::new().unwrap())
    }

    fn command(&self, mode: &str) -> Vec<String> {
        ["python3", MOCK, mode, self.0.path().to_str().unwrap()].map(String::from).into()
    }

    fn client(&self, mode: &str) -> Client {
        Client::start(Language::Python, Some(&[self.command(mode)]))
    }

    fn all(&self) -> Vec<Started> {
        let log = fs::read_to_string(&self.0).unwrap();
        log.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    fn latest(&self) -> Started {
        eventually("a server", || self.all().pop())
    }
}

impl Started {
    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.server).unwrap(), signal).unwrap();
    }

    fn wait_until_gone(&self) {
        let running = |pid: i32| is_alive(pid.cast_unsigned());
        let left = || running(self.server) || running(self.child) || self.folder.exists();
        eventually("the server, its child and its folder to go", || (!left()).then_some(()));
    }
}

#[test]
fn without_a_server_words_are_offered_and_no_hint() {
    let mut client = Client::start(Language::Python, Some(&[]));
    assert_eq!(names(&client.complete(TEXT)), ["total"]);
    assert_eq!(client.signature("print(|"), None);
}

#[test]
fn a_missing_server_is_named() {
    let mut client =
        Client::start(Language::Python, Some(&[vec!["no-such-server".into()], vec![]]));
    client.notice("Could not start no-such-server");
    client.notice("the command is empty");
    assert_eq!(names(&client.complete(TEXT)), ["total"]);
}

#[test]
fn only_plain_names_are_offered_and_their_text_is_printable() {
    let mocks = Mocks::new();
    let items = mocks.client("working").served(TEXT, "served");
    assert_eq!(names(&items), ["served", "with_dot"]);
    assert_eq!((items[0].kind, items[0].detail.as_str()), ("method", "one ␛[31mtwo"));
}

#[test]
fn findings_are_merged_and_those_for_another_version_dropped() {
    let mocks = Mocks::new();
    let commands = [mocks.command("first"), mocks.command("second")];
    let items = Client::start(Language::Python, Some(&commands)).lint("\u{feff}éa", 2);
    let found: Vec<_> =
        items.iter().map(|item| (item.range.clone(), item.message.as_str())).collect();
    assert_eq!(found, [(3..5, "first"), (3..5, "second")]);
}

#[test]
fn a_server_with_nothing_useful_to_say_leaves_words() {
    for mode in ["silent", "empty", "flood"] {
        let mocks = Mocks::new();
        let mut client = mocks.client(mode);
        if mode != "silent" {
            client.lint("total", 1);
        }
        for _ in 0..2 {
            assert_eq!(names(&client.complete(TEXT)), ["total"], "{mode}");
        }
    }
}

#[test]
fn a_server_that_crashes_or_talks_garbage_is_restarted_three_times() {
    for mode in ["crash", "garbage", "huge", "not-json", "endless-header"] {
        let mocks = Mocks::new();
        let mut client = mocks.client(mode);
        eventually("the last restart", || {
            assert_eq!(names(&client.complete(TEXT)), ["total"], "{mode}");
            let last = |reply: &Reply| matches!(reply, Reply::Notice(text) if text.contains("keeps stopping"));
            client.unclaimed.iter().any(last).then_some(())
        });
        assert_eq!(mocks.all().len(), 4, "{mode}");
    }
}

#[test]
fn a_killed_server_comes_back() {
    let mocks = Mocks::new();
    let mut client = mocks.client("working");
    client.served(TEXT, "served");
    mocks.latest().signal(Signal::KILL);
    client.notice("python3 stopped; restarting");
    client.served(TEXT, "served");
}

#[test]
fn a_stalled_server_is_used_again_if_it_wakes_and_replaced_if_it_does_not() {
    let mocks = Mocks::new();
    let mut client = mocks.client("working");
    client.served(TEXT, "served");
    let first = mocks.latest();
    first.signal(Signal::STOP);
    assert_eq!(names(&client.complete(TEXT)), ["total"]);
    first.signal(Signal::CONT);
    client.served(TEXT, "served");

    first.signal(Signal::STOP);
    let mut text = format!("{}{TEXT}", "\n".repeat(20_000));
    eventually("a new server", || {
        text.insert(0, '\n');
        names(&client.complete(&text)).contains(&"served").then_some(())
    });
    assert_ne!(mocks.latest().server, first.server);
}

#[test]
fn of_a_burst_of_requests_the_newest_is_answered() {
    let mut client = Client::start(Language::Python, Some(&[]));
    let (text, offset) = unmark(TEXT);
    let ids: Vec<_> = (0..1000).map(|_| client.assistant.complete("a.py", &text, offset)).collect();
    client.reply(|reply| {
        matches!(reply, Reply::Completions { id, .. } if id == ids[999]).then_some(())
    });
    assert!(client.unclaimed.len() <= 1);
}

#[test]
fn a_server_runs_at_low_priority_and_sees_only_the_files_given() {
    let mocks = Mocks::new();
    let mut client = mocks.client("working");
    let outside = tempfile::tempdir().unwrap();
    let escape = outside.path().join("escape.py");
    for file in ["tests/café test.py", "README.md", escape.to_str().unwrap()] {
        client.assistant.sync(file, &"x".into());
    }
    client.lint("y", 1);
    client.reply(|reply| {
        matches!(reply, Reply::Diagnostics { file, .. } if file == "tests/café test.py")
            .then_some(())
    });

    let Started { server, folder, .. } = mocks.latest();
    let entries = walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter().flatten();
    let files: Vec<_> =
        entries.map(|entry| entry.into_path()).filter(|path| path.is_file()).collect();
    assert_eq!(files, [folder.join("solution.py"), folder.join("tests/café test.py")]);
    assert!(!escape.exists());
    assert!(getpriority_process(Pid::from_raw(server)).unwrap() >= 10);
}

#[test]
fn nothing_is_left_once_the_assistant_is_dropped() {
    let mocks = Mocks::new();
    let client = mocks.client("working");
    let started = mocks.latest();
    drop(client);
    started.wait_until_gone();
}

/// Runs itself again as the process to kill.
#[test]
fn nothing_is_left_once_greenroom_is_killed() {
    const SERVER: &str = "GREENROOM_TEST_SERVER";
    if let Ok(command) = std::env::var(SERVER) {
        let _client =
            Client::start(Language::Python, Some(&[serde_json::from_str(&command).unwrap()]));
        std::io::stdin().read_line(&mut String::new()).unwrap();
        return;
    }
    let mocks = Mocks::new();
    let mut greenroom = Command::new(std::env::current_exe().unwrap())
        .arg("assist::tests::faults::nothing_is_left_once_greenroom_is_killed")
        .env(SERVER, serde_json::to_string(&mocks.command("working")).unwrap())
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let started = mocks.latest();
    // A stopped server cannot notice that its input has closed.
    started.signal(Signal::STOP);
    greenroom.kill().unwrap();
    greenroom.wait().unwrap();
    started.wait_until_gone();
}
