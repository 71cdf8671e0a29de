//! A hosted interview: its session, its guests, the host's own seat, and its rounds.

use std::time::Instant;

use anyhow::Result;

use super::guest_list::{GuestList, Round};
use crate::attempt::ClockState;
use crate::exercise::Workspace;
use crate::frontend::terminal::{Events, Signal};
use crate::session::{Fresh, Frontend, Role, interview_exercise};
use crate::ui::input::Input;
use crate::ui::notices::Notice;
use crate::ui::practice::{Exit, Guests, SharedSession, View};
use crate::ui::{Canvas, Flow, Screen, Viewer};

pub struct Host {
    guests: GuestList,
    shared: SharedSession,
    /// The view of the person who hosts, unless nobody does.
    local: Option<View>,
}

impl Host {
    pub fn new(shared: SharedSession, guests: GuestList) -> Self {
        Self { guests, shared, local: None }
    }

    /// Seats the person who hosts.
    pub fn take_seat(&mut self, role: Role) -> Result<()> {
        self.local = Some(self.host_view(role)?);
        Ok(())
    }

    fn host_view(&mut self, role: Role) -> Result<View> {
        if role == Role::Candidate {
            self.shared.session.note_host_is_candidate();
        }
        Ok(View::join(&mut self.shared, role)?.for_host(&self.shared))
    }

    /// Serves guests, with no screen of its own, until a signal ends it.
    pub fn serve(mut self, mut events: Events, report: impl Fn(&str)) -> Result<()> {
        let (mut reported, mut exercise) = (0, self.shared.session.exercise().dir.clone());
        self.guests.new_invitation();
        loop {
            self.update();
            if exercise != self.shared.session.exercise().dir {
                (reported, exercise) = (0, self.shared.session.exercise().dir.clone());
            }
            let new_events = &self.shared.session.events()[reported..];
            new_events.iter().filter_map(Notice::of).for_each(|notice| report(&notice.text));
            reported += new_events.len();
            if self.guests.new_invitation().is_some() {
                self.guests.invitations().text().lines().for_each(&report);
            }
            let deadline = self.idle().then(Instant::now).or(self.deadline());
            if events.wait(deadline, false)?.0.iter().any(|signal| matches!(signal, Signal::End(_)))
            {
                return Ok(());
            }
        }
    }

    fn carry_out(&mut self, request: Exit) {
        let outcome = match request {
            Exit::SwapRoles => self.swap_roles(),
            Exit::ChangeExercise(name) => self.change_exercise(name.as_deref()),
            Exit::Quit | Exit::Home | Exit::Review(_) | Exit::Invite(_) => Ok(()),
        };
        if let Err(error) = outcome {
            self.shared.session.warn(format!("{error:#}"));
        }
    }

    /// Ends this round, and opens the lobby of the next, with each person in the other's seat.
    fn swap_roles(&mut self) -> Result<()> {
        self.save_drafts();
        let session = &mut self.shared.session;
        let has_begun = session.attempt().clock.state() != ClockState::Waiting;
        let (exercise, attempt) = (session.exercise().clone(), session.attempt_id());
        session.start_second_round()?;
        let other = |role| match role {
            Role::Candidate => Role::Interviewer,
            Role::Interviewer => Role::Candidate,
            same => same,
        };
        let rounds = &mut self.guests.rounds;
        rounds.extend(has_begun.then_some(Round {
            exercise,
            attempt,
            candidate_is: Role::Candidate,
        }));
        rounds.iter_mut().for_each(|round| round.candidate_is = other(round.candidate_is));
        self.guests.access().swap_roles();
        self.seat_again(None, other)?;
        self.shared.session.announce("The roles are swapped. Each of you keeps your own command.");
        Ok(())
    }

    /// The round gets a copy of the exercise, so the host's own work on it stays as it is.
    fn change_exercise(&mut self, name: Option<&str>) -> Result<()> {
        self.save_drafts();
        let session = &self.shared.session;
        let workspace = Workspace::locate(Some(&session.exercise().workspace))?;
        let exercise = match name {
            Some(name) => workspace.copy(&workspace.open(name)?)?,
            None => interview_exercise(&workspace, Vec::new(), true, false)?,
        };
        let exercise =
            exercise.in_language(session.exercise().manifest.language).unwrap_or(exercise);
        let fresh = if session.attempt().exam.is_some() {
            Fresh::Exam { millis: None }
        } else {
            Fresh::Starter
        };
        let terms = session.terms().clone();
        let mut next =
            SharedSession::open(&self.shared.services, exercise, Frontend::Host, Some(fresh))?;
        next.session.set_terms(terms);
        self.seat_again(Some(next), |role| role)
    }

    /// Keeps everyone's unsent notes and ratings with the round that they are about.
    fn save_drafts(&mut self) {
        let guests = self.guests.guests.iter_mut().map(|guest| &mut guest.view);
        for view in self.local.iter_mut().chain(guests) {
            view.save_drafts(&mut self.shared);
        }
    }

    /// Gives everyone a new view, in the `next` session if there is one.
    fn seat_again(
        &mut self,
        next: Option<SharedSession>,
        new_role: fn(Role) -> Role,
    ) -> Result<()> {
        let local_role = self.local.as_ref().map(|view| self.shared.session.seat(view.seat).role);
        let guests = self.guests.guests.iter_mut().map(|guest| &mut guest.view);
        for view in self.local.iter_mut().chain(guests) {
            self.shared.session.leave(view.seat);
        }
        if let Some(next) = next {
            self.shared = next;
        }
        for guest in &mut self.guests.guests {
            guest.take_seat(&mut self.shared, new_role(guest.role))?;
        }
        if let Some(role) = local_role {
            let mut view = self.host_view(new_role(role))?;
            view.pass_over_events(&self.shared);
            view.keep_invitation(self.guests.invitations().for_screen());
            self.local = Some(view);
        }
        Ok(())
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.local.iter_mut().for_each(|view| view.save_drafts(&mut self.shared));
        self.guests.close(&mut self.shared);
    }
}

impl Screen for Host {
    fn handle(&mut self, input: Input, viewer: &mut Viewer) -> Flow {
        match self.local.as_mut().and_then(|view| view.handle(&mut self.shared, input, viewer)) {
            Some(Exit::Quit) => return Flow::Quit,
            Some(request) => self.carry_out(request),
            None => {}
        }
        Flow::Stay
    }

    fn update(&mut self) {
        self.shared.update();
        self.local.iter_mut().for_each(|view| view.update(&mut self.shared));
        self.guests.update(&mut self.shared);
        // The first changes who may ask for the rest.
        if let Some(request) = std::mem::take(&mut self.guests.asked).into_iter().next() {
            self.carry_out(request);
        }
        if let Some(view) = &mut self.local {
            self.guests.new_invitation().into_iter().for_each(|it| view.show_invitation(it));
            view.catch_up(&mut self.shared);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.local.iter_mut().for_each(|view| view.draw(&mut self.shared, canvas));
    }

    fn idle(&mut self) -> bool {
        self.guests.draw(&mut self.shared);
        self.shared.idle()
    }

    fn deadline(&self) -> Option<Instant> {
        self.guests.deadline().into_iter().chain([self.shared.session.deadline()]).min()
    }
}
