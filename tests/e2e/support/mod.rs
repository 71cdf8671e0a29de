//! What the tests share: a scratch workspace, and the binary on a pipe or a terminal.

pub mod counter;
mod host;
pub mod journals;
pub mod processes;
mod random;
pub mod terminal;
mod workspace;

use std::time::{Duration, Instant};

pub use host::Host;
pub use processes::is_alive;
pub use random::Random;
pub use terminal::{Terminal, keys};
pub use workspace::{Output, Workspace};

pub const BINARY: &str = env!("CARGO_BIN_EXE_greenroom");

/// How long a condition may take on a busy machine before a test gives up on it.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Polls until `probe` finds something; `None` once patience runs out.
pub fn poll<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let found = probe();
        if found.is_some() || Instant::now() > deadline {
            return found;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Waits until `condition` holds, and fails the test if it never does.
#[track_caller]
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let held = poll(|| condition().then_some(()));
    assert!(held.is_some(), "gave up waiting until {what}");
}
