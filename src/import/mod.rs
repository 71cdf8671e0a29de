//! Turns other platforms' questions into exercises.

mod assessment;
mod exercism;
mod question;
mod rich_text;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use question::{Config, Extras, Question};

use crate::exercise::layout::{MANIFEST, SPEC, check_path};
use crate::exercise::{Exercise, Manifest, Workspace, check_limits, read_text};
use crate::language::{Framework, Language};
use crate::text::truncate;

const MAX_SLUG_BYTES: usize = 60;
const NO_HIDDEN_SUITE: &str = "`run` shows your progress, and `submit` reports \"incomplete\"";

/// An exercise that is not written yet.
#[derive(Debug)]
pub struct Draft {
    pub name: String,
    /// What whoever imports it should know.
    pub notes: Vec<String>,
    files: BTreeMap<String, Vec<u8>>,
}

/// What a file or folder holds.
#[derive(Debug, Default)]
pub struct Found {
    pub drafts: Vec<Draft>,
    /// What was passed over, and why.
    pub skipped: Vec<String>,
}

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

/// Reads a JSON value, with an error that quotes the field at fault.
pub fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T> {
    // With one field a line, the line of an error is its field.
    let text = serde_json::to_string_pretty(value)?;
    serde_json::from_str(&text).map_err(|error| {
        let cause = error.to_string();
        let cause = truncate(cause.rsplit_once(" at line ").map_or(&*cause, |it| it.0), 200);
        match text.lines().nth(error.line().saturating_sub(1)).map(str::trim) {
            Some(field) if field.starts_with('"') => {
                anyhow!("{}: {cause}", truncate(field.trim_end_matches(','), 60))
            }
            _ => anyhow!("{cause}"),
        }
    })
}

impl Draft {
    fn new(name: String, manifest: &Manifest, spec: String) -> Result<Self> {
        let files = [(MANIFEST.into(), manifest.to_toml()?.into()), (SPEC.into(), spec.into())];
        Ok(Self { name, notes: Vec::new(), files: files.into() })
    }

    /// Adds a file that displaces no other, even where letter case does not count.
    fn add(&mut self, path: &str, content: impl Into<Vec<u8>>) -> Result<()> {
        check_path(path)?;
        let lower = path.to_lowercase();
        // Tests and cases are named here, and thousands of them must not be compared in pairs.
        if !path.starts_with("tests/") {
            let within = |inner: &str, outer: &str| {
                inner
                    .strip_prefix(outer)
                    .is_some_and(|rest| matches!(rest.get(..1), None | Some("/")))
            };
            let mut others = self.files.keys().map(|other| other.to_lowercase());
            let clash = others.any(|other| within(&other, &lower) || within(&lower, &other));
            ensure!(!clash, "`{path}` clashes with another file of the exercise; rename it");
        }
        ensure!(
            self.files.insert(path.into(), content.into()).is_none(),
            "`{path}` is there twice"
        );
        Ok(())
    }

    fn add_solution(&mut self, files: &[(&str, &str)]) -> Result<()> {
        check_limits(files.iter().map(|(path, text)| (*path, text.len())))?;
        files.iter().try_for_each(|(path, text)| self.add(path, *text))
    }
}

/// Makes a test that was written to lie beside the solution work from its group's folder.
fn relocated(test: &str, manifest: &Manifest) -> String {
    match manifest.framework {
        Some(Framework::PhpUnit) => test.replace("__DIR__", "dirname(__DIR__, 2)"),
        Some(Framework::Jest) if !test.contains("const __dirname") => {
            test.replace("__dirname", "process.cwd()")
        }
        _ => test.into(),
    }
}

/// A title as a file name: "Two Sum!" gives `two_sum`.
fn slug(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("_");
    slug.truncate(slug.floor_char_boundary(MAX_SLUG_BYTES));
    slug.trim_end_matches('_').into()
}
