//! A recording, indexed so that any moment of it is a short way from a checkpoint.
//!
//! A moment is named by the index of the last entry that has happened by then.

use anyhow::{Context, Result, bail, ensure};

use super::marks::{Mark, MarkCollector};
use super::stamp::Stamp;
use super::{State, Writer};
use crate::attempt::{Attempt, ClockState};
use crate::journal::{AttemptId, Damage, Event, Millis, Recording, RunRecord};
use crate::problem::{Group, Level};
use crate::text::Edit;

/// The work between two checkpoints, where a typed character costs one.
const CHECKPOINT_WORK: usize = 256;
/// The work of a record that hashes or copies a whole text.
const WHOLE_TEXT_WORK: usize = 64;

/// The longest gap between records that playback keeps, so that a long break does not fill the
/// timeline.
const LONGEST_SILENCE: Millis = 600_000;
/// The same, while nothing records or the clock does not run.
const LONGEST_BREAK: Millis = 5000;

/// A way to name a recorded version.
#[derive(Clone, Debug)]
pub enum When {
    Latest,
    /// The last version at which the candidate's clock showed this second.
    Clock(Millis),
    /// A record, by a prefix of its segment's id. Without `seq`, the segment's last.
    Record {
        segment: String,
        seq: Option<usize>,
    },
}

pub struct Replay {
    pub id: AttemptId,
    pub recording: Recording,
    pub levels: Level,
    pub stamps: Vec<Stamp>,
    /// The index of every edit.
    pub edits: Vec<usize>,
    /// The index of every edit that is not the candidate's.
    pub foreign_edits: Vec<usize>,
    /// In the order of their moments.
    pub marks: Vec<Mark>,
    /// Each level that was worked on, with the index at which that began.
    pub bands: Vec<(Level, usize)>,
    pub end: Attempt,
    checkpoints: Vec<(usize, State)>,
}

impl Replay {
    /// Without the exercise's `levels`, it has as many as were ever run.
    pub fn new(id: AttemptId, recording: Recording, levels: Option<Level>) -> Result<Self, Damage> {
        let run_levels = recording.entries().filter_map(|entry| match &entry.record.event {
            Event::Run(run) => {
                Some(run.level.level.max(run.level.unfinished.unwrap_or(Level::FIRST)))
            }
            _ => None,
        });
        let levels = levels.unwrap_or_else(|| run_levels.fold(Level::FIRST, Level::max));
        let (mut state, mut collector) = (State::default(), MarkCollector::default());
        let mut stamps = Vec::with_capacity(recording.len());
        let (mut edits, mut foreign_edits) = (Vec::new(), Vec::new());
        let (mut bands, mut checkpoints) = (Vec::<(Level, usize)>::new(), Vec::new());
        let (mut stamp, mut silence, mut work) = (Stamp::default(), 0, CHECKPOINT_WORK);
        for (index, entry) in recording.entries().enumerate() {
            let event = &entry.record.event;
            let watched = state.attempt.clock.state() == ClockState::Running
                && !matches!(event, Event::Header(_));
            state.apply(entry)?;
            let (attempt, before) = (&state.attempt, stamp);
            let longest = if watched { LONGEST_SILENCE } else { LONGEST_BREAK };
            let passed = (attempt.clock.now() - before.moment).min(longest.saturating_sub(silence));
            silence = if *event == Event::Tick { silence + passed } else { 0 };
            stamp = Stamp {
                moment: attempt.clock.now(),
                elapsed: attempt.clock.elapsed().max(before.elapsed),
                tape: before.tape + passed,
            };
            stamps.push(stamp);
            collector.see(entry, attempt, &stamps);
            let level = attempt.level(levels);
            if index > 0 && bands.last().is_none_or(|band| band.0 != level) {
                bands.push((level, index));
            }
            work += match event {
                Event::Edit { edit, cause, .. } => {
                    edits.push(index);
                    if Writer::of(entry.record.author, *cause) != Writer::Candidate {
                        foreign_edits.push(index);
                    }
                    1 + (edit.removed.len() + edit.inserted.len()) / 512
                }
                Event::Snapshot { .. }
                | Event::Open { .. }
                | Event::Save { .. }
                | Event::Run(_) => WHOLE_TEXT_WORK,
                _ => 1,
            };
            // Heavier checkpoints lie further apart, or memory would grow with the length squared.
            if work >= CHECKPOINT_WORK.max(attempt.weight()) {
                checkpoints.push((index, state.clone()));
                work = 0;
            }
        }
        if let Some(damage) = recording.damage {
            return Err(damage);
        }
        let (marks, end) = (collector.finish(&bands, &stamps), state.attempt);
        Ok(Self {
            id,
            recording,
            levels,
            stamps,
            edits,
            foreign_edits,
            marks,
            bands,
            end,
            checkpoints,
        })
    }

    /// The index of the last entry.
    pub fn last(&self) -> usize {
        self.stamps.len().saturating_sub(1)
    }

    /// The first moment at which the files are there, as they were found.
    pub fn first(&self) -> usize {
        use Event::{Begin, Header, Open, Snapshot};
        let events = self.recording.entries().map(|entry| &entry.record.event);
        let opening =
            |e: &&Event| matches!(e, Header(_) | Begin(_) | Snapshot { .. } | Open { .. });
        events.take_while(opening).count().saturating_sub(1)
    }

    /// How many edits have been made by the moment `index`.
    pub fn edits_by(&self, index: usize) -> usize {
        self.edits.partition_point(|&edit| edit <= index)
    }

    /// Each stretch of work on one level, with its first and last moments. In a set, a question
    /// may have several.
    pub fn spans(&self) -> impl Iterator<Item = (Level, usize, usize)> {
        let ends = self.bands.iter().skip(1).map(|next| next.1).chain([self.last()]);
        self.bands.iter().zip(ends).map(|(&(level, from), to)| (level, from, to))
    }

    /// Each run, with its index.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = (usize, &RunRecord)> + Clone {
        self.marks.iter().filter_map(|mark| Some((mark.index, &**mark.run()?)))
    }

    /// The first and last moments of the work on a level, if there was any.
    pub fn band(&self, level: Level) -> Option<(usize, usize)> {
        self.spans().find(|span| span.0 == level).map(|(_, from, to)| (from, to))
    }

    /// Whether the last editor has yet to close its segment.
    pub fn is_open(&self) -> bool {
        let mut segments = self.recording.segments.iter();
        let editor = segments.rfind(|segment| segment.header().is_some_and(|it| !it.beside));
        editor.is_some_and(|segment| !segment.is_sealed())
    }

    /// The last moment at which exactly `edits` edits had been made.
    pub fn version_after(&self, edits: usize) -> usize {
        self.edits.get(edits).map_or(self.last(), |next| next.saturating_sub(1))
    }

    pub fn stamp(&self, index: usize) -> Stamp {
        self.stamps.get(index.min(self.last())).copied().unwrap_or_default()
    }

    /// The last moment at which one of a stamp's measures was at most `time`.
    pub fn index_at(&self, time: Millis, measure: fn(&Stamp) -> Millis) -> usize {
        self.stamps.partition_point(|stamp| measure(stamp) <= time).saturating_sub(1)
    }

    /// The candidate's clock at a place on the tape between the entry `index` and the next.
    pub fn elapsed_on_tape(&self, index: usize, tape: Millis) -> Millis {
        let here = self.stamp(index);
        let since = tape.saturating_sub(here.tape);
        here.elapsed.saturating_add(since).min(self.stamp(index + 1).elapsed)
    }

    /// The place on the tape that is `delay` after the entry `index`, but before the next.
    pub fn tape_after(&self, index: usize, delay: Millis) -> Millis {
        let (here, next) = (self.stamp(index).tape, self.stamp(index + 1).tape);
        here.saturating_add(delay).min(next.saturating_sub(1).max(here))
    }

    pub fn tape_of(&self, mark: &Mark) -> Millis {
        self.tape_after(mark.index, mark.delay)
    }

    /// What the candidate's clock showed at a mark.
    pub fn elapsed_of(&self, mark: &Mark) -> Millis {
        self.elapsed_on_tape(mark.index, self.tape_of(mark))
    }

    pub fn state(&self, index: usize) -> State {
        let reached = self.checkpoints.partition_point(|(at, _)| *at <= index);
        let Some((at, checkpoint)) = self.checkpoints[..reached].last() else {
            return State::default();
        };
        let mut state = checkpoint.clone();
        for index in at + 1..=index.min(self.last()) {
            state.apply(self.recording.entry(index)).expect("it applied when it was indexed");
        }
        state
    }

    /// The file, the edit and its writer, if the entry at `index` is an edit.
    pub fn edit(&self, index: usize) -> Option<(&str, &Edit, Writer)> {
        let record = self.recording.entry(index).record;
        let Event::Edit { file, edit, cause } = &record.event else { return None };
        Some((file, edit, Writer::of(record.author, *cause)))
    }

    /// When the attempt was opened, by the wall clock.
    pub fn began(&self) -> Millis {
        self.recording.entries().next().map_or(0, |entry| entry.record.utc_ms)
    }

    pub fn find(&self, when: &When) -> Result<usize> {
        let (prefix, seq) = match when {
            When::Latest => return Ok(self.last()),
            When::Clock(time) => {
                let index = self.index_at(time.saturating_add(999), |stamp| stamp.elapsed);
                return Ok(index.max(self.first()));
            }
            When::Record { segment, seq } => (segment.to_ascii_lowercase(), *seq),
        };
        let named = self.recording.segments.iter().filter(|segment| {
            segment.header().is_some_and(|header| header.segment.to_string().starts_with(&prefix))
        });
        let segment = match named.collect::<Vec<_>>()[..] {
            [segment] => segment,
            [] => bail!("no segment starts with {prefix:?}; `history summary` lists them"),
            _ => bail!("several segments start with {prefix:?}; give more of the id"),
        };
        let records = segment.records.len();
        let seq = seq.unwrap_or(records);
        (self.recording.entries())
            .position(|entry| std::ptr::eq(entry.segment, segment) && entry.record.seq == seq)
            .with_context(|| format!("that segment has no record {seq}; it has 1 to {records}"))
    }

    /// The exact text of a file, by default the entry file, saved or not.
    pub fn text(&self, when: &When, file: Option<&str>) -> Result<String> {
        // The records that open an attempt come before its files, and stand for them as found.
        let index = self.find(when)?.max(self.first());
        let attempt = self.state(index).attempt;
        ensure!(!attempt.files.is_empty(), "no file was recorded at that moment");
        let file = match file {
            Some(file) => file.trim_start_matches("./"),
            None => self.entry_file(index, &attempt),
        };
        let document = attempt.files.get(file).with_context(|| {
            let known = Vec::from_iter(attempt.files.keys().map(String::as_str)).join(", ");
            format!("`{file}` was not recorded at that moment; these were: {known}")
        })?;
        Ok(document.text.to_string())
    }

    /// The entry file of `attempt`, the state at `index`. If the exercise had been given another
    /// by then, that is the solution file that joined the attempt last.
    fn entry_file(&self, index: usize, attempt: &Attempt) -> &str {
        let entry = self.end.begin.entry.as_str();
        if attempt.files.contains_key(entry) {
            return entry;
        }
        for earlier in self.recording.entries().take(index + 1).rev() {
            if let Event::Open { file, .. } = &earlier.record.event
                && attempt.files.contains_key(file)
                && Group::of_path(file).is_none()
            {
                return file;
            }
        }
        entry
    }
}

/// Reads a time on the clock: `MM:SS`, `H:MM:SS`, or minutes alone.
pub fn parse_time(text: &str) -> Result<Millis, String> {
    let parts: Option<Vec<u32>> = text.split(':').map(|part| part.trim().parse().ok()).collect();
    let (hours, minutes, seconds) = match parts.as_deref() {
        Some(&[minutes]) => (0, minutes, 0),
        Some(&[minutes, seconds @ ..60]) => (0, minutes, seconds),
        Some(&[hours, minutes @ ..60, seconds @ ..60]) => (hours, minutes, seconds),
        _ => return Err("write a time on the clock like 12:30".into()),
    };
    Ok(((Millis::from(hours) * 60 + Millis::from(minutes)) * 60 + Millis::from(seconds)) * 1000)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attempt::testing::Script;
    use crate::journal::Hash;

    #[test]
    fn checkpoints_grow_no_faster_than_the_recording() {
        let mut script = Script::new("", None);
        for text in (0..4000).map(|number| number.to_string()) {
            script.add(Event::Snapshot { hash: Hash::of(&text), text: text.into() });
        }
        let replay = Replay::new(AttemptId::random(), script.recording(), None).unwrap();
        let held: usize = replay.checkpoints.iter().map(|(_, state)| state.attempt.weight()).sum();
        assert!(held <= WHOLE_TEXT_WORK * replay.recording.len(), "{held}");
    }
}
