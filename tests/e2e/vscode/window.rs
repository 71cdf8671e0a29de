//! The practice window in real VS Code. `tests/js/practice-window.mjs` plays the candidate.

use crate::lsp::neovim::edit_in_neovim;
use crate::lsp::{FOLDER, SECRET, SOLUTION, STARTER, journal, replay, summary, workspace_with};
use crate::support::{BINARY, Output};

const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/js");
/// The window as the test left it, passed or failed.
const SCREENSHOT: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/vscode.png");

#[test]
#[ignore = "needs code-server, Chromium, ty, Ruff and Neovim; tests/all.sh runs it"]
fn one_attempt_goes_from_the_terminal_through_vs_code_to_neovim() {
    let (workspace, solution) = (workspace_with(STARTER), format!("{FOLDER}/{SOLUTION}"));
    workspace.open(&["practice", "twice"]).shows("double").send("# terminal\r").shows("/ ").quit();
    let begun = summary(&workspace);

    let code = format!("{SCRIPTS}/code-server.sh");
    let handoff = workspace.run(&["vscode", "handoff", "twice", "--no-open", "--code", &code]);
    handoff.exits(0).complains("Completion and lint come from ty and ruff");
    let mut node = workspace.program("node");
    node.arg(format!("{SCRIPTS}/practice-window.mjs")).args([BINARY, handoff.stdout.trim_end()]);
    node.arg(workspace.path(&solution)).arg(SCREENSHOT).env("HOME", workspace.outside("tmp"));
    print!("{}", Output::of(&mut node).exits(0).stdout);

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
