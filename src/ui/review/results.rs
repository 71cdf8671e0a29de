//! The tests as they stood at the playhead: the last recorded run, or a run of this very version.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::actions::Action;
use super::playhead::Playhead;
use crate::journal::{RunRecord, clock_time};
use crate::ordering::Order;
use crate::problem::Group;
use crate::report::{Outcome, Run, Status};
use crate::review::describe_run;
use crate::text::{escape_markdown, plural, truncate};
use crate::ui::Canvas;
use crate::ui::commands::Keymap;
use crate::ui::page::Page;
use crate::ui::progress::{outcome_style, status_style};
use crate::ui::theme::Theme;
use crate::ui::wrap::{prefixed, wrap_text};

#[derive(Default)]
pub struct Results {
    /// A run made during the review, with the number of edits of its version.
    rerun: Option<(usize, Box<Run>)>,
    /// Laid out for a number of recorded runs, or else for the rerun.
    page: Page<Option<usize>>,
    area: Rect,
}

/// A test's outcome, name and message.
type Row<'a> = (Outcome, &'a str, Option<&'a str>);

impl Results {
    pub fn set_rerun(&mut self, edits: usize, run: Box<Run>) {
        (self.rerun, self.page) = (Some((edits, run)), Page::default());
    }

    fn rerun(&self, playhead: &Playhead) -> Option<&Run> {
        self.rerun.as_ref().filter(|(edits, _)| *edits == playhead.edits()).map(|(_, run)| &**run)
    }

    pub fn scroll(&mut self, cell: Position, lines: isize) {
        if self.area.contains(cell) {
            self.page.scroll(lines);
        }
    }

    /// All that is known of the shown run, in Markdown.
    pub fn details(&self, playhead: &Playhead, keymap: &Keymap<Action>) -> String {
        if let Some(run) = self.rerun(playhead) {
            return report_page(run);
        }
        let Some(run) = playhead.state.attempt.runs.last() else { return no_run(keymap) };
        let items =
            failures_first(recorded_rows(&run.what)).into_iter().map(|(outcome, name, message)| {
                let message = message.map(|text| format!(": {text}")).unwrap_or_default();
                format!("- {} {}\n", outcome.symbol(), escape_markdown(&format!("{name}{message}")))
            });
        format!("{}\n\n{}", describe_run(&run.what), items.collect::<String>())
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        playhead: &Playhead,
        keymap: &Keymap<Action>,
    ) {
        let (theme, runs) = (canvas.theme.clone(), &playhead.state.attempt.runs);
        let mut page = std::mem::take(&mut self.page);
        let rerun = self.rerun(playhead);
        let title = match (rerun, runs.last()) {
            (Some(_), _) => "Tests · run just now".into(),
            (None, Some(run)) => format!("Tests at {}", clock_time(run.elapsed)),
            (None, None) => String::from("Tests"),
        };
        let inside = canvas.pane(area, title, false).inner(Margin::new(1, 0));
        let key = rerun.is_none().then_some(runs.len());
        if page.key_differs(&key) {
            page.top = 0;
        }
        page.lay_out(key, inside.width, &theme, |width| match (rerun, runs.last()) {
            (Some(Run { report, .. }), _) => {
                let (level, status) = (report.level.level, report.status);
                let headline = format!("This version, up to level {level}: {}", status.label());
                lines(&headline, status, rerun_rows(report), width, &theme)
            }
            (None, Some(run)) => {
                let run = &run.what;
                lines(&describe_run(run), run.status, recorded_rows(run), width, &theme)
            }
            (None, None) => wrap_text(&no_run(keymap), theme.muted, width),
        });
        page.draw(canvas, inside, area.right().saturating_sub(1));
        let since = runs.last().map_or(0, |run| playhead.edits().saturating_sub(run.what.edits));
        if since > 0 && rerun.is_none() {
            let border = Rect { y: inside.bottom(), height: 1, ..inside };
            canvas.label(
                border,
                Line::styled(format!("{} since", plural(since, "edit")), theme.warning),
            );
        }
        (self.page, self.area) = (page, area);
    }
}

fn no_run(keymap: &Keymap<Action>) -> String {
    let key = keymap.key(&Action::RunTests);
    format!("No tests had been run yet. Press {key} to run them on this version.")
}

/// A run's whole report, as a block of code in Markdown.
pub fn report_page(run: &Run) -> String {
    crate::report::plain(run).lines().map(|line| format!("    {line}\n")).collect()
}

fn recorded_rows(run: &RunRecord) -> Vec<Row<'_>> {
    let visible = run.cases.iter().filter(|case| case.group != Group::Hidden);
    visible.map(|case| (case.outcome, &*case.name, case.message.as_deref())).collect()
}

fn rerun_rows(report: &crate::report::Report) -> Vec<Row<'_>> {
    fn first_line(problem: &crate::report::Problem) -> Option<&str> {
        problem.message.lines().next()
    }
    let groups = report.groups.values();
    let outside = groups.clone().filter_map(|group| group.problem.as_ref());
    let cases = groups.flat_map(|group| &group.cases);
    (outside.map(|problem| (Outcome::Error, problem.kind.label(), first_line(problem))))
        .chain(cases.map(|c| (c.outcome, &*c.name, c.problem.as_ref().and_then(first_line))))
        .collect()
}

fn failures_first(mut rows: Vec<Row>) -> Vec<Row> {
    rows.order_by_key(|(outcome, ..)| outcome.place_in_list());
    rows
}

fn lines(
    headline: &str,
    status: Status,
    rows: Vec<Row>,
    width: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let tone = status_style(status, theme);
    let (mut lines, room) = (wrap_text(headline, tone.bold(), width), width.saturating_sub(2));
    for (outcome, name, message) in failures_first(rows) {
        let style = outcome_style(outcome, theme);
        let name = name.strip_prefix("test_").unwrap_or(name);
        let mut row = vec![Line::styled(truncate(name, room).into_owned(), Style::new())];
        if outcome != Outcome::Unfinished
            && let Some(message) = message
        {
            row.extend(wrap_text(message, theme.muted, room).into_iter().take(2));
        }
        lines.extend(prefixed(Span::styled(format!("{} ", outcome.symbol()), style), row));
    }
    lines
}
