//! How a level, a run and a test look for how far they have come, the same on every screen.

use ratatui::style::Style;
use ratatui::text::Span;

use super::theme::Theme;
use crate::attempt::Attempt;
use crate::review::Standing;
use crate::runner::{Outcome, Status};

pub const LEGEND: &str = "`✓` submitted, `◐` public tests pass, `●` in progress, `○` not begun";

pub fn level_mark(attempt: &Attempt, level: u8, levels: u8, theme: &Theme) -> Span<'static> {
    let standing = Standing::of(attempt, level, levels);
    let style = match standing {
        Standing::Submitted | Standing::PublicPassed => theme.pass,
        Standing::InProgress => theme.warning,
        Standing::NotBegun => theme.muted,
    };
    Span::styled(standing.symbol().to_string(), style)
}

pub fn outcome_style(outcome: Outcome, theme: &Theme) -> Style {
    match outcome {
        Outcome::Passed => theme.pass,
        Outcome::Skipped | Outcome::Interrupted => theme.muted,
        Outcome::Unfinished => theme.warning,
        _ => theme.fail,
    }
}

pub fn status_style(status: Status, theme: &Theme) -> Style {
    match status {
        Status::Passed => theme.pass,
        Status::Incomplete | Status::Interrupted => theme.warning,
        Status::Failed | Status::Timeout => theme.fail,
    }
}
