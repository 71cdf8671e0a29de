//! What `prepare` and `handoff` write, and what they ask of the `code` command.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::lsp::{FOLDER, STARTER, workspace_with};
use crate::support::{Output, Workspace};

const SETTINGS: &str = ".practice-vscode/unassisted/user-data/User/settings.json";
const WINDOW: &str = ".practice-vscode/unassisted/twice.code-workspace";

struct Machine(Workspace);

impl Machine {
    /// With VS Code 1.104 on the PATH, and no marketplace.
    fn new() -> Self {
        let workspace = workspace_with(STARTER);
        workspace.write(workspace.outside("bin/version"), "1.104.2\ne3a5acf\nx64\n");
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/vscode/code.sh");
        symlink(script, workspace.outside("bin/code")).unwrap();
        Self(workspace)
    }

    fn go_online(&self) {
        self.0.write(self.0.outside("bin/online"), "");
    }

    fn vscode(&self, args: &[&str]) -> Output {
        let path =
            format!("{}:{}", self.0.outside("bin").display(), std::env::var("PATH").unwrap());
        let mut command = self.0.command(&["vscode"]);
        command.args(args).env("PATH", path).env("VSCODE_IPC_HOOK_CLI", "window.sock");
        Output::of(command.env("HOME", self.0.outside("home")))
    }

    /// The calls to `code` since this was last asked, one a line.
    fn calls(&self) -> String {
        let calls = fs::read_to_string(self.0.outside("bin/calls")).unwrap_or_default();
        self.0.write(self.0.outside("bin/calls"), "");
        calls
    }

    fn json(&self, file: &str) -> Value {
        serde_json::from_str(&self.0.read(file)).unwrap()
    }
}

#[test]
fn preparing_installs_three_extensions_into_folders_of_its_own_and_only_once() {
    let machine = Machine::new();
    machine.go_online();
    fs::remove_dir_all(machine.0.path(FOLDER)).unwrap();
    machine.vscode(&["prepare"]).exits(0).prints(".practice-vscode");
    assert_eq!(
        machine.0.read(".practice-vscode/unassisted/extensions/installed"),
        "greenroom.practice\nms-pyright.pyright\ncharliermarsh.ruff\n"
    );
    for call in machine.calls().lines() {
        let folder = call.strip_prefix("--user-data-dir ").unwrap().split(" --").next().unwrap();
        assert!(fs::canonicalize(folder).unwrap().starts_with(machine.0.path(".practice-vscode")));
    }
    assert!(fs::exists(machine.json(SETTINGS)["python.pythonPath"].as_str().unwrap()).unwrap());
    assert_eq!(machine.0.read(".practice-vscode/.gitignore"), "*\n");
    assert_eq!(fs::read_dir(machine.0.path("exercises")).unwrap().count(), 0);

    machine.vscode(&["prepare"]).exits(0);
    assert!(!machine.calls().contains("--install-extension"));
}

#[test]
fn without_the_marketplace_it_says_so_goes_on_and_does_not_hold_up_each_handoff() {
    let machine = Machine::new();
    machine.vscode(&["handoff", "twice"]).exits(0).complains("no network").prints("Opened twice");
    machine.calls();
    machine.vscode(&["handoff", "twice"]).exits(0).complains("Going on without ms-pyright");
    assert!(!machine.calls().contains("--install-extension"));
    machine.go_online();
    machine.vscode(&["prepare"]).exits(0).never_says("Going on");
    machine.vscode(&["handoff", "twice"]).exits(0).never_says("Going on");
}

#[test]
fn each_profile_forbids_what_its_interview_does() {
    let machine = Machine::new();
    for (profile, ai, debugger) in
        [("unassisted", false, false), ("debugger", false, true), ("ai", true, false)]
    {
        machine.vscode(&["handoff", "twice", "--profile", profile]).exits(0);
        let user = format!(".practice-vscode/{profile}/user-data/User");
        let settings = machine.json(&format!("{user}/settings.json"));
        let (keys, calls) = (machine.0.read(&format!("{user}/keybindings.json")), machine.calls());
        assert_eq!(settings["chat.disableAIFeatures"] == true, !ai);
        assert_eq!(keys.contains("-workbench.action.debug.start"), !debugger);
        assert_eq!(calls.contains("--disable-extension ms-vscode.js-debug"), !debugger);
        assert!(
            calls.contains("--disable-extension vscode.git ")
                && keys.contains("-editor.action.quickFix")
        );
        assert!(calls.trim_end().ends_with(&format!("{profile}/twice.code-workspace")));
    }
}

#[test]
fn the_own_profile_copies_the_users_settings_and_still_hides_the_secrets() {
    let (machine, own) = (Machine::new(), "// mine\n{\"editor.fontSize\": 20}");
    for folder in ["config", "home/Library/Application Support"] {
        machine.0.write(machine.0.outside(folder).join("Code/User/settings.json"), own);
    }
    machine.vscode(&["handoff", "twice", "--profile", "own"]).exits(0);
    assert_eq!(machine.0.read(&SETTINGS.replace("unassisted", "own")), own);
    assert!(machine.0.read(&WINDOW.replace("unassisted", "own")).contains("idden"));
}

#[test]
fn a_handoff_keeps_the_settings_of_the_last_one_and_of_the_user() {
    let machine = Machine::new();
    machine.0.write(SETTINGS, "\u{feff}{\"editor.fontSize\": 20,\r\n\"git.enabled\": true}");
    let first = [
        "handoff",
        "twice",
        "--level",
        "2",
        "--fixed",
        "--timeout",
        "30",
        "--sandbox",
        "--no-open",
    ];
    machine.vscode(&first).exits(0).prints(WINDOW);
    assert!(!machine.calls().contains("--new-window"));
    machine.vscode(&["handoff", "twice"]).exits(0);
    let (window, settings) = (machine.json(WINDOW), machine.json(SETTINGS));
    let chosen = ["level", "autoLevel", "timeout", "sandbox"]
        .map(|key| &window["settings"][format!("interviewPractice.{key}")]);
    assert_eq!(json!(chosen), json!([2, false, 30, true]));
    assert_eq!(window["folders"], json!([{"path": machine.0.path(FOLDER)}]));
    assert_eq!(json!([settings["editor.fontSize"], settings["git.enabled"]]), json!([20, false]));

    machine.0.write(SETTINGS, "{ // half");
    machine.vscode(&["prepare"]).exits(0).complains("settings.json.old-1");
    assert_eq!(machine.0.read(&format!("{SETTINGS}.old-1")), "{ // half");
}

#[test]
fn a_handoff_during_an_exam_says_what_is_locked() {
    let machine = Machine::new();
    machine.0.open(&["practice", "twice", "--exam"]).shows("left").quit();
    machine.vscode(&["handoff", "twice", "--level", "2"]).exits(2).complains("level 2 is locked");
    machine.vscode(&["handoff", "twice"]).exits(0).complains("the spec up to level 1");
}

#[test]
fn a_command_that_would_ignore_the_profile_is_refused_before_it_runs() {
    for (folder, beside, reason) in [
        ("Microsoft VS Code/bin", "code.cmd", "VS Code for Windows from WSL"),
        (".vscode-server/bin/remote-cli", "version", "a remote VS Code window"),
    ] {
        let machine = Machine::new();
        let (folder, on_path) = (machine.0.outside(folder), machine.0.outside("bin/code"));
        machine.0.write(folder.join(beside), "");
        fs::copy(&on_path, folder.join("code")).unwrap();
        fs::remove_file(&on_path).unwrap();
        symlink(folder.join("code"), &on_path).unwrap();
        for args in [&["prepare"][..], &["handoff", "twice"]] {
            machine.vscode(args).exits(2).complains(reason).complains("greenroom practice NAME");
        }
        assert_eq!(machine.calls(), "");
        assert!(!machine.0.path(".practice-vscode").exists());
    }
}

#[test]
fn mistakes_name_the_way_out() {
    let machine = Machine::new();
    machine.vscode(&["handoff", "twise"]).exits(2).complains("did you mean `twice`");
    machine.vscode(&["handoff", "twice", "--level", "3"]).exits(2).complains("has 2 levels");
    machine.vscode(&["prepare", "--code", "./nothing"]).exits(2).complains("is not a program");
    assert!(!machine.0.path(".practice-vscode").exists());
    machine.0.write(machine.0.outside("bin/version"), "1.99.3\n");
    machine.vscode(&["prepare"]).exits(2).complains("update it to 1.100 or later");
}
