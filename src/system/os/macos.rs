//! macOS, and any other Unix that is not Linux.

use rustix::time::ClockId;

/// A monotonic clock that goes on while the machine sleeps.
pub const CLOCK_THROUGH_SLEEP: ClockId = ClockId::Monotonic;
