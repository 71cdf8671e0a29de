//! Forty Python tests: F5 and a cold `run`, against `python -m unittest`.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::probe::{Probe, Samples, verdict};
use crate::support::{Output, Workspace, keys};

const ROUNDS: usize = 21;
const NAME: &str = "parcel_lockers";
const SOLUTION: &str = "exercises/parcel_lockers/solution.py";

fn time(command: &mut Command, samples: &mut Samples) -> Output {
    let started = Instant::now();
    let output = Output::of(command);
    samples.add(started, Instant::now());
    output.exits(0);
    output
}

/// Two workspaces, so that the cold runs do not disturb the open editor.
fn solved() -> Workspace {
    let workspace = Workspace::new();
    workspace.settings("").run(&["history", "start", NAME]).exits(0);
    workspace.write(SOLUTION, include_str!("../../exercises/parcel_lockers/reference/solution.py"));
    workspace
}

pub fn compare(_: &Path) {
    let (edited, cold) = (solved(), solved());
    // The same forty cases as unit tests.
    cold.copy_exercise("tests/fixtures/parcel_lockers_unittest", "peer");
    // A bare interpreter: a version manager's shim or packages' start-up hooks would slow the
    // peer down, and flatter Greenroom.
    Output::of(cold.program("python3").args(["-m", "venv", "--without-pip", "bare"])).exits(0);
    let bare = |mut command: Command| {
        command.env("PATH", cold.path("bare/bin")).env_remove("GREENROOM_TOOLS");
        command
    };
    let mut plain = cold.program(cold.path("bare/bin/python3"));
    // As in daily use, it may keep bytecode, and so compiles only the edited solution.
    plain
        .args(["-m", "unittest", "discover", "-s", "tests/public", "-t", "."])
        .env_remove("PYTHONDONTWRITEBYTECODE")
        .current_dir(cold.path("exercises/peer"));
    let mut pinned = bare(cold.command(&["run", NAME, "--level", "4", "--public-only"]));
    let mut detecting = bare(cold.command(&["run", NAME, "--public-only"]));
    let mut probe = Probe::spawn(&bare(edited.command(&["practice", NAME])));
    probe.rest(1500);
    let [mut peer, mut key, mut pinned_run, mut detecting_run]: [Samples; 4] = Default::default();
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
        cold.write(SOLUTION, format!("\n{}", cold.read(SOLUTION)));
        cold.write("exercises/peer/solution.py", cold.read(SOLUTION));
        time(&mut plain, &mut peer).complains("Ran 40 tests");
        time(&mut pinned, &mut pinned_run).prints("public tests: 40 passed");
        time(&mut detecting, &mut detecting_run).prints("public tests: 40 passed");
    }
    let [peer, key, pinned, detecting] =
        [peer, key, pinned_run, detecting_run].map(|it| it.median());
    println!(
        "python -m unittest {peer:.1} ms, F5 {key:.1} ms, cold run {pinned:.1} ms, \
         cold run with level detection {detecting:.1} ms"
    );
    verdict("F5 to results, to python -m unittest", key / peer, 0.25);
    verdict("cold `run --level 4 --public-only`, to the same", pinned / peer, 1.0);
    verdict("cold `run --public-only`, which also detects the level", detecting / peer, 1.0);
}
