//! The replay page of a long editing session: its size, and its speed in real Chromium.

use std::path::Path;

use serde::Deserialize;

use crate::probe::{Samples, verdict};
use crate::replay;
use crate::support::Output;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/js/replay-seek.mjs");

/// What the script prints. Times are in milliseconds.
#[derive(Deserialize)]
struct Timings {
    open: f64,
    /// The times of the visits to each place on the timeline.
    seeks: Vec<Vec<f64>>,
    last_text: String,
}

pub fn compare(binary: &Path) {
    let workspace = replay::recorded(binary, &replay::trace(), 1);
    let page = workspace.path("trace.html");
    Output::of(workspace.program(binary).args(["history", "export", "trace", "--html"]).arg(&page))
        .exits(0);
    verdict("The page, MB", page.metadata().unwrap().len() as f64 / 1e6, 2.0);

    let mut node = workspace.node_for_playwright();
    let output = Output::of(node.arg(SCRIPT).arg(&page).env("HOME", workspace.outside("tmp")));
    let Timings { open, seeks, last_text } = serde_json::from_str(&output.exits(0).stdout).unwrap();
    let last = Output::of(workspace.program(binary).args(["history", "replay", "trace"]));
    assert!(last_text == last.stdout, "the page's last version is not exact");
    let seek: Samples = seeks.into_iter().map(|times| Samples::from_iter(times).median()).collect();
    println!("It opens in {open:.0} ms. The median seek takes {:.2} ms.", seek.median());
    verdict("Slowest seek, from the input to the painted frame, ms", seek.percentile(100), 16.0);
}
