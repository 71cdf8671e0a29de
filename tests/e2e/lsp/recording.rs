//! What an editor does to its files is what the journal replays.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::editor::{Editor, replace};
use super::{FOLDER, SOLUTION, STARTER, journal, replay, summary, workspace_with};
use crate::support::{Workspace, eventually};

fn write_solution(workspace: &Workspace, text: &str) {
    workspace.write(format!("{FOLDER}/{SOLUTION}"), text);
}

/// Leaves `# unsaved` in the journal and not on disk.
fn crash_with_unsaved_text(workspace: &Workspace) {
    let mut editor = Editor::start(workspace);
    editor.open(SOLUTION, STARTER).insert(SOLUTION, (0, 0), "# unsaved\n");
    eventually("the edit is written", || journal(workspace).contains("# unsaved"));
}

#[test]
fn random_edits_replay_exactly_in_every_encoding() {
    for (seed, encoding) in (0..).zip(["utf-8", "utf-16", "utf-32"]) {
        let units = |c: &char| match encoding {
            "utf-8" => c.len_utf8(),
            "utf-16" => c.len_utf16(),
            _ => 1,
        };
        let workspace = workspace_with(STARTER);
        let general = json!({"positionEncodings": ["ebcdic", encoding]});
        let mut editor = Editor::with(&workspace, json!({"capabilities": {"general": general}}));
        assert_eq!(editor.greeting["capabilities"]["positionEncoding"], encoding);
        editor.open(SOLUTION, STARTER);
        let (mut random, mut text) = (StdRng::seed_from_u64(seed), Vec::from_iter(STARTER.chars()));
        for step in 0..500 {
            let start = random.random_range(0..=text.len());
            let end = text.len().min(start + random.random_range(0..3));
            let inserted =
                ["", "a", "\n", "😀", "é", "漢\n字", "\u{2028}"][random.random_range(0..7)];
            let [from, to] = [start, end].map(|at| {
                let lines: Vec<_> = text[..at].split(|c| *c == '\n').collect();
                (lines.len() - 1, lines[lines.len() - 1].iter().map(units).sum())
            });
            text.splice(start..end, inserted.chars());
            let change = match step % 50 {
                0 => json!({"text": String::from_iter(&text)}),
                _ => replace(from, to, inserted),
            };
            editor.change(SOLUTION, json!([change]), None);
        }
        editor.quit();
        assert_eq!(replay(&workspace), String::from_iter(text), "{encoding}");
        assert_eq!(workspace.read(&format!("{FOLDER}/{SOLUTION}")), STARTER);
    }
}

#[test]
fn a_bom_and_crlf_are_kept_however_the_editor_shows_them() {
    let on_disk = "\u{feff}a = 1\r\nb = 2\r\n";
    for (shown, column, newline) in
        [("a = 1\r\nb = 2\r\n", 1, "\r\n"), ("a = 1\nb = 2\n", 1, "\n"), (on_disk, 2, "\r\n")]
    {
        let workspace = workspace_with(on_disk);
        let mut editor = Editor::start(&workspace);
        editor.open(SOLUTION, shown);
        assert_eq!(editor.status()["state"], "waiting");
        editor.insert(SOLUTION, (0, column), "x").insert(SOLUTION, (1, 5), &format!("{newline}c"));
        editor.quit();
        assert_eq!(replay(&workspace), "\u{feff}ax = 1\r\nb = 2\r\nc\r\n", "{shown:?}");
    }
}

#[test]
fn opening_and_saving_do_not_start_the_clock_even_if_the_editor_tidies_line_endings() {
    let workspace = workspace_with("a = 1\nb = 2\r\nc = 3");
    let (mut editor, tidied) = (Editor::start(&workspace), "a = 1\nb = 2\nc = 3\n");
    assert_eq!(editor.open(SOLUTION, tidied).status()["state"], "waiting");
    write_solution(&workspace, tidied);
    assert_eq!(editor.did("Save", SOLUTION).status()["state"], "waiting");
    assert_eq!(editor.insert(SOLUTION, (2, 5), "0").status()["state"], "running");
    editor.quit();
    assert_eq!(replay(&workspace), "a = 1\nb = 2\nc = 30\n");
    assert_eq!(summary(&workspace)["edits"], 1);
}

#[test]
fn undo_focus_saves_and_a_new_test_of_ones_own_are_recorded() {
    let (workspace, own) = (workspace_with(STARTER), "tests/candidate/test_level_2.py");
    let mut editor = Editor::start(&workspace);
    editor.open(SOLUTION, STARTER).insert(SOLUTION, (0, 0), "#");
    editor.change(SOLUTION, json!([replace((0, 0), (0, 1), "")]), Some("undo"));
    editor.did("Save", SOLUTION).notify("greenroom/focus", json!({"focused": false}));
    editor.open(own, "").insert(own, (0, 0), "import unittest\n").quit();
    let journal = journal(&workspace);
    for record in [r#""cause":"undo""#, r#""focused":false"#, r#""kind":"save""#] {
        assert!(journal.contains(record), "no {record} in {journal}");
    }
    let replayed = workspace.run(&["history", "replay", "twice", "--file", own]);
    assert_eq!(replayed.stdout, "import unittest\n");
}

#[test]
fn other_documents_are_ignored() {
    let workspace = workspace_with(STARTER);
    let mut editor = Editor::start(&workspace);
    for file in ["../../notes.py", "README.md", "tests/hidden/test_level_1.py", "untitled:1"] {
        editor.open(file, "").insert(file, (0, 0), "x").did("Save", file).did("Close", file);
    }
    assert_eq!(editor.quit(), "[]");
    assert!(!workspace.path(".practice-history").exists());
}

#[test]
fn closing_without_saving_goes_back_to_the_file_and_frees_the_exercise() {
    let workspace = workspace_with(STARTER);
    let mut editor = Editor::start(&workspace);
    editor.open(SOLUTION, STARTER).insert(SOLUTION, (0, 0), "# regretted\n");
    editor.did("Close", SOLUTION).status();
    assert_eq!(replay(&workspace), STARTER);
    assert!(journal(&workspace).contains("# regretted"));
    assert!(Editor::start(&workspace).open(SOLUTION, STARTER).status()["trouble"].is_null());
}

#[test]
fn text_that_a_crash_left_unsaved_is_put_back_in_the_editor() {
    let (workspace, unsaved) = (workspace_with(STARTER), format!("# unsaved\n{STARTER}"));
    crash_with_unsaved_text(&workspace);
    let mut editor =
        Editor::with(&workspace, json!({"capabilities": {"workspace": {"applyEdit": true}}}));
    let request = editor.open(SOLUTION, STARTER).receives(|m| m["method"] == "workspace/applyEdit");
    let edit = &request["params"]["edit"]["changes"][editor.uri(SOLUTION)][0];
    assert_eq!(edit["newText"], unsaved);
    editor.change(SOLUTION, json!([{"range": edit["range"], "text": edit["newText"]}]), None);
    editor.reply(&request, json!({"applied": true}));
    editor.is_told("Recovered").insert(SOLUTION, (0, 1), "!").quit();
    assert_eq!(replay(&workspace), unsaved.replace('#', "#!"));
    assert_eq!(summary(&workspace)["edits"], 2);
    assert_eq!(workspace.read(&format!("{FOLDER}/{SOLUTION}")), STARTER);
}

#[test]
fn an_editor_that_cannot_take_unsaved_text_back_is_told_where_it_is() {
    let workspace = workspace_with(STARTER);
    crash_with_unsaved_text(&workspace);
    Editor::start(&workspace).open(SOLUTION, STARTER).is_told("solution.py.unsaved").quit();
    assert!(workspace.read(&format!("{FOLDER}/solution.py.unsaved")).starts_with("# unsaved\n"));
    assert_eq!(replay(&workspace), STARTER);
}

#[test]
fn a_second_editor_is_told_and_is_recorded_once_the_first_has_left() {
    let workspace = workspace_with(STARTER);
    let (mut first, mut second) = (Editor::start(&workspace), Editor::start(&workspace));
    first.open(SOLUTION, STARTER).status();
    second.open(SOLUTION, STARTER).is_told("Not recording: twice is open in another editor");
    second.insert(SOLUTION, (0, 0), "# meanwhile\n");
    assert!(second.command("run")["error"]["message"].as_str().unwrap().contains("quit it"));
    first.quit();
    second.is_told("Recording twice now").insert(SOLUTION, (1, 0), "# later\n").quit();
    assert_eq!(replay(&workspace), format!("# meanwhile\n# later\n{STARTER}"));
}

#[test]
fn a_waiting_editor_with_a_stale_buffer_does_not_undo_the_work_of_the_first() {
    let (workspace, newer) = (workspace_with(STARTER), format!("# newer\n{STARTER}"));
    let (mut first, mut second) = (Editor::start(&workspace), Editor::start(&workspace));
    first.open(SOLUTION, STARTER).insert(SOLUTION, (0, 0), "# newer\n").status();
    second.open(SOLUTION, STARTER).is_told("Not recording");
    write_solution(&workspace, &newer);
    first.did("Save", SOLUTION).quit();
    second.is_told("Recording twice now").change(SOLUTION, json!([{"text": newer}]), None).quit();
    assert_eq!((replay(&workspace), &summary(&workspace)["edits"]), (newer, &json!(1)));
}

#[test]
fn malformed_messages_cost_nothing_but_themselves() {
    let workspace = workspace_with(STARTER);
    let mut editor = Editor::start(&workspace);
    editor.open(SOLUTION, STARTER).send_bytes(b"Content-Length: 5\r\n\r\n{nope");
    editor.is_told("Skipped a message").change(SOLUTION, json!("nonsense"), None);
    editor.is_told("Not recorded").change(
        SOLUTION,
        json!([replace((9, 9), (1, 99), "!")]),
        Some("?"),
    );
    assert_eq!(editor.request("textDocument/hover", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.request("workspace/executeCommand", json!({}))["error"]["code"], -32602);
    editor.quit();
    assert_eq!(replay(&workspace), "def double(n):\n    return n!");
}
