//! `greenroom new`.

use std::process::ExitCode;

use super::{Context, out};
use crate::language::{Language, Mode};
use crate::problem::Level;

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
    /// How many levels it has
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=20))]
    levels: u8,
    /// Leave out the sample tests, reference and hints
    #[arg(long, conflicts_with = "levels")]
    blank: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<ExitCode> {
    let Args { name, language, mode, levels, blank } = args;
    let (workspace, mode) = (context.workspace()?, mode.unwrap_or(language.facts().default_mode()));
    let exercise = match blank {
        true => workspace.scaffold(&name, language, mode)?,
        false => workspace.sample(&name, language, mode, Level(levels))?,
    };
    out::line(&format!("Created {}", exercise.dir.display()))?;
    let (entry, test) = (exercise.entry(), exercise.manifest.test_name(Level::FIRST));
    let solutions = match mode {
        Mode::Calls => {
            "the interface in exercise.toml, a right solution in reference/solution.py".into()
        }
        Mode::Unit | Mode::Io => {
            format!("the starter in {entry}, a right solution in reference/{entry}")
        }
    };
    out::message(&format!(
        "Write the spec in README.md, {solutions}, and tests \
         in tests/public/{test} and tests/hidden/{test}.\n\
         Then `greenroom check {}` proves it.",
        shell_words::quote(&name)
    ));
    Ok(ExitCode::SUCCESS)
}
