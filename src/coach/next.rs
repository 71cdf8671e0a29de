//! The one exercise to do now, with its reason.

use serde::Serialize;

use super::catalog::{FIRST_STEPS, SkillId};
use super::choice::{Choice, Chooser, Why};
use super::pool::Pool;
use super::schedule::Day;
use super::state::Coach;
use super::wording::ago;
use crate::text::plural;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Recommendation {
    pub exercise: String,
    pub reason: String,
    pub minutes: u32,
    pub start: Start,
}

/// How a recommended exercise is opened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    /// As it is: nobody has worked on it.
    Open,
    Resume,
    /// In a new attempt from the starter. The present code stays in the history.
    Restart,
    /// As an exam of the recommendation's minutes.
    Exam,
}

impl Coach {
    /// Whether the user has yet to work on anything.
    pub fn is_new_user(&self) -> bool {
        self.plan.is_none() && !self.attempts.iter().any(|attempt| attempt.result.has_started)
    }

    /// An unfinished attempt, else the next item of the plan's `today`, else the usual choice.
    /// `None` if no exercise can be opened.
    pub fn next(&self, today: Option<&Day>) -> Option<Recommendation> {
        if let Some(&(exercise, attempt)) = self.unfinished().first() {
            let choice = Choice { exercise, why: Why::Unfinished };
            return Some(self.recommend(choice, attempt.minutes_left(self.now)));
        }
        if let Some(item) = today.and_then(|day| day.items.first()) {
            return Some(self.recommend(item.choice, item.minutes));
        }
        let choice = self.first_steps().or_else(|| {
            let chooser = Chooser {
                catalog: &self.catalog,
                pool: &Pool::new(&self.catalog, &self.languages, None),
                learner: &self.learner,
                day: self.today,
                day_minutes: u32::MAX,
                minutes_left: u32::MAX,
                busy: &[],
            };
            chooser.choose()
        })?;
        Some(self.recommend(choice, self.listings()[choice.exercise].minutes))
    }

    fn first_steps(&self) -> Option<Choice> {
        let exercise = self.find(FIRST_STEPS)?;
        let is_offered = self.is_new_user() && self.listings()[exercise].problem.is_none();
        is_offered.then_some(Choice { exercise, why: Why::FirstSteps })
    }

    fn recommend(&self, choice: Choice, minutes: u32) -> Recommendation {
        let start = match choice.why {
            Why::Unfinished => Start::Resume,
            Why::Rehearsal => Start::Exam,
            _ if self.used.contains(&choice.exercise) => Start::Restart,
            _ => Start::Open,
        };
        let exercise = self.listings()[choice.exercise].name.clone();
        Recommendation { exercise, reason: self.reason(choice), minutes, start }
    }

    fn reason(&self, Choice { exercise, why }: Choice) -> String {
        let difficulty = self.catalog.difficulties[exercise];
        let skill_name = |skill: SkillId| &self.catalog.skills[skill];
        match why {
            Why::FirstSteps => {
                "Learn to run, submit, explain and review, by doing each once.".into()
            }
            Why::Unfinished => self.unfinished_reason(exercise),
            Why::Due(skill) => {
                let due = self.learner.skills[skill].as_ref().map_or(self.today, |it| it.due);
                let when = match (self.today - due).num_days() {
                    ..=0 => "is due today".into(),
                    days => format!("was due {} ago", plural(days as usize, "day")),
                };
                format!("A review of {} {when}{}.", skill_name(skill), self.evidence(skill))
            }
            Why::Weak(skill) => {
                format!("More practice of {}{}.", skill_name(skill), self.evidence(skill))
            }
            Why::NewSkill(skill) => {
                let (skill, difficulty) = (skill_name(skill), difficulty.word());
                format!("You have not tried {skill} yet, and this one is {difficulty}.")
            }
            Why::NextStep if difficulty == self.learner.difficulty => {
                format!("No review is waiting, and {} is your next step.", difficulty.word())
            }
            Why::NextStep => {
                let reached = self.learner.difficulty.word();
                format!("Of those that you have not solved, it is nearest to your step: {reached}.")
            }
            Why::Listed => "It is next on your list.".into(),
            Why::Repeat => "Nothing is new or due, and this has rested longest.".into(),
            Why::Rehearsal => {
                "Your plan has a timed rehearsal today: a countdown, and no hints.".into()
            }
        }
    }

    fn unfinished_reason(&self, exercise: usize) -> String {
        let Some(attempt) = self.attempts_of(exercise).rfind(|attempt| attempt.is_unfinished)
        else {
            return "It is unfinished.".into();
        };
        if attempt.result.exam.is_some() {
            return format!(
                "Its exam is running, with {} min left.",
                attempt.minutes_left(self.now)
            );
        }
        let when = ago(self.now.saturating_sub(attempt.utc));
        match attempt.levels.count() {
            1 => format!("You left it unfinished {when}."),
            questions if attempt.result.is_set => {
                format!(
                    "You left it unfinished {when}, with {} of {questions} passed.",
                    attempt.passed
                )
            }
            levels => {
                format!(
                    "You left it unfinished {when}, on level {} of {levels}.",
                    attempt.passed.next()
                )
            }
        }
    }

    /// How the last attempt on a skill went, after a colon.
    fn evidence(&self, skill: SkillId) -> String {
        let Some(memory) = &self.learner.skills[skill] else { return String::new() };
        match self.attempts_of(memory.last_exercise).rfind(|attempt| attempt.grade.is_some()) {
            Some(attempt) => format!(": {} was {}", attempt.name, attempt.outcome()),
            None => String::new(),
        }
    }
}
