//! When an entry of a recording happened.

use crate::journal::Millis;

/// When an entry happened, in three measures that never go down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stamp {
    /// On the attempt's timeline.
    pub moment: Millis,
    /// On the candidate's clock.
    pub elapsed: Millis,
    /// On the timeline with its long silences shortened, which is what plays.
    pub tape: Millis,
}
