//! Tells apart the branches of an attempt that went on in two synced copies of a workspace.
//!
//! Each segment names the one that it goes on from, so the segments form a tree. A branch is the
//! path from the first segment to a last one.

use std::collections::{HashMap, HashSet};

use super::{Event, Hash, Header, Millis, Record, Segment, SegmentId};
use crate::ordering::Order;
use crate::text::Buffer;

/// The first `records` records of the segment at `index`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    index: usize,
    records: usize,
}

pub(super) struct Branch {
    /// The first segment that no other branch has in full.
    pub own_segment: SegmentId,
    pub segments: Vec<Segment>,
}

/// The branches, with the one that was edited last at the end. There are none if the attempt
/// never divided. `segments` must be in the order of their ordinals.
pub(super) fn split(segments: &[Segment]) -> Vec<Branch> {
    let mut paths = paths(segments);
    if paths.len() < 2 {
        return Vec::new();
    }
    paths.order_by_key(|path| last_edit(segments, path));
    let mut uses: HashMap<Part, usize> = HashMap::new();
    for part in paths.iter().flatten() {
        *uses.entry(*part).or_default() += 1;
    }
    let is_own = |part: &Part| uses[part] == 1 && *part == whole(segments, part.index);
    let mut branches = Vec::new();
    for path in &paths {
        let own = path.iter().copied().find(is_own);
        let Some(header) = own.and_then(|part| segments[part.index].header()) else { continue };
        branches.push(Branch { own_segment: header.segment, segments: members(segments, path) });
    }
    branches
}

/// Whether each of these records finds the text that it names or edits. This only chooses between
/// ways to read an attempt; replaying the chosen one verifies it.
pub(super) fn texts_fit<'a>(records: impl Iterator<Item = &'a Record>) -> bool {
    let mut snapshots: HashMap<&Hash, &str> = HashMap::new();
    let mut files: HashMap<&String, Buffer> = HashMap::new();
    for record in records {
        let fits = match &record.event {
            Event::Snapshot { hash, text } => {
                snapshots.insert(hash, text);
                true
            }
            Event::Open { file, hash, .. } => {
                let Some(&text) = snapshots.get(hash) else { return false };
                files.insert(file, Buffer::from(text));
                true
            }
            Event::Edit { file, edit, .. } => {
                files.get_mut(file).is_some_and(|text| text.apply(edit).is_ok())
            }
            Event::Save { file, hash, .. } => {
                files.get(file).is_some_and(|text| Hash::of(&text.to_string()) == *hash)
            }
            Event::Run(run) => run.version.values().all(|hash| snapshots.contains_key(hash)),
            _ => true,
        };
        if !fits {
            return false;
        }
    }
    true
}

fn whole(segments: &[Segment], index: usize) -> Part {
    Part { index, records: segments[index].records.len() }
}

fn records_of(segments: &[Segment], part: Part) -> &[Record] {
    &segments[part.index].records[..part.records]
}

fn position(segments: &[Segment], id: SegmentId) -> Option<usize> {
    segments.iter().rposition(|segment| segment.header().is_some_and(|it| it.segment == id))
}

/// Each path through the segments that may edit, from the first to one that nothing follows.
fn paths(segments: &[Segment]) -> Vec<Vec<Part>> {
    let mut parents: HashMap<usize, Part> = HashMap::new();
    let mut editors: Vec<usize> = Vec::new();
    let mut seen = HashSet::new();
    for (index, segment) in segments.iter().enumerate() {
        let Some(header) = segment.header().filter(|header| !header.beside) else { continue };
        // Two different segments with one id are damage, and no branch.
        if !seen.insert(header.segment) {
            return Vec::new();
        }
        // A segment whose predecessor is missing follows the previous one, so that the gap is
        // reported.
        let in_line = editors.last().map(|&last| whole(segments, last));
        if let Some(parent) = parent(&segments[..index], header).or(in_line) {
            parents.insert(index, parent);
        }
        editors.push(index);
    }
    let followed: HashSet<Part> = parents.values().copied().collect();
    let mut paths = Vec::new();
    for index in editors {
        let mut part = whole(segments, index);
        if followed.contains(&part) {
            continue;
        }
        let mut path = vec![part];
        while let Some(&parent) = parents.get(&part.index) {
            path.push(parent);
            part = parent;
        }
        path.reverse();
        paths.push(path);
    }
    paths
}

/// What a segment goes on from. That is only part of its predecessor if the other copy's editor
/// was still open, and changed the text afterwards.
fn parent(earlier: &[Segment], header: &Header) -> Option<Part> {
    let previous = header.previous?;
    let index = position(earlier, previous.segment)?;
    let changes_text = |record: &Record| {
        matches!(record.event, Event::Edit { .. } | Event::Open { .. } | Event::Close { .. })
    };
    if earlier[index].records.iter().skip(previous.records).any(changes_text) {
        return Some(Part { index, records: previous.records });
    }
    Some(whole(earlier, index))
}

fn last_edit(segments: &[Segment], path: &[Part]) -> Option<Millis> {
    let records = path.iter().flat_map(|&part| records_of(segments, part));
    let edits = records.filter(|record| matches!(record.event, Event::Edit { .. }));
    edits.map(|record| record.utc_ms).max()
}

fn merged_by<'a>(records: impl Iterator<Item = &'a Record>) -> HashSet<SegmentId> {
    let merged = records.filter_map(|record| match record.event {
        Event::Merge { segment } => Some(segment),
        _ => None,
    });
    merged.collect()
}

/// Copies of the segments on a path, and of those that were written beside them.
fn members(segments: &[Segment], path: &[Part]) -> Vec<Segment> {
    let merged_here = merged_by(path.iter().flat_map(|&part| records_of(segments, part)));
    let merged_anywhere = merged_by(segments.iter().flat_map(|segment| &segment.records));
    let part_at = |index: usize| path.iter().find(|part| part.index == index);
    let is_beside_path = |header: &Header| {
        if merged_here.contains(&header.segment) {
            return true;
        }
        if !header.beside || (merged_anywhere.contains(&header.segment) && !header.is_comment()) {
            return false;
        }
        // One that does not say what it follows is part of every branch.
        let Some(previous) = header.previous else { return true };
        let Some(index) = position(segments, previous.segment) else { return true };
        let needed = previous.records.min(segments[index].records.len());
        part_at(index).is_some_and(|part| part.records >= needed)
    };
    let mut members = Vec::new();
    for (index, segment) in segments.iter().enumerate() {
        if let Some(part) = part_at(index) {
            members.push(segment.first_records(part.records));
        } else if segment.header().is_none_or(is_beside_path) {
            members.push(segment.clone());
        }
    }
    members
}
