//! A long editing session, recorded through `greenroom lsp` and then reviewed.
//!
//! `GREENROOM_TRACE` names a gzipped JSON trace of patches, as [`Trace`] reads it. Without it, a
//! seeded one of the same size stands in.

use std::collections::BTreeMap;
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::process::Stdio;

use flate2::read::GzDecoder;
use lsp_server::{Message, Notification, Request};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use ropey::Rope;
use serde::Deserialize;
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::probe::{Probe, Samples, verdict};
use crate::support::{Output, Workspace, keys};

const SYNTHETIC_EDITS: usize = 36_981;
const OPENS: usize = 7;
/// How often each column is clicked. Its median counts, so that one stall of the machine does not.
const VISITS: u16 = 3;
/// A row of the timeline on a 140×40 screen, and its columns.
const TIMELINE: (u16, u16) = (35, 136);

#[derive(Deserialize)]
pub struct Trace {
    txns: Vec<Transaction>,
    #[serde(rename = "endContent")]
    end: String,
}

/// Each patch is an offset, a number of characters to remove, and text to insert.
#[derive(Deserialize)]
struct Transaction {
    patches: Vec<(usize, usize, String)>,
}

struct Measures {
    megabytes: f64,
    open: Samples,
    seek: Samples,
}

pub fn trace() -> Trace {
    std::env::var_os("GREENROOM_TRACE").map_or_else(synthetic, |path| {
        let file = std::fs::File::open(path).expect("GREENROOM_TRACE names a file");
        serde_json::from_reader(BufReader::new(GzDecoder::new(file))).expect("a gzipped trace")
    })
}

pub fn compare(binary: &Path) {
    let trace = trace();
    println!(
        "{:>8} {:>10} {:>10} {:>12} {:>12}",
        "changes", "history", "open", "median seek", "slowest"
    );
    let [once, tenfold] = [1, 10].map(|times| {
        let Measures { megabytes, open, seek } = &measure(binary, &trace, times);
        let (changes, figures) = (
            trace.txns.len() * times,
            [*megabytes, open.median(), seek.median(), seek.percentile(100)],
        );
        let [size, open, seek, slowest] = figures;
        println!("{changes:>8} {size:>7.1} MB {open:>7.0} ms {seek:>9.2} ms {slowest:>9.2} ms");
        figures
    });
    println!("The last version is exact at both sizes.");
    verdict("History, MB", once[0], 15.0);
    verdict("Opening, ms", once[1], 200.0);
    verdict("Slowest seek, from the click to the frame, ms", once[3], 5.0);
    verdict("Opening at ten times the edits, as a ratio", tenfold[1] / once[1], 12.0);
    verdict("Median seek at ten times the edits, as a ratio", tenfold[2] / once[2], 1.5);
}

/// Typing in bursts, with backspaces and jumps about the file.
fn synthetic() -> Trace {
    const WORDS: [&str; 8] =
        ["let ", "self.items", " = ", "next(", "42", ");\n    ", "// a note\n", "\"text\""];
    let (mut random, mut text, mut at) = (StdRng::seed_from_u64(1), Rope::new(), 0);
    let edit = |_| {
        let (removed, inserted) = match random.random_range(0..100) {
            0 => {
                at = text.line_to_char(random.random_range(0..text.len_lines()));
                (0, "\n")
            }
            1..45 if at > 0 => (1, ""),
            roll => (0, WORDS[roll % WORDS.len()]),
        };
        let start = at - removed;
        text.remove(start..at);
        text.insert(start, inserted);
        at = start + inserted.len();
        Transaction { patches: vec![(start, removed, inserted.into())] }
    };
    let txns = (0..SYNTHETIC_EDITS).map(edit).collect();
    Trace { txns, end: text.to_string() }
}

/// A workspace whose exercise `trace` has the trace, `times` over, as its one attempt.
pub fn recorded(binary: &Path, trace: &Trace, times: usize) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("exercises/trace/exercise.toml", "language = \"rust\"\n");
    workspace.write("exercises/trace/main.rs", "").write("exercises/trace/tests/public/1.in", "");
    record(binary, &workspace, trace, times);
    let last = Output::of(workspace.program(binary).args(["history", "replay", "trace"]));
    assert!(last.stdout == trace.end, "the last version is not exact: {}", last.stderr);
    workspace
}

fn measure(binary: &Path, trace: &Trace, times: usize) -> Measures {
    let workspace = recorded(binary, trace, times);
    let files = WalkDir::new(workspace.path(".practice-history")).into_iter().flatten();
    let bytes: u64 = files.flat_map(|file| file.metadata()).map(|file| file.len()).sum();
    let mut open = Samples::default();
    let mut start = || {
        let mut probe = Probe::spawn(workspace.program(binary).args(["review", "trace"]));
        let shown = probe.shows(|screen| screen.contains("Ctrl+Q"));
        open.add(probe.started, shown);
        probe
    };
    (1..OPENS).for_each(|_| drop(start()));
    let (mut probe, shown) = (start(), std::cell::RefCell::new(String::new()));
    // The timeline's title has the number of the edit, and so changes with every seek.
    let moved = |screen: &str| {
        let title = screen.lines().find(|line| line.starts_with("╭ Edit ")).unwrap_or_default();
        shown.replace(title.into()) != title
    };
    probe.send(keys::HOME);
    probe.shows(|screen| screen.contains("Edit 0 of") && moved(screen));
    let mut columns = BTreeMap::<u16, Samples>::new();
    for column in (1..=VISITS * TIMELINE.1).map(|number| 2 + number * 59 % TIMELINE.1) {
        probe.rest(30);
        let clicked = probe.send(&keys::click(column, TIMELINE.0));
        columns.entry(column).or_default().add(clicked, probe.shows(moved));
    }
    let seek = columns.values().map(Samples::median).collect();
    Measures { megabytes: bytes as f64 / 1e6, open, seek }
}

/// Plays the trace as an editor would, `times` over, and empties the file between.
fn record(binary: &Path, workspace: &Workspace, trace: &Trace, times: usize) {
    let mut command = workspace.program(binary);
    let mut server =
        command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut input = BufWriter::new(server.stdin.take().unwrap());
    let mut send = |id: Option<i32>, method: &str, params: Value| {
        let message: Message = match id {
            Some(id) => Request::new(id.into(), method.into(), params).into(),
            None => Notification::new(method.into(), params).into(),
        };
        message.write(&mut input).unwrap();
    };
    let uri = url::Url::from_file_path(workspace.path("exercises/trace/main.rs")).unwrap();
    let mut document = json!({"uri": uri.as_str(), "languageId": "rust", "version": 0, "text": ""});
    send(Some(1), "initialize", json!({"capabilities": {}}));
    send(None, "initialized", json!({}));
    send(None, "textDocument/didOpen", json!({"textDocument": document}));
    document = json!({"uri": uri.as_str(), "version": 1});
    let (mut text, clear) =
        (Rope::new(), Transaction { patches: vec![(0, trace.end.chars().count(), String::new())] });
    for transaction in std::iter::repeat_n(&trace.txns, times)
        .flat_map(|all| [&clear].into_iter().chain(all))
        .skip(1)
    {
        let change = |(at, removed, inserted): &(usize, usize, String)| {
            let [start, end] = [*at, at + removed].map(|at| {
                let line = text.char_to_line(at);
                json!({"line": line, "character": text.slice(text.line_to_char(line)..at).len_utf16_cu()})
            });
            text.remove(*at..at + removed);
            text.insert(*at, inserted);
            json!({"range": {"start": start, "end": end}, "text": inserted})
        };
        let changes: Vec<_> = transaction.patches.iter().map(change).collect();
        send(
            None,
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": changes}),
        );
    }
    send(Some(2), "shutdown", Value::Null);
    send(None, "exit", Value::Null);
    assert!(server.wait().unwrap().success());
}
