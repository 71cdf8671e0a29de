//! An attempt in a few figures.

use std::collections::BTreeMap;

use serde::Serialize;

use super::overview::{AttemptState, Overview};
use super::{Debrief, MarkKind, Replay, Writer, as_seconds, limitations};
use crate::journal::{Millis, SegmentId, clock_time};
use crate::problem::Level;
use crate::text::plural;

/// The usual longest pause between edits that still counts as activity.
pub const IDLE_SECONDS: u32 = 120;

const CAVEAT: &str =
    "A gap or a paste is a fact about the recording, and proves nothing about the candidate.";

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub overview: Overview,
    pub exercise: String,
    /// What the candidate's clock showed at the last record.
    #[serde(rename = "recorded_seconds", serialize_with = "as_seconds")]
    pub recorded: Millis,
    pub exam: bool,
    pub level: Level,
    pub edits_by: BTreeMap<Writer, usize>,
    pub pastes: usize,
    pub runs: usize,
    pub submissions: usize,
    pub activity_estimate: Activity,
    pub debrief: Debrief,
    pub segments: Vec<SegmentSummary>,
    pub limitations: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Activity {
    pub idle_seconds: u32,
    /// The pauses between edits that are no longer than `idle_seconds`, added up.
    #[serde(rename = "active_seconds", serialize_with = "as_seconds")]
    pub active: Millis,
    pub longer_gaps: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct SegmentSummary {
    pub id: SegmentId,
    pub records: usize,
    pub recorder: String,
    pub sealed: bool,
}

impl Summary {
    pub fn of(replay: &Replay, idle_seconds: u32) -> Self {
        let end = &replay.end;
        let mut edits_by = BTreeMap::new();
        for (_, _, writer) in replay.edits.iter().filter_map(|&index| replay.edit(index)) {
            *edits_by.entry(writer).or_default() += 1;
        }
        let submissions = end.runs.iter().filter(|run| run.what.purpose.is_submission()).count();
        let segments = replay.recording.segments.iter().filter_map(|segment| {
            let header = segment.header()?;
            Some(SegmentSummary {
                id: header.segment,
                records: segment.records.len(),
                recorder: header.recorder.clone(),
                sealed: segment.is_sealed(),
            })
        });
        Self {
            overview: Overview::of(replay.id, &replay.recording, end),
            exercise: end.begin.exercise.clone(),
            recorded: end.clock.elapsed(),
            exam: end.exam.is_some(),
            level: end.level(replay.levels),
            edits_by,
            pastes: replay
                .marks
                .iter()
                .filter(|m| matches!(m.kind, MarkKind::Paste { .. }))
                .count(),
            runs: end.runs.len() - submissions,
            submissions,
            activity_estimate: Activity::of(replay, idle_seconds),
            debrief: Debrief::of(replay),
            segments: segments.collect(),
            limitations: limitations::of(replay),
        }
    }

    /// Its figures for people to read, each with a label.
    fn facts(&self) -> Vec<(&'static str, String)> {
        let so_far = match self.overview.state {
            AttemptState::Running if self.overview.elapsed == self.recorded => {
                " at the last record".into()
            }
            AttemptState::Running => {
                format!(" by now; {} at the last record", clock_time(self.recorded))
            }
            _ => String::new(),
        };
        let mut edits = self.overview.edits.to_string();
        if self.edits_by.keys().any(|writer| *writer != Writer::Candidate) {
            let shares = self.edits_by.iter().map(|(writer, count)| format!("{count} {writer}"));
            edits += &format!(" ({})", Vec::from_iter(shares).join(", "));
        }
        let passed = match self.overview.passed() {
            None => "no submission has passed".into(),
            Some(what) => format!("a submission of {what} passed"),
        };
        let Activity { idle_seconds, active, longer_gaps } = self.activity_estimate;
        let mut facts = vec![
            (
                "Attempt",
                format!("{}{}", self.overview.attempt, if self.exam { " (exam)" } else { "" }),
            ),
            ("Began", self.overview.began()),
            ("State", self.overview.state.to_string()),
            ("Elapsed", format!("{}{so_far}", clock_time(self.overview.elapsed))),
            ("Level", format!("{}; {passed}", self.level)),
            ("Edits", format!("{edits}, with {}", plural(self.pastes, "paste"))),
            ("Runs", format!("{}, and {}", self.runs, plural(self.submissions, "submission"))),
            (
                "Activity",
                format!(
                    "{} (an estimate that leaves out {} of over {idle_seconds} s between edits)",
                    clock_time(active),
                    plural(longer_gaps, "gap")
                ),
            ),
        ];
        facts.extend(self.overview.forked_from.map(|id| ("Retry of", id.to_string())));
        facts
    }

    /// Its figures as a list in Markdown.
    pub fn fact_list(&self) -> String {
        self.facts().iter().map(|(label, fact)| format!("- {label}: {fact}\n")).collect()
    }

    /// Its limitations as a list in Markdown.
    pub fn limitation_list(&self) -> String {
        let limitations = self.limitations.iter().map(String::as_str).chain([CAVEAT]);
        limitations.map(|text| format!("- {text}\n")).collect()
    }

    /// The summary as plain text.
    pub fn text(&self) -> String {
        let mut lines: Vec<_> =
            self.facts().iter().map(|(label, fact)| format!("{label:<9} {fact}")).collect();
        lines.push("\nDebrief".into());
        lines.extend(self.debrief.lines().iter().map(|line| format!("  {line}")));
        lines.push("\nSegments".into());
        lines.extend(self.segments.iter().map(
            |SegmentSummary { id, records, recorder, .. }| {
                format!("  {id}  {recorder:<8}  {}", plural(*records, "record"))
            },
        ));
        if !self.limitations.is_empty() {
            lines.push("\nLimitations".into());
            lines.extend(self.limitations.iter().map(|limitation| format!("  {limitation}")));
        }
        lines.push(format!("\n{CAVEAT}"));
        lines.join("\n")
    }
}

impl Activity {
    fn of(replay: &Replay, idle_seconds: u32) -> Self {
        let moment = |index| replay.stamp(index).moment;
        let gaps = replay.edits.windows(2).map(|pair| moment(pair[1]) - moment(pair[0]));
        let short = |gap: &Millis| *gap <= Millis::from(idle_seconds) * 1000;
        Self {
            idle_seconds,
            active: gaps.clone().filter(short).sum(),
            longer_gaps: gaps.filter(|gap| !short(gap)).count(),
        }
    }
}
