//! `greenroom check`.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use super::run::cancel_on_signal;
use super::{Context, SETUP_ERROR, out};
use crate::authoring::{Catalog, Checked, Checker, Verdict};
use crate::language::Language;
use crate::report::Status;
use crate::runner::Cancel;
use crate::text::{plural, width};

/// More exercises at once than this would only crowd each other's time limits.
const MAX_AT_ONCE: usize = 8;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom check my_exercise
  greenroom check --all --json")]
pub struct Args {
    /// Exercises' names, or the paths of their folders
    #[arg(value_name = "NAME", required_unless_present = "all", conflicts_with = "all")]
    names: Vec<String>,
    /// Check the workspace's and the bundled exercises
    #[arg(long)]
    all: bool,
    /// Also build the starter in this language
    #[arg(long, value_name = "L", ignore_case = true)]
    language: Option<Language>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let catalog = Catalog::new(&context.workspace()?)?;
    let names = if args.all { catalog.names() } else { args.names };
    // A mistyped name is a wrong command, and no finding about an exercise.
    for name in names.iter().filter(|name| !catalog.has(name)) {
        catalog.open(name)?;
    }
    let (checker, cancel) =
        (Checker::new(&context.runner_options()?).in_language(args.language), cancel_on_signal()?);
    let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
    let mut all = Vec::new();
    check_each(&checker, &catalog, &names, &cancel, |checked| {
        if !args.json {
            print(&checked, widest)?;
        }
        if let Some(error) = &checked.setup_error {
            out::message(&format!("error: {} cannot be checked: {error}", checked.exercise));
        }
        all.push(checked);
        Ok(())
    })?;
    if cancel.is_cancelled() {
        return Ok(Status::Interrupted.exit_code().into());
    }
    if args.json {
        out::json(&all)?;
    } else if all.len() > 1 {
        let passed = all.iter().filter(|checked| checked.status == Verdict::Passed).count();
        out::line(&format!("\n{passed} of {} passed", plural(all.len(), "exercise")))?;
    }
    Ok(ExitCode::from(match all.iter().map(|checked| checked.status).max() {
        None | Some(Verdict::Passed) => 0,
        Some(Verdict::Failed) => Status::Failed.exit_code(),
        Some(Verdict::Unchecked) => SETUP_ERROR,
    }))
}

/// Checks several exercises at once, and reports them in the order of `names`.
fn check_each(
    checker: &Checker,
    catalog: &Catalog,
    names: &[String],
    cancel: &Cancel,
    mut report: impl FnMut(Checked) -> Result<()>,
) -> Result<()> {
    let (taken, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
    let workers = thread::available_parallelism().map_or(1, usize::from).min(MAX_AT_ONCE);
    thread::scope(|scope| {
        for sender in vec![sender; workers] {
            scope.spawn(move || {
                loop {
                    let index = taken.fetch_add(1, Ordering::Relaxed);
                    let Some(name) = names.get(index) else { break };
                    let checked = checker.check(name, catalog.open(name), cancel);
                    if cancel.is_cancelled() || sender.send((index, checked)).is_err() {
                        break;
                    }
                }
            });
        }
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (index, checked) in results {
            early.insert(index, checked);
            while let Some(checked) = early.remove(&next) {
                report(checked)?;
                next += 1;
            }
        }
        Ok(())
    })
}

fn print(checked: &Checked, widest: usize) -> Result<()> {
    let (symbol, summary) = match checked.status {
        Verdict::Passed => ('✓', checked.summary()),
        Verdict::Failed => ('✗', checked.summary()),
        Verdict::Unchecked => ('?', "not checked".into()),
    };
    let padding = " ".repeat(widest.saturating_sub(width(&checked.exercise)));
    out::line(&format!("{symbol} {}{padding}  {summary}", checked.exercise))?;
    (checked.findings.iter())
        .try_for_each(|finding| out::line(&format!("  {finding}").replace('\n', "\n    ")))
}
