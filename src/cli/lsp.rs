//! `greenroom lsp`.

use std::process::ExitCode;

use super::Context;
use crate::frontend::lsp;

#[derive(clap::Args)]
#[command(after_help = "An editor starts this command. Neovim, for example:
  vim.lsp.config('greenroom', { cmd = { 'greenroom', 'lsp' } })
  vim.lsp.enable('greenroom')")]
pub struct Args {
    /// Accepted because some editors always pass it
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(_args: Args, context: &Context) -> anyhow::Result<ExitCode> {
    lsp::serve(context.runner()?, context.launcher(false))
}
