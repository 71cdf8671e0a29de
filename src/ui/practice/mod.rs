//! The practice screen. A [`SharedSession`] is what everyone in a session shares, and a [`View`] is one
//! person's window on it; practising alone is one of each.

mod actions;
mod analysis;
mod assist;
mod detail;
mod editor;
mod file_tree;
mod find;
mod find_request;
mod header;
mod keys;
mod layout;
mod menus;
mod navigation;
mod perform;
mod reactions;
mod result_rows;
mod results;
mod seen;
mod selection_commands;
mod shared;
mod spec;
mod view;
mod vim;

use std::rc::Rc;
use std::time::Instant;

use anyhow::{Result, anyhow};

pub use shared::SharedSession;
pub use view::{Exit, View};

use super::input::Input;
use super::{Canvas, Flow, Screen, Services, Viewer, review};
use crate::exercise::{Exercise, Workspace};
use crate::problem::Level;
use crate::session::{Fresh, Frontend, Role};

pub struct Practice {
    shared: SharedSession,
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
        let mut shared = SharedSession::open(services, exercise, Frontend::Terminal, fresh)?;
        let mut view = View::join(&mut shared, Role::Solo)?;
        view.pin(&mut shared, level)?;
        Ok(Self { shared, view })
    }
}

/// Reports a mistake in the settings' keys before anything has been started.
pub fn check_keys(services: &Services) -> Result<()> {
    actions::keymap(&services.config).map(drop)
}

impl Screen for Practice {
    fn handle(&mut self, input: Input, viewer: &mut Viewer) -> Flow {
        let next = match self.view.handle(&mut self.shared, input, viewer) {
            None => return Flow::Stay,
            Some(Exit::Quit) => return Flow::Quit,
            Some(_) if self.shared.session.is_at_risk() => {
                Err(anyhow!("Your text is neither saved nor recorded. Quitting prints it."))
            }
            Some(Exit::Review) => self.shared.session.flush().and_then(|()| {
                review::open(&self.shared.services, self.shared.session.exercise().clone(), None)
                    .map(Flow::Replace)
            }),
            Some(Exit::Home) => Workspace::locate(Some(&self.shared.session.exercise().workspace))
                .map(|workspace| Flow::Home(self.shared.services.clone(), workspace)),
        };
        self.view.toast.check(next).unwrap_or(Flow::Stay)
    }

    fn update(&mut self) {
        self.shared.update();
        self.view.update(&mut self.shared);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(&mut self.shared, canvas);
    }

    fn idle(&mut self) -> bool {
        self.shared.idle()
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.shared.session.deadline())
    }
}
