//! Everything that can happen in an attempt. These types are the stored format: a field may be
//! added with a default, but never renamed or removed.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::feedback::{Message, Note, Rating, Shared};
use super::ids::{AttemptId, Hash, SegmentId};
use super::run::RunRecord;
use crate::problem::Level;
use crate::system::Millis;
use crate::text::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Candidate,
    Interviewer,
    Observer,
    Reviewer,
    /// Greenroom itself, or another program that changed a file on disk.
    System,
}

impl fmt::Display for Author {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Typed,
    Paste,
    Completion,
    Undo,
    Redo,
    External,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Results,
    Growth,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// The first record of every segment.
    Header(Box<Header>),
    /// The first event of an attempt.
    Begin(Box<Begin>),
    /// Stores a text, for other records to name by its hash.
    Snapshot {
        hash: Hash,
        text: Arc<str>,
    },
    /// A file joins the attempt, with a stored text.
    Open {
        file: String,
        hash: Hash,
        /// The text on disk, if the file comes from another attempt with unsaved changes.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        on_disk: Option<Hash>,
    },
    /// The manifest now names this file as the entry file.
    Entry {
        file: String,
    },
    /// A file was deleted.
    Close {
        file: String,
    },
    Edit {
        file: String,
        #[serde(flatten)]
        edit: Edit,
        cause: Cause,
    },
    /// The file on disk now holds the recorded text. `auto` if nobody asked for that.
    Save {
        file: String,
        hash: Hash,
        auto: bool,
    },
    Focus {
        focused: bool,
    },
    Run(Arc<RunRecord>),
    /// An exam's spec was shown, which starts its clock.
    Start,
    Finish,
    Resume,
    Unlock {
        level: Level,
    },
    /// Work goes on at this question of a set.
    Question {
        level: Level,
    },
    /// The stubs of an exam's levels up to this one have been put into the entry file.
    Stubs {
        level: Level,
    },
    AddTime {
        millis: Millis,
    },
    /// A hint was shown. `index` counts from zero within the level.
    Hint {
        level: Level,
        index: usize,
    },
    /// The solution was compared with the reference, which counts as a hint.
    Compared {
        level: Level,
        by: Measure,
    },
    Note(Arc<Note>),
    /// Words for everyone in an interview, outside the code.
    Message(Arc<Message>),
    /// The candidate's clock stands still from here until `Unpause`.
    Pause,
    Unpause,
    /// Names the candidate of an interview.
    Candidate {
        name: String,
    },
    /// The rubric as it now stands.
    Rubric {
        ratings: Arc<Vec<Rating>>,
    },
    /// What the interviewer now lets the candidate have.
    Share(Shared),
    Join,
    Leave,
    /// The person who hosts took the candidate's seat, so this segment is their own practice.
    HostIsCandidate,
    /// Records only the time. It limits how much time a crash can lose, and marks an exam's
    /// deadline.
    Tick,
    /// The records of a segment that was written beside this one belong here.
    Merge {
        segment: SegmentId,
    },
    /// The last record of a segment whose recorder exited cleanly.
    Seal,
    /// A kind from a later release.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub attempt: AttemptId,
    pub segment: SegmentId,
    /// One more than the highest among the segments that the recorder found.
    pub ordinal: u32,
    /// What wrote the segment: `terminal`, `host`, `lsp`, `cli` or `review`.
    pub recorder: String,
    /// Whether another process held the editor's lock, so that this one could not edit.
    pub beside: bool,
    /// The segment whose text this one goes on from.
    pub previous: Option<Predecessor>,
}

impl Header {
    /// Whether this segment is a reviewer's comment. The time until it was written does not count
    /// towards the attempt.
    pub fn is_comment(&self) -> bool {
        self.recorder == "review"
    }

    /// Whether this segment is of a hosted interview.
    pub fn is_hosted(&self) -> bool {
        self.recorder == "host"
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Predecessor {
    pub segment: SegmentId,
    pub records: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Begin {
    pub exercise: String,
    pub entry: String,
    /// An exam's length.
    pub exam_millis: Option<Millis>,
    pub fork: Option<Fork>,
    /// Its levels are the questions of a set.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub set: bool,
}

/// The moment of another attempt that this one goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fork {
    pub attempt: AttemptId,
    pub elapsed_millis: Millis,
    /// The level being worked on.
    pub level: Level,
    /// The highest level that had a passing submission.
    pub submitted: Level,
}
