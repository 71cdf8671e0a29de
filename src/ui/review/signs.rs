//! The signs of marks and of writers.

use ratatui::text::Span;

use crate::report::Status;
use crate::review::{Mark, MarkKind, Writer};
use crate::ui::theme::Theme;

pub fn symbol(mark: &Mark, theme: &Theme) -> Span<'static> {
    let (symbol, style) = match &mark.kind {
        MarkKind::Run(run) => match (run.status, run.purpose.is_submission()) {
            (Status::Passed, false) => ("✓", theme.pass),
            (Status::Passed, true) => ("★", theme.pass),
            (Status::Failed | Status::Timeout, false) => ("✗", theme.fail),
            (Status::Failed | Status::Timeout, true) => ("☆", theme.fail),
            (Status::Incomplete | Status::Interrupted, _) => ("·", theme.muted),
        },
        MarkKind::Paste { .. } => ("p", theme.warning),
        MarkKind::External { .. } => return writer_sign(Writer::External, theme),
        MarkKind::Away(_) | MarkKind::Unobserved(_) => ("z", theme.muted),
        MarkKind::Level(_) | MarkKind::Question(_) => ("›", theme.heading),
        MarkKind::Hint(_) | MarkKind::Compared(..) => ("?", theme.warning),
        MarkKind::AddTime(_) => ("+", theme.warning),
        MarkKind::TimeUp => ("■", theme.warning),
        MarkKind::Finish => ("■", theme.accent),
        MarkKind::Resume => ("▶", theme.accent),
        MarkKind::Message(_) => ("“", theme.code),
        MarkKind::Pause => ("‖", theme.muted),
        MarkKind::Unpause => ("▶", theme.muted),
        MarkKind::Note(_) => ("◆", theme.code),
        MarkKind::Join | MarkKind::Leave => ("·", theme.muted),
    };
    Span::styled(symbol, style)
}

/// How a writer other than the candidate is shown, in the gutter and on the timeline.
pub fn writer_sign(writer: Writer, theme: &Theme) -> Span<'static> {
    match writer {
        Writer::Candidate => Span::raw(" "),
        Writer::Interviewer => Span::styled("i", theme.constant.bold()),
        Writer::External => Span::styled("e", theme.keyword.bold()),
    }
}

pub const LEGEND: &str = "`✓` `✗` a run passed or failed, `★` `☆` a submission passed or failed, \
    `·` a run with no verdict, `p` paste, `e` external change, `i` the interviewer, \
    `z` time away or unobserved, `?` hint, `◆` note, `“` message, `‖` pause, `■` finish or time up, `▶` resume";
