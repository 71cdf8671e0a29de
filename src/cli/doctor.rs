//! `greenroom doctor`.

use std::process::ExitCode;

use super::{Context, out};
use crate::language::Language;
use crate::toolchain::{self, Finding};

#[derive(clap::Args)]
pub struct Args {
    /// Show only this language
    #[arg(ignore_case = true)]
    language: Option<Language>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

/// Most tools are optional, so their absence is a finding and not a failure.
pub fn run(args: Args, _context: &Context) -> anyhow::Result<ExitCode> {
    let findings = toolchain::diagnose(args.language);
    if args.json {
        out::json(&findings)?;
        return Ok(ExitCode::SUCCESS);
    }
    for topic in findings.chunk_by(|a, b| a.topic == b.topic) {
        out::line(&topic[0].topic)?;
        for Finding { tool, version, problem, .. } in topic {
            let mark = if problem.is_some() { '✗' } else { '✓' };
            let detail = problem.as_deref().or(version.as_deref()).unwrap_or_default();
            out::line(format!("  {mark} {tool:<27} {detail}").trim_end())?;
        }
    }
    out::line(&format!("\nGreenroom's own tools are in {}", toolchain::folder()?.display()))?;
    Ok(ExitCode::SUCCESS)
}
