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
