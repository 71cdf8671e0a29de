//! The practice window in real VS Code. `tests/js/practice-window.mjs` plays the candidate.

use crate::lsp::neovim::edit_in_neovim;
use crate::lsp::{FOLDER, SECRET, SOLUTION, STARTER, journal, replay, summary, workspace_with};
use crate::support::{BINARY, Output, Workspace};

const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/js");

/// Runs one of the script's scenarios, which leaves a picture of the window, passed or failed.
fn play_in_window(workspace: &Workspace, solution: &str, scenario: &str) {
    let code = format!("{SCRIPTS}/code-server.sh");
    let handoff = workspace.run(&["vscode", "handoff", "twice", "--no-open", "--code", &code]);
    handoff.exits(0).complains("Completion and lint come from ty and ruff");
    let screenshot = format!("{}/vscode-{scenario}.png", env!("CARGO_TARGET_TMPDIR"));
    let mut node = workspace.node_for_playwright();
    node.arg(format!("{SCRIPTS}/practice-window.mjs")).args([BINARY, handoff.stdout.trim_end()]);
    node.arg(workspace.path(&format!("{FOLDER}/{solution}"))).arg(screenshot).arg(scenario);
    print!("{}", Output::of(node.env("HOME", workspace.outside("tmp"))).exits(0).stdout);
}

#[test]
#[ignore = "needs code-server, Chromium, ty, Ruff and Neovim; tests/all.sh runs it"]
fn one_attempt_goes_from_the_terminal_through_vs_code_to_neovim() {
    let (workspace, solution) = (workspace_with(STARTER), format!("{FOLDER}/{SOLUTION}"));
    workspace.open(&["practice", "twice"]).shows("double").send("# terminal\r").shows("/ ").quit();
    let begun = summary(&workspace);

    play_in_window(&workspace, SOLUTION, "attempt");

    edit_in_neovim(&workspace, "Go# neovim<Esc>").prints("PASSED");

    let (ended, text, journal) = (summary(&workspace), replay(&workspace), journal(&workspace));
    assert_eq!(text, workspace.read(&solution));
    assert!(
        text.starts_with("# terminal\n") && text.contains("😀") && text.ends_with("# neovim\n")
    );
    assert_eq!(ended["attempt"], begun["attempt"]);
    // The terminal, VS Code's recorder before and after it was killed, and Neovim.
    assert_eq!(ended["segments"].as_array().unwrap().len(), 4);
    assert_eq!(
        ["undo", "paste"].map(|cause| journal.contains(&format!(r#""cause":"{cause}""#))),
        [true; 2]
    );
    assert!(!journal.contains(SECRET));
}

#[test]
#[ignore = "needs code-server, Chromium, ty and Ruff; tests/all.sh runs it"]
fn a_new_run_attempt_or_reload_shows_nothing_stale_and_loses_nothing() {
    let workspace = workspace_with(STARTER);
    play_in_window(&workspace, SOLUTION, "restarts");
    assert_eq!(replay(&workspace), format!("{STARTER}# backed up and newer!"));
}

#[test]
#[ignore = "needs code-server, Chromium, ty and Ruff; tests/all.sh runs it"]
fn a_set_in_calls_mode_is_run_explained_and_stepped_through_question_by_question() {
    let (workspace, solution) = (crate::sets::workspace_with_set("twice"), "q1_tally/solution.py");
    workspace.configure("").run(&["starter", "twice"]).exits(0);
    workspace.write(format!("{FOLDER}/{solution}"), crate::calls::FAULTY);
    play_in_window(&workspace, solution, "questions");
    assert!(
        workspace
            .read(&format!("{FOLDER}/q1_tally/tests/candidate/level_1.calls"))
            .contains("total() -> 0")
    );
}
