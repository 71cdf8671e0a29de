//! An attempt's debrief: a bar for each level's time, and observations that open their moments.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pager::{closes_page, draw_page, page_width};
use super::{Layer, Step};
use crate::journal::clock_time;
use crate::review::Debrief;
use crate::text::chart::stacked;
use crate::ui::input::{Input, KeyCode, Mouse};
use crate::ui::page::Page;
use crate::ui::theme::Theme;
use crate::ui::wrap::{prefixed, wrap_text};
use crate::ui::{Canvas, markdown};

const PARTS: [(&str, &str); 3] = [("░", "Reading"), ("█", "Writing"), ("▒", "Debugging")];
/// The columns of one time in the chart.
const FIGURE: usize = 12;

struct Link<A> {
    label: String,
    text: String,
    /// `None` for someone who cannot go there.
    action: Option<A>,
}

pub struct DebriefPage<A> {
    title: &'static str,
    /// Markdown that comes first.
    opening: String,
    debrief: Debrief,
    links: Vec<Link<A>>,
    /// The lines of each link.
    places: Vec<Range<usize>>,
    selected: Option<usize>,
    page: Page,
    inside: Rect,
}

impl<A: Clone> DebriefPage<A> {
    /// `open` makes the action that goes to a moment of the replay.
    pub fn new(debrief: Debrief, open: Option<fn(usize) -> A>) -> Self {
        let links = debrief.observations.iter().map(|observation| Link {
            label: clock_time(observation.elapsed),
            text: observation.text.clone(),
            action: open.map(|open| open(observation.index)),
        });
        let links: Vec<_> = links.collect();
        Self {
            title: "Debrief",
            opening: String::new(),
            selected: links.iter().position(|link| link.action.is_some()),
            links,
            debrief,
            places: Vec::new(),
            page: Page::default(),
            inside: Rect::ZERO,
        }
    }

    /// Puts a scorecard first. It may appear unasked, so no key opens a moment until one is chosen.
    pub fn after_scorecard(self, scorecard: String) -> Self {
        let opening = format!("{scorecard}\n## Debrief");
        Self { title: "Scorecard", opening, selected: None, ..self }
    }

    pub fn with_link(mut self, label: &str, text: &str, action: A) -> Self {
        self.links.push(Link { label: label.into(), text: text.into(), action: Some(action) });
        self
    }

    fn has_actions(&self) -> bool {
        self.links.iter().any(|link| link.action.is_some())
    }

    fn select(&mut self, step: isize) {
        let count = self.links.len() as isize;
        let first = if step > 0 { 0 } else { count - 1 };
        let next = self.selected.map_or(first, |it| (it as isize + step).rem_euclid(count));
        self.selected = Some(next as usize);
        // The links end the page, and are few enough to show together.
        self.page.scroll(isize::MAX);
    }

    fn link_at(&self, cell: Position) -> Option<usize> {
        let line = self.page.top + usize::from(cell.y.checked_sub(self.inside.y)?);
        self.places.iter().position(|place| self.inside.contains(cell) && place.contains(&line))
    }

    fn follow(&self, link: Option<usize>) -> Option<Step<A>> {
        self.links.get(link?)?.action.clone().map(Step::Choose)
    }
}

impl<A: Clone> Layer<A> for DebriefPage<A> {
    fn handle(&mut self, input: &Input) -> Step<A> {
        match input {
            Input::Key(key) if key.code == KeyCode::Enter => {
                return self.follow(self.selected).unwrap_or(Step::Close);
            }
            Input::Key(key) if closes_page(*key) => return Step::Close,
            Input::Key(key) if key.code == KeyCode::Tab && self.has_actions() => {
                self.select(if key.shift() { -1 } else { 1 });
            }
            Input::Key(key) => {
                let fits = self.page.len() <= self.inside.height.into();
                match key.code {
                    KeyCode::Down if fits && self.has_actions() => self.select(1),
                    KeyCode::Up if fits && self.has_actions() => self.select(-1),
                    _ => drop(self.page.key(*key)),
                }
            }
            Input::Mouse(Mouse::Scroll(lines), _) => self.page.scroll(*lines),
            Input::Mouse(Mouse::Down, cell) => {
                return self.follow(self.link_at(*cell)).unwrap_or(Step::Stay);
            }
            _ => {}
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme.clone();
        self.page.lay_out((), page_width(canvas), &theme, |width| {
            let mut lines = markdown::render(&self.opening, width, &theme, true);
            lines.extend(chart(&self.debrief, width, &theme));
            lines.extend(wrap_text(&self.debrief.footnote(), theme.muted, width));
            lines.push(Line::default());
            if self.debrief.observations.is_empty() {
                lines.push(Line::styled("There is too little work to say more.", theme.muted));
            }
            self.places.clear();
            for Link { label, text, .. } in &self.links {
                let (start, label) = (lines.len(), format!("  {label:>6}  "));
                let text = wrap_text(text, Style::new(), width.saturating_sub(label.len()));
                lines.extend(prefixed(Span::styled(label, theme.accent), text));
                self.places.push(start..lines.len());
            }
            lines
        });
        let keys = match (self.has_actions(), self.selected) {
            (false, _) => "↑↓ scroll · Esc close",
            (true, None) => "Tab choose a moment · ↑↓ scroll · Esc close",
            (true, Some(_)) => "Enter go there · Tab next · Esc close",
        };
        self.inside = draw_page(canvas, self.title, &mut self.page, keys);
        let Some(place) = self.selected.and_then(|link| self.places.get(link)) else { return };
        for (row, line) in self.inside.rows().zip(self.page.top..) {
            if line == place.start {
                canvas.text(row, "▸", theme.accent);
            }
            if place.contains(&line) {
                canvas.tint(row, theme.selection);
            }
        }
    }
}

/// A row for each level, with bars on one scale.
fn chart(debrief: &Debrief, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let styles = [theme.function, theme.pass, theme.fail];
    let has_breaks = debrief.levels.iter().any(|split| split.away >= 60_000);
    let cells = width.saturating_sub(4 + FIGURE * 3 + if has_breaks { 8 } else { 0 });
    let longest = debrief.levels.iter().map(|split| split.parts().iter().sum()).max().unwrap_or(0);
    let mut heads = Line::from(" ".repeat(4 + cells));
    for ((symbol, name), style) in PARTS.into_iter().zip(styles) {
        heads.push_span(Span::styled(format!("{:>FIGURE$}", format!("{symbol} {name}")), style));
    }
    if has_breaks {
        heads.push_span(Span::styled("    Away", theme.muted));
    }
    let mut lines = vec![heads];
    for split in &debrief.levels {
        let mut line = Line::from(format!("{:<4}", debrief.kind.short(split.level)));
        let lengths = stacked(split.parts(), longest, cells);
        for (((symbol, _), style), length) in PARTS.into_iter().zip(styles).zip(lengths) {
            line.push_span(Span::styled(symbol.repeat(length), style));
        }
        line.push_span(" ".repeat(cells - lengths.iter().sum::<usize>()));
        line.extend(split.parts().map(|time| Span::raw(format!("{:>FIGURE$}", clock_time(time)))));
        if has_breaks {
            line.push_span(Span::styled(format!("{:>8}", clock_time(split.away)), theme.muted));
        }
        lines.push(line);
    }
    lines
}
