//! `greenroom mcp`.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use super::{Context, out};
use crate::frontend::mcp;

#[derive(clap::Args)]
#[command(after_help = "Give your assistant's MCP client this command:
  greenroom mcp --workspace /path/to/workspace")]
pub struct Args {}

pub fn run(_args: Args, context: &Context) -> anyhow::Result<ExitCode> {
    if io::stdin().is_terminal() {
        out::message("Waiting for an MCP client on standard input. Ctrl+D quits.");
    }
    mcp::serve(context.workspace()?, context.runner_options()?)?;
    Ok(ExitCode::SUCCESS)
}
