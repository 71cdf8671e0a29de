//! Forty Python tests: F5 and a cold `run`, against `python -m unittest`.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::probe::{Probe, Samples, verdict};
use crate::support::{Output, Workspace, keys};

const ROUNDS: usize = 21;
const NAME: &str = "parcel_lockers";

fn time(command: &mut Command, samples: &mut Samples) {
    let started = Instant::now();
    let output = Output::of(command);
    samples.add(started, Instant::now());
    output.exits(0);
}

/// Two workspaces, so that the cold runs do not disturb the open editor.
fn solved() -> Workspace {
    let workspace = Workspace::new();
    workspace.settings("").run(&["history", "start", NAME]).exits(0);
    workspace.write(
        "exercises/parcel_lockers/solution.py",
        include_str!("../../exercises/parcel_lockers/reference/solution.py"),
    );
    workspace
}

pub fn compare(_: &Path) {
    let (edited, cold) = (solved(), solved());
    // A bare interpreter: a version manager's shim or packages' start-up hooks would slow the
    // peer down, and flatter Greenroom.
    Output::of(cold.program("python3").args(["-m", "venv", "--without-pip", "bare"])).exits(0);
    let bare = |mut command: Command| {
        command.env("PATH", cold.path("bare/bin")).env_remove("GREENROOM_TOOLS");
        command
    };
    let mut plain = cold.program(cold.path("bare/bin/python3"));
    plain
        .args(["-B", "-m", "unittest", "discover", "-s", "tests/public", "-t", "."])
        .current_dir(cold.path("exercises/parcel_lockers"));
    let mut run = bare(cold.command(&["run", NAME, "--level", "1", "--public-only"]));
    let mut probe = Probe::spawn(&bare(edited.command(&["practice", NAME])));
    probe.rest(1500);
    let [mut peer, mut key, mut command]: [Samples; 3] = Default::default();
    for _ in 0..ROUNDS {
        probe.send("\r");
        probe.rest(600);
        let sent = probe.send(&keys::f(5));
        key.add(
            sent,
            probe.shows(|screen| {
                screen.contains("Levels 1–4 · 40 passed") && !screen.contains("stale")
            }),
        );
        probe.rest(300);
        time(&mut plain, &mut peer);
        time(&mut run, &mut command);
    }
    println!(
        "python -m unittest {:.1} ms, F5 {:.1} ms, cold run {:.1} ms",
        peer.median(),
        key.median(),
        command.median()
    );
    verdict("F5 to results, to python -m unittest", key.median() / peer.median(), 0.5);
    verdict(
        "cold `run --level 1 --public-only`, to the same",
        command.median() / peer.median(),
        1.25,
    );
}
