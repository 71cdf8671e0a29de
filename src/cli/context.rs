//! What every command may need from the global options.

use std::path::PathBuf;

use anyhow::Result;

use crate::exercise::{Exercise, Workspace};
use crate::language::Language;
use crate::session::in_chosen_language;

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
        self.exercise_in(name, &LanguageArg::default())
    }

    pub fn exercise_in(&self, name: &str, asked: &LanguageArg) -> Result<Exercise> {
        in_chosen_language(self.workspace()?.open(name)?, asked.language)
    }
}

/// The exit status of a wrong command or set-up.
pub const SETUP_ERROR: u8 = 2;

#[derive(Default, clap::Args)]
pub struct LanguageArg {
    /// The language to solve it in [default: the latest attempt's, else your setting]
    #[arg(long, value_name = "L", ignore_case = true)]
    pub language: Option<Language>,
}
