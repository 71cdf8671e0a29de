//! Writes drafts into a workspace, and never over an exercise.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::draft::Draft;
use crate::exercise::layout::{EXERCISES, SPEC};
use crate::exercise::{Exercise, Workspace};

/// What became of a draft.
pub struct Imported {
    pub exercise: Exercise,
    /// False if the same problem had been imported before, and nothing was written.
    pub is_new: bool,
    pub notes: Vec<String>,
}

fn taken_names(workspace: &Workspace) -> BTreeSet<String> {
    workspace.names().iter().map(|name| name.to_lowercase()).collect()
}

/// Writes drafts under their own names. If any name is taken, none is written.
pub fn create(workspace: &Workspace, drafts: &[Draft]) -> Result<Vec<Exercise>> {
    let taken = taken_names(workspace);
    for Draft { name, .. } in drafts {
        ensure!(
            !taken.contains(&name.to_lowercase()),
            "an exercise named `{name}` already exists, and is never overwritten; give another name with --name"
        );
    }
    drafts.iter().map(|draft| workspace.create(&draft.name, &draft.files)).collect()
}

/// Writes a draft where nobody can be asked for a name: NAME_2 is used if another problem has NAME.
pub fn create_once(workspace: &Workspace, draft: Draft) -> Result<Imported> {
    let taken = taken_names(workspace);
    let (mut name, mut copy) = (draft.name.clone(), 1);
    while taken.contains(&name.to_lowercase()) {
        let dir = workspace.root().join(EXERCISES).join(&name);
        if std::fs::read(dir.join(SPEC)).ok().as_ref() == draft.files.get(SPEC) {
            let exercise = Exercise::at(&dir)?;
            if exercise.own_language() == draft.language {
                return Ok(Imported { exercise, is_new: false, notes: Vec::new() });
            }
        }
        copy += 1;
        name = format!("{}_{copy}", draft.name);
    }
    let exercise = workspace.create(&name, &draft.files)?;
    Ok(Imported { exercise, is_new: true, notes: draft.notes })
}
