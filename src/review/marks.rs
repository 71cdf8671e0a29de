//! The notable moments of an attempt, such as runs, pastes and notes, described without judgement.

use std::sync::Arc;

use super::stamp::Stamp;
use crate::attempt::{Attempt, ClockState};
use crate::journal::{
    Author, Cause, Entry, Event, Measure, Message, Millis, Note, Purpose, RunRecord, clock_time,
};
use crate::ordering::Order;
use crate::problem::{Group, Level};
use crate::report::{Status, Tone};
use crate::text::plural;

/// Shorter absences are not marked.
const SHORTEST_ABSENCE: Millis = 1000;
/// A recorder writes at least once a minute while the clock runs, unless it is suspended.
const LONGEST_RECORD_GAP: Millis = 150_000;

#[derive(Clone, Debug)]
pub struct Mark {
    pub index: usize,
    /// How long after that entry it stands. Only a comment can lie between two entries.
    pub delay: Millis,
    pub author: Author,
    pub kind: MarkKind,
}

#[derive(Clone, Debug)]
pub enum MarkKind {
    Run(Arc<RunRecord>),
    Paste {
        file: String,
        characters: usize,
        lines: usize,
    },
    External {
        file: String,
    },
    /// The editor lost the focus for this long.
    Away(Millis),
    /// Nothing was recording for this long.
    Unobserved(Millis),
    Level(Level),
    Question(Level),
    Hint(Level),
    Compared(Level, Measure),
    AddTime(Millis),
    TimeUp,
    Finish,
    Resume,
    Note(Arc<Note>),
    Message(Arc<Message>),
    Pause,
    Unpause,
    Join,
    Leave,
}

pub fn has_failed(run: &RunRecord) -> bool {
    matches!(run.status, Status::Failed | Status::Timeout)
}

impl Mark {
    fn new(index: usize, author: Author, kind: MarkKind) -> Self {
        Self { index, delay: 0, author, kind }
    }

    pub fn run(&self) -> Option<&Arc<RunRecord>> {
        if let MarkKind::Run(run) = &self.kind { Some(run) } else { None }
    }

    pub fn note(&self) -> Option<&Note> {
        if let MarkKind::Note(note) = &self.kind { Some(note) } else { None }
    }

    pub fn is_failure(&self) -> bool {
        self.run().is_some_and(|run| has_failed(run))
    }

    /// How every timeline draws it.
    pub fn sign(&self) -> (char, Tone) {
        match &self.kind {
            MarkKind::Run(run) => match (run.status, run.purpose.is_submission()) {
                (Status::Passed, false) => ('✓', Tone::Good),
                (Status::Passed, true) => ('★', Tone::Good),
                (Status::Failed | Status::Timeout, false) => ('✗', Tone::Bad),
                (Status::Failed | Status::Timeout, true) => ('☆', Tone::Bad),
                (Status::Incomplete | Status::Interrupted, _) => ('·', Tone::Quiet),
            },
            MarkKind::Paste { .. } => ('p', Tone::Pending),
            MarkKind::External { .. } => ('e', Tone::Pending),
            MarkKind::Away(_) | MarkKind::Unobserved(_) => ('z', Tone::Quiet),
            MarkKind::Level(_) | MarkKind::Question(_) => ('›', Tone::Heading),
            MarkKind::Hint(_) | MarkKind::Compared(..) => ('?', Tone::Pending),
            MarkKind::AddTime(_) => ('+', Tone::Pending),
            MarkKind::TimeUp => ('■', Tone::Pending),
            MarkKind::Finish => ('■', Tone::Heading),
            MarkKind::Resume => ('▶', Tone::Heading),
            MarkKind::Message(_) => ('“', Tone::Heading),
            MarkKind::Pause => ('‖', Tone::Quiet),
            MarkKind::Unpause => ('▶', Tone::Quiet),
            MarkKind::Note(_) => ('◆', Tone::Heading),
            MarkKind::Join | MarkKind::Leave => ('·', Tone::Quiet),
        }
    }

    /// Its kind, as exports name it.
    pub fn name(&self) -> &'static str {
        match &self.kind {
            MarkKind::Run(run) if run.purpose.is_submission() => "submission",
            MarkKind::Run(_) => "run",
            MarkKind::Paste { .. } => "paste",
            MarkKind::External { .. } => "external_edit",
            MarkKind::Away(_) => "away",
            MarkKind::Unobserved(_) => "unobserved",
            MarkKind::Level(_) => "level",
            MarkKind::Question(_) => "question",
            MarkKind::Hint(_) | MarkKind::Compared(..) => "hint",
            MarkKind::AddTime(_) => "add_time",
            MarkKind::TimeUp => "time_up",
            MarkKind::Finish => "finish",
            MarkKind::Resume => "resume",
            MarkKind::Note(_) => "note",
            MarkKind::Message(message) if message.hint.is_some() => "hint",
            MarkKind::Message(_) => "message",
            MarkKind::Pause => "pause",
            MarkKind::Unpause => "unpause",
            MarkKind::Join => "join",
            MarkKind::Leave => "leave",
        }
    }

    pub fn describe(&self) -> String {
        let author = self.author;
        let by = match author {
            Author::Candidate | Author::System => String::new(),
            _ => format!(" ({author})"),
        };
        match &self.kind {
            MarkKind::Run(run) => format!("{}{by}", describe_run(run)),
            MarkKind::Paste { file, characters, lines } => {
                let (characters, lines) =
                    (plural(*characters, "character"), plural(*lines, "line"));
                format!("Paste of {lines}, {characters}, in {file}{by}")
            }
            MarkKind::External { file } => format!("External change to {file}"),
            MarkKind::Away(millis) => format!("Away from the editor for {}", clock_time(*millis)),
            MarkKind::Unobserved(millis) => format!("Not recording for {}", clock_time(*millis)),
            MarkKind::Level(level) => format!("Level {level} begins"),
            MarkKind::Question(level) => format!("Work on question {level}"),
            MarkKind::Compared(level, Measure::Results) => {
                format!("Search for a failing example on level {level}{by}")
            }
            MarkKind::Compared(level, Measure::Growth) => {
                format!("Growth measured on level {level}{by}")
            }
            MarkKind::Hint(level) => format!("Hint for level {level}{by}"),
            MarkKind::AddTime(millis) => format!("Time added: {}{by}", clock_time(*millis)),
            MarkKind::TimeUp => "The exam's time ran out".into(),
            MarkKind::Finish => format!("Finished{by}"),
            MarkKind::Resume => format!("Resumed{by}; the time since the finish counts"),
            MarkKind::Message(message) => match message.hint {
                Some(_) => format!("Hint{by}: {}", message.text),
                None => format!("Message{by}: {}", message.text),
            },
            MarkKind::Pause => format!("Clock paused{by}"),
            MarkKind::Unpause => format!("Clock going on{by}"),
            MarkKind::Note(note) if note.whole => {
                format!("Comment on the whole attempt{by}: {}", note.text)
            }
            MarkKind::Note(note) => {
                let kind = if note.private { "Private note" } else { "Comment" };
                let line = note.line.map(|line| format!(" on line {line}")).unwrap_or_default();
                format!("{kind}{line}{by}: {}", note.text)
            }
            MarkKind::Join => format!("The {author} joined"),
            MarkKind::Leave => format!("The {author} left"),
        }
    }
}

/// "L2 submit failed: 9/9 visible, 4/6 hidden".
pub fn describe_run(run: &RunRecord) -> String {
    let what = match run.purpose {
        Purpose::Run => "run",
        Purpose::Debug => "partial run",
        Purpose::Submit => "submit",
        Purpose::ExamResult => "exam result",
    };
    let passed = run.cases.iter().filter(|case| case.outcome.passed()).count();
    let mut counts = match run.cases.len() {
        0 => "no visible test ran".into(),
        all => format!("{passed}/{all} visible"),
    };
    if let Some(hidden) = run.groups.get(&Group::Hidden) {
        counts += &format!(", {}/{} hidden", hidden.passed(), hidden.tests);
    }
    let extent = match run.level.question && !run.level.only {
        true => run.level.extent(),
        false => run.level.kind().short(run.level.level),
    };
    format!("{extent} {what} {}: {counts}", run.status.label())
}

/// Collects the marks of a recording as its entries are applied.
#[derive(Default)]
pub(super) struct MarkCollector {
    marks: Vec<Mark>,
    /// The index at which the editor lost the focus, until it is back.
    unfocused: Option<usize>,
    /// The clock's state before the present entry.
    clock: Option<ClockState>,
    /// Whether the previous entry was part of an external change.
    outside: bool,
    exam_over: bool,
}

impl MarkCollector {
    /// `attempt` and the last of `stamps` are those just after `entry`.
    pub fn see(&mut self, entry: Entry, attempt: &Attempt, stamps: &[Stamp]) {
        let (index, author, event) = (stamps.len() - 1, entry.record.author, &entry.record.event);
        let mut add = |index, author, kind| self.marks.push(Mark::new(index, author, kind));
        let (previous, now) = (index.saturating_sub(1), stamps[index]);
        let before = self.clock.replace(attempt.clock.state());
        let silence = now.moment - stamps[previous].moment;
        let reopened = !entry.merged && matches!(event, Event::Header(_));
        let shortest = if reopened { SHORTEST_ABSENCE } else { LONGEST_RECORD_GAP };
        // An open recorder is silent by design while the clock is stopped.
        let expected = reopened || before == Some(ClockState::Running);
        if expected && before != Some(ClockState::Waiting) && silence >= shortest {
            add(previous, Author::System, MarkKind::Unobserved(silence));
        }
        let back = reopened || matches!(event, Event::Focus { focused: true });
        if back && let Some(left) = self.unfocused.take() {
            let until = if reopened { stamps[previous] } else { now };
            let absence = until.elapsed - stamps[left].elapsed;
            if absence >= SHORTEST_ABSENCE {
                add(left, Author::Candidate, MarkKind::Away(absence));
            }
        }
        let over = attempt.exam.as_ref().is_some_and(|exam| exam.end.is_some());
        if !std::mem::replace(&mut self.exam_over, over) && over && !attempt.is_finished() {
            add(index, Author::System, MarkKind::TimeUp);
        }
        if before == Some(ClockState::Finished) && !attempt.is_finished() {
            add(index, author, MarkKind::Resume);
        }
        let outside = matches!(event, Event::Edit { cause: Cause::External, .. });
        let continued = std::mem::replace(&mut self.outside, outside);
        let kind = match event {
            Event::Edit { file, edit, cause: Cause::Paste } if !edit.inserted.is_empty() => {
                let (characters, lines) =
                    (edit.inserted.chars().count(), edit.inserted.lines().count());
                MarkKind::Paste { file: file.clone(), characters, lines }
            }
            Event::Edit { file, .. } if outside => {
                // One change on disk is recorded as an edit for each place that it touched.
                let same = |mark: &mut Mark| {
                    continued && matches!(&mark.kind, MarkKind::External { file: f } if f == file)
                };
                self.marks.pop_if(same);
                MarkKind::External { file: file.clone() }
            }
            Event::Focus { focused: false } => {
                self.unfocused.get_or_insert(index);
                return;
            }
            Event::Run(run) => MarkKind::Run(run.clone()),
            Event::Hint { level, .. } => MarkKind::Hint(*level),
            Event::Compared { level, by } => MarkKind::Compared(*level, *by),
            Event::AddTime { millis } => MarkKind::AddTime(*millis),
            Event::Question { level } => MarkKind::Question(*level),
            Event::Finish => MarkKind::Finish,
            Event::Note(note) => {
                let note = Arc::new(note.identified(entry.record.utc_ms));
                let is_earlier = |mark: &Mark| mark.note().is_some_and(|old| old.id == note.id);
                match (self.marks.iter().position(is_earlier), note.text.is_empty()) {
                    (Some(place), true) => drop(self.marks.remove(place)),
                    (Some(place), false) => self.marks[place].kind = MarkKind::Note(note),
                    (None, true) => {}
                    (None, false) => {
                        self.marks.push(Mark::new(index, author, MarkKind::Note(note)))
                    }
                }
                return;
            }
            Event::Message(message) => MarkKind::Message(message.clone()),
            Event::Pause => MarkKind::Pause,
            Event::Unpause => MarkKind::Unpause,
            Event::Join => MarkKind::Join,
            Event::Leave => MarkKind::Leave,
            _ => return,
        };
        self.marks.push(Mark::new(index, author, kind));
    }

    pub fn finish(mut self, bands: &[(Level, usize)], stamps: &[Stamp]) -> Vec<Mark> {
        for mark in &mut self.marks {
            if let Some(moment) = mark.note().and_then(|note| note.moment) {
                // A comment takes no time, so the last record of its moment may be its own.
                let reached = stamps.partition_point(|stamp| stamp.moment <= moment);
                mark.index = reached.saturating_sub(1).min(mark.index);
                mark.delay = moment.saturating_sub(stamps[mark.index].moment);
            }
        }
        // A gap after the last finish is no part of the attempt; one before a resume is.
        let total = stamps.last().map_or(0, |stamp| stamp.elapsed);
        self.marks.retain(|mark| {
            !matches!(mark.kind, MarkKind::Unobserved(_)) || stamps[mark.index].elapsed < total
        });
        let level = |&(level, index)| Mark::new(index, Author::System, MarkKind::Level(level));
        if !self.marks.iter().any(|mark| matches!(mark.kind, MarkKind::Question(_))) {
            self.marks.extend(bands.iter().skip(1).map(level));
        }
        self.marks.order_by_key(|mark| (mark.index, mark.delay));
        self.marks
    }
}
