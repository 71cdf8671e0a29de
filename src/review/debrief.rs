//! Where an attempt's time went, and what stood out in it.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use super::effort::{Effort, LONGEST_PAUSE};
use super::marks::has_failed;
use super::observations::{Observation, observations};
use super::{Replay, as_seconds};
use crate::journal::{Cause, Event, Millis, clock_time};
use crate::problem::{Level, LevelKind};
use crate::report::Status;
use crate::text::escape_markdown;

/// A longer pause while writing counts as reading.
const TYPING_PAUSE: Millis = 30_000;

pub const ESTIMATE: &str = "An estimate. Debugging runs from a failed run to the next that passes. \
    Otherwise a pause of over 30 s is reading, and one of over 20 min is time away.";

#[derive(Clone, Debug, Serialize)]
pub struct Debrief {
    /// How long the exercise was open before the first edit started the clock.
    #[serde(rename = "before_clock_seconds", serialize_with = "as_seconds")]
    pub before_clock: Millis,
    #[serde(skip)]
    pub kind: LevelKind,
    #[serde(rename = "time_estimate")]
    pub levels: Vec<TimeSplit>,
    pub observations: Vec<Observation>,
}

/// The parts add up to the level's time on the scorecard.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TimeSplit {
    pub level: Level,
    #[serde(rename = "reading_seconds", serialize_with = "as_seconds")]
    pub reading: Millis,
    #[serde(rename = "writing_seconds", serialize_with = "as_seconds")]
    pub writing: Millis,
    #[serde(rename = "debugging_seconds", serialize_with = "as_seconds")]
    pub debugging: Millis,
    /// Breaks, and the time after the last step.
    #[serde(rename = "away_seconds", serialize_with = "as_seconds")]
    pub away: Millis,
}

impl Debrief {
    pub fn of(replay: &Replay) -> Self {
        let effort = Effort::of(replay);
        let mut levels = BTreeMap::new();
        for (level, from, to) in replay.spans() {
            let split = levels.entry(level).or_insert(TimeSplit { level, ..TimeSplit::default() });
            split.add(replay, &effort, from, to);
        }
        Self {
            before_clock: before_clock(replay),
            kind: replay.end.level_kind(),
            levels: levels.into_values().collect(),
            observations: observations(replay, &effort),
        }
    }

    /// What to say beneath the times.
    pub fn footnote(&self) -> String {
        if self.before_clock < 1000 {
            return ESTIMATE.into();
        }
        let time = clock_time(self.before_clock);
        format!("{ESTIMATE} The spec was open for another {time} before the clock started.")
    }

    pub fn markdown(&self) -> String {
        let mut page = "| | Reading | Writing | Debugging | Away |\n|-|-|-|-|-|\n".to_string();
        for split in &self.levels {
            let times = [split.reading, split.writing, split.debugging, split.away].map(clock_time);
            let _ = writeln!(page, "| {} | {} |", self.kind.title(split.level), times.join(" | "));
        }
        let _ = writeln!(page, "\n{}\n", self.footnote());
        for Observation { elapsed, text, .. } in &self.observations {
            let _ = writeln!(page, "- {} {}", clock_time(*elapsed), escape_markdown(text));
        }
        page
    }

    /// The same as plain lines.
    pub fn lines(&self) -> Vec<String> {
        let split =
            |split: &TimeSplit| format!("{}  {}", self.kind.title(split.level), split.figures());
        let fact = |it: &Observation| format!("At {}  {}", clock_time(it.elapsed), it.text);
        (self.levels.iter().map(split))
            .chain([self.footnote()])
            .chain(self.observations.iter().map(fact))
            .collect()
    }
}

impl TimeSplit {
    /// Adds the stretch of work between two moments.
    fn add(&mut self, replay: &Replay, effort: &Effort, from: usize, to: usize) {
        let (mut has_edited, mut is_debugging) = (false, false);
        for step in &effort.until(to)[effort.until(from).len()..] {
            let event = &replay.recording.entry(step.index).record.event;
            // An editor that records nothing shows only its result, however long the writing took.
            let is_outside_edit = matches!(event, Event::Edit { cause: Cause::External, .. });
            if is_debugging {
                self.debugging += step.pause;
            } else if is_outside_edit || (has_edited && step.pause <= TYPING_PAUSE) {
                self.writing += step.pause;
            } else {
                self.reading += step.pause;
            }
            match event {
                Event::Edit { .. } => has_edited = true,
                Event::Run(run) if run.status == Status::Interrupted => {}
                Event::Run(run) => {
                    // A run before any edit shows what is left to write, and no bug.
                    let tests_new_code = has_edited || run.purpose.is_submission();
                    is_debugging = has_failed(run) && (tests_new_code || is_debugging);
                }
                _ => {}
            }
        }
        let time = replay.stamp(to).elapsed - replay.stamp(from).elapsed;
        self.away += time.saturating_sub(effort.between(from, to));
    }

    /// Reading, writing and debugging.
    pub fn parts(&self) -> [Millis; 3] {
        [self.reading, self.writing, self.debugging]
    }

    fn figures(&self) -> String {
        let [reading, writing, debugging] = self.parts().map(clock_time);
        let mut text = format!("reading {reading}, writing {writing}, debugging {debugging}");
        if self.away >= 1000 {
            let _ = write!(text, ", away {}", clock_time(self.away));
        }
        text
    }
}

fn before_clock(replay: &Replay) -> Millis {
    let Some(&first_edit) = replay.edits.first() else { return 0 };
    if replay.end.exam.is_some() {
        return 0;
    }
    let mut earlier = replay.recording.entries().take(first_edit);
    let opened = earlier.rposition(|entry| matches!(entry.record.event, Event::Header(_)));
    let time = replay.stamp(first_edit).moment - replay.stamp(opened.unwrap_or(0)).moment;
    if time > LONGEST_PAUSE { 0 } else { time }
}
