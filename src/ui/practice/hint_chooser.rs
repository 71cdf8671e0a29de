//! A level's hints in full, for an interviewer to pick one or to write their own.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::actions::Action;
use crate::ui::input::{Input, KeyCode};
use crate::ui::layers::{Layer, Step};
use crate::ui::wrap::prefixed;
use crate::ui::{Canvas, markdown};

const WIDTH: u16 = 78;

pub struct HintChooser {
    title: String,
    /// Each in Markdown, with whether it has been given.
    hints: Vec<(String, bool)>,
    /// The place after the last hint is for writing one.
    selected: usize,
}

impl HintChooser {
    pub fn new(title: String, hints: Vec<(String, bool)>) -> Self {
        let selected = hints.iter().take_while(|(_, was_given)| *was_given).count();
        Self { title, hints, selected }
    }
}

impl Layer<Action> for HintChooser {
    fn handle(&mut self, input: &Input) -> Step<Action> {
        let places = self.hints.len() + 1;
        match if let Input::Key(key) = input { key.bare() } else { None } {
            Some(KeyCode::Up) => self.selected = (self.selected + places - 1) % places,
            Some(KeyCode::Down | KeyCode::Tab) => self.selected = (self.selected + 1) % places,
            Some(KeyCode::Enter) => {
                let hint = self.hints.get(self.selected);
                return Step::Choose(
                    hint.map_or(Action::AskHint, |it| Action::GiveHint(it.0.clone())),
                );
            }
            _ => {}
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (theme, width) = (canvas.theme.clone(), WIDTH.min(canvas.area().width));
        let texts = self.hints.iter().map(|(text, was_given)| match was_given {
            true => format!("*Given.* {text}"),
            false => text.clone(),
        });
        let (mut lines, mut selected_end) = (Vec::new(), 0);
        for (index, text) in texts.chain(["Write my own".into()]).enumerate() {
            let pointer =
                Span::styled(if index == self.selected { "▸ " } else { "  " }, theme.accent);
            lines.extend(prefixed(
                pointer,
                markdown::render(&text, width.saturating_sub(6).into(), &theme, true),
            ));
            if index == self.selected {
                selected_end = lines.len();
            }
            lines.push(Line::default());
        }
        let inside = canvas.popup(width, lines.len() as u16 + 1, self.title.clone());
        let top = selected_end.saturating_sub(inside.height.into());
        for (row, line) in inside.rows().zip(&lines[top..]) {
            canvas.line(row, line);
        }
        let advice = Line::styled("Enter give it · ↑↓ move · Esc close", theme.muted);
        canvas.label(Rect { y: inside.bottom(), height: 1, ..inside }, advice);
    }
}
