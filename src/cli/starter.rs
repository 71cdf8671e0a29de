//! `greenroom starter`.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::{Context, out};
use crate::attempt::Attempt;
use crate::exercise::layout::STARTER;
use crate::journal::History;
use crate::session::starter;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom starter parcel_lockers
  greenroom starter my_exercise --update")]
pub struct Args {
    /// An exercise's name, or the path of its folder
    name: String,
    /// Make the present solution files the starter, in the place of printing it
    #[arg(long)]
    update: bool,
    /// Take those files from the end of this attempt: its id, or the start of it
    #[arg(long, value_name = "ID", requires = "update")]
    attempt: Option<String>,
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let exercise = context.exercise(&args.name)?;
    if !args.update {
        let stored = starter::of(&exercise).remove(exercise.entry());
        let text = stored.map_or_else(|| exercise.read(exercise.entry()), Ok)?;
        out::raw(text.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let files = match args.attempt {
        Some(prefix) => {
            let history = History::of(&exercise);
            Attempt::replay(&history.read(history.find(Some(&prefix))?)?)?.texts()
        }
        None => exercise.solution_files()?,
    };
    let entry = exercise.entry();
    ensure!(files.contains_key(entry), "that attempt did not record {entry}; choose another");
    for (file, replaced) in starter::update(&exercise, &files)? {
        let kept = replaced.map(|copy| format!("; the old one is in {copy}")).unwrap_or_default();
        out::line(&format!("{STARTER}/{file} is updated{kept}"))?;
    }
    Ok(ExitCode::SUCCESS)
}
