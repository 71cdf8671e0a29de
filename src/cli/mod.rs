//! The command line: arguments, wiring, printing and exit status.

mod analysis;
mod backend;
mod check;
mod coach;
mod context;
mod doctor;
mod history;
mod host;
mod import;
mod list;
mod lsp;
mod mcp;
mod new;
pub mod out;
mod plan;
mod practice;
mod report;
mod review;
mod run;
mod screen;
mod setup;
mod starter;
mod vscode;

pub use context::Context;
use context::SETUP_ERROR;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::FalseyValueParser;
use clap::{CommandFactory, Parser, Subcommand};

use crate::system::start_log;

const EXAMPLES: &str = "\
Examples:
  greenroom                                 Pick an exercise on the home screen
  greenroom plan --days 14 --minutes 60     Plan the days before an interview
  greenroom practice parcel_lockers --exam  Sit a timed exam
  greenroom run parcel_lockers --level 2    Run the visible tests of levels 1 and 2
  greenroom review parcel_lockers           Replay the latest attempt
  greenroom host parcel_lockers             Host a mock interview over SSH

Exit status: 0 passed or done; 1 a test failed; 2 a wrong command or set-up;
3 no matching test, or an incomplete submission; 124 timeout; 130 interrupted.";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
struct Cli {
    /// The folder that holds exercises/ and the history
    #[arg(long, global = true, env = "GREENROOM_WORKSPACE", value_name = "DIR")]
    workspace: Option<PathBuf>,
    /// Confine the code that runs, as for someone else's exercise or bundle
    #[arg(long, global = true, env = "GREENROOM_SANDBOX", value_parser = FalseyValueParser::new())]
    sandbox: bool,
    /// Append a log to this file, to attach to a bug report
    #[arg(long, global = true, env = "GREENROOM_LOG", value_name = "FILE")]
    log: Option<PathBuf>,
    /// dark, light, high-contrast, ember, paper, terminal, or one of your own
    #[arg(long, global = true, value_name = "T")]
    theme: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the practice screen
    Practice(practice::Args),
    /// Say what to practise now, and why
    Next(coach::Args),
    /// Show skills, times against budgets, days practised and recent attempts
    Progress(coach::Args),
    /// Make or show a day-by-day plan
    Plan(plan::Args),
    /// List the workspace's and the bundled exercises
    List(list::Args),
    /// Create a blank exercise
    New(new::Args),
    /// Print an exercise's starter, or update it
    Starter(starter::Args),
    /// Run the visible tests
    Run(run::RunArgs),
    /// Run the public, your own and the hidden tests
    Submit(run::SubmitArgs),
    /// Find the smallest example on which the solution differs from the reference
    Explain(analysis::ExplainArgs),
    /// Show how the running time grows, beside the reference's
    Growth(analysis::Common),
    /// Inspect, export and control recorded attempts
    History(history::Args),
    /// Replay an attempt on a timeline
    Review(review::Args),
    /// Host a mock interview over SSH
    Host(host::Args),
    /// Practise in a restricted VS Code window
    Vscode(vscode::Args),
    /// Record any LSP editor, on standard input and output
    Lsp(lsp::Args),
    /// Import problems: pasted pages, sets, contest packages, kits and Exercism
    Import(import::Args),
    /// Validate exercises
    Check(check::Args),
    /// Serve authoring and review tools over MCP, on standard input and output
    Mcp(mcp::Args),
    /// Show which toolchains work, and how to get the rest
    Doctor(doctor::Args),
    /// Install a language's test framework and tools
    Setup(setup::Args),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let context = Context { workspace: cli.workspace, sandbox: cli.sandbox, theme: cli.theme };
    let logging = cli.log.as_deref().map_or(Ok(()), start_log);
    logging.and_then(|()| dispatch(cli.command, &context)).unwrap_or_else(|error| {
        log::error!("{error:#}");
        out::message(&format!("error: {error:#}"));
        ExitCode::from(SETUP_ERROR)
    })
}

fn dispatch(command: Option<Command>, context: &Context) -> Result<ExitCode> {
    let Some(command) = command else {
        return screen::home(context);
    };
    match command {
        Command::Practice(args) => practice::run(args, context),
        Command::Next(args) => coach::next(&args, context),
        Command::Progress(args) => coach::progress(&args, context),
        Command::Plan(args) => plan::run(args, context),
        Command::List(args) => list::run(args, context),
        Command::New(args) => new::run(args, context),
        Command::Starter(args) => starter::run(args, context),
        Command::Run(args) => run::run(args, context),
        Command::Submit(args) => run::submit(args, context),
        Command::Explain(args) => analysis::explain(args, context),
        Command::Growth(args) => analysis::growth(&args, context),
        Command::History(args) => history::run(args, context),
        Command::Review(args) => review::run(args, context),
        Command::Host(args) => host::run(args, context),
        Command::Vscode(args) => vscode::run(args, context),
        Command::Lsp(args) => lsp::run(args, context),
        Command::Import(args) => import::run(args, context),
        Command::Check(args) => check::run(args, context),
        Command::Mcp(args) => mcp::run(args, context),
        Command::Doctor(args) => doctor::run(args, context),
        Command::Setup(args) => setup::run(args, context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "greenroom", &mut script);
            out::raw(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}
