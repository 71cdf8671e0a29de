//! The kinds of new attempt, and the terms and files that each starts with.

use super::starter;
use crate::exercise::{Exercise, Files};
use crate::journal::{Begin, Fork, Millis};
use crate::problem::Level;

#[derive(Clone, Debug)]
pub enum Fresh {
    KeepCode,
    Starter,
    /// From the starter, against a countdown: by default the exercise's duration.
    Exam {
        millis: Option<Millis>,
    },
    /// From a recorded moment of another attempt.
    Fork {
        fork: Fork,
        files: Files,
        exam_millis: Option<Millis>,
    },
}

impl Fresh {
    pub(super) fn terms(&self, exercise: &Exercise) -> Begin {
        let duration = Millis::from(exercise.manifest.duration_minutes) * 60_000;
        let (exam_millis, fork) = match self {
            Self::KeepCode | Self::Starter => (None, None),
            Self::Exam { millis } => (Some(millis.unwrap_or(duration)), None),
            Self::Fork { fork, exam_millis, .. } => (*exam_millis, Some(*fork)),
        };
        let (entry, set) = (exercise.entry().into(), exercise.is_set());
        Begin { exercise: exercise.name.clone(), entry, exam_millis, fork, set }
    }

    /// The files that the new attempt starts with. The `present` tests of the candidate's would
    /// give answers away in an exam or a retry, and would be someone else's to a `hosted` guest.
    pub(super) fn files(&self, exercise: &Exercise, present: &Files, hosted: bool) -> Files {
        let (replacements, keeps_own_tests) = match self {
            Self::KeepCode => return present.clone(),
            Self::Starter => (starter::of(exercise, None), !hosted),
            Self::Exam { .. } => (starter::of(exercise, Some(Level::FIRST)), false),
            Self::Fork { files, .. } => (files.clone(), false),
        };
        let mut files = present.clone();
        files.retain(|file, _| keeps_own_tests || exercise.is_solution(file));
        files.extend(replacements.into_iter().filter(|(file, _)| exercise.is_editable(file)));
        files
    }
}
