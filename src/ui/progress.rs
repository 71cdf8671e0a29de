//! The symbols and styles of levels, runs and tests, shared by every screen.

use ratatui::style::Style;
use ratatui::text::Span;

use super::theme::Theme;
use crate::attempt::Attempt;
use crate::problem::Level;
use crate::report::{Outcome, Status, Tone};
use crate::review::Standing;

pub const LEGEND: &str = "`✓` submitted, `◐` public tests pass, `●` in progress, `○` not begun";

pub fn level_mark(attempt: &Attempt, level: Level, levels: Level, theme: &Theme) -> Span<'static> {
    standing_mark(Standing::of(attempt, level, levels), theme)
}

pub fn standing_mark(standing: Standing, theme: &Theme) -> Span<'static> {
    let style = match standing {
        Standing::Submitted | Standing::PublicPassed => theme.pass,
        Standing::InProgress => theme.warning,
        Standing::NotBegun => theme.muted,
    };
    Span::styled(standing.symbol().to_string(), style)
}

pub fn outcome_style(outcome: Outcome, theme: &Theme) -> Style {
    match outcome {
        Outcome::Skipped | Outcome::Interrupted => theme.muted,
        _ => tone_style(outcome.tone(), theme),
    }
}

pub fn status_style(status: Status, theme: &Theme) -> Style {
    tone_style(status.tone(), theme)
}

pub fn tone_style(tone: Tone, theme: &Theme) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Heading => Style::new().bold(),
        Tone::Good => theme.pass,
        Tone::Bad => theme.fail,
        Tone::Pending => theme.warning,
        Tone::Quiet => theme.muted,
    }
}
