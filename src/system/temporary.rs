//! A temporary folder that only this user can enter, and that does not outlive Greenroom.

use std::fs::{self, DirBuilder};
use std::io;
use std::os::fd::RawFd;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::CleanupGuard;

/// Not a `tempfile::TempDir`: the clean-up after a kill must start before the folder exists, and
/// removal must not recurse.
pub struct TemporaryFolder {
    /// Resolved, since that is how other programs name it in their answers.
    path: PathBuf,
    cleanup: CleanupGuard,
}

impl TemporaryFolder {
    pub fn new() -> Result<Self> {
        let parent = std::env::temp_dir();
        let unusable = || format!("cannot use {} for temporary files", parent.display());
        let path = parent.canonicalize().with_context(unusable)?.join(fresh_name("greenroom-"));
        let cleanup = CleanupGuard::new(r#"chmod -R u+rwx "$1"; rm -rf "$1""#, path.as_os_str())
            .context("cannot start /bin/sh")?;
        DirBuilder::new().mode(0o700).create(&path).with_context(unusable)?;
        Ok(Self { path, cleanup })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A path inside that nothing has yet.
    pub fn fresh_path(&self) -> PathBuf {
        self.path.join(fresh_name(""))
    }

    /// After a kill, the folder is removed only once every copy of this descriptor is closed.
    pub fn keep_alive_fd(&self) -> RawFd {
        self.cleanup.keep_alive_fd()
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        // If this fails, the guard's slower command also removes what a solution made read-only.
        if remove_tree(&self.path).is_ok() {
            self.cleanup.cancel();
        }
    }
}

/// Unlike `fs::remove_dir_all`, this does not recurse, so no depth of folders overflows the stack.
pub fn remove_tree(dir: &Path) -> io::Result<()> {
    WalkDir::new(dir).contents_first(true).into_iter().try_for_each(|entry| {
        let entry = entry?;
        let remove = if entry.file_type().is_dir() { fs::remove_dir } else { fs::remove_file };
        remove(entry.into_path())
    })
}

fn fresh_name(prefix: &str) -> String {
    format!("{prefix}{:012x}", rand::random::<u64>() >> 16)
}
