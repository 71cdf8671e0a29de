//! The exercise as it was last read in good order. A session goes on with that while the folder
//! is broken.

use std::sync::Arc;

use anyhow::Result;

use super::event::DiskProblem;
use crate::attempt::Attempt;
use crate::exercise::{Exercise, Spec, SpecSource, read_text};
use crate::problem::Level;

pub struct LoadedExercise {
    pub exercise: Exercise,
    pub spec: Arc<Spec>,
    pub levels: Level,
    /// Whether each of its parts has a reference solution.
    pub has_reference: Vec<bool>,
    /// What `spec` was made from. It is parsed again only when this changes.
    spec_source: Option<SpecSource>,
}

impl LoadedExercise {
    pub fn new(exercise: Exercise) -> Result<Self> {
        let mut loaded = Self {
            exercise,
            spec: Arc::default(),
            levels: Level::FIRST,
            has_reference: Vec::new(),
            spec_source: None,
        };
        loaded.read_spec()?;
        Ok(loaded)
    }

    /// Reads the manifest again. One that names a solution file which cannot be had is not taken,
    /// so `attempt` can always hold every solution file.
    pub fn reload_manifest(&mut self, attempt: &Attempt) -> Result<(), DiskProblem> {
        let dir = &self.exercise.dir;
        if !dir.is_dir() {
            return Err(DiskProblem::FolderMissing(dir.clone()));
        }
        let mut exercise = Exercise::at(dir).map_err(unreadable)?;
        // The manifest may name another default, but a choice among several languages stays.
        if self.exercise.manifest.languages().len() > 1 {
            exercise = exercise.in_language(self.exercise.manifest.language).map_err(unreadable)?;
        }
        let solution = exercise.manifest.solution_paths();
        for file in solution.filter(|file| !attempt.files.contains_key(*file)) {
            if !dir.join(file).exists() {
                return Err(DiskProblem::ManifestNamesMissingFile { file: file.into() });
            }
            read_text(&dir.join(file)).map_err(unreadable)?;
        }
        self.exercise = exercise;
        Ok(())
    }

    pub fn reload_spec(&mut self) -> Result<(), DiskProblem> {
        self.read_spec().map_err(unreadable)
    }

    fn read_spec(&mut self) -> Result<()> {
        let source = Some(self.exercise.spec_source()?);
        if source != self.spec_source {
            (self.spec, self.spec_source) = (self.exercise.spec()?.into(), source);
        }
        self.has_reference = self.exercise.parts().iter().map(Exercise::has_reference).collect();
        self.levels = self.exercise.levels_with(&self.spec);
        Ok(())
    }
}

fn unreadable(error: anyhow::Error) -> DiskProblem {
    DiskProblem::Unreadable { error: format!("{error:#}") }
}
