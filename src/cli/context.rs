//! What every command may need from the global options.

use std::path::PathBuf;

use anyhow::Result;

use crate::exercise::{Exercise, Workspace};

/// What every command may need from the global options.
pub struct Context {
    /// The workspace that the user named, if any.
    pub workspace: Option<PathBuf>,
    pub sandbox: bool,
    /// The theme that the user named, if any.
    pub theme: Option<String>,
}

impl Context {
    pub fn workspace(&self) -> Result<Workspace> {
        Workspace::locate(self.workspace.as_deref())
    }

    pub fn exercise(&self, name: &str) -> Result<Exercise> {
        self.workspace()?.open(name)
    }
}

/// The exit status of a wrong command or set-up.
pub const SETUP_ERROR: u8 = 2;
