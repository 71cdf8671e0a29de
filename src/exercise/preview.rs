//! The start of a spec, read without installing its exercise.

use anyhow::Result;

use super::layout::{MANIFEST, SPEC};
use super::{Exercise, Manifest, Spec, Workspace, bundled, translation};
use crate::language::Language;

impl Workspace {
    /// The introduction and the first level in Markdown. Later levels are left out, since an exam
    /// keeps them locked.
    pub fn preview(&self, name: &str, language: Language) -> Result<String> {
        let dir = self.folder_of(name);
        let (manifest, mut text) = if dir.exists() {
            let exercise = Exercise::at(&dir)?;
            let text = exercise.spec_text()?;
            (exercise.manifest, text)
        } else {
            (Manifest::parse(bundled::text(name, MANIFEST))?, bundled::text(name, SPEC).to_owned())
        };
        if manifest.question_count() > 0 && text.is_empty() {
            text = format!("{} questions on one clock, in any order.", manifest.question_count());
        }
        if let Some(interface) = &manifest.interface {
            text = translation::translate(&text, interface, language);
        }
        let spec = Spec::parse(&text);
        Ok(match spec.levels.first() {
            Some(first) => format!("{}\n\n## Level {}\n\n{}", spec.intro, first.number, first.body),
            None => spec.intro,
        })
    }
}
