//! Admits one editor to an exercise at a time. The system frees the lock of one that dies.

use std::fs::{self, File, TryLockError};
use std::os::unix::fs::FileExt;
use std::time::{Duration, Instant};

use super::{AttemptId, History};
use crate::system::is_still_at;

/// A command holds the lock for a moment only, so it is worth waiting for.
const COMMAND: &str = "a command";
const COMMAND_TIMEOUT: Duration = Duration::from_secs(5);
/// The holder's name is padded to this, since truncating a file can take several milliseconds.
const NAME_BYTES: usize = 64;

#[derive(Debug, thiserror::Error)]
#[error("{exercise} is open in {holder}; quit it there first")]
pub struct Busy {
    exercise: String,
    holder: String,
}

/// Empty if the folder cannot be written, in which case nothing can be recorded either.
pub struct Lock(Option<File>);

impl Lock {
    pub fn for_command(history: &History) -> Result<Self, Busy> {
        Self::take(history, COMMAND)
    }

    /// `holder` completes "… is open in" in the error that a second editor gets.
    pub fn take(history: &History, holder: &str) -> Result<Self, Busy> {
        let path = history.lock_file();
        let open = || File::options().create(true).write(true).truncate(false).open(&path);
        let Ok(file) = history.create().and_then(|()| open()) else { return Ok(Self(None)) };
        let started = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            let holder = fs::read_to_string(&path).unwrap_or_default().trim().to_owned();
            let brief = holder.is_empty() || holder.starts_with(COMMAND);
            if !brief || started.elapsed() > COMMAND_TIMEOUT {
                return Err(Busy { exercise: history.name().into(), holder });
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        write_name(&file, &format!("{holder} (process {})", std::process::id()));
        Ok(Self(Some(file)))
    }

    /// Takes the lock again if its file was deleted, since a deleted file keeps nobody out.
    pub fn renew(&mut self, history: &History, holder: &str) -> Result<(), Busy> {
        if self.0.as_ref().is_some_and(|file| !is_still_at(file, &history.lock_file())) {
            *self = Self::take(history, holder)?;
        }
        Ok(())
    }
}

impl History {
    /// Deletes an attempt for good, unless its exercise is open somewhere.
    pub fn delete(&self, attempt: AttemptId) -> anyhow::Result<()> {
        let _lock = Lock::for_command(self)?;
        self.remove(attempt)
    }
}

impl Drop for Lock {
    /// Closing is not enough: a child between fork and exec would still hold the lock.
    fn drop(&mut self) {
        if let Some(file) = &self.0 {
            write_name(file, "");
            let _ = file.unlock();
        }
    }
}

/// The name is only for the error message, so a failure to write it is ignored.
fn write_name(file: &File, name: &str) {
    let _ = file.write_all_at(format!("{name:NAME_BYTES$}").as_bytes(), 0);
}
