//! The list of exercises, with its search.

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::Line;

use super::groups::{Group, Groups};
use super::rows::Columns;
use crate::coach::query::{Query, keywords, with_filter};
use crate::coach::{Coach, Difficulty};
use crate::journal::Millis;
use crate::ordering::Order;
use crate::text::plural;
use crate::ui::Canvas;
use crate::ui::field::Field;
use crate::ui::fuzzy::Search;
use crate::ui::input::Input;
use crate::ui::page::keep_in_view;

pub struct ExerciseList {
    search: Field,
    groups: Groups,
    /// Every exercise, by kind and difficulty. Those made for one interview or draw come last.
    order: Vec<usize>,
    /// What the search looks through beside each name. It is made after the first frame.
    keywords: Vec<String>,
    /// The exercises that match, best first.
    shown: Vec<usize>,
    /// A place in `shown`. `None` stands for the recommendation above the list.
    selected: Option<usize>,
    top: usize,
    rows: Rect,
}

impl ExerciseList {
    pub fn new() -> Self {
        Self {
            search: Field::new(""),
            groups: Groups::default(),
            order: Vec::new(),
            keywords: Vec::new(),
            shown: Vec::new(),
            selected: None,
            top: 0,
            rows: Rect::ZERO,
        }
    }

    /// Goes from the exercises of the `old` coach to those of a new one. The selection stays on
    /// its exercise, unless it was only on the best match.
    pub fn renew(&mut self, old: &Coach, coach: &Coach) {
        let was_chosen = self.selected != Some(0) || !self.is_searching();
        let name = self.selected().map(|exercise| &old.listings()[exercise].name);
        let listings = coach.listings();
        self.order = (0..listings.len()).collect();
        self.order.order_by_key(|&it| {
            (listings[it].one_off, listings[it].kind, Difficulty::of(&listings[it]))
        });
        self.keywords.clear();
        self.groups.count(coach);
        let (was_in_list, top) = (self.selected.is_some(), self.top);
        self.narrow(coach);
        (self.selected, self.top) = (was_in_list.then_some(0), top);
        if let Some(name) = name
            && was_chosen
        {
            self.select(coach, name);
        }
    }

    pub fn prepare_search(&mut self, coach: &Coach) {
        if self.keywords.is_empty() {
            self.keywords = coach.listings().iter().map(keywords).collect();
        }
    }

    fn narrow(&mut self, coach: &Coach) {
        let query = Query::parse(&self.search.value());
        let listings = coach.listings();
        let group = self.groups.chosen;
        let admitted = |&it: &usize| group.holds(&listings[it]) && query.admits(coach, it);
        self.shown = self.order.iter().copied().filter(admitted).collect();
        if !query.words.is_empty() {
            self.prepare_search(coach);
            let mut search = Search::new(&query.words);
            let rank =
                |&it: &usize| Some((search.rank(&listings[it].name, &self.keywords[it])?, it));
            let mut ranked: Vec<_> = self.shown.iter().filter_map(rank).collect();
            ranked.sort_by_key(|(rank, _)| *rank);
            self.shown = ranked.into_iter().map(|(_, exercise)| exercise).collect();
        }
        self.selected = (self.is_searching() || group != Group::All).then_some(0);
        self.top = 0;
    }

    pub fn is_searching(&self) -> bool {
        !self.search.value().trim().is_empty()
    }

    pub fn is_on_recommendation(&self) -> bool {
        self.selected.is_none()
    }

    pub fn selected(&self) -> Option<usize> {
        self.shown.get(self.selected?).copied()
    }

    pub fn select_recommendation(&mut self) {
        (self.selected, self.top) = (None, 0);
    }

    pub fn select(&mut self, coach: &Coach, name: &str) {
        let exercise = coach.find(name);
        self.selected = self.shown.iter().position(|&it| Some(it) == exercise).or(self.selected);
    }

    /// Shows every exercise again.
    pub fn clear(&mut self, coach: &Coach) {
        (self.search, self.groups.chosen) = (Field::new(""), Group::All);
        self.narrow(coach);
    }

    /// Gives `input` to the search.
    pub fn type_in(&mut self, coach: &Coach, input: &Input) {
        if self.search.handle(input) {
            self.narrow(coach);
        }
    }

    pub fn add_filter(&mut self, coach: &Coach, filter: &str) {
        let typed = with_filter(&self.search.value(), filter);
        (self.search, self.groups.chosen) = (Field::new(""), Group::All);
        self.type_in(coach, &Input::Paste(typed));
    }

    pub fn step_group(&mut self, coach: &Coach, step: isize) {
        self.groups.step(step);
        self.narrow(coach);
        self.selected = Some(0);
    }

    /// Going up from the first row selects the recommendation.
    pub fn step(&mut self, rows: isize) {
        let last = self.shown.len().saturating_sub(1);
        self.selected = match self.selected {
            None | Some(0) if rows < 0 => None,
            None => Some(0),
            Some(row) => Some(row.saturating_add_signed(rows).min(last)),
        };
    }

    pub fn page(&self) -> isize {
        self.rows.height.max(1) as isize
    }

    /// Says whether the click was on the row that was selected already.
    pub fn click(&mut self, coach: &Coach, cell: Position) -> bool {
        if let Some(group) = self.groups.at(cell) {
            self.groups.chosen = group;
            self.step_group(coach, 0);
        }
        let row = self.top + usize::from(cell.y.saturating_sub(self.rows.y));
        self.rows.contains(cell)
            && row < self.shown.len()
            && self.selected.replace(row) == Some(row)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, coach: &Coach, now: Millis) {
        use Constraint::{Fill, Length};
        let theme = canvas.theme.clone();
        let inside = canvas.pane(area, "", self.selected.is_some()).inner(Margin::new(1, 0));
        self.groups
            .draw(canvas, Rect { height: area.height.min(1), ..area.inner(Margin::new(1, 0)) });
        let [search, heads, rows] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(inside);
        let mut rest = canvas.text(search, "› ", theme.accent);
        if self.is_searching() {
            let count = format!(" {}", plural(self.shown.len(), "exercise"));
            rest = canvas.line_right(rest, &Line::styled(count, theme.muted));
        }
        self.search.draw(canvas, rest, "Type to filter", true);
        self.rows = rows;
        if !canvas.wants(rows) {
            return;
        }
        let columns = Columns::new(rows);
        columns.draw_heads(canvas, heads);
        self.top = keep_in_view(self.top, self.selected.unwrap_or(0), rows.height.into());
        for (row, (place, &exercise)) in
            rows.rows().zip(self.shown.iter().enumerate().skip(self.top))
        {
            columns.draw_row(canvas, row, (coach, now), exercise, self.selected == Some(place));
        }
        if self.shown.is_empty() && !self.order.is_empty() {
            canvas.text(rows, "    Nothing matches. Esc clears the filter.", theme.muted);
        }
        canvas.scrollbar(rows, area.right().saturating_sub(1), self.top, self.shown.len());
    }
}
