//! Finding, listing, making and refusing exercises.

use std::fs;

use super::*;

const BUNDLED: &str = "parcel_lockers";

#[test]
fn list_shows_own_bundled_and_broken_exercises_and_copies_nothing() {
    let workspace = calc(SOLVED);
    workspace.write("exercises/broken/exercise.toml", "language = 'cobol'");
    let listed = workspace.run(&["list", "--json"]).exits(0).json();
    let row =
        |name: &str| listed.as_array().unwrap().iter().find(|row| row["name"] == name).unwrap();
    assert_eq!((&row("calc")["language"], &row("calc")["levels"]), (&"python".into(), &3.into()));
    assert_eq!(row(BUNDLED)["levels"], 4);
    assert!(
        row("broken")["problem"]
            .as_str()
            .unwrap()
            .contains("`cobol` is unknown; choose from python")
    );
    workspace.run(&["list"]).prints("3 levels").prints("cannot be opened");
    assert!(!workspace.path("exercises").join(BUNDLED).exists());
}

#[test]
fn a_bundled_exercise_is_copied_once_and_never_over_work() {
    let workspace = Workspace::new();
    let run = || workspace.run(&["run", BUNDLED, "--timeout", "120"]);
    run().exits(1).prints("level 1 is not implemented yet");
    let path = |file: &str| format!("exercises/{BUNDLED}/{file}");
    assert_eq!(workspace.run(&["starter", BUNDLED]).stdout, workspace.read(&path("solution.py")));
    workspace.write(path("solution.py"), workspace.read(&path("reference/solution.py")));
    run().exits(0).prints("Up to level 4");
}

#[test]
fn the_workspace_is_the_nearest_with_exercises_but_never_greenroom_s_own_source() {
    let workspace = calc(SOLVED);
    let create_from = |dir: &std::path::Path, name| {
        let mut command = workspace.command(&["new", name]);
        Output::of(command.env_remove("GREENROOM_WORKSPACE").current_dir(dir)).exits(0);
    };
    create_from(&workspace.path("exercises/calc/tests"), "near");
    assert!(workspace.path("exercises/near").exists());
    workspace.write("Cargo.toml", include_str!("../../../Cargo.toml"));
    create_from(workspace.root(), "far");
    assert!(workspace.outside("data/greenroom/exercises/far").exists());
    workspace.run(&["run", "./exercises/calc/", "--timeout", "120"]).exits(0);
}

#[test]
fn new_makes_a_blank_exercise_and_never_overwrites() {
    let workspace = Workspace::new();
    workspace.run(&["new", "calc", "--blank"]).exits(0);
    for file in
        ["README.md", "solution.py", "tests/hidden/__init__.py", "tests/candidate/__init__.py"]
    {
        assert!(workspace.path("exercises/calc").join(file).exists(), "{file}");
    }
    on_calc(&workspace, "run", &[]).exits(3);
    workspace.write(SOLUTION, "mine");
    workspace.run(&["new", "calc"]).exits(2).complains("already exists");
    assert_eq!(workspace.read(SOLUTION), "mine");
    workspace.run(&["new", "../out"]).exits(2).complains("cannot name an exercise");
    workspace
        .run(&["new", "g", "--language", "go", "--mode", "unit"])
        .exits(2)
        .complains("no unit mode");
}

#[test]
fn files_as_windows_saves_them_work_like_clean_ones() {
    let workspace = calc(SOLVED);
    workspace.write("exercises/calc/exercise.toml", "language = 'Python'\npoints = 7\n");
    for file in ["solution.py", "exercise.toml", "tests/public/test_level_1.py"] {
        let path = format!("exercises/calc/{file}");
        workspace.write(&path, format!("\u{feff}{}", workspace.read(&path).replace('\n', "\r\n")));
    }
    workspace.run(&["submit", "CALC", "--timeout", "120"]).exits(0).prints("score 7/7");
}

#[test]
fn set_up_errors_name_the_cause_and_the_way_out() {
    let workspace = calc(SOLVED);
    workspace.run(&["run", "clac"]).exits(2).complains("did you mean `calc`?");
    let mut without_python = workspace.command(&["run", "calc"]);
    Output::of(without_python.env("PATH", workspace.outside("tmp")).env_remove("GREENROOM_PYTHON"))
        .exits(2)
        .complains("Python 3.9 or later was not found");
    for (manifest, complaint) in [
        ("\ntimelimit = 3", "line 2"),
        ("entry = '../x.py'", "not a path inside the exercise"),
        ("files = ['tests/hidden/test_level_1.py']", "cannot be part of the solution"),
        ("framework = 'jest'", "does not test python"),
        ("memory_mb = 0", "must be from 1"),
        ("files = ['absent.py']", "absent.py"),
    ] {
        workspace.write("exercises/calc/exercise.toml", manifest);
        on_calc(&workspace, "run", &[]).exits(2).complains(complaint);
    }
    fs::remove_file(workspace.path("exercises/calc/exercise.toml")).unwrap();
    workspace.write(SOLUTION, b"# caf\xe9");
    on_calc(&workspace, "run", &[]).exits(2).complains("solution.py is not UTF-8");
}

#[test]
fn a_solution_past_the_limits_is_refused_and_kept() {
    let workspace = calc(SOLVED);
    let long = "#".repeat(256 * 1024);
    workspace.write(SOLUTION, &long);
    on_calc(&workspace, "run", &[]).exits(2).complains("the limit is 256 KB");
    assert_eq!(workspace.read(SOLUTION), long);

    solve(&workspace, SOLVED);
    let files: Vec<_> = (0..20).map(|n| format!("part{n}.py")).collect();
    for file in &files {
        workspace.write(format!("exercises/calc/{file}"), "");
    }
    workspace.write("exercises/calc/exercise.toml", format!("files = {:?}", &files[1..]));
    on_calc(&workspace, "run", &[]).exits(0);
    workspace.write("exercises/calc/exercise.toml", format!("files = {files:?}"));
    on_calc(&workspace, "run", &[]).exits(2).complains("21 files and the limit is 20");
}

#[test]
fn a_link_out_of_the_exercise_is_refused() {
    let workspace = calc(SOLVED);
    workspace.write("private.txt", "");
    let link = workspace.path("exercises/calc/data.txt");
    std::os::unix::fs::symlink(workspace.path("private.txt"), link).unwrap();
    on_calc(&workspace, "run", &[]).exits(2).complains("data.txt is a link that leaves ");
}
