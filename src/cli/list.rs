//! `greenroom list`.

use std::process::ExitCode;

use anyhow::Result;

use super::{Context, coach, out};
use crate::coach::query::{Query, filters, has_words, keywords};
use crate::exercise::{Kind, Listing};
use crate::problem::LevelKind;
use crate::text::{padded, plural, width};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom list kind:mock
  greenroom list skill:graphs difficulty:easy state:unsolved")]
pub struct Args {
    /// Words to look for, and filters by kind, difficulty, skill or state
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let listings = if args.filters.is_empty() {
        context.workspace()?.list()
    } else {
        matching(&args.filters.join(" "), context)?
    };
    if args.json {
        out::json(&listings)?;
        return Ok(ExitCode::SUCCESS);
    }
    let widest = listings.iter().map(|listing| width(&listing.name)).max();
    for listing in &listings {
        let details = match &listing.problem {
            Some(problem) => format!("cannot be opened: {}", problem.lines().next().unwrap_or("")),
            None => format!(
                "{:<7}  {:<10}  {:<11}  {:>3} min  {:<6}  {}",
                listing.kind.to_string(),
                listing.language_label(),
                plural(listing.levels.count(), LevelKind::of(listing.kind == Kind::Set).noun()),
                listing.minutes,
                listing.difficulty.as_deref().unwrap_or_default(),
                listing.summary
            ),
        };
        out::line(format!("{}  {details}", padded(&listing.name, widest.unwrap_or(0))).trim_end())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn matching(typed: &str, context: &Context) -> Result<Vec<Listing>> {
    let (coach, query) = (coach::load(context)?, Query::parse(typed));
    let mut found = Vec::new();
    for (exercise, listing) in coach.listings().iter().enumerate() {
        if has_words(&keywords(listing), &query.words) && query.admits(&coach, exercise) {
            found.push(listing.clone());
        }
    }
    if found.is_empty() {
        let known = filters(&coach.skills()).join(" ");
        out::message(&format!("No exercise matches. The filters are: {known}"));
    }
    Ok(found)
}
