//! `greenroom practice`.

use std::process::ExitCode;

use anyhow::Result;

use super::context::LanguageArg;
use super::{Context, screen};
use crate::journal::Millis;
use crate::problem::Level;
use crate::session::Fresh;
use crate::ui::practice::Practice;

const LONGEST_EXAM_MINUTES: f64 = 24.0 * 60.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom practice parcel_lockers
  greenroom practice parcel_lockers --exam --minutes 60")]
pub struct Args {
    /// An exercise's name, or the path of its folder
    name: String,
    #[command(flatten)]
    language: LanguageArg,
    /// Pin this level, without detecting the level on each run
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    #[command(flatten)]
    exam: ExamArgs,
    /// Start a new attempt from the starter, in the place of resuming the last
    #[arg(long, conflicts_with_all = ["exam", "millis"])]
    fresh: bool,
}

#[derive(clap::Args)]
pub struct ExamArgs {
    /// Sit an exam from the starter, or go back into the one in progress
    #[arg(long)]
    exam: bool,
    /// The exam's length, which implies --exam [default: the exercise's, or 90]
    #[arg(long = "minutes", value_name = "M", value_parser = minutes)]
    millis: Option<Millis>,
}

impl ExamArgs {
    pub fn fresh(&self) -> Option<Fresh> {
        (self.exam || self.millis.is_some()).then_some(Fresh::Exam { millis: self.millis })
    }
}

fn minutes(text: &str) -> Result<Millis, String> {
    let minutes = text
        .parse::<f64>()
        .ok()
        .filter(|&minutes| minutes > 0.0 && minutes <= LONGEST_EXAM_MINUTES);
    let seconds = minutes.map(|minutes| (minutes * 60.0).round().max(1.0) as Millis);
    Ok(1000
        * seconds
            .ok_or(format!("give a number of minutes above 0 and up to {LONGEST_EXAM_MINUTES}"))?)
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let exercise = context.exercise_in(&args.name, &args.language)?;
    let fresh = args.exam.fresh().or(args.fresh.then_some(Fresh::Starter));
    screen::show(context, |services| {
        Ok(Box::new(Practice::open(services, exercise, fresh, args.level)?))
    })
}
