//! Asks for a piece of text.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Layer, Step};
use crate::ui::Canvas;
use crate::ui::field::Field;
use crate::ui::input::{Input, Key, KeyCode};

pub struct Prompt<A> {
    title: String,
    placeholder: &'static str,
    field: Field,
    answer: fn(String) -> A,
    /// The keys that send a box of several lines, where Enter starts a new line.
    run_keys: Vec<Key>,
    /// What sending a box does, in a word.
    verb: &'static str,
    /// Whether Enter sends a box, and Alt+Enter starts a new line.
    enter_sends: bool,
    /// Makes the action that keeps the text, when the prompt is closed without an answer.
    keep_draft: Option<fn(String) -> A>,
}

impl<A> Prompt<A> {
    pub fn new(
        title: impl Into<String>,
        placeholder: &'static str,
        answer: fn(String) -> A,
    ) -> Self {
        Self {
            title: title.into(),
            placeholder,
            field: Field::new(""),
            answer,
            run_keys: Vec::new(),
            verb: "run",
            enter_sends: false,
            keep_draft: None,
        }
    }

    /// Makes it a box of several lines, which `run_keys` send.
    pub fn multiline(self, run_keys: impl Iterator<Item = Key>) -> Self {
        Self { field: Field::multiline(""), run_keys: run_keys.collect(), ..self }
    }

    /// Makes it a box for words, which Enter sends.
    pub fn paragraphs(self, verb: &'static str) -> Self {
        Self { field: Field::multiline(""), verb, enter_sends: true, ..self }
    }

    /// Starts with `text`, which is lost if the prompt is closed.
    pub fn starting_with(mut self, text: &str) -> Self {
        self.field.handle(&Input::Paste(text.into()));
        self
    }

    /// Starts with `draft`, and hands the text to `keep` if it is closed without an answer.
    pub fn keeping_draft(self, draft: &str, keep: fn(String) -> A) -> Self {
        Self { keep_draft: Some(keep), ..self.starting_with(draft) }
    }
}

impl<A> Layer<A> for Prompt<A> {
    fn handle(&mut self, input: &Input) -> Step<A> {
        if self.enter_sends
            && let Input::Key(key) = input
        {
            match key.code {
                KeyCode::Enter if key.bare().is_some() => {
                    return Step::Choose((self.answer)(self.field.value()));
                }
                KeyCode::Enter => {
                    self.field.handle(&Input::Paste("\n".into()));
                    return Step::Stay;
                }
                _ => {}
            }
        }
        let done = matches!(input, Input::Key(key) if match key.code {
            _ if self.run_keys.contains(key) => true,
            KeyCode::Enter => !self.field.is_multiline() || key.alt() || key.ctrl(),
            code => code == KeyCode::Function(5) || (code == KeyCode::Char('r') && key.ctrl()),
        });
        if done {
            return Step::Choose((self.answer)(self.field.value()));
        }
        self.field.handle(input);
        Step::Stay
    }

    fn cancelled(&mut self) -> Option<A> {
        self.keep_draft.map(|keep| keep(self.field.value()))
    }

    fn has_draft(&self) -> bool {
        !self.field.value().is_empty()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (height, keys) = if self.enter_sends {
            let lines = self.field.value().split('\n').count().clamp(3, 16) as u16;
            (lines + 2, format!("Enter {} · Alt+Enter new line · Esc close", self.verb))
        } else if self.field.is_multiline() {
            let run = self.run_keys.first().map_or("F5".into(), Key::to_string);
            (12, format!("{run} {} · Esc close", self.verb))
        } else {
            (3, "Enter done · Esc close".into())
        };
        let inside = canvas.popup(72, height, self.title.clone());
        self.field.draw(canvas, inside, self.placeholder, true);
        canvas.label(
            Rect { y: inside.bottom(), height: 1, ..inside },
            Line::styled(keys, canvas.theme.muted),
        );
    }
}
