//! The clocks that stamp an attempt's records. Tests put a manual one in their place.

#[cfg(test)]
use std::sync::Arc;
#[cfg(test)]
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Local, NaiveDate};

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

    /// The user's date at a time on the wall clock. A manual clock's zone is UTC.
    pub fn date(&self, utc: Millis) -> NaiveDate {
        // A later time is the mark of a broken clock, and could overflow sums of days.
        const YEAR_9999: Millis = 253_370_764_800_000;
        let time = DateTime::from_timestamp_millis(utc.min(YEAR_9999) as i64).unwrap_or_default();
        match self {
            Self::System => time.with_timezone(&Local).date_naive(),
            #[cfg(test)]
            Self::Manual(_) => time.date_naive(),
        }
    }

    pub fn today(&self) -> NaiveDate {
        self.date(self.utc())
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
