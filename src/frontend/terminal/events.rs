//! Sleeps until there is a key, a signal, a wake from another thread or a deadline.

use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Instant;

use rustix::event::{FdSetElement, FdSetIter, fd_set_insert, fd_set_num_elements, select};
use rustix::io::Errno;
use rustix::stdio::stdin;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR2, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use crate::system::Wake;

pub enum Signal {
    /// The window's size or contents may have changed.
    Repaint,
    Suspend,
    /// With the exit status for the signal.
    End(u8),
}

pub struct Events {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    wake_pipe: Arc<UnixStream>,
}

impl Events {
    pub fn new() -> io::Result<Self> {
        let (reader, wake_pipe) = UnixStream::pair()?;
        wake_pipe.set_nonblocking(true)?;
        let wanted = [SIGWINCH, SIGCONT, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT];
        // No known input panics, so in a debug build SIGUSR2 does. Tests use it to check the
        // clean-up.
        let wanted = wanted.into_iter().chain(cfg!(debug_assertions).then_some(SIGUSR2));
        let signals =
            SignalDelivery::with_pipe(reader, wake_pipe.try_clone()?, SignalOnly, wanted)?;
        Ok(Self { signals, wake_pipe: wake_pipe.into() })
    }

    pub fn wake(&self) -> Wake {
        let wake_pipe = self.wake_pipe.clone();
        // A full pipe wakes the loop just as well.
        Arc::new(move || drop((&*wake_pipe).write(&[0])))
    }

    /// Returns the signals that came, and whether the terminal, if `keys` are wanted, has some.
    pub fn wait(
        &mut self,
        deadline: Option<Instant>,
        keys: bool,
    ) -> io::Result<(Vec<Signal>, bool)> {
        let timeout = deadline.and_then(|deadline| {
            deadline.saturating_duration_since(Instant::now()).try_into().ok()
        });
        let sources = [self.signals.get_read().as_raw_fd(), stdin().as_raw_fd()];
        let bound = sources[0].max(sources[1]) + 1;
        let mut set = vec![FdSetElement::default(); fd_set_num_elements(sources.len(), bound)];
        for &source in &sources[..1 + usize::from(keys)] {
            fd_set_insert(&mut set, source);
        }
        // `poll` would be simpler, but on macOS it does not work on /dev/tty.
        // SAFETY: both descriptors are open for as long as `self` is.
        let outcome = unsafe { select(bound, Some(&mut set), None, None, timeout.as_ref()) };
        let interrupted = match outcome {
            Err(Errno::INTR) => true,
            outcome => outcome.map(|_| false)?,
        };
        let [woken, typed] =
            sources.map(|source| !interrupted && FdSetIter::new(&set).any(|ready| ready == source));
        let signals = (woken || interrupted).then(|| self.signals.pending()).into_iter().flatten();
        let signals = signals.map(|signal| match signal {
            SIGWINCH | SIGCONT => Signal::Repaint,
            SIGTSTP => Signal::Suspend,
            SIGUSR2 => panic!("a panic was asked for"),
            other => Signal::End(128 + other as u8),
        });
        Ok((signals.collect(), typed))
    }
}

/// What the terminal has sent; nothing once it has hung up.
pub fn read_keys(chunk: &mut [u8]) -> &[u8] {
    let length = rustix::io::retry_on_intr(|| rustix::io::read(stdin(), &mut *chunk)).unwrap_or(0);
    &chunk[..length]
}
