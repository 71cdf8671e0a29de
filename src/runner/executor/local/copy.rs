//! The disposable copy in which one job runs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::system::{TemporaryFolder, remove_tree};

/// Removed when dropped.
pub struct Copy {
    pub dir: PathBuf,
}

impl Copy {
    pub fn new<'a>(
        scratch: &TemporaryFolder,
        files: impl IntoIterator<Item = (&'a String, &'a Arc<[u8]>)>,
    ) -> Result<Self> {
        let copy = Self { dir: scratch.fresh_path() };
        write_tree(&copy.dir, files)
            .with_context(|| format!("cannot copy the exercise to {}", copy.dir.display()))?;
        Ok(copy)
    }
}

impl Drop for Copy {
    fn drop(&mut self) {
        // The next job need not wait for this. What resists is removed with the whole folder.
        let dir = std::mem::take(&mut self.dir);
        let _ = std::thread::Builder::new().spawn(move || remove_tree(&dir));
    }
}

pub fn write_tree<'a>(
    dir: &Path,
    files: impl IntoIterator<Item = (&'a String, &'a Arc<[u8]>)>,
) -> Result<()> {
    fs::create_dir_all(dir)?;
    let mut made = "";
    for (path, bytes) in files {
        let folder = path.rsplit_once('/').map_or(made, |(folder, _)| folder);
        if folder != made {
            fs::create_dir_all(dir.join(folder))?;
            made = folder;
        }
        fs::write(dir.join(path), bytes)?;
    }
    Ok(())
}
