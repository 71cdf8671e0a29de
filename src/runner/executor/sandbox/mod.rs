//! Confines programs that run other people's code. `docs/sandbox.md` states the rules.

mod calls;
mod errno;
mod files;
mod readable;
mod usage_monitor;

use errno::checked;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use self::calls::Filters;
use self::readable::Readable;
use super::local::Confinement;
use crate::language::SUPPORT;

/// Above the largest precompiled header.
const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_OPEN_FILES: u64 = 1024;
/// How often usage is checked: for a program that runs guest code, and for a language server.
const WORKER_CHECK_INTERVAL: Duration = Duration::from_millis(20);
const SERVER_CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// Runtimes that would start a thread for each processor, and so meet the limit on threads.
const POOL_SIZES: [&str; 3] = ["GOMAXPROCS", "RAYON_NUM_THREADS", "TOKIO_WORKER_THREADS"];

pub struct Sandbox {
    filters: Arc<Filters>,
    readable: Mutex<Readable>,
}

impl Sandbox {
    /// Fails unless this system can enforce every rule. No program will read a `private` path,
    /// even one that lies inside a toolchain's folder.
    pub fn new(private: Vec<PathBuf>) -> Result<Self> {
        files::rules([], None).context("it needs Linux 6.12 or later, with Landlock enabled")?;
        Ok(Self { filters: Arc::new(Filters::new()?), readable: Readable::new(private).into() })
    }

    /// The command for a language server, which sees its installation and `folder`.
    pub fn server(&self, argv: &[String], folder: &Path) -> Result<Command> {
        let (program, arguments) = argv.split_first().context("the command is empty")?;
        // An interpreter's argument may be the server itself.
        let files = argv.iter().map(Path::new).filter(|path| path.is_absolute() && path.is_file());
        files.for_each(|file| self.admit(file));
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder);
        self.restrict(&mut command, folder, SERVER_CHECK_INTERVAL)?;
        Ok(command)
    }

    fn readable(&self) -> MutexGuard<'_, Readable> {
        self.readable.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn restrict(&self, command: &mut Command, dir: &Path, interval: Duration) -> Result<()> {
        let temporary = dir.join(SUPPORT).join("tmp");
        // If an earlier case has put something else at this path, the program gets no temporary
        // folder.
        if !dir.join(SUPPORT).is_symlink() {
            let _ = fs::create_dir_all(&temporary);
        }
        let own: Vec<(OsString, OsString)> = (command.get_envs())
            .filter_map(|(name, value)| Some((name.into(), value?.into())))
            .collect();
        let readable = self.readable();
        (command.env_clear().envs(own).envs(POOL_SIZES.map(|name| (name, "4"))))
            .envs([("HOME", &temporary), ("TMPDIR", &temporary)])
            .env("PATH", readable.search_path()?)
            .env("LANG", "C.UTF-8");

        let rules = files::rules(readable.paths(), Some(dir))?;
        let registration = usage_monitor::start(dir, interval)?;
        let filters = self.filters.clone();
        // SAFETY: each of these makes system calls on what was prepared above, and none allocates.
        unsafe {
            command.pre_exec(move || {
                registration.register()?;
                give_up_privileges()?;
                files::enforce(&rules)?;
                filters.enforce()
            });
        }
        Ok(())
    }
}

impl Confinement for Sandbox {
    fn admit(&self, installed: &Path) {
        self.readable().admit(installed);
    }

    fn confine(&self, command: &mut Command, dir: &Path) -> Result<()> {
        self.restrict(command, dir, WORKER_CHECK_INTERVAL)
    }
}

fn give_up_privileges() -> io::Result<()> {
    const CAPABILITIES_VERSION_3: u32 = 0x2008_0522;
    for (resource, most) in [(Resource::Fsize, MAX_FILE_BYTES), (Resource::Nofile, MAX_OPEN_FILES)]
    {
        let limit = Some(getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
    let (header, none) = ([CAPABILITIES_VERSION_3, 0], [0u32; 6]);
    // SAFETY: plain system calls; the two arrays have the layouts that `capset` reads.
    unsafe {
        // Without this, root would get its capabilities back at the next `exec`.
        checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0).into())?;
        checked(libc::syscall(libc::SYS_capset, &header, &none))?;
        // Greenroom may have inherited open files or sockets, which the program must not get.
        checked(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))
    }
}
