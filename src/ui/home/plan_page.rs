//! The plan, day by day, and the questions that make a new one.

use std::ops::RangeInclusive;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::actions::Action;
use super::charts::draw_note;
use crate::coach::{Coach, Day, MOST_DAYS, MOST_MINUTES, Plan};
use crate::exercise::Kind;
use crate::text::{plural, truncate};
use crate::ui::Canvas;
use crate::ui::layers::{Choice, Picker};
use crate::ui::page::Page;
use crate::ui::progress::tone_style;
use crate::ui::theme::Theme;
use crate::ui::wrap::wrap_text;

const NO_PLAN: &str = "A plan fills the days before an interview with new work, reviews and timed \
    rehearsals, and adapts when you miss a day.\n\nEnter makes one. To keep to your own list of \
    exercises, run: greenroom plan --list FILE";

/// It opens on today.
pub fn draw_plan(canvas: &mut Canvas, area: Rect, coach: &Coach, page: &mut Page) {
    let theme = canvas.theme.clone();
    let title = coach.plan.as_ref().map_or("Plan".into(), |it| format!("Plan: {}", it.describe()));
    let inside = canvas.pane(area, title, true).inner(Margin::new(1, 0));
    let Some(plan) = &coach.plan else {
        let problem = coach.plan_problem.iter().map(|problem| format!("{problem}\n\n"));
        return draw_note(canvas, inside, &(problem.collect::<String>() + NO_PLAN));
    };
    let (is_new, mut today) = (page.len() == 0, 0);
    page.lay_out((), inside.width, &theme, |width| {
        let (schedule, mut lines) = (coach.schedule(plan), Vec::new());
        for day in &schedule.days {
            if day.date == coach.today {
                today = lines.len();
                let notes = schedule.notes.iter();
                lines.extend(notes.flat_map(|note| wrap_text(note, theme.warning, width)));
            }
            for row in schedule.rows(day) {
                let heading = if day.date == coach.today { theme.accent } else { theme.muted };
                let text = Span::styled(row.text, tone_style(row.tone, &theme));
                lines.push(Line::from(vec![Span::styled(row.day, heading), text]));
            }
        }
        if plan.last_day() < coach.today {
            lines.insert(
                0,
                Line::styled("This plan has ended. Enter makes a new one.", theme.warning),
            );
        }
        lines
    });
    if is_new {
        page.top = today.saturating_sub(3);
    }
    page.draw(canvas, inside, area.right().saturating_sub(1));
}

/// "Day 3 of 14  ✓ food_web · gear_train 25 min".
pub fn today_line(day: &Day, plan: &Plan, columns: usize, theme: &Theme) -> Line<'static> {
    let mut line =
        Line::from(Span::styled(format!("  Day {} of {}  ", day.number, plan.days), theme.muted));
    let solved = day.done.iter().filter(|done| done.solved).count();
    if day.items.is_empty() {
        let text = match day.done.is_empty() {
            true => "Nothing is planned for today.",
            false => "✓ Today's plan is done.",
        };
        line.push_span(Span::styled(text, theme.pass));
    } else if solved > 0 {
        line.push_span(Span::styled(format!("✓ {solved} solved · "), theme.pass));
    }
    let items = day.items.iter().map(|item| format!("{} {} min", item.exercise, item.minutes));
    let (items, room) = (Vec::from_iter(items).join(" · "), columns.saturating_sub(line.width()));
    line.push_span(Span::styled(truncate(&items, room).into_owned(), Style::new()));
    line
}

pub fn kind_picker(coach: &Coach) -> Picker<Action> {
    let kinds = [
        (Kind::Mock, "One task in several levels"),
        (Kind::Problem, "One problem at a time"),
        (Kind::Set, "Several problems on one clock"),
        (Kind::Debug, "Finding a bug in a project"),
    ];
    let mut choices = vec![Choice::new("Any: a mix of all kinds", "", Action::AskPlanDays(None))];
    for (kind, label) in kinds {
        if coach.listings().iter().any(|listing| listing.kind == kind) {
            choices.push(Choice::new(label, kind.to_string(), Action::AskPlanDays(Some(kind))));
        }
    }
    Picker::new("Which kind of interview?", choices)
}

pub fn days_picker(kind: Option<Kind>) -> Picker<Action> {
    let choice = |days| Action::AskPlanMinutes(kind, days);
    let (listed, usual) = ([3, 5, 7, 10, 14, 21, 30, 60], Plan::USUAL_DAYS);
    number_picker("In how many days?", "day", 1..=MOST_DAYS, (&listed, usual), choice)
}

pub fn minutes_picker(kind: Option<Kind>, days: u32) -> Picker<Action> {
    let choice = |minutes| Action::MakePlan { kind, days, minutes };
    let (listed, usual) = ([15, 30, 45, 60, 90, 120, 180], Plan::USUAL_MINUTES);
    let allowed = Plan::LEAST_MINUTES..=MOST_MINUTES;
    number_picker("How long each day?", "minute", allowed, (&listed, usual), choice)
}

/// Starts on the `usual` one of the `listed` numbers. Any other that is `allowed` can be typed.
fn number_picker(
    title: &str,
    unit: &str,
    allowed: RangeInclusive<u32>,
    (listed, usual): (&[u32], u32),
    action: impl Fn(u32) -> Action,
) -> Picker<Action> {
    let indices = listed.iter().map(|number| (number - allowed.start()) as usize).collect();
    let choices = allowed.map(|it| Choice::new(plural(it as usize, unit), "", action(it)));
    let start = listed.iter().position(|&number| number == usual).unwrap_or(0);
    Picker::new(title, choices.collect()).showing_at_first(indices).starting_on(start)
}
