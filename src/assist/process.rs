//! A server's process, which does not outlive Greenroom, however that ends.

use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use rustix::process::{Pid, setpriority_process};

use crate::system::CleanupGuard;

/// Servers run at a lower priority than the editor.
const NICENESS: i32 = 10;

/// A server, and whatever it starts.
pub struct Process {
    server: Child,
    cleanup: Option<CleanupGuard>,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let cleanup = CleanupGuard::new("kill -s KILL 0", OsStr::new(""))?;
        command.process_group(cleanup.process_group());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // SAFETY: one system call, which neither allocates nor locks. On Linux a priority belongs
        // to a thread, so setting it after the start would miss the server's first threads.
        unsafe {
            command.pre_exec(|| {
                let _ = setpriority_process(None::<Pid>, NICENESS);
                Ok(())
            });
        }
        let mut server = command.spawn()?;
        let (input, output) =
            server.stdin.take().zip(server.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((Self { server, cleanup: Some(cleanup) }, input, output))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.cleanup.take());
        // It may have left the group.
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
