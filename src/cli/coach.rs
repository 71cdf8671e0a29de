//! `greenroom next` and `greenroom progress`.

use std::process::ExitCode;

use anyhow::{Context as _, Result};
use serde_json::json;

use super::{Context, out};
use crate::coach::wording::{ago, duration};
use crate::coach::{Coach, Recommendation, Sources, Start};
use crate::config::Config;
use crate::language::Language;
use crate::review::short;
use crate::system::TimeSource;
use crate::text::chart::{bar, sparkline};
use crate::text::{padded, plural, width};
use crate::toolchain;

/// How many attempts `progress` lists, and how many attempts and days its charts cover.
const RECENT: usize = 10;
const CHARTED: usize = 28;

#[derive(clap::Args)]
pub struct Args {
    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

/// The workspace's coach. What it had to skip is named on standard error.
pub(super) fn load(context: &Context) -> Result<Coach> {
    let sources = Sources {
        workspace: context.workspace()?,
        cache: toolchain::cache_folder().ok(),
        time: TimeSource::System,
        language: Config::load()?.language().unwrap_or(Language::Python),
    };
    let coach = sources.coach(&|_| {});
    for damaged in &coach.damaged {
        out::message(&format!("warning: {}", damaged.warning()));
    }
    Ok(coach)
}

pub fn next(args: &Args, context: &Context) -> Result<ExitCode> {
    let coach = load(context)?;
    coach.plan_problem.iter().for_each(|problem| out::message(&format!("warning: {problem}")));
    let next = coach.next(coach.plan_today().as_ref());
    let next = next.context("no exercise can be opened; `greenroom list` says why")?;
    if args.json {
        out::json(&next)?;
        return Ok(ExitCode::SUCCESS);
    }
    let Recommendation { exercise, reason, minutes, start } = next;
    out::line(&format!("{exercise}  {minutes} min\n{reason}"))?;
    let options = match start {
        Start::Open | Start::Resume => String::new(),
        Start::Restart => " --fresh".into(),
        Start::Exam => format!(" --exam --minutes {minutes}"),
    };
    let name = shell_words::quote(&exercise);
    out::message(&format!("Start with `greenroom practice {name}{options}`."));
    Ok(ExitCode::SUCCESS)
}

pub fn progress(args: &Args, context: &Context) -> Result<ExitCode> {
    let coach = load(context)?;
    if args.json {
        out::json(&progress_json(&coach))?;
    } else if coach.recent().next().is_none() {
        out::line("There are no attempts yet. `greenroom next` says where to begin.")?;
    } else {
        out::line(&progress_lines(&coach).join("\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn progress_json(coach: &Coach) -> serde_json::Value {
    let attempts = coach.recent().map(|it| {
        json!({
            "exercise": it.name,
            "attempt": it.result.id,
            "date": it.day,
            "solved": it.is_solved(),
            "unfinished": it.is_unfinished,
            "exam": it.result.exam.is_some(),
            "levels_passed": it.passed,
            "worked_seconds": it.worked / 1000,
            "budget_minutes": it.budget_minutes,
            "hints": it.hints,
            "grade": it.grade,
        })
    });
    let days = coach.days_practised().into_iter();
    let days = days.map(|(date, time)| json!({"date": date, "worked_seconds": time / 1000}));
    json!({
        "solved": coach.solved(),
        "skills": coach.skills(),
        "streak_days": coach.streak(),
        "days": Vec::from_iter(days),
        "attempts": Vec::from_iter(attempts),
        "damaged": coach.damaged,
    })
}

fn progress_lines(coach: &Coach) -> Vec<String> {
    let (solved, all) = coach.count_solved(|_| true);
    let solved = format!("{solved} of {all} solved");
    let mut lines = vec![[vec![solved], coach.habit()].concat().join(" · "), "\nSkills".into()];
    let (tried, untried): (Vec<_>, Vec<_>) =
        coach.skills().into_iter().partition(|it| it.attempts > 0);
    let widest = tried.iter().map(|skill| width(&skill.name)).max().unwrap_or(0);
    for skill in &tried {
        let ((filled, empty), name) = (bar(skill.strength, 20), padded(&skill.name, widest));
        let (attempts, status) = (plural(skill.attempts, "attempt"), skill.status(coach.today));
        lines.push(format!("  {name}  {filled}{empty}  {attempts:<11}  {status}"));
    }
    if !untried.is_empty() {
        lines.push(format!("  {} not tried", plural(untried.len(), "skill")));
    }
    let timed = coach.timed();
    if !timed.is_empty() {
        let shares = timed[timed.len().saturating_sub(CHARTED)..].iter().map(|(_, it)| it / 2.0);
        let chart = format!("  {}  {}", sparkline(shares), coach.trend().unwrap_or_default());
        lines.extend([
            "\nTime against budget (half height is the budget)".into(),
            chart.trim_end().into(),
        ]);
    }
    let times: Vec<_> = coach.last_days(CHARTED).map(|day| coach.worked_on(day)).collect();
    let longest = times.iter().flatten().fold(1, |longest, time| longest.max(*time));
    let shares = times.iter().map(|it| it.map_or(0.0, |time| time.max(1) as f64 / longest as f64));
    let (count, sum) = (times.iter().flatten().count(), duration(times.iter().flatten().sum()));
    lines.push("\nDays practised".into());
    lines.push(format!(
        "  {}  {count} of the last {CHARTED}: {sum}",
        sparkline(shares).replace(' ', "·")
    ));
    lines.push("\nRecent attempts".into());
    let widest = coach.recent().take(RECENT).map(|it| width(&it.name)).max().unwrap_or(0);
    for attempt in coach.recent().take(RECENT) {
        let (id, name) = (short(attempt.result.id), padded(&attempt.name, widest));
        let when = ago(coach.now.saturating_sub(attempt.utc));
        lines.push(format!("  {id}  {name}  {when:<12}  {}", attempt.outcome()));
    }
    lines
}
