//! What a session reports to everyone in it. Frontends put these into words.

use std::path::PathBuf;
use std::sync::Arc;

use crate::attempt::Role;
use crate::journal::{AttemptId, Author, Message};
use crate::language::Language;
use crate::problem::Level;

#[derive(Clone, Debug, PartialEq)]
pub enum SessionEvent {
    Joined(Role),
    Left(Role),

    /// Someone asked for a new attempt.
    AttemptStarted,
    /// The last attempt is finished and the files have changed since, so a new one holds them.
    AttemptStartedForChangedFiles,
    /// The last attempt cannot be read, so a new one holds the files.
    AttemptStartedAfterDamage {
        damage: String,
    },
    /// The attempt's journal was deleted, so a new attempt goes on with its text and clock.
    HistoryRestarted,
    /// The starter took the place of a solution that was written outside Greenroom. That solution
    /// is the last text of `attempt`.
    StarterReplacedOutsideWork {
        exercise: String,
        attempt: AttemptId,
    },
    /// Synced copies of the attempt went on separately, and this is one of them.
    AttemptHasBranches,
    LanguageChanged(Language),
    /// The stubs of a newly unlocked level are now in the entry file.
    StubsAdded,
    /// This problem is no longer there.
    DiskProblemMended(DiskProblem),
    Resumed,

    UnsavedTextRecovered,
    FileReloaded {
        file: String,
    },
    /// A file changed on disk in a way that clashes with unsaved text, which is now in `copy`.
    FileConflict {
        file: String,
        copy: String,
    },
    /// A file that was not text has been saved over, and what it held is in `copy`.
    FileSetAside {
        file: String,
        copy: String,
    },
    /// A deleted solution file was written again from the history.
    FileRestored {
        file: String,
    },
    DiskProblem(DiskProblem),
    WatchFailed {
        reason: String,
    },
    /// A case of the candidate's was started, as an input file and an answer file.
    InputCaseCreated,

    /// `number` counts from one.
    HintGiven {
        level: Level,
        number: usize,
        of: usize,
    },
    InterviewerUnlocked {
        level: Level,
    },
    QuestionChanged {
        level: Level,
    },
    ClockStarted,
    ClockPaused,
    ClockUnpaused,
    MessageSent {
        author: Author,
        message: Arc<Message>,
    },
    PadQuestionWritten,
    TimeAdded {
        minutes: u16,
    },
    /// `line` counts from one.
    Pointed {
        file: String,
        line: usize,
    },

    /// A passing submission has unlocked `level`.
    LevelUnlocked {
        level: Level,
    },
    EveryLevelPassed,
    /// The exam has ended, and its code is being submitted.
    ExamEnded,

    /// A frontend's own words, for everyone in the session.
    Message {
        text: String,
        warning: bool,
    },
}

/// Something wrong on disk. It is reported once, and again only if it goes away and comes back.
#[derive(Clone, Debug, PartialEq)]
pub enum DiskProblem {
    FolderMissing(PathBuf),
    /// A solution file was deleted.
    FileMissing {
        file: String,
    },
    /// The manifest names a solution file that is neither on disk nor recorded.
    ManifestNamesMissingFile {
        file: String,
    },
    /// The manifest, the spec or an editable file cannot be read. The error names the file.
    Unreadable {
        error: String,
    },
    /// A hosted interview has ended, so changes on disk are left out of it.
    ChangedSinceFinish,
}
