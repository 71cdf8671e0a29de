//! The exercises that are built into the binary.

use std::collections::BTreeMap;
use std::ffi::OsStr;

use include_dir::{Dir, DirEntry, include_dir};

use super::layout::is_clutter;

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

pub fn names() -> impl Iterator<Item = &'static str> {
    LIBRARY.dirs().filter_map(|dir| dir.path().to_str()).filter(|name| !is_clutter(name))
}

pub fn has(name: &str) -> bool {
    folder(name).is_some()
}

/// The entries are sorted. `Dir::get_dir` would compare the path of every file in the library.
fn folder(name: &str) -> Option<&'static Dir<'static>> {
    let entries = LIBRARY.entries();
    let place = entries.binary_search_by_key(&OsStr::new(name), |it| it.path().as_os_str());
    entries[place.ok()?].as_dir()
}

/// Every file of a bundled exercise, by its path in the exercise.
pub fn files(name: &str) -> BTreeMap<String, &'static [u8]> {
    let mut files = BTreeMap::new();
    let mut pending: Vec<_> = folder(name).into_iter().collect();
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
    let file = folder(name).and_then(|folder| folder.get_file(format!("{name}/{path}")));
    file.and_then(|file| file.contents_utf8()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_exercise_is_found_by_its_exact_name() {
        assert!(names().count() > 100 && names().all(has));
        assert!(!has("parcel_lockers/tests") && !has("Parcel_lockers") && !has(""));
    }
}
