//! One exercise as a row of the list.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::coach::wording::ago;
use crate::coach::{Coach, GradedAttempt, State};
use crate::exercise::{Kind, Listing};
use crate::journal::{Millis, clock_time};
use crate::problem::Level;
use crate::review::Standing;
use crate::text::chart::sparkline;
use crate::text::truncate;
use crate::ui::Canvas;
use crate::ui::progress::standing_mark;
use crate::ui::theme::Theme;

/// The most attempts whose times a row shows.
const TIMES: usize = 5;
const HEADS: [&str; 7] =
    ["    Exercise", "Language", "", "Length", "Levels", "Times", "Last attempt"];

pub struct Columns([Rect; 7]);

impl Columns {
    /// A narrow list does without the language and the times, and then the last attempt.
    pub fn new(area: Rect) -> Self {
        let from = |least, width| Constraint::Length(if area.width >= least { width } else { 0 });
        let widths = [
            Constraint::Fill(1),
            from(86, 11),
            from(40, 7),
            from(40, 8),
            from(40, 8),
            from(74, TIMES as u16 + 1),
            from(66, 22),
        ];
        Self(Layout::horizontal(widths).areas(area))
    }

    fn draw(&self, canvas: &mut Canvas, row: Rect, cells: [Line; 7]) {
        for (column, cell) in self.0.iter().zip(&cells) {
            canvas.line(Rect { y: row.y, height: row.height, ..*column }, cell);
        }
    }

    pub fn draw_heads(&self, canvas: &mut Canvas, row: Rect) {
        let style = canvas.theme.muted;
        self.draw(canvas, row, HEADS.map(|head| Line::styled(head, style)));
    }

    pub fn draw_row(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        (coach, now): (&Coach, Millis),
        exercise: usize,
        is_selected: bool,
    ) {
        let (theme, listing) = (canvas.theme.clone(), &coach.listings()[exercise]);
        let last = coach.attempts_of(exercise).next_back();
        let state = match coach.state(exercise) {
            State::Solved => Span::styled("✓ ", theme.pass),
            State::Unfinished => Span::styled("● ", theme.warning),
            State::Tried => Span::styled("✗ ", theme.muted),
            State::New => Span::raw("  "),
        };
        let name = truncate(&listing.name, self.0[0].width.saturating_sub(5).into());
        let pointer = Span::styled(if is_selected { "▸ " } else { "  " }, theme.accent);
        let is_damaged = coach.damaged.iter().any(|damaged| damaged.exercise == listing.name);
        let past = match last {
            _ if listing.problem.is_some() => Line::styled("cannot be opened", theme.fail),
            Some(last) => Line::raw(describe(last, now)),
            None if is_damaged => Line::styled("damaged history", theme.warning),
            None => Line::default(),
        };
        let difficulty = listing.difficulty.as_deref().unwrap_or_default();
        let cells = [
            Line::from(vec![state, pointer, Span::raw(name)]),
            Line::styled(listing.language_label(), theme.muted),
            Line::styled(truncate(difficulty, 6).to_lowercase(), theme.muted),
            Line::styled(format!("{} min", listing.minutes), theme.muted),
            level_marks(listing, last, &theme),
            Line::styled(times(coach, exercise), theme.function),
            past,
        ];
        self.draw(canvas, row, cells);
        if is_selected {
            canvas.tint(row, theme.selection);
        }
    }
}

/// The questions of a set, which pass in any order, and more than four levels are given as a count.
fn level_marks(listing: &Listing, last: Option<&GradedAttempt>, theme: &Theme) -> Line<'static> {
    let levels = listing.levels;
    if listing.kind == Kind::Set || levels.count() > 4 {
        let passed = last.map_or(Level::NONE, |attempt| attempt.passed);
        return Line::styled(format!("{passed}/{levels}"), theme.muted);
    }
    let standing = |level| match last {
        Some(GradedAttempt { result, .. }) if result.has_started => {
            let cleared = Level(result.cleared.len() as u8);
            Standing::at(level, result.passed(), cleared, cleared.next())
        }
        _ => Standing::NotBegun,
    };
    levels
        .and_earlier()
        .flat_map(|it| [standing_mark(standing(it), theme), Span::raw(" ")])
        .collect()
}

/// The last few solves as columns, with the slowest at full height.
fn times(coach: &Coach, exercise: usize) -> String {
    let solves = coach.attempts_of(exercise).filter(|it| it.is_solved() && it.is_timed);
    let times: Vec<_> = solves.rev().take(TIMES).map(|attempt| attempt.worked as f64).collect();
    if times.len() < 2 {
        return String::new();
    }
    let slowest = times.iter().copied().fold(1.0, f64::max);
    sparkline(times.iter().rev().map(|time| time / slowest))
}

/// "41:07, 2 days ago".
fn describe(attempt: &GradedAttempt, now: Millis) -> String {
    let when = ago(now.saturating_sub(attempt.utc));
    if attempt.is_unfinished {
        format!("{}, {when}", if attempt.result.exam.is_some() { "in exam" } else { "ongoing" })
    } else if attempt.result.has_started {
        format!("{}, {when}", clock_time(attempt.worked))
    } else {
        format!("opened {when}")
    }
}
