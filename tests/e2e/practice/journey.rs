//! The main job, from the home screen to coming back the next day.

use super::practise;
use crate::support::counter::{NAME, SOLUTION, STARTER, solved};
use crate::support::{Workspace, eventually, keys};

/// Level 1 of the bundled exercise, as keys: the line to go to, and what to type over it.
const LEVEL_1: [(usize, &str); 5] = [
    (
        17,
        "for locker, held in self.held.items():\rif held == parcel_id:\rreturn locker\r\x7freturn None",
    ),
    (14, "locker = self.locate(parcel_id)\rself.held.pop(locker, None)\rreturn locker"),
    (
        11,
        "free = [(s, k) for k, s in self.sizes.items() if s >= size and k not in self.held]\r\
         if size < 1 or not free or self.locate(parcel_id):\rreturn None\r\
         self.held[min(free)[1]] = parcel_id\rreturn min(free)[1]",
    ),
    (
        8,
        "if size < 1 or locker_id in self.sizes:\rreturn False\rself.sizes[locker_id] = size\rreturn True",
    ),
    (3, "self.sizes = {}\rself.held = {}"),
];

#[test]
fn a_candidate_solves_level_1_by_typing_is_killed_and_resumes() {
    let workspace = Workspace::new();
    workspace.settings("");
    let mut terminal = workspace.open(&[]);
    terminal.shows("parcel_lockers").send("parcel").send(keys::ENTER).shows("until you type");
    for (line, code) in LEVEL_1 {
        terminal.send(keys::ctrl('g')).send(format!("{line}\r")).send(keys::SHIFT_END).send(code);
    }
    terminal.send(keys::f(5)).shows("10 passed").shows("level 2 unfinished").shows("L1 ◐");
    terminal.send(keys::f(6)).shows("hidden 10/10").shows("L1 ✓").shows("L2 ●");
    terminal.send(keys::END).send("  # last words").shows("# last words");
    let replay = || workspace.run(&["history", "replay", "parcel_lockers"]).stdout;
    eventually("the journal has the line", || replay().contains("# last words"));
    terminal.kill();

    let mut terminal = workspace.open(&[]);
    terminal.shows("ongoing, just now").shows("Resume").send(keys::ENTER);
    terminal.shows("# last words").shows("L1 ✓").shows("/ 90:00").quit();
    assert_eq!(workspace.read("exercises/parcel_lockers/solution.py"), replay());
    let summary = workspace.run(&["history", "summary", "parcel_lockers", "--json"]).json();
    assert_eq!(summary["state"], "running");
    assert!(summary["elapsed_seconds"].as_f64().unwrap() > 0.0);
    assert!(!summary["limitations"].as_array().unwrap().is_empty(), "the kill is on record");
}

#[test]
fn repeating_the_start_command_keeps_the_work() {
    let workspace = Workspace::with_counter();
    practise(&workspace).send("# mine\r").quit();
    practise(&workspace).shows("# mine").quit();
    assert_eq!(workspace.read(SOLUTION), format!("# mine\n{STARTER}"));
    assert_eq!(workspace.records("begin").len(), 1);
}

#[test]
fn a_clean_retry_brings_the_starter_back_and_the_old_attempt_still_replays() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.replace_all(&solved(1)).send(keys::f(6)).shows("L1 ✓");
    let old = workspace.summary()["attempt"].as_str().unwrap().to_owned();
    terminal.palette("New attempt from the starter").shows("L1 ●").shows("until you type").quit();
    assert_eq!(workspace.read(SOLUTION), STARTER);
    assert_eq!(
        workspace.run(&["history", "replay", NAME, "--attempt", &old[..8]]).stdout,
        solved(1)
    );
}

#[test]
fn a_new_attempt_can_keep_the_code() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal
        .send("# mine\r")
        .shows("/ 90:00")
        .palette("New attempt, keeping")
        .shows("until you type")
        .quit();
    assert_eq!(workspace.replayed(), format!("# mine\n{STARTER}"));
    assert_eq!(workspace.records("begin").len(), 2);
}

#[test]
fn the_home_screen_filters_and_says_what_to_do_when_nothing_matches() {
    let workspace = Workspace::with_counter();
    let mut terminal = workspace.open(&[]);
    terminal.shows(NAME).send("hard").stops_showing(NAME).shows("auction_house");
    terminal
        .send("zzz")
        .shows("Esc clears the filter")
        .send(keys::ESC)
        .send("count\r")
        .shows("Small sums.");
    terminal.palette("Home screen").shows("opened just now").quit();
}

#[test]
fn without_a_terminal_or_with_an_unknown_name_the_error_names_the_way_out() {
    let workspace = Workspace::with_counter();
    workspace.run(&["practice", NAME]).exits(2).complains("needs a terminal");
    workspace.run(&[]).exits(2).complains("greenroom list");
    workspace.run(&["practice", "countr"]).exits(2).complains("did you mean `counter`");
    let mut terminal = workspace.open(&["practice", NAME, "--level", "9"]);
    assert_eq!(terminal.shows("there is no level 9").exit_code(), 2);
}

#[test]
fn a_second_editor_is_told_who_has_the_exercise() {
    let workspace = Workspace::with_counter();
    let mut first = practise(&workspace);
    let mut second = workspace.open(&["practice", NAME]);
    assert_eq!(second.shows(&format!("another terminal (process {})", first.pid())).exit_code(), 2);
    first.send("x").quit();
    assert_eq!(workspace.replayed(), format!("x{STARTER}"));
}
