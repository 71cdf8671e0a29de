//! When an entry of a recording happened.

use crate::journal::Millis;

/// When an entry happened, in three measures that never go down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stamp {
    /// On the attempt's timeline.
    pub moment: Millis,
    /// On the candidate's clock.
    pub elapsed: Millis,
    /// The playback position: the timeline with its long gaps shortened.
    pub tape: Millis,
}
