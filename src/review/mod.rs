//! What a recorded attempt tells a reviewer. Nothing here draws, prints or changes a record.
//!
//! A [`Source`] finds an attempt, a [`Replay`] indexes it, and the rest are views of a replay.

pub mod bisect;
pub mod bundle;
mod debrief;
#[cfg(test)]
pub mod debrief_tests;
pub mod diff;
mod effort;
mod export;
pub mod feedback;
mod follow;
mod format;
mod hidden;
pub mod html;
mod limitations;
mod marks;
mod observations;
mod overview;
mod replay;
mod rewrite;
mod rewritten_lines;
mod scorecard;
mod sharing;
mod source;
mod stamp;
mod state;
mod summary;
#[cfg(test)]
mod tests;
mod versions;

pub use debrief::Debrief;
pub use effort::{Effort, is_step};
pub use export::{Audience, Export};
pub use follow::Follower;
use format::as_seconds;
pub use format::{local_time, short};
pub use marks::{Mark, MarkKind, describe_run};
pub use replay::{Replay, When, parse_time};
pub use scorecard::{Scorecard, Standing};
pub use source::Source;
pub use state::{State, Writer};
pub use summary::{IDLE_SECONDS, Summary};

use crate::exercise::Exercise;
use crate::journal::AttemptId;

/// An attempt's scorecard in Markdown that fits 80 columns, with the way to its replay, and its
/// debrief.
pub fn scorecard_page(
    exercise: &Exercise,
    id: AttemptId,
    audience: Audience,
) -> anyhow::Result<(String, Debrief)> {
    let source = Source::of(exercise);
    let replay = source.load(id)?;
    let scorecard = Scorecard::of(&source, &replay);
    let page = match audience {
        Audience::Owner => scorecard.markdown(),
        Audience::Candidate => scorecard.for_candidate(&replay.end).markdown(),
    };
    // A guest cannot run commands here.
    if audience == Audience::Candidate && replay.end.began_hosted {
        return Ok((page, Debrief::of(&replay)));
    }
    let name = shell_words::quote(&exercise.name);
    let explain = match exercise.manifest.interface.is_some() && exercise.has_reference() {
        true => format!(" `greenroom explain {name}` looks for the smallest failing example."),
        false => String::new(),
    };
    let page = format!("{page}\n`greenroom review {name}` replays the attempt.{explain}\n");
    Ok((page, Debrief::of(&replay)))
}
