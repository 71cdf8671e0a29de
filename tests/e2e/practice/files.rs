//! Files that change behind the editor's back, or cannot be read.

use std::fs;

use super::practise;
use crate::support::counter::{NAME, SOLUTION, STARTER};
use crate::support::{Terminal, Workspace, eventually, keys};

#[test]
fn typing_is_saved_without_being_asked() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.send("x");
    eventually("the file is saved", || workspace.read(SOLUTION) == format!("x{STARTER}"));
}

#[test]
fn outside_changes_arrive_in_place_or_by_rename_and_can_be_undone() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    workspace.write(SOLUTION, "in_place = 1\n");
    terminal.shows("in_place = 1");
    workspace.write("staged", "renamed = 2\n");
    fs::rename(workspace.path("staged"), workspace.path(SOLUTION)).unwrap();
    terminal.shows("renamed = 2").send(keys::ctrl('z')).shows("in_place = 1").quit();
    assert_eq!(workspace.replayed(), "in_place = 1\n");
    assert_eq!(workspace.records("edit")[0]["cause"], "external");
}

/// Leaves `typed` in the journal and out of the file, as a kill before the save does.
fn leave_unsaved(workspace: &Workspace, typed: &str) {
    // A folder in the place of the staging file makes every save fail.
    let obstacle = workspace.path("exercises/counter/.solution.py.saving");
    fs::create_dir(&obstacle).unwrap();
    practise(workspace).send(typed).shows("not saved").kill();
    fs::remove_dir(obstacle).unwrap();
}

#[test]
fn unsaved_text_is_back_after_a_kill() {
    let workspace = Workspace::with_counter();
    leave_unsaved(&workspace, "# unsaved\r");
    assert_eq!(workspace.read(SOLUTION), STARTER);
    practise(&workspace).shows("# unsaved").shows("Recovered").quit();
    assert_eq!(workspace.read(SOLUTION), format!("# unsaved\n{STARTER}"));
}

#[test]
fn unsaved_text_and_an_outside_change_are_merged_or_both_kept() {
    let workspace = Workspace::with_counter();
    leave_unsaved(&workspace, "# mine\r");
    workspace.write(SOLUTION, format!("{STARTER}# theirs\n"));
    practise(&workspace).quit();
    let merged = format!("# mine\n{STARTER}# theirs\n");
    assert_eq!(workspace.read(SOLUTION), merged);

    leave_unsaved(&workspace, "ours");
    workspace.write(SOLUTION, format!("other{merged}"));
    practise(&workspace).shows("Your version is in solution.py.conflict-1").quit();
    assert_eq!(workspace.read(SOLUTION), format!("other{merged}"));
    assert_eq!(workspace.read(&format!("{SOLUTION}.conflict-1")), format!("ours{merged}"));
}

#[test]
fn a_changed_spec_and_a_changed_test_reload() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.send(keys::ctrl('o')).send("level_1\r").shows("test_adds");
    workspace.write("exercises/counter/README.md", "\u{feff}# Counter\r\n\r\nA new rule.\r\n");
    workspace.write("exercises/counter/tests/public/test_level_1.py", "# a new test\n");
    terminal.shows("A new rule.").shows("# a new test");
}

#[test]
fn a_file_that_is_not_utf8_is_refused_at_the_start_and_kept_aside_later() {
    let workspace = Workspace::with_counter();
    let latin1 = b"# caf\xe9\n";
    workspace.write(SOLUTION, latin1);
    assert_eq!(workspace.open(&["practice", NAME]).shows("is not UTF-8 text").exit_code(), 2);
    workspace.write(SOLUTION, "a");
    let mut terminal = practise(&workspace);
    workspace.write(SOLUTION, latin1);
    terminal.shows("UTF-8").send("b").quit();
    assert_eq!(workspace.read(SOLUTION), "ba");
    assert_eq!(fs::read(workspace.path(&format!("{SOLUTION}.conflict-1"))).unwrap(), latin1);
}

#[test]
fn saving_keeps_a_link_and_a_files_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let workspace = Workspace::with_counter();
    let target = workspace.path("elsewhere.py");
    fs::rename(workspace.path(SOLUTION), &target).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o750)).unwrap();
    symlink(&target, workspace.path(SOLUTION)).unwrap();
    practise(&workspace).send("x").quit();
    assert_eq!(workspace.read("elsewhere.py"), format!("x{STARTER}"));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn damaged_history_never_stops_practice() {
    let workspace = Workspace::with_counter();
    practise(&workspace).send("abc").quit();
    let files = walkdir::WalkDir::new(workspace.path(".practice-history")).into_iter().flatten();
    let segment = files
        .map(|file| file.into_path())
        .find(|path| path.extension().is_some_and(|e| e == "jsonl"))
        .unwrap();
    let damaged =
        fs::read_to_string(&segment).unwrap().replace(r#""inserted":"b""#, r#""inserted":"x""#);
    fs::write(&segment, &damaged).unwrap();
    practise(&workspace).shows("damaged").send("d").quit();
    assert_eq!(workspace.replayed(), format!("dabc{STARTER}"));
    assert_eq!(fs::read_to_string(segment).unwrap(), damaged);
}

#[test]
#[ignore = "needs Linux user namespaces; tests/all.sh runs it"]
fn without_a_watcher_the_screen_polls_and_names_the_error() {
    let workspace = Workspace::with_counter();
    let mut terminal: Terminal =
        super::faults::in_namespace(&workspace, "echo 0 > /proc/sys/user/max_inotify_instances");
    terminal.shows("Polling for changed files").shows("Too many open files");
    workspace.write(SOLUTION, "polled = 1\n");
    terminal.shows("polled = 1");
}

#[test]
fn a_project_has_a_file_tree_and_a_search_that_keeps_out_of_secrets() {
    let workspace = Workspace::with_counter();
    let files = ["lib/money.py", "lib/deep/rates.py", "lib/a.py", "lib/b.py"];
    workspace.write("exercises/counter/exercise.toml", format!("files = {files:?}"));
    for file in files {
        workspace.write(format!("exercises/counter/{file}"), format!("\n# In {file}\n"));
    }
    let mut terminal = workspace.open(&["practice", NAME]);
    terminal
        .shows("Alt+T Files")
        .stops_showing("money.py")
        .send(keys::alt('t'))
        .shows("    rates.py");
    terminal.send(keys::HOME).send(keys::LEFT).stops_showing("rates.py").send(keys::RIGHT);
    terminal.click_on("money.py").shows("# In lib/money.py");
    terminal
        .send(keys::alt('a'))
        .send("in lib/deep\r")
        .shows("rates.py:2")
        .send(keys::ENTER)
        .shows("2:3");
    terminal.send(keys::alt('a')).send("checking\r").shows("3 matching lines").send(keys::ESC);
    terminal.send(keys::alt('a')).send("SECRET\r").shows("No file holds").quit();
}
