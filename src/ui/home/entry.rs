//! One exercise on the home screen, with what its history says.

use ratatui::text::{Line, Span};

use crate::attempt::{Attempt, ClockState};
use crate::exercise::Listing;
use crate::journal::{History, clock_time, wall_clock};
use crate::text::{plural, truncate};
use crate::ui::progress::level_mark;
use crate::ui::theme::Theme;

pub enum Past {
    /// The history is read between frames, so that the list shows at once.
    Unread,
    Untried,
    Damaged,
    Tried {
        last: Box<Attempt>,
        attempts: usize,
    },
}

pub struct Entry {
    pub listing: Listing,
    pub history: History,
    pub past: Past,
}

impl Entry {
    pub fn read_history(&mut self) {
        let attempts = self.history.attempts();
        let last = attempts.last().map(|&id| Attempt::replay(&self.history.read(id).ok()?).ok());
        self.past = match last {
            None => Past::Untried,
            Some(None) => Past::Damaged,
            Some(Some(last)) => Past::Tried { last: last.into(), attempts: attempts.len() },
        };
    }

    pub fn cells(&self, selected: bool, name_width: u16, theme: &Theme) -> [Line<'static>; 6] {
        let Listing { name, language, difficulty, minutes, levels, problem, .. } = &self.listing;
        let mark = |level| match &self.past {
            Past::Tried { last, .. } if last.clock.state() != ClockState::Waiting => {
                level_mark(last, level, *levels, theme)
            }
            _ => Span::styled("○", theme.muted),
        };
        let last = match &self.past {
            _ if problem.is_some() => Line::styled("cannot be opened", theme.fail),
            Past::Damaged => Line::styled("damaged history", theme.warning),
            Past::Tried { last, .. } => Line::raw(describe(last)),
            Past::Unread | Past::Untried => Line::default(),
        };
        [
            Line::from(vec![
                Span::styled(if selected { "▸ " } else { "  " }, theme.accent),
                Span::raw(truncate(name, name_width.saturating_sub(2).into()).into_owned()),
            ]),
            Line::styled(
                if self.listing.languages.len() > 1 { "any".into() } else { language.to_string() },
                theme.muted,
            ),
            Line::styled(difficulty.clone().unwrap_or_default(), theme.muted),
            Line::styled(format!("{minutes} min"), theme.muted),
            levels.and_earlier().flat_map(|level| [mark(level), Span::raw(" ")]).collect(),
            last,
        ]
    }

    pub fn about(&self) -> String {
        let Listing { summary, problem, .. } = &self.listing;
        match (&self.past, problem) {
            (_, Some(problem)) => problem.clone(),
            (Past::Tried { attempts, .. }, _) => {
                format!("{summary}\n{} so far.", plural(*attempts, "attempt"))
            }
            _ => summary.clone(),
        }
    }
}

/// "41:07, 2 days ago".
fn describe(attempt: &Attempt) -> String {
    let minutes =
        wall_clock().saturating_sub(attempt.clock.last_active().unwrap_or(0)) as usize / 60_000;
    let when = match minutes {
        0..1 => "just now".into(),
        1..60 => format!("{minutes} min ago"),
        60..1440 => format!("{} ago", plural(minutes / 60, "hour")),
        _ => format!("{} ago", plural(minutes / 1440, "day")),
    };
    match attempt.clock.state() {
        ClockState::Waiting => format!("opened {when}"),
        ClockState::Running if attempt.exam.is_some() => format!("in exam, {when}"),
        ClockState::Running => format!("ongoing, {when}"),
        ClockState::Finished => format!("■ {}, {when}", clock_time(attempt.clock.elapsed())),
    }
}
