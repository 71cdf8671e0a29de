//! The fold. The live session and every replay call the same [`Attempt::apply`], so they agree.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::clock::{Clock, ClockState};
use super::exam::{End, Exam};
use super::interview::Interview;
use super::questions::Questions;
use crate::exercise::Files;
use crate::journal::{
    AttemptId, Begin, Damage, Entry, Event, Fork, Hash, Millis, Note, Purpose, Record, Recording,
    RunRecord,
};
use crate::ordering::IntoMap;
use crate::problem::{Level, LevelKind};
use crate::report::Counts;
use crate::text::Buffer;

/// Far more tests or hints than there can be, yet few enough that no sum of them overflows.
const MAX_COUNT: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub text: Buffer,
    /// What the file on disk held when it was last saved or read.
    pub saved: Buffer,
}

impl Document {
    /// Whether there has been an edit since the last save.
    pub fn is_dirty(&self) -> bool {
        !self.text.is_same(&self.saved)
    }
}

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq)]
pub struct Timed<T> {
    /// On the timeline, which starts with the attempt's first record.
    pub moment: Millis,
    /// On the candidate's clock.
    pub elapsed: Millis,
    pub what: T,
}

/// Cloning is cheap, so a replay can keep many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub begin: Arc<Begin>,
    pub files: BTreeMap<String, Document>,
    pub clock: Clock,
    pub exam: Option<Exam>,
    /// Only in a set.
    pub questions: Option<Questions>,
    /// Whether it began as a hosted interview.
    pub began_hosted: bool,
    pub interview: Arc<Interview>,
    pub edits: usize,
    pub runs: Arc<Vec<Timed<Arc<RunRecord>>>>,
    pub notes: Arc<Vec<Timed<Arc<Note>>>>,
    /// How many hints have been shown, by level.
    pub hints: BTreeMap<Level, usize>,
    /// How often the solution was compared with the reference before the attempt ended, by level.
    pub comparisons: BTreeMap<Level, usize>,
    /// The highest level whose public tests have all passed. In a set, how many questions' have.
    pub cleared: Level,
    /// The highest level with a passing submission. In a set, how many questions have one.
    pub submitted: Level,
    /// The clock when `submitted` reached each number, from one on.
    pub submitted_at: Vec<Millis>,
    /// The clock when work on the present level began.
    pub level_since: Millis,
    snapshots: Arc<HashMap<Hash, Arc<str>>>,
}

impl Attempt {
    /// The state at the end of a recording.
    pub fn replay(recording: &Recording) -> Result<Self, Damage> {
        let mut attempt = Self::default();
        recording.entries().try_for_each(|entry| attempt.apply_entry(entry))?;
        recording.damage.clone().map_or(Ok(attempt), Err)
    }

    pub fn apply_entry(&mut self, Entry { segment, record, merged }: Entry) -> Result<(), Damage> {
        self.apply(record, merged).map_err(|reason| segment.damage_at(record.seq, reason))
    }

    /// A `merged` record was stamped by another process, and takes effect at the present moment.
    pub fn apply(&mut self, record: &Record, merged: bool) -> Result<(), String> {
        if !merged {
            self.clock.advance(record);
        }
        // An exam ends on time, whether or not anything was running then to notice.
        self.end_exam_if_over();
        let level = self.level(Level::MAX);
        match &record.event {
            Event::Header(header) if self.begin.entry.is_empty() => {
                self.began_hosted = header.is_hosted();
            }
            Event::Begin(begin) => self.start(begin),
            Event::Question { level } => {
                let elapsed = self.clock.elapsed();
                self.questions.iter_mut().for_each(|it| it.go_to(*level, elapsed));
            }
            Event::Snapshot { hash, text } => {
                verify(hash, text)?;
                Arc::make_mut(&mut self.snapshots).insert(hash.clone(), text.clone());
            }
            Event::Open { file, hash, on_disk } => {
                let text = Buffer::from(self.snapshot(hash)?);
                let saved = match on_disk {
                    Some(hash) => Buffer::from(self.snapshot(hash)?),
                    None => text.clone(),
                };
                self.files.insert(file.clone(), Document { saved, text });
            }
            Event::Entry { file } => Arc::make_mut(&mut self.begin).entry.clone_from(file),
            Event::Close { file } => drop(self.files.remove(file)),
            Event::Edit { file, edit, .. } => {
                self.document(file)?.text.apply(edit).map_err(|error| error.to_string())?;
                self.edits += 1;
                self.clock.run();
            }
            Event::Save { file, hash, .. } => {
                let document = self.document(file)?;
                verify(hash, &document.text.to_string())?;
                document.saved = document.text.clone();
            }
            Event::Run(run) => self.add_run(run)?,
            Event::Start => self.clock.run(),
            Event::Finish => {
                self.clock.finish();
                self.end_exam_if_over();
            }
            Event::Resume => self.clock.resume(),
            Event::Unlock { level } => self.exam.iter_mut().for_each(|exam| exam.unlock(*level)),
            Event::Stubs { level } => self.exam.iter_mut().for_each(|exam| exam.stubbed = *level),
            Event::AddTime { millis } => {
                let elapsed = self.clock.elapsed();
                self.exam.iter_mut().for_each(|exam| exam.extend(*millis, elapsed));
            }
            Event::Hint { level, index } => _ = self.hints.insert(*level, count(*index)? + 1),
            Event::Compared { level, .. } => {
                // An exam has ended before any comparison can be made.
                if !self.is_finished() && self.exam.is_none() {
                    *self.comparisons.entry(*level).or_default() += 1;
                }
            }
            Event::Note(note) => self.add_note(note.identified(record.utc_ms)),
            Event::Message(message) => {
                let sent = (self.clock.elapsed(), record.author, message.clone());
                Arc::make_mut(&mut self.interview).messages.push(sent);
            }
            Event::Pause => self.clock.pause(),
            Event::Unpause => self.clock.unpause(),
            Event::Candidate { name } => {
                Arc::make_mut(&mut self.interview).candidate = Some(name.clone());
            }
            Event::Rubric { ratings } => {
                Arc::make_mut(&mut self.interview).rubric = ratings.clone()
            }
            Event::Share(shared) => Arc::make_mut(&mut self.interview).shared = *shared,
            Event::Header(_)
            | Event::Focus { .. }
            | Event::Join
            | Event::Leave
            | Event::HostIsCandidate
            | Event::Tick
            | Event::Merge { .. }
            | Event::Seal
            | Event::Unknown => {}
        }
        if self.level(Level::MAX) != level {
            self.level_since = self.clock.elapsed();
        }
        Ok(())
    }

    fn start(&mut self, begin: &Begin) {
        self.begin = Arc::new(begin.clone());
        if let Some(fork) = begin.fork {
            self.clock.set_inherited_time(fork.elapsed_millis);
        }
        if begin.set {
            let current = begin.fork.map_or(Level::FIRST, |fork| fork.level);
            let opened = if self.began_hosted { current } else { Level::MAX };
            self.questions = Some(Questions::new(current, opened, self.clock.elapsed()));
        } else if let Some(fork) = begin.fork {
            (self.cleared, self.submitted) = (fork.level.previous(), fork.submitted);
        }
        let unlocked = if begin.set { Level::MAX } else { self.cleared.next() };
        self.exam = begin.exam_millis.map(|limit| Exam::new(limit, unlocked));
    }

    fn add_run(&mut self, run: &Arc<RunRecord>) -> Result<(), String> {
        run.version.values().try_for_each(|hash| self.snapshot(hash).map(drop))?;
        for &Counts { tests, failures, errors, skipped } in run.groups.values() {
            for number in [tests, failures, errors, skipped] {
                count(number as usize)?;
            }
        }
        let level = run.level.level;
        let passed = run.passes_level();
        if let Some(questions) = &mut self.questions {
            questions.add_run(run);
            self.cleared = questions.count(|result| result.public_passed);
            self.submitted = questions.count(|result| result.passed);
        } else if run.purpose != Purpose::Debug {
            self.cleared = self.cleared.max(if passed { level } else { run.cleared() });
            if passed && run.purpose.is_submission() {
                self.submitted = self.submitted.max(level);
            }
        }
        self.submitted_at.resize(self.submitted.count(), self.clock.elapsed());
        if let Some(exam) = &mut self.exam {
            exam.add_run(run, self.submitted);
        }
        let run = self.timed(run.clone());
        Arc::make_mut(&mut self.runs).push(run);
        Ok(())
    }

    fn add_note(&mut self, note: Note) {
        let (new, notes) = (self.timed(Arc::new(note)), Arc::make_mut(&mut self.notes));
        match notes.iter().position(|old| old.what.id == new.what.id) {
            Some(place) if new.what.text.is_empty() => drop(notes.remove(place)),
            Some(place) => notes[place].what = new.what,
            None if new.what.text.is_empty() => {}
            None => notes.push(new),
        }
    }

    /// How many hints were given for `level`, counting those that an interviewer wrote.
    pub fn hints_given(&self, level: Level) -> usize {
        let written = self.interview.messages.iter().filter(|(.., it)| it.hint == Some(level));
        self.hints.get(&level).copied().unwrap_or(0) + written.count()
    }

    fn end_exam_if_over(&mut self) {
        let over = |exam: &Exam| self.clock.elapsed() >= exam.limit || self.is_finished();
        if self.exam.as_ref().is_some_and(|exam| exam.end.is_none() && over(exam)) {
            let files = Arc::new(self.texts());
            if let Some(exam) = &mut self.exam {
                exam.freeze(End {
                    files,
                    edits: self.edits,
                    elapsed: self.clock.elapsed(),
                    level: exam.unlocked,
                    result: None,
                    passed: self.submitted,
                    questions: self.questions.clone(),
                });
            }
        }
    }

    fn timed<T>(&self, what: T) -> Timed<T> {
        Timed { moment: self.clock.now(), elapsed: self.clock.elapsed(), what }
    }

    fn document(&mut self, file: &str) -> Result<&mut Document, String> {
        self.files.get_mut(file).ok_or_else(|| format!("{file} was never opened"))
    }

    pub fn snapshot(&self, hash: &Hash) -> Result<&str, String> {
        self.snapshots.get(hash).map(|text| &**text).ok_or_else(|| "a snapshot is missing".into())
    }

    /// The exact files that a run tested.
    pub fn version(&self, run: &RunRecord) -> Result<Files, String> {
        run.version
            .iter()
            .map(|(file, hash)| Ok((file.clone(), self.snapshot(hash)?.into())))
            .collect::<Result<Vec<_>, _>>()
            .map(IntoMap::into_map)
    }

    /// Every file's present text, saved or not.
    pub fn texts(&self) -> Files {
        self.files
            .iter()
            .map(|(file, document)| (file.clone(), document.text.to_string()))
            .into_map()
    }

    /// The number of entries in its collections, which estimates the memory that a clone can take.
    pub fn weight(&self) -> usize {
        let said = self.notes.len() + self.interview.messages.len();
        self.files.len() + self.runs.len() + said + self.snapshots.len()
    }

    /// How many hints and comparisons with the reference there have been, on all levels.
    pub fn help_taken(&self) -> usize {
        self.hints.values().chain(self.comparisons.values()).sum()
    }

    pub fn has_unsaved_text(&self) -> bool {
        self.files.values().any(Document::is_dirty)
    }

    pub fn is_finished(&self) -> bool {
        self.clock.state() == ClockState::Finished
    }

    /// The level being worked on, in an exercise that has `levels`.
    pub fn level(&self, levels: Level) -> Level {
        let level = match (&self.questions, &self.exam) {
            (Some(questions), _) => questions.current,
            (None, Some(exam)) => exam.unlocked,
            (None, None) => self.cleared.next(),
        };
        level.min(levels).max(Level::FIRST)
    }

    pub fn level_kind(&self) -> LevelKind {
        LevelKind::of(self.begin.set)
    }

    /// The time spent on the level being worked on, when the clock shows `elapsed`.
    pub fn time_on_level(&self, elapsed: Millis) -> Millis {
        match &self.questions {
            Some(questions) => questions.time_on(questions.current, elapsed),
            None => elapsed.saturating_sub(self.level_since),
        }
    }

    /// The last level that the candidate may see, while an unfinished exam locks the rest.
    pub fn exam_level_limit(&self) -> Option<Level> {
        if self.is_finished() {
            return None;
        }
        self.exam.as_ref().map(|exam| exam.unlocked)
    }

    /// Whether hints, the reference and hidden detail are withheld at the moment `now`.
    pub fn under_exam_conditions(&self, now: Millis) -> bool {
        let elapsed = self.clock.elapsed_at(now);
        self.exam.as_ref().is_some_and(|exam| exam.end.is_none() && elapsed < exam.limit)
    }

    /// The exam's frozen code, while it has yet to be submitted.
    pub fn ungraded_exam(&self) -> Option<&End> {
        self.exam.as_ref()?.end.as_ref().filter(|end| end.result.is_none())
    }

    /// The terms of a new attempt that goes on from this state of the attempt `id`.
    pub fn fork(&self, id: AttemptId, levels: Level) -> Fork {
        let (elapsed_millis, level) = (self.clock.elapsed(), self.level(levels));
        Fork { attempt: id, elapsed_millis, level, submitted: self.submitted }
    }
}

fn count(number: usize) -> Result<usize, String> {
    if number <= MAX_COUNT { Ok(number) } else { Err(format!("{number} is too large a count")) }
}

fn verify(hash: &Hash, text: &str) -> Result<(), String> {
    if Hash::of(text) == *hash { Ok(()) } else { Err("the text does not match its hash".into()) }
}
