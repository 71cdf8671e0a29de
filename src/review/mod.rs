//! What a recorded attempt tells a reviewer. Nothing here draws, prints or changes a record.
//!
//! A [`Source`] finds an attempt, a [`Replay`] indexes it, and the rest are views of a replay.

pub mod bisect;
pub mod bundle;
pub mod diff;
mod export;
mod follow;
mod hidden;
mod limitations;
mod marks;
mod overview;
mod replay;
mod rewrite;
mod scorecard;
mod sharing;
mod source;
mod state;
mod summary;
#[cfg(test)]
mod tests;
mod versions;

pub use export::{Audience, Export};
pub use follow::Follower;
pub use marks::{Mark, MarkKind, describe_run};
pub use replay::{Replay, When, parse_time};
pub use scorecard::{Scorecard, Standing};
pub use source::Source;
pub use state::{State, Writer};
pub use summary::{IDLE_SECONDS, Summary};

use crate::exercise::Exercise;
use crate::journal::{AttemptId, Millis};

/// An attempt's scorecard in Markdown that fits 80 columns, and the way to its replay.
pub fn scorecard_page(exercise: &Exercise, id: AttemptId) -> anyhow::Result<String> {
    let source = Source::of(exercise);
    let page = Scorecard::of(&source, &source.load(id)?).markdown();
    let name = shell_words::quote(&exercise.name);
    Ok(format!("{page}\n`greenroom review {name}` replays the attempt.\n"))
}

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

fn seconds(millis: Millis) -> f64 {
    millis as f64 / 1000.0
}

/// Writes a time as JSON has it, in seconds.
fn as_seconds<S: serde::Serializer>(millis: &Millis, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_f64(seconds(*millis))
}
