//! The one answer to "may this person see this level, hint, reference or hidden detail now?"

use super::role::{Right, Role};
use super::state::Attempt;
use crate::journal::{Millis, Shared};
use crate::problem::Level;

/// Why something is not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Withheld {
    #[error("Hints, the reference and hidden tests are off until the exam ends.")]
    DuringExam,
    #[error("Level {0} is still locked.")]
    LockedLevel(Level),
    #[error("Solve the exercise or finish the attempt to see the reference.")]
    Unfinished,
    #[error("Only an interviewer can see that.")]
    InterviewerOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Practice,
    /// The countdown is running.
    Exam,
    /// The countdown has run out, and the attempt is not finished.
    Overtime,
    Finished,
}

/// What one person may see of an exercise, at one moment of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visibility {
    role: Role,
    phase: Phase,
    levels: Level,
    /// The last level that an exam has unlocked, or question that an interviewer has opened.
    unlocked: Option<Level>,
    /// Whether a submission of every level has passed.
    solved: bool,
    /// What the interviewer has given the candidate of a finished interview.
    shared: Shared,
}

impl Visibility {
    /// `now` is a moment on the attempt's timeline, and the exercise has `levels`.
    pub fn new(role: Role, attempt: &Attempt, now: Millis, levels: Level) -> Self {
        let phase = if attempt.is_finished() {
            Phase::Finished
        } else if attempt.under_exam_conditions(now) {
            Phase::Exam
        } else if attempt.exam.is_some() {
            Phase::Overtime
        } else {
            Phase::Practice
        };
        let unlocked = match &attempt.questions {
            Some(_) if role == Role::Solo => None,
            Some(questions) => Some(questions.opened.min(levels)),
            None => attempt.exam.as_ref().map(|exam| exam.unlocked.min(levels)),
        };
        let shared =
            if attempt.is_finished() { attempt.interview.shared } else { Shared::default() };
        Self { role, phase, levels, unlocked, solved: attempt.submitted >= levels, shared }
    }

    /// The last open level, while an exam decides that. A guest's levels stay locked after the
    /// interview, because the host may want to use the exercise again.
    pub fn level_limit(self) -> Option<Level> {
        match (self.role, self.phase) {
            (Role::Interviewer | Role::Watcher, _) | (Role::Solo, Phase::Finished) => None,
            (Role::Solo | Role::Candidate | Role::Observer, _) => self.unlocked,
        }
    }

    /// How many levels are open, from the first.
    pub fn open_levels(self) -> Level {
        self.level_limit().unwrap_or(self.levels)
    }

    /// A level's spec and public tests.
    pub fn level(self, level: Level) -> Result<(), Withheld> {
        match self.level_limit() {
            Some(limit) if level > limit => Err(Withheld::LockedLevel(level)),
            _ => Ok(()),
        }
    }

    /// A level's hints that have not been given yet.
    pub fn hints(self, level: Level) -> Result<(), Withheld> {
        self.help().and(self.level(level))
    }

    /// The reference solution and its explanation.
    pub fn reference(self) -> Result<(), Withheld> {
        if self.shared.reference {
            return Ok(());
        }
        self.help()?;
        match (self.role, self.phase) {
            (Role::Solo, Phase::Practice) if !self.solved => Err(Withheld::Unfinished),
            _ => Ok(()),
        }
    }

    /// The names, code and failures of hidden tests.
    pub fn hidden_detail(self) -> Result<(), Withheld> {
        self.help()
    }

    /// What may be put on the page that ends an interview.
    pub fn shared(self) -> Shared {
        self.shared
    }

    /// The interviewer's guide and private notes, during an interview.
    pub fn interviewer_pages(self) -> Result<(), Withheld> {
        if self.role.may(Right::Advise) { Ok(()) } else { Err(Withheld::InterviewerOnly) }
    }

    fn help(self) -> Result<(), Withheld> {
        match (self.role, self.phase) {
            (Role::Interviewer | Role::Watcher, _) => Ok(()),
            (Role::Solo | Role::Candidate | Role::Observer, Phase::Exam) => {
                Err(Withheld::DuringExam)
            }
            (Role::Solo, _) => Ok(()),
            (Role::Candidate | Role::Observer, _) => Err(Withheld::InterviewerOnly),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::Script;
    use super::*;
    use crate::journal::Event;

    /// An attempt at a three-level exercise. An exam lasts a minute, and is at level 1.
    fn visibility(role: Role, stage: &str) -> Visibility {
        let mut script = Script::new("", stage.contains("exam").then_some(60_000));
        script.add(Event::Start).wait(if stage.contains("overtime") { 61 } else { 1 });
        script.add(if stage.contains("finished") { Event::Finish } else { Event::Tick });
        let attempt = Attempt::replay(&script.recording()).unwrap();
        Visibility::new(role, &attempt, attempt.clock.now(), Level(3))
    }

    #[test]
    fn each_role_sees_what_the_table_says() {
        use Role::*;
        #[rustfmt::skip]
        let table = [
            // Open levels; then hints of level 1, hints of level 2, reference, hidden, guide.
            (Solo,        "practice",         3, "yy-y-"),
            (Solo,        "finished",         3, "yyyy-"),
            (Solo,        "exam",             1, "-----"),
            (Solo,        "exam in overtime", 1, "y-yy-"),
            (Solo,        "finished exam",    3, "yyyy-"),
            (Candidate,   "practice",         3, "-----"),
            (Candidate,   "finished",         3, "-----"),
            (Candidate,   "exam",             1, "-----"),
            (Candidate,   "exam in overtime", 1, "-----"),
            (Candidate,   "finished exam",    1, "-----"),
            (Observer,    "practice",         3, "-----"),
            (Observer,    "finished",         3, "-----"),
            (Observer,    "exam",             1, "-----"),
            (Observer,    "exam in overtime", 1, "-----"),
            (Observer,    "finished exam",    1, "-----"),
            (Interviewer, "practice",         3, "yyyyy"),
            (Interviewer, "finished",         3, "yyyyy"),
            (Interviewer, "exam",             3, "yyyyy"),
            (Interviewer, "exam in overtime", 3, "yyyyy"),
            (Interviewer, "finished exam",    3, "yyyyy"),
        ];
        for (role, stage, open_levels, expected) in table {
            let sees = visibility(role, stage);
            let answers = [
                sees.hints(Level(1)),
                sees.hints(Level(2)),
                sees.reference(),
                sees.hidden_detail(),
                sees.interviewer_pages(),
            ];
            let found: String =
                answers.iter().map(|it| if it.is_ok() { 'y' } else { '-' }).collect();
            assert_eq!(
                (sees.open_levels().0, &*found),
                (open_levels, expected),
                "{role:?}, {stage}"
            );
        }
    }

    #[test]
    fn an_exam_is_over_at_its_deadline_even_before_a_record_says_so() {
        let mut script = Script::new("", Some(60_000));
        let attempt = Attempt::replay(&script.add(Event::Start).recording()).unwrap();
        let at = |now| Visibility::new(Role::Solo, &attempt, now, Level(3)).hidden_detail();
        assert_eq!((at(59_999), at(60_000)), (Err(Withheld::DuringExam), Ok(())));
    }
}
