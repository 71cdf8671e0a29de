//! Running tests from the screen, and what the results pane makes of them.

use super::{practise, running};
use crate::support::counter::{NAME, SOLUTION, STARTER, solved};
use crate::support::{Terminal, Workspace, eventually, is_alive, keys};

#[test]
fn a_failure_shows_its_call_values_and_prints_and_goes_stale_on_an_edit() {
    let (_workspace, mut terminal) =
        running("def add(a, b):\n    print('sum of', a, b)\n    return 7\n");
    terminal
        .shows("1 failed")
        .shows("solution.add(1, 2)")
        .shows("expected 3")
        .shows("got      7")
        .shows("sum of 1 2");
    assert!(!terminal.text().contains("stale"));
    terminal.send("#").shows("stale");
}

#[test]
fn enter_on_an_error_jumps_to_the_line_in_the_users_code() {
    let (_workspace, mut terminal) = running("def add(a, b):\n    x = 1\n    return x / 0\n");
    terminal.shows("ZeroDivisionError").shows("solution.py:3 in add");
    assert!(!terminal.text().contains("unittest"));
    terminal.send(keys::f(2)).send(keys::ENTER).shows("3:5");
}

#[test]
fn a_syntax_error_is_one_row_that_jumps_to_its_line() {
    let (_workspace, mut terminal) = running("x = 1\ndef add(:\n");
    terminal.shows("SyntaxError").send(keys::f(2)).send(keys::ENTER).shows("2:1");
}

#[test]
fn a_failure_at_one_level_still_credits_the_levels_before_it() {
    let (_workspace, mut terminal) = running(&solved(2).replace("2 * a", "3 * a"));
    terminal.shows("1 failed").shows("L1 ◐  L2 ●");
}

#[test]
fn a_pinned_level_is_run_in_the_place_of_the_detected_one() {
    let (workspace, mut terminal) = running(&solved(1));
    terminal.shows("level 2 unfinished").send(keys::ctrl('l')).send("3\r").shows("pinned L3");
    terminal.send(keys::f(5)).shows("Levels 1–3").shows("2 not implemented").quit();
    workspace
        .open(&["practice", NAME, "--level", "2"])
        .shows("pinned L2")
        .send(keys::f(5))
        .shows("Levels 1–2");
}

#[test]
fn hidden_tests_show_as_counts_until_revealed_and_never_reach_the_journal() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, STARTER.replacen("raise NotImplementedError", "return 3", 1));
    let mut terminal = practise(&workspace);
    terminal
        .send(keys::f(6))
        .shows("hidden 0/1")
        .send(keys::ctrl('o'))
        .shows("public/test_level_1.py");
    assert!(!terminal.text().contains("tests/hidden") && !terminal.text().contains("reference"));
    assert!(!terminal.transcript().contains("SECRET"));
    terminal
        .send(keys::ESC)
        .palette("Reveal")
        .shows("hidden: SECRET_NAME")
        .shows("SECRET_OUTPUT")
        .quit();
    assert!(!workspace.journal().contains("SECRET"));
}

#[test]
fn a_failing_test_can_be_run_alone_and_copied_into_ones_own() {
    let (workspace, mut terminal) = running(&solved(1).replace("a + b", "a - b"));
    terminal
        .shows("1 failed")
        .send(keys::f(8))
        .shows("Some tests")
        .send(keys::f(9))
        .shows("candidate/test_level_1_adds.py");
    terminal.send(keys::ctrl('f')).send("2), 3").send(keys::ESC).send(keys::paste("2), -1"));
    terminal.send(keys::f(7)).shows("1 passed").shows("mine: adds").quit();
    let own = "tests/candidate/test_level_1_adds.py";
    let replayed = workspace.run(&["history", "replay", NAME, "--file", own]).stdout;
    assert!(replayed.contains("add(1, 2), -1)"));
    assert_eq!(replayed, workspace.read(&format!("exercises/{NAME}/{own}")));
}

#[test]
fn a_public_test_opens_read_only_in_a_tab() {
    let workspace = Workspace::with_counter();
    let before = workspace.read("exercises/counter/tests/public/test_level_1.py");
    let mut terminal = practise(&workspace);
    terminal
        .send(keys::ctrl('o'))
        .send("level_1\r")
        .shows("(read-only)")
        .send("x")
        .shows("tests are read-only");
    terminal
        .send(keys::ctrl('t'))
        .shows("candidate/test_level_1.py")
        .send(keys::alt(','))
        .shows("def add(a, b)")
        .quit();
    assert_eq!(workspace.read("exercises/counter/tests/public/test_level_1.py"), before);
}

#[test]
fn endless_printing_leaves_typing_and_the_journal_alone_and_says_that_output_was_cut() {
    let workspace = Workspace::with_counter();
    let flooded = workspace.outside("flooded");
    let flood = format!(
        "for _ in range(99999): print('x')\n    open({flooded:?}, 'w')\n    while True: print('x')"
    );
    workspace.write(SOLUTION, format!("def add(a, b):\n    {flood}\n"));
    let mut terminal = practise(&workspace);
    terminal.send(keys::f(5));
    eventually("the flood is under way", || flooded.exists());
    terminal
        .shows("Running…")
        .send("# still typing\r")
        .shows("# still typing")
        .stops_showing("00:00");
    terminal.send(keys::ctrl('c')).shows("interrupted").shows("output was cut").quit();
    assert!(workspace.journal().len() < 20_000);
}

#[test]
fn no_descendant_outlives_a_cancel_a_quit_or_a_kill() {
    let ends: [fn(&mut Terminal); 3] = [
        |terminal| _ = terminal.send(keys::ctrl('c')).shows("interrupted"),
        Terminal::quit,
        Terminal::kill,
    ];
    for end in ends {
        let workspace = Workspace::with_counter();
        let note = workspace.outside("pid");
        let spawn = format!(
            "open({note:?}, 'w').write(str(subprocess.Popen(['sleep', '100']).pid) + '\\n')"
        );
        workspace.write(SOLUTION, format!("import subprocess\n{spawn}\nwhile True: pass\n"));
        let mut terminal = practise(&workspace);
        terminal.send(keys::f(5));
        let pid = crate::support::poll(|| {
            std::fs::read_to_string(&note).ok()?.strip_suffix('\n')?.parse().ok()
        })
        .unwrap();
        end(&mut terminal);
        eventually("sleep has gone", || !is_alive(pid));
    }
}

#[test]
fn a_solution_that_reads_input_never_gets_the_users_keys() {
    let (_workspace, mut terminal) = running("def add(a, b):\n    return input()\n");
    terminal.shows("EOFError");
}

#[test]
fn without_python_the_screen_says_so_and_the_editor_goes_on() {
    let workspace = Workspace::with_counter();
    let mut terminal = Terminal::spawn(
        workspace
            .command(&["practice", NAME])
            .env("PATH", "/nowhere")
            .env_remove("GREENROOM_TOOLS"),
        140,
        40,
    );
    terminal
        .shows("Ctrl+Q")
        .send(keys::f(5))
        .shows("Could not run")
        .shows("Python")
        .send("x")
        .quit();
    assert_eq!(workspace.read(SOLUTION), format!("x{STARTER}"));
}

#[test]
fn an_input_output_exercise_runs_on_custom_input_and_its_cases_can_be_copied() {
    let workspace = Workspace::with_counter();
    workspace.run(&["new", "sum", "--mode", "io", "--blank"]).exits(0);
    workspace.write(
        "exercises/sum/solution.py",
        "import sys\nprint('total', sum(map(int, sys.stdin)))\n",
    );
    workspace
        .write("exercises/sum/tests/public/small.in", "1\n")
        .write("exercises/sum/tests/public/small.ans", "2\n");
    let mut terminal = workspace.open(&["practice", "sum"]);
    terminal.shows("Input").send(keys::ctrl('e')).send("40\r2").send(keys::f(5)).shows("total 42");
    terminal.send(keys::f(5)).shows("1 failed").send(keys::f(9)).shows("candidate/small.in").quit();
    assert_eq!(workspace.read("exercises/sum/tests/candidate/small.ans"), "2\n");
}

#[test]
fn hints_come_one_at_a_time_and_are_recorded() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.send(keys::alt('i')).shows("Use a plus.");
    assert!(!terminal.transcript().contains("SECRET_LAST_HINT"));
    terminal
        .send(keys::alt('i'))
        .shows("SECRET_LAST_HINT")
        .send(keys::alt('i'))
        .shows("last hint")
        .quit();
    assert_eq!(workspace.records("hint").len(), 2);
}
