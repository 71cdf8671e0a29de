//! All that the page's script is given, which `assets/replay/data.js` reads.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::edits::Changes;
use super::marks::PageMark;
use crate::journal::Millis;
use crate::ordering::IntoMap;
use crate::review::stamp::Stamp;
use crate::review::{Replay, Writer};

/// How many bars show the edit activity.
const ACTIVITY_BARS: usize = 160;

#[derive(Serialize)]
pub struct Data<'a> {
    /// The first moment that has files.
    first: usize,
    entry: &'a str,
    /// How far the tape, and the candidate's clock, move with each entry.
    tape_steps: Vec<Millis>,
    clock_steps: Vec<Millis>,
    #[serde(flatten)]
    changes: Changes<'a>,
    /// Who made each edit that is not the candidate's, by its number from one.
    writers: BTreeMap<usize, Writer>,
    /// The number of edits in each equal part of the tape.
    activity: Vec<usize>,
    bands: Vec<Band>,
    marks: Vec<PageMark<'a>>,
}

#[derive(Serialize)]
struct Band {
    label: String,
    moment: usize,
    tape: Millis,
}

impl<'a> Data<'a> {
    pub fn of(replay: &'a Replay) -> Result<Self> {
        let first = replay.first();
        let writers = (replay.foreign_edits.iter())
            .filter_map(|&index| Some((replay.edits_by(index), replay.edit(index)?.2)));
        let bands = replay.bands.iter().map(|&(level, index)| Band {
            label: replay.end.level_kind().short(level),
            moment: index.max(first),
            tape: replay.stamp(index.max(first)).tape,
        });
        Ok(Self {
            first,
            entry: &replay.end.begin.entry,
            tape_steps: steps(replay, |stamp| stamp.tape),
            clock_steps: steps(replay, |stamp| stamp.elapsed),
            changes: Changes::of(replay)?,
            writers: writers.into_map(),
            activity: activity(replay),
            bands: bands.collect(),
            marks: replay.marks.iter().map(|mark| PageMark::of(replay, mark)).collect(),
        })
    }
}

fn steps(replay: &Replay, measure: fn(&Stamp) -> Millis) -> Vec<Millis> {
    let values = replay.stamps.iter().map(measure);
    let earlier = std::iter::once(0).chain(values.clone());
    values.zip(earlier).map(|(value, before)| value - before).collect()
}

fn activity(replay: &Replay) -> Vec<usize> {
    let length = replay.stamp(replay.last()).tape + 1;
    let mut bars = vec![0; ACTIVITY_BARS];
    for &edit in &replay.edits {
        bars[(replay.stamp(edit).tape * ACTIVITY_BARS as Millis / length) as usize] += 1;
    }
    bars
}
