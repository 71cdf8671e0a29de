//! One line of a segment: an event, its stamp, and a checksum chained to the line before.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::{Author, Cause, Event};
use crate::system::Millis;
use crate::text::Edit;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Counts from one, so it is also the record's line number.
    pub seq: usize,
    /// The wall clock, since 1970 in UTC. It may jump.
    pub utc_ms: Millis,
    /// Time since the segment began, by a clock that never jumps and runs through a suspend.
    pub mono_ms: Millis,
    pub author: Author,
    #[serde(flatten)]
    pub event: Event,
}

/// A length of time as a clock shows it: `MM:SS`, with as many minutes as there are.
pub fn clock_time(millis: Millis) -> String {
    format!("{:02}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// The checksum of the lines of one segment so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Chain(u32);

impl Chain {
    /// `,"sum":"12345678"}`
    const TRAILER: usize = 18;

    /// Takes in a line's bytes up to its checksum, and gives the rest of that line.
    fn trailer(&mut self, body: &[u8]) -> [u8; Self::TRAILER] {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(body);
        self.0 = hasher.finalize();
        let mut trailer = [0; Self::TRAILER];
        let _ = write!(&mut trailer[..], r#","sum":"{:08x}"}}"#, self.0);
        trailer
    }

    pub fn decode(&mut self, line: &[u8]) -> Result<Record, String> {
        let (body, trailer) = line.split_at(line.len().saturating_sub(Self::TRAILER));
        if self.trailer(body) != trailer {
            return Err("the checksum does not match".into());
        }
        let edit = serde_json::from_slice::<EditLine>(line).map(Record::from);
        (edit.or_else(|_| serde_json::from_slice(line)))
            .map_err(|error| format!("the record is malformed: {error}"))
    }
}

/// Nearly every record is an edit. Read as a flat struct, it skips the copies that serde makes
/// for a tagged and flattened enum.
#[derive(Deserialize)]
struct EditLine {
    seq: usize,
    utc_ms: Millis,
    mono_ms: Millis,
    author: Author,
    kind: EditKind,
    file: String,
    at: usize,
    removed: String,
    inserted: String,
    cause: Cause,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum EditKind {
    Edit,
}

impl From<EditLine> for Record {
    fn from(line: EditLine) -> Self {
        let EditLine { seq, utc_ms, mono_ms, author, kind: EditKind::Edit, file, cause, .. } = line;
        let edit = Edit { at: line.at, removed: line.removed, inserted: line.inserted };
        Self { seq, utc_ms, mono_ms, author, event: Event::Edit { file, edit, cause } }
    }
}

/// Turns the records of one segment, in order, into its bytes.
#[derive(Default)]
pub struct Encoder(Chain);

impl Encoder {
    pub fn encode(&mut self, record: &Record, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        serde_json::to_writer(&mut *bytes, record).expect("a record is plain data");
        bytes.pop();
        let trailer = self.0.trailer(&bytes[start..]);
        bytes.extend(trailer);
        bytes.push(b'\n');
    }
}
