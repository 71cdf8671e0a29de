//! How much of the earlier levels' code a level changed.

use std::collections::HashMap;

use super::Replay;
use super::format::Share;
use crate::exercise::Files;
use crate::problem::{Group, Level};

/// The lines written for earlier levels that were changed or removed during `level`.
pub(super) fn rewritten_in(replay: &Replay, level: Level) -> Option<Share> {
    // The questions of a set share no code.
    if replay.end.begin.set {
        return None;
    }
    let (from, to) = replay.band(level)?;
    let texts = |index: usize| replay.state(index.max(replay.first())).attempt.texts();
    rewritten(&texts(0), &texts(from), &texts(to))
}

/// Lines are counted wherever they stand, so moving or indenting one is no rewrite.
fn rewritten(starter: &Files, before: &Files, after: &Files) -> Option<Share> {
    let mut counts: HashMap<&str, [usize; 3]> = HashMap::new();
    for (version, files) in [starter, before, after].into_iter().enumerate() {
        let solution = files.iter().filter(|(file, _)| Group::of_path(file).is_none());
        let lines = solution.flat_map(|(_, text)| text.lines()).map(str::trim);
        lines.filter(|l| !l.is_empty()).for_each(|l| counts.entry(l).or_default()[version] += 1);
    }
    let mut share = Share { count: 0, of: 0 };
    for [given, before, after] in counts.into_values() {
        let written = before.saturating_sub(given);
        share.of += written;
        share.count += before.saturating_sub(after).min(written);
    }
    (share.of > 0).then_some(share)
}
