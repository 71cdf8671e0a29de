//! The `file:` URIs by which editors and language servers name files.

use std::path::{Path, PathBuf};

use url::Url;

/// `None` for anything but a file, such as an old version shown by a Git extension.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    Url::parse(uri).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

pub fn uri_of(path: &Path) -> String {
    Url::from_file_path(path).map(String::from).unwrap_or_default()
}
