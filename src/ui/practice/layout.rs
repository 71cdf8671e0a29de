//! Where the three panes go, at any size of window.

use ratatui::layout::{Position, Rect};

/// In a narrower window the results span both of the other panes.
const WIDE: u16 = 110;
/// In a window smaller than this only the focused pane is shown.
const SMALLEST_SPLIT: (u16, u16) = (50, 10);
const NARROWEST_PANE: u16 = 16;
/// A border above and below one line.
const SHORTEST_PANE: u16 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pane {
    Spec,
    #[default]
    Editor,
    Results,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Divider {
    Vertical,
    Horizontal,
}

#[derive(Default)]
pub struct Layout {
    pub focus: Pane,
    pub zoomed: bool,
    /// The user's choices, as fractions of the window so that they survive a resize.
    spec_share: Option<f32>,
    results_share: Option<f32>,
    body: Rect,
    /// By [`Pane`]. A pane that is not shown is empty.
    panes: [Rect; 3],
}

impl Layout {
    /// The results take one line until there are some.
    pub fn arrange(&mut self, body: Rect, has_results: bool) {
        (self.body, self.panes) = (body, [Rect::ZERO; 3]);
        if self.zoomed || body.width < SMALLEST_SPLIT.0 || body.height < SMALLEST_SPLIT.1 {
            self.panes[self.focus as usize] = body;
            return;
        }
        let part = |share: f32, whole: u16, least: u16| {
            ((share * f32::from(whole)).round() as u16).clamp(least, whole - least)
        };
        let usual_width = (body.width * 2 / 5).min(76);
        let spec =
            self.spec_share.map_or(usual_width, |share| part(share, body.width, NARROWEST_PANE));
        let usual_height = if has_results { (body.height * 2 / 5).min(16) } else { SHORTEST_PANE };
        let results = self
            .results_share
            .map_or(usual_height, |share| part(share, body.height, SHORTEST_PANE));
        let (upper, wide) = (body.height - results, body.width >= WIDE);
        let results_x = if wide { spec } else { 0 };
        self.panes = [
            Rect { width: spec, height: if wide { body.height } else { upper }, ..body },
            Rect::new(body.x + spec, body.y, body.width - spec, upper),
            Rect::new(body.x + results_x, body.y + upper, body.width - results_x, results),
        ];
    }

    pub fn area(&self, pane: Pane) -> Rect {
        self.panes[pane as usize]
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

    /// The pair of borders under a cell, which can be dragged.
    pub fn divider_at(&self, cell: Position) -> Option<Divider> {
        let [spec, editor, results] = self.panes;
        if spec.is_empty() || editor.is_empty() {
            None
        } else if (editor.x - 1..=editor.x).contains(&cell.x)
            && (spec.y..spec.bottom()).contains(&cell.y)
        {
            Some(Divider::Vertical)
        } else {
            ((results.y - 1..=results.y).contains(&cell.y) && cell.x >= results.x)
                .then_some(Divider::Horizontal)
        }
    }

    pub fn drag(&mut self, divider: Divider, to: Position) {
        let share = |part: u16, whole: u16| Some(f32::from(part) / f32::from(whole.max(1)));
        match divider {
            Divider::Vertical => self.spec_share = share(to.x, self.body.width),
            Divider::Horizontal => {
                self.results_share =
                    share(self.body.bottom().saturating_sub(to.y), self.body.height)
            }
        }
    }

    /// Gives the spec more `columns`, or the results more `rows`.
    pub fn resize(&mut self, columns: i16, rows: i16) {
        let [spec, editor, results] = self.panes;
        if !spec.is_empty() && !editor.is_empty() {
            let to = Position::new(
                editor.x.saturating_add_signed(columns),
                results.y.saturating_add_signed(-rows),
            );
            self.drag(if rows == 0 { Divider::Vertical } else { Divider::Horizontal }, to);
            self.arrange(self.body, results.height > SHORTEST_PANE);
        }
    }
}
