//! The practice screen. A [`Desk`] is what everyone in a session shares, and a [`View`] is one
//! person's window on it; practising alone is one of each.

mod actions;
mod assist;
mod desk;
mod detail;
mod editor;
mod find;
mod header;
mod keys;
mod layout;
mod menus;
mod perform;
mod reactions;
mod result_rows;
mod results;
mod seen;
mod spec;
mod view;
mod vim;

use std::rc::Rc;
use std::time::Instant;

use anyhow::{Result, anyhow};

pub use desk::Desk;
pub use view::{Exit, View};

use super::input::Input;
use super::{Canvas, Flow, Screen, Services, Viewer, home, review};
use crate::exercise::Exercise;
use crate::problem::Level;
use crate::session::{Fresh, Frontend, Role};

pub struct Practice {
    desk: Desk,
    view: View,
}

impl Practice {
    /// Goes on with the exercise's latest attempt, unless there is a `fresh` one to start.
    pub fn open(
        services: &Rc<Services>,
        exercise: Exercise,
        fresh: Option<Fresh>,
        level: Option<Level>,
    ) -> Result<Self> {
        check_keys(services)?;
        let mut desk = Desk::open(services, exercise, Frontend::Terminal, fresh)?;
        let mut view = View::join(&mut desk, Role::Solo)?;
        view.pin(&desk, level)?;
        Ok(Self { desk, view })
    }
}

/// Reports a mistake in the settings' keys before anything has been started.
pub fn check_keys(services: &Services) -> Result<()> {
    actions::keymap(&services.config).map(drop)
}

impl Screen for Practice {
    fn handle(&mut self, input: Input, viewer: &mut Viewer) -> Flow {
        let next = match self.view.handle(&mut self.desk, input, viewer) {
            None => return Flow::Stay,
            Some(Exit::Quit) => return Flow::Quit,
            Some(_) if self.desk.session.is_at_risk() => {
                Err(anyhow!("Your text is neither saved nor recorded. Quitting prints it."))
            }
            Some(Exit::Review) => self.desk.session.flush().and_then(|()| {
                review::open(&self.desk.services, self.desk.session.exercise().clone(), None)
            }),
            Some(Exit::Home) => home::Home::of(&self.desk.services, self.desk.session.exercise())
                .map(|home| Box::new(home) as _),
        };
        self.view.toast.check(next).map_or(Flow::Stay, Flow::Replace)
    }

    fn update(&mut self) {
        self.desk.update();
        self.view.update(&mut self.desk);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(&mut self.desk, canvas);
    }

    fn idle(&mut self) -> bool {
        self.desk.idle()
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.desk.session.deadline())
    }
}
