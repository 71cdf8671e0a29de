//! The replay page: what it holds, and how it behaves in real Chromium.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::*;
use crate::support::{Output, Random};

const PAGE: &str = "my attempt.html";
const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/js/replay-page.mjs");
/// The records of the seeded attempt, which lie a second apart.
const SEEDED_RECORDS: usize = 900;
const SECOND_FILE: &str = "helpers/<b>.js";
const INSERTIONS: [&str; 12] = [
    "😀",
    "𝒳 = '𠮷'",
    "é",
    "</script>",
    "<!-- <script>",
    "<b>&amp;{{data}}",
    "\n",
    "\r\n",
    "\n\tif x: # note\n",
    "\"\"\"",
    "/* \\",
    "\u{0}\u{2028}\u{202e}",
];

fn export(workspace: &Workspace) -> String {
    history(workspace, "export", &["--html", PAGE]).exits(0).prints(PAGE);
    workspace.read(PAGE)
}

fn in_chromium(workspace: &Workspace, scenario: &str, times: &[String]) -> Output {
    let mut node = workspace.node_for_playwright();
    node.arg(SCRIPT).arg(workspace.path(PAGE)).arg(scenario).args(times);
    Output::of(node.env("HOME", workspace.outside("tmp")))
}

/// Seeded edits of two files, of which the second is opened and closed again and again.
/// `starter` is the hash of the starter's text.
fn seeded_events(random: &mut Random, starter: &Value) -> Vec<Value> {
    let mut texts = BTreeMap::from([("solution.py", STARTER.to_owned())]);
    let mut events = Vec::new();
    for number in 0..SEEDED_RECORDS {
        if number % 300 == 50 {
            texts.insert(SECOND_FILE, STARTER.to_owned());
            events.push(json!({"kind": "open", "file": SECOND_FILE, "hash": starter}));
        } else if number % 300 == 250 {
            texts.remove(SECOND_FILE);
            events.push(json!({"kind": "close", "file": SECOND_FILE}));
        } else {
            let file = random.pick(&Vec::from_iter(texts.keys().copied()));
            let text = texts.get_mut(file).unwrap();
            let at = text.floor_char_boundary(random.below(text.len() + 1));
            let removed: String = text[at..].chars().take(random.below(4)).collect();
            let inserted = random.pick(&INSERTIONS);
            text.replace_range(at..at + removed.len(), inserted);
            events.push(json!({"kind": "edit", "file": file, "at": at, "removed": removed,
                "inserted": inserted, "cause": "typed"}));
        }
    }
    events
}

/// Records an attempt, and puts the seeded events in the place of its edits.
fn record_seeded_attempt(workspace: &Workspace, random: &mut Random) {
    practise(workspace).send(" * 2").shows("n * 2").quit();
    let path = segment(workspace, 0);
    let seeded = resummed(&fs::read_to_string(&path).unwrap(), |records| {
        let opening = records.iter().position(|record| record["kind"] == "open").unwrap();
        records.truncate(opening + 1);
        let open = records[opening].clone();
        for (second, mut event) in (1..).zip(seeded_events(random, &open["hash"])) {
            for clock in ["utc_ms", "mono_ms"] {
                event[clock] = json!(open[clock].as_u64().unwrap() + second * 1000_u64);
            }
            event["author"] = "candidate".into();
            records.push(event);
        }
    });
    fs::write(path, seeded).unwrap();
}

#[test]
#[ignore = "needs Chromium; tests/all.sh runs it"]
fn the_pages_text_equals_history_replay_at_50_seeded_moments() {
    let (workspace, mut random) = (workspace(), Random::seeded(1));
    record_seeded_attempt(&workspace, &mut random);
    let spec = "# <b>Sums</b>\n\n<script>go()</script>\n\n[A link](a.html) ![An image](b.png)\n";
    workspace.write(format!("exercises/{NAME}/README.md"), spec);
    export(&workspace);
    let mut seconds = Vec::from_iter(0..SEEDED_RECORDS);
    let times: Vec<_> = (0..50)
        .map(|_| seconds.swap_remove(random.below(seconds.len())))
        .map(|second| format!("{:02}:{:02}", second / 60, second % 60))
        .collect();

    let shown = in_chromium(&workspace, "texts", &times).exits(0).json();

    let mut seen = BTreeSet::new();
    for (number, time) in times.iter().enumerate() {
        for file in ["solution.py", SECOND_FILE] {
            let replayed = history(&workspace, "replay", &["--at", time, "--file", file]);
            let expected = (replayed.code == 0).then_some(replayed.stdout.as_str());
            assert_eq!(shown[number][file].as_str(), expected, "{file} at {time}");
            seen.insert(replayed.stdout);
        }
    }
    assert!(seen.len() > 50);
    assert!(seen.iter().any(|text| text.contains("</script>") && text.contains('😀')));
}

#[test]
#[ignore = "needs Chromium; tests/all.sh runs it"]
fn the_page_works_by_keyboard_in_light_and_dark_and_on_a_phone() {
    let workspace = workspace_with_fixture();
    export(&workspace);
    in_chromium(&workspace, "controls", &[]).exits(0);
}

#[test]
fn a_page_holds_no_private_note_no_hidden_test_and_nothing_of_a_locked_level() {
    let workspace = workspace();
    let mut terminal = workspace.open(&["practice", NAME, "--exam"]);
    terminal.shows("def double").send(keys::CTRL_END).send(" * 3").shows("n * 3").quit();
    let path = segment(&workspace, 0);
    let with_notes = resummed(&fs::read_to_string(&path).unwrap(), |records| {
        for (text, private) in [("shaky", true), ("Well explained", false)] {
            let stamp = &records[5];
            let note = json!({"utc_ms": stamp["utc_ms"], "mono_ms": stamp["mono_ms"],
                "author": "interviewer", "kind": "note", "text": text, "private": private});
            records.insert(6, note);
        }
    });
    fs::write(path, with_notes).unwrap();
    history(&workspace, "finish", &[]).exits(0);
    workspace.run(&["run", NAME, "--level", "2"]).exits(1).prints("test_triples");

    let page = export(&workspace);

    for shared in ["Return twice", "test_doubles", "Well explained", "Locked by the exam"] {
        assert!(page.contains(shared), "{shared} is missing");
    }
    for secret in [SECRET, "shaky", "Private", "thrice", "Tripling", "test_triples", "My own"] {
        assert!(!page.contains(secret), "{secret} is in the page");
    }
}

#[test]
fn a_bundle_becomes_a_page_without_its_exercise() {
    let (coach, bundle) = (Workspace::new(), fixture("attempt.greenroom"));
    coach.run(&["history", "export", bundle.to_str().unwrap(), "--html", PAGE]).exits(0);
    assert!(coach.read(PAGE).contains("Why add one?"));
}

#[test]
fn a_page_replaces_only_an_empty_file_or_another_page() {
    let workspace = workspace_with_fixture();
    workspace.write(PAGE, "");
    let page = export(&workspace);
    workspace.write(PAGE, format!("{page}stale"));
    assert_eq!(export(&workspace), page);

    for precious in ["short", "<!doctype html>\n<title>A page that someone else wrote</title>\n"] {
        workspace.write(PAGE, precious);
        history(&workspace, "export", &["--html", PAGE]).exits(2).complains("choose another name");
        assert_eq!(workspace.read(PAGE), precious);
    }
}

#[test]
fn a_key_in_the_review_writes_the_same_page() {
    let workspace = workspace_with_fixture();
    let page = export(&workspace);
    fs::remove_file(workspace.path(PAGE)).unwrap();

    workspace.open(&["review", NAME]).shows("Space").send("W").shows("Wrote").quit();

    let files = fs::read_dir(workspace.path("")).unwrap().map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|it| it == "html"));
    assert_eq!(Vec::from_iter(pages.map(|path| fs::read_to_string(path).unwrap())), [page]);
}
