//! `greenroom run` and `greenroom submit`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::context::LanguageArg;
use super::{Context, out, report};
use crate::problem::Level;
use crate::runner::{Cancel, Progress, Request, Scope};
use crate::session::offline;
use crate::system::spawn_thread;

#[derive(clap::Args)]
struct Common {
    /// An exercise's name, or the path of its folder
    name: String,
    #[command(flatten)]
    language: LanguageArg,
    /// Evaluate levels 1 to N, without detecting the level
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Seconds for the whole run [default: by the exercise's mode and language]
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom run parcel_lockers
  greenroom run parcel_lockers --level 3 --only-level -k expiry")]
pub struct RunArgs {
    #[command(flatten)]
    common: Common,
    /// Leave out the earlier levels
    #[arg(long)]
    only_level: bool,
    /// Leave out your own tests
    #[arg(long)]
    public_only: bool,
    /// Run only the tests whose name holds TEXT; * stands for anything
    #[arg(short = 'k', value_name = "TEXT")]
    filter: Option<String>,
    /// Stop at the first failure
    #[arg(long)]
    failfast: bool,
    /// Hide the output of tests that pass
    #[arg(long)]
    buffer: bool,
}

#[derive(clap::Args)]
#[command(after_help = "A submission runs every test, so it takes none of `run`'s filters.")]
pub struct SubmitArgs {
    #[command(flatten)]
    common: Common,
    /// Show the hidden tests in full; the history still keeps only their counts
    #[arg(long)]
    reveal_hidden: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

pub fn run(args: RunArgs, context: &Context) -> Result<ExitCode> {
    let RunArgs { common, only_level, public_only, filter, failfast, buffer } = args;
    let scope = if public_only { Scope::Public } else { Scope::Visible };
    execute(
        common,
        Request { scope, only_level, filter, failfast, buffer, ..Request::default() },
        context,
    )
}

pub fn submit(args: SubmitArgs, context: &Context) -> Result<ExitCode> {
    let SubmitArgs { common, reveal_hidden } = args;
    execute(
        common,
        Request { scope: Scope::Submission, reveal_hidden, ..Request::default() },
        context,
    )
}

fn execute(common: Common, request: Request, context: &Context) -> Result<ExitCode> {
    let exercise = context.exercise_in(&common.name, &common.language)?;
    let request = Request { level: common.level, timeout: common.timeout, ..request };
    let explain_wait = |progress| {
        if matches!(progress, Progress::Preparing) {
            out::message(Progress::PREPARING);
        }
    };
    let (runner, cancel) = (context.runner()?, cancel_on_signal()?);
    let entry = exercise.dir.join(exercise.entry());
    let is_new = !entry.exists();
    let recorded = offline::run(&exercise, &runner, request, &cancel, &explain_wait)?;
    if is_new && entry.exists() && recorded.warning.is_none() {
        out::message(&format!("Write your solution in {}", entry.display()));
    }
    report::print(&exercise, &recorded.run, common.json)?;
    if let Some(warning) = recorded.warning {
        out::message(&format!("warning: {warning}"));
    }
    Ok(recorded.run.report.status.exit_code().into())
}

/// Turns Ctrl+C and the signals that end a program into a clean cancellation.
pub fn cancel_on_signal() -> Result<Cancel> {
    let (cancel, mut signals) = (Cancel::default(), Signals::new([SIGINT, SIGTERM, SIGHUP])?);
    let handle = cancel.clone();
    spawn_thread(move || signals.forever().for_each(|_| handle.cancel()));
    Ok(cancel)
}
