//! Sets the local terminal's modes, and restores them on exit, suspension or panic.

use std::io::{self, IsTerminal};
use std::thread;

use anyhow::{Result, ensure};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};
use ratatui::layout::Size;
use rustix::stdio::{stdin, stdout};
use rustix::termios::{
    LocalModes, QueueSelector, SpecialCodeIndex, tcdrain, tcflush, tcgetattr, tcgetwinsize,
};

use crate::frontend::display::{enter_sequence, leave_sequence};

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
        if !is_raw_mode_enabled()? {
            enable_raw_mode()?;
            return write(&enter_sequence());
        }
        // A shell resets the modes when SIGSTOP stops Greenroom, and crossterm does not notice.
        let line_editing = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        if tcgetattr(stdin())?.local_modes.intersects(line_editing) {
            disable_raw_mode()?;
            enable_raw_mode()?;
        }
        Ok(())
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

    /// crossterm's `size` asks `/dev/tty`, which need not be the output, and may start `tput`.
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

/// Errors are ignored: they mean that the terminal has hung up.
fn restore() {
    if is_raw_mode_enabled().unwrap_or(false) {
        let _ = write(&leave_sequence());
        // Unread keys and mouse reports must not reach the shell.
        let _ = tcdrain(stdin());
        let _ = tcflush(stdin(), QueueSelector::IFlush);
        let _ = disable_raw_mode();
    }
}
