//! Takes the place of the sandbox's rules on systems that cannot enforce them.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};

/// No value of this type exists.
pub enum Restrictions {}

impl Restrictions {
    pub fn new() -> Result<Self> {
        bail!("it needs Linux, on x86-64 or ARM64")
    }

    pub fn add_to(
        &self,
        _command: &mut Command,
        _readable: &mut dyn Iterator<Item = &Path>,
        _own: &Path,
        _interval: Duration,
    ) -> Result<()> {
        match *self {}
    }
}
