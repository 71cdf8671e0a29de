//! `greenroom starter`.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::context::LanguageArg;
use super::{Context, out};
use crate::attempt::Attempt;
use crate::exercise::layout::STARTER;
use crate::journal::History;
use crate::problem::Level;
use crate::session::{offline, starter};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom starter parcel_lockers --language go --level 2
  greenroom starter my_exercise --update")]
pub struct Args {
    /// An exercise's name, or the path of its folder
    name: String,
    #[command(flatten)]
    language: LanguageArg,
    /// Leave out the methods of later levels, in calls mode; in a set, print this question's
    #[arg(long, value_name = "N", conflicts_with = "update")]
    level: Option<Level>,
    /// Make the present solution files the starter, in the place of printing it
    #[arg(long)]
    update: bool,
    /// Take those files from the end of this attempt: its id, or the start of it
    #[arg(long, value_name = "ID", requires = "update")]
    attempt: Option<String>,
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let exercise = context.exercise_in(&args.name, &args.language)?;
    if !args.update {
        let levels = exercise.levels();
        if let Some(level) = args.level {
            ensure!(level <= levels, "there is no level {level}; the last is {levels}");
        }
        if exercise.is_set() {
            let question = exercise.part(args.level.unwrap_or(Level::FIRST));
            out::raw(
                starter::of(question, None).remove(question.entry()).unwrap_or_default().as_bytes(),
            )?;
            return Ok(ExitCode::SUCCESS);
        }
        let limit =
            args.level.into_iter().chain(offline::visibility(&exercise).level_limit()).min();
        let stored = starter::of(&exercise, limit).remove(exercise.entry());
        let text = stored.map_or_else(|| exercise.read(exercise.entry()), Ok)?;
        out::raw(text.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let latest = offline::latest_attempt(&History::of(&exercise));
    let was_worked_on = args.attempt.is_none() && latest.edits > 0;
    let files = match args.attempt {
        Some(prefix) => {
            let history = History::of(&exercise);
            Attempt::replay(&history.read(history.find(Some(&prefix))?)?)?.texts()
        }
        None => exercise.solution_files()?,
    };
    let entry = exercise.entry();
    ensure!(files.contains_key(entry), "that attempt did not record {entry}; choose another");
    if was_worked_on && latest.texts().get(entry) == files.get(entry) {
        out::message(&format!(
            "warning: {entry} holds the code of the latest attempt, which may be a candidate's"
        ));
    }
    for (file, replaced) in starter::update(&exercise, &files)? {
        let kept = replaced.map(|copy| format!("; the old one is in {copy}")).unwrap_or_default();
        out::line(&format!("{STARTER}/{file} is updated{kept}"))?;
    }
    Ok(ExitCode::SUCCESS)
}
