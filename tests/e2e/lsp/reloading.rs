//! An editor that comes back with an older text than the recorded one loses nothing.

use serde_json::json;

use super::editor::{Editor, replace};
use super::{FOLDER, SOLUTION, STARTER, replay, summary, workspace_with};
use crate::support::Workspace;

const BACKUP: &str = "# old\ndef double(n):\n    return n\n";
const LATEST: &str = "# old!\ndef double(n):\n    return n\n# new\n";

/// An editor that has made three edits, the first to `BACKUP` and the last to `LATEST`.
fn type_without_saving(workspace: &Workspace) -> Editor {
    let mut editor = Editor::start(workspace);
    editor.open(SOLUTION, STARTER).insert(SOLUTION, (0, 0), "# old\n");
    editor.insert(SOLUTION, (0, 5), "!").insert(SOLUTION, (3, 0), "# new\n").status();
    editor
}

fn reloaded(workspace: &Workspace) -> Editor {
    Editor::with(workspace, json!({"capabilities": {"workspace": {"applyEdit": true}}}))
}

/// Expects `LATEST` in the place of `BACKUP`, and applies it in two parts, as VS Code does.
fn gets_the_latest_text_back(workspace: &Workspace, editor: &mut Editor) {
    let request = editor.receives(|message| message["method"] == "workspace/applyEdit");
    assert_eq!(request["params"]["edit"]["changes"][editor.uri(SOLUTION)][0]["newText"], LATEST);
    let parts = json!([replace((3, 0), (3, 0), "# new\n"), replace((0, 5), (0, 5), "!")]);
    editor.change(SOLUTION, parts, None).reply(&request, json!({"applied": true}));
    editor.is_told("Recovered").quit();
    assert_eq!(replay(workspace), LATEST);
    assert_eq!(summary(workspace)["edits"], 3);
}

#[test]
fn an_older_backup_gives_way_to_the_recorded_text() {
    let workspace = workspace_with(STARTER);
    type_without_saving(&workspace).quit();
    gets_the_latest_text_back(&workspace, reloaded(&workspace).open(SOLUTION, BACKUP));
}

#[test]
fn an_older_backup_gives_way_to_text_that_has_been_saved_since() {
    let workspace = workspace_with(STARTER);
    let mut first = type_without_saving(&workspace);
    workspace.write(format!("{FOLDER}/{SOLUTION}"), LATEST);
    first.did("Save", SOLUTION).quit();
    gets_the_latest_text_back(&workspace, reloaded(&workspace).open(SOLUTION, BACKUP));
}

#[test]
fn an_older_backup_gives_way_when_the_old_window_is_slow_to_leave() {
    let workspace = workspace_with(STARTER);
    let (mut first, mut second) = (type_without_saving(&workspace), reloaded(&workspace));
    second.open(SOLUTION, BACKUP).is_told("Not recording");
    first.quit();
    gets_the_latest_text_back(&workspace, &mut second);
}

#[test]
fn typing_in_a_backup_before_recording_starts_keeps_both_texts() {
    let workspace = workspace_with(STARTER);
    let (mut first, mut second) = (type_without_saving(&workspace), reloaded(&workspace));
    second.open(SOLUTION, BACKUP).insert(SOLUTION, (0, 0), "#").status();
    first.quit();
    second.is_told("solution.py.unsaved").quit();
    assert_eq!(workspace.read(&format!("{FOLDER}/solution.py.unsaved")), LATEST);
    assert_eq!(replay(&workspace), format!("#{BACKUP}"));
}

#[test]
fn text_that_was_typed_while_no_server_ran_is_recorded() {
    for (text, edited) in [("# never seen\n", false), (BACKUP, true)] {
        let workspace = workspace_with(STARTER);
        type_without_saving(&workspace).quit();
        let mut editor = reloaded(&workspace);
        let document = json!({"uri": editor.uri(SOLUTION), "text": text});
        editor.notify("textDocument/didOpen", json!({"textDocument": document, "edited": edited}));
        assert!(!editor.quit().contains("applyEdit"));
        assert_eq!(replay(&workspace), text);
    }
}

/// Editors close a document and open it again when its language changes.
#[test]
fn unsaved_text_that_is_closed_and_opened_again_stays() {
    let workspace = workspace_with(STARTER);
    let mut editor = reloaded(&workspace);
    editor.open(SOLUTION, STARTER).insert(SOLUTION, (0, 0), "# old\n");
    editor.did("Close", SOLUTION).open(SOLUTION, BACKUP);
    assert!(!editor.quit().contains("applyEdit"));
    assert_eq!(replay(&workspace), BACKUP);
}
