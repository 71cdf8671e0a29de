//! Tells whether a path still names a file that is open.

use std::fs::File;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// False once the file has been deleted, moved away or replaced by another.
pub fn is_still_at(file: &File, path: &Path) -> bool {
    match (file.metadata(), path.metadata()) {
        (Ok(open), Ok(named)) => (open.dev(), open.ino()) == (named.dev(), named.ino()),
        _ => false,
    }
}
