//! Every exercise's listing and every attempt's result, with a cache that can be deleted.
//!
//! Each item is kept with a stamp of the files that it was read from, and is read again when the
//! stamp differs. A cache that is damaged, or that another build wrote, is ignored.

use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::attempt_result::AttemptResult;
use crate::exercise::layout::REFERENCE;
use crate::exercise::{Listing, Workspace};
use crate::journal::{AttemptId, History};
use crate::review::short;
use crate::system::{Readers, replace};
use crate::toolchain::Fingerprint;

type Stamp = u64;

/// Progress is reported after this many items have been read afresh.
const REPORT_EVERY: usize = 100;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Index {
    /// By name.
    pub listings: Vec<Listing>,
    listing_stamps: Vec<Stamp>,
    pub histories: Vec<IndexedHistory>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct IndexedHistory {
    pub exercise: String,
    /// In the history's order, so the latest is last.
    pub attempts: Vec<IndexedAttempt>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct IndexedAttempt {
    pub id: AttemptId,
    pub stamp: Stamp,
    /// Or why it cannot be read.
    pub result: Result<AttemptResult, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DamagedAttempt {
    pub exercise: String,
    pub attempt: AttemptId,
    pub damage: String,
}

impl DamagedAttempt {
    pub fn warning(&self) -> String {
        let Self { exercise, attempt, damage } = self;
        format!("Attempt {} of {exercise} is damaged, and is skipped: {damage}", short(attempt))
    }
}

impl Index {
    /// The index as it was last stored, which may be out of date.
    pub fn cached(workspace: &Workspace, cache: Option<&Path>) -> Option<Self> {
        let bytes = fs::read(cache_file(workspace, cache?)).ok()?;
        let (sum, body) = bytes.split_first_chunk()?;
        if *sum != checksum(body) {
            return None;
        }
        postcard::from_bytes(body).ok()
    }

    /// The index as things are now. `report` is told how many items have been read afresh.
    pub fn current(workspace: &Workspace, cache: Option<&Path>, report: &dyn Fn(usize)) -> Self {
        let old = Self::cached(workspace, cache).unwrap_or_default();
        let (mut new, mut count) = (Self::default(), 0);
        let mut count_one = || {
            count += 1;
            if count % REPORT_EVERY == 0 {
                report(count);
            }
        };
        for name in workspace.names() {
            let stamp = stamp_of(&workspace.folder_of(&name));
            new.listing_stamps.push(stamp);
            new.listings.push(match old.listings.binary_search_by(|it| it.name.cmp(&name)) {
                Ok(at) if old.listing_stamps.get(at) == Some(&stamp) => old.listings[at].clone(),
                _ => {
                    count_one();
                    workspace.listing(name)
                }
            });
        }
        let known = old.histories.iter().flat_map(|history| &history.attempts);
        let known: HashMap<_, _> = known.map(|it| ((it.id, it.stamp), it)).collect();
        for history in History::all(workspace.root()) {
            let mut attempts = Vec::new();
            for id in history.attempts() {
                let stamp = stamp_of(&history.segments_folder(id));
                if let Some(&attempt) = known.get(&(id, stamp)) {
                    attempts.push(attempt.clone());
                    continue;
                }
                count_one();
                let result = AttemptResult::read(&history, id).map_err(|it| format!("{it:#}"));
                attempts.push(IndexedAttempt { id, stamp, result });
            }
            new.histories.push(IndexedHistory { exercise: history.name().into(), attempts });
        }
        if let Some(cache) = cache
            && new != old
            && let Err(error) = new.store(&cache_file(workspace, cache))
        {
            log::warn!("the index was not cached: {error:#}");
        }
        new
    }

    fn store(&self, path: &Path) -> Result<()> {
        let body = postcard::to_stdvec(self)?;
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        replace(path, Readers::Owner, |file| {
            file.write_all(&checksum(&body))?;
            Ok(file.write_all(&body)?)
        })
    }
}

fn cache_file(workspace: &Workspace, cache: &Path) -> PathBuf {
    let mut name = Fingerprint::default();
    name.add(workspace.root().as_os_str().as_encoded_bytes());
    cache.join("index").join(name.finish())
}

/// It covers the binary too, which holds the bundled exercises and decides the layout.
fn checksum(body: &[u8]) -> [u8; 4] {
    let mut build = Fingerprint::default();
    build.add_installed(std::env::current_exe().unwrap_or_default());
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(build.finish().as_bytes());
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

/// Changes with what is directly in `folder`, and with the names in its folders of tests.
fn stamp_of(folder: &Path) -> Stamp {
    let counts = |entry: &DirEntry| match entry.depth() {
        1 => entry.file_name() != REFERENCE,
        _ => entry.file_type().is_dir(),
    };
    let entries = WalkDir::new(folder).max_depth(2).follow_links(true).into_iter();
    let mut stamp: Stamp = 0;
    for entry in entries.filter_entry(counts).flatten() {
        let Ok(file) = entry.metadata() else { continue };
        let mut hasher = DefaultHasher::new();
        (entry.path(), file.len(), file.modified().ok(), file.ctime(), file.ctime_nsec())
            .hash(&mut hasher);
        // A sum does not depend on the order in which a folder is listed.
        stamp = stamp.wrapping_add(hasher.finish());
    }
    stamp
}
