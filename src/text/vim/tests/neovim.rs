//! Types keys into a real Neovim.

use std::fs;
use std::process::{Command, Stdio};

/// For each text and its keys, the text afterwards. `|` marks the cursor in both.
pub fn results(cases: impl Iterator<Item = (String, String)>) -> Vec<String> {
    let (home, cases) = (tempfile::tempdir().unwrap(), Vec::from_iter(cases));
    fs::write(home.path().join("neovim.lua"), include_str!("neovim.lua")).unwrap();
    fs::write(home.path().join("cases.json"), serde_json::to_vec(&cases).unwrap()).unwrap();
    let output = Command::new("nvim")
        .args(["--headless", "--clean", "--cmd", "let g:loaded_python3_provider=0"])
        .args(["-l", "neovim.lua", "cases.json"])
        .current_dir(home.path())
        .env("XDG_STATE_HOME", home.path())
        .stdin(Stdio::null())
        .output()
        .expect("nvim is on PATH");
    let results: Vec<String> = serde_json::from_str(&String::from_utf8_lossy(&output.stdout))
        .unwrap_or_else(|_| {
            panic!("{}: {}", output.status, String::from_utf8_lossy(&output.stderr))
        });
    assert_eq!(results.len(), cases.len());
    results
}
