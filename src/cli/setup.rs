//! `greenroom setup`.

use std::process::ExitCode;

use super::{Context, out};
use crate::language::Language;
use crate::toolchain;

#[derive(clap::Args)]
pub struct Args {
    /// The language to get ready
    #[arg(ignore_case = true)]
    language: Language,
}

pub fn run(args: Args, _context: &Context) -> anyhow::Result<ExitCode> {
    toolchain::install(args.language, &mut out::message)?;
    out::line(&format!("{} is ready", args.language))?;
    Ok(ExitCode::SUCCESS)
}
