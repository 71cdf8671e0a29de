//! A solution's files: reading one, and the limits on them all.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::layout::check_path;

/// Relative paths, with `/`, and the exact text of each file.
pub type Files = BTreeMap<String, String>;

/// The most files in a solution.
pub const MAX_FILES: usize = 20;

/// The most bytes in a solution, paths included.
pub const MAX_BYTES: usize = 256 * 1024;

/// The most bytes of one text file that are read at all.
pub const MAX_TEXT_BYTES: u64 = 32 << 20;

/// Refuses a solution of too many files or bytes, given each file's path and size.
pub fn check_limits<'a>(files: impl Iterator<Item = (&'a str, usize)>) -> Result<()> {
    let (count, bytes) =
        files.fold((0, 0), |(count, bytes), (path, size)| (count + 1, bytes + path.len() + size));
    ensure!(
        count <= MAX_FILES,
        "the solution has {count} files and the limit is {MAX_FILES}; merge or remove some"
    );
    ensure!(
        bytes <= MAX_BYTES,
        "the solution is {} KB and the limit is {} KB; shorten it to run it",
        bytes.div_ceil(1024),
        MAX_BYTES / 1024
    );
    Ok(())
}

/// Reads a UTF-8 file exactly, with errors that name it.
pub fn read_text(path: &Path) -> Result<String> {
    let name = path.display();
    let unreadable = || format!("cannot read {name}");
    let metadata = fs::metadata(path).with_context(unreadable)?;
    ensure!(
        metadata.is_file() && metadata.len() <= MAX_TEXT_BYTES,
        "{name} is not a text file of at most {} MB",
        MAX_TEXT_BYTES >> 20
    );
    String::from_utf8(fs::read(path).with_context(unreadable)?)
        .map_err(|_| anyhow!("{name} is not UTF-8 text; save it as UTF-8 and try again"))
}

/// Makes the folder `dir` with `files` in it, all at once or not at all.
pub fn write_folder(dir: &Path, files: &BTreeMap<String, impl AsRef<[u8]>>) -> Result<()> {
    let parent = dir.parent().unwrap_or(dir);
    fs::create_dir_all(parent)?;
    let staging = tempfile::tempdir_in(parent)?;
    let staged = staging.path().join("exercise");
    for (path, bytes) in files {
        check_path(path)?;
        let path = staged.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&staged))?;
        fs::write(path, bytes)?;
    }
    Ok(fs::rename(staged, dir)?)
}
