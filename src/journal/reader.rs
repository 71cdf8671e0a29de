//! Reads one segment and verifies it. Nothing here ever writes to a journal.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::record::Chain;
use super::{Event, FORMAT, Header, Record};

/// The place from which a journal cannot be trusted.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}, line {line}: {reason}", path.display())]
pub struct Damage {
    pub path: PathBuf,
    pub line: usize,
    pub reason: String,
}

#[derive(Clone, Debug)]
pub struct Segment {
    pub path: PathBuf,
    /// How many bytes the file had when it was read.
    pub size: u64,
    /// The records that verify. The first, if there is one, is the header.
    pub records: Vec<Record>,
    /// Whether the last line is cut short or bad, as a crash can leave it.
    pub torn: bool,
    /// Why reading stopped before the last line.
    pub damage: Option<Damage>,
}

impl Segment {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::parse(path, &bytes))
    }

    /// `path` only names the segment in messages.
    pub fn parse(path: &Path, bytes: &[u8]) -> Self {
        let mut segment = Self {
            path: path.into(),
            size: bytes.len() as u64,
            records: Vec::new(),
            torn: false,
            damage: None,
        };
        let (mut chain, mut rest) = (Chain::default(), bytes);
        while !rest.is_empty() {
            let end = memchr::memchr(b'\n', rest).map_or(rest.len(), |newline| newline + 1);
            let line = rest[..end].trim_ascii_end();
            rest = &rest[end..];
            let number = segment.records.len() + 1;
            let reason = match (newer_format(line, number), chain.decode(line)) {
                (Some(format), _) => format!(
                    "this is journal format {format}, and this release reads up to {FORMAT}; upgrade Greenroom"
                ),
                (_, Ok(record)) if record.seq != number => {
                    format!("record {} stands in the place of record {number}", record.seq)
                }
                (_, Ok(record)) if matches!(record.event, Event::Header(_)) != (number == 1) => {
                    "a segment has one header, on its first line".into()
                }
                (_, Ok(record)) => {
                    segment.records.push(record);
                    continue;
                }
                (_, Err(_)) if rest.is_empty() => {
                    segment.torn = true;
                    break;
                }
                (_, Err(reason)) => reason,
            };
            segment.damage = Some(segment.damage_at(number, reason));
            break;
        }
        segment
    }

    /// A copy that ends after `count` records, without the faults of what comes later.
    pub(super) fn first_records(&self, count: usize) -> Self {
        let mut copy = self.clone();
        if count < copy.records.len() {
            copy.records.truncate(count);
            (copy.torn, copy.damage) = (false, None);
        }
        copy
    }

    pub fn damage_at(&self, line: usize, reason: impl ToString) -> Damage {
        Damage { path: self.path.clone(), line, reason: reason.to_string() }
    }

    pub fn header(&self) -> Option<&Header> {
        match &self.records.first()?.event {
            Event::Header(header) => Some(header),
            _ => None,
        }
    }

    pub fn is_sealed(&self) -> bool {
        self.records.last().is_some_and(|record| record.event == Event::Seal)
    }
}

/// Reads the version without verifying the checksum, which a later format may compute differently.
fn newer_format(line: &[u8], number: usize) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    if number != 1 {
        return None;
    }
    let header = serde_json::from_slice::<Versioned>(line).ok()?;
    (header.format > FORMAT).then_some(header.format)
}
