//! The roles that people take in an attempt, and what each may do.

use crate::journal::Author;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Someone who practises or reviews on their own machine.
    Solo,
    /// The candidate of a hosted interview.
    Candidate,
    Interviewer,
    /// An interviewer who was invited to someone's own practice. That has no sandbox, so they can
    /// do nothing that changes the code.
    Watcher,
    Observer,
}

/// Something to do. What a role may see is for `Visibility` to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    /// To edit and save.
    Work,
    /// To run and submit the code as it is.
    Run,
    /// To finish, resume and start attempts.
    ControlAttempt,
    /// To give hints, and to compare the solution with the reference.
    Help,
    /// To point, keep private notes and fill in the rubric.
    Advise,
    /// To start and pause the clock, add time, unlock levels and type beside the candidate.
    Interview,
}

impl Role {
    pub fn may(self, right: Right) -> bool {
        match self {
            Self::Solo => !matches!(right, Right::Advise | Right::Interview),
            Self::Candidate => matches!(right, Right::Work | Right::Run),
            Self::Interviewer => true,
            Self::Watcher => matches!(right, Right::Run | Right::Help | Right::Advise),
            Self::Observer => false,
        }
    }

    pub fn author(self) -> Author {
        match self {
            Self::Solo | Self::Candidate => Author::Candidate,
            Self::Interviewer | Self::Watcher => Author::Interviewer,
            Self::Observer => Author::Observer,
        }
    }
}
