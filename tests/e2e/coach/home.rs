//! The home screen's first minute, search and progress page.

use std::fs;

use serde_json::json;

use super::{attempt, json, workspace};
use crate::support::counter::NAME;
use crate::support::{Terminal, Workspace, keys};

const FUNCTION: &str = "def floors_travelled(start, end):\n    return ";
const DELETE: &str = "\x1b[3~";

#[test]
fn the_first_minute_leads_through_run_submit_explain_and_review() {
    let workspace = Workspace::new();
    workspace.settings("");
    let mut terminal = Terminal::spawn(&workspace.command(&[]), 80, 24);
    terminal.shows("Which language").send(keys::RIGHT).shows("[JavaScript]");
    terminal.send(keys::LEFT).shows("[Python]").shows("✓ Ready: Python 3").send(keys::ENTER);
    terminal.shows("Step 1 of 6").replace_all(&format!("{FUNCTION}end - start\n"));
    terminal.send(keys::f(5)).shows("Step 2").send(keys::f(6)).shows("Step 3");
    terminal.send(keys::alt('x')).shows("Step 4").send(keys::ESC);
    terminal.replace_all(&format!("{FUNCTION}abs(end - start)\n")).send(keys::f(6)).shows("Step 5");
    terminal.palette("Finish").shows("Scorecard").send(keys::TAB).shows("The hidden tests failed");
    terminal.send(keys::ENTER).shows("Space Play").shows("return end - start");
    terminal.send(keys::ESC).shows("You have not tried").stops_showing("Which language").quit();
    assert_eq!(json(&workspace, "progress")["solved"], json!(["first_steps"]));
}

#[test]
fn a_missing_tool_is_named_with_its_remedy() {
    let workspace = Workspace::new();
    workspace.configure("language = \"rust\"");
    let mut terminal =
        Terminal::spawn(workspace.command(&[]).env("PATH", workspace.outside("tmp")), 140, 40);
    terminal.shows("[Rust]").shows("✗ rustc: missing; run: ").quit();
}

#[test]
fn the_search_is_fuzzy_takes_filters_and_previews_no_locked_level() {
    let workspace = workspace();
    attempt(&workspace, 3);
    let mut home = workspace.open(&[]);
    home.shows(NAME).send("prclk").shows("▸ parcel_lockers").shows("1 exercise ");
    home.send(keys::ESC)
        .send("skill:tries Difficulty:EASY")
        .shows("▸ trail_forks")
        .shows("1 exercise ");
    home.send(keys::ESC)
        .send(keys::ctrl('f'))
        .send("stsolved\r")
        .shows("state:solved")
        .shows("▸ counter");
    home.shows("Add two numbers.");
    assert!(!home.transcript().contains("LOCKED"));
    home.send(keys::ESC).send(keys::LEFT).shows("▸ counter").stops_showing("cycle_hire").quit();
}

#[test]
fn what_changed_behind_the_cache_is_seen_before_a_command_acts() {
    let workspace = workspace();
    workspace.open(&[]).shows(NAME).quit();
    fs::rename(workspace.path("exercises/counter"), workspace.path("exercises/tally")).unwrap();
    let mut home = workspace.open(&[]);
    home.shows("Type to filter").send("tally\r").shows("def add").palette("Home screen");
    home.shows("Type to filter").send("tally").shows("▸ tally");
    fs::remove_dir_all(workspace.path("exercises/tally")).unwrap();
    home.send(keys::ENTER).shows("there is no exercise `tally`").stops_showing("▸ tally").quit();
}

#[test]
fn a_recent_attempt_opens_in_the_review_and_is_deleted_only_when_confirmed() {
    let workspace = workspace();
    let (older, newer) = (attempt(&workspace, 3), attempt(&workspace, 1));
    let mut home = workspace.open(&[]);
    home.shows("unfinished").send(keys::TAB).shows("solved in 1 min").send(keys::DOWN);
    home.send(keys::ENTER).shows(&format!("attempt {}", &older[..8])).send(keys::ESC);
    home.shows("Recent attempts").send(DELETE).shows("Keep it").send(keys::ENTER);
    home.stops_showing("Keep it").send(DELETE).send("for good\r");
    home.shows(&format!("Deleted attempt {}", &older[..8])).stops_showing("solved in").quit();
    let attempts = &json(&workspace, "progress")["attempts"];
    assert_eq!((attempts.as_array().unwrap().len(), &attempts[0]["attempt"]), (1, &json!(newer)));
}

#[test]
fn the_palette_has_themes_and_a_plan_takes_any_number_of_days() {
    let workspace = workspace();
    let mut terminal = workspace.open(&[]);
    terminal.shows("Type to filter").palette("theme").shows("high-contrast").send(keys::ESC);
    terminal.stops_showing("high-contrast").palette("Plan: make").send(keys::ENTER);
    terminal.shows("21 days").send("4").shows("▸ 4 days").send(keys::ENTER).send("25\r");
    terminal.shows("Day 4").quit();
    let plan = workspace.run(&["plan"]);
    plan.exits(0).prints("Day 4").prints("25 min").never_says("Day 5");
}
