//! Disposable copies, in a temporary folder that goes away however Greenroom ends.

use std::fs::{self, DirBuilder};
use std::io::PipeWriter;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Waits until nobody holds its standard input open, then removes the folder.
const JANITOR: &str = r#"trap '' HUP INT TERM; read _; chmod -R u+rwx "$0"; rm -rf "$0""#;

pub struct Scratch {
    root: PathBuf,
    janitor: Child,
    leash: Option<PipeWriter>,
}

/// One job's folder, removed when dropped.
pub struct Copy {
    pub dir: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let temporary = std::env::temp_dir();
        let unusable = || format!("cannot use {} for temporary files", temporary.display());
        let root = temporary.canonicalize().with_context(unusable)?.join(fresh_name("greenroom-"));
        let (listener, leash) = std::io::pipe()?;
        let janitor = Command::new("/bin/sh")
            .args(["-c", JANITOR])
            .arg(&root)
            .env_clear()
            .env("PATH", "/usr/bin:/bin:/run/current-system/sw/bin")
            .current_dir("/")
            .stdin(listener)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .context("cannot start /bin/sh")?;
        let scratch = Self { root, janitor, leash: Some(leash) };
        DirBuilder::new().mode(0o700).create(&scratch.root).with_context(unusable)?;
        Ok(scratch)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Whoever holds this open keeps the janitor waiting.
    pub fn leash(&self) -> RawFd {
        self.leash.as_ref().map_or(-1, AsRawFd::as_raw_fd)
    }

    pub fn copy<'a>(
        &self,
        files: impl IntoIterator<Item = (&'a String, &'a Arc<[u8]>)>,
    ) -> Result<Copy> {
        let copy = Copy { dir: self.root.join(fresh_name("")) };
        write_tree(&copy.dir, files)
            .with_context(|| format!("cannot copy the exercise to {}", copy.dir.display()))?;
        Ok(copy)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // The janitor is slower, but it also removes what a solution made read-only.
        if remove(&self.root).is_ok() {
            let _ = self.janitor.kill();
        }
        self.leash = None;
        let _ = self.janitor.wait();
    }
}

impl Drop for Copy {
    fn drop(&mut self) {
        // The next job need not wait for this. What resists is removed with the whole folder.
        let dir = std::mem::take(&mut self.dir);
        let _ = std::thread::Builder::new().spawn(move || remove(&dir));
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

/// Unlike `fs::remove_dir_all`, this does not recurse, so no depth of folders overflows the stack.
fn remove(dir: &Path) -> std::io::Result<()> {
    WalkDir::new(dir).contents_first(true).into_iter().try_for_each(|entry| {
        let entry = entry?;
        let remove = if entry.file_type().is_dir() { fs::remove_dir } else { fs::remove_file };
        remove(entry.into_path())
    })
}

fn fresh_name(prefix: &str) -> String {
    format!("{prefix}{:012x}", rand::random::<u64>() >> 16)
}
