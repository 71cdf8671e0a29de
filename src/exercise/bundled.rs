//! The exercises that are built into the binary.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};

use super::layout::is_clutter;

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

pub fn names() -> impl Iterator<Item = &'static str> {
    LIBRARY.dirs().filter_map(|dir| dir.path().to_str())
}

pub fn has(name: &str) -> bool {
    static NAMES: LazyLock<BTreeSet<&str>> = LazyLock::new(|| names().collect());
    NAMES.contains(name)
}

/// Every file of a bundled exercise, by its path in the exercise.
pub fn files(name: &str) -> BTreeMap<String, &'static [u8]> {
    let mut files = BTreeMap::new();
    let mut pending: Vec<_> = LIBRARY.get_dir(name).into_iter().collect();
    while let Some(dir) = pending.pop() {
        for entry in dir.entries() {
            let path = entry.path().strip_prefix(name).unwrap_or(entry.path());
            let path = path.to_string_lossy();
            match entry {
                _ if path.split('/').any(is_clutter) => {}
                DirEntry::Dir(inner) => pending.push(inner),
                DirEntry::File(file) => drop(files.insert(path.into(), file.contents())),
            }
        }
    }
    files
}

/// One text file of a bundled exercise. It is empty if there is none.
pub fn text(name: &str, path: &str) -> &'static str {
    let file = LIBRARY.get_file(format!("{name}/{path}"));
    file.and_then(|file| file.contents_utf8()).unwrap_or_default()
}
