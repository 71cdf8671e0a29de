//! Describes the gaps and uncertainties in a recording.

use super::{MarkKind, Replay, short};
use crate::journal::{Entry, Event, Millis, Segment, clock_time};
use crate::text::plural;

/// The two clocks may drift apart by this much between records without a jump being reported.
const CLOCK_TOLERANCE: Millis = 2000;

pub(super) fn of(replay: &Replay) -> Vec<String> {
    let mut found: Vec<_> = replay.recording.segments.iter().filter_map(ending).collect();
    if replay.recording.branch.is_some() {
        found.push(
            "Synced copies of this attempt went on separately, and this is one branch; \
             `greenroom history list` shows the others."
                .into(),
        );
    }
    found.extend(clock_changes(replay));
    found.extend(unobserved(replay));
    if replay.marks.iter().any(|mark| matches!(mark.kind, MarkKind::External { .. })) {
        found.push(
            "External changes were recorded when they reached the disk, not as they were typed."
                .into(),
        );
    }
    found
}

fn ending(segment: &Segment) -> Option<String> {
    let name = short(segment.path.file_name().unwrap_or_default().display());
    if segment.torn {
        let line = segment.records.len() + 1;
        Some(format!("Segment {name} has a torn last record, on line {line}; it was left out."))
    } else if !segment.is_sealed() {
        Some(format!(
            "Segment {name} was interrupted or is still recording; its end may be missing."
        ))
    } else {
        None
    }
}

fn clock_changes(replay: &Replay) -> Vec<String> {
    // A segment written beside another overlaps it, so its stamps say nothing about the clock.
    let in_line = |(_, entry): &(usize, Entry)| {
        !entry.merged && entry.segment.header().is_some_and(|header| !header.beside)
    };
    let entries = || replay.recording.entries().enumerate().filter(in_line);
    let jump = |((_, before), (index, after)): ((usize, Entry), (usize, Entry))| {
        let (before, after) = (before.record, after.record);
        let expected = match after.event {
            Event::Header(_) => before.utc_ms.max(after.utc_ms),
            _ => before.utc_ms.saturating_add(after.mono_ms.saturating_sub(before.mono_ms)),
        };
        let size = after.utc_ms.abs_diff(expected);
        if size <= CLOCK_TOLERANCE {
            return None;
        }
        let way = if after.utc_ms < expected { "back" } else { "forward" };
        let effect = match after.event {
            Event::Header(_) => "the break before it could not be measured and counts as none",
            _ => "elapsed time is not affected",
        };
        let (size, at) = (clock_time(size), clock_time(replay.stamp(index).elapsed));
        Some(format!("The system clock jumped {way} by {size} at {at}; {effect}."))
    };
    entries().zip(entries().skip(1)).filter_map(jump).collect()
}

fn unobserved(replay: &Replay) -> Option<String> {
    let gaps = replay.marks.iter().filter_map(|mark| match mark.kind {
        MarkKind::Unobserved(millis) => Some((millis, mark.index)),
        _ => None,
    });
    let (longest, index) = gaps.clone().max()?;
    Some(format!(
        "{} of the elapsed time is unobserved, in {} when nothing was recording; the longest is {}, from {}.",
        clock_time(gaps.clone().map(|(millis, _)| millis).sum()),
        plural(gaps.count(), "interval"),
        clock_time(longest),
        clock_time(replay.stamp(index).elapsed)
    ))
}
