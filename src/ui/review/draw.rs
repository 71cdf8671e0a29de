//! The screen's layout, its top line and its key bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Review;
use super::actions::{Action, Way};
use crate::journal::clock_time;
use crate::review::{local_time, short};
use crate::text::truncate;
use crate::ui::Canvas;
use crate::ui::canvas::{indented, line_width};
use crate::ui::progress::level_mark;

/// In fewer columns the code has them all.
const SIDE_FROM: u16 = 70;
const SIDE_OF_DIFF_FROM: u16 = 120;
/// In fewer rows the activity has one row.
const TALL_FROM: u16 = 30;

impl Review {
    pub(super) fn draw_screen(&mut self, canvas: &mut Canvas) {
        let frame = canvas.area();
        let strip = Length(if frame.height >= TALL_FROM { 7 } else { 5 });
        let [header, body, timeline, bar] =
            Layout::vertical([Length(1), Fill(1), strip, Length(1)]).areas(frame);
        let needed =
            if self.code_pane.comparison.is_some() { SIDE_OF_DIFF_FROM } else { SIDE_FROM };
        let beside = !self.zoomed && frame.width >= needed;
        let side = if beside { (frame.width / 8 * 3).min(60) } else { 0 };
        let [code, side] = Layout::horizontal([Fill(1), Length(side)]).areas(body);
        self.draw_header(canvas, header);
        self.code_pane.draw(canvas, code, &self.playhead, &self.keymap);
        if beside {
            let [results, events] = Layout::vertical([Fill(5), Fill(4)]).areas(side);
            self.results.draw(canvas, results, &self.playhead, &self.keymap);
            self.events.draw(canvas, events, &self.playhead);
        } else {
            self.events.hide();
        }
        self.timeline.draw(canvas, timeline, &self.playhead);
        self.draw_bar(canvas, bar);
        self.toast.draw(canvas, body);
        self.layers.draw(canvas);
    }

    fn draw_header(&self, canvas: &mut Canvas, row: Rect) {
        let (theme, playhead) = (canvas.theme.clone(), &self.playhead);
        let (replay, attempt) = (&playhead.replay, &playhead.state.attempt);
        canvas.clear(row, theme.bar);
        let mode = match (self.live && playhead.is_at_end(), playhead.is_playing()) {
            (true, _) => Span::styled("● live", theme.fail.bold()),
            (_, true) => Span::styled("▶ playing", theme.accent),
            (_, false) => Span::styled("paused", theme.muted),
        };
        let idle = if playhead.skips_idle { "" } else { " with idle" };
        let clock = Line::from(vec![
            mode,
            Span::styled(format!(" {}x{idle}  ", playhead.speed()), theme.muted),
            Span::styled(clock_time(playhead.elapsed()), Style::new().bold()),
            Span::styled(format!(" / {} ", clock_time(replay.end.clock.elapsed())), theme.muted),
        ]);
        let rest = canvas.line_right(row, &clock);
        let level = |level| {
            let mark = level_mark(attempt, level, replay.levels, &theme);
            [
                Span::styled(attempt.level_kind().short(level) + " ", mark.style),
                mark,
                Span::raw("  "),
            ]
        };
        let levels: Line = replay.levels.and_earlier().flat_map(level).collect();
        let room = rest.width.saturating_sub(line_width(&levels).saturating_add(3)).max(4);
        let name = truncate(self.source.history.name(), room.into());
        let rest = canvas.text(rest, &format!(" {name}  "), Style::new().bold());
        let mut rest = canvas.line(rest, &levels);
        let kind = match (&self.bundle, &replay.end.exam) {
            (Some(_), _) => "bundle",
            (None, Some(_)) => "exam",
            (None, None) => "attempt",
        };
        for extra in
            [format!(" {kind} {}", short(replay.id)), format!(" · {}", local_time(replay.began()))]
        {
            if extra.len() >= rest.width.into() {
                break;
            }
            rest = canvas.text(rest, &extra, theme.muted);
        }
    }

    fn draw_bar(&mut self, canvas: &mut Canvas, row: Rect) {
        let theme = canvas.theme.clone();
        canvas.clear(row, theme.bar);
        if let Some(work) = &self.work {
            let keys = Rect { width: row.width.min(12), ..row };
            self.keymap.draw_bar(canvas, keys, &[(Action::Escape, "Cancel")]);
            canvas.text(indented(row, 13), &work.status, theme.warning);
            return;
        }
        let first = match (&self.code_pane.comparison, self.playhead.is_playing()) {
            (_, true) => (Action::Play, "Pause"),
            (Some(_), false) => (Action::Escape, "Code"),
            (None, false) => (Action::Play, "Play"),
        };
        let mut entries = vec![
            first,
            (Action::Edit(Way::Back), "Step"),
            (Action::Scorecard, "Scorecard"),
            (Action::Debrief, "Debrief"),
            (Action::Regressions, "Breaking edit"),
            (Action::AskRetry, "Retry"),
            (Action::NextMark(Way::Back), "Mark"),
            (Action::Diffs, "Diff"),
            (Action::AskComment, "Comment"),
            (Action::RunTests, "Run"),
            (Action::Attempts, "Attempts"),
        ];
        if self.playhead.last_submission().is_some_and(|run| !run.what.passes_level()) {
            entries.insert(3, (Action::RevealHidden, "Hidden failures"));
        }
        entries.retain(|(action, _)| self.offers(action));
        let always = [(Action::Help, "Help"), (Action::Quit, "Quit")];
        self.keymap.draw_bar_ending_with(canvas, row, entries, &always);
    }
}
