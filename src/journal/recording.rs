//! All the segments of one attempt, with their records in an order that does not depend on clocks.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use uuid::Uuid;
use uuid::fmt::Hyphenated;

use super::{Damage, Event, Record, Segment, SegmentId, branches};
use crate::ordering::Order;

/// A record, and where it stands.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub segment: &'a Segment,
    pub record: &'a Record,
    /// Whether it takes no time here: a `merge` record brought it from a segment written beside
    /// an editor, or it is part of a reviewer's comment.
    pub merged: bool,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    segment: usize,
    record: usize,
    merged: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Recording {
    pub segments: Vec<Segment>,
    /// The first place that cannot be trusted. The entries stop there.
    pub damage: Option<Damage>,
    /// If the attempt has several branches, the first segment that is this one's alone.
    pub branch: Option<SegmentId>,
    /// Every file that was read, with those of other branches and duplicates.
    pub paths: Vec<PathBuf>,
    order: Vec<Place>,
}

impl Recording {
    /// The files that recorders wrote in a folder, in no particular order.
    pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
        let mut paths = list(folder)?;
        paths.retain(|path| name_after_id(path) == Some(""));
        Ok(paths)
    }

    /// Each branch of the attempt in a folder, with the one that was edited last at the end.
    /// There is one, unless synced copies of the attempt went on separately.
    pub(super) fn read(folder: &Path) -> Result<Vec<Self>> {
        let mut paths = list(folder)?;
        paths.retain(|path| name_after_id(path).is_some());
        let segments = paths.iter().map(|path| Segment::read(path)).collect::<Result<_>>()?;
        let mut segments = without_duplicates(segments);
        sort(&mut segments);
        let as_branch = |branch: branches::Branch| Self {
            branch: Some(branch.own_segment),
            paths: paths.clone(),
            ..Self::new(branch.segments)
        };
        let apart: Vec<_> = branches::split(&segments).into_iter().map(as_branch).collect();
        let together = Self { paths, ..Self::new(segments) };
        // Earlier releases read all segments as one sequence, and went on from that if it fitted.
        if apart.is_empty() || (together.texts_fit() && !apart.iter().all(Self::texts_fit)) {
            return Ok(vec![together]);
        }
        Ok(apart)
    }

    fn texts_fit(&self) -> bool {
        branches::texts_fit(self.entries().map(|entry| entry.record))
    }

    pub fn new(mut segments: Vec<Segment>) -> Self {
        sort(&mut segments);
        let mut order = Vec::new();
        let damage = arrange(&segments, &mut order).err();
        // A damaged header also makes the next segment's predecessor look missing. Report the
        // header.
        let headless =
            segments.iter().find_map(|s| s.damage.clone().filter(|damage| damage.line == 1));
        Self { damage: headless.or(damage), segments, order, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn entry(&self, index: usize) -> Entry<'_> {
        let Place { segment, record, merged } = self.order[index];
        let segment = &self.segments[segment];
        Entry { segment, record: &segment.records[record], merged }
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry<'_>> + ExactSizeIterator {
        (0..self.len()).map(|index| self.entry(index))
    }
}

fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    Ok(entries.flatten().map(|entry| entry.path()).collect())
}

/// What stands between the id and `.jsonl` in a segment's file name. It is empty unless a sync
/// program made the file, as a conflict copy: `ID (conflicted copy).jsonl`, `ID.sync-conflict-….jsonl`.
fn name_after_id(path: &Path) -> Option<&str> {
    let stem = path.file_name()?.to_str()?.strip_suffix(".jsonl")?;
    let (id, rest) = stem.split_at_checked(Hyphenated::LENGTH)?;
    Uuid::parse_str(id).is_ok().then_some(rest)
}

/// Drops each file that holds only the start of what another holds, as a conflict copy does.
fn without_duplicates(mut segments: Vec<Segment>) -> Vec<Segment> {
    // Of equal files, the one with the recorder's own name is kept.
    segments.order_by_key(|it| (Reverse(it.records.len()), it.path.as_os_str().len()));
    let mut longest: HashMap<SegmentId, usize> = HashMap::new();
    let mut kept: Vec<Segment> = Vec::new();
    for segment in segments {
        if let Some(header) = segment.header() {
            let index = *longest.entry(header.segment).or_insert(kept.len());
            if kept.get(index).is_some_and(|other| other.records.starts_with(&segment.records)) {
                continue;
            }
        }
        kept.push(segment);
    }
    kept
}

fn sort(segments: &mut [Segment]) {
    segments
        .order_by_key(|s| s.header().map_or((u32::MAX, None), |h| (h.ordinal, Some(h.segment))));
}

/// Segments follow one another by ordinal, except those that a `merge` record places.
fn arrange(segments: &[Segment], order: &mut Vec<Place>) -> Result<(), Damage> {
    let headers =
        || segments.iter().enumerate().filter_map(|(index, s)| Some((index, s.header()?)));
    let by_id: HashMap<_, _> = headers().map(|(index, header)| (header.segment, index)).collect();
    let merges =
        segments.iter().flat_map(|segment| &segment.records).filter_map(|r| match r.event {
            Event::Merge { segment } => Some(segment),
            _ => None,
        });
    let merged: HashSet<_> = merges.collect();
    let mut placed = HashSet::new();
    for (index, header) in headers().filter(|(_, header)| !merged.contains(&header.segment)) {
        let segment = &segments[index];
        if !placed.insert(header.segment) {
            return Err(segment.damage_at(1, format!("segment {} is there twice", header.segment)));
        }
        // A segment written beside an editor may outlast records that the editor had not synced.
        if let Some(previous) = header.previous
            && !header.beside
        {
            let found = by_id.get(&previous.segment).map_or(0, |&i| segments[i].records.len());
            if found < previous.records {
                let (id, wanted) = (previous.segment, previous.records);
                let gap =
                    format!("it follows {wanted} records of segment {id}, but {found} are there");
                return Err(segment.damage_at(1, gap));
            }
        }
        for (record, Record { event, seq, .. }) in segment.records.iter().enumerate() {
            order.push(Place { segment: index, record, merged: header.is_comment() });
            let Event::Merge { segment: id } = event else { continue };
            let side = match by_id.get(id) {
                Some(&side) if placed.insert(*id) => side,
                _ => return Err(segment.damage_at(*seq, format!("segment {id} is missing"))),
            };
            let records = 0..segments[side].records.len();
            order.extend(records.map(|record| Place { segment: side, record, merged: true }));
            segments[side].damage.clone().map_or(Ok(()), Err)?;
        }
        segment.damage.clone().map_or(Ok(()), Err)?;
    }
    Ok(())
}
