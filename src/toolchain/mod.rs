//! Finds, installs and diagnoses the programs that Greenroom starts.

mod diagnosis;
mod fingerprint;
mod install;
mod pytest;
mod python;
mod servers;
mod tool;
mod version;
mod version_number;

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use crate::language::Language;
use crate::system::os;

pub use diagnosis::{Finding, diagnose, diagnose_language};
pub use fingerprint::Fingerprint;
pub use install::install;
pub use python::python;
pub use servers::{missing_servers, not_installed};

/// The first thing that running `language` lacks, with the command that installs it.
pub fn missing_tool(language: Language) -> Option<String> {
    let tool = language.facts().tools.iter().find(|tool| tool.installed().is_err())?;
    Some(format!("no {}: {}", tool.name(), tool.remedy()))
}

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

/// A program in Greenroom's own folder, else on the `PATH`, else where Homebrew keeps it.
pub fn find(program: &str) -> Option<PathBuf> {
    let own = folder().ok().and_then(|folder| {
        let places = ["python/bin", "node/node_modules/.bin", "go/bin"];
        places.into_iter().map(|bin| folder.join(bin).join(program)).find(|path| path.is_file())
    });
    let on_path = || which::which(program).ok();
    // macOS has a `java` and a `javac` on the `PATH` even where there is no Java.
    if os::PLACEHOLDER_PROGRAMS.contains(&program) {
        let real = on_path().filter(|path| !path.starts_with("/usr/bin"));
        let system = || if os::has_system_java() { on_path() } else { None };
        return real.or_else(|| keg_only(program)).or_else(system);
    }
    own.or_else(on_path).or_else(|| keg_only(program))
}

/// A program of the Homebrew packages that are installed without being put on the `PATH`.
fn keg_only(program: &str) -> Option<PathBuf> {
    let chosen = std::env::var_os("HOMEBREW_PREFIX").map(PathBuf::from);
    let prefixes = chosen.into_iter().chain(os::PACKAGE_PREFIXES.map(PathBuf::from));
    (prefixes.flat_map(|prefix| ["opt/openjdk/bin", "opt/llvm/bin"].map(|bin| prefix.join(bin))))
        .map(|bin| bin.join(program))
        .find(|path| path.is_file())
}

fn user_folders() -> Result<impl BaseStrategy> {
    etcetera::choose_base_strategy().context("there is no home folder; set HOME")
}
