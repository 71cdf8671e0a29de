//! Finds pytest. It always runs on the user's own Python, so that their packages import.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::version_number::is_older;
use super::{folder, python};
use crate::system::paths_in;

const OLDEST: &str = "7";

pub struct Pytest {
    pub python: PathBuf,
    /// The folder of packages that holds it.
    pub folder: PathBuf,
    pub version: String,
}

/// The pytest that `setup` installed, else the user's own.
pub fn find() -> Result<Pytest> {
    let user = python::interpreter()?;
    let mut folders: Vec<_> = paths_in(&folder()?.join("python/lib"))
        .map(|library| library.join("site-packages"))
        .collect();
    let is_set_up = folders.iter().any(|folder| version_in(folder).is_some());
    if user.version < (3, 11) {
        // There pytest needs packages that pip leaves out for a later Python.
        folders.retain(|folder| folder.join("exceptiongroup").is_dir());
    }
    folders.extend(user.path);
    for folder in folders {
        if let Some(version) = version_in(&folder).filter(|version| !is_older(version, OLDEST)) {
            return Ok(Pytest { python: user.executable, folder, version });
        }
    }
    let remedy = match is_set_up {
        true => format!("{} -m pip install -U pytest", user.executable.display()),
        false => "greenroom setup python".into(),
    };
    bail!("pytest {OLDEST} or later was not found; install it with `{remedy}`")
}

fn version_in(packages: &Path) -> Option<String> {
    let source = fs::read_to_string(packages.join("_pytest/_version.py")).ok()?;
    let line = source.lines().find(|line| line.contains("version = "))?;
    Some(line.split(['\'', '"']).nth(1)?.into())
}
