//! A small process between Greenroom and each program, which ensures that no descendant survives.
//!
//! It is forked and never execs, so it may use only async-signal-safe calls and must not allocate.
//! It holds one end of the control socket. When the program exits, or the socket is closed (as it
//! is when Greenroom is killed), it ends every descendant and writes back an `ExitReport`.

use std::mem::zeroed;
use std::os::fd::RawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{io, ptr};

use libc::{c_int, pid_t};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::system::os;

/// The program's wait status and `ru_maxrss`. A forking harness sends the same for each worker.
pub type ExitReport = [[u8; 8]; 2];

/// Between TERM, which lets a harness say where it was, and KILL.
const GRACE: libc::timespec = libc::timespec { tv_sec: 0, tv_nsec: 300_000_000 };
const CONTROL_SOCKET: c_int = 0;

/// Makes `command` start under a supervisor, in a session of its own with no terminal. Hooks
/// that are added to the command after this one apply to the program alone.
pub fn supervise(command: &mut Command, control_socket: RawFd, keep_alive_fd: RawFd) {
    // SAFETY: the hook makes only async-signal-safe calls, on descriptors that it inherited.
    unsafe {
        command.pre_exec(move || {
            libc::setsid();
            os::adopt_orphans();
            match libc::fork() {
                -1 => Err(io::Error::last_os_error()),
                0 => {
                    libc::setsid();
                    libc::setrlimit(libc::RLIMIT_CORE, &zeroed());
                    lift_stack_limit();
                    // A forking harness ends its own workers' strays.
                    os::adopt_orphans();
                    os::die_with_parent();
                    Ok(())
                }
                program => {
                    libc::dup2(control_socket, CONTROL_SOCKET);
                    libc::dup2(keep_alive_fd, 1);
                    close_from(2);
                    wait_for(program)
                }
            }
        });
    }
}

unsafe fn wait_for(program: pid_t) -> ! {
    extern "C" fn wake(_: c_int) {}
    // SAFETY: as in `supervise`; all pointers are to locals.
    unsafe {
        // Every signal is held back, except SIGCHLD while waiting.
        let mut signals = zeroed();
        libc::sigfillset(&mut signals);
        libc::sigprocmask(libc::SIG_SETMASK, &signals, ptr::null_mut());
        libc::sigdelset(&mut signals, libc::SIGCHLD);
        libc::signal(libc::SIGCHLD, wake as extern "C" fn(c_int) as libc::sighandler_t);

        let (mut status, mut usage) = (0, zeroed::<libc::rusage>());
        let mut stopping = false;
        loop {
            match libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage) {
                0 => {}
                ended if ended == program || ended < 0 => break,
                _orphan => continue,
            }
            let mut readable = zeroed();
            if !stopping {
                libc::FD_SET(CONTROL_SOCKET, &mut readable);
            }
            let timeout = if stopping { &GRACE } else { ptr::null() };
            let none = ptr::null_mut();
            match libc::pselect(CONTROL_SOCKET + 1, &mut readable, none, none, timeout, &signals) {
                -1 => {}
                0 => signal_group(program, libc::SIGKILL),
                _ => {
                    stopping = true;
                    signal_group(program, libc::SIGTERM);
                }
            }
        }
        libc::killpg(program, libc::SIGKILL);
        os::end_orphans();
        let exit_report: ExitReport =
            [i64::from(status).to_ne_bytes(), (usage.ru_maxrss as u64).to_ne_bytes()];
        libc::write(CONTROL_SOCKET, exit_report.as_ptr().cast(), size_of::<ExitReport>());
        libc::_exit(0)
    }
}

fn signal_group(leader: pid_t, signal: c_int) {
    // SAFETY: plain system calls. The leader is not reaped yet, so the id is still its own.
    unsafe {
        // It may not have made its group yet.
        if libc::killpg(leader, signal) != 0 {
            libc::kill(leader, signal);
        }
    }
}

/// Leaves the stack to the limit on memory, as contest judges do. A large finite limit would not
/// do: every new thread would reserve that much.
fn lift_stack_limit() {
    let most = getrlimit(Resource::Stack).maximum;
    // Where the system refuses, the program keeps the usual stack.
    let _ = setrlimit(Resource::Stack, Rlimit { current: most, maximum: most });
}

/// Lets go of Greenroom's files, sockets and locks.
unsafe fn close_from(first: c_int) {
    // SAFETY: this process uses none of those descriptors again.
    unsafe {
        if os::close_range_from(first) {
            return;
        }
        for descriptor in first..libc::getdtablesize().min(16_384) {
            libc::close(descriptor);
        }
    }
}
