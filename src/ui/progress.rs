//! The mark that shows how far a level has come, the same on every screen.

use ratatui::text::Span;

use super::theme::Theme;
use crate::attempt::Attempt;
use crate::review::Standing;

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
