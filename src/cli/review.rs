//! `greenroom review`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use super::{Context, screen};
use crate::journal::History;
use crate::review::bundle::Bundle;
use crate::review::{Replay, Source};
use crate::ui::review::Review;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom review parcel_lockers
  greenroom review attempt.greenroom")]
pub struct Args {
    /// An exercise's name or folder, or a file from `history export --bundle`
    #[arg(value_name = "NAME|BUNDLE")]
    name: String,
    /// An attempt's id, or enough of its start [default: the latest]
    #[arg(long, value_name = "UUID")]
    attempt: Option<String>,
}

/// The attempt is read before the terminal is asked for, so that damage is reported in a pipe too.
pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let (source, replay, bundle) = open(&args.name, args.attempt.as_deref(), context)?;
    screen::show(context, |services| Ok(Box::new(Review::new(services, source, replay, bundle))))
}

/// Reads an attempt of the exercise `name`, or the one in the bundle at that path. A bundle's
/// source works for as long as the bundle is kept.
pub(super) fn open(
    name: &str,
    attempt: Option<&str>,
    context: &Context,
) -> Result<(Source, Replay, Option<Bundle>)> {
    let path = Path::new(name);
    let missing_bundle = !path.exists() && path.extension().is_some_and(|it| it == "greenroom");
    // A stray file that is named like an exercise must not hide that exercise's attempts.
    let recorded =
        context.workspace().is_ok_and(|it| History::new(it.root(), name).latest().is_some());
    if (path.is_file() && !recorded) || missing_bundle {
        let (bundle, replay) = Bundle::open(path)?;
        bundle.source.history.find(attempt)?;
        return Ok((bundle.source.clone(), replay, Some(bundle)));
    }
    let source = Source::locate(&context.workspace()?, name)?;
    let replay = source.replay_to_review(attempt)?;
    Ok((source, replay, None))
}
