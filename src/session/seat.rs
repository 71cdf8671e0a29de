//! The people in a session: what each may do, and where each one's cursor is.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use crate::journal::Author;
use crate::text::{Selection, Undo};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// A candidate who practises alone, and so is trusted with everything.
    Solo,
    Candidate,
    Interviewer,
    Observer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    /// To edit, save, run and submit.
    Work,
    /// To finish, resume and start attempts, and to show hints.
    Steer,
    /// To see the reference, the guide and the detail of hidden tests.
    SeeSecrets,
    /// To unlock levels, add time, point and keep private notes.
    Conduct,
}

impl Role {
    pub fn may(self, right: Right) -> bool {
        match self {
            Self::Solo => right != Right::Conduct,
            Self::Candidate => right == Right::Work,
            Self::Interviewer => true,
            Self::Observer => false,
        }
    }

    pub fn require(self, right: Right) -> Result<()> {
        match self {
            _ if self.may(right) => Ok(()),
            Self::Observer => bail!("Observers can only watch."),
            _ => bail!("Only an interviewer can do that."),
        }
    }

    pub fn author(self) -> Author {
        match self {
            Self::Solo | Self::Candidate => Author::Candidate,
            Self::Interviewer => Author::Interviewer,
            Self::Observer => Author::Observer,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatId(pub(super) usize);

#[derive(Default)]
pub(super) struct Cursor {
    pub selection: Selection,
    pub undo: Undo,
}

pub struct Seat {
    pub role: Role,
    /// A seat outlives its connection, so that whoever rejoins finds their cursor and undo.
    pub present: bool,
    /// The file that this person is looking at.
    pub file: String,
    /// Whether this person's keys edit. An interviewer's do not until they choose so.
    pub typing: bool,
    pub(super) cursors: BTreeMap<String, Cursor>,
}

impl Seat {
    pub(super) fn new(role: Role, file: &str) -> Self {
        let typing = role.author() == Author::Candidate;
        Self { role, present: true, file: file.into(), typing, cursors: BTreeMap::new() }
    }

    pub(super) fn cursor(&mut self, file: &str) -> &mut Cursor {
        self.cursors.entry(file.into()).or_default()
    }
}
