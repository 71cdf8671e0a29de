//! An attempt at one moment, with what a reviewer needs beyond it: who wrote which text.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use crate::attempt::Attempt;
use crate::journal::{Author, Cause, Damage, Entry, Event};
use crate::text::Edit;

/// Every edit moves every passage, so their number bounds an edit's cost. The oldest go first.
const MOST_PASSAGES: usize = 256;

/// Who made an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Writer {
    Candidate,
    Interviewer,
    /// A program that changed the file on disk.
    External,
    /// Greenroom, adding the stubs of a level that an exam has unlocked.
    Starter,
}

impl Writer {
    pub fn of(author: Author, cause: Cause) -> Self {
        match (author, cause) {
            (Author::System, Cause::Completion) => Self::Starter,
            (Author::System, _) | (_, Cause::External) => Self::External,
            (Author::Candidate, _) => Self::Candidate,
            _ => Self::Interviewer,
        }
    }
}

impl std::fmt::Display for Writer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// Text that the candidate did not write.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub file: Arc<str>,
    pub range: Range<usize>,
    pub writer: Writer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub attempt: Attempt,
    pub passages: Vec<Passage>,
}

impl State {
    pub(super) fn apply(&mut self, entry: Entry) -> Result<(), Damage> {
        self.attempt.apply_entry(entry)?;
        match &entry.record.event {
            Event::Edit { file, edit, cause } => {
                self.follow(file, edit, Writer::of(entry.record.author, *cause));
            }
            Event::Open { file, .. } | Event::Close { file } => {
                self.passages.retain(|passage| *passage.file != **file);
            }
            _ => {}
        }
        Ok(())
    }

    fn follow(&mut self, file: &str, edit: &Edit, writer: Writer) {
        // What follows the edit, of a passage that it cuts in two.
        let mut tail = None;
        for passage in self.passages.iter_mut().filter(|passage| *passage.file == *file) {
            let Range { start, end } = passage.range;
            let moved = |offset: usize| offset.saturating_sub(edit.old_end()) + edit.new_end();
            if start >= edit.at {
                passage.range = moved(start)..moved(end);
            } else if end > edit.at {
                passage.range.end = edit.at;
                tail = Some(Passage { range: edit.new_end()..moved(end), ..passage.clone() });
            }
        }
        self.passages.extend(tail);
        if writer != Writer::Candidate {
            let continued = |passage: &&mut Passage| {
                *passage.file == *file && passage.writer == writer && passage.range.end == edit.at
            };
            match self.passages.iter_mut().find(continued) {
                Some(passage) => passage.range.end = edit.new_end(),
                None => {
                    let range = edit.at..edit.new_end();
                    self.passages.push(Passage { file: file.into(), range, writer });
                }
            }
        }
        self.passages.retain(|passage| !passage.range.is_empty());
        self.passages.drain(..self.passages.len().saturating_sub(MOST_PASSAGES));
    }
}
