//! `greenroom plan`.

use serde_json::{Value, json};

use super::{attempt, json, workspace};
use crate::support::counter::NAME;
use crate::support::{Workspace, keys};

const PLAN: &str = ".practice-history/.plan.json";

fn items(plan: &Value) -> impl Iterator<Item = &Value> {
    plan["days"].as_array().unwrap().iter().flat_map(|day| day["items"].as_array().unwrap())
}

#[test]
fn a_plan_mixes_work_within_its_minutes_and_is_kept() {
    let workspace = Workspace::new();
    let plan =
        workspace.run(&["plan", "--days", "14", "--minutes", "60", "--json"]).exits(0).json();
    assert_eq!(plan["days"].as_array().unwrap().len(), 14);
    for day in plan["days"].as_array().unwrap() {
        let minutes =
            day["items"].as_array().unwrap().iter().map(|it| it["minutes"].as_u64().unwrap());
        assert!((30..=60).contains(&minutes.sum::<u64>()), "{day}");
    }
    for activity in ["new", "review", "rehearsal"] {
        assert!(items(&plan).any(|item| item["activity"] == activity), "{activity}");
    }
    assert_eq!(json(&workspace, "plan"), plan);
    assert_eq!(json(&workspace, "next")["exercise"], items(&plan).next().unwrap()["exercise"]);
    workspace.open(&[]).shows("Day 1 of 14").quit();

    let mocks = workspace.run(&["plan", "--kind", "Mock"]);
    mocks
        .complains("replaces the plan of 14 days")
        .prints("A full rehearsal needs a plan of 90 min");
    workspace.run(&["plan", "--days", "0"]).exits(2).complains("1..=120");
    workspace.run(&["plan", "--clear"]).exits(0).complains("removed");
    assert_eq!(json(&workspace, "next")["exercise"], "first_steps");
}

#[test]
fn a_list_is_read_however_it_is_written_and_a_wrong_one_changes_nothing() {
    let workspace = workspace();
    let list = "\u{feff}# Acme\r\n\r\n1. Refund Pairs \r\n- FOOD_WEB # graphs\r\nrefund-pairs\r\n";
    workspace.write("my list.txt", list);
    let plan =
        workspace.run(&["plan", "--list", "my list.txt", "--days", "2", "--json"]).exits(0).json();
    let names: Vec<_> = items(&plan).map(|item| &item["exercise"]).take(2).collect();
    assert_eq!(names, ["refund_pairs", "food_web"]);

    let stored = workspace.read(PLAN);
    workspace.write("wrong.txt", "counter\nfood_wbe\n").write("empty.txt", "# nothing\n");
    let wrong = workspace.run(&["plan", "--list", "wrong.txt"]);
    wrong.exits(2).complains("line 2: there is no exercise `food_wbe`; did you mean `food_web`?");
    workspace.run(&["plan", "--list", "empty.txt"]).exits(2).complains("names no exercise");
    workspace.run(&["plan", "--list", "gone.txt"]).exits(2).complains("cannot read gone.txt");
    assert_eq!(workspace.read(PLAN), stored);
}

#[test]
fn missed_days_are_marked_and_done_work_is_counted() {
    let workspace = workspace();
    workspace.run(&["plan", "--days", "5"]).exits(0);
    let mut plan: Value = serde_json::from_str(&workspace.read(PLAN)).unwrap();
    let start: chrono::NaiveDate = plan["start"].as_str().unwrap().parse().unwrap();
    plan["start"] = json!(start - chrono::Days::new(2));
    workspace.write(PLAN, plan.to_string());
    attempt(&workspace, 3);
    let days = &json(&workspace, "plan")["days"];
    assert_eq!([&days[0]["missed"], &days[1]["missed"], &days[2]["missed"]], [true, true, false]);
    assert_eq!(days[2]["done"], json!([{"exercise": NAME, "minutes": 1, "solved": true}]));
    workspace.run(&["plan"]).prints("2 days missed");
}

#[test]
fn the_first_stored_format_opens_and_a_damaged_plan_is_named() {
    let workspace = Workspace::new();
    workspace.write(PLAN, include_str!("../../fixtures/plan/v1.json"));
    let shown = workspace.run(&["plan"]);
    shown
        .exits(0)
        .prints("3 days of 45 min, on problem exercises, from your list of 2")
        .prints("ended");
    workspace.write(PLAN, "{");
    workspace.run(&["plan"]).exits(2).complains(".plan.json is damaged");
    workspace.run(&["next"]).exits(0).complains(".plan.json is damaged");
    workspace.run(&["plan", "--days", "3"]).exits(0);
}

#[test]
fn a_plan_is_made_on_the_home_screen_and_its_rehearsal_is_an_exam() {
    let workspace = workspace();
    let mut home = workspace.open(&[]);
    home.shows(NAME).send("\t\t").shows("Enter makes one").send(keys::ENTER).shows("Which kind");
    home.send("\r7\r30\r").shows("Plan: 7 days of 30 min").shows("timed rehearsal").quit();
    workspace.run(&["plan", "--days", "1"]).exits(0);
    let mut home = workspace.open(&[]);
    home.shows("timed rehearsal today").send(keys::ENTER).shows(" left ").quit();
}
