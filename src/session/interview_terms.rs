//! What a host sets for an interview, and the exercise that holds its questions.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::offline::latest_attempt;
use crate::config::rubric;
use crate::exercise::{Exercise, Manifest, Workspace};
use crate::journal::{History, Rating};
use crate::language::{Language, Mode};

/// These outlast an attempt, since a change of language starts a new one.
#[derive(Clone, Default)]
pub struct InterviewTerms {
    pub candidate: Option<String>,
    /// With nothing filled in.
    pub rubric: Arc<Vec<Rating>>,
    /// Whether guests wait until the interviewer starts the clock.
    pub lobby: bool,
}

/// A rubric with nothing filled in: that of `file`, else the user's own, else the usual one.
pub fn blank_rubric(file: Option<&Path>) -> Result<Arc<Vec<Rating>>> {
    let blank = |(criterion, guidance)| Rating { criterion, guidance, ..Rating::default() };
    Ok(Arc::new(rubric::criteria(file)?.into_iter().map(blank).collect()))
}

/// The exercise for an interview of these `questions` and then, if asked for, a blank pad. With
/// `resume`, that is the latest unfinished interview of the same kind, if there is one.
pub fn interview_exercise(
    workspace: &Workspace,
    mut questions: Vec<Exercise>,
    with_pad: bool,
    resume: bool,
) -> Result<Exercise> {
    if let ([only], false) = (&questions[..], with_pad) {
        return Ok(only.clone());
    }
    let scratch = tempfile::tempdir()?;
    let is_just_pad = questions.is_empty();
    if with_pad && !is_just_pad {
        questions.push(Workspace::locate(Some(scratch.path()))?.blank_pad("pad")?);
    }
    let stem = if is_just_pad { "pad" } else { "interview" };
    let latest = workspace.numbered(stem).pop().and_then(|(_, name)| workspace.open(&name).ok());
    if resume
        && let Some(latest) = latest
        && latest.manifest.problems.iter().eq(questions.iter().map(|it| &it.name))
        && !latest_attempt(&History::of(&latest)).is_finished()
    {
        return Ok(latest);
    }
    if is_just_pad {
        return workspace.blank_pad(&workspace.free_name(stem));
    }
    let level_minutes: Vec<_> = questions.iter().map(|it| it.manifest.duration_minutes).collect();
    let names: Vec<_> = questions.iter().map(|question| question.name.as_str()).collect();
    let manifest = Manifest {
        title: "Interview".into(),
        summary: format!("An interview on {}", names.join(", ")),
        duration_minutes: level_minutes.iter().sum(),
        level_minutes,
        one_off: true,
        ..Manifest::new(Language::Python, Mode::Calls)
    };
    workspace.create_set(stem, manifest, &questions)
}
