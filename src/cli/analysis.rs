//! `greenroom explain` and `greenroom growth`.

use std::process::ExitCode;

use anyhow::Result;

use super::context::LanguageArg;
use super::run::cancel_on_signal;
use super::{Context, out, report};
use crate::problem::Level;
use crate::report::{Analysis, Finding, Search, Status};
use crate::runner::{Progress, Question, SEARCH_BUDGET};
use crate::session::offline;

const WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Common {
    /// An exercise's name, or the path of its folder
    name: String,
    #[command(flatten)]
    language: LanguageArg,
    /// Use the methods of levels 1 to N, without detecting the level
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
#[command(after_help = "The exit status is 1 if an example is found or the solution does not run.")]
pub struct ExplainArgs {
    #[command(flatten)]
    common: Common,
    /// Repeat an earlier search
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn explain(args: ExplainArgs, context: &Context) -> Result<ExitCode> {
    let seeded = args.seed.map(|seed| Question::Example { seed, budget: SEARCH_BUDGET });
    answer(&args.common, &seeded.unwrap_or_else(Question::any_example), context)
}

pub fn growth(args: &Common, context: &Context) -> Result<ExitCode> {
    answer(args, &Question::Growth, context)
}

fn answer(args: &Common, question: &Question, context: &Context) -> Result<ExitCode> {
    let exercise = context.exercise_in(&args.name, &args.language)?;
    let show_progress = |progress| match progress {
        Progress::Preparing => out::status_line(Progress::PREPARING),
        Progress::Analysing(text) => out::status_line(&text),
        _ => {}
    };
    let (runner, cancel) = (context.runner()?, cancel_on_signal()?);
    let analysis =
        offline::analyse(&exercise, &runner, (question, args.level), &cancel, &show_progress);
    out::status_line("");
    let analysis = analysis?;
    if args.json {
        out::json(&analysis.json())?;
    } else {
        report::print_lines(analysis.lines(WIDTH))?;
    }
    let status = match analysis {
        _ if cancel.is_cancelled() => Status::Interrupted,
        Analysis::Example(Search {
            finding: Finding::Example(_) | Finding::CannotRun(_), ..
        }) => Status::Failed,
        Analysis::Growth(growth) if growth.sizes.is_empty() && growth.problem.is_some() => {
            Status::Failed
        }
        _ => Status::Passed,
    };
    Ok(status.exit_code().into())
}
