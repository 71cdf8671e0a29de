//! Puts a session's events and its clock into words, for every frontend.

use crate::attempt::{ClockState, Exam};
use crate::journal::{Millis, clock_time};
use crate::review::short;
use crate::session::{DiskProblem, Refusal, Session, SessionEvent};
use crate::text::plural;

pub struct Notice {
    pub text: String,
    pub warning: bool,
}

impl Notice {
    /// `None` for an event that needs no words.
    pub fn of(event: &SessionEvent) -> Option<Self> {
        let info = |text: String| Self { text, warning: false };
        let warning = |text: String| Self { text, warning: true };
        Some(match event {
            SessionEvent::DiskProblemMended(_) | SessionEvent::StubsAdded => return None,
            SessionEvent::AttemptHasBranches => warning(
                "Synced copies of this attempt went on separately. This is the one that was edited \
                 last; the review has the others."
                    .into(),
            ),
            SessionEvent::LanguageChanged(language) => {
                info(format!("Now in {}. Each language keeps its own code and attempts.", language.facts().title))
            }
            SessionEvent::Joined(role) => info(format!("The {} joined.", role.author())),
            SessionEvent::Left(role) => info(format!("The {} left.", role.author())),
            SessionEvent::AttemptStarted => {
                info("New attempt. The last one, with its code, is in the history.".into())
            }
            SessionEvent::AttemptStartedForChangedFiles => warning(
                "The files have changed since the last attempt finished, so this is a new attempt."
                    .into(),
            ),
            SessionEvent::AttemptStartedAfterDamage { damage } => warning(format!(
                "Started a new attempt on your code, as the last one is damaged: {damage}"
            )),
            SessionEvent::HistoryRestarted => warning(
                "The history was deleted. A new history starts here, with your code and clock."
                    .into(),
            ),
            SessionEvent::StarterReplacedOutsideWork { exercise, attempt } => {
                let attempt = short(*attempt);
                warning(format!(
                    "The starter has replaced code that was written outside Greenroom. That code is \
                     in attempt {attempt}. If it was meant as the new starter, run: \
                     greenroom starter {} --update --attempt {attempt}",
                    shell_words::quote(exercise)
                ))
            }
            SessionEvent::Resumed => info("Resumed. The time since the finish counts.".into()),
            SessionEvent::UnsavedTextRecovered => {
                info("Recovered your unsaved text from the journal.".into())
            }
            SessionEvent::FileReloaded { file } => {
                info(format!("{file} changed on disk and was reloaded."))
            }
            SessionEvent::FileConflict { file, copy } => {
                warning(format!("{file} changed on disk too. Your version is in {copy}."))
            }
            SessionEvent::FileSetAside { file, copy } => {
                warning(format!("{file} was not UTF-8 text. What it held is in {copy}."))
            }
            SessionEvent::FileRestored { file } => {
                warning(format!("{file} was missing, and is restored from the history."))
            }
            SessionEvent::DiskProblem(problem) => warning(disk_problem(problem)),
            SessionEvent::WatchFailed { reason } => {
                warning(format!("Polling for changed files, as they cannot be watched: {reason}"))
            }
            SessionEvent::InputCaseCreated => {
                info("Input goes in the .in tab, and the expected output in the .ans tab.".into())
            }
            SessionEvent::HintGiven { level, number, of } => {
                info(format!("Hint {number} of {of} for level {level} is in the spec."))
            }
            SessionEvent::InterviewerUnlocked { level } => {
                info(format!("The interviewer unlocked level {level}."))
            }
            SessionEvent::QuestionChanged { level } => info(format!("Now at question {level}.")),
            SessionEvent::ClockStarted => info("The interview has begun.".into()),
            SessionEvent::ClockPaused => info("The interviewer paused the clock.".into()),
            SessionEvent::ClockUnpaused => info("The clock goes on.".into()),
            SessionEvent::MessageSent { author, message } => {
                let kind = if message.hint.is_some() { "Hint" } else { "Message" };
                info(format!("{kind} from the {author}: {}", message.text))
            }
            SessionEvent::PadQuestionWritten => info("The question is in the spec.".into()),
            SessionEvent::TimeAdded { minutes } => {
                info(format!("The interviewer added {}.", plural((*minutes).into(), "minute")))
            }
            SessionEvent::Pointed { file, line } => {
                info(format!("The interviewer points at line {line} of {file}."))
            }
            SessionEvent::LevelUnlocked { level } => {
                info(format!("Level {} passed. Level {level} is unlocked.", level.previous()))
            }
            SessionEvent::EveryLevelPassed => info("Every level passed.".into()),
            SessionEvent::ExamEnded => {
                info("The exam is over. Submitting the code as it stood.".into())
            }
            SessionEvent::Message { text, warning } => {
                Self { text: text.clone(), warning: *warning }
            }
        })
    }
}

pub fn disk_problem(problem: &DiskProblem) -> String {
    match problem {
        DiskProblem::FolderMissing(_) => {
            "The exercise's folder was moved or deleted. Your text is safe in the journal.".into()
        }
        DiskProblem::FileMissing { file } => {
            format!("{file} was deleted. Saving or running writes it back.")
        }
        DiskProblem::ManifestNamesMissingFile { file } => {
            Refusal::ManifestNamesMissingFile(file.clone()).to_string()
        }
        DiskProblem::Unreadable { error } => error.clone(),
        DiskProblem::ChangedSinceFinish => {
            "The files have changed on disk. The finished interview stays as it was.".into()
        }
    }
}

/// The time that the clock shows, and the words after it.
pub fn clock_face(session: &Session) -> (String, String) {
    let (attempt, elapsed) = (session.attempt(), session.elapsed());
    let duration = Millis::from(session.exercise().manifest.duration_minutes) * 60_000;
    match (attempt.clock.state(), &attempt.exam) {
        (ClockState::Finished, _) => (clock_time(elapsed), "finished".into()),
        _ if session.is_in_lobby() => (clock_time(elapsed), "in the lobby".into()),
        _ if attempt.clock.is_paused() => (clock_time(elapsed), "paused".into()),
        (_, Some(Exam { end: Some(end), .. })) => {
            (format!("+{}", clock_time(elapsed.saturating_sub(end.elapsed))), "overtime".into())
        }
        (_, Some(exam)) => {
            let left = exam.limit.saturating_sub(elapsed);
            (clock_time(left.next_multiple_of(1000)), "left".into())
        }
        (ClockState::Waiting, None) => (clock_time(elapsed), "until you type".into()),
        (ClockState::Running, None) => (clock_time(elapsed), format!("/ {}", clock_time(duration))),
    }
}
