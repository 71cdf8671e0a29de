//! Starting a new attempt, without losing the code or the history of the last one.

use std::time::Instant;

use anyhow::{Context, Result};

use super::disk::{self, Disk};
use super::recorder::Recorder;
use super::runs::Runs;
use super::{Right, Seat, SeatId, Session};
use crate::attempt::Attempt;
use crate::exercise::{Exercise, Files, Group};
use crate::journal::{Begin, Fork, History, Millis, Recording};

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

    /// The files that the new attempt starts with. One's own tests stay, unless it is `hosted`:
    /// a guest must not find someone else's.
    pub(super) fn files(&self, exercise: &Exercise, present: &Files, hosted: bool) -> Files {
        let replacements = match self {
            Self::KeepCode => return present.clone(),
            Self::Starter | Self::Exam { .. } => {
                exercise.starter().unwrap_or_else(|| first_recorded(exercise))
            }
            Self::Fork { files, .. } => files.clone(),
        };
        let kept = present
            .clone()
            .into_iter()
            .filter(|(file, _)| !hosted || Group::of_path(file).is_none());
        kept.chain(replacements.into_iter().filter(|(file, _)| exercise.is_editable(file)))
            .collect()
    }
}

/// Without a starter of its own, an exercise's is the solution as it was first recorded.
fn first_recorded(exercise: &Exercise) -> Files {
    let history = History::of(exercise);
    // By when it began: an attempt that was copied in or salvaged has no place in the order.
    let began = |recording: &Recording| {
        recording.entries().next().map_or(Millis::MAX, |first| first.record.utc_ms)
    };
    let oldest = history
        .attempts()
        .into_iter()
        .flat_map(|id| history.read(id))
        .min_by_key(began)
        .unwrap_or_default();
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
        // Starting over in the middle of an exam starts that exam over.
        let fresh = match (fresh, self.attempt().lock()) {
            (Fresh::Starter, Some(_)) => Fresh::Exam { millis: self.attempt().begin.exam_millis },
            (fresh, _) => fresh,
        };
        self.start_afresh(fresh)?;
        self.announce("New attempt. The last one, with its code, is in the history.");
        Ok(())
    }

    pub(super) fn start_afresh(&mut self, fresh: Fresh) -> Result<()> {
        self.wind_up();
        self.rescan();
        let present = self.attempt().texts();
        let files = fresh.files(&self.exercise, &present, self.is_hosted());
        if files != present {
            self.exercise.editable_files()?;
            self.flush()
                .context("Nothing was changed, as the present code could not be recorded first")?;
        }
        for (file, text) in files.iter().filter(|&(file, text)| present.get(file) != Some(text)) {
            disk::write(&self.exercise, file, text)?;
        }
        for file in present.keys().filter(|file| !files.contains_key(*file)) {
            std::fs::remove_file(self.exercise.dir.join(file))
                .with_context(|| format!("cannot remove {file}"))?;
        }
        let (history, origin) = (History::of(&self.exercise), self.options.frontend.origin());
        self.recorder = Recorder::begin(&history, origin, fresh.terms(&self.exercise), &files);
        (self.disk, self.runs, self.pointer, self.warm_due) =
            (Disk::default(), Runs::default(), None, Some(Instant::now()));
        self.read_only.clear();
        for seat in &mut self.seats {
            *seat = Seat { present: seat.present, ..Seat::new(seat.role, self.exercise.entry()) };
        }
        self.start_exam_clock();
        Ok(())
    }
}
