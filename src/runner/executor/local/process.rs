//! A supervised program: starting it, draining its pipes, and holding it to its limits.

use std::io::{self, ErrorKind, PipeReader, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::supervisor::{ExitReport, supervise};
use crate::language::Limits;
use crate::runner::control::{Control, Stop};
use crate::runner::executor::{Ending, memory};

const MEMORY_CHECK: Duration = Duration::from_millis(20);
/// The usual size of a pipe, so that one read empties it.
const READ_BYTES: usize = 64 * 1024;
/// After a small read, output is left to gather for this long. A program that reports each call
/// would otherwise spend much of its time waking Greenroom.
const GATHERING: Duration = Duration::from_millis(1);
const REPORT: i32 = 3;

/// What a program's second pipe carries. The first is always its standard output.
#[derive(Clone, Copy, PartialEq)]
pub enum Second {
    /// Descriptor 3; standard error joins standard output.
    Report,
    Stderr,
}

/// Takes what was read from pipe 0 or 1, and may ask for the program to be stopped.
pub type Sink<'a> = &'a mut dyn FnMut(usize, &[u8]) -> Option<Stop>;

pub struct Process {
    supervisor: Child,
    control_socket: UnixStream,
    pipes: [Option<PipeReader>; 2],
    /// Whether the program has ended, or was told to.
    pub spent: bool,
}

impl Process {
    /// Starts `command`. `confine` may add hooks that apply to the program alone.
    pub fn start(
        mut command: Command,
        second: Second,
        keep_alive_fd: i32,
        confine: impl FnOnce(&mut Command) -> Result<()>,
    ) -> Result<Self> {
        let (first_reader, first_writer) = io::pipe()?;
        let (second_reader, second_writer) = io::pipe()?;
        let (control_socket, far_end) = UnixStream::pair()?;
        supervise(&mut command, far_end.as_raw_fd(), keep_alive_fd);
        confine(&mut command)?;
        command.stdout(first_writer.try_clone()?);
        if second == Second::Stderr {
            command.stderr(second_writer);
        } else {
            command.stderr(first_writer);
            // SAFETY: `dup2` and `fcntl` are async-signal-safe.
            unsafe {
                command.pre_exec(move || {
                    libc::dup2(second_writer.as_raw_fd(), REPORT);
                    libc::fcntl(REPORT, libc::F_SETFD, 0);
                    Ok(())
                });
            }
        }
        let pipes = [first_reader, second_reader];
        for pipe in &pipes {
            rustix::io::ioctl_fionbio(pipe, true)?;
        }
        // A binary that was just written is busy until another thread's child has let go of it.
        let retry_until = Instant::now() + Duration::from_secs(2);
        let supervisor = loop {
            match command.spawn() {
                Err(error)
                    if error.kind() == ErrorKind::ExecutableFileBusy
                        && Instant::now() < retry_until => {}
                started => break started,
            }
        }
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        Ok(Self { supervisor, control_socket, pipes: pipes.map(Some), spent: false })
    }

    /// Whether a program that waits for requests is still there to take one.
    pub fn is_alive(&mut self) -> bool {
        !self.spent && matches!(self.supervisor.try_wait(), Ok(None))
    }

    /// Feeds `sink` until the program ends, or until it reports on `requests` that its worker has.
    pub fn watch(
        &mut self,
        mut requests: Option<&UnixStream>,
        limits: Limits,
        control: &Control,
        sink: Sink,
    ) -> Result<Ending> {
        let started = Instant::now();
        let time_limit = limits.time.map(|limit| started + limit);
        let mut deadline = time_limit.unwrap_or(control.deadline()).min(control.deadline());
        let most_bytes = (limits.memory_mb + limits.overhead_mb) << 20;
        let mut memory_check = started + MEMORY_CHECK;
        let mut buffer = vec![0; 2 * READ_BYTES];
        let (mut stop, mut is_gathering) = (None, false);
        let exit_report = loop {
            let wake =
                stop.is_none().then(|| (memory_check.min(deadline), control.cancelled_socket()));
            let [program_ended, worker_ended] = self.wait(requests, wake, is_gathering)?;
            let (mut reported, mut length) = (false, 0);
            let asked = self.drain(&mut buffer, &mut |pipe, bytes| {
                reported |= pipe == 1 && !bytes.is_empty();
                length += bytes.len();
                sink(pipe, bytes)
            });
            is_gathering = (1..READ_BYTES / 8).contains(&length);
            if let Some(silence) = limits.silence
                && reported
            {
                deadline = control.deadline().min(Instant::now() + silence);
            }
            stop = stop.or(asked);
            if program_ended {
                self.spent = true;
                break read_exit_report(&self.control_socket);
            }
            if worker_ended && let Some(socket) = requests {
                match read_exit_report(socket) {
                    // The harness itself is gone, and its supervisor is about to say how.
                    None => requests = None,
                    exit_report => break exit_report,
                }
            }
            let now = Instant::now();
            stop = stop.or(control.stop()).or((now >= deadline).then_some(Stop::TimeLimit));
            if stop.is_none() && now >= memory_check {
                stop = self.memory_excess(most_bytes, requests.is_some());
                memory_check = now + MEMORY_CHECK;
            }
            if stop.is_some() {
                self.stop();
                requests = None;
            }
        };
        let (status, maxrss) = exit_report.unwrap_or((ExitStatus::from_raw(libc::SIGKILL), 0));
        let stop = stop.or((memory::peak(maxrss) > most_bytes).then_some(Stop::MemoryLimit));
        Ok(match (stop, status.code()) {
            (Some(stop), _) => Ending::Stopped(stop),
            (None, Some(code)) => Ending::Exited(code),
            (None, None) => Ending::Signalled(status.signal().unwrap_or(0)),
        })
    }

    /// Why the program must stop, if it uses more than `most_bytes`.
    fn memory_excess(&self, most_bytes: u64, forking: bool) -> Option<Stop> {
        let supervisor = self.supervisor.id() as i32;
        let used = memory::of_descendants(supervisor, forking);
        if used <= most_bytes {
            return None;
        }
        // An interpreter keeps a part of each call on the heap.
        let recursing = memory::deepest_stack(supervisor, forking) > used / 3;
        Some(if recursing { Stop::StackOverflow } else { Stop::MemoryLimit })
    }

    /// Sleeps until there is something to do. Tells whether the control socket and `requests` can
    /// be read.
    fn wait(
        &self,
        requests: Option<&UnixStream>,
        wake: Option<(Instant, &UnixStream)>,
        is_gathering: bool,
    ) -> Result<[bool; 2]> {
        let sockets = [&self.control_socket, requests.unwrap_or(&self.control_socket)];
        let sockets = sockets
            .into_iter()
            .chain(wake.map(|(_, cancelled_socket)| cancelled_socket))
            .map(AsFd::as_fd);
        let pipes = if is_gathering { &[] } else { &self.pipes[..] };
        let mut watched: Vec<_> = (sockets.chain(pipes.iter().flatten().map(AsFd::as_fd)))
            .map(|descriptor| PollFd::from_borrowed_fd(descriptor, PollFlags::IN))
            .collect();
        let timeout = wake.map(|(at, _)| at.saturating_duration_since(Instant::now()));
        let timeout = if is_gathering { Some(GATHERING) } else { timeout };
        match poll(&mut watched, timeout.map(Timespec::try_from).transpose()?.as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        Ok([0, 1].map(|index| !watched[index].revents().is_empty()))
    }

    /// Reads the report before the output and delivers it after, so that when a test is said to
    /// have ended, all that it printed has arrived.
    fn drain(&mut self, buffer: &mut [u8], sink: Sink) -> Option<Stop> {
        // Enough rounds for the largest pipe, but no flood can keep us from the deadline.
        const ROUNDS: usize = 17;
        let (first, second) = buffer.split_at_mut(READ_BYTES);
        let mut stop = None;
        for _ in 0..ROUNDS {
            let second_length = self.read(1, second);
            for _ in 0..ROUNDS {
                let length = self.read(0, first);
                stop = stop.or(sink(0, &first[..length]));
                if length < READ_BYTES {
                    break;
                }
            }
            stop = stop.or(sink(1, &second[..second_length]));
            if second_length < READ_BYTES {
                break;
            }
        }
        stop
    }

    fn read(&mut self, pipe: usize, buffer: &mut [u8]) -> usize {
        match self.pipes[pipe].as_mut().map(|pipe| pipe.read(buffer)) {
            Some(Ok(0)) => self.pipes[pipe] = None,
            Some(Ok(length)) => return length,
            Some(Err(_)) | None => {}
        }
        0
    }

    fn stop(&mut self) {
        self.spent = true;
        // This fails only if the supervisor has gone, which is what it asks for.
        let _ = self.control_socket.shutdown(Shutdown::Write);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
        let _ = self.supervisor.wait();
    }
}

fn read_exit_report(mut socket: &UnixStream) -> Option<(ExitStatus, u64)> {
    let mut exit_report = ExitReport::default();
    socket.read_exact(exit_report.as_flattened_mut()).ok()?;
    let [status, maxrss] = exit_report.map(u64::from_ne_bytes);
    Some((ExitStatus::from_raw(status as i32), maxrss))
}
