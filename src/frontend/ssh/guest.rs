//! A seated guest, as the host's thread sees them: keys in, frames out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use ratatui::layout::Size;
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{Receiver, UnboundedSender};
use tokio::sync::oneshot;

use crate::frontend::decode::Decoder;
use crate::frontend::display::{Display, enter_sequence, leave_sequence};
use crate::session::Role;
use crate::ui::Viewer;
use crate::ui::practice::{Exit, SharedSession, View};
use crate::ui::theme::{Depth, Theme};

const PASTE_LIMIT: usize = 256 << 10;

pub enum FromGuest {
    Bytes(Vec<u8>),
    Resize(Size),
}

/// Keeps one frame at a time on its way to a guest. A guest who stalls misses frames, and the
/// next that they do get makes up for all of them.
#[derive(Default)]
pub struct FrameThrottle {
    sending: AtomicBool,
    missed: AtomicBool,
}

impl FrameThrottle {
    /// Notes that a frame has gone out. True if another was held back meanwhile.
    pub fn sent(&self) -> bool {
        self.sending.store(false, Ordering::SeqCst);
        self.missed.swap(false, Ordering::SeqCst)
    }

    fn is_clear(&self) -> bool {
        self.missed.store(true, Ordering::SeqCst);
        let clear = !self.sending.load(Ordering::SeqCst);
        self.missed.fetch_and(!clear, Ordering::SeqCst);
        clear
    }
}

/// The host's end of a connection whose guest has asked for a seat.
pub struct Link {
    pub role: Role,
    pub size: Size,
    /// What the guest's Backspace key sends, if their client said.
    pub erase_byte: Option<u8>,
    pub depth: Depth,
    pub input: Receiver<FromGuest>,
    pub output: UnboundedSender<Vec<u8>>,
    pub throttle: Arc<FrameThrottle>,
    /// Dropping this closes the connection, even one that has stalled.
    pub _hang_up: oneshot::Sender<()>,
}

pub struct Guest {
    pub role: Role,
    pub view: View,
    link: Link,
    viewer: Viewer,
    decoder: Decoder,
    display: Display,
    closing_message: String,
}

impl Guest {
    pub fn join(shared: &mut SharedSession, link: Link) -> Result<Self> {
        let theme = Theme::chosen(None, &shared.services.config, link.depth)?.into();
        let guest = Self {
            role: link.role,
            view: View::join(shared, link.role)?,
            viewer: Viewer { theme, copied: None },
            decoder: Decoder::new(PASTE_LIMIT, link.erase_byte),
            display: Display::new(link.size),
            closing_message: "The host has closed the interview.".into(),
            link,
        };
        guest.send(enter_sequence());
        Ok(guest)
    }

    pub fn leave(mut self, shared: &mut SharedSession, closing_message: String) {
        self.view.save_drafts(shared);
        shared.session.leave(self.view.seat);
        self.closing_message = closing_message;
    }

    /// Gives this guest a new view, after their old one has left its session.
    pub fn take_seat(&mut self, shared: &mut SharedSession, role: Role) -> Result<()> {
        (self.view, self.role) = (View::join(shared, role)?, role);
        Ok(())
    }

    /// Acts on one message, so that a flood from one guest cannot starve the rest. A guest who has
    /// gone has quit.
    pub fn take_input(&mut self, shared: &mut SharedSession) -> Option<Exit> {
        let inputs = match self.link.input.try_recv() {
            Ok(FromGuest::Bytes(bytes)) => self.decoder.feed(&bytes),
            Ok(FromGuest::Resize(size)) => {
                self.display = Display::new(size);
                Vec::new()
            }
            Err(TryRecvError::Empty) => Vec::from_iter(self.decoder.expire()),
            Err(TryRecvError::Disconnected) => return Some(Exit::Quit),
        };
        inputs.into_iter().find_map(|input| self.view.handle(shared, input, &mut self.viewer))
    }

    pub fn deadline(&self) -> Option<Instant> {
        let waiting = !self.link.input.is_empty() || self.link.input.is_closed();
        if waiting { Some(Instant::now()) } else { self.decoder.deadline() }
    }

    pub fn draw(&mut self, shared: &mut SharedSession) {
        self.view.prepare_frame(shared);
        if self.link.throttle.is_clear() {
            let frame =
                self.display.frame(&mut self.viewer, |canvas| self.view.draw(shared, canvas));
            if !frame.is_empty() {
                self.send(frame);
            }
        }
    }

    fn send(&self, bytes: Vec<u8>) {
        self.link.throttle.sending.store(true, Ordering::SeqCst);
        // A connection that has gone is noticed through its input.
        let _ = self.link.output.send(bytes);
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        let message = format!("{}\n", self.closing_message).replace('\n', "\r\n");
        self.send([leave_sequence(), message.into()].concat());
    }
}
