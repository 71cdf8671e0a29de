//! `doctor`, `setup`, and finding Python.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::*;

fn without_tools(workspace: &Workspace, args: &[&str]) -> Output {
    let mut command = workspace.command(args);
    Output::of(command.env("PATH", workspace.outside("tmp")).env_remove("GREENROOM_TOOLS"))
}

#[test]
fn what_is_missing_is_named_with_the_command_that_installs_it() {
    let exercise = Exercise::new("go", "io");
    exercise.write("tests/public/1.in", "").write("tests/public/1.ans", "");
    let workspace = &exercise.workspace;
    let command =
        if cfg!(target_os = "macos") { "brew install go" } else { "apt-get install golang-go" };
    without_tools(workspace, &["run", "x"]).exits(2).complains(command);
    without_tools(workspace, &["setup", "go"]).exits(2).complains(command);
    without_tools(workspace, &["setup", "javascript"]).exits(2).complains("npm was not found");
    without_tools(workspace, &["doctor"])
        .exits(0)
        .prints(command)
        .prints("greenroom setup python")
        .prints("clangd");
}

#[test]
#[ignore = "needs every toolchain; tests/all.sh runs it"]
fn after_set_up_the_doctor_finds_every_language() {
    let findings = Workspace::new().run(&["doctor", "--json"]).exits(0).json();
    let findings = findings.as_array().unwrap();
    assert!(findings.iter().any(|finding| finding["tool"] == "ty" && finding["problem"].is_null()));
    for finding in findings.iter().filter(|finding| finding["topic"] != "language servers") {
        assert!(finding["problem"].is_null(), "{finding}");
    }
}

#[test]
fn a_version_manager_s_shim_is_asked_once_for_each_choice_of_version() {
    let exercise = Exercise::new("python", "io");
    exercise
        .write("solution.py", "")
        .write("tests/public/1.in", "")
        .write("tests/public/1.ans", "");
    let workspace = &exercise.workspace;
    workspace.write("shim", "#!/bin/sh\necho >> \"$0.calls\"\nexec python3 \"$@\"\n");
    fs::set_permissions(workspace.path("shim"), fs::Permissions::from_mode(0o755)).unwrap();
    let calls_after_run = || {
        let mut command = workspace.command(&["run", "x"]);
        Output::of(command.env("GREENROOM_PYTHON", workspace.path("shim"))).exits(0);
        workspace.read("shim.calls").len()
    };
    assert_eq!([calls_after_run(), calls_after_run()], [1, 1]);
    workspace.write(".tool-versions", "# changed");
    assert_eq!(calls_after_run(), 2);
}

#[test]
#[ignore = "needs g++; tests/all.sh runs it"]
fn only_the_run_that_builds_a_kit_says_why_it_is_slow() {
    let exercise = Exercise::new("cpp", "io");
    exercise.write("main.cpp", "#include <bits/stdc++.h>\nint main() {}\n");
    exercise.write("tests/public/1.in", "").write("tests/public/1.ans", "");
    let mut command = exercise.workspace.command(&["run", "x"]);
    command.env_remove("GREENROOM_TOOLS");
    Output::of(&mut command).exits(0).complains("Preparing the toolchain");
    Output::of(&mut command).exits(0).never_says("Preparing");
}
