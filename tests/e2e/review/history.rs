//! Listing, summarising, replaying, exporting and steering attempts from the command line.

use super::*;

#[test]
fn a_journal_of_version_1_still_reads_as_it_did() {
    let workspace = workspace_with_fixture();
    let before = segments(&workspace);
    let summary = summary(&workspace);
    assert_eq!(summary["attempt"], FIXTURE_ATTEMPT);
    assert_eq!((&summary["state"], &summary["edits"]), (&"finished".into(), &33.into()));
    assert_eq!(summary["elapsed_seconds"].as_f64().unwrap().floor(), 17.0);
    let records = summary["segments"].as_array().unwrap().iter().map(|it| it["records"].clone());
    assert_eq!(Vec::from_iter(records), [34, 3, 19, 3, 3, 3]);

    let replay = |args: &[&str]| history(&workspace, "replay", args).exits(0).stdout.clone();
    assert_eq!(replay(&[]), format!("{STARTER} * 2 + 1  # off by one\n#"));
    assert_eq!(replay(&["--segment", "e307", "--seq", "1"]), STARTER);
    assert_eq!(replay(&["--segment", "E307ED1D", "--seq", "7"]), format!("{STARTER} *"));
    assert_eq!(replay(&["--at", "0:02", "--attempt", "5489"]), format!("{STARTER} * 2"));
    assert_eq!(segments(&workspace), before);
    assert_eq!(workspace.read(SOLUTION), STARTER);
}

#[test]
fn an_export_goes_into_the_attempt_with_its_scorecard_notes_and_diffs() {
    let workspace = workspace_with_fixture();
    history(&workspace, "export", &["--idle-seconds", "2"]).exits(0).prints("review.json");
    let read = |name| workspace.read(&format!(".practice-history/{NAME}/{FIXTURE_ATTEMPT}/{name}"));
    let markdown = read("review.md");
    for expected in [
        "**Exam result: 1 of 2 levels passed** at 00:17 of 30:00",
        "| 2 ● | 00:14 | 20 min | 2 | – | 0/1 | 0/2 L1–2 | 1/1 lines |",
        "00:07 Paste of 1 line, 14 characters, in solution.py",
        "00:07 reviewer, solution.py:6: Why add one?",
        "+    return n * 2 + 1  # off by one",
        "proves nothing about the candidate",
    ] {
        assert!(markdown.contains(expected), "no {expected:?} in:\n{markdown}");
    }
    let json: Value = serde_json::from_str(&read("review.json")).unwrap();
    assert_eq!(json["runs"].as_array().unwrap().len(), 4);
    assert_eq!(json["summary"]["elapsed_seconds"], summary(&workspace)["elapsed_seconds"]);
    assert_ne!(json["summary"]["activity_estimate"], summary(&workspace)["activity_estimate"]);
    assert!(!markdown.contains(SECRET) && !json.to_string().contains(SECRET));
    assert_eq!(workspace.read("exercises/sums/review.md"), "My own feedback.\n");
}

#[test]
fn a_submit_and_a_finish_beside_an_open_editor_join_its_attempt() {
    let workspace = workspace();
    let mut terminal = practise(&workspace);
    terminal.send(" * 2").send(keys::ctrl('s'));
    eventually("the edit is saved", || workspace.read(SOLUTION).ends_with("* 2"));
    workspace.run(&["submit", NAME]).exits(0);
    terminal.shows("L1 ✓");
    history(&workspace, "finish", &[]).exits(0).prints("is finished");
    terminal.shows("finished").quit();

    let finished = summary(&workspace);
    assert_eq!((&finished["state"], &finished["submitted"]), (&"finished".into(), &1.into()));
    assert_eq!(finished["limitations"], Value::Array(Vec::new()));
    history(&workspace, "resume", &[]).exits(0).prints("is running");
    assert!(summary(&workspace)["elapsed_seconds"].as_f64() > finished["elapsed_seconds"].as_f64());
}

#[test]
fn a_new_attempt_keeps_the_old_one_and_stands_beside_it_on_the_scorecard() {
    let workspace = workspace_with_fixture();
    let started = history(&workspace, "start", &[]).exits(0).stdout.trim().to_owned();
    let list = history(&workspace, "list", &["--json"]).json();
    let states =
        list.as_array().unwrap().iter().map(|it| [it["attempt"].clone(), it["state"].clone()]);
    assert_eq!(Vec::from_iter(states), [[FIXTURE_ATTEMPT, "finished"], [&started, "waiting"]]);
    let mut terminal = review(&workspace);
    terminal.send("s").shows("this one").shows("1/2 exam");
    terminal.send(keys::ESC).send("a5489").send(keys::ENTER).shows("Edit 33 of 33").quit();
}

#[test]
fn history_is_read_without_the_exercise() {
    let workspace = workspace_with_fixture();
    fs::remove_dir_all(workspace.path("exercises/sums")).unwrap();
    history(&workspace, "replay", &[]).exits(0).prints("off by one");
    history(&workspace, "export", &[]).exits(0);
    review(&workspace).shows("off by one").send("t").shows("That needs the exercise").quit();
}

#[test]
fn a_wrong_request_names_its_way_out() {
    let empty = workspace();
    history(&empty, "summary", &[]).exits(2).complains("greenroom practice sums");
    assert_eq!(history(&empty, "list", &["--json"]).exits(0).stdout, "[]\n");
    empty.run(&["history", "list", "sum"]).exits(2).complains("did you mean `sums`");
    let workspace = workspace_with_fixture();
    for (args, complaint) in [
        (&["--attempt", "zz"][..], "greenroom history list sums"),
        (&["--segment", "e"], "give more of the id"),
        (&["--segment", "e307", "--seq", "35"], "it has 1 to 34"),
        (&["--seq", "3"], "--segment"),
        (&["--at", "1:75"], "like 12:30"),
        (&["--file", "tests/hidden/test_level_1.py"], "these were: solution.py"),
    ] {
        history(&workspace, "replay", args).exits(2).complains(complaint);
    }
}

#[test]
fn a_submission_past_the_last_level_is_recorded_as_the_last() {
    let workspace = workspace();
    workspace.write(SOLUTION, "double = lambda n: n * 2\ntriple = lambda n: n * 3\n");
    history(&workspace, "start", &[]).exits(0);
    let report = workspace.run(&["submit", NAME, "--level", "4", "--json"]).exits(0).json();
    assert_eq!(report["level"], 4);
    history(&workspace, "list", &[]).prints("level 2 passed");
}
