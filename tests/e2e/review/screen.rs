//! The replay screen, on a terminal.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::lsp::{self, editor};

#[test]
fn the_playhead_steps_jumps_plays_and_is_dragged() {
    let workspace = workspace_with_fixture();
    let mut terminal = review(&workspace);
    terminal.shows("Edit 33 of 33").shows("L2 exam result failed");
    terminal.send("ff").shows("Edit 19 of 33 · paste").shows("11 != 10").shows("Why add one?");
    terminal
        .send(keys::LEFT)
        .shows("Edit 18 of")
        .stops_showing("off by one")
        .shows("14 edits since");
    terminal.send(keys::RIGHT).shows("n * 2 + 1  # off by one");
    terminal
        .send("{")
        .shows("Edit 4 of")
        .send("{")
        .shows("Edit 0 of")
        .shows("No tests had been run");
    terminal.send("g0:02").send(keys::ENTER).shows("Edit 4 of").shows("00:02 / 00:17");
    terminal.send("++++ ").shows("paused 64x  00:17").shows("Edit 33 of");
    terminal.send("\x1b[<0;100;35M\x1b[<32;1;20M\x1b[<0;1;20m").shows("Edit 0 of");
    terminal.click_on("Paste of 1 line").shows("Edit 19 of");
    terminal.send("dlevel 2 changed").send(keys::ENTER).shows("-     return n * 2 ");
    terminal.send("dreference").send(keys::ENTER).shows(&format!("+ # {SECRET}"));
    terminal.send(keys::ESC).stops_showing(SECRET);
    assert_eq!(terminal.send("q").exit_code(), 0);
}

#[test]
fn the_sign_for_over_budget_has_no_other_meaning() {
    let workspace = workspace_with_fixture();
    let mut terminal = review(&workspace);
    terminal.shows("★").shows("00:17 ↑");
    assert!(!terminal.text().contains('▲'), "{}", terminal.text());
    terminal.send("s").shows("▲").quit();
}

#[test]
fn every_jump_in_a_replay_of_twenty_thousand_edits_shows_the_exact_text() {
    let line = |edit: usize| {
        let factor = if edit < 15_000 { 3 } else { 2 };
        format!("    return n * {factor}  # version {edit}.")
    };
    let starter = format!("def double(n):\n{}\n", line(0));
    let workspace = lsp::workspace_with(&starter);
    let mut editor = editor::Editor::start(&workspace);
    editor.open(lsp::SOLUTION, &starter);
    for edit in 1..=20_000 {
        let change = editor::replace((1, 0), (1, line(edit - 1).len()), &line(edit));
        editor.change(lsp::SOLUTION, [change].into(), None);
        if let 5_000 | 12_345 | 18_000 = edit {
            let status = if edit < 15_000 { "failed" } else { "passed" };
            assert_eq!(editor.command("run")["result"]["status"], status);
        }
    }
    editor.did("Save", lsp::SOLUTION).quit();

    let mut terminal = workspace.open(&["review", "twice"]);
    terminal.shows("Edit ");
    for (key, edit) in [("0", 0), ("G", 20_000), (keys::LEFT, 19_999), ("f", 12_345)] {
        terminal.send(key).shows(&format!("Edit {edit} of 20000"));
        terminal.shows("1  def double(n): ").shows(&format!("2  {} ", line(edit)));
    }
    terminal.quit();
}

#[test]
fn an_earlier_attempt_is_picked_from_the_list() {
    let workspace = workspace();
    practise(&workspace).send(" # first").shows("# first").quit();
    let first = summary(&workspace)["attempt"].as_str().unwrap()[..8].to_owned();
    workspace.write(SOLUTION, format!("{STARTER} # second"));
    history(&workspace, "start", &[]).exits(0);

    let mut terminal = review(&workspace);
    terminal.shows("Edit 0 of 0").shows("# second").send("a").shows("shown").shows("8 edits");
    terminal.send(first).send(keys::ENTER).shows("Edit 8 of 8").shows("# first").quit();
}

#[test]
fn what_the_interviewer_wrote_is_shown_apart() {
    let workspace = workspace();
    practise(&workspace).send(" * 2\r").send(keys::paste("# try zero")).shows("try zero").quit();
    let path = segment(&workspace, 0);
    let interviewed = resummed(&fs::read_to_string(&path).unwrap(), |records| {
        let paste = records.iter_mut().find(|record| record["inserted"] == "# try zero");
        paste.unwrap()["author"] = "interviewer".into();
    });
    fs::write(path, interviewed).unwrap();

    let mut terminal = review(&workspace);
    terminal.shows("by the interviewer").shows("7i ").shows("6      return n * 2");
    terminal.send(keys::LEFT).stops_showing("try zero").stops_showing("7i ").quit();
}

#[test]
fn the_breaking_edit_is_found_among_versions_that_do_not_parse() {
    let workspace = workspace();
    let mut terminal = practise(&workspace);
    terminal.send(" * 2");
    run_tests(&workspace, &mut terminal);
    // Harmless edits, of which some do not parse or use an undefined name; the damage; more.
    terminal.send(" * True // 1").send(" + 7").send(" * 1 # fine");
    run_tests(&workspace, &mut terminal);
    terminal.quit();
    let solution = workspace.read(SOLUTION);

    let mut terminal = review(&workspace);
    terminal.send("b").shows("L1 test_doubles").send(keys::ENTER).shows("test_doubles broke at");
    terminal.shows("Breaking edits 18 to 20").shows("+     return n * 2 * True // 1 + 7  ");
    terminal.send("t").shows("run just now").shows("✗ doubles");
    terminal.send("0ll").send("llt").shows("edit 4: passed");
    // A step back keeps the run that came between two edits.
    terminal.send("0lllllh").shows("Edit 4 of").stops_showing("No tests had been run").quit();
    assert_eq!((workspace.read(SOLUTION), &summary(&workspace)["runs"]), (solution, &2.into()));
}

#[test]
fn hidden_failures_are_revealed_once_the_exam_has_ended_and_are_not_recorded() {
    let workspace = workspace();
    let mut terminal = workspace.open(&["practice", NAME, "--exam"]);
    terminal.shows("def double").send(keys::CTRL_END).send(" + 5").shows("n + 5").quit();
    workspace.run(&["submit", NAME]).exits(1);
    let mut terminal = review(&workspace);
    terminal.send("H").shows("off until the exam ends");
    assert!(!terminal.transcript().contains(SECRET));
    terminal.quit();

    history(&workspace, "finish", &[]).exits(0);
    let before = segments(&workspace);
    let mut terminal = review(&workspace);
    terminal.send("0H").shows("Nothing had been submitted");
    terminal.send("GH").shows(&format!("✗ test_{SECRET}")).shows("double(21)").quit();
    assert_eq!(segments(&workspace), before);
}

#[test]
fn a_run_that_never_ends_is_cancelled() {
    let workspace = workspace();
    workspace.write(SOLUTION, format!("while True: pass\n{STARTER}"));
    history(&workspace, "start", &[]).exits(0);
    let mut terminal = review(&workspace);
    terminal.send("t").shows("Running the tests").send(keys::ESC).shows("Cancelled").quit();
}

#[test]
fn a_comment_is_pinned_in_a_segment_of_its_own_and_takes_no_time() {
    let workspace = workspace();
    practise(&workspace).send(" * 2").shows("n * 2").quit();
    let (before, recorded) = (summary(&workspace), segments(&workspace));
    let mut terminal = review(&workspace);
    terminal.send("dreference").send(keys::ENTER).shows("finish the attempt");
    terminal.send("0").send(keys::UP).send("c").shows("solution.py:5");
    terminal.send("Read <this> first").send(keys::ENTER).shows("Comment on line 5").quit();

    let after = summary(&workspace);
    for field in ["recorded_seconds", "limitations", "state"] {
        assert_eq!(after[field], before[field]);
    }
    assert!(recorded.iter().all(|segment| segments(&workspace).contains(segment)));
    review(&workspace).send("mcomment").send(keys::ENTER).shows("5◆ def double").quit();
}

#[test]
fn a_retry_goes_on_from_a_moment_and_keeps_the_present_code() {
    let workspace = workspace_with_fixture();
    let present = format!("{STARTER} # never recorded");
    workspace.write(SOLUTION, &present);
    let mut terminal = review(&workspace);
    terminal.send("{r").shows("Retry from 00:03, on level 2").send(keys::ENTER);
    terminal.shows("Return thrice").shows("L1 ✓").shows(" left").quit();

    let retry = summary(&workspace);
    assert_eq!(retry["forked_from"], FIXTURE_ATTEMPT);
    assert!(retry["elapsed_seconds"].as_f64().unwrap() >= 3.0);
    assert_eq!(workspace.read(SOLUTION), format!("{STARTER} * 2"));
    let original = |args: &[&str]| {
        history(&workspace, "replay", &[&["--attempt", FIXTURE_ATTEMPT], args].concat()).stdout
    };
    assert!(original(&["--at", "0:08"]).ends_with("off by one"));
    // The finished attempt stays as it was, so the present code has one of its own.
    assert!(!original(&[]).contains("never recorded"));
    let holder = history(&workspace, "list", &["--json"]).json()[1]["attempt"].take();
    let kept = history(&workspace, "replay", &["--attempt", holder.as_str().unwrap()]);
    assert_eq!(kept.stdout, present);
}

#[test]
fn an_attempt_in_progress_is_followed_with_external_changes_set_apart() {
    let workspace = workspace();
    let mut candidate = practise(&workspace);
    candidate.send(" * 2").send(keys::ctrl('s'));
    eventually("the edit is saved", || workspace.read(SOLUTION).ends_with("* 2"));
    let mut reviewer = review(&workspace);
    workspace.write(SOLUTION, format!("import os\n{}", workspace.read(SOLUTION)));
    reviewer.shows("1e import os").shows("e external").shows("● live");
    candidate.shows("import os").send(" # hello");
    reviewer.shows("# hello").send("cNice").send(keys::ENTER).shows("Nice");
    candidate.send("!").shows("hello!").quit();
    reviewer.shows("hello!").stops_showing("● live").quit();
    assert_eq!(
        summary(&workspace)["edits_by"],
        serde_json::json!({"candidate": 13, "external": 1})
    );
}

#[test]
fn random_keys_and_clicks_at_any_size_break_nothing() {
    let workspace = workspace_with_fixture();
    let mut terminal = review(&workspace);
    let mut random = StdRng::seed_from_u64(1);
    let mut inputs: Vec<_> = " +-ilh.,][fF}{0Gmgjk<>zdpsoab?é".chars().map(String::from).collect();
    inputs.extend([keys::ENTER, keys::TAB, keys::UP, keys::DOWN].map(String::from));
    for (columns, rows) in [(1, 1), (2, 9), (9, 2), (5, 8), (12, 7), (70, 9), (30, 31), (80, 24)] {
        terminal.resize(columns, rows);
        for step in 0..120 {
            terminal.send(inputs.choose(&mut random).unwrap());
            if step % 4 == 0 && rows > 1 {
                terminal.send(keys::click(step % columns, step % (rows - 1)));
            }
            if step % 10 == 0 {
                // Esc with nothing open would leave.
                terminal.send("?").send(keys::ESC);
            }
            if step % 20 == 0 {
                let written = terminal.transcript().len();
                terminal.signal(rustix::process::Signal::WINCH);
                terminal.until("a frame", |terminal| terminal.transcript().len() > written);
            }
        }
    }
    terminal.quit();
}

#[test]
fn a_lone_level_has_the_budget_of_the_exercise_or_of_the_exam() {
    let workspace = Workspace::new();
    workspace.run(&["new", NAME]).exits(0);
    workspace.write(format!("exercises/{NAME}/exercise.toml"), "duration_minutes = 25\n");
    workspace.settings("");
    for (options, minutes) in [(&[][..], 25), (&["--exam", "--minutes", "40"], 40)] {
        let mut terminal = workspace.open(&[&["practice", NAME], options].concat());
        terminal.shows("def solve").palette("Scorecard");
        terminal.shows(&format!("The budget is {minutes} min")).shows("greenroom review sums");
        let budget = format!("{minutes} min");
        terminal.until("the level's budget", |seen| seen.text().matches(&budget).count() == 2);
        terminal.quit();
    }
}

#[test]
fn a_comment_spans_lines_and_can_be_edited_deleted_or_about_the_whole_attempt() {
    let workspace = workspace_with_fixture();
    let mut terminal = review(&workspace);
    terminal.send("cFIRST_DRAFT\x1b\rsecond line\r").shows("FIRST_DRAFT").shows("second line");
    terminal
        .send("e")
        .send("FIRST_DRAFT\r")
        .send(keys::ctrl('a'))
        .send("Better words\r")
        .shows("Better words");
    terminal.send("cTOO_HARSH\r").shows("TOO_HARSH").send("xTOO_HARSH\r").shows("Deleted");
    terminal.send("C").send(keys::ctrl('a')).send("Well paced\r").shows("on the whole attempt");
    terminal
        .send("R4Tidy")
        .send(keys::ESC)
        .send("s")
        .shows("Problem solving: 4 of 4, outstanding. Tidy")
        .quit();
    history(&workspace, "export", &["--bundle", "a.greenroom"]).exits(0);
    let bundle = workspace.unpacked("a.greenroom");
    assert!(bundle.contains("Better words") && bundle.contains("Well paced"));
    assert!(
        !bundle.contains("FIRST_DRAFT")
            && !bundle.contains("TOO_HARSH")
            && !bundle.contains("Tidy")
    );
}
