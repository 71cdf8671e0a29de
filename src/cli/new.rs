//! `greenroom new`.

use std::process::ExitCode;

use super::{Context, out};
use crate::exercise::{Language, Mode};

#[derive(clap::Args)]
pub struct Args {
    /// The name of the new folder in exercises/
    name: String,
    /// The language of the solution
    #[arg(long, default_value = "python", ignore_case = true)]
    language: Language,
    /// How it is tested [default: unit; io for Go and Rust]
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<ExitCode> {
    let workspace = context.workspace()?;
    let mode = args.mode.unwrap_or(args.language.default_mode());
    let exercise = workspace.scaffold(&args.name, args.language, mode)?;
    out::line(&format!("Created {}", exercise.dir.display()))?;
    out::message(&format!(
        "Write the spec in README.md, the starter in {} and tests in tests/public/{}.",
        exercise.entry(),
        exercise.manifest.test_name(1)
    ));
    Ok(ExitCode::SUCCESS)
}
