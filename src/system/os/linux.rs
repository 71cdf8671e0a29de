//! Linux, WSL included.

use rustix::time::ClockId;

/// A monotonic clock that goes on while the machine sleeps.
pub const CLOCK_THROUGH_SLEEP: ClockId = ClockId::Boottime;
