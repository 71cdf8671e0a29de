//! Proves an exercise: its files are in order, its reference passes, and its starter and its
//! wrong solutions do not.

mod brute_force;
mod finding;
mod layout;
mod solutions;
pub mod wrong;

use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

pub use finding::{Checked, Finding, Verdict};
pub use layout::paths_in;
use solutions::SolutionChecks;

use crate::exercise::layout::MANIFEST;
use crate::exercise::{Exercise, Listing, Workspace};
use crate::language::Language;
use crate::runner::{Cancel, Options, Runner};

/// Under these two, a set of strings comes out in different orders.
const HASH_SEEDS: [u32; 2] = [1, 2];

/// Opens a workspace's exercises and the bundled ones, and installs nothing in the workspace.
pub struct Catalog {
    workspace: Workspace,
    listings: Vec<Listing>,
    /// Where bundled exercises are unpacked.
    scratch: TempDir,
}

impl Catalog {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let (listings, scratch) = (workspace.list(), tempfile::tempdir()?);
        Ok(Self { workspace: workspace.clone(), listings, scratch })
    }

    pub fn names(&self) -> Vec<String> {
        self.listings.iter().map(|listing| listing.name.clone()).collect()
    }

    /// Whether there is something by this name or path, even if it cannot be opened.
    pub fn has(&self, name: &str) -> bool {
        self.listing(name).is_some() || Path::new(name).join(MANIFEST).is_file()
    }

    pub fn open(&self, name: &str) -> Result<Exercise> {
        match self.listing(name) {
            Some(listing) if !listing.installed => {
                Workspace::locate(Some(self.scratch.path()))?.open(&listing.name)
            }
            _ => self.workspace.open(name),
        }
    }

    fn listing(&self, name: &str) -> Option<&Listing> {
        let exact = self.listings.iter().find(|listing| listing.name == name);
        let name = (!Path::new(name).is_dir()).then(|| name.to_lowercase());
        exact.or_else(|| self.listings.iter().find(|it| Some(it.name.to_lowercase()) == name))
    }
}

pub struct Checker {
    runners: [Runner; 2],
    /// The language in which to try the starter, where an exercise takes it.
    language: Option<Language>,
}

impl Checker {
    pub fn new(options: &Options) -> Self {
        let runner = |seed| {
            let mut options = options.clone();
            options.hash_seed = Some(seed);
            Runner::new(options)
        };
        Self { runners: HASH_SEEDS.map(runner), language: None }
    }

    pub fn in_language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
    }

    /// Checks what `opened` holds. An exercise that cannot be opened has that as its finding.
    pub fn check(&self, name: &str, opened: Result<Exercise>, cancel: &Cancel) -> Checked {
        let exercise = match opened {
            Ok(exercise) => exercise,
            Err(error) => {
                let mut checked = Checked::new(name);
                checked.add(Finding::error(MANIFEST, format!("{error:#}")));
                return checked;
            }
        };
        let in_asked = self.language.and_then(|language| exercise.in_language(language).ok());
        let exercise = in_asked.unwrap_or(exercise);
        let mut checked = Checked::new(&exercise.name);
        if exercise.manifest.question_count() > 0 {
            layout::inspect_set(&exercise, &mut checked);
            return checked;
        }
        // A pad has nothing to prove.
        if exercise.manifest.pad {
            return checked;
        }
        let Some(starter) = layout::inspect(&exercise, &mut checked) else {
            return checked;
        };
        let solutions = SolutionChecks { exercise: &exercise, runners: &self.runners, cancel };
        if let Err(error) = solutions.run(&starter, &mut checked) {
            checked.give_up(&error);
        }
        checked
    }
}
