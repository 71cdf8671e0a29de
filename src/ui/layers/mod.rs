//! Popups. The top one takes the input, and answers with one of its screen's actions.

mod debrief;
mod pager;
mod picker;
mod prompt;
mod toast;

pub use debrief::DebriefPage;
pub use pager::Pager;
pub use picker::{Choice, Picker};
pub use prompt::Prompt;
pub use toast::Toast;

use super::Canvas;
use super::input::{Input, KeyCode};

/// What a layer makes of an input.
pub enum Step<A> {
    Stay,
    Close,
    /// Acts and stays open.
    Act(A),
    /// Closes and then acts.
    Choose(A),
}

pub trait Layer<A> {
    fn handle(&mut self, input: &Input) -> Step<A>;

    fn draw(&mut self, canvas: &mut Canvas);

    /// What to do when Esc closes it, such as taking back a preview.
    fn cancelled(&mut self) -> Option<A> {
        None
    }

    /// Whether it holds text that the user has typed and not yet sent.
    fn has_draft(&self) -> bool {
        false
    }
}

pub struct Layers<A>(Vec<Box<dyn Layer<A>>>);

impl<A> Default for Layers<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A> Layers<A> {
    pub fn push(&mut self, layer: impl Layer<A> + 'static) {
        self.0.push(Box::new(layer));
    }

    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn has_draft(&self) -> bool {
        self.0.iter().any(|layer| layer.has_draft())
    }

    /// Closes the layers that have gone out of date. One that is being typed into stays.
    pub fn close_all_but_drafts(&mut self) {
        self.0.retain(|layer| layer.has_draft());
    }

    /// Closes every layer as Esc would, and returns their answers.
    pub fn cancel_all(&mut self) -> Vec<A> {
        self.0.drain(..).filter_map(|mut layer| layer.cancelled()).collect()
    }

    /// Gives `input` to the top layer. Esc closes any.
    pub fn handle(&mut self, input: &Input) -> Option<A> {
        if matches!(input, Input::Key(key) if key.code == KeyCode::Escape) {
            return self.0.pop()?.cancelled();
        }
        let (action, closes) = match self.0.last_mut()?.handle(input) {
            Step::Stay => (None, false),
            Step::Close => (None, true),
            Step::Act(action) => (Some(action), false),
            Step::Choose(action) => (Some(action), true),
        };
        self.0.truncate(self.0.len() - usize::from(closes));
        action
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.0.iter_mut().for_each(|layer| layer.draw(canvas));
    }
}
