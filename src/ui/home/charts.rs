//! The panes that chart progress: skills, times against budgets, and days practised.

use chrono::Datelike;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::advice::Advice;
use crate::coach::wording::duration;
use crate::coach::{Coach, SkillProgress};
use crate::text::chart::{bar, column_cell};
use crate::text::{padded, plural, truncate, width};
use crate::ui::Canvas;
use crate::ui::canvas::indented;
use crate::ui::page::Page;
use crate::ui::theme::Theme;
use crate::ui::wrap::wrap_text;

/// The columns of an axis's labels.
const AXIS: u16 = 7;
/// The columns of a skill's status, such as "in 21 days".
const STATUS: usize = 11;

pub fn draw_skills(canvas: &mut Canvas, area: Rect, advice: &Advice, page: &mut Page) {
    let theme = canvas.theme.clone();
    let inside = canvas.pane(area, "Skills", false).inner(Margin::new(1, 0));
    page.lay_out((), inside.width, &theme, |columns| {
        let longest = advice.skills.iter().map(|skill| width(&skill.name)).max().unwrap_or(0);
        let names = longest.min(columns.saturating_sub(STATUS + 8).min(20));
        let cells = columns.saturating_sub(names + 1 + STATUS).min(20);
        let line = |skill| skill_line(skill, &advice.coach, (names, cells), &theme);
        advice.skills.iter().map(line).collect()
    });
    page.draw(canvas, inside, area.right().saturating_sub(1));
}

fn skill_line(
    skill: &SkillProgress,
    coach: &Coach,
    (names, cells): (usize, usize),
    theme: &Theme,
) -> Line<'static> {
    let name = padded(&truncate(&skill.name, names), names + 1);
    let (filled, empty) = bar(skill.strength, cells);
    let status = if skill.due || skill.weak { theme.warning } else { theme.muted };
    Line::from(vec![
        Span::styled(name, if skill.attempts == 0 { theme.muted } else { Style::new() }),
        Span::styled(filled, if skill.weak { theme.warning } else { theme.pass }),
        Span::styled(empty, theme.border),
        Span::styled(format!(" {}", skill.status(coach.today)), status),
    ])
}

/// A column of a chart, with the mark that goes beneath it.
struct Column {
    share: f64,
    style: Style,
    mark: Span<'static>,
}

/// The height is twice the budget, so the line across the middle is the budget.
pub fn draw_times(canvas: &mut Canvas, area: Rect, coach: &Coach) {
    let (theme, timed) = (canvas.theme.clone(), coach.timed());
    let inside = canvas.pane(area, "Time against budget", false).inner(Margin::new(1, 0));
    if timed.is_empty() {
        return draw_note(canvas, inside, "Each attempt that you end adds a column here.");
    }
    draw_caption(canvas, area, &coach.trend().unwrap_or_default());
    let rows = inside.height.saturating_sub(1) / 2 * 2;
    let chart = Rect { y: inside.bottom().saturating_sub(rows + 1), height: rows, ..inside };
    if let Some(row) = chart.rows().nth((usize::from(rows) / 2).saturating_sub(1)) {
        let rest = canvas.text(row, "budget ", theme.muted);
        canvas.repeat(rest, "_", theme.border);
    }
    let shown = &timed[timed.len().saturating_sub(room(chart))..];
    let columns = shown.iter().map(|(attempt, share)| {
        let (mark, style) = match attempt.is_solved() {
            true if *share <= 1.0 => ("✓", theme.pass),
            true => ("▲", theme.warning),
            false => ("✗", theme.fail),
        };
        Column { share: share / 2.0, style, mark: Span::styled(mark, style) }
    });
    draw_columns(canvas, chart, columns);
}

pub fn draw_days(canvas: &mut Canvas, area: Rect, coach: &Coach) {
    let theme = canvas.theme.clone();
    let inside = canvas.pane(area, "Days practised", false).inner(Margin::new(1, 0));
    let chart = Rect { height: inside.height.saturating_sub(1), ..inside };
    let days = coach.last_days(room(chart));
    let times = days.clone().filter_map(|day| coach.worked_on(day));
    let Some(longest) = times.clone().max() else {
        return draw_note(canvas, inside, "Each day that you practise adds a column here.");
    };
    let (count, all) = (times.clone().count(), plural(room(chart), "day"));
    draw_caption(canvas, area, &format!("{count} of the last {all}: {}", duration(times.sum())));
    canvas.text(chart, &format!("{:>3} m", longest.div_ceil(60_000)), theme.muted);
    let columns = days.map(|day| {
        let letter = day.weekday().to_string()[..1].to_owned();
        Column {
            share: coach.worked_on(day).map_or(0.0, |it| it.max(1) as f64 / longest.max(1) as f64),
            style: theme.function,
            mark: Span::styled(letter, if day == coach.today { theme.accent } else { theme.muted }),
        }
    });
    draw_columns(canvas, chart, columns);
}

/// How many columns fit in a chart.
fn room(chart: Rect) -> usize {
    chart.width.saturating_sub(AXIS).div_ceil(2).into()
}

/// The marks go in the row beneath `chart`.
fn draw_columns(canvas: &mut Canvas, chart: Rect, columns: impl Iterator<Item = Column>) {
    if chart.is_empty() {
        return;
    }
    for (Column { share, style, mark }, place) in columns.zip(0..) {
        let column = indented(chart, AXIS + 2 * place);
        for (height, row) in column.rows().rev().enumerate() {
            let cell = column_cell(share, height, chart.height.into());
            if cell != " " {
                canvas.text(row, cell, style);
            }
        }
        canvas.line(Rect { y: chart.bottom(), height: 1, ..column }, &mark.into());
    }
}

/// Writes over the bottom border of a pane.
fn draw_caption(canvas: &mut Canvas, pane: Rect, text: &str) {
    if let Some(row) = pane.inner(Margin::new(1, 0)).rows().skip(1).last() {
        canvas.label(row, Line::styled(text.to_owned(), canvas.theme.muted));
    }
}

/// What an empty pane says.
pub fn draw_note(canvas: &mut Canvas, area: Rect, text: &str) {
    for (row, line) in area.rows().zip(wrap_text(text, canvas.theme.muted, area.width.into())) {
        canvas.line(row, &line);
    }
}
