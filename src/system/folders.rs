//! Listing a folder that may not be there.

use std::fs;
use std::path::{Path, PathBuf};

/// What `folder` holds, in no order. A folder that cannot be read holds nothing.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The names of the same, without those that are not Unicode.
pub fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    paths_in(folder).filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
}
