//! A list to choose from, narrowed by typing.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Layer, Step};
use crate::ui::Canvas;
use crate::ui::field::Field;
use crate::ui::fuzzy::Search;
use crate::ui::input::{Input, KeyCode, Mouse};
use crate::ui::page::keep_in_view;

const WIDTH: u16 = 72;
const MOST_ROWS: usize = 14;

pub struct Choice<A> {
    label: String,
    detail: String,
    action: A,
}

impl<A> Choice<A> {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, action: A) -> Self {
        Self { label: label.into(), detail: detail.into(), action }
    }
}

pub struct Picker<A> {
    title: String,
    choices: Vec<Choice<A>>,
    filter: Field,
    /// The choices that match the filter, best first.
    shown: Vec<usize>,
    selected: usize,
    top: usize,
    list: Rect,
    /// The choice that Esc goes back to, in a picker whose choices apply as they are selected.
    original: Option<usize>,
    /// The choices that are shown while there is no filter.
    unfiltered: Vec<usize>,
    /// Whether the choices are boxes, which Space ticks as Enter does.
    has_boxes: bool,
}

impl<A: Clone> Picker<A> {
    pub fn new(title: impl Into<String>, choices: Vec<Choice<A>>) -> Self {
        let shown = Vec::from_iter(0..choices.len());
        let (title, filter) = (title.into(), Field::new(""));
        Self {
            title,
            choices,
            filter,
            unfiltered: shown.clone(),
            has_boxes: false,
            shown,
            selected: 0,
            top: 0,
            list: Rect::ZERO,
            original: None,
        }
    }

    pub fn starting_on(self, selected: usize) -> Self {
        Self { selected, ..self }
    }

    /// Shows only the choices at these `indices` until something is typed.
    pub fn showing_at_first(self, indices: Vec<usize>) -> Self {
        Self { shown: indices.clone(), unfiltered: indices, ..self }
    }

    pub fn with_boxes(self) -> Self {
        Self { has_boxes: true, ..self }
    }

    fn apply_filter(&mut self) {
        let typed = self.filter.value();
        if typed.trim().is_empty() {
            return self.shown.clone_from(&self.unfiltered);
        }
        let mut search = Search::new(&typed);
        let choices = self.choices.iter().enumerate();
        let ranks = choices.filter_map(|(index, it)| Some((search.rank(&it.label, "")?, index)));
        let mut ranks: Vec<_> = ranks.collect();
        ranks.sort();
        self.shown = ranks.into_iter().map(|(_, index)| index).collect();
    }

    /// Starts on `current`, and acts on each choice as it is selected.
    pub fn previewing(self, current: usize) -> Self {
        Self { selected: current, original: Some(current), ..self }
    }

    fn action(&self, row: usize) -> Option<A> {
        self.shown.get(row).map(|&index| self.choices[index].action.clone())
    }

    fn select(&mut self, row: usize) -> Step<A> {
        self.selected = row.min(self.shown.len().saturating_sub(1));
        self.original.and(self.action(self.selected)).map_or(Step::Stay, Step::Act)
    }
}

impl<A: Clone> Layer<A> for Picker<A> {
    fn handle(&mut self, input: &Input) -> Step<A> {
        let code = if let Input::Key(key) = input { key.bare() } else { None };
        let is_tick = self.has_boxes && code == Some(KeyCode::Char(' '));
        match (code, input) {
            _ if is_tick || code == Some(KeyCode::Enter) => {
                self.action(self.selected).map_or(Step::Stay, Step::Choose)
            }
            (Some(KeyCode::Up), _) => self.select(self.selected.wrapping_sub(1)),
            (Some(KeyCode::Down | KeyCode::Tab), _) => {
                self.select((self.selected + 1) % self.shown.len().max(1))
            }
            (Some(KeyCode::PageUp), _) => self.select(self.selected.saturating_sub(MOST_ROWS)),
            (Some(KeyCode::PageDown), _) => self.select(self.selected + MOST_ROWS),
            (_, Input::Mouse(Mouse::Scroll(lines), _)) => {
                self.select(self.selected.saturating_add_signed(lines.signum()))
            }
            (_, Input::Mouse(Mouse::Down, cell)) if self.list.contains(*cell) => self
                .action(self.top + usize::from(cell.y - self.list.y))
                .map_or(Step::Stay, Step::Choose),
            (_, Input::Mouse(Mouse::Down, cell)) if cell.y + 1 != self.list.y => {
                self.cancelled().map_or(Step::Close, Step::Choose)
            }
            _ if self.filter.handle(input) => {
                self.apply_filter();
                self.select(0)
            }
            _ => Step::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme.clone();
        let inside = canvas.popup(
            WIDTH,
            self.shown.len().clamp(1, MOST_ROWS) as u16 + 3,
            self.title.clone(),
        );
        let first = Rect { height: inside.height.min(1), ..inside };
        let rest = canvas.text(first, "› ", theme.accent);
        let advice = match self.choices.len() {
            _ if self.has_boxes => "Space or Enter ticks a box, Esc closes",
            ..=2 => "Enter to choose, Esc to close",
            _ => "Type to filter, Enter to choose, Esc to close",
        };
        self.filter.draw(canvas, rest, advice, true);
        self.list = Rect { y: inside.y + 1, height: inside.height.saturating_sub(1), ..inside };
        self.top = keep_in_view(self.top, self.selected, self.list.height.into());
        if self.shown.is_empty() {
            canvas.text(self.list, "Nothing matches. Delete some of the filter.", theme.muted);
        }
        for (row, (position, &index)) in
            self.list.rows().zip(self.shown.iter().enumerate().skip(self.top))
        {
            let Choice { label, detail, .. } = &self.choices[index];
            let rest =
                canvas.text(row, if position == self.selected { "▸ " } else { "  " }, theme.accent);
            let rest = canvas.text(rest, label, Style::new());
            canvas.line_right(rest, &Line::styled(format!(" {detail} "), theme.muted));
            if position == self.selected {
                canvas.tint(row, theme.selection);
            }
        }
        canvas.scrollbar(self.list, inside.right() + 1, self.top, self.shown.len());
    }

    fn cancelled(&mut self) -> Option<A> {
        self.choices.get(self.original?).map(|choice| choice.action.clone())
    }
}
