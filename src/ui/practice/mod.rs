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
mod guests;
mod header;
mod hint_chooser;
mod interview;
mod invitation;
mod key_bar;
mod keys;
mod layout;
mod lobby;
mod menus;
mod navigation;
mod offers;
mod perform;
mod race;
mod reactions;
mod result_rows;
mod results;
mod seen;
mod selection_commands;
mod shared;
mod spec;
mod tour;
mod view;
mod vim;

use std::rc::Rc;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};

use guests::INVITE;
pub use guests::{Guests, set_invite};
pub use invitation::{Invitation, Reach};
pub use shared::SharedSession;
pub use view::{Exit, View};

use super::input::Input;
use super::{Canvas, Flow, Screen, Services, Viewer, review};
use crate::exercise::{Exercise, Workspace};
use crate::problem::Level;
use crate::session::{Fresh, Frontend, InterviewTerms, Role, blank_rubric};

pub struct Practice {
    /// An interviewer who was invited to watch.
    guests: Option<Box<dyn Guests>>,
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
        Ok(Self { guests: None, shared, view })
    }

    /// A new invitation takes the place of the last.
    fn invite(&mut self, reach: &Reach) -> Result<()> {
        self.close_guests();
        let invite = INVITE.get().context("Nobody can be invited from here.")?;
        let terms = InterviewTerms { rubric: blank_rubric(None)?, ..InterviewTerms::default() };
        self.guests = Some(invite(&self.shared, reach)?);
        self.shared.session.set_terms(terms);
        Ok(())
    }

    fn close_guests(&mut self) {
        self.view.invitation = None;
        if let Some(mut guests) = self.guests.take() {
            guests.close(&mut self.shared);
        }
    }
}

impl Drop for Practice {
    fn drop(&mut self) {
        self.close_guests();
    }
}

/// Reports a mistake in the settings' keys before anything has been started.
pub fn check_keys(services: &Services) -> Result<()> {
    actions::keymap(&services.config).map(drop)
}

impl Screen for Practice {
    fn handle(&mut self, input: Input, viewer: &mut Viewer) -> Flow {
        let next = match self.view.handle(&mut self.shared, input, viewer) {
            None | Some(Exit::SwapRoles | Exit::ChangeExercise(_)) => return Flow::Stay,
            Some(Exit::Invite(reach)) => self.invite(&reach).map(|()| Flow::Stay),
            Some(Exit::Quit) => return Flow::Quit,
            Some(_) if self.shared.session.is_at_risk() => {
                Err(anyhow!("Your text is neither saved nor recorded. Quitting prints it."))
            }
            Some(Exit::Review(moment)) => self.shared.session.flush().and_then(|()| {
                review::open(&self.shared.services, self.shared.session.exercise().clone(), moment)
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
        if let Some(guests) = &mut self.guests {
            guests.update(&mut self.shared);
            if let Some(invitation) = guests.new_invitation() {
                self.view.show_invitation(invitation);
            }
            self.view.catch_up(&mut self.shared);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(&mut self.shared, canvas);
    }

    fn idle(&mut self) -> bool {
        self.guests.iter_mut().for_each(|guests| guests.draw(&mut self.shared));
        self.shared.idle()
    }

    fn deadline(&self) -> Option<Instant> {
        let guests = self.guests.as_ref().and_then(|guests| guests.deadline());
        guests.into_iter().chain([self.shared.session.deadline()]).min()
    }
}
