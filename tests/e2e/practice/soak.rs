//! Seeded abuse: kills at random moments, and random input on every screen.

use std::time::{Duration, Instant};

use super::practise;
use crate::support::counter::{NAME, SOLUTION, solved};
use crate::support::{Random, Terminal, Workspace, eventually, keys};

/// Text that has been on screen this long is in the journal.
const WINDOW: Duration = Duration::from_millis(100);

fn kill_repeatedly(kills: usize) {
    let (workspace, mut random) = (Workspace::with_counter(), Random::seeded(9));
    let base = solved(1) + "# ";
    workspace.write(SOLUTION, &base).settings("[assist]\ncompletion = false");
    let mut kept = base.clone();
    for round in 0..kills {
        let mut terminal = practise(&workspace);
        let (sure, racing) = (format!("s{round}_"), format!("r{round}_abcdefgh"));
        // Unwrapped, so that what is typed is on one row.
        terminal.send(keys::alt('z')).send(keys::CTRL_END).send(&sure).shows(&sure);
        let seen = Instant::now();
        // These pauses are the experiment: they choose the moment of the kill.
        std::thread::sleep(random.pick(&[Duration::ZERO, WINDOW]));
        for letter in racing.chars() {
            terminal.send(letter.to_string()).send(random.pick(&[
                "",
                "",
                &keys::ctrl('s'),
                &keys::f(5),
                &keys::f(6),
            ]));
        }
        std::thread::sleep(Duration::from_micros(random.below(40_000) as u64));
        let promised = if seen.elapsed() >= WINDOW { kept.clone() + &sure } else { kept.clone() };
        terminal.kill();

        let typed = format!("{kept}{sure}{racing}");
        let (on_disk, recorded) = (workspace.read(SOLUTION), workspace.replayed());
        assert!(
            on_disk.starts_with(&kept) && recorded.starts_with(&on_disk),
            "round {round}: {on_disk:?}"
        );
        assert!(
            recorded.starts_with(&promised) && typed.starts_with(&recorded),
            "round {round}: {recorded:?}"
        );
        kept = recorded;
    }
    practise(&workspace).quit();
    assert_eq!(workspace.read(SOLUTION), kept);
    assert_eq!(workspace.records("begin").len(), 1, "every history opened");
    // A worker's supervisor removes its folder last of all.
    eventually("no worker is left", || {
        workspace.outside("tmp").read_dir().unwrap().next().is_none()
    });
}

#[test]
fn kills_at_random_moments_lose_nothing_older_than_the_window() {
    kill_repeatedly(8);
}

#[test]
#[ignore = "takes a minute; tests/all.sh runs it"]
fn two_hundred_kills_lose_nothing_older_than_the_window() {
    kill_repeatedly(200);
}

/// Sends random input in bursts, with a frame between them. A screen that is left is opened again.
fn abuse(open: impl Fn() -> Terminal, inputs: usize, seed: u64) {
    let (mut terminal, mut random) = (open(), Random::seeded(seed));
    for _ in 0..inputs / 20 {
        let burst: String = (0..20).map(|_| random.input()).collect();
        let (drawn, (columns, rows)) = (terminal.bytes_seen(), random.size());
        terminal.send_if_open(&burst).resize(columns, rows).repaint();
        terminal.until("a frame", |terminal| terminal.bytes_seen() > drawn || !terminal.is_open());
        if !terminal.is_open() {
            assert_eq!(terminal.exit_code(), 0, "{}", terminal.text());
            terminal = open();
        }
    }
    assert_eq!(terminal.send_if_open(&keys::ctrl('q')).exit_code(), 0, "{}", terminal.text());
}

fn abuse_every_screen(inputs: usize) {
    let screens: [(&str, &[&str], usize); 6] = [
        ("", &["practice", NAME], 35),
        ("vim = true", &["practice", NAME], 20),
        ("", &["practice", NAME, "--exam"], 10),
        ("", &["host", NAME, "--listen", "127.0.0.1:0", "--no-sandbox"], 10),
        ("", &["review", NAME], 20),
        ("", &[], 5),
    ];
    let workspace = Workspace::with_counter();
    for (seed, (settings, command, share)) in (0..).zip(screens) {
        workspace.settings(settings);
        let open = || {
            // Random input can ask for tools to be installed; pip is told to fetch nothing.
            let mut command = workspace.command(command);
            let mut terminal = Terminal::spawn(
                command.env("PIP_NO_INDEX", "1").env_remove("GREENROOM_TOOLS"),
                140,
                40,
            );
            terminal.until("the first frame", |terminal| terminal.screen().alternate_screen());
            terminal
        };
        abuse(open, inputs * share / 100, seed);
        assert_eq!(workspace.replayed(), workspace.read(SOLUTION), "after {command:?}");
    }
}

#[test]
fn random_input_breaks_no_screen_and_replay_equals_the_buffer() {
    abuse_every_screen(4_000);
}

#[test]
#[ignore = "takes a minute; tests/all.sh runs it"]
fn a_hundred_thousand_random_inputs_break_no_screen() {
    abuse_every_screen(100_000);
}
