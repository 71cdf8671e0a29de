//! The roles that people take in an attempt, and what each may do.

use crate::journal::Author;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Someone who practises or reviews on their own machine.
    Solo,
    /// The candidate of a hosted interview.
    Candidate,
    Interviewer,
    Observer,
}

/// Something to do. What a role may see is for `Visibility` to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    /// To edit, save, run and submit.
    Work,
    /// To finish, resume and start attempts, and to give hints.
    ControlAttempt,
    /// To unlock levels, add time, point and keep private notes.
    Interview,
}

impl Role {
    pub fn may(self, right: Right) -> bool {
        match self {
            Self::Solo => right != Right::Interview,
            Self::Candidate => right == Right::Work,
            Self::Interviewer => true,
            Self::Observer => false,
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
