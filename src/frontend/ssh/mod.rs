//! A mock interview over SSH. Guests send keys and receive frames; everything is edited and
//! drawn here, by the one session, so there is nothing to reconcile.

mod access;
mod connection;
mod guest;
mod invitation;
mod server;

use std::net::TcpListener;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Result;

pub use access::Access;
use connection::HostRequest;
use guest::Guest;
pub use invitation::{Invitations, Outside};
use server::Server;

use super::terminal::{Events, Signal};
use crate::session::Role;
use crate::ui::input::Input;
use crate::ui::notices::Notice;
use crate::ui::practice::{SharedSession, View};
use crate::ui::{Canvas, Flow, Screen, Viewer};

/// How long observers' frames are delayed, so that the candidate and the interviewer come first.
const OBSERVER_DELAY: Duration = Duration::from_millis(12);

/// How many guests may hold a role. One more takes the place of the oldest, whose connection
/// may have died unnoticed.
fn seats(role: Role) -> usize {
    match role {
        Role::Solo | Role::Candidate => 1,
        Role::Interviewer => 4,
        Role::Observer => 32,
    }
}

pub struct Host {
    // Fields drop in this order, so guests get their closing message while the server still runs.
    guests: Vec<Guest>,
    server: Server,
    requests: Receiver<HostRequest>,
    shared: SharedSession,
    /// The view of the person who hosts, unless nobody does.
    local: Option<View>,
    observers_due: Option<Instant>,
}

impl Host {
    pub fn start(shared: SharedSession, listener: TcpListener, access: Access) -> Result<Self> {
        let (server, requests) = Server::start(listener, access, shared.services.wake.clone())?;
        Ok(Self { guests: Vec::new(), server, requests, shared, local: None, observers_due: None })
    }

    /// Seats the person who hosts, and shows them the `invitations`.
    pub fn take_seat(&mut self, role: Role, invitations: &Invitations) -> Result<()> {
        self.local = Some(View::join(&mut self.shared, role)?.for_host(
            &self.shared,
            invitations.page(),
            invitations.commands(),
        ));
        Ok(())
    }

    /// Serves guests, with no screen of its own, until a signal ends it.
    pub fn serve(mut self, mut events: Events, report: impl Fn(&str)) -> Result<()> {
        let mut reported = 0;
        loop {
            self.update();
            let new_events = &self.shared.session.events()[reported..];
            new_events.iter().filter_map(Notice::of).for_each(|notice| report(&notice.text));
            reported += new_events.len();
            let deadline = self.idle().then(Instant::now).or(self.deadline());
            if events.wait(deadline, false)?.0.iter().any(|signal| matches!(signal, Signal::End(_)))
            {
                return Ok(());
            }
        }
    }

    /// Draws the observers' frames, `OBSERVER_DELAY` after the host was woken.
    fn serve_observers(&mut self) {
        let now = Instant::now();
        let mut observers = self.guests.iter_mut().filter(|guest| guest.role == Role::Observer);
        if self.observers_due.take_if(|due| *due <= now).is_some() {
            observers.for_each(|observer| observer.draw(&mut self.shared));
        } else if observers.next().is_some() {
            self.observers_due.get_or_insert(now + OBSERVER_DELAY);
        }
    }

    fn admit(&mut self, request: HostRequest) {
        match request {
            HostRequest::Guest(link) => {
                let in_role = |guest: &Guest| guest.role == link.role;
                if self.guests.iter().filter(|guest| in_role(guest)).count() >= seats(link.role)
                    && let Some(oldest) = self.guests.iter().position(in_role)
                {
                    self.guests
                        .remove(oldest)
                        .leave(&mut self.shared, "Another connection took this seat.");
                }
                match Guest::join(&mut self.shared, link) {
                    Ok(guest) => self.guests.push(guest),
                    Err(error) => {
                        self.shared.session.warn(format!("A guest could not be seated: {error:#}"))
                    }
                }
            }
            HostRequest::BundleRequest(reply) => {
                let session = &self.shared.session;
                let flushed =
                    session.flush().map(|()| (session.exercise().clone(), session.attempt_id()));
                // Whoever asked may have gone already.
                let _ = reply.send(flushed);
            }
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let guests = self.guests.iter_mut().map(|guest| &mut guest.view);
        self.local.iter_mut().chain(guests).for_each(|view| view.save_drafts(&mut self.shared));
    }
}

impl Screen for Host {
    fn handle(&mut self, input: Input, viewer: &mut Viewer) -> Flow {
        let exit =
            self.local.as_mut().and_then(|view| view.handle(&mut self.shared, input, viewer));
        exit.map_or(Flow::Stay, |_| Flow::Quit)
    }

    fn update(&mut self) {
        self.shared.update();
        self.server.access().follow(&self.shared.session);
        let participants = self.guests.iter_mut().filter(|guest| guest.role != Role::Observer);
        for view in self.local.iter_mut().chain(participants.map(|guest| &mut guest.view)) {
            view.update(&mut self.shared);
        }
        while let Ok(request) = self.requests.try_recv() {
            self.admit(request);
        }
        let shared = &mut self.shared;
        let gone: Vec<_> = self.guests.extract_if(.., |guest| !guest.take_input(shared)).collect();
        for guest in gone {
            guest.leave(shared, "You left the interview. The same command brings you back.");
        }
        self.local.iter_mut().for_each(|view| view.catch_up(shared));
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.local.iter_mut().for_each(|view| view.draw(&mut self.shared, canvas));
    }

    fn idle(&mut self) -> bool {
        for guest in self.guests.iter_mut().filter(|guest| guest.role != Role::Observer) {
            guest.draw(&mut self.shared);
        }
        self.serve_observers();
        self.shared.idle()
    }

    fn deadline(&self) -> Option<Instant> {
        let guests = self.guests.iter().filter_map(Guest::deadline);
        guests.chain(self.observers_due).chain([self.shared.session.deadline()]).min()
    }
}
