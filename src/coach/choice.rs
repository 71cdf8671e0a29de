//! The rules that choose an exercise, for the next one and for each slot of a plan alike.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::catalog::{Catalog, Difficulty, ExerciseId, SkillId};
use super::grade::Grade;
use super::learner::Learner;
use super::pool::Pool;
use crate::exercise::Kind;
use crate::ordering::Order;

/// A longer exercise is chosen after shorter ones, and a plan may spread it over several days.
const LONG_MINUTES: u32 = 45;
/// The least that is worth starting such an exercise for.
const LEAST_PART_MINUTES: u32 = 30;
/// One choice in this many is new work, however many skills are due.
const NEW_WORK_EVERY: usize = 3;
/// A plan does not repeat an exercise sooner.
const DAYS_BETWEEN_REPEATS: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    FirstSteps,
    Unfinished,
    Due(SkillId),
    Weak(SkillId),
    NewSkill(SkillId),
    /// It is unsolved, and as near to the difficulty reached as any.
    NextStep,
    Listed,
    /// Nothing is new or due.
    Repeat,
    Rehearsal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub exercise: ExerciseId,
    pub why: Why,
}

pub struct Chooser<'a> {
    pub catalog: &'a Catalog,
    pub pool: &'a Pool,
    pub learner: &'a Learner,
    pub day: NaiveDate,
    /// The minutes of a whole day, and those that are left of this one.
    pub day_minutes: u32,
    pub minutes_left: u32,
    /// Exercises that are under way, and so cannot be chosen.
    pub busy: &'a [ExerciseId],
}

impl Chooser<'_> {
    /// A review, else new work, else a repeat.
    pub fn choose(&self) -> Option<Choice> {
        let is_time_for_new_work =
            self.learner.reviews_in_a_row % NEW_WORK_EVERY == NEW_WORK_EVERY - 1;
        if is_time_for_new_work
            && let Some(choice) = self.new_work()
            && (self.pool.is_plan || matches!(choice.why, Why::NewSkill(_)))
        {
            return Some(choice);
        }
        self.review().or_else(|| self.new_work()).or_else(|| self.repeat())
    }

    /// An exercise to sit as an exam: one that fits a day if there is any, and is not yet known.
    /// `reached` is the difficulty that real attempts have shown, not what a plan hopes for.
    pub fn rehearsal(&self, reached: Difficulty) -> Option<Choice> {
        let wanted = reached.max(Difficulty::Medium);
        let rank = |&exercise: &ExerciseId| {
            let listing = &self.catalog.listings[exercise];
            (
                listing.minutes > self.day_minutes,
                self.learner.exercises[exercise].last_day,
                !matches!(listing.kind, Kind::Mock | Kind::Set),
                self.catalog.difficulties[exercise].distance(wanted),
                Reverse(listing.minutes),
            )
        };
        let free = self.pool.rehearsals.iter().copied().filter(|it| !self.busy.contains(it));
        Some(Choice { exercise: free.min_by_key(rank)?, why: Why::Rehearsal })
    }

    /// The skill that has been due for longest goes first, so that none waits for ever.
    fn review(&self) -> Option<Choice> {
        let memories = self.learner.skills.iter().enumerate();
        let mut wanted: Vec<_> = (memories.filter_map(|(skill, it)| Some((skill, it.as_ref()?))))
            .filter(|(_, memory)| memory.wants_review(self.day))
            .collect();
        wanted.order_by(|(_, a), (_, b)| {
            a.due.cmp(&b.due).then(a.state.stability.total_cmp(&b.state.stability))
        });
        wanted.into_iter().find_map(|(skill, memory)| {
            let last = self.catalog.difficulties[memory.last_exercise];
            let difficulty = match memory.last_grade {
                Grade::Again => last.easier(),
                Grade::Hard => last,
                Grade::Good | Grade::Easy => last.harder().min(self.learner.difficulty.max(last)),
            };
            let rank = |&exercise: &ExerciseId| {
                let record = self.learner.exercises[exercise];
                (
                    self.is_long(exercise),
                    record.is_solved,
                    record.last_day,
                    self.catalog.difficulties[exercise].distance(difficulty),
                    self.catalog.listings[exercise].bundled,
                )
            };
            let all = &self.pool.reviews[skill];
            let others =
                all.iter().copied().filter(|&it| it != memory.last_exercise || all.len() == 1);
            let exercise = others.filter(|&it| self.is_free(it, 1)).min_by_key(rank)?;
            let why = if memory.is_due(self.day) { Why::Due(skill) } else { Why::Weak(skill) };
            Some(Choice { exercise, why })
        })
    }

    fn new_work(&self) -> Option<Choice> {
        let record = |exercise: ExerciseId| self.learner.exercises[exercise];
        let unsolved = (self.pool.new_work.iter().copied())
            .filter(|&exercise| !record(exercise).is_solved && self.is_free(exercise, 1));
        if self.pool.is_list {
            let exercise = unsolved.min_by_key(|&exercise| record(exercise).last_day)?;
            return Some(Choice { exercise, why: Why::Listed });
        }
        let rank = |&exercise: &ExerciseId| {
            let skills = self.catalog.skills_of(exercise).iter();
            let practised = skills.filter_map(|&skill| self.learner.skills[skill].as_ref());
            let has_new_skill = self.untried_skill(exercise).is_some();
            // A skill is begun on a hard exercise only if it has no other.
            let most = if has_new_skill { Difficulty::Medium } else { Difficulty::Hard };
            (
                record(exercise).last_day,
                !has_new_skill,
                self.is_long(exercise),
                self.catalog.difficulties[exercise].distance(self.learner.difficulty.min(most)),
                self.catalog.listings[exercise].bundled,
                practised.map(|memory| memory.last_day).min(),
                self.catalog.skills_of(exercise).len(),
            )
        };
        let exercise = unsolved.min_by_key(rank)?;
        let why = self.untried_skill(exercise).map_or(Why::NextStep, Why::NewSkill);
        Some(Choice { exercise, why })
    }

    fn repeat(&self) -> Option<Choice> {
        let rest = if self.pool.is_plan { DAYS_BETWEEN_REPEATS } else { 0 };
        let free = self.pool.new_work.iter().copied().filter(|&it| self.is_free(it, rest));
        let exercise = free.min_by_key(|&exercise| self.learner.exercises[exercise].last_day)?;
        Some(Choice { exercise, why: Why::Repeat })
    }

    fn untried_skill(&self, exercise: ExerciseId) -> Option<SkillId> {
        let mut skills = self.catalog.skills_of(exercise).iter().copied();
        skills.find(|&skill| self.learner.skills[skill].is_none())
    }

    fn is_long(&self, exercise: ExerciseId) -> bool {
        self.catalog.listings[exercise].minutes > LONG_MINUTES.min(self.day_minutes)
    }

    /// Whether there is time to start it, and it has been left alone for `days`.
    fn is_free(&self, exercise: ExerciseId, days: i64) -> bool {
        let least_part = LEAST_PART_MINUTES.min(self.day_minutes);
        let has_time = self.catalog.listings[exercise].minutes <= self.minutes_left
            || (self.is_long(exercise) && self.minutes_left >= least_part);
        let last_day = self.learner.exercises[exercise].last_day;
        has_time
            && last_day.is_none_or(|last| (self.day - last).num_days() >= days)
            && !self.busy.contains(&exercise)
    }
}
