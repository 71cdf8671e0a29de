//! Why a session did not do what someone asked.

use crate::attempt::{Right, Role};
use crate::problem::Level;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Observers can only watch.")]
    Observer,
    #[error("Only an interviewer can do that.")]
    NotInterviewer,
    #[error("You were invited to watch, so you cannot change the code or the attempt.")]
    Watcher,
    #[error("The interview has not begun. The interviewer starts the clock.")]
    InLobby,
    #[error("The candidate has not joined yet.")]
    NoCandidateYet,
    #[error("The clock is paused. The interviewer lets it go on.")]
    Paused,
    #[error("A message has at most {0} bytes.")]
    MessageTooLong(usize),
    #[error("This interview has as many messages as it can hold.")]
    TooManyMessages,
    #[error("Only a blank pad's question can be written here. Host with --blank for one.")]
    NotPad,
    #[error("You are read-only.")]
    NotTyping,
    #[error("The interview has ended. The interviewer can resume it.")]
    InterviewEnded,
    #[error("The exercise's tests are read-only. Copy one into your own tests to change it.")]
    ReadOnlyFile,
    #[error("That would make the file larger than {megabytes} MB.")]
    FileTooLarge { megabytes: usize },
    #[error("{0} cannot be opened here.")]
    CannotOpen(String),
    #[error("{0} is not one of the candidate's files.")]
    NotEditable(String),
    #[error("The candidate cannot see this file, so there is nothing to point at.")]
    PointingAtPrivateFile,

    #[error("The exam's code is being submitted. One moment.")]
    Grading,
    #[error("Level {level} is locked. A passing submission of level {open} opens the next.")]
    LevelLocked { level: Level, open: Level },
    #[error("There is no question {0}.")]
    NoSuchQuestion(Level),
    #[error("The interviewer has not opened question {0} yet.")]
    QuestionNotOpen(Level),
    #[error("{0} is being written by another program. Try again in a moment.")]
    BeingWritten(String),
    #[error("{0} was moved or deleted. Put it back to go on.")]
    FolderMissing(String),
    #[error("exercise.toml names {0}, which is not there. Create it, or correct the name.")]
    ManifestNamesMissingFile(String),
    #[error("The files have changed since the interview ended. Resume it, or start a new attempt.")]
    ChangedSinceFinish,

    #[error("An exam stays in one language. Finish it first.")]
    LanguageDuringExam,
    #[error("The clock has not started. It starts at the first edit.")]
    ClockNotStarted,
    #[error("The attempt is finished already.")]
    AlreadyFinished,
    #[error("The attempt is not finished, so there is nothing to resume.")]
    NotFinished,
    #[error("Level {0} has no hints.")]
    NoHints(Level),
    #[error("That was the last hint for level {0}.")]
    NoMoreHints(Level),
    #[error("This exercise has no reference solution.")]
    NoReference,
    #[error("This exercise has no interviewer's guide.")]
    NoGuide,
    #[error("Every level is open already.")]
    NothingToUnlock,
    #[error("There is no countdown to add to. Host with --exam for one.")]
    NoCountdown,
    #[error("The interview has ended. Resume it first.")]
    ResumeFirst,

    #[error(
        "This works only where the tests are lists of calls. Here, read the failing test, or add print statements and run it again."
    )]
    NeedsCallsMode,
    #[error("It is not known where this test is written.")]
    TestHasNoLocation,
    #[error("Run the tests and select a visible one first.")]
    NoCaseSelected,
    #[error("Only a public test can be copied.")]
    NotPublicTest,
    #[error("Open one of your own tests first.")]
    NotOwnTest,
}

/// Refuses a `role` that lacks `right`.
pub fn require(role: Role, right: Right) -> Result<(), Refusal> {
    match role {
        _ if role.may(right) => Ok(()),
        Role::Watcher => Err(Refusal::Watcher),
        Role::Observer => Err(Refusal::Observer),
        Role::Solo | Role::Candidate | Role::Interviewer => Err(Refusal::NotInterviewer),
    }
}
