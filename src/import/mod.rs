//! Turns other platforms' questions into exercises.

mod assessment;
mod draft;
mod exercism;
mod question;
mod rich_text;
#[cfg(test)]
mod tests;

pub use draft::{Draft, Found, from_json};
use draft::{NO_HIDDEN_SUITE, relocated, slug};

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use question::{Config, Extras, Question};

use crate::exercise::{Exercise, Workspace, read_text};

/// Reads an Exercism exercise's folder, or a file of AssessmentOS questions. `name`, or else the
/// file's, is the title of a question that is a bare `config`.
pub fn read(path: &Path, name: Option<&str>) -> Result<Found> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let found = match path.is_dir() {
        true => exercism::read(path).map(|draft| Found { drafts: vec![draft], skipped: vec![] }),
        false => assessment::parse(&read_text(path)?, name.unwrap_or(&stem)),
    };
    found.with_context(|| format!("cannot import {}", path.display()))
}

/// Writes drafts into a workspace. If any name is taken, none is written.
pub fn create(workspace: &Workspace, drafts: &[Draft]) -> Result<Vec<Exercise>> {
    let taken: BTreeSet<_> = workspace.list().iter().map(|it| it.name.to_lowercase()).collect();
    for Draft { name, .. } in drafts {
        ensure!(
            !taken.contains(&name.to_lowercase()),
            "an exercise named `{name}` already exists, and is never overwritten; give another name"
        );
    }
    drafts.iter().map(|draft| workspace.create(&draft.name, &draft.files)).collect()
}
