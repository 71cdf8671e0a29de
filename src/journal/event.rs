//! Everything that can happen in an attempt. These types are the stored format: a field may be
//! added with a default, but never renamed or removed.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::exercise::Group;
use crate::runner::{Counts, LevelChoice, LevelCounts, Outcome, Probe, Score, Status};
use crate::system::Millis;
use crate::text::Edit;

macro_rules! id {
    ($name:ident) => {
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        pub struct $name(pub Uuid);

        impl $name {
            pub fn random() -> Self {
                Self(Uuid::new_v4())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}
id!(AttemptId);
id!(SegmentId);

/// The SHA-256 of a text, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hash(Arc<str>);

impl Hash {
    pub fn of(text: &str) -> Self {
        let mut hex = String::with_capacity(64);
        for byte in Sha256::digest(text) {
            let _ = write!(hex, "{byte:02x}");
        }
        Self(hex.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Candidate,
    Interviewer,
    Observer,
    Reviewer,
    /// Greenroom itself, or a program that changed a file behind its back.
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
        level: u8,
    },
    AddTime {
        millis: Millis,
    },
    /// A hint was shown. `index` counts from zero within the level.
    Hint {
        level: u8,
        index: usize,
    },
    Note(Arc<Note>),
    Join,
    Leave,
    /// Only time has passed. It bounds what a crash can hide, and marks an exam's deadline.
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
    /// A reviewer writes long after the attempt, and that wait is no part of it.
    pub fn is_comment(&self) -> bool {
        self.recorder == "review"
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
}

/// The moment of another attempt that this one goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fork {
    pub attempt: AttemptId,
    pub elapsed_millis: Millis,
    /// The level being worked on.
    pub level: u8,
    /// The highest level that had a passing submission.
    pub submitted: u8,
}

/// A test run or a submission. Of hidden tests it has counts and nothing else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub purpose: Purpose,
    /// The frozen text of each file.
    pub version: BTreeMap<String, Hash>,
    /// How many edits had been made when the version was frozen.
    pub edits: usize,
    pub level: LevelChoice,
    pub probes: Vec<Probe>,
    pub status: Status,
    pub groups: BTreeMap<Group, Counts>,
    /// The hidden group's counts for each level. Older journals have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden_levels: Vec<LevelCounts>,
    pub cases: Vec<CaseRecord>,
    pub score: Option<Score>,
    pub backend: String,
    /// Whether the author's tests passed, whatever the candidate's own did. Older records lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accepted: Option<bool>,
}

impl RunRecord {
    /// Whether this run counts as passing its level.
    pub fn passes_level(&self) -> bool {
        self.accepted.unwrap_or(self.status == Status::Passed)
    }

    /// The levels below the first public test that went wrong have passed theirs.
    pub fn cleared(&self) -> u8 {
        let public = || self.cases.iter().filter(|case| case.group == Group::Public);
        let first_trouble =
            public().filter(|case| case.outcome.is_trouble()).map(|case| case.level).min();
        let earlier =
            |level| public().map(|case| case.level).filter(move |&other| other < level).max();
        first_trouble.and_then(earlier).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// Every public test up to the level.
    Run,
    /// A selection of tests, which says nothing about a level as a whole.
    Debug,
    Submit,
    /// The submission of the code as it stood when an exam ended.
    ExamResult,
}

impl Purpose {
    pub fn is_submission(self) -> bool {
        matches!(self, Self::Submit | Self::ExamResult)
    }
}

/// One visible test's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseRecord {
    pub group: Group,
    pub id: String,
    pub name: String,
    pub level: u8,
    pub outcome: Outcome,
    /// The start of what went wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    /// A private note is the interviewer's own, and stays out of bundles.
    pub private: bool,
    /// The time on the attempt's timeline that the note is about, if not when it was written.
    pub moment: Option<Millis>,
    pub file: Option<String>,
    /// Counts from one.
    pub line: Option<usize>,
}
