//! Real Neovim, set up with the very lines that the manual gives.

use super::{FOLDER, SOLUTION, replay, summary, workspace_with};
use crate::support::{BINARY, Output, Workspace};

const MANUAL: &str = include_str!("../../../docs/editors.md");

/// Types `keys` into the solution, saves, runs the tests and quits. Returns what Neovim was told.
pub fn edit_in_neovim(workspace: &Workspace, keys: &str) -> Output {
    let documented = MANUAL.split("```lua\n").nth(1).and_then(|rest| rest.split("```").next());
    let setup = documented
        .unwrap()
        .replace("{ 'greenroom', 'lsp' }", &format!("{{ [[{BINARY}]], 'lsp' }}"));
    workspace.write(workspace.outside("init.lua"), setup);
    workspace.write(workspace.outside("drive.lua"), include_str!("neovim.lua"));
    let mut nvim = workspace.program("nvim");
    nvim.args(["--headless", "-i", "NONE", "-n", "-u"]).arg(workspace.outside("init.lua"));
    nvim.arg(format!("{FOLDER}/{SOLUTION}")).arg("-S").arg(workspace.outside("drive.lua"));
    let output =
        Output::of(nvim.env("KEYS", keys).env("XDG_STATE_HOME", workspace.outside("state")));
    output.exits(0);
    output
}

#[test]
#[ignore = "needs Neovim; tests/all.sh runs it"]
fn neovim_is_recorded_exactly_and_can_run_the_tests() {
    for on_disk in [
        super::STARTER,
        "\u{feff}def double(n):\r\n    return n\r\n",
        "def double(n):\n    return n",
    ] {
        let workspace = workspace_with(on_disk);
        let keys = "GA * 2  # 😀 é<Esc>ggO# one<CR># 漢字<Esc>yyPdduJGo# end<Esc>:%s/one/1/<CR>";
        edit_in_neovim(&workspace, keys).prints("PASSED").prints("replayed before saving: true");
        let saved = workspace.read(&format!("{FOLDER}/{SOLUTION}"));
        assert!(saved.contains("n * 2  # 😀 é"), "{saved}");
        assert_eq!(replay(&workspace), saved);
        assert_eq!(summary(&workspace)["state"], "running");
    }
}
