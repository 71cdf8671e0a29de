//! A command that runs once Greenroom has ended, even by SIGKILL.

use std::ffi::OsStr;
use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A shell that runs a command when its input closes: when this is dropped, or when the kernel
/// closes the pipe. It leads a process group of its own.
pub struct CleanupGuard(Child);

impl CleanupGuard {
    /// `command` finds `argument` in `$1`.
    pub fn new(command: &str, argument: &OsStr) -> io::Result<Self> {
        Command::new("/bin/sh")
            .args(["-c", &format!("trap '' HUP INT TERM; read _; {command}"), "greenroom-watchdog"])
            .arg(argument)
            .env_clear()
            .env("PATH", "/usr/bin:/bin:/run/current-system/sw/bin")
            .current_dir("/")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .map(Self)
    }

    pub fn process_group(&self) -> i32 {
        self.0.id().cast_signed()
    }

    /// The command runs only once every copy of this descriptor is closed. A child process
    /// that holds a copy therefore delays the clean-up until it has ended.
    pub fn keep_alive_fd(&self) -> RawFd {
        self.0.stdin.as_ref().map_or(-1, AsRawFd::as_raw_fd)
    }

    pub fn cancel(&mut self) {
        let _ = self.0.kill();
    }
}

impl Drop for CleanupGuard {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}
