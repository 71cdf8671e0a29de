//! Ids and times, as people and JSON are given them.

use crate::journal::Millis;

/// As much of an id as people read and type.
pub fn short(id: impl ToString) -> String {
    id.to_string().chars().take(8).collect()
}

/// A wall-clock time in the reader's own zone.
pub fn local_time(utc_ms: Millis) -> String {
    let time = utc_ms.try_into().ok().and_then(chrono::DateTime::from_timestamp_millis);
    time.map_or_else(String::new, |time| {
        time.with_timezone(&chrono::Local).format("%Y-%m-%d %H:%M").to_string()
    })
}

pub fn seconds(millis: Millis) -> f64 {
    millis as f64 / 1000.0
}

/// Writes a time as JSON has it, in seconds.
pub fn as_seconds<S: serde::Serializer>(millis: &Millis, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_f64(seconds(*millis))
}

/// So many of so many, written "3/4".
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

impl std::fmt::Display for Share {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}/{}", self.count, self.of)
    }
}
