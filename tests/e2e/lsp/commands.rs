//! Running, submitting and steering the attempt from an editor.

use serde_json::json;

use super::editor::{Editor, replace};
use super::{SECRET, SOLUTION, STARTER, journal, summary, workspace_with};

#[test]
fn a_run_takes_the_unsaved_text_and_marks_failures_until_they_pass() {
    let workspace = workspace_with(STARTER);
    let mut editor = Editor::start(&workspace);
    let result = editor.open(SOLUTION, STARTER).command("run")["result"].take();
    assert_eq!((&result["status"], &result["level"]), (&json!("failed"), &json!(1)));
    assert_eq!(Vec::from_iter(result["groups"].as_object().unwrap().keys()), ["public"]);
    assert_eq!(editor.diagnostics("tests/public/test_level_1.py")[0]["range"]["start"]["line"], 6);
    let message = editor.diagnostics(SOLUTION)[0]["message"].to_string();
    assert!(message.contains("doubles") && message.contains("expected 4"), "{message}");

    editor.insert(SOLUTION, (1, 12), " / 0").command("run");
    let marks = editor.diagnostics(SOLUTION);
    assert_eq!(marks[0]["range"], replace((1, 4), (1, 16), "")["range"]);
    assert!(marks[0]["message"].to_string().contains("ZeroDivisionError"));

    editor.change(SOLUTION, json!([replace((1, 13), (1, 16), "* 2")]), None);
    assert_eq!(editor.command("run")["result"]["level"], 2);
    assert_eq!(editor.diagnostics(SOLUTION), json!([]));
    editor.is_told("PASSED");
}

#[test]
fn a_submission_shows_counts_and_nothing_else_of_the_hidden_tests() {
    let workspace = workspace_with(STARTER);
    let mut editor = Editor::start(&workspace);
    let response = editor.open(SOLUTION, STARTER).command("submit");
    assert_eq!(response["result"]["groups"]["hidden"]["failures"], 1);
    for said in [response.to_string(), editor.quit(), journal(&workspace)] {
        assert!(!said.contains(SECRET) && !said.contains("tests/hidden"), "{said}");
    }
}

#[test]
fn finishing_stops_the_clock_and_an_edit_or_a_command_resumes_it() {
    let workspace = workspace_with(STARTER);
    let mut editor = Editor::with(&workspace, json!({"initializationOptions": {"status": true}}));
    let early = editor.open(SOLUTION, STARTER).command("finish");
    assert!(early["error"]["message"].to_string().contains("has not started"));
    editor.insert(SOLUTION, (0, 0), "#").receives(|m| m["params"]["state"] == "running");
    assert_eq!(editor.command("finish")["result"]["state"], "finished");
    assert_eq!(summary(&workspace)["state"], "finished");
    assert_eq!(editor.command("resume")["result"]["state"], "running");
    editor.command("finish");
    let old = editor.insert(SOLUTION, (0, 0), "#").status();
    assert_eq!(old["state"], "running");

    let new = editor.command("newAttempt")["result"].take();
    assert!(new["state"] == "waiting" && new["attempt"] != old["attempt"], "{new}");
    editor.insert(SOLUTION, (0, 0), "#").quit();
    assert_eq!(super::replay(&workspace), format!("###{STARTER}"));
}

#[test]
fn a_run_that_is_replaced_cancelled_or_shut_down_is_still_answered() {
    let endless = "while True:\n    pass\n";
    let workspace = workspace_with(endless);
    let mut editor = Editor::start(&workspace);
    editor.open(SOLUTION, endless);
    let run = |editor: &mut Editor| {
        editor.ask("workspace/executeCommand", json!({"command": "greenroom.run"}))
    };
    let (replaced, cancelled) = (run(&mut editor), run(&mut editor));
    editor.command("cancel");
    assert_eq!(editor.response(replaced)["error"]["code"], -32800);
    assert_eq!(editor.response(cancelled)["result"]["status"], "interrupted");
    run(&mut editor);
    assert!(editor.quit().contains("the run was cancelled"));
}

#[test]
fn an_exam_keeps_its_later_levels_locked() {
    let workspace = workspace_with(STARTER);
    workspace.open(&["practice", "twice", "--exam"]).shows("left").quit();
    let mut editor = Editor::start(&workspace);
    assert!(editor.open(SOLUTION, STARTER).status()["clock"].to_string().contains("left"));
    let spec = editor.request("greenroom/spec", json!({})).to_string();
    assert!(spec.contains("Return twice") && !spec.contains("Negatives"), "{spec}");
    let run = json!({"command": "greenroom.run", "arguments": [{"level": 2}]});
    assert!(editor.request("workspace/executeCommand", run).to_string().contains("is locked"));
}

#[test]
fn commands_are_offered_as_code_actions() {
    let workspace = workspace_with(STARTER);
    let mut editor = Editor::start(&workspace);
    let about = json!({"textDocument": {"uri": editor.uri(SOLUTION)}});
    let actions = editor.open(SOLUTION, STARTER).request("textDocument/codeAction", about);
    assert_eq!(actions["result"][0]["title"], "Greenroom: Run public tests");
    let run = editor.request("workspace/executeCommand", actions["result"][0].clone());
    assert_eq!(run["result"]["status"], "failed");
}

#[test]
fn completion_is_served_only_to_an_editor_that_asks() {
    let workspace = workspace_with(STARTER);
    assert!(Editor::start(&workspace).greeting["capabilities"]["completionProvider"].is_null());
    workspace.configure("[servers]\npython = []\n");
    let mut editor = Editor::with(&workspace, json!({"initializationOptions": {"assist": true}}));
    editor.open(SOLUTION, STARTER).insert(SOLUTION, (2, 0), "dou");
    let position = json!({"line": 2, "character": 3});
    let about = json!({"textDocument": {"uri": editor.uri(SOLUTION)}, "position": position});
    assert!(editor.request("textDocument/completion", about).to_string().contains("double"));
}

#[test]
fn completions_sort_private_and_special_names_last() {
    let text = "public = _private = __special__ = 1\n";
    let workspace = workspace_with(text);
    workspace.configure("[servers]\npython = []\n");
    let mut editor = Editor::with(&workspace, json!({"initializationOptions": {"assist": true}}));
    let position = json!({"line": 1, "character": 0});
    let about = json!({"textDocument": {"uri": editor.uri(SOLUTION)}, "position": position});
    let response = editor.open(SOLUTION, text).request("textDocument/completion", about);
    let mut items = response["result"].as_array().unwrap().clone();
    items.sort_by_key(|item| item["sortText"].as_str().unwrap().to_owned());
    let labels: Vec<_> = items.iter().map(|item| item["label"].as_str().unwrap()).collect();
    assert_eq!(labels[0], "public");
    assert_eq!(labels[labels.len() - 2..], ["_private", "__special__"]);
}

#[test]
fn completion_that_the_settings_turn_off_is_not_served() {
    let workspace = workspace_with(STARTER);
    workspace.configure("[assist]\ncompletion = false\n[servers]\npython = []\n");
    let mut editor = Editor::with(&workspace, json!({"initializationOptions": {"assist": true}}));
    editor.open(SOLUTION, STARTER).insert(SOLUTION, (2, 0), "dou");
    let position = json!({"line": 2, "character": 3});
    let about = json!({"textDocument": {"uri": editor.uri(SOLUTION)}, "position": position});
    assert_eq!(editor.request("textDocument/completion", about).get("result"), Some(&json!(null)));
}

#[test]
fn the_status_says_whether_finishing_would_end_an_exam() {
    let workspace = workspace_with(STARTER);
    workspace.open(&["practice", "twice", "--exam"]).shows(" left").quit();
    let mut editor = Editor::start(&workspace);
    assert_eq!(editor.open(SOLUTION, STARTER).status()["exam"], true);
    assert_eq!(editor.command("finish")["result"]["exam"], false);
}
