//! The local terminal's modes: taken on entry, and given back however Greenroom leaves.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::{Result, ensure};
use ratatui::layout::Size;
use rustix::stdio::{stdin, stdout};
use rustix::termios::{
    OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcgetwinsize, tcsetattr,
};

use crate::frontend::display::{ENTER, LEAVE};

/// The modes to go back to, while the terminal is taken. A panic needs them too.
static ORIGINAL: Mutex<Option<Termios>> = Mutex::new(None);

pub fn require() -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "this needs a terminal; in a script, use `greenroom list`, `run`, `submit` or `history`"
    );
    Ok(())
}

pub struct Tty(());

impl Tty {
    pub fn take() -> Result<Self> {
        let (report, owner) = (std::panic::take_hook(), thread::current().id());
        std::panic::set_hook(Box::new(move |panic| {
            // Another thread's panic reaches the screen as a message, so it is not printed over it.
            if thread::current().id() == owner {
                restore();
                report(panic);
            } else {
                log::error!("{panic}");
            }
        }));
        let tty = Self(());
        tty.enter()?;
        Ok(tty)
    }

    pub fn enter(&self) -> io::Result<()> {
        let mut original = ORIGINAL.lock().unwrap_or_else(PoisonError::into_inner);
        let first = original.is_none();
        let mut raw = original.get_or_insert(tcgetattr(stdin())?).clone();
        raw.make_raw();
        tcsetattr(stdin(), OptionalActions::Now, &raw)?;
        if first { write(ENTER) } else { Ok(()) }
    }

    /// Gives the terminal back to the shell and stops, until the shell continues Greenroom.
    pub fn suspend(&self) -> io::Result<()> {
        restore();
        signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        self.enter()
    }

    /// What the terminal's Backspace key sends, according to its modes.
    pub fn erase_byte(&self) -> Option<u8> {
        tcgetattr(stdin()).ok().map(|modes| modes.special_codes[SpecialCodeIndex::VERASE])
    }

    pub fn size(&self) -> Size {
        let size = tcgetwinsize(stdout()).ok().filter(|size| size.ws_col > 0 && size.ws_row > 0);
        size.map_or(Size::new(80, 24), |size| Size::new(size.ws_col, size.ws_row))
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// One system call for a frame, where the standard output's line buffer might make two.
pub fn write(mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        bytes = &bytes[rustix::io::retry_on_intr(|| rustix::io::write(stdout(), bytes))?..];
    }
    Ok(())
}

/// A terminal that has hung up takes none of this, and needs none.
fn restore() {
    if let Some(original) = ORIGINAL.lock().unwrap_or_else(PoisonError::into_inner).take() {
        let _ = write(LEAVE);
        let _ = tcsetattr(stdin(), OptionalActions::Flush, &original);
    }
}
