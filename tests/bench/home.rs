//! The home screen with thousands of exercises and attempts, beside that of an empty workspace.

use std::fs;
use std::time::Instant;

use crate::probe::{Probe, Samples, verdict};
use crate::support::{Workspace, keys};

const EXERCISES: usize = 3000;
const ATTEMPTS: usize = 1000;
const STARTS: usize = 21;
const WORDS: [&str; 10] =
    ["amber", "bridge", "cargo", "delta", "ember", "ferry", "grove", "harbour", "inlet", "jetty"];
const QUERIES: [&str; 4] = ["harbour_ferry", "crgdlt", "skill:topic-1 ember", "largest total"];
/// A row of the list. It is drawn only once the exercises and their history are known.
const LIST_IS_DRAWN: &str = "cycle_hire";

pub fn compare() {
    let (empty, full) = (Workspace::new(), full_workspace());
    let (first, whole) = start(&full);
    println!("With no cache: first frame {first:.1} ms, and the list after {whole:.0} ms.");
    start(&empty);
    let rounds: Vec<_> = (0..STARTS).map(|_| [start(&empty).1, start(&full).1]).collect();
    let [small, large] =
        [0, 1].map(|it| Samples::from_iter(rounds.iter().map(|round| round[it])).median());
    println!("First frame with the list: empty {small:.1} ms; full {large:.1} ms.");
    let keys = search(&full);
    let (median, slowest) = (keys.median(), keys.percentile(99));
    println!(
        "A search key, to its whole frame: median {median:.2} ms; 99th percentile {slowest:.2} ms."
    );
    verdict("First frame, to an empty workspace's", large / small, 2.0);
    verdict("The same with no cache, before the list", first / small, 2.0);
    verdict("A search key, 99th percentile, ms", slowest, 5.0);
}

/// The milliseconds to the first frame, and to the first that has the list.
fn start(workspace: &Workspace) -> (f64, f64) {
    let mut probe = Probe::spawn(&workspace.command(&[]));
    let has_list = std::cell::Cell::new(false);
    let first = probe.shows(|screen| {
        has_list.set(screen.contains(LIST_IS_DRAWN));
        screen.contains("Ctrl+Q")
    });
    let whole = if has_list.get() { first } else { probe.shows(|it| it.contains(LIST_IS_DRAWN)) };
    let millis = |moment: Instant| (moment - probe.started).as_secs_f64() * 1000.0;
    (millis(first), millis(whole))
}

/// Each key is timed to the last output that it causes, which has the rows and the preview.
fn search(workspace: &Workspace) -> Samples {
    let (mut probe, mut samples) = (Probe::spawn(&workspace.command(&[])), Samples::default());
    probe.shows(|screen| screen.contains(LIST_IS_DRAWN));
    probe.rest(500);
    for query in QUERIES.iter().cycle().take(4 * QUERIES.len()) {
        for letter in query.chars() {
            let sent = probe.send(&letter.to_string());
            samples.add(sent, probe.settles(60));
        }
        assert!(!probe.screen().contains("Nothing matches"), "{query}");
        probe.send(keys::ESC);
        probe.rest(60);
    }
    samples
}

fn name(number: usize) -> String {
    format!("{}_{}_{number}", WORDS[number % 10], WORDS[number / 10 % 10])
}

/// The attempts are copies of one that is typed and submitted here, spread over 250 days.
fn full_workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.settings("");
    for number in 0..EXERCISES {
        let (name, difficulty) = (name(number), ["easy", "medium", "hard"][number % 3]);
        let manifest = format!(
            "title = \"{name}\"\nsummary = \"Find the largest total among the items of batch {number}\"\n\
             difficulty = \"{difficulty}\"\nskills = [\"topic-{}\", \"topic-{}\"]\n\
             duration_minutes = 25\n\n[interface]\nlevels = [[\"add(a: int, b: int) -> int\"]]\n",
            number % 40,
            number % 7
        );
        let write =
            |path: &str, text: &str| workspace.write(format!("exercises/{name}/{path}"), text);
        write("exercise.toml", &manifest);
        write(
            "README.md",
            &format!("# {name}\n\n{}", "Add the two numbers, and return it.\n".repeat(30)),
        );
        write("tests/public/level_1.calls", "## small\nadd(1, 2) -> 3\n");
        write("tests/hidden/level_1.calls", "## large\nadd(40, 2) -> 42\n");
    }
    let mut terminal = workspace.open(&["practice", &name(0)]);
    terminal.shows("until you type").replace_all("def add(a, b):\n    return a + b\n");
    terminal
        .send("# A line that is typed key by key.\r".repeat(30))
        .send(keys::f(6))
        .shows("L1 ✓")
        .quit();
    let recorded = workspace.read(&format!(".practice-history/{}/.attempts", name(0)));
    let segments = workspace.segment_files(&name(0), recorded.trim());
    for number in 1..ATTEMPTS {
        let id = uuid::Uuid::from_u128(number as u128).to_string();
        workspace.add_attempt(&name(number % 700 * 4), &id, &segments, 6 * number as u64);
    }
    let progress = workspace.run(&["progress", "--json"]).exits(0).json();
    assert_eq!(progress["attempts"].as_array().unwrap().len(), ATTEMPTS);
    fs::remove_dir_all(workspace.outside("cache")).unwrap();
    workspace
}
