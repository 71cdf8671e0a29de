//! The coach: `next`, `progress` and `plan`, and the home screen that shows them.

mod commands;
mod home;
mod plans;

use serde_json::Value;

use crate::support::counter::{NAME, solved};
use crate::support::{Workspace, keys};

/// The counter exercise, on the same skill as several bundled problems.
fn workspace() -> Workspace {
    let workspace = Workspace::with_counter();
    workspace.write("exercises/counter/exercise.toml", "skills = [\"hashing\"]\n");
    workspace
}

/// Submits the first `levels` in a new attempt, and returns its id.
fn attempt(workspace: &Workspace, levels: usize) -> String {
    let mut terminal = workspace.open(&["practice", NAME, "--fresh"]);
    terminal.shows("until you type").send("#").shows("/ 90:00").replace_all(&solved(levels));
    terminal.send(keys::f(6)).shows(&format!("L{levels} ✓")).quit();
    workspace.attempt_ids().pop().unwrap()
}

fn json(workspace: &Workspace, command: &str) -> Value {
    workspace.run(&[command, "--json"]).exits(0).json()
}
