//! The panes in a small window, their tabs and titles, and the advice that they give.

use super::{practise, running};
use crate::support::counter::{NAME, SOLUTION, solved};
use crate::support::{Terminal, Workspace, keys};

fn small(workspace: &Workspace, args: &[&str]) -> Terminal {
    let mut terminal = Terminal::spawn(&workspace.command(args), 80, 24);
    terminal.shows("Ctrl+P");
    terminal
}

#[test]
fn at_80_by_24_the_code_has_the_width_and_long_lines_wrap() {
    let workspace = Workspace::with_counter();
    let fits = format!("fits = '{}'", "x".repeat(60));
    workspace.write(SOLUTION, format!("{fits}\nlong = [{}'the end']\n", "'word', ".repeat(14)));
    let mut terminal = small(&workspace, &["practice", NAME]);
    terminal.shows(&fits).shows("'the end']").click_on("end']").send("very ").shows("the very end");
    terminal.send(keys::HOME).send(keys::alt('z')).stops_showing("the very end").shows("›");
}

#[test]
fn in_a_small_window_the_spec_and_the_results_take_turns() {
    let workspace = Workspace::with_counter();
    let mut terminal = small(workspace.write(SOLUTION, solved(1)), &["practice", NAME]);
    terminal.shows("Small sums").send(keys::f(5)).shows("Summary").stops_showing("Small sums");
    terminal.send(keys::alt('j')).shows("Small sums").stops_showing("Summary").shows("1 passed");
}

#[test]
fn a_locked_level_never_titles_an_open_ones_text() {
    let workspace = Workspace::with_counter();
    let mut terminal = small(&workspace, &["practice", NAME, "--exam"]);
    terminal.send(keys::alt('1')).send(keys::f(4)).stops_showing("def add");
    terminal.send(keys::END).send(keys::alt('l')).send(keys::alt('l')).shows("╭ Level 1 · Adding");
}

#[test]
fn results_name_levels_and_regressions_and_are_there_after_a_restart() {
    let (workspace, mut terminal) = running(&solved(2));
    terminal.shows("L1 adds").shows("L2 LOCKED_doubles").send(keys::ctrl('l')).send("2\r");
    terminal.replace_all(&solved(2).replace("a + b", "a - b")).send(keys::f(6));
    terminal
        .shows("L1 broke: adds")
        .shows("This test passed at")
        .shows("failing in level 1")
        .quit();
    practise(&workspace).shows("L1 broke: adds").shows("-1 != 3").shows("failing in level 1");
}

#[test]
fn an_endless_loop_shows_its_test_and_a_timer() {
    let (_workspace, mut terminal) = running("def add(a, b):\n    while True: pass\n");
    terminal.shows(" s · test_adds").send(keys::ctrl('c')).shows("interrupted");
    assert!(!terminal.text().contains("failed"), "{}", terminal.text());
}

#[test]
fn tabs_close_and_the_solutions_always_shows() {
    let workspace = Workspace::with_counter();
    let mut terminal = small(&workspace, &["practice", NAME]);
    for level in 1..=3 {
        terminal.send(keys::ctrl('o')).send(format!("level_{level}\r"));
    }
    terminal.shows("test_level_3.py").shows("solution.py").send(keys::alt('w'));
    terminal.stops_showing("test_level_3.py").shows("test_LOCKED_doubles");
    terminal.send(keys::alt('w')).send(keys::alt('w')).send(keys::alt('w')).shows("stays open");
}

#[test]
fn a_name_in_a_test_leads_to_its_definition() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.send(keys::ctrl('o')).send("level_2\r").click_on("ouble(2)").send(keys::alt('d'));
    terminal.shows("5:5").send("re").shows("def redouble(a)");
}

#[test]
fn advice_names_the_users_own_keys_and_goes_when_it_is_out_of_date() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, solved(3)).settings("[keys]\nsubmit = 'f11'\nfinish = 'alt+x'");
    let mut terminal = practise(&workspace);
    terminal.send(keys::f(5)).shows("F11 submits").send("#\r").send(keys::f(11));
    terminal.shows("passes. To stop the clock: Alt+X").send(keys::alt('x')).shows("Scorecard");
    terminal
        .send(keys::ESC)
        .shows("Every level passes.")
        .stops_showing("passes. To stop the clock");
}

#[test]
fn the_home_screen_takes_a_theme() {
    let workspace = Workspace::with_counter();
    let background = |theme| {
        let mut terminal = workspace.open(&["--theme", theme]);
        terminal.shows(NAME).screen().cell(5, 5).unwrap().bgcolor()
    };
    assert_ne!(background("light"), background("dark"));
}

#[test]
fn a_log_is_written_only_when_asked_for() {
    let workspace = Workspace::with_counter();
    let mut terminal = workspace.open(&["practice", NAME, "--log", "report.log"]);
    terminal.shows("Ctrl+Q").send(keys::f(5)).shows("not implemented").quit();
    assert!(workspace.read("report.log").contains("finished running the tests"));
    workspace
        .run(&["list", "--log", "no/such/folder.log"])
        .exits(2)
        .complains("give --log another");
}
