//! Confines programs that run other people's code. `docs/sandbox.md` states the rules.

mod readable;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};

use self::readable::Readable;
use super::local::Confinement;
use crate::language::SUPPORT;
use crate::system::os::Restrictions;

/// How often usage is checked: for a program that runs guest code, and for a language server.
const WORKER_CHECK_INTERVAL: Duration = Duration::from_millis(20);
const SERVER_CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// Runtimes that would start a thread for each processor, and so meet the limit on threads.
const POOL_SIZES: [&str; 3] = ["GOMAXPROCS", "RAYON_NUM_THREADS", "TOKIO_WORKER_THREADS"];

pub struct Sandbox {
    restrictions: Restrictions,
    readable: Mutex<Readable>,
}

impl Sandbox {
    /// Fails unless this system can enforce every rule. No program will read a `private` path,
    /// even one that lies inside a toolchain's folder.
    pub fn new(private: Vec<PathBuf>) -> Result<Self> {
        Ok(Self { restrictions: Restrictions::new()?, readable: Readable::new(private).into() })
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
        self.restrictions.add_to(command, &mut readable.paths(), dir, interval)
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
