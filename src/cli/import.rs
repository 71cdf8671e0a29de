//! `greenroom import`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::{Context, out};
use crate::import::{self, Found};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom import question.json
  greenroom import ~/Exercism/python/two-fer --name greeting")]
pub struct Args {
    /// An AssessmentOS question or assessment as JSON, or an Exercism exercise's folder
    path: PathBuf,
    /// The new exercise's name; several questions become NAME_1, NAME_2 and so on
    #[arg(long)]
    name: Option<String>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<ExitCode> {
    let Found { mut drafts, skipped } = import::read(&args.path, args.name.as_deref())?;
    match (args.name, &mut drafts[..]) {
        (Some(name), [only]) => only.name = name,
        (Some(name), several) => {
            (1..).zip(several).for_each(|(number, it)| it.name = format!("{name}_{number}"));
        }
        (None, _) => {}
    }
    let exercises = import::create(&context.workspace()?, &drafts)?;
    for (exercise, draft) in exercises.iter().zip(&drafts) {
        out::line(&format!("Imported {} into {}", exercise.name, exercise.dir.display()))?;
        draft.notes.iter().for_each(|note| out::message(&format!("note: {note}")));
    }
    skipped.iter().for_each(|why| out::message(&format!("skipped: {why}")));
    if let Some(first) = exercises.first() {
        let name = shell_words::quote(&first.name);
        out::message(&format!("Start with `greenroom practice {name}`."));
    }
    Ok(ExitCode::SUCCESS)
}
