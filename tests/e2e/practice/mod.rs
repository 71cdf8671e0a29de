//! The home and practice screens, on a pseudo-terminal.

mod assist;
mod attempts;
mod clock;
mod disk;
mod editing;
mod exam;
mod faults;
mod files;
mod journey;
mod panes;
mod results;
mod screen;
mod settings;
mod soak;
mod vim;

use crate::support::counter::{NAME, SOLUTION};
use crate::support::{Terminal, Workspace, keys};

/// Opens the practice screen, and waits for its first frame.
fn practise(workspace: &Workspace) -> Terminal {
    let mut terminal = workspace.open(&["practice", NAME]);
    terminal.shows("Ctrl+Q");
    terminal
}

/// The file after `typed` is sent to an editor that opened on `start`. The journal must agree.
#[track_caller]
fn edited(start: &str, typed: &str) -> String {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, start);
    practise(&workspace).send(typed).quit();
    assert_eq!(workspace.replayed(), workspace.read(SOLUTION));
    workspace.read(SOLUTION)
}

/// Opens the screen on `code`, and presses F5.
fn running(code: &str) -> (Workspace, Terminal) {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, code);
    let mut terminal = practise(&workspace);
    terminal.send(keys::f(5));
    (workspace, terminal)
}
