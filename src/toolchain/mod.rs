//! Finds, installs and diagnoses the programs that Greenroom starts.

mod diagnosis;
mod fingerprint;
mod install;
mod python;
mod tool;

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

pub use diagnosis::{Finding, diagnose};
pub use fingerprint::Fingerprint;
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
