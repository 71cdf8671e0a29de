//! `doctor`, `setup`, and finding Python.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::*;

fn without_tools(workspace: &Workspace, args: &[&str]) -> Output {
    let mut command = workspace.command(args);
    Output::of(command.env("PATH", workspace.outside("tmp")).env_remove("GREENROOM_TOOLS"))
}

fn write_program(workspace: &Workspace, path: &str, script: &str) {
    workspace.write(workspace.outside(path), format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(workspace.outside(path), fs::Permissions::from_mode(0o755)).unwrap();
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
        .prints("pyright-langserver")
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

#[test]
fn a_tool_that_is_too_old_is_refused_with_both_versions() {
    for (language, program, script, complaint) in [
        ("javascript", "node", "echo v12.22.9", "version 12.22.9; put 18 or later"),
        ("php", "php", "echo PHP 7.4.3", "version 7.4.3; put 8.0 or later"),
        ("java", "javac", "echo javac 1.8.0_392 >&2", "version 1.8.0; put 11 or later"),
        ("cpp", "g++", "echo g++ 7.5.0", "version 7.5.0; put 9 or later"),
        ("go", "go", "echo go version go1.9.7", "version 1.9.7; put 1.13 or later"),
        ("rust", "rustc", "echo rustc 1.48.0", "version 1.48.0; put 1.56 or later"),
    ] {
        let exercise = Exercise::new(language, "io");
        exercise.write("tests/public/1.in", "").write("tests/public/1.ans", "");
        let workspace = &exercise.workspace;
        write_program(workspace, &format!("tmp/{program}"), script);
        without_tools(workspace, &["run", "x"]).exits(2).complains(complaint);
        without_tools(workspace, &["doctor"]).exits(0).prints(complaint);
        if language == "javascript" {
            without_tools(workspace, &["setup", language]).exits(2).complains(complaint);
        }
    }
}

#[test]
fn homebrew_s_java_is_found_though_it_is_not_on_the_path() {
    let workspace = Workspace::new();
    write_program(&workspace, "brew/opt/openjdk/bin/javac", "echo javac 77.0.1");
    let mut doctor = workspace.command(&["doctor"]);
    doctor.env("PATH", workspace.outside("tmp")).env("HOMEBREW_PREFIX", workspace.outside("brew"));
    Output::of(&mut doctor).exits(0).prints("77.0.1");
}

#[test]
#[ignore = "needs pytest; tests/all.sh runs it"]
fn pytest_runs_in_the_user_s_own_virtual_environment() {
    let exercise = Exercise::new("python", "unit");
    let workspace = &exercise.workspace;
    let venv = workspace.outside("venv");
    Output::of(workspace.program("python3").args(["-m", "venv", "--without-pip"]).arg(&venv))
        .exits(0);
    let library = fs::read_dir(venv.join("lib")).unwrap().next().unwrap().unwrap().path();
    // Greenroom's own environment has a `ruff` too.
    workspace.write(library.join("site-packages/ruff.py"), "MINE = True");
    exercise.configure("framework = 'pytest'").write("solution.py", "from ruff import MINE");
    exercise.write("tests/public/test_level_1.py", "import solution\ndef test_it(): pass");
    let path = format!("{}:{}", venv.join("bin").display(), std::env::var("PATH").unwrap());
    let python = venv.join("bin/python").display().to_string();
    for variable in [("PATH", &path), ("GREENROOM_PYTHON", &python)] {
        for options in [&[][..], &["--sandbox"]] {
            let mut command = workspace.command(&["run", "x", "--timeout", "300"]);
            Output::of(command.args(options).envs([variable])).exits(0);
        }
    }
}
