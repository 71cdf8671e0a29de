//! One attempt, reduced to what the coach needs. It depends on the journal alone.

use serde::{Deserialize, Serialize};

use crate::attempt::ClockState;
use crate::exercise::Files;
use crate::journal::{AttemptId, Cause, Event, History, Millis};
use crate::language::Language;
use crate::problem::{Group, Level};
use crate::review::{Effort, Replay, is_step};

/// Every time zone's midnight falls between two periods of this length.
const PERIOD: Millis = 15 * 60_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttemptResult {
    pub id: AttemptId,
    pub language: Option<Language>,
    /// Whether a guest worked in it. The other fields then describe what came before that.
    pub had_guest: bool,
    pub is_set: bool,
    pub is_fork: bool,
    pub has_started: bool,
    pub is_finished: bool,
    pub exam: Option<ExamTimes>,
    pub began_utc: Millis,
    /// The time of the last step, or else of the last record.
    pub last_utc: Millis,
    /// The candidate's clock at the last record.
    pub clock: Millis,
    /// The same without breaks.
    pub worked: Millis,
    /// That time again, by the wall clock at the start of the period that it fell in.
    pub periods: Vec<(Millis, Millis)>,
    pub hints: usize,
    pub has_submitted: bool,
    /// When a submission of each level first passed, from level 1 on. In a set, level N stands for
    /// any N questions.
    pub submitted: Vec<Pass>,
    /// The same for the public tests.
    pub cleared: Vec<Pass>,
    /// Checksums of the solution at the start and at the end.
    pub first_code: u32,
    pub last_code: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExamTimes {
    pub limit: Millis,
    /// When it ended or will end, by the wall clock.
    pub end_utc: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub utc: Millis,
    pub clock: Millis,
    pub worked: Millis,
    pub hints: usize,
}

impl AttemptResult {
    pub fn read(history: &History, id: AttemptId) -> anyhow::Result<Self> {
        Ok(Self::of(&Replay::new(id, history.read(id)?, None)?))
    }

    pub fn of(replay: &Replay) -> Self {
        let guest = first_guest_entry(replay);
        let last = guest.map_or(replay.last(), |index| index.saturating_sub(1));
        let (end, effort) = (replay.state(last).attempt, Effort::of(replay));
        let steps = effort.until(last);
        let utc = |index| replay.recording.entry(index).record.utc_ms;
        let mut periods: Vec<(Millis, Millis)> = Vec::new();
        for step in steps {
            let start = utc(step.index) / PERIOD * PERIOD;
            match periods.last_mut() {
                Some((period, time)) if *period == start => *time += step.pause,
                _ => periods.push((start, step.pause)),
            }
        }
        let (mut submitted, mut cleared) = (Vec::new(), Vec::new());
        for mark in replay.marks.iter().filter(|mark| mark.index <= last && mark.run().is_some()) {
            let then = replay.state(mark.index).attempt;
            let pass = Pass {
                utc: utc(mark.index),
                clock: then.clock.elapsed(),
                worked: effort.worked_by(mark.index),
                hints: then.help_taken(),
            };
            submitted.resize(then.submitted.count(), pass);
            cleared.resize(then.cleared.count(), pass);
        }
        let last_record = end.clock.last_active().unwrap_or(0);
        let exam = end.exam.as_ref().map(|exam| {
            let left = exam.limit.saturating_sub(end.clock.elapsed());
            ExamTimes { limit: exam.limit, end_utc: last_record.saturating_add(left) }
        });
        Self {
            id: replay.id,
            language: Language::of_path(&end.begin.entry),
            had_guest: guest.is_some(),
            is_set: end.begin.set,
            is_fork: end.begin.fork.is_some(),
            has_started: end.clock.state() == ClockState::Running
                || end.edits > 0
                || (guest.is_none() && end.exam.is_some() && end.is_finished())
                || !submitted.is_empty(),
            is_finished: end.is_finished(),
            exam,
            began_utc: replay.began(),
            last_utc: steps.last().map_or(last_record, |step| utc(step.index)),
            clock: end.clock.elapsed(),
            worked: effort.worked_by(last),
            periods,
            hints: end.help_taken(),
            has_submitted: end.runs.iter().any(|run| run.what.purpose.is_submission()),
            submitted,
            cleared,
            first_code: checksum(&replay.state(replay.first()).attempt.texts()),
            last_code: checksum(&end.texts()),
        }
    }

    /// Whether all the work in it was a guest's.
    pub fn is_hosted(&self) -> bool {
        self.had_guest && !self.has_started
    }

    /// Whether it began with the code that an `earlier` attempt wrote, or in the middle of one.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        earlier.id != self.id
            && earlier.began_utc <= self.began_utc
            && earlier.first_code != earlier.last_code
            && earlier.last_code == self.first_code
    }

    pub fn passed(&self) -> Level {
        Level(self.submitted.len() as u8)
    }
}

/// The start of the first segment in which someone other than the user was the candidate.
fn first_guest_entry(replay: &Replay) -> Option<usize> {
    let mut hosted_since = None;
    for (index, entry) in replay.recording.entries().enumerate() {
        match &entry.record.event {
            _ if entry.merged => {}
            Event::Header(header) => {
                let mut records = entry.segment.records.iter();
                let is_for_guest =
                    header.is_hosted() && !records.any(|it| it.event == Event::HostIsCandidate);
                hosted_since = is_for_guest.then_some(index);
            }
            // Hosting begins by recording what has changed on disk.
            Event::Edit { cause: Cause::External, .. } => {}
            event if hosted_since.is_some() && is_step(event) => return hosted_since,
            _ => {}
        }
    }
    // An interview that nobody has joined yet is not the user's practice either.
    hosted_since.filter(|index| *index == 0)
}

fn checksum(files: &Files) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for (_, text) in files.iter().filter(|(file, _)| Group::of_path(file).is_none()) {
        hasher.update(text.as_bytes());
    }
    hasher.finalize()
}
