//! Server processes and their folder, neither of which outlives Greenroom, however it ends.

use std::ffi::OsStr;
use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use rustix::process::{Pid, setpriority_process};

/// Servers give way to the editor when processors are short.
const NICENESS: i32 = 10;

/// A shell that runs a command when its input closes: when this is dropped, or when the kernel
/// closes the pipe because Greenroom was killed. It leads a process group of its own.
struct LastWill(Child);

impl LastWill {
    fn new(command: &str, argument: &OsStr) -> io::Result<Self> {
        Command::new("/bin/sh")
            .args(["-c", &format!("trap '' HUP INT TERM; read _; {command}"), "greenroom-watchdog"])
            .arg(argument)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .map(Self)
    }
}

impl Drop for LastWill {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}

/// A temporary folder that only this user can enter.
pub struct Folder {
    path: PathBuf,
    _remover: LastWill,
}

impl Folder {
    pub fn create() -> io::Result<Self> {
        let private = Permissions::from_mode(0o700);
        let folder =
            tempfile::Builder::new().prefix("greenroom-assist-").permissions(private).tempdir()?;
        // Servers answer with resolved paths.
        let path = folder.path().canonicalize()?;
        let _remover = LastWill::new(r#"command -p rm -rf "$1""#, path.as_os_str())?;
        let _ = folder.keep();
        Ok(Self { path, _remover })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// A server, and whatever it starts.
pub struct Process {
    server: Child,
    killer: Option<LastWill>,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let killer = LastWill::new("kill -s KILL 0", OsStr::new(""))?;
        command.process_group(killer.0.id().cast_signed());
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
        Ok((Self { server, killer: Some(killer) }, input, output))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.killer.take());
        // It may have left the group.
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
