//! The results pane: the tests of the latest run, failures first, beside the selected one's detail.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::detail;
use crate::exercise::Group;
use crate::journal::Purpose;
use crate::runner::{Case, GroupReport, Location, Outcome, Problem, Report, Status};
use crate::session::{Results, RunState, SeatId, Session};
use crate::text::truncate;
use crate::ui::Canvas;
use crate::ui::canvas::indented;
use crate::ui::input::{Key, KeyCode};
use crate::ui::page::{Page, keep_in_view};
use crate::ui::progress::{outcome_style, status_style};
use crate::ui::theme::Theme;

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Summary,
    /// What went wrong outside any test.
    Problem(Group, &'a Problem, &'a str),
    Case(Group, &'a Case),
}

impl Row<'_> {
    fn is_trouble(self) -> bool {
        match self {
            Self::Summary => false,
            Self::Problem(..) => true,
            Self::Case(_, case) => case.outcome.is_trouble(),
        }
    }

    /// The places to jump to, best first: from the innermost frame out, and then the test.
    fn places(self) -> Vec<Location> {
        let (problem, test) = match self {
            Self::Summary => (None, None),
            Self::Problem(_, problem, _) => (Some(problem), None),
            Self::Case(_, case) => (case.problem.as_ref(), case.location.as_ref()),
        };
        let frames = problem.into_iter().flat_map(|problem| problem.frames.iter().rev());
        frames.map(|frame| &frame.location).chain(test).cloned().collect()
    }
}

fn rows(session: &Session, seat: SeatId) -> Vec<Row<'_>> {
    let Some(results) = session.results() else { return Vec::new() };
    let revealed = session.revealed(seat).map(|report| (Group::Hidden, report));
    let groups = results
        .report()
        .into_iter()
        .flat_map(|report| &report.groups)
        .map(|(&group, report)| (group, report));
    let problems =
        groups.chain(revealed).filter_map(|(group, GroupReport { problem, output, .. })| {
            Some(Row::Problem(group, problem.as_ref()?, output))
        });
    let hidden = revealed
        .into_iter()
        .flat_map(|(group, report)| report.cases.iter().map(move |case| Row::Case(group, case)));
    let cases = results.cases.iter().map(|(group, case)| Row::Case(*group, case)).chain(hidden);
    let (mut rows, fine): (Vec<_>, Vec<_>) =
        problems.chain(cases).partition(|row| row.is_trouble());
    rows.sort_by_key(
        |row| matches!(row, Row::Case(_, case) if case.outcome == Outcome::Unfinished),
    );
    rows.extend((!matches!(results.state, RunState::Tried)).then_some(Row::Summary));
    rows.extend(fine);
    rows
}

#[derive(Default)]
pub struct ResultsPane {
    /// The run in which the user chose a row, and that row.
    chosen: (usize, usize),
    top: usize,
    list: Rect,
    /// Made for a run, its stage while it lasted, its number of rows and one of them.
    detail: Page<(usize, Option<String>, usize, usize)>,
}

impl ResultsPane {
    /// Until the user chooses, it is the first row: the first failure, or else the summary.
    fn selected(&self, session: &Session) -> usize {
        if session.results().is_some_and(|results| results.serial == self.chosen.0) {
            self.chosen.1
        } else {
            0
        }
    }

    fn select(&mut self, session: &Session, seat: SeatId, row: usize) {
        let last = rows(session, seat).len().saturating_sub(1);
        self.chosen = (session.results().map_or(0, |results| results.serial), row.min(last));
    }

    pub fn case(&self, session: &Session, seat: SeatId) -> Option<(Group, Case)> {
        match rows(session, seat).get(self.selected(session))? {
            Row::Case(group, case) => Some((*group, (*case).clone())),
            _ => None,
        }
    }

    pub fn places(&self, session: &Session, seat: SeatId) -> Vec<Location> {
        rows(session, seat).get(self.selected(session)).map_or_else(Vec::new, |row| row.places())
    }

    /// The arrows choose a test, and the page keys scroll its detail.
    pub fn key(&mut self, session: &Session, seat: SeatId, key: Key) {
        let selected = self.selected(session);
        match key.bare() {
            Some(KeyCode::Up | KeyCode::Char('k')) => {
                self.select(session, seat, selected.saturating_sub(1))
            }
            Some(KeyCode::Down | KeyCode::Char('j')) => self.select(session, seat, selected + 1),
            Some(KeyCode::Home) => self.select(session, seat, 0),
            Some(KeyCode::End) => self.select(session, seat, usize::MAX),
            _ => drop(self.detail.key(key)),
        }
    }

    /// Returns whether the click was on the row that was selected already.
    pub fn click(&mut self, session: &Session, seat: SeatId, cell: Position) -> bool {
        let row = self.list.contains(cell).then(|| self.top + usize::from(cell.y - self.list.y));
        let again = row == Some(self.selected(session));
        row.into_iter().for_each(|row| self.select(session, seat, row));
        again
    }

    pub fn scroll(&mut self, session: &Session, seat: SeatId, cell: Position, lines: isize) {
        if self.list.contains(cell) {
            self.select(
                session,
                seat,
                self.selected(session).saturating_add_signed(lines.signum()),
            );
        } else {
            self.detail.scroll(lines);
        }
    }

    /// `empty` says what to do while there are no results.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        session: &Session,
        seat: SeatId,
        focused: bool,
        empty: &str,
    ) {
        let theme = canvas.theme.clone();
        let Some(results) = session.results() else {
            let inside = canvas.pane(area, "Tests", focused);
            canvas.text(indented(inside, 1), empty, theme.muted);
            return;
        };
        let inside = canvas.pane(area, title(results, session, area.width, &theme), focused);
        let rows = rows(session, seat);
        let selected = self.selected(session).min(rows.len() - 1);
        let width = if rows.len() > 1 { (inside.width * 2 / 5).min(44) } else { 0 };
        self.list = Rect { width, ..inside };
        self.top = keep_in_view(self.top, selected, inside.height.into());
        for (area, (index, row)) in self.list.rows().zip(rows.iter().enumerate().skip(self.top)) {
            let (symbol, name) = label(*row, &theme);
            let rest = canvas.text(area, if index == selected { "▸" } else { " " }, theme.accent);
            let rest = canvas.line(rest, &Line::from(vec![symbol, Span::raw(" ")]));
            canvas.text(rest, &truncate(&name, rest.width.into()), Style::new());
            if index == selected {
                canvas.tint(area, if focused { theme.selection } else { theme.current_line });
            }
        }
        if width > 0 {
            canvas.repeat(Rect { x: self.list.right(), width: 1, ..inside }, "│", theme.border);
            canvas.scrollbar(self.list, self.list.right(), self.top, rows.len());
        }
        let pane = indented(inside, width + width.min(1)).inner(Margin::new(1, 0));
        let stage =
            if let RunState::Running(stage) = &results.state { Some(stage.clone()) } else { None };
        let key = (results.serial, stage, rows.len(), selected);
        if self.detail.key_differs(&key) {
            self.detail.top = 0;
        }
        self.detail.lay_out(key, pane.width, &theme, |width| {
            detail::lines(rows[selected], results, session, width, &theme)
        });
        self.detail.draw(canvas, pane, area.right() - 1);
        if let Some(place) = rows[selected].places().first().filter(|_| rows[selected].is_trouble())
        {
            let keys = if focused { "Enter" } else { "F2, Enter" };
            let hint = format!(
                "{keys}: go to {}:{}",
                place.file.rsplit('/').next().unwrap_or_default(),
                place.line
            );
            canvas.label(
                Rect { y: area.bottom() - 1, height: 1, ..inside },
                Line::styled(hint, theme.muted),
            );
        }
    }
}

fn label(row: Row, theme: &Theme) -> (Span<'static>, String) {
    let whose = |group| match group {
        Group::Public => "",
        Group::Candidate => "mine: ",
        Group::Hidden => "hidden: ",
    };
    match row {
        Row::Summary => (Span::styled("≡", theme.muted), "Summary".into()),
        Row::Problem(group, problem, _) => {
            (Span::styled("✗", theme.fail), format!("{}{}", whose(group), problem.kind.label()))
        }
        Row::Case(group, case) => {
            let symbol =
                Span::styled(case.outcome.symbol().to_string(), outcome_style(case.outcome, theme));
            (
                symbol,
                format!(
                    "{}{}",
                    whose(group),
                    case.name.strip_prefix("test_").unwrap_or(&case.name)
                ),
            )
        }
    }
}

/// Parts that do not fit in `width` are left out whole, so that no number is cut short.
fn title(results: &Results, session: &Session, width: u16, theme: &Theme) -> Line<'static> {
    let plain = |text: String| Span::styled(text, theme.muted.not_bold());
    let mut parts = match &results.state {
        RunState::Running(_) => {
            vec![Span::styled("Running…", theme.warning), plain("Ctrl+C cancels".into())]
        }
        RunState::Tried => vec![Span::raw("Custom input")],
        RunState::Broken(_) => vec![Span::styled("✗ Could not run", theme.fail)],
        RunState::Done(report) => verdict(results, report, theme),
    };
    if results.edits != session.attempt().edits {
        parts.insert(0, Span::styled("stale", theme.warning.italic()));
    }
    let mut room = i32::from(width) - 1;
    parts.retain(|part| {
        room -= part.width() as i32 + 3;
        room >= 0
    });
    let mut line: Line = parts.into_iter().flat_map(|part| [part, plain(" · ".into())]).collect();
    line.spans.pop();
    line
}

fn verdict(results: &Results, report: &Report, theme: &Theme) -> Vec<Span<'static>> {
    let count = |wanted: fn(Outcome) -> bool| {
        results.cases.iter().filter(|(_, case)| wanted(case.outcome)).count()
    };
    let levels = detail::levels(report.level.level);
    let mut parts = vec![Span::raw(match results.purpose {
        Purpose::Run => levels,
        Purpose::Debug if !report.groups.contains_key(&Group::Public) => "My tests".into(),
        Purpose::Debug => "Some tests".into(),
        Purpose::Submit => format!("Submitted {}", levels.to_lowercase()),
        Purpose::ExamResult => format!("Exam, {}", levels.to_lowercase()),
    })];
    if let Some(hidden) = &report.hidden {
        let mut text = format!("hidden {}/{}", hidden.counts.passed(), hidden.counts.tests);
        text.extend(hidden.failing_levels_text().map(|levels| format!(", failing in {levels}")));
        parts.push(Span::styled(text, status_style(hidden.status, theme)));
    }
    let unfinished = count(|outcome| outcome == Outcome::Unfinished);
    let interrupted = count(|outcome| outcome == Outcome::Interrupted);
    let problems = report.groups.values().filter_map(|group| group.problem.as_ref());
    let failed = count(Outcome::is_trouble) - unfinished - interrupted
        + problems
            .filter(|problem| problem.kind != crate::runner::ProblemKind::Interrupted)
            .count();
    let not_run = report.groups.values().map(GroupReport::not_run).sum::<u32>() as usize;
    let tallies = [
        (count(Outcome::passed), "passed", theme.pass),
        (failed, "failed", theme.fail),
        (unfinished, "not implemented", theme.warning),
        (interrupted, "interrupted", theme.warning),
        (not_run, "not run", theme.warning),
    ];
    parts.extend(
        tallies
            .iter()
            .filter(|tally| tally.0 > 0)
            .map(|(count, word, style)| Span::styled(format!("{count} {word}"), *style)),
    );
    if !matches!(report.status, Status::Passed | Status::Failed) && interrupted == 0 {
        parts.push(Span::styled(report.status.label(), theme.warning));
    }
    if let Some(level) = report.level.unfinished.filter(|&level| level > report.level.level) {
        parts.push(Span::styled(format!("level {level} unfinished"), theme.warning));
    }
    parts.push(Span::styled(
        format!("{:.0} ms {}", report.seconds * 1000.0, report.backend),
        theme.muted.not_bold(),
    ));
    parts
}
