//! Screens and their parts. They take decoded input and draw into a buffer of cells; which
//! terminal that buffer goes to, and how, is a frontend's business.

mod canvas;
mod code;
mod commands;
mod feedback;
mod field;
mod fuzzy;
mod highlight;
pub mod home;
pub mod input;
mod language_picker;
mod layers;
mod markdown;
pub mod notices;
mod page;
pub mod practice;
mod progress;
pub mod review;
#[cfg(test)]
mod tests;
pub mod theme;
mod theme_picker;
mod typing;
mod wrap;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

pub use canvas::Canvas;
use input::Input;
use theme::Theme;

use crate::assist::Launcher;
use crate::config::Config;
use crate::exercise::Workspace;
use crate::runner::Runner;
use crate::system::{TimeSource, Wake};

/// What every screen of one process shares.
pub struct Services {
    pub config: Config,
    pub runner: Arc<Runner>,
    /// Starts language servers.
    pub launcher: Launcher,
    /// Makes the frontend call [`Screen::update`] and draw again, from any thread.
    pub wake: Wake,
    pub time: TimeSource,
    /// The folder of the user's caches, if there is one.
    pub cache: Option<PathBuf>,
}

/// What belongs to one person's terminal, whichever screen is on it.
pub struct Viewer {
    pub theme: Rc<Theme>,
    /// Text for the frontend to put on the terminal's clipboard.
    pub copied: Option<String>,
}

impl Viewer {
    fn use_theme(&mut self, name: &str) -> anyhow::Result<()> {
        self.theme = Theme::load(name, self.theme.depth)?.into();
        Ok(())
    }
}

/// Where to go after an input.
pub enum Flow {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// To the home screen underneath, or else to the workspace's in the place of this one.
    Home(Rc<Services>, Workspace),
    /// To the screen underneath, or out of Greenroom if there is none.
    Back,
    Quit,
}

/// A frontend calls these in order, over and over, and sleeps when there is nothing to do.
pub trait Screen {
    fn handle(&mut self, input: Input, viewer: &mut Viewer) -> Flow;

    /// Takes in what has happened in the background.
    fn update(&mut self) {}

    fn draw(&mut self, canvas: &mut Canvas);

    /// Whether a typed character is worth sending ahead of its frame.
    fn echoes(&self) -> bool {
        true
    }

    /// Does a little of the work that the frame did not wait for. True asks for another frame.
    fn idle(&mut self) -> bool {
        false
    }

    /// When to update and draw even if nothing happens.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// The screen above this one has closed.
    fn uncovered(&mut self) {}
}
