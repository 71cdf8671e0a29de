//! `greenroom history`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;

use super::{Context, out, review};
use crate::attempt::{Attempt, ClockState};
use crate::exercise::Exercise;
use crate::journal::{AttemptId, Millis, clock_time};
use crate::review::bundle::{self, Bundle};
use crate::review::{
    Audience, Export, IDLE_SECONDS, Replay, Source, Summary, When, html, parse_time, short,
};
use crate::session::offline;
use crate::text::plural;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom history list parcel_lockers
  greenroom history replay parcel_lockers --at 12:30
  greenroom history export parcel_lockers --for-candidate
  greenroom history export parcel_lockers --bundle attempt.greenroom
  greenroom history export parcel_lockers --html attempt.html")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Args)]
struct Target {
    /// An exercise's name or folder; for summary, export and replay, also a bundle
    name: String,
    /// An attempt's id, or enough of its start [default: the latest]
    #[arg(long, value_name = "UUID")]
    attempt: Option<String>,
}

#[derive(clap::Args)]
struct Idle {
    /// The longest pause that the estimate of activity counts; elapsed time never changes
    #[arg(long, value_name = "N", default_value_t = IDLE_SECONDS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    idle_seconds: u32,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the attempts, oldest first
    List {
        #[command(flatten)]
        target: Target,
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// Show an attempt's time, edits, runs and limitations
    Summary {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        idle: Idle,
        /// Print the summary as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write review.md and review.json into the attempt's folder, or a bundle or web page to send
    Export {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        idle: Idle,
        /// Write one file that `greenroom review FILE` opens anywhere
        #[arg(long, value_name = "FILE")]
        bundle: Option<PathBuf>,
        /// Write one web page that replays the attempt, with no network and no Greenroom
        #[arg(long, value_name = "FILE", conflicts_with_all = ["bundle", "for_candidate"])]
        html: Option<PathBuf>,
        /// Write review-for-candidate.md and .json, without private notes or earlier attempts
        #[arg(long, conflicts_with = "bundle")]
        for_candidate: bool,
    },
    /// Print one recorded version of a file, byte for byte
    Replay {
        #[command(flatten)]
        target: Target,
        /// A segment's id, or enough of its start
        #[arg(long, value_name = "UUID")]
        segment: Option<String>,
        /// A record of that segment [default: its last]
        #[arg(long, value_name = "N", requires = "segment")]
        seq: Option<usize>,
        /// A time on the attempt's clock
        #[arg(long, value_name = "MM:SS", value_parser = parse_time, conflicts_with = "segment")]
        at: Option<Millis>,
        /// The file's path in the exercise [default: the entry file]
        #[arg(long, value_name = "PATH")]
        file: Option<String>,
    },
    /// Start a new attempt on the present code, and print its id
    Start {
        /// An exercise's name, or the path of its folder
        name: String,
    },
    /// Stop the clock
    Finish(Target),
    /// Let a stopped clock go on, with the gap counted
    Resume(Target),
    /// Copy the good part of a damaged attempt, or one branch, into a new attempt, and print its id
    Salvage(Target),
    /// Delete an attempt's recording for good; the exercise's files stay
    Delete {
        /// An exercise's name, or the path of its folder
        name: String,
        /// The attempt's id, or enough of its start; `history list` shows them
        #[arg(long, value_name = "UUID", value_parser = NonEmptyStringValueParser::new())]
        attempt: String,
    },
}

impl Target {
    fn source(&self, context: &Context) -> Result<Source> {
        Source::locate(&context.workspace()?, &self.name)
    }

    fn open(&self, context: &Context) -> Result<(Source, Replay, Option<Bundle>)> {
        review::open(&self.name, self.attempt.as_deref(), context)
    }

    /// The exercise, which must be intact, and an attempt of it that is not damaged. `choose`
    /// finds that attempt from `--attempt`.
    fn intact(
        &self,
        context: &Context,
        choose: fn(&Source, Option<&str>) -> Result<Replay>,
    ) -> Result<(Exercise, AttemptId)> {
        let source = self.source(context)?;
        let exercise = match &source.exercise {
            Some(exercise) => exercise.clone(),
            // Opening it gives the reason why it is not intact.
            None => context.exercise(&self.name)?,
        };
        let replay = choose(&source, self.attempt.as_deref())?;
        Ok((exercise.with_entry(&replay.end.begin.entry), replay.id))
    }
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    match args.command {
        Command::List { target, json } => list(&target, json, context)?,
        Command::Summary { target, idle, json } => {
            let (source, replay, bundle) = target.open(context)?;
            let summary = if bundle.is_some() {
                Summary::of(&replay, idle.idle_seconds)
            } else {
                source.summary(&replay, idle.idle_seconds)
            };
            if json { out::json(&summary)? } else { out::line(&summary.text())? }
        }
        Command::Export { target, bundle: Some(path), .. } => bundle(&target, &path, context)?,
        Command::Export { target, html: Some(path), .. } => web_page(&target, &path, context)?,
        Command::Export { target, idle, bundle: None, html: None, for_candidate } => {
            let audience = if for_candidate { Audience::Candidate } else { Audience::Owner };
            export(&target, idle.idle_seconds, audience, context)?;
        }
        Command::Replay { target, segment, seq, at, file } => {
            let (_, replay, _) = target.open(context)?;
            let record = segment.map(|segment| When::Record { segment, seq });
            let when = record.or(at.map(When::Clock)).unwrap_or(When::Latest);
            out::raw(replay.text(&when, file.as_deref())?.as_bytes())?;
            for segment in replay.recording.segments.iter().filter(|segment| segment.torn) {
                let path = segment.path.display();
                out::message(&format!("warning: {path} has a torn last record, which is left out"));
            }
        }
        Command::Start { name } => {
            out::line(&offline::start(&context.exercise(&name)?)?.to_string())?;
            out::message("Started a new attempt. Its clock starts at the first edit.");
        }
        Command::Finish(target) => {
            let (exercise, id) = target.intact(context, Source::replay)?;
            report(id, &offline::finish(&exercise, id, &*context.runner()?)?)?;
        }
        Command::Resume(target) => {
            let (exercise, id) = target.intact(context, Source::replay)?;
            report(id, &offline::resume(&exercise, id)?)?;
        }
        Command::Salvage(target) => salvage(&target, context)?,
        Command::Delete { name, attempt } => {
            let history = Source::locate(&context.workspace()?, &name)?.history;
            let id = history.find(Some(&attempt))?;
            history.delete(id)?;
            out::line(&format!("Deleted attempt {id} of {}.", history.name()))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn list(target: &Target, json: bool, context: &Context) -> Result<()> {
    let source = target.source(context)?;
    let mut attempts = source.listed_attempts();
    if target.attempt.is_some() {
        let id = source.history.find(target.attempt.as_deref())?;
        attempts.retain(|listed| listed.overview.attempt == id);
    }
    if json {
        return out::json(&attempts);
    }
    if let Err(none) = source.history.find(None) {
        out::message(&none.to_string());
    }
    attempts.iter().try_for_each(|listed| {
        out::line(&format!(
            "{}  {}  {}",
            listed.overview.attempt,
            listed.standing(),
            listed.outcome()
        ))
    })
}

fn export(target: &Target, idle_seconds: u32, audience: Audience, context: &Context) -> Result<()> {
    let (source, replay, bundle) = target.open(context)?;
    let export = Export::new(&source, &replay, idle_seconds, audience);
    let paths = export.save(&source.history, bundle.as_ref())?;
    for path in paths {
        out::line(&path.display().to_string())?;
    }
    if let Some(warning) = export.privacy_warning() {
        out::message(&format!("warning: {warning}"));
    }
    Ok(())
}

fn bundle(target: &Target, path: &Path, context: &Context) -> Result<()> {
    let (exercise, id) = target.intact(context, Source::replay_to_review)?;
    bundle::export(&exercise, id, path)?;
    out::line(&path.display().to_string())
}

fn web_page(target: &Target, path: &Path, context: &Context) -> Result<()> {
    let (source, replay, _bundle) = target.open(context)?;
    html::export(&source, &replay, path)?;
    out::line(&path.display().to_string())
}

fn salvage(target: &Target, context: &Context) -> Result<()> {
    let source = target.source(context)?;
    let (copy, records) = source.salvage(source.history.find(target.attempt.as_deref())?)?;
    out::line(&copy.to_string())?;
    out::message(&format!(
        "Copied {}. Open them with: greenroom review {} --attempt {}",
        plural(records, "record"),
        shell_words::quote(&target.name),
        short(copy)
    ));
    Ok(())
}

fn report(id: AttemptId, attempt: &Attempt) -> Result<()> {
    let (id, time) = (short(id), clock_time(attempt.clock.elapsed()));
    out::line(&match attempt.clock.state() {
        ClockState::Waiting => format!("Attempt {id} is waiting for its first edit."),
        state => format!("Attempt {id} is {state} at {time}."),
    })
}
