//! The signs of marks and of writers.

use ratatui::text::Span;

use crate::report::Tone;
use crate::review::{Mark, MarkKind, Writer};
use crate::ui::progress::tone_style;
use crate::ui::theme::Theme;

pub fn symbol(mark: &Mark, theme: &Theme) -> Span<'static> {
    let (symbol, tone) = mark.sign();
    let style = match mark.kind {
        MarkKind::External { .. } => writer_sign(Writer::External, theme).style,
        _ if tone == Tone::Heading => theme.accent,
        _ => tone_style(tone, theme),
    };
    Span::styled(symbol.to_string(), style)
}

/// How a writer other than the candidate is shown, in the gutter and on the timeline.
pub fn writer_sign(writer: Writer, theme: &Theme) -> Span<'static> {
    match writer {
        Writer::Candidate => Span::raw(" "),
        Writer::Interviewer => Span::styled("i", theme.constant.bold()),
        Writer::Starter => Span::styled("s", theme.muted),
        Writer::External => Span::styled("e", theme.keyword.bold()),
    }
}

pub const LEGEND: &str = "`✓` `✗` a run passed or failed, `★` `☆` a submission passed or failed, \
    `·` a run with no verdict, `p` paste, `e` external change, `i` the interviewer, \
    `z` time away or unobserved, `?` hint, `◆` note, `“` message, `‖` pause, `■` finish or time up, `▶` resume";
