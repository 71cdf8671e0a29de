//! A whole review as one value, for `review.md` and `review.json`.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;

use super::bundle::Bundle;
use super::source::Hints;
use super::{Mark, Replay, Scorecard, Source, Summary, as_seconds, diff, sharing};
use crate::exercise::Files;
use crate::journal::{Author, Event, History, Millis, RunRecord, SegmentId, clock_time};
use crate::language::Language;
use crate::problem::Level;
use crate::text::{escape_markdown, fence_for, plural, printable};

/// Whom an export is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Whoever owns the history. It has everything.
    Owner,
    /// It has no private notes, no earlier attempts and no tests of levels that stayed locked.
    Candidate,
}

#[derive(Clone, Debug, Serialize)]
pub struct Export {
    pub audience: Audience,
    #[serde(skip)]
    holds_private_rubric: bool,
    pub summary: Summary,
    pub scorecard: Scorecard,
    pub timeline: Vec<Placed<TimelineEvent>>,
    pub runs: Vec<Placed<RunRecord>>,
    pub notes: Vec<Placed<ExportedNote>>,
    pub hints: Hints,
    /// Each file's text at the end.
    pub final_code: Files,
    /// What changed up to each save that someone asked for, each run, and the end.
    pub checkpoints: Vec<Placed<Checkpoint>>,
}

/// Something, with the place at which `history replay` finds the code of its moment.
#[derive(Clone, Debug, Serialize)]
pub struct Placed<T> {
    #[serde(rename = "elapsed_seconds", serialize_with = "as_seconds")]
    pub elapsed: Millis,
    pub segment: Option<SegmentId>,
    pub seq: usize,
    #[serde(flatten)]
    pub what: T,
}

#[derive(Clone, Debug, Serialize)]
pub struct TimelineEvent {
    pub kind: &'static str,
    pub author: Author,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct ExportedNote {
    pub author: Author,
    pub private: bool,
    /// It is about the whole attempt.
    pub whole: bool,
    pub file: Option<String>,
    pub line: Option<usize>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Checkpoint {
    pub kind: &'static str,
    pub diff: String,
}

impl<T> Placed<T> {
    fn at(replay: &Replay, index: usize, what: T) -> Self {
        let entry = replay.recording.entry(index);
        let segment = entry.segment.header().map(|header| header.segment);
        Self { elapsed: replay.stamp(index).elapsed, segment, seq: entry.record.seq, what }
    }

    fn marks(replay: &Replay, marks: &[&Mark], pick: impl Fn(&Mark) -> Option<T>) -> Vec<Self> {
        let placed = |mark: &Mark| {
            let mut placed = Self::at(replay, mark.index, pick(mark)?);
            placed.elapsed = replay.elapsed_of(mark);
            Some(placed)
        };
        marks.iter().copied().filter_map(placed).collect()
    }
}

impl Export {
    /// It holds private notes: it is for whoever owns the history.
    pub fn of(source: &Source, replay: &Replay, idle_seconds: u32) -> Self {
        Self::new(source, replay, idle_seconds, Audience::Owner)
    }

    pub fn new(source: &Source, replay: &Replay, idle_seconds: u32, audience: Audience) -> Self {
        let mut scorecard = Scorecard::of(source, replay);
        let mut open = Level::MAX;
        if audience == Audience::Candidate {
            // In a host's history, the earlier attempts are other people's.
            scorecard = scorecard.for_candidate(&replay.end);
            scorecard.previous.clear();
            open = sharing::last_open_level(&replay.end);
        }
        let shares_notes = replay.end.interview.shared.notes;
        let is_withheld = |mark: &Mark| {
            audience == Audience::Candidate
                && !shares_notes
                && mark.note().is_some_and(|note| note.private)
        };
        let marks: Vec<&Mark> = replay.marks.iter().filter(|mark| !is_withheld(mark)).collect();
        let exported_note = |mark: &Mark| {
            let note = mark.note()?.clone();
            let (author, private) = (mark.author, note.private && !shares_notes);
            Some(ExportedNote {
                author,
                private,
                whole: note.whole,
                file: note.file,
                line: note.line,
                text: note.text,
            })
        };
        Self {
            audience,
            holds_private_rubric: !scorecard.rubric.is_empty()
                && !replay.end.interview.shared.rubric,
            summary: Summary::of(replay, idle_seconds),
            scorecard,
            timeline: Placed::marks(replay, &marks, |mark| {
                Some(TimelineEvent {
                    kind: mark.name(),
                    author: mark.author,
                    text: mark.describe(),
                })
            }),
            runs: Placed::marks(replay, &marks, |mark| {
                Some(sharing::up_to_level(mark.run()?, open))
            }),
            notes: Placed::marks(replay, &marks, exported_note),
            hints: source.shown_hints(&replay.end),
            final_code: shown_files(replay, replay.end.texts(), open),
            checkpoints: checkpoints(replay, open),
        }
    }

    /// What to tell someone who might send this on, if it holds private notes.
    pub fn privacy_warning(&self) -> Option<String> {
        let private = self.notes.iter().filter(|note| note.what.private).count();
        let held = match private {
            _ if self.audience == Audience::Candidate => return None,
            0 if self.holds_private_rubric => "the interviewer's rubric".into(),
            0 => return None,
            _ => plural(private, "private note"),
        };
        Some(format!(
            "This review holds {held}. `greenroom history export --for-candidate` writes one to send."
        ))
    }

    /// Writes the Markdown and the JSON, and returns their paths. They go into the attempt's folder,
    /// or beside its `bundle`: `a.greenroom` gives `a.review.md` and `a.review.json`.
    pub fn save(&self, history: &History, bundle: Option<&Bundle>) -> Result<Vec<PathBuf>> {
        if let Some(bundle) = bundle {
            return self.write(|name| bundle.path().with_extension(name));
        }
        let folder = history.attempt_folder(self.summary.overview.attempt);
        // A branch has no folder of its own until now.
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        self.write(|name| folder.join(name))
    }

    fn write(&self, path_of: impl Fn(String) -> PathBuf) -> Result<Vec<PathBuf>> {
        let name = match self.audience {
            Audience::Owner => "review",
            Audience::Candidate => "review-for-candidate",
        };
        let json = serde_json::to_string_pretty(self)? + "\n";
        let mut paths = Vec::new();
        for (extension, text) in [("md", self.markdown()), ("json", json)] {
            let path = path_of(format!("{name}.{extension}"));
            std::fs::write(&path, text)
                .with_context(|| format!("cannot write {}", path.display()))?;
            paths.push(path);
        }
        Ok(paths)
    }

    pub fn markdown(&self) -> String {
        let summary = &self.summary;
        let mut page = format!("# Review of {}\n\n", escape_markdown(&summary.exercise));
        if let Some(warning) = self.privacy_warning() {
            let _ = writeln!(page, "> {warning}\n");
        }
        page += &summary.fact_list();
        let _ = write!(page, "\n## Scorecard\n\n{}", self.scorecard.markdown());
        let _ = write!(page, "\n## Debrief\n\n{}", summary.debrief.markdown());
        let item = |elapsed: Millis, text: &str| {
            format!("- {} {}\n", clock_time(elapsed), escape_markdown(text))
        };
        let timeline = self.timeline.iter().map(|event| item(event.elapsed, &event.what.text));
        section(&mut page, "Timeline", timeline);
        section(&mut page, "Runs", self.runs.iter().map(run));
        let notes = self.notes.iter().map(|Placed { elapsed, what, .. }| {
            let private = if what.private { " (private)" } else { "" };
            let place = what.file.as_ref().zip(what.line);
            let whole = if what.whole { ", on the whole attempt" } else { "" };
            let place = place.map_or(whole.into(), |(file, line)| format!(", {file}:{line}"));
            item(*elapsed, &format!("{}{private}{place}: {}", what.author, what.text))
        });
        section(&mut page, "Notes", notes);
        let hints = self.hints.iter().flat_map(|(level, hints)| {
            hints.iter().map(move |hint| format!("- Level {level}: {}\n", escape_markdown(hint)))
        });
        section(&mut page, "Hints shown", hints);
        let files = self.final_code.iter().map(|(file, text)| {
            let (fence, text) = (fence_for(text, 3), printable(text));
            let language = Language::of_path(file).map_or("", |it| it.facts().extensions[0]);
            let (file, text) = (escape_markdown(file), text.trim_end_matches('\n'));
            format!("### {file}\n\n{fence}{language}\n{text}\n{fence}\n\n")
        });
        section(&mut page, "Final code", files);
        let _ = write!(page, "\n## Limitations\n\n{}", summary.limitation_list());
        let diffs = self.checkpoints.iter().map(|Placed { elapsed, what, .. }| {
            let (fence, diff) = (fence_for(&what.diff, 3), printable(&what.diff));
            format!("### {} {}\n\n{fence}diff\n{diff}{fence}\n\n", clock_time(*elapsed), what.kind)
        });
        section(&mut page, "Changes between checkpoints", diffs);
        page.trim_end().to_owned() + "\n"
    }
}

fn section(page: &mut String, title: &str, items: impl Iterator<Item = String>) {
    let body: String = items.collect();
    let _ = write!(page, "\n## {title}\n\n{}", if body.is_empty() { "None.\n" } else { &body });
}

fn run(Placed { elapsed, what: run, .. }: &Placed<RunRecord>) -> String {
    let mut text = format!("- {} {}\n", clock_time(*elapsed), super::describe_run(run));
    for case in run.cases.iter().filter(|case| case.outcome.is_trouble()) {
        let message = case.message.as_deref().unwrap_or(case.outcome.label());
        let _ = writeln!(text, "  - {}", escape_markdown(&format!("{}: {message}", case.name)));
    }
    text
}

/// `files`, without those of a set's questions that come after `open`.
fn shown_files(replay: &Replay, mut files: Files, open: Level) -> Files {
    files.retain(|file, _| !replay.end.begin.set || sharing::is_in_open_question(file, open));
    files
}

fn checkpoints(replay: &Replay, open: Level) -> Vec<Placed<Checkpoint>> {
    let mut before = shown_files(replay, replay.state(replay.first()).attempt.texts(), open);
    let mut found = Vec::new();
    for (index, entry) in replay.recording.entries().enumerate().skip(replay.first()) {
        let (kind, after) = match &entry.record.event {
            Event::Run(run) => {
                let kind = if run.purpose.is_submission() { "submission" } else { "run" };
                (kind, replay.end.version(run).unwrap_or_default())
            }
            Event::Save { auto: false, .. } => ("save", replay.state(index).attempt.texts()),
            _ if index == replay.last() => ("end", replay.end.texts()),
            _ => continue,
        };
        let after = shown_files(replay, after, open);
        let diff = diff::unified(&before, &after);
        if !diff.is_empty() {
            found.push(Placed::at(replay, index, Checkpoint { kind, diff }));
        }
        before = after;
    }
    found
}
