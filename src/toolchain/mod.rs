//! Finds, installs and diagnoses the programs that Greenroom starts.

mod diagnosis;
mod install;
mod python;
mod tool;

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};

pub use diagnosis::{Finding, diagnose};
pub use install::install;
pub use python::python;
pub use tool::Tool;

/// Greenroom's own tools: what `setup` installs, and what is built from toolchains alone.
pub fn folder() -> Result<PathBuf> {
    match std::env::var_os("GREENROOM_TOOLS").filter(|path| !path.is_empty()) {
        Some(path) => Ok(std::path::absolute(path)?),
        None => Ok(user_folders()?.data_dir().join("greenroom/tools")),
    }
}

/// What can be deleted at any time, at the cost of some waiting.
pub fn cache_folder() -> Result<PathBuf> {
    Ok(user_folders()?.cache_dir().join("greenroom"))
}

/// A program in Greenroom's own folder, else on the `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let own = folder().ok().and_then(|folder| {
        let places = ["python/bin", "node/node_modules/.bin"];
        places.into_iter().map(|bin| folder.join(bin).join(program)).find(|path| path.is_file())
    });
    own.or_else(|| which::which(program).ok())
}

fn user_folders() -> Result<impl BaseStrategy> {
    etcetera::choose_base_strategy().context("there is no home folder; set HOME")
}

/// A cache key: a hash of everything that the cached value depends on.
#[derive(Default)]
pub struct Fingerprint(Sha256);

impl Fingerprint {
    pub fn add(&mut self, part: impl AsRef<[u8]>) -> &mut Self {
        // The length keeps neighbouring parts apart.
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    /// Adds a file by its size and time, for installed files that are too large to read.
    pub fn add_installed(&mut self, path: impl AsRef<std::path::Path>) -> &mut Self {
        let path = path.as_ref();
        let stamp = path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        self.add(format!("{path:?} {stamp:?}"))
    }

    pub fn finish(self) -> String {
        self.0.finalize().iter().take(16).map(|byte| format!("{byte:02x}")).collect()
    }
}
