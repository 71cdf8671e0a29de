//! Where the three panes go, at any size of window.
//!
//! In a wide window the spec stands beside the editor and the results. In a narrow one all three
//! have the full width, and in a short one the spec and the results take turns: one is open, and
//! the other is folded to its title.

use ratatui::layout::{Position, Rect};

/// The narrowest window in which the spec stands beside the editor.
const WIDE: u16 = 110;
/// The shortest narrow window in which the spec and the results are both open.
const TALL: u16 = 36;
/// In a window smaller than this only the focused pane is shown.
const SMALLEST_SPLIT: (u16, u16) = (50, 10);
const NARROWEST_PANE: u16 = 16;
/// A border above and below one line.
const SHORTEST_PANE: u16 = 3;
/// A title alone.
const FOLDED: u16 = 1;

/// The pages of the reading pane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Spec,
    Guide,
    Reference,
    Notes,
    Messages,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pane {
    Spec,
    #[default]
    Editor,
    Results,
}

/// The border between the editor and another pane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Divider {
    Spec,
    Results,
}

#[derive(Default)]
pub struct Layout {
    pub focus: Pane,
    pub zoomed: bool,
    /// Whether it is the results' turn to be open, and not the spec's.
    results_in_front: bool,
    /// The user's choices, as fractions of the window so that they survive a resize.
    spec_width: Option<f32>,
    spec_height: Option<f32>,
    results_height: Option<f32>,
    body: Rect,
    has_results: bool,
    /// By [`Pane`]. A pane that is not shown is empty.
    panes: [Rect; 3],
}

impl Layout {
    /// The results take one line until there are some.
    pub fn arrange(&mut self, body: Rect, has_results: bool) {
        (self.body, self.has_results, self.panes) = (body, has_results, [Rect::ZERO; 3]);
        self.show(self.focus);
        if self.zoomed || body.width < SMALLEST_SPLIT.0 || body.height < SMALLEST_SPLIT.1 {
            self.panes[self.focus as usize] = body;
        } else if body.width >= WIDE {
            self.arrange_side_by_side();
        } else {
            self.arrange_stacked();
        }
    }

    fn arrange_side_by_side(&mut self) {
        let Rect { x, y, width, height } = self.body;
        let spec = part(self.spec_width, width, NARROWEST_PANE).unwrap_or((width * 2 / 5).min(76));
        let usual = if self.has_results { (height * 2 / 5).min(16) } else { SHORTEST_PANE };
        let results = part(self.results_height, height, SHORTEST_PANE).unwrap_or(usual);
        self.panes = [
            Rect { width: spec, ..self.body },
            Rect::new(x + spec, y, width - spec, height - results),
            Rect::new(x + spec, y + height - results, width - spec, results),
        ];
    }

    fn arrange_stacked(&mut self) {
        let height = self.body.height;
        let results_open = self.focus == Pane::Results
            || (self.has_results && (self.results_in_front || height >= TALL));
        let spec_open = !results_open || height >= TALL;
        let size = |pane, is_open, chosen| {
            let usual = match (spec_open && results_open, self.focus == pane) {
                (true, false) => height / 4,
                (true, true) | (false, false) => height * 2 / 5,
                (false, true) => height * 3 / 5,
            };
            if is_open { part(chosen, height, SHORTEST_PANE).unwrap_or(usual) } else { FOLDED }
        };
        let room = height - SHORTEST_PANE;
        let spec = size(Pane::Spec, spec_open, self.spec_height).min(room - FOLDED);
        let results = size(Pane::Results, results_open, self.results_height).min(room - spec);
        let rows = |y, height| Rect { y: self.body.y + y, height, ..self.body };
        self.panes =
            [rows(0, spec), rows(spec, height - spec - results), rows(height - results, results)];
    }

    /// Opens the spec or the results, where the two take turns.
    pub fn show(&mut self, pane: Pane) {
        match pane {
            Pane::Spec => self.results_in_front = false,
            Pane::Results => self.results_in_front = true,
            Pane::Editor => {}
        }
    }

    pub fn area(&self, pane: Pane) -> Rect {
        self.panes[pane as usize]
    }

    pub fn is_folded(&self, pane: Pane) -> bool {
        self.area(pane).height == FOLDED
    }

    pub fn pane_at(&self, cell: Position) -> Option<Pane> {
        [Pane::Spec, Pane::Editor, Pane::Results]
            .into_iter()
            .find(|&pane| self.area(pane).contains(cell))
    }

    pub fn focus_next(&mut self) {
        self.focus = match self.focus {
            Pane::Editor => Pane::Results,
            Pane::Results => Pane::Spec,
            Pane::Spec => Pane::Editor,
        };
    }

    fn is_split(&self) -> bool {
        self.panes.iter().all(|pane| !pane.is_empty())
    }

    /// The pair of borders under a cell, which can be dragged. A folded pane has none.
    pub fn divider_at(&self, cell: Position) -> Option<Divider> {
        if !self.is_split() {
            return None;
        }
        let [_, editor, results] = self.panes;
        let (along, edge) =
            if self.body.width >= WIDE { (cell.x, editor.x) } else { (cell.y, editor.y) };
        if !self.is_folded(Pane::Spec)
            && self.body.contains(cell)
            && (edge - 1..=edge).contains(&along)
        {
            return Some(Divider::Spec);
        }
        let on_results = (results.y - 1..=results.y).contains(&cell.y) && cell.x >= results.x;
        (on_results && !self.is_folded(Pane::Results)).then_some(Divider::Results)
    }

    pub fn drag(&mut self, divider: Divider, to: Position) {
        let share = |part: u16, whole: u16| Some(f32::from(part) / f32::from(whole.max(1)));
        let body = self.body;
        match divider {
            Divider::Spec if body.width >= WIDE => self.spec_width = share(to.x, body.width),
            Divider::Spec => self.spec_height = share(to.y.saturating_sub(body.y), body.height),
            Divider::Results => {
                self.results_height = share(body.bottom().saturating_sub(to.y), body.height);
            }
        }
    }

    /// Makes the spec or the results larger by some `steps`, or smaller.
    pub fn resize(&mut self, divider: Divider, steps: i16) {
        self.show(if divider == Divider::Spec { Pane::Spec } else { Pane::Results });
        self.arrange(self.body, self.has_results);
        if !self.is_split() {
            return;
        }
        let [_, editor, results] = self.panes;
        let y = match divider {
            Divider::Spec => editor.y.saturating_add_signed(2 * steps),
            Divider::Results => results.y.saturating_add_signed(-2 * steps),
        };
        self.drag(divider, Position::new(editor.x.saturating_add_signed(4 * steps), y));
        self.arrange(self.body, self.has_results);
    }
}

/// The user's `share` of `whole`, which leaves at `least` that much on each side.
fn part(share: Option<f32>, whole: u16, least: u16) -> Option<u16> {
    Some(((share? * f32::from(whole)).round() as u16).clamp(least, whole - least))
}
