//! `greenroom vscode`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::context::LanguageArg;
use super::{Context, out};
use crate::exercise::Exercise;
use crate::frontend::vscode::{self, Handoff, Marketplace, Prepared, Profile};
use crate::problem::Level;
use crate::session::offline;
use crate::text::plural;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom vscode prepare
  greenroom vscode handoff parcel_lockers
  greenroom vscode handoff parcel_lockers --level 2 --fixed --profile debugger")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// What the window allows
    #[arg(long, global = true, value_enum, default_value_t)]
    profile: Profile,
    /// VS Code's or VSCodium's command [default: the installed one]
    #[arg(long, global = true, value_name = "PATH")]
    code: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Build the isolated profile and install its extensions
    Prepare,
    /// Prepare the profile, and open an exercise in it
    Handoff(HandoffArgs),
}

#[derive(clap::Args)]
struct HandoffArgs {
    /// An exercise's name, or the path of its folder
    name: String,
    #[command(flatten)]
    language: LanguageArg,
    /// Open the spec at this level. Each run still detects its own level
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Always run --level, without detecting the level
    #[arg(long, requires = "level")]
    fixed: bool,
    /// Seconds for a whole run [default: 10, more for languages that compile]
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u32).range(1..=86_400))]
    timeout: Option<u32>,
    /// Prepare the window and print its workspace file, without opening it
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    match &args.command {
        Command::Prepare => {
            let prepared = args.prepare(context.workspace()?.root(), Marketplace::TryAgain)?;
            out::line(&format!("Prepared {}", prepared.folder.display()))?;
        }
        Command::Handoff(handoff) => args.hand_off(handoff, context)?,
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn prepare(&self, workspace: &Path, marketplace: Marketplace) -> Result<Prepared> {
        vscode::prepare(workspace, self.profile, self.code.as_deref(), marketplace, &out::message)
    }

    fn hand_off(&self, args: &HandoffArgs, context: &Context) -> Result<()> {
        let exercise = &context.exercise_in(&args.name, &args.language)?;
        check_level(exercise, args.level.unwrap_or(Level::FIRST))?;
        offline::prepare_for_editor(exercise)?;
        let prepared = self.prepare(&exercise.workspace, Marketplace::TryOnce)?;
        let handoff = Handoff {
            level: args.level,
            fixed: args.fixed,
            timeout_seconds: args.timeout,
            sandbox: context.sandbox,
        };
        let file = prepared.hand_off(exercise, &handoff, &out::message)?;
        if args.no_open {
            return out::line(&file.display().to_string());
        }
        prepared.open(&file)?;
        out::line(&format!("Opened {} in the {} profile.", exercise.name, self.profile.name()))
    }
}

/// Refuses a level that is missing or locked, and says what an exam's lock does not cover.
fn check_level(exercise: &Exercise, level: Level) -> Result<()> {
    let (name, levels) = (&exercise.name, exercise.levels());
    ensure!(
        level <= levels,
        "there is no level {level}; {name} has {}",
        plural(levels.count(), "level")
    );
    // A damaged history is reported by the window, which starts a new attempt.
    if let Some(lock) = offline::visibility(exercise).level_limit().filter(|&lock| lock < levels) {
        ensure!(
            level <= lock,
            "level {level} is locked; a passing submission of level {lock} opens the next"
        );
        out::message(&format!(
            "An exam is in progress, so the window shows the spec up to level {lock}. README.md and \
             the public tests still hold the later levels; leave them closed."
        ));
    }
    Ok(())
}
