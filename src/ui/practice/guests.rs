//! What a screen needs of the server through which other people join it.

use std::sync::OnceLock;
use std::time::Instant;

use anyhow::Result;

use super::invitation::{Invitation, Reach};
use super::shared::SharedSession;

/// Starts a server that admits one kind of guest: an interviewer who cannot change the code.
type Invite = fn(&SharedSession, &Reach) -> Result<Box<dyn Guests>>;

pub static INVITE: OnceLock<Invite> = OnceLock::new();

/// The server is a frontend, which no screen may import, so the program names it here.
pub fn set_invite(invite: Invite) {
    INVITE.get_or_init(|| invite);
}

pub trait Guests {
    /// Seats those who have come, and acts on their keys.
    fn update(&mut self, shared: &mut SharedSession);

    /// Sends each their frame.
    fn draw(&mut self, shared: &mut SharedSession);

    fn deadline(&self) -> Option<Instant>;

    /// The invitation, once when it is ready and again whenever it changes.
    fn new_invitation(&mut self) -> Option<Invitation>;

    /// Sends everyone away.
    fn close(&mut self, shared: &mut SharedSession);
}
