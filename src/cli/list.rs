//! `greenroom list`.

use std::process::ExitCode;

use super::{Context, out};
use crate::text::{padded, plural, width};

#[derive(clap::Args)]
pub struct Args {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<ExitCode> {
    let listings = context.workspace()?.list();
    if args.json {
        out::json(&listings)?;
        return Ok(ExitCode::SUCCESS);
    }
    let widest = listings.iter().map(|listing| width(&listing.name)).max();
    for listing in &listings {
        let details = match &listing.problem {
            Some(problem) => format!("cannot be opened: {}", problem.lines().next().unwrap_or("")),
            None => format!(
                "{:<10}  {:<8}  {:>3} min  {:<6}  {}",
                if listing.languages.len() > 1 {
                    "any".into()
                } else {
                    listing.language.to_string()
                },
                plural(listing.levels.count(), "level"),
                listing.minutes,
                listing.difficulty.as_deref().unwrap_or_default(),
                listing.summary
            ),
        };
        out::line(format!("{}  {details}", padded(&listing.name, widest.unwrap_or(0))).trim_end())?;
    }
    Ok(ExitCode::SUCCESS)
}
