//! The sandbox's rules as Linux enforces them. What an older Landlock lacks, seccomp closes.

mod calls;
mod errno;
mod files;
mod privileges;
mod signals;
mod usage_monitor;

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use landlock::ABI;

use self::calls::Filters;
use self::signals::SignalGuard;

pub struct Restrictions {
    landlock: ABI,
    filters: Arc<Filters>,
}

impl Restrictions {
    /// Fails unless this system can enforce every rule.
    pub fn new() -> Result<Self> {
        let landlock = files::version()?;
        files::rules(landlock, [], None).context(files::REQUIREMENT)?;
        let governs_truncation = landlock >= ABI::V3;
        Ok(Self { landlock, filters: Arc::new(Filters::new(governs_truncation)?) })
    }

    /// Lets the program read what is `readable` and work in the folder `own`, and checks its usage
    /// at each `interval`.
    pub fn add_to(
        &self,
        command: &mut Command,
        readable: &mut dyn Iterator<Item = &Path>,
        own: &Path,
        interval: Duration,
    ) -> Result<()> {
        let rules = files::rules(self.landlock, readable, Some(own))?;
        let registration = usage_monitor::start(own, interval)?;
        let governs_signals = self.landlock >= ABI::V6;
        let signal_guard = if governs_signals { None } else { Some(SignalGuard::start()?) };
        let filters = self.filters.clone();
        // SAFETY: each of these makes system calls on what was prepared above, and none allocates.
        unsafe {
            command.pre_exec(move || {
                registration.register()?;
                privileges::give_up()?;
                if let Some(guard) = &signal_guard {
                    guard.enforce()?;
                }
                files::enforce(&rules)?;
                filters.enforce()
            });
        }
        Ok(())
    }
}
