//! Everyone who is connected to one session, with the server and the relay that they came through.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::access::Access;
use super::connection::HostRequest;
use super::guest::{Guest, Link};
use super::invitation::{Invitations, Outside};
use super::relay::{Relay, RelayEvent, RelayTarget};
use super::server::Server;
use crate::exercise::Exercise;
use crate::journal::AttemptId;
use crate::session::{Role, Session};
use crate::ui::practice::{Exit, Guests, Invitation, Reach, SharedSession};

const USUAL_PORT: u16 = 2222;
/// How long observers' frames are delayed, so that the candidate and the interviewer come first.
const OBSERVER_DELAY: Duration = Duration::from_millis(12);

/// How many guests may hold a role. One more takes the place of the oldest, whose connection
/// may have died unnoticed.
fn seats(role: Role) -> usize {
    match role {
        Role::Solo | Role::Candidate => 1,
        Role::Interviewer | Role::Watcher => 4,
        Role::Observer => 32,
    }
}

/// Where guests connect.
pub struct Addresses {
    pub listener: TcpListener,
    /// What invitations show, if that is neither the listener's address nor the relay's.
    pub outside: Option<Outside>,
    pub relay: Option<RelayTarget>,
}

pub struct Round {
    pub exercise: Exercise,
    pub attempt: AttemptId,
    /// The role that its candidate has now.
    pub candidate_is: Role,
}

pub struct GuestList {
    // Fields drop in this order, so guests get their closing message while the server still runs.
    pub(super) guests: Vec<Guest>,
    server: Server,
    relay: Option<Relay>,
    requests: Receiver<HostRequest>,
    listening: SocketAddr,
    outside: Option<Outside>,
    /// The relay's port, once it has given one.
    relay_port: Option<u16>,
    has_new_invitation: bool,
    observers_due: Option<Instant>,
    /// The rounds that were played before the present one.
    pub(super) rounds: Vec<Round>,
    /// What guests have asked for that only a host can do.
    pub(super) asked: Vec<Exit>,
}

/// `wanted` is an address, a port or both.
pub fn listen(wanted: &str) -> Result<TcpListener> {
    let listener = match (wanted.parse::<IpAddr>(), wanted.parse::<u16>()) {
        (Ok(address), _) => match TcpListener::bind(SocketAddr::new(address, USUAL_PORT)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                TcpListener::bind(SocketAddr::new(address, 0))
            }
            outcome => outcome,
        },
        (_, Ok(port)) => TcpListener::bind(("127.0.0.1", port)),
        _ => TcpListener::bind(wanted),
    };
    listener.with_context(|| {
        format!("cannot listen on {wanted}; give --listen a free address such as 127.0.0.1:2222")
    })
}

/// Lets an interviewer watch someone's own practice.
pub fn invite_watcher(shared: &SharedSession, reach: &Reach) -> Result<Box<dyn Guests>> {
    let (address, outside, relay) = match reach {
        Reach::ThisMachine => ("127.0.0.1", None, None),
        Reach::ThisNetwork => ("0.0.0.0", Outside::on_this_network(), None),
        Reach::Relay(target) => {
            ("127.0.0.1", None, Some(target.parse().map_err(|why| anyhow!("{why}"))?))
        }
    };
    let addresses = Addresses { listener: listen(address)?, outside, relay };
    Ok(Box::new(GuestList::start(shared, addresses, Access::for_watcher()?)?))
}

impl GuestList {
    pub fn start(shared: &SharedSession, addresses: Addresses, access: Access) -> Result<Self> {
        let (Addresses { listener, outside, relay }, wake) = (addresses, &shared.services.wake);
        let (listening, earlier_port) = (listener.local_addr()?, access.relay_port());
        let (server, requests) = Server::start(listener, access, wake.clone())?;
        let relay = relay
            .map(|target| Relay::start(target, listening, earlier_port, wake.clone()))
            .transpose()?;
        Ok(Self {
            guests: Vec::new(),
            server,
            has_new_invitation: relay.is_none(),
            relay,
            requests,
            listening,
            outside,
            relay_port: None,
            observers_due: None,
            rounds: Vec::new(),
            asked: Vec::new(),
        })
    }

    /// Waits until the relay, if there is one, has given a port.
    pub fn wait_for_relay(&mut self) -> Result<()> {
        match self.relay.as_ref().map(Relay::wait) {
            None => {}
            Some(RelayEvent::Connected(port)) => self.use_relay_port(port),
            Some(RelayEvent::Lost(reason) | RelayEvent::Failed(reason)) => bail!("{reason}"),
        }
        Ok(())
    }

    fn use_relay_port(&mut self, port: u16) {
        (self.relay_port, self.has_new_invitation) = (Some(port), true);
        self.access().remember_relay_port(port);
    }

    pub fn access(&self) -> &Access {
        self.server.access()
    }

    pub fn invitations(&self) -> Invitations {
        let through_relay = self.relay.as_ref().map(|relay| {
            let host = self.outside.as_ref().map_or(relay.host(), |outside| &outside.host);
            Outside { host: host.into(), port: self.relay_port }
        });
        let (is_relayed, outside) =
            (through_relay.is_some(), through_relay.or(self.outside.clone()));
        Invitations::new(self.access(), self.listening, outside, is_relayed)
    }

    fn follow_relay(&mut self, session: &mut Session) {
        while let Some(event) = self.relay.as_ref().and_then(Relay::poll) {
            match event {
                RelayEvent::Connected(port) if self.relay_port == Some(port) => {
                    session.announce("The relay is back. The same commands work again.");
                }
                RelayEvent::Connected(port) => {
                    if self.relay_port.is_some() {
                        session.warn(
                            "The relay is back on another port, so the invitations have changed.",
                        );
                    }
                    self.use_relay_port(port);
                }
                RelayEvent::Lost(reason) => {
                    session.warn(format!("The relay was lost ({reason}). Reconnecting."))
                }
                RelayEvent::Failed(reason) => session.warn(reason),
            }
        }
    }

    fn admit(&mut self, shared: &mut SharedSession, link: Link) {
        let in_role = |guest: &Guest| guest.role == link.role;
        if self.guests.iter().filter(|guest| in_role(guest)).count() >= seats(link.role)
            && let Some(oldest) = self.guests.iter().position(in_role)
        {
            self.guests.remove(oldest).leave(shared, "Another connection took this seat.".into());
        }
        match Guest::join(shared, link) {
            Ok(guest) => self.guests.push(guest),
            Err(error) => shared.session.warn(format!("A guest could not be seated: {error:#}")),
        }
    }

    fn attempt_of(&self, session: &Session, round: Option<usize>) -> Result<(Exercise, AttemptId)> {
        let rounds = self.rounds.len() + 1;
        let round = round.unwrap_or(rounds);
        ensure!((1..=rounds).contains(&round), "there is no round {round}; the last is {rounds}");
        if let Some(earlier) = self.rounds.get(round - 1) {
            return Ok((earlier.exercise.clone(), earlier.attempt));
        }
        ensure!(
            !session.is_in_lobby(),
            "round {round} has not begun, so there is no recording yet"
        );
        session.flush().map(|()| (session.exercise().clone(), session.attempt_id()))
    }

    /// Whoever is or was the candidate gets the commands that fetch their recordings.
    fn leaving_message(&self, role: Role) -> String {
        let rounds = self.rounds.len() + 1;
        let was_candidate = |round: &usize| {
            self.rounds.get(round - 1).map_or(Role::Candidate, |it| it.candidate_is) == role
        };
        let command =
            |round| self.invitations().bundle_command(role, (rounds > 1).then_some(round));
        let commands: Vec<_> = (1..=rounds).filter(was_candidate).filter_map(command).collect();
        let mut message = "You left the interview. The same command brings you back.".to_owned();
        if !commands.is_empty() {
            message += "\nWhile the host still runs, this fetches your recording:\n\n";
            message += &commands.join("\n");
        }
        message
    }
}

impl Guests for GuestList {
    fn update(&mut self, shared: &mut SharedSession) {
        self.access().follow(&shared.session);
        self.follow_relay(&mut shared.session);
        for guest in self.guests.iter_mut().filter(|guest| guest.role != Role::Observer) {
            guest.view.update(shared);
        }
        while let Ok(request) = self.requests.try_recv() {
            match request {
                HostRequest::Guest(link) => self.admit(shared, link),
                // Whoever asked may have gone already.
                HostRequest::BundleRequest(round, reply) => {
                    drop(reply.send(self.attempt_of(&shared.session, round)));
                }
            }
        }
        let has_quit = |guest: &mut Guest| match guest.take_input(shared) {
            None => false,
            Some(Exit::Quit) => true,
            Some(request) => {
                self.asked.push(request);
                false
            }
        };
        let gone: Vec<_> = self.guests.extract_if(.., has_quit).collect();
        for guest in gone {
            let message = self.leaving_message(guest.role);
            guest.leave(shared, message);
        }
    }

    /// Observers get their frames `OBSERVER_DELAY` after the host was woken.
    fn draw(&mut self, shared: &mut SharedSession) {
        let now = Instant::now();
        let observers_are_due = self.observers_due.take_if(|due| *due <= now).is_some();
        for guest in self.guests.iter_mut().filter(|guest| guest.role != Role::Observer) {
            guest.draw(shared);
        }
        let mut observers = self.guests.iter_mut().filter(|guest| guest.role == Role::Observer);
        if observers_are_due {
            observers.for_each(|observer| observer.draw(shared));
        } else if observers.next().is_some() {
            self.observers_due.get_or_insert(now + OBSERVER_DELAY);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.guests.iter().filter_map(Guest::deadline).chain(self.observers_due).min()
    }

    fn new_invitation(&mut self) -> Option<Invitation> {
        std::mem::take(&mut self.has_new_invitation).then(|| self.invitations().for_screen())
    }

    fn close(&mut self, shared: &mut SharedSession) {
        for guest in self.guests.drain(..) {
            guest.leave(shared, "The host has closed the interview.".into());
        }
    }
}
