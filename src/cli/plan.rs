//! `greenroom plan`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::value_parser;

use super::{Context, coach, out};
use crate::coach::{Coach, MOST_DAYS, MOST_MINUTES, Plan, read_name_list};
use crate::exercise::Kind;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom plan --days 14 --minutes 60    Make a plan that starts today
  greenroom plan --kind mock --minutes 90  One for interviews with several levels
  greenroom plan --list company.txt        One that keeps to your own list
  greenroom plan                           Show the plan as it stands now")]
pub struct Args {
    #[command(flatten)]
    terms: Terms,
    /// Remove the plan
    #[arg(long, conflicts_with_all = ["days", "minutes", "kind", "list", "json"])]
    clear: bool,
    /// Print the plan as JSON
    #[arg(long)]
    json: bool,
}

/// Any of these makes a new plan.
#[derive(clap::Args, Default, PartialEq)]
struct Terms {
    /// How many days it has, from today [default: 14]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MOST_DAYS)))]
    days: Option<u32>,
    /// The most minutes of one day [default: 60]
    #[arg(long, value_name = "M")]
    #[arg(value_parser = value_parser!(u32).range(i64::from(Plan::LEAST_MINUTES)..=i64::from(MOST_MINUTES)))]
    minutes: Option<u32>,
    /// The kind of interview [default: a mix]
    #[arg(long, ignore_case = true)]
    kind: Option<Kind>,
    /// A text file with the name of one exercise on each line
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    if args.clear {
        let existed = Plan::remove(&context.workspace()?)?;
        out::message(if existed { "The plan is removed." } else { "There is no plan." });
        return Ok(ExitCode::SUCCESS);
    }
    let coach = coach::load(context)?;
    let plan = match (&coach.plan, &coach.plan_problem) {
        (Some(plan), _) if args.terms == Terms::default() => plan.clone(),
        (_, Some(problem)) if args.terms == Terms::default() => bail!("{problem}"),
        _ => make(&args.terms, &coach, context)?,
    };
    let schedule = coach.schedule(&plan);
    if args.json {
        out::json(&schedule)?;
        return Ok(ExitCode::SUCCESS);
    }
    out::line(&format!("{}\n", plan.describe()))?;
    for row in schedule.days.iter().flat_map(|day| schedule.rows(day)) {
        out::line(&format!("{}{}", row.day, row.text))?;
    }
    if !schedule.notes.is_empty() {
        out::line(&format!("\n{}", schedule.notes.join("\n")))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn make(terms: &Terms, coach: &Coach, context: &Context) -> Result<Plan> {
    let list = terms.list.as_ref().map(|path| read_name_list(path, coach.listings()));
    let plan = Plan {
        start: coach.today,
        days: terms.days.unwrap_or(Plan::USUAL_DAYS),
        minutes: terms.minutes.unwrap_or(Plan::USUAL_MINUTES),
        kind: terms.kind,
        exercises: list.transpose()?.unwrap_or_default(),
    };
    coach.check_plan(&plan)?;
    plan.store(&context.workspace()?)?;
    if let Some(old) = coach.plan.as_ref().filter(|old| **old != plan) {
        out::message(&format!("This replaces the plan of {}.", old.describe()));
    }
    Ok(plan)
}
