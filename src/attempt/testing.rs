//! Writes journals by hand, with whatever clocks a test needs.

use std::path::Path;

use crate::journal::{
    AttemptId, Author, Begin, Cause, Encoder, Event, FORMAT, Hash, Header, Millis, Predecessor,
    Record, Recording, Segment, SegmentId,
};
use crate::text::Edit;

pub const FILE: &str = "solution.py";

pub struct Script {
    attempt: AttemptId,
    segments: Vec<(SegmentId, Vec<Record>)>,
    pub utc_ms: Millis,
    mono_ms: Millis,
}

impl Script {
    /// An attempt on one file that holds `text`.
    pub fn new(text: &str, exam_millis: Option<Millis>) -> Self {
        let attempt = AttemptId::random();
        let mut script =
            Self { attempt, segments: Vec::new(), utc_ms: 1_800_000_000_000, mono_ms: 0 };
        let begin =
            Begin { exercise: "test".into(), entry: FILE.into(), exam_millis, ..Begin::default() };
        script
            .reopen()
            .add(Event::Begin(begin.into()))
            .add(Event::Snapshot { hash: Hash::of(text), text: text.into() })
            .add(Event::Open { file: FILE.into(), hash: Hash::of(text), on_disk: None });
        script
    }

    /// Starts the next segment, without sealing this one.
    pub fn reopen(&mut self) -> &mut Self {
        let header = Header {
            format: FORMAT,
            attempt: self.attempt,
            segment: SegmentId::random(),
            ordinal: self.segments.len() as u32 + 1,
            recorder: "terminal".into(),
            beside: false,
            previous: self
                .segments
                .last()
                .map(|(id, r)| Predecessor { segment: *id, records: r.len() }),
        };
        self.segments.push((header.segment, Vec::new()));
        self.mono_ms = 0;
        self.add(Event::Header(header.into()))
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.utc_ms += seconds * 1000;
        self.mono_ms += seconds * 1000;
        self
    }

    /// Sets the wall clock forwards or back, while no time passes.
    pub fn jump(&mut self, seconds: i64) -> &mut Self {
        self.utc_ms = self.utc_ms.strict_add_signed(seconds * 1000);
        self
    }

    pub fn add(&mut self, event: Event) -> &mut Self {
        let (utc_ms, mono_ms, records) =
            (self.utc_ms, self.mono_ms, &mut self.segments.last_mut().unwrap().1);
        records.push(Record {
            seq: records.len() + 1,
            utc_ms,
            mono_ms,
            author: Author::Candidate,
            event,
        });
        self
    }

    pub fn insert(&mut self, at: usize, text: &str) -> &mut Self {
        self.add(Event::Edit {
            file: FILE.into(),
            edit: Edit::insert(at, text),
            cause: Cause::Typed,
        })
    }

    /// Each segment's bytes.
    pub fn bytes(&self) -> Vec<Vec<u8>> {
        let encode = |(_, records): &(_, Vec<Record>)| {
            let (mut encoder, mut bytes) = (Encoder::default(), Vec::new());
            records.iter().for_each(|record| encoder.encode(record, &mut bytes));
            bytes
        };
        self.segments.iter().map(encode).collect()
    }

    pub fn recording(&self) -> Recording {
        recording_of(&self.bytes())
    }
}

/// Reads segments that are named `0`, `1` and so on.
pub fn recording_of(segments: &[Vec<u8>]) -> Recording {
    let parse =
        |(index, bytes): (usize, &Vec<u8>)| Segment::parse(Path::new(&index.to_string()), bytes);
    Recording::new(segments.iter().enumerate().map(parse).collect())
}
