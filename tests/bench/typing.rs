//! Key to screen, start to first frame, memory and idling, against other terminal editors.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::probe::{Probe, Samples, letter, verdict};
use crate::support::Workspace;

const KEYS: usize = 400;
const STARTS: usize = 9;
const IDLE_MILLIS: u64 = 20_000;
const FILE: &str = "exercises/parcel_lockers/solution.py";

struct Editor {
    name: &'static str,
    /// The keys that start insertion.
    insert: &'static str,
    servers: bool,
    command: Vec<String>,
}

struct Figures {
    name: &'static str,
    start: Samples,
    keys: Samples,
    peak_mb: f64,
}

fn editors(binary: &Path) -> Vec<Editor> {
    let editor = |name, insert, servers, command: &[&str]| Editor {
        name,
        insert,
        servers,
        command: command.iter().map(|&word| word.into()).collect(),
    };
    let greenroom = [binary.to_str().unwrap(), "practice", "parcel_lockers"];
    let all = [
        editor("Greenroom", "", false, &greenroom),
        editor("Greenroom with ty and Ruff", "", true, &greenroom),
        editor(
            "Neovim",
            "i",
            false,
            &["nvim", "--clean", "-n", "--cmd", "let g:loaded_python3_provider=0", FILE],
        ),
        editor("micro", "", false, &["micro", "-backup", "false", FILE]),
        editor("Helix", "i", false, &["hx", FILE]),
    ];
    let tools = std::env::var("GREENROOM_TOOLS").unwrap_or_default();
    let has_servers =
        which::which("ty").is_ok() || Path::new(&tools).join("python/bin/ty").exists();
    let (present, absent): (Vec<_>, Vec<_>) = all.into_iter().partition(|editor| {
        which::which(&editor.command[0]).is_ok() && (has_servers || !editor.servers)
    });
    absent.iter().for_each(|editor| println!("{} is not installed, and is left out", editor.name));
    present
}

/// Real code: the bundled reference solution, repeated to this many lines.
pub fn source(lines: usize) -> String {
    let reference = include_str!("../../exercises/parcel_lockers/reference/solution.py");
    ["", "class Ledger: ..."]
        .into_iter()
        .chain(reference.lines().cycle())
        .take(lines)
        .map(|line| format!("{line}\n"))
        .collect()
}

fn start(editor: &Editor, lines: usize) -> (Workspace, Command) {
    let workspace = Workspace::new();
    workspace.run(&["history", "start", "parcel_lockers"]).exits(0);
    workspace.write(FILE, source(lines)).configure(if editor.servers {
        ""
    } else {
        "[servers]\npython = []"
    });
    // Helix would start ty and Ruff if it found them, and it is compared with Greenroom without.
    let no_servers = "[[language]]\nname = 'python'\nlanguage-servers = []";
    workspace.write(workspace.outside("config/helix/languages.toml"), no_servers);
    let mut command = workspace.program(&editor.command[0]);
    command.args(&editor.command[1..]);
    (workspace, command)
}

fn open(command: &Command) -> (Probe, Instant) {
    let mut probe = Probe::spawn(command);
    let shown = probe.shows(|screen| screen.contains("class Ledger"));
    (probe, shown)
}

/// A field of /proc/PID/status, in its own unit.
fn status(pid: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(field));
    line.and_then(|rest| rest.split_whitespace().nth(1)?.parse().ok()).unwrap_or(f64::NAN)
}

/// The editors take turns, a line at a time, so that a busy moment falls on all of them alike.
fn measure(editors: &[Editor], lines: usize) -> Vec<Figures> {
    let set_ups: Vec<_> = editors.iter().map(|editor| start(editor, lines)).collect();
    let blank = |editor: &Editor| Figures {
        name: editor.name,
        start: Samples::default(),
        keys: Samples::default(),
        peak_mb: 0.0,
    };
    let mut figures: Vec<_> = editors.iter().map(blank).collect();
    for _ in 0..STARTS {
        for ((_, command), figures) in set_ups.iter().zip(&mut figures) {
            let (mut probe, shown) = open(command);
            figures.start.add(probe.started, shown);
            probe.rest(200);
        }
    }
    let mut probes: Vec<_> = set_ups.iter().map(|(_, command)| open(command).0).collect();
    for (probe, editor) in probes.iter_mut().zip(editors) {
        probe.rest(1000);
        probe.send(editor.insert);
    }
    for _ in 0..KEYS / 20 {
        for (probe, figures) in probes.iter_mut().zip(&mut figures) {
            probe.rest(20);
            probe.send(" \r");
            probe.rest(100);
            for number in 0..20 {
                let sent = probe.send(letter(number));
                figures.keys.add(sent, probe.draws(letter(number)));
                probe.rest(30);
            }
            // Time for what an editor does once typing pauses, which is not the next one's cost.
            probe.rest(450);
            figures.peak_mb = status(probe.pid(), "VmHWM") / 1024.0;
        }
    }
    figures
}

fn idle(editor: &Editor) {
    let (_workspace, command) = start(editor, 300);
    let mut probe = open(&command).0;
    probe.send("x");
    probe.rest(3000);
    let busy_nanos = |pid: u32| -> f64 {
        let threads =
            std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
        threads
            .filter_map(|thread| {
                std::fs::read_to_string(thread.path().join("schedstat"))
                    .ok()?
                    .split(' ')
                    .next()?
                    .parse::<f64>()
                    .ok()
            })
            .sum()
    };
    let (busy, bytes) = (busy_nanos(probe.pid()), probe.bytes);
    probe.rest(IDLE_MILLIS);
    verdict(
        "idle, percent of a core",
        (busy_nanos(probe.pid()) - busy) / (IDLE_MILLIS as f64 * 1e4),
        0.5,
    );
    println!("idle, bytes drawn a second: {}", (probe.bytes - bytes) as u64 * 1000 / IDLE_MILLIS);
}

pub fn compare(binary: &Path) {
    let editors = editors(binary);
    for lines in [300, 10_000] {
        println!(
            "\n{:<28} first frame   key median   key 99%   peak memory",
            format!("{lines} lines")
        );
        let figures = measure(&editors, lines);
        for Figures { name, start, keys, peak_mb } in &figures {
            println!(
                "{name:<28} {:>8.1} ms {:>9.2} ms {:>6.2} ms {peak_mb:>10.1} MB",
                start.median(),
                keys.median(),
                keys.percentile(99)
            );
        }
        let (ours, peers): (Vec<_>, Vec<_>) =
            figures.iter().partition(|figures| figures.name.starts_with("Greenroom"));
        let against = |what, limit, measure: fn(&Figures) -> f64| {
            let best = peers.iter().map(|peer| measure(peer)).min_by(f64::total_cmp);
            best.into_iter().for_each(|best| verdict(what, measure(ours[0]) / best, limit));
        };
        against("key median, to the fastest peer's", 0.5, |figures| figures.keys.median());
        against("key 99th percentile, to the fastest peer's", 1.0, |figures| {
            figures.keys.percentile(99)
        });
        against("first frame, to the fastest peer's", 0.5, |figures| figures.start.median());
        if let Some(helix) = peers.iter().find(|peer| peer.name == "Helix") {
            verdict("peak memory, to Helix's", ours[0].peak_mb / helix.peak_mb, 1.0);
        }
        if let Some(served) = ours.get(1) {
            verdict(
                "key median with language servers, to that without",
                served.keys.median() / ours[0].keys.median(),
                1.2,
            );
        }
    }
    idle(&editors[0]);
}
