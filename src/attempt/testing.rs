//! Writes journals by hand, with whatever clocks a test needs.

use std::path::Path;

use crate::journal::{
    AttemptId, Author, Begin, CaseRecord, Cause, Encoder, Event, FORMAT, Hash, Header, History,
    Millis, Predecessor, Purpose, Record, Recording, RunRecord, Segment, SegmentId,
};
use crate::problem::{Group, Level};
use crate::report::{Counts, LevelChoice, Outcome, Status};
use crate::text::Edit;

pub const FILE: &str = "solution.py";

pub struct Script {
    pub attempt: AttemptId,
    segments: Vec<(SegmentId, Vec<Record>)>,
    pub utc_ms: Millis,
    mono_ms: Millis,
}

impl Script {
    /// An attempt on one file that holds `text`.
    pub fn new(text: &str, exam_millis: Option<Millis>) -> Self {
        Self::starting_at(1_800_000_000_000, text, exam_millis)
    }

    pub fn starting_at(utc_ms: Millis, text: &str, exam_millis: Option<Millis>) -> Self {
        let attempt = AttemptId::random();
        let mut script = Self { attempt, segments: Vec::new(), utc_ms, mono_ms: 0 };
        let begin =
            Begin { exercise: "test".into(), entry: FILE.into(), exam_millis, ..Begin::default() };
        script
            .reopen()
            .add(Event::Begin(begin.into()))
            .add(Event::Snapshot { hash: Hash::of(text), text: text.into() })
            .add(Event::Open { file: FILE.into(), hash: Hash::of(text), on_disk: None });
        script
    }

    /// Makes it an attempt at a set of questions.
    pub fn make_set(&mut self) {
        for record in &mut self.segments[0].1 {
            if let Event::Begin(begin) = &mut record.event {
                begin.set = true;
            }
        }
    }

    /// Starts the next segment, without sealing this one.
    pub fn reopen(&mut self) -> &mut Self {
        self.reopen_by("terminal")
    }

    pub fn reopen_by(&mut self, recorder: &str) -> &mut Self {
        let header = Header {
            format: FORMAT,
            attempt: self.attempt,
            segment: SegmentId::random(),
            ordinal: self.segments.len() as u32 + 1,
            recorder: recorder.into(),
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

    /// A run of `level` in which each named public test has that outcome. With `hidden_failures`
    /// it is a submission, with five hidden tests.
    pub fn run(
        &mut self,
        level: u8,
        tests: &[(&str, Outcome)],
        hidden_failures: Option<u32>,
    ) -> &mut Self {
        let level = Level(level);
        let case = |&(name, outcome): &(&str, Outcome)| CaseRecord {
            group: Group::Public,
            id: name.into(),
            name: name.into(),
            level,
            outcome,
            message: None,
        };
        let passed = tests.iter().all(|test| test.1.passed()) && hidden_failures.unwrap_or(0) == 0;
        let records = self.segments.iter().flat_map(|(_, records)| records);
        let hidden = |failures| (Group::Hidden, Counts { tests: 5, failures, ..Counts::default() });
        let run = RunRecord {
            purpose: if hidden_failures.is_some() { Purpose::Submit } else { Purpose::Run },
            version: Default::default(),
            edits: records.filter(|record| matches!(record.event, Event::Edit { .. })).count(),
            level: LevelChoice {
                level,
                only: false,
                unfinished: None,
                question: false,
                reason: String::new(),
            },
            probes: Vec::new(),
            status: if passed { Status::Passed } else { Status::Failed },
            groups: hidden_failures.map(hidden).into_iter().collect(),
            hidden_levels: Vec::new(),
            cases: tests.iter().map(case).collect(),
            score: None,
            backend: "local".into(),
            accepted: Some(passed),
        };
        self.add(Event::Run(run.into()))
    }

    /// Writes it into a history, as the latest attempt.
    pub fn store(&self, history: &History) {
        history.add(self.attempt).unwrap();
        std::fs::create_dir_all(history.segments_folder(self.attempt)).unwrap();
        for ((segment, _), bytes) in self.segments.iter().zip(self.bytes()) {
            std::fs::write(history.segment_path(self.attempt, *segment), bytes).unwrap();
        }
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
