//! An exercise that is not written yet, and what the importers share in making one.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::exercise::layout::{MANIFEST, SPEC, check_path};
use crate::exercise::{Manifest, check_limits};
use crate::language::{Framework, Language};
use crate::text::truncate;

pub const MAX_SLUG_BYTES: usize = 60;

/// Where an imported checker is put.
pub const CHECKER: &str = "tests/checker.py";

pub const NO_HIDDEN_SUITE: &str = "`run` shows your progress, and `submit` reports \"incomplete\"";

/// An exercise that is not written yet.
#[derive(Debug)]
pub struct Draft {
    pub name: String,
    /// What whoever imports it should know.
    pub notes: Vec<String>,
    pub(super) language: Language,
    pub(super) files: BTreeMap<String, Vec<u8>>,
}

impl Draft {
    pub(super) fn new(name: String, manifest: &Manifest, spec: String) -> Result<Self> {
        let files = [(MANIFEST.into(), manifest.to_toml()?.into()), (SPEC.into(), spec.into())];
        // A title may have no letter or digit to make a name of.
        let name = if name.is_empty() { "problem".into() } else { name };
        Ok(Self { name, notes: Vec::new(), language: manifest.language, files: files.into() })
    }

    /// Adds a file that displaces no other, even where letter case does not count.
    pub(super) fn add(&mut self, path: &str, content: impl Into<Vec<u8>>) -> Result<()> {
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

    pub(super) fn add_solution(&mut self, files: &[(&str, &str)]) -> Result<()> {
        check_limits(files.iter().map(|(path, text)| (*path, text.len())))?;
        files.iter().try_for_each(|(path, text)| self.add(path, *text))
    }
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a file or folder holds.
#[derive(Debug, Default)]
pub struct Found {
    pub drafts: Vec<Draft>,
    /// What was passed over, and why.
    pub skipped: Vec<String>,
}

impl From<Draft> for Found {
    fn from(draft: Draft) -> Self {
        Self { drafts: vec![draft], skipped: Vec::new() }
    }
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

/// Makes a test that was written to lie beside the solution work from its group's folder.
pub fn relocated(test: &str, manifest: &Manifest) -> String {
    match manifest.framework {
        Some(Framework::PhpUnit) => test.replace("__DIR__", "dirname(__DIR__, 2)"),
        Some(Framework::Jest) if !test.contains("const __dirname") => {
            test.replace("__dirname", "process.cwd()")
        }
        _ => test.into(),
    }
}

/// A title as a file name: "Two Sum!" gives `two_sum`.
pub fn slug(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("_");
    slug.truncate(slug.floor_char_boundary(MAX_SLUG_BYTES));
    slug.trim_end_matches('_').into()
}

/// `two-fer` gives "Two fer".
pub fn title(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '-' || c == '_' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
