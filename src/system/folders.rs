//! Listing a folder that may not be there.

use std::fs;
use std::path::{Path, PathBuf};

/// What `folder` holds, in no order. A folder that cannot be read holds nothing.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
