//! Takes the sandbox's place on systems that have none.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use super::local::Confinement;

/// No value of this type exists.
pub enum Sandbox {}

impl Sandbox {
    pub fn new(_private: Vec<PathBuf>) -> Result<Self> {
        bail!("it needs Linux 6.12 or later, on x86-64 or ARM64")
    }

    pub fn server(&self, _argv: &[String], _folder: &Path) -> Result<Command> {
        match *self {}
    }
}

impl Confinement for Sandbox {
    fn admit(&self, _installed: &Path) {
        match *self {}
    }

    fn confine(&self, _command: &mut Command, _dir: &Path) -> Result<()> {
        match *self {}
    }
}
