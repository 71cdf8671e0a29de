//! Copies of a recording with records left out, which verify as the original did.

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result, bail};

use super::Source;
use crate::attempt::Attempt;
use crate::journal::{AttemptId, Encoder, Event, History, Record, Recording, SegmentId};

/// The text of each segment of a copy of the first `entries` entries, as the attempt `id`.
/// `keep` gives a record's event as it is to be copied, or drops it.
pub(super) fn copy(
    recording: &Recording,
    entries: usize,
    id: AttemptId,
    keep: impl Fn(&Record) -> Option<Event>,
) -> Vec<(SegmentId, String)> {
    let mut kept: HashMap<SegmentId, Vec<Record>> = HashMap::new();
    for entry in recording.entries().take(entries) {
        let record = entry.record;
        if let Some((header, event)) = entry.segment.header().zip(keep(record)) {
            kept.entry(header.segment).or_default().push(Record { event, ..*record });
        }
    }
    let encode = |records: &[Record]| {
        let (mut encoder, mut bytes) = (Encoder::default(), Vec::new());
        for (seq, mut record) in (1..).zip(records.iter().cloned()) {
            record.seq = seq;
            match &mut record.event {
                Event::Header(header) => {
                    header.attempt = id;
                    header.previous = header.previous.and_then(|mut previous| {
                        let copied = kept.get(&previous.segment)?;
                        previous.records = copied.partition_point(|r| r.seq <= previous.records);
                        Some(previous)
                    });
                }
                Event::Merge { segment } if !kept.contains_key(segment) => {
                    record.event = Event::Tick;
                }
                _ => {}
            }
            encoder.encode(&record, &mut bytes);
        }
        String::from_utf8(bytes).expect("JSON is UTF-8")
    };
    let ids = recording.segments.iter().filter_map(|segment| Some(segment.header()?.segment));
    ids.filter_map(|id| Some((id, encode(kept.get(&id)?)))).collect()
}

/// Writes whole segments into an attempt's folder.
pub(super) fn store<'a>(
    history: &History,
    id: AttemptId,
    segments: impl IntoIterator<Item = (SegmentId, &'a str)>,
) -> Result<()> {
    let folder = history.segments_folder(id);
    let write = |(segment, text)| fs::write(history.segment_path(id, segment), text);
    (fs::create_dir_all(&folder).and_then(|()| segments.into_iter().try_for_each(write)))
        .with_context(|| format!("cannot write to {}", folder.display()))
}

impl Source {
    /// Copies one branch, or what comes before an attempt's damage, into a new attempt. Returns
    /// that with the number of its records. The copy does not become the latest, so that practice
    /// goes on from the code on disk and not from an older text.
    pub fn salvage(&self, id: AttemptId) -> Result<(AttemptId, usize)> {
        let recording = self.history.read(id)?;
        let mut attempt = Attempt::default();
        let good = recording.entries().take_while(|e| attempt.apply_entry(*e).is_ok()).count();
        match &recording.damage {
            None if good == recording.len() && recording.branch.is_none() => {
                bail!("attempt {id} is not damaged")
            }
            Some(damage) if attempt.files.is_empty() => {
                bail!("no code comes before the damage, so there is nothing to copy: {damage}")
            }
            _ => {}
        }
        let copy_id = AttemptId::random();
        let segments = copy(&recording, good, copy_id, |record| Some(record.event.clone()));
        store(&self.history, copy_id, segments.iter().map(|(id, text)| (*id, text.as_str())))?;
        Ok((copy_id, good))
    }
}
