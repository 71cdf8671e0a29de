//! All the segments of one attempt, with their records in one order that no clock decides.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Damage, Event, Record, Segment, SegmentId};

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
    order: Vec<Place>,
}

impl Recording {
    /// The segment files in a folder, in no particular order.
    pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
        let entries =
            folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
        let paths = entries.flatten().map(|entry| entry.path());
        Ok(paths.filter(|path| segment_id(path).is_some()).collect())
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let files = Self::files(folder)?;
        Ok(Self::new(files.iter().map(|path| Segment::read(path)).collect::<Result<_>>()?))
    }

    pub fn new(mut segments: Vec<Segment>) -> Self {
        segments
            .sort_by_key(|s| s.header().map_or((u32::MAX, None), |h| (h.ordinal, Some(h.segment))));
        let mut order = Vec::new();
        let damage = arrange(&segments, &mut order).err();
        // A bad header makes its successor look orphaned; the header is the cause to name.
        let headless =
            segments.iter().find_map(|s| s.damage.clone().filter(|damage| damage.line == 1));
        Self { damage: headless.or(damage), segments, order }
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

fn segment_id(path: &Path) -> Option<SegmentId> {
    path.file_name()?.to_str()?.strip_suffix(".jsonl")?.parse().ok().map(SegmentId)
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
        if let Some(previous) = header.previous {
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
            let side = by_id.get(id).filter(|_| placed.insert(*id));
            let &side =
                side.ok_or_else(|| segment.damage_at(*seq, format!("segment {id} is missing")))?;
            let records = 0..segments[side].records.len();
            order.extend(records.map(|record| Place { segment: side, record, merged: true }));
            segments[side].damage.clone().map_or(Ok(()), Err)?;
        }
        segment.damage.clone().map_or(Ok(()), Err)?;
    }
    Ok(())
}
