//! The results pane: the tests of the latest run, failures first, beside the selected one's detail.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::actions::Action;
use super::detail;
use super::result_rows::{Row, rows};
use super::spec::Reader;
use crate::journal::Purpose;
use crate::problem::{Group, Level};
use crate::report::{Analysis, Case, Location, Report, Step, TracedLine};
use crate::session::{Results, Role, RunPhase, RunState, SeatId, Session};
use crate::text::truncate;
use crate::ui::Canvas;
use crate::ui::canvas::indented;
use crate::ui::commands::Keymap;
use crate::ui::input::{Key, KeyCode};
use crate::ui::page::{Page, keep_in_view};
use crate::ui::progress::{outcome_style, tone_style};
use crate::ui::theme::Theme;

#[derive(Default)]
pub struct ResultsPane {
    /// The run in which the user chose a row, and that row.
    chosen: (usize, usize),
    top: usize,
    list: Rect,
    detail: Page<DetailOf>,
    /// The run and the row whose input was last put into the box for custom input.
    offered_input: Option<(usize, usize)>,
}

/// What the detail's text depends on.
#[derive(PartialEq)]
struct DetailOf {
    run: usize,
    phase: Option<RunPhase>,
    rows: usize,
    selected: usize,
    finished: bool,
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

    /// True once for each selected row, so that its input does not replace later changes to it.
    pub fn offer_input_once(&mut self, session: &Session) -> bool {
        let row = session.results().map(|results| (results.serial, self.selected(session)));
        std::mem::replace(&mut self.offered_input, row) != row
    }

    pub fn places(&self, session: &Session, seat: SeatId) -> Vec<Location> {
        rows(session, seat).get(self.selected(session)).map_or_else(Vec::new, |row| row.places())
    }

    pub fn traced_line<'s>(&self, session: &'s Session) -> Option<&'s TracedLine> {
        let Analysis::Steps(walk) = session.results()?.analysis()? else { return None };
        match walk.steps.get(self.selected(session))? {
            Step::Line(line) => Some(line),
            Step::Call(_) => None,
        }
    }

    /// The arrows choose a test or a step, and the page keys scroll its detail.
    pub fn key(&mut self, session: &Session, seat: SeatId, key: Key) {
        let selected = self.selected(session);
        match key.bare() {
            Some(KeyCode::Up | KeyCode::Char('k')) => {
                self.select(session, seat, selected.saturating_sub(1))
            }
            Some(KeyCode::Down | KeyCode::Char('j')) => self.select(session, seat, selected + 1),
            Some(code @ (KeyCode::Left | KeyCode::Right)) => {
                let rows = rows(session, seat);
                let mut calls =
                    (0..rows.len()).filter(|&at| matches!(rows[at], Row::Step(_, Step::Call(_))));
                let call = match code {
                    KeyCode::Left => calls.rfind(|at| *at < selected),
                    _ => calls.find(|at| *at > selected),
                };
                self.select(session, seat, call.unwrap_or(selected));
            }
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

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        session: &Session,
        (seat, keymap): Reader,
        focused: bool,
    ) {
        let theme = canvas.theme.clone();
        let Some(results) = session.results() else {
            let advice = if session.seat(seat).role == Role::Observer {
                "Results appear here when the tests are run.".into()
            } else {
                match keymap.key(&Action::Run) {
                    key if key.is_empty() => format!(
                        "To run the tests: {}.",
                        keymap.way_to(&Action::Run, &Action::PALETTE)
                    ),
                    key => format!("Press {key} to run the public tests."),
                }
            };
            let title =
                if area.height == 1 { format!("Tests · {advice}") } else { "Tests".into() };
            let inside = canvas.pane(area, title, focused);
            canvas.text(indented(inside, 1), &advice, theme.muted);
            return;
        };
        let inside =
            canvas.pane(area, title(results, session, keymap, area.width, &theme), focused);
        if inside.is_empty() {
            self.list = Rect::ZERO;
            return;
        }
        let rows = rows(session, seat);
        let selected = self.selected(session).min(rows.len() - 1);
        let width = if rows.len() > 1 { (inside.width * 2 / 5).min(44) } else { 0 };
        self.list = Rect { width, ..inside };
        self.top = keep_in_view(self.top, selected, inside.height.into());
        for (area, (index, row)) in self.list.rows().zip(rows.iter().enumerate().skip(self.top)) {
            let (symbol, name) = label(*row, &theme);
            let level = level_label(*row, session, &theme);
            let rest = canvas.text(area, if index == selected { "▸" } else { " " }, theme.accent);
            let rest = canvas.line(rest, &Line::from(vec![symbol, Span::raw(" "), level]));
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
        let phase = if let RunState::Running { phase, .. } = &results.state {
            Some(phase.clone())
        } else {
            None
        };
        let finished = session.attempt().is_finished();
        let key = DetailOf { run: results.serial, phase, rows: rows.len(), selected, finished };
        if self.detail.key_differs(&key) {
            self.detail.top = 0;
        }
        self.detail.lay_out(key, pane.width, &theme, |width| {
            detail::lines(rows[selected], results, session, (seat, keymap), width, &theme)
        });
        self.detail.draw(canvas, pane, area.right() - 1);
        if let Row::Step(..) = rows[selected] {
            let hint =
                format!("{} of {} · ↑↓ step · ←→ call · PgDn more", selected + 1, rows.len());
            canvas.label(
                Rect { y: area.bottom() - 1, height: 1, ..inside },
                Line::styled(hint, theme.muted),
            );
        } else if rows[selected].is_trouble()
            && let Some(place) =
                rows[selected].places().iter().find(|place| session.may_read(seat, &place.file))
        {
            let keys = if focused {
                "Enter".into()
            } else {
                format!("{}, Enter", keymap.key(&Action::NextPane))
            };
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

/// A test's level, in an exercise that has several. It stands out if the test has stopped passing.
fn level_label(row: Row, session: &Session, theme: &Theme) -> Span<'static> {
    match row {
        Row::Case(group, case) if session.levels() > Level::FIRST && !case.id.is_empty() => {
            let name = session.exercise().level_kind().short(case.level);
            if detail::last_pass(session, group, case).is_some() {
                Span::styled(format!("{name} broke: "), theme.warning)
            } else {
                Span::styled(name + " ", theme.muted)
            }
        }
        Row::Case(..) | Row::Problem(..) | Row::Summary | Row::Analysis(_) | Row::Step(..) => {
            Span::raw("")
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
        Row::Summary | Row::Analysis(_) => (Span::styled("≡", theme.muted), "Summary".into()),
        Row::Step(_, Step::Call(call)) if call.wrong => {
            (Span::styled("✗", theme.fail), call.call.clone())
        }
        Row::Step(_, Step::Call(call)) => (Span::styled("●", theme.accent), call.call.clone()),
        Row::Step(_, Step::Line(line)) => {
            let number = format!("{:>4}{}", line.line, " ".repeat(line.depth.min(6)));
            let text = line
                .returned
                .as_ref()
                .map(|value| format!("↩ {}", value.lines().next().unwrap_or_default()));
            (Span::styled(number, theme.muted), text.unwrap_or(line.source.clone()))
        }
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
fn title(
    results: &Results,
    session: &Session,
    keymap: &Keymap<Action>,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let plain = |text: String| Span::styled(text, theme.muted.not_bold());
    let mut parts = match &results.state {
        RunState::Running { phase, since } => {
            let mut parts = vec![Span::styled("Running…", theme.warning)];
            // Most runs are over before anyone could read more.
            if let seconds @ 1.. = since.elapsed().as_secs() {
                parts.push(Span::styled(format!("{seconds} s"), theme.warning));
                if let RunPhase::Test { name, .. } = phase {
                    parts.push(plain(truncate(name, usize::from(width) / 2).into()));
                }
            }
            let key = if results.is_analysing() {
                "Esc".into()
            } else {
                keymap.key(&Action::CopyOrCancel).to_string()
            };
            parts.push(plain(format!("{key} cancels")));
            parts
        }
        RunState::Tried if session.part().manifest.pad => vec![Span::raw("The program's run")],
        RunState::Tried => vec![Span::raw("Custom input")],
        RunState::Analysed(analysis) => {
            let (tone, text) = analysis.headline();
            vec![Span::styled(text, tone_style(tone, theme))]
        }
        RunState::Broken(_) => vec![Span::styled("✗ Could not run", theme.fail)],
        RunState::Done(report) => verdict(results, report, theme),
    };
    if results.edits != session.attempt().edits {
        parts.insert(0, Span::styled("stale", theme.warning.italic()));
    }
    let mut room = i32::from(width) - 1;
    // What passed matters least, so it gives way to what failed.
    let last_failure = parts.iter().rposition(|part| part.style == theme.fail).unwrap_or(0);
    if parts.iter().take(last_failure + 1).map(|part| part.width() as i32 + 3).sum::<i32>() > room {
        parts.retain(|part| part.style != theme.pass);
    }
    parts.retain(|part| {
        room -= part.width() as i32 + 3;
        room >= 0
    });
    let mut line: Line = parts.into_iter().flat_map(|part| [part, plain(" · ".into())]).collect();
    line.spans.pop();
    line
}

fn verdict(results: &Results, report: &Report, theme: &Theme) -> Vec<Span<'static>> {
    let levels = report.level.extent();
    let mut parts = vec![Span::raw(match results.purpose {
        Purpose::Run => levels,
        Purpose::Debug if !report.groups.contains_key(&Group::Public) => "My tests".into(),
        Purpose::Debug => "Some tests".into(),
        Purpose::Submit => format!("Submitted {}", levels.to_lowercase()),
        Purpose::ExamResult => format!("Exam, {}", levels.to_lowercase()),
    })];
    let headline = report.headline().into_iter();
    parts.extend(headline.map(|(text, tone)| Span::styled(text, tone_style(tone, theme))));
    let origin = if results.from_history {
        "from the history".into()
    } else {
        format!("{:.0} ms {}", report.seconds * 1000.0, report.backend)
    };
    parts.push(Span::styled(origin, theme.muted.not_bold()));
    parts
}
