//! Stamps each event once, applies it to the attempt and queues it for this process's segment.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::attempt::Attempt;
use crate::exercise::Files;
use crate::journal::{
    AttemptId, Author, Begin, Event, FORMAT, Hash, Header, History, Millis, Predecessor, Record,
    Recording, Segment, SegmentId, Writer,
};
use crate::ordering::Order;
use crate::system::TimeSource;

/// What a segment's header says of its writer.
#[derive(Clone, Copy)]
pub struct Origin {
    pub recorder: &'static str,
    /// Another process holds the editor's lock.
    pub beside: bool,
}

/// A recorded attempt that has been read and found sound.
pub struct StoredAttempt {
    pub attempt: Attempt,
    id: AttemptId,
    recording: Recording,
}

impl StoredAttempt {
    pub fn read(history: &History, id: AttemptId) -> Result<Self> {
        let recording = history.read(id)?;
        Ok(Self { attempt: Attempt::replay(&recording)?, id, recording })
    }

    /// Whether synced copies of the attempt went on separately.
    pub fn is_branch(&self) -> bool {
        self.recording.branch.is_some()
    }

    /// What wrote the attempt's first segment.
    pub fn first_recorder(&self) -> Option<&str> {
        self.recording.segments.iter().find_map(|segment| Some(&*segment.header()?.recorder))
    }
}

pub struct Recorder {
    history: History,
    id: AttemptId,
    attempt: Attempt,
    writer: Writer,
    time: TimeSource,
    /// The monotonic clock when this segment began.
    started: Millis,
    /// The sequence number and monotonic time of the latest record.
    latest: (usize, Millis),
    /// The segments that `attempt` already reflects.
    known: HashSet<PathBuf>,
}

impl Recorder {
    /// Starts a new attempt on `files`.
    pub fn begin(
        history: &History,
        origin: Origin,
        time: TimeSource,
        begin: Begin,
        files: &Files,
    ) -> Self {
        let id = AttemptId::random();
        // If this fails, so will the writer, which says why.
        let _ = history.add(id);
        let blank =
            StoredAttempt { attempt: Attempt::default(), id, recording: Recording::default() };
        let mut recorder = Self::resume(history, blank, origin, time);
        recorder.note(Author::System, Event::Begin(begin.into()));
        files.iter().for_each(|(file, text)| recorder.open_file(file, text));
        recorder
    }

    /// Goes on with a recorded attempt, in a new segment.
    pub fn resume(
        history: &History,
        stored: StoredAttempt,
        origin: Origin,
        time: TimeSource,
    ) -> Self {
        let StoredAttempt { attempt, id, recording: past } = stored;
        let headers = || past.segments.iter().filter_map(|s| Some((s.header()?, s.records.len())));
        let previous = headers().rfind(|(header, _)| !header.beside);
        let header = Header {
            format: FORMAT,
            attempt: id,
            segment: SegmentId::random(),
            ordinal: headers()
                .next_back()
                .map_or(1, |(header, _)| header.ordinal.saturating_add(1)),
            recorder: origin.recorder.into(),
            beside: origin.beside,
            previous: previous
                .map(|(header, records)| Predecessor { segment: header.segment, records }),
        };
        let path = history.segment_path(id, header.segment);
        let mut recorder = Self {
            history: history.clone(),
            id,
            attempt,
            known: past.paths.iter().cloned().chain([path.clone()]).collect(),
            writer: Writer::create(path),
            started: time.monotonic(),
            time,
            latest: (0, 0),
        };
        recorder.note(Author::System, Event::Header(header.into()));
        recorder
    }

    pub fn id(&self) -> AttemptId {
        self.id
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    fn segment_age(&self) -> Millis {
        self.time.monotonic().saturating_sub(self.started)
    }

    /// How long ago the latest record was made.
    pub fn silence(&self) -> Millis {
        self.segment_age().saturating_sub(self.latest.1)
    }

    /// The present moment on the attempt's timeline.
    pub fn now(&self) -> Millis {
        self.attempt.clock.now().saturating_add(self.silence())
    }

    /// Records an event. One that does not fit the attempt is refused, and leaves no trace.
    pub fn record(&mut self, author: Author, event: Event) -> Result<()> {
        let (seq, mono_ms) = (self.latest.0 + 1, self.segment_age());
        let record = Record { seq, utc_ms: self.time.utc(), mono_ms, author, event };
        let outcome = self.attempt.apply(&record, false);
        // Time has passed either way, and a replay must see it pass.
        self.writer.append(if outcome.is_ok() {
            record
        } else {
            Record { event: Event::Tick, ..record }
        });
        self.latest = (seq, mono_ms);
        outcome.map_err(|reason| anyhow!(reason))
    }

    /// Records an event that was made from the attempt's present state, and so must fit it.
    pub fn note(&mut self, author: Author, event: Event) {
        let outcome = self.record(author, event);
        debug_assert!(outcome.is_ok(), "{outcome:?}");
    }

    /// Stores a text unless it is stored already.
    pub fn snapshot(&mut self, text: &str) -> Hash {
        let hash = Hash::of(text);
        if self.attempt.snapshot(&hash).is_err() {
            self.note(Author::System, Event::Snapshot { hash: hash.clone(), text: text.into() });
        }
        hash
    }

    pub fn open_file(&mut self, file: &str, text: &str) {
        let hash = self.snapshot(text);
        self.note(Author::System, Event::Open { file: file.into(), hash, on_disk: None });
    }

    /// Adds a file whose `text` is not saved yet. That is no edit, so it starts no clock.
    pub fn open_unsaved_file(&mut self, file: &str, text: &str, on_disk: &str) {
        let (hash, on_disk) = (self.snapshot(text), Some(self.snapshot(on_disk)));
        self.note(Author::System, Event::Open { file: file.into(), hash, on_disk });
    }

    /// Takes in each finished segment that a command has written beside this one.
    pub fn merge_neighbours(&mut self) {
        let paths = Recording::files(&self.history.segments_folder(self.id)).unwrap_or_default();
        let unknown = paths.iter().filter(|path| !self.known.contains(*path));
        let mut segments: Vec<_> =
            unknown.flat_map(|path| Segment::read(path)).filter(Segment::is_sealed).collect();
        segments.order_by_key(|segment| segment.header().map(|header| header.ordinal));
        for segment in segments {
            let Some(header) = segment.header().filter(|header| header.beside) else { continue };
            self.note(Author::System, Event::Merge { segment: header.segment });
            // A record that does not fit is damage, which the next replay reports.
            let _ = segment.records.iter().try_for_each(|record| self.attempt.apply(record, true));
            self.known.insert(segment.path);
        }
    }

    /// Waits until every record so far is safely on disk.
    pub fn confirm(&self) -> Result<()> {
        self.writer.flush(true);
        self.writer.trouble().map_or(Ok(()), |trouble| Err(anyhow!(trouble)))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.note(Author::System, Event::Seal);
        }
        self.writer.flush(false);
    }
}
