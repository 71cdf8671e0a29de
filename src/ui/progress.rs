//! The mark that shows how far a level has come, the same on every screen.

use ratatui::text::Span;

use super::theme::Theme;
use crate::attempt::Attempt;

pub const LEGEND: &str = "`✓` submitted, `◐` public tests pass, `●` in progress, `○` not begun";

pub fn level_mark(attempt: &Attempt, level: u8, levels: u8, theme: &Theme) -> Span<'static> {
    let (mark, style) = match level {
        _ if level <= attempt.submitted => ("✓", theme.pass),
        _ if level <= attempt.cleared => ("◐", theme.pass),
        _ if level == attempt.level(levels) => ("●", theme.warning),
        _ => ("○", theme.muted),
    };
    Span::styled(mark, style)
}
