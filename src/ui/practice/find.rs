//! Find and replace: the bar that asks, and what each answer does to the text.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::actions::Action;
use super::find_request::{Find, How};
use crate::ui::Canvas;
use crate::ui::field::Field;
use crate::ui::input::{Input, KeyCode, Mouse};
use crate::ui::layers::{Layer, Step};

pub struct FindBar {
    query: Field,
    replacement: Option<Field>,
    replacing: bool,
}

impl FindBar {
    pub fn new(query: &str, replace: bool) -> Self {
        Self {
            query: Field::new(query),
            replacement: replace.then(|| Field::new("")),
            replacing: false,
        }
    }
}

impl Layer<Action> for FindBar {
    fn handle(&mut self, input: &Input) -> Step<Action> {
        let with = self.replacement.as_ref().map(Field::value);
        let how = match (input, with) {
            (Input::Mouse(Mouse::Down, _), _) => return Step::Close,
            (Input::Key(key), _) if key.code == KeyCode::Tab => {
                self.replacement.get_or_insert_with(|| Field::new(""));
                self.replacing = !self.replacing;
                return Step::Stay;
            }
            (Input::Key(key), Some(with)) if key.ctrl() && key.code == KeyCode::Char('a') => {
                How::ReplaceAll(with)
            }
            (Input::Key(key), Some(with)) if key.code == KeyCode::Enter && self.replacing => {
                How::Replace(with)
            }
            (Input::Key(key), _)
                if matches!(
                    key.code,
                    KeyCode::Enter | KeyCode::Function(3) | KeyCode::Down | KeyCode::Up
                ) =>
            {
                if key.shift() || key.code == KeyCode::Up {
                    How::Previous
                } else {
                    How::Next
                }
            }
            _ => {
                let field = match &mut self.replacement {
                    Some(replacement) if self.replacing => replacement,
                    _ => &mut self.query,
                };
                if !field.handle(input) || self.replacing {
                    return Step::Stay;
                }
                How::Typed
            }
        };
        Step::Act(Action::Find(Find { query: self.query.value(), how }))
    }

    fn has_draft(&self) -> bool {
        !self.query.value().is_empty()
    }

    /// At the bottom of the frame, where it hides the least code.
    fn draw(&mut self, canvas: &mut Canvas) {
        let (frame, theme) = (canvas.area(), canvas.theme.clone());
        let height = 3 + u16::from(self.replacement.is_some());
        let area = Rect { y: frame.height.saturating_sub(height + 1), height, ..frame }
            .intersection(frame);
        canvas.clear(area, theme.popup);
        let keys = if self.replacing {
            "Enter replace · Ctrl+A replace all · Tab find"
        } else {
            "Enter next · ↑ previous · Tab replace"
        };
        let inside = canvas.pane(
            area,
            Line::styled(format!("{keys} · Esc close"), theme.muted.not_bold()),
            true,
        );
        let fields = [
            (" Find     ", Some(&mut self.query), !self.replacing),
            (" Replace  ", self.replacement.as_mut(), self.replacing),
        ];
        for (row, (label, field, focused)) in inside.rows().zip(fields) {
            let rest = canvas.text(row, label, if focused { theme.accent } else { theme.muted });
            field.into_iter().for_each(|field| field.draw(canvas, rest, "", focused));
        }
    }
}
