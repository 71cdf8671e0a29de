//! The clocks that stamp an attempt's records. Tests put a manual one in their place.

#[cfg(test)]
use std::sync::Arc;
#[cfg(test)]
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::os;

pub type Millis = u64;

#[derive(Clone, Debug, Default)]
pub enum TimeSource {
    #[default]
    System,
    /// Stands still until [`TimeSource::advance`] moves it. Clones share the one time.
    #[cfg(test)]
    Manual(Arc<AtomicU64>),
}

impl TimeSource {
    /// The wall clock, since 1970 in UTC. It may jump.
    pub fn utc(&self) -> Millis {
        match self {
            Self::System => {
                SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis()
                    as Millis
            }
            #[cfg(test)]
            Self::Manual(time) => time.load(Ordering::SeqCst),
        }
    }

    /// A clock that never jumps. Unlike `Instant`, it goes on while the machine sleeps.
    pub fn monotonic(&self) -> Millis {
        match self {
            Self::System => {
                let time = rustix::time::clock_gettime(os::CLOCK_THROUGH_SLEEP);
                Duration::try_from(time).unwrap_or_default().as_millis() as Millis
            }
            #[cfg(test)]
            Self::Manual(time) => time.load(Ordering::SeqCst),
        }
    }

    #[cfg(test)]
    pub fn manual() -> Self {
        Self::Manual(Arc::new(AtomicU64::new(1_800_000_000_000)))
    }

    #[cfg(test)]
    pub fn advance(&self, seconds: u64) {
        let Self::Manual(time) = self else { panic!("the system's clock cannot be moved") };
        time.fetch_add(seconds * 1000, Ordering::SeqCst);
    }
}

/// The system's wall clock.
pub fn wall_clock() -> Millis {
    TimeSource::System.utc()
}
