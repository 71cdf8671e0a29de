//! The top line: the exercise, its levels, who is here, the recording and the clock.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::actions::Action;
use super::race;
use crate::attempt::{ClockState, Exam};
use crate::coach::Race;
use crate::journal::{Author, Millis};
use crate::problem::Level;
use crate::session::{SeatId, Session};
use crate::text::{plural, truncate, width};
use crate::ui::Canvas;
use crate::ui::canvas::line_width;
use crate::ui::notices::clock_face;
use crate::ui::progress::level_mark;
use crate::ui::theme::Theme;

/// The minutes left in an exam at which the candidate is told.
pub const WARNING_MINUTES: [Millis; 3] = [15, 5, 1];

#[derive(Default)]
pub struct Header {
    buttons: Vec<(Rect, Action)>,
}

impl Header {
    pub fn button_at(&self, cell: Position) -> Option<Action> {
        self.buttons.iter().find(|(area, _)| area.contains(cell)).map(|(_, action)| action.clone())
    }

    /// In a narrow window the name is shortened first, and then the extras go.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        row: Rect,
        session: &Session,
        seat: SeatId,
        pinned: Option<Level>,
        race: Option<&Race>,
    ) {
        let theme = canvas.theme.clone();
        canvas.clear(row, theme.bar);
        let rest = canvas.line_right(row, &clock(session, &theme));
        let toggle = if session.attempt().is_finished() { Action::Resume } else { Action::Finish };
        self.buttons =
            vec![(Rect { x: rest.right(), width: row.width - rest.width, ..row }, toggle)];
        let mut rest = canvas.line_right(rest, &recording(session, &theme).into());

        let mut levels: Vec<_> = session
            .levels()
            .and_earlier()
            .map(|level| self::level(session, level, &theme))
            .collect();
        let levels_width: u16 = levels.iter().map(line_width).sum();
        let name = &session.exercise().name;
        let name_width = (width(name) as u16).min(8) + 3;
        let pin = pinned.map(|level| Span::styled(format!("pinned L{level}  "), theme.warning));
        let spare = usize::from(rest.width.saturating_sub(levels_width + name_width));
        let lead = race.and_then(|race| race::standing(race, session, &theme));
        let lead = lead.map(|[long, short]| if long.width() * 2 <= spare { long } else { short });
        for extra in [other_people(session, seat, &theme), standing(session, &theme), pin, lead]
            .into_iter()
            .flatten()
        {
            if usize::from(rest.width) >= usize::from(levels_width + name_width) + extra.width() {
                rest = canvas.line_right(rest, &extra.into());
            }
        }
        if let Some(race) = race {
            let spare = rest.width.saturating_sub(levels_width + width(name) as u16 + 3);
            add_splits(&mut levels, spare.into(), |level| {
                race::split(race, session, level, &theme)
            });
        }
        let levels_width: u16 = levels.iter().map(line_width).sum();
        let room = rest.width.saturating_sub(levels_width + 3).max(4);
        rest =
            canvas.text(rest, &format!(" {}  ", truncate(name, room.into())), Style::new().bold());
        for (line, number) in levels.iter().zip(session.levels().and_earlier()) {
            self.buttons.push((
                Rect { width: line_width(line).min(rest.width), ..rest },
                Action::ReadLevel(number),
            ));
            rest = canvas.line(rest, line);
        }
    }
}

/// Puts each level's time against the best attempt after its mark, if all fit in `spare` columns.
fn add_splits(
    levels: &mut [Line<'static>],
    spare: usize,
    split: impl Fn(Level) -> Option<Span<'static>>,
) {
    let splits: Vec<_> = Level(levels.len() as u8).and_earlier().map(split).collect();
    if splits.iter().flatten().map(Span::width).sum::<usize>() <= spare {
        for (line, split) in levels.iter_mut().zip(splits) {
            line.spans.splice(2..2, split);
        }
    }
}

fn level(session: &Session, level: Level, theme: &Theme) -> Line<'static> {
    let locked = session.level_limit().is_some_and(|lock| level > lock);
    let mark = if locked {
        Span::styled("·", theme.muted)
    } else {
        level_mark(session.attempt(), level, session.levels(), theme)
    };
    Line::from(vec![
        Span::styled(session.exercise().level_kind().short(level) + " ", mark.style),
        mark,
        Span::raw("  "),
    ])
}

fn clock(session: &Session, theme: &Theme) -> Line<'static> {
    let (attempt, (time, words)) = (session.attempt(), clock_face(session));
    let pressed =
        |exam: &Exam| exam.limit.saturating_sub(session.elapsed()) <= WARNING_MINUTES[1] * 60_000;
    let style = match attempt.clock.state() {
        _ if attempt.clock.is_paused() => theme.warning.bold(),
        ClockState::Waiting => theme.muted,
        ClockState::Finished => theme.pass.bold(),
        _ if attempt.exam.as_ref().is_some_and(|exam| exam.end.is_some() || pressed(exam)) => {
            theme.warning.bold()
        }
        ClockState::Running => Style::new().bold(),
    };
    Line::from(vec![Span::styled(time, style), Span::styled(format!(" {words} "), theme.muted)])
}

fn recording(session: &Session, theme: &Theme) -> Span<'static> {
    match (session.recording_trouble(), session.save_trouble()) {
        (Some(_), _) => Span::styled("✗ not recording  ", theme.fail.bold()),
        (None, Some(_)) => Span::styled("✗ not saved  ", theme.fail.bold()),
        (None, None) => Span::styled("● rec  ", theme.muted),
    }
}

/// An exam's pace against the level's budget, or its frozen result.
fn standing(session: &Session, theme: &Theme) -> Option<Span<'static>> {
    let attempt = session.attempt();
    if let Some(end) = &attempt.exam.as_ref()?.end {
        let result =
            format!("exam: {} of {} passed  ", end.passed.min(session.levels()), session.levels());
        return end.result.is_some().then(|| Span::styled(result, theme.accent));
    }
    let budget = *session.level().pick(&session.exercise().manifest.level_minutes)?;
    let spent = attempt.time_on_level(session.elapsed()) / 60_000;
    let (sign, style) =
        if spent >= budget.into() { ("▲ ", theme.warning) } else { ("", theme.muted) };
    let noun = attempt.level_kind().noun();
    Some(Span::styled(format!("{sign}{noun}: {spent} of {budget} min  "), style))
}

/// Who else is in a hosted interview.
fn other_people(session: &Session, me: SeatId, theme: &Theme) -> Option<Span<'static>> {
    let count = |role| {
        session.present().filter(|(id, seat)| *id != me && seat.role.author() == role).count()
    };
    let mut others: Vec<_> = [
        (Author::Candidate, "candidate"),
        (Author::Interviewer, "interviewer"),
        (Author::Observer, "observer"),
    ]
    .into_iter()
    .filter(|(role, _)| count(*role) > 0)
    .map(|(role, noun)| match &session.attempt().interview.candidate {
        Some(name) if role == Author::Candidate => truncate(name, 16).into(),
        _ if count(role) == 1 => noun.into(),
        _ => plural(count(role), noun),
    })
    .collect();
    if others.is_empty() {
        others.push("nobody yet".into());
    }
    session
        .has_guests()
        .then(|| Span::styled(format!("with {}  ", others.join(", ")), theme.heading.not_bold()))
}
