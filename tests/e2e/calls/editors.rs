//! Calls mode through `greenroom lsp`.

use serde_json::json;

use super::FAULTY;
use crate::lsp::FOLDER;
use crate::lsp::editor::Editor;
use crate::support::Workspace;

#[test]
fn an_editor_gets_results_and_the_mistakes_of_a_case_file() {
    let workspace = Workspace::new();
    workspace.copy_exercise("tests/fixtures/tally", "twice").settings("");
    let (own, cases) = ("tests/candidate/level_1.calls", "## a\nadd(1, 1)\n");
    workspace
        .write(format!("{FOLDER}/solution.py"), FAULTY)
        .write(format!("{FOLDER}/{own}"), cases);
    let mut editor = Editor::start(&workspace);
    let result = editor.open("solution.py", FAULTY).command("run")["result"].take();
    assert_eq!((&result["status"], &result["level"]), (&json!("passed"), &json!(2)));
    let marks = editor.open(own, cases).receives(|it| it.to_string().contains("expected str"));
    assert_eq!(
        marks["params"]["diagnostics"][0]["range"]["start"],
        json!({"line": 1, "character": 4})
    );
}

#[test]
fn an_editor_can_step_through_an_example_and_keep_it() {
    let workspace = Workspace::new();
    workspace.copy_exercise("tests/fixtures/tally", "twice").settings("");
    workspace.write(format!("{FOLDER}/solution.py"), FAULTY);
    let mut editor = Editor::start(&workspace);
    editor.open("solution.py", FAULTY).command("run");
    assert!(editor.command("keepExample")["error"].to_string().contains("failing example first"));
    editor.command("explain");
    editor.command("keepExample");
    assert!(
        workspace.read(&format!("{FOLDER}/tests/candidate/level_2.calls")).contains("total() -> 0")
    );
    editor.command("keepExample");
    let kept = workspace.read(&format!("{FOLDER}/tests/candidate/level_2.calls"));
    assert_eq!(kept.matches("## ").count(), 2, "{kept}");
    let steps = editor.command("step")["result"]["lines"].to_string();
    assert!(steps.contains("solution.py:15 in total") && steps.contains("self.all = "), "{steps}");
}
