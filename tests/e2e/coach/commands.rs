//! `greenroom next`, `greenroom progress` and `greenroom history delete`.

use std::fs;

use serde_json::json;

use super::{attempt, json, workspace};
use crate::support::counter::{NAME, SOLUTION, solved};
use crate::support::{Workspace, keys};

#[test]
fn next_goes_from_the_tour_to_an_unfinished_attempt_to_a_review() {
    let workspace = workspace();
    assert_eq!(json(&workspace, "next")["exercise"], "first_steps");
    workspace.run(&["progress"]).exits(0).prints("no attempts yet");
    attempt(&workspace, 1);
    workspace.run(&["next"]).prints("counter").prints("unfinished just now, on level 2 of 3");

    workspace.run(&["history", "finish", NAME]).exits(0);
    let next = json(&workspace, "next");
    assert!(
        next["reason"].as_str().unwrap().contains("hashing: counter was left at 1 of 3"),
        "{next}"
    );
    let listed = json(&workspace, "list");
    let row =
        listed.as_array().unwrap().iter().find(|row| row["name"] == next["exercise"]).unwrap();
    assert!(row["name"] != NAME && row["skills"].as_array().unwrap().contains(&json!("hashing")));
}

#[test]
fn a_solved_skill_falls_due_with_or_without_the_cache() {
    let workspace = workspace();
    let id = attempt(&workspace, 3);
    let fresh = json(&workspace, "progress");
    assert_eq!(fresh["solved"], json!([NAME]));
    let skill = &fresh["skills"][0];
    assert_eq!(
        [&skill["name"], &skill["attempts"], &skill["due"]],
        [&json!("hashing"), &json!(1), &json!(false)]
    );
    workspace.run(&["progress"]).prints("1 of ").prints("solved in 1 min of 90").prints(&id[..8]);

    workspace.add_attempt(NAME, &id, &workspace.segment_files(NAME, &id), 30 * 24);
    let later = json(&workspace, "progress");
    assert_eq!(later["skills"][0]["due"], true);
    assert!(later["skills"][0]["strength"].as_f64() < skill["strength"].as_f64());
    workspace.run(&["next"]).prints("A review of hashing was due");
    fs::remove_dir_all(workspace.outside("cache")).unwrap();
    assert_eq!(json(&workspace, "progress"), later);
    fs::remove_dir_all(workspace.outside("cache")).unwrap();
    workspace.write(workspace.outside("cache"), "not a folder");
    assert_eq!(json(&workspace, "progress"), later);
}

#[test]
fn a_damaged_attempt_is_skipped_and_named_and_can_be_deleted() {
    let workspace = workspace();
    let (good, bad) = (attempt(&workspace, 3), attempt(&workspace, 1));
    let segment = workspace.segment_files(NAME, &bad).remove(0);
    fs::write(&segment, fs::read_to_string(&segment).unwrap().replace("a + b", "a - b")).unwrap();
    let progress = workspace.run(&["progress", "--json"]);
    progress.exits(0).complains(&format!("Attempt {} of counter is damaged", &bad[..8]));
    assert_eq!(progress.json()["solved"], json!([NAME]));

    workspace.run(&["history", "delete", NAME]).exits(2).complains("--attempt");
    workspace.run(&["history", "delete", NAME, "--attempt", &bad[..8]]).exits(0);
    workspace.run(&["progress"]).never_says("damaged");
    let mut terminal = workspace.open(&["practice", NAME]);
    terminal.shows("Ctrl+Q");
    workspace
        .run(&["history", "delete", NAME, "--attempt", &good])
        .exits(2)
        .complains("is open in");
    terminal.quit();
    workspace.run(&["history", "delete", NAME, "--attempt", &good]).exits(0);
    assert_eq!(json(&workspace, "progress")["solved"], json!([]));
    assert_eq!(workspace.read(SOLUTION), solved(1));
}

#[test]
fn an_interview_counts_only_if_the_host_was_its_candidate() {
    let solved_as = |seat: &str, first_keys: &str| {
        let workspace = Workspace::with_counter();
        let args = ["host", NAME, "--as", seat, "--listen", "127.0.0.1:0", "--no-sandbox"];
        let mut terminal = workspace.open(&[&args[..], &["--no-lobby"]].concat());
        terminal.shows("Invitations").send(keys::ESC).send(first_keys).replace_all(&solved(3));
        terminal.send(keys::f(6)).shows("L3 ✓").quit();
        let progress = json(&workspace, "progress");
        (progress["solved"].clone(), progress["streak_days"].clone())
    };
    assert_eq!(solved_as("interviewer", &keys::f(10)), (json!([]), json!(0)));
    assert_eq!(solved_as("candidate", ""), (json!([NAME]), json!(1)));
}

#[test]
fn the_debrief_is_in_the_summary_and_the_export_and_names_no_hidden_test() {
    let workspace = workspace();
    workspace.run(&["history", "start", NAME]).exits(0);
    workspace.write(SOLUTION, solved(1).replace("a + b", "3"));
    workspace.run(&["submit", NAME]).exits(1);
    workspace.write(SOLUTION, solved(1));
    workspace.run(&["submit", NAME]).exits(0);
    let summary = workspace.run(&["history", "summary", NAME]);
    summary.prints("An estimate").prints("The hidden tests failed for").never_says("SECRET");
    assert_eq!(workspace.summary()["debrief"]["time_estimate"][0]["level"], 1);
    let export = workspace.run(&["history", "export", NAME]).stdout;
    let page = fs::read_to_string(export.lines().next().unwrap()).unwrap();
    assert!(page.contains("## Debrief") && page.contains("passed on submission 2"), "{page}");
}

#[test]
fn the_list_takes_the_words_and_filters_of_the_home_screen() {
    let workspace = workspace();
    attempt(&workspace, 3);
    let list = |filters: &[&str]| workspace.run(&[&["list"], filters].concat());
    list(&["skill:hashing", "state:solved"]).exits(0).prints(NAME).never_says("refund_pairs");
    list(&["Kind:SET"]).prints("4 questions").never_says("parcel_lockers");
    list(&["parcel", "lockers"]).prints("mock").never_says(NAME);
    list(&["skill:juggling"]).exits(0).complains("skill:graphs");
}

#[test]
fn an_exercise_made_for_one_interview_is_neither_recommended_nor_counted() {
    let workspace = workspace();
    let manifest = format!("exercises/{NAME}/exercise.toml");
    let planned = || workspace.run(&["plan", "--days", "30", "--minutes", "300"]);
    planned().exits(0).prints(&format!(" {NAME} "));
    workspace.write(&manifest, format!("one_off = true\n{}", workspace.read(&manifest)));
    planned().exits(0).never_says(&format!(" {NAME} "));
    attempt(&workspace, 3);
    workspace.run(&["progress"]).prints("0 of ");
}

#[test]
fn attempts_count_when_the_folder_of_exercises_is_a_link() {
    let workspace = Workspace::new();
    workspace.settings("").write(workspace.outside("store/notes.txt"), "");
    fs::remove_dir(workspace.path("exercises")).unwrap();
    std::os::unix::fs::symlink(workspace.outside("store"), workspace.path("exercises")).unwrap();
    workspace.open(&["practice", "refund_pairs"]).shows("def ").send("#\r").quit();
    workspace.run(&["progress"]).exits(0).prints("refund_pairs");
}
