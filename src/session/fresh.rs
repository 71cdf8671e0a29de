//! Starting a new attempt, without losing the code or the history of the last one.

use anyhow::{Context, Result};

use super::disk::{self, Disk};
use super::recorder::Recorder;
use super::runs::Runs;
use super::{Right, Seat, SeatId, Session};
use crate::attempt::Attempt;
use crate::exercise::{Exercise, Files};
use crate::journal::{Begin, Fork, History, Millis};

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
        Begin { exercise: exercise.name.clone(), entry: exercise.entry().into(), exam_millis, fork }
    }

    /// The files that the new attempt puts in the place of the present ones.
    fn files(&self, exercise: &Exercise) -> Files {
        let mut files = match self {
            Self::KeepCode => Files::new(),
            Self::Starter | Self::Exam { .. } => {
                exercise.starter().unwrap_or_else(|| first_recorded(exercise))
            }
            Self::Fork { files, .. } => files.clone(),
        };
        files.retain(|file, _| exercise.is_editable(file));
        files
    }

    /// Whether starting would change none of `files`.
    pub(super) fn keeps(&self, exercise: &Exercise, files: &Files) -> bool {
        self.files(exercise).iter().all(|(file, text)| files.get(file) == Some(text))
    }
}

/// Without a starter of its own, an exercise's is the solution as it was first recorded.
fn first_recorded(exercise: &Exercise) -> Files {
    let history = History::of(exercise);
    let oldest =
        history.attempts().first().and_then(|&id| history.read(id).ok()).unwrap_or_default();
    let (mut attempt, mut files) = (Attempt::default(), Files::new());
    for entry in oldest.entries() {
        if attempt.apply_entry(entry).is_err() || attempt.edits > 0 {
            break;
        }
        files = attempt.texts();
    }
    files.retain(|file, _| exercise.manifest.solution_paths().any(|path| path == file));
    files
}

impl Session {
    pub fn new_attempt(&mut self, seat: SeatId, fresh: Fresh) -> Result<()> {
        self.seat(seat).role.require(Right::Steer)?;
        self.start_afresh(fresh)?;
        self.announce("New attempt. The last one, with its code, is in the history.");
        Ok(())
    }

    pub(super) fn start_afresh(&mut self, fresh: Fresh) -> Result<()> {
        // Starting over in the middle of an exam starts that exam over.
        let fresh = match (fresh, self.lock()) {
            (Fresh::Starter, Some(_)) => Fresh::Exam { millis: self.attempt().begin.exam_millis },
            (fresh, _) => fresh,
        };
        self.wind_up();
        self.rescan();
        let mut files = self.attempt().texts();
        let mut replacements = fresh.files(&self.exercise);
        replacements.retain(|file, text| files.get(file) != Some(text));
        if !replacements.is_empty() {
            self.exercise.editable_files()?;
            self.flush()
                .context("Nothing was changed, as the present code could not be recorded first")?;
        }
        for (file, text) in replacements {
            disk::write(&self.exercise, &file, &text)?;
            files.insert(file, text);
        }
        let (history, origin) = (History::of(&self.exercise), self.options.frontend.origin());
        self.recorder = Recorder::begin(&history, origin, fresh.terms(&self.exercise), &files);
        (self.disk, self.runs, self.pointer, self.warmed) =
            (Disk::default(), Runs::default(), None, false);
        self.read_only.clear();
        for seat in &mut self.seats {
            *seat = Seat { present: seat.present, ..Seat::new(seat.role, self.exercise.entry()) };
        }
        self.start_exam_clock();
        Ok(())
    }
}
