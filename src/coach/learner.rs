//! What the grades so far add up to: each skill's memory, by FSRS, and the difficulty reached.

use chrono::{Days, NaiveDate};
use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState, current_retrievability};

use super::catalog::{Catalog, Difficulty, ExerciseId, SkillId};
use super::grade::Grade;

/// A skill is due when FSRS expects its recall to have fallen to this.
const RETENTION: f32 = 0.9;
/// Preparing for an interview takes weeks, so no skill waits for longer.
const LONGEST_INTERVAL_DAYS: f32 = 21.0;
/// The stability of a skill that has full strength.
const FULL_STABILITY_DAYS: f32 = 60.0;
/// A weak skill is offered again on the same day, up to this many attempts.
const MOST_ATTEMPTS_A_DAY: usize = 2;
/// How many good results in a row lead on from each difficulty.
const RESULTS_TO_RISE: [i8; 3] = [2, 4, 4];
const FAILURES_TO_FALL: i8 = 2;

#[derive(Clone, Debug)]
pub struct Memory {
    pub state: MemoryState,
    pub due: NaiveDate,
    pub attempts: usize,
    pub last_day: NaiveDate,
    pub last_exercise: ExerciseId,
    pub last_grade: Grade,
    attempts_on_last_day: usize,
}

impl Memory {
    /// From 0 to 1. It grows with the memory's stability, and fades with its recall.
    pub fn strength(&self, today: NaiveDate) -> f64 {
        let days = (today - self.last_day).num_days().max(0) as f32;
        let recall = current_retrievability(self.state, days, FSRS6_DEFAULT_DECAY);
        let stability = self.state.stability.ln_1p() / FULL_STABILITY_DAYS.ln_1p();
        (stability.min(1.0) * recall).into()
    }

    pub fn is_due(&self, day: NaiveDate) -> bool {
        self.due <= day
    }

    pub fn is_weak(&self) -> bool {
        self.last_grade <= Grade::Hard
    }

    pub fn wants_review(&self, day: NaiveDate) -> bool {
        let had_enough = self.last_day == day && self.attempts_on_last_day >= MOST_ATTEMPTS_A_DAY;
        self.is_due(day) || (self.is_weak() && !had_enough)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ExerciseRecord {
    pub is_solved: bool,
    /// The day of its last graded attempt.
    pub last_day: Option<NaiveDate>,
}

#[derive(Clone, Default)]
pub struct Learner {
    /// `None` for a skill that has not been tried.
    pub skills: Vec<Option<Memory>>,
    pub exercises: Vec<ExerciseRecord>,
    pub difficulty: Difficulty,
    /// How many of the last attempts went back to a skill and began no new one.
    pub reviews_in_a_row: usize,
    /// Good results in a row at that difficulty; failures count below zero.
    results_in_a_row: i8,
    scheduler: FSRS,
}

impl Learner {
    pub fn new(catalog: &Catalog) -> Self {
        Self {
            skills: vec![None; catalog.skills.len()],
            exercises: vec![ExerciseRecord::default(); catalog.listings.len()],
            ..Self::default()
        }
    }

    /// Takes in one graded attempt. Attempts come in the order of their days.
    pub fn record(
        &mut self,
        catalog: &Catalog,
        exercise: ExerciseId,
        grade: Grade,
        day: NaiveDate,
    ) {
        let skills = catalog.skills_of(exercise);
        let mut memories = skills.iter().map(|&skill| self.skills[skill].as_ref());
        let is_review = memories.clone().flatten().any(|memory| memory.wants_review(day))
            && memories.all(|memory| memory.is_some());
        self.reviews_in_a_row = if is_review { self.reviews_in_a_row + 1 } else { 0 };
        self.exercises[exercise].last_day = Some(day);
        for &skill in skills {
            self.review(skill, exercise, grade, day);
        }
        self.adjust_difficulty(catalog.difficulties[exercise], grade);
    }

    fn review(&mut self, skill: SkillId, exercise: ExerciseId, grade: Grade, day: NaiveDate) {
        let before = self.skills[skill].as_ref();
        let days = before.map_or(0, |it| (day - it.last_day).num_days().max(0) as u32);
        let Ok(next) = self.scheduler.next_states(before.map(|it| it.state), RETENTION, days)
        else {
            return log::warn!("FSRS refused the state {before:?}");
        };
        let next = match grade {
            Grade::Again => next.again,
            Grade::Hard => next.hard,
            Grade::Good => next.good,
            Grade::Easy => next.easy,
        };
        let interval = next.interval.round().clamp(1.0, LONGEST_INTERVAL_DAYS);
        let same_day = before.filter(|it| it.last_day == day);
        self.skills[skill] = Some(Memory {
            state: next.memory,
            due: day + Days::new(interval as u64),
            attempts: before.map_or(0, |it| it.attempts) + 1,
            last_day: day,
            last_exercise: exercise,
            last_grade: grade,
            attempts_on_last_day: same_day.map_or(0, |it| it.attempts_on_last_day) + 1,
        });
    }

    fn adjust_difficulty(&mut self, difficulty: Difficulty, grade: Grade) {
        match grade {
            Grade::Good | Grade::Easy if difficulty >= self.difficulty => {
                self.results_in_a_row = self.results_in_a_row.max(0) + 1;
            }
            Grade::Again if difficulty <= self.difficulty => {
                self.results_in_a_row = self.results_in_a_row.min(0) - 1;
            }
            Grade::Hard => self.results_in_a_row = 0,
            Grade::Again | Grade::Good | Grade::Easy => {}
        }
        if self.results_in_a_row >= RESULTS_TO_RISE[self.difficulty as usize] {
            (self.difficulty, self.results_in_a_row) = (self.difficulty.harder(), 0);
        } else if self.results_in_a_row <= -FAILURES_TO_FALL {
            (self.difficulty, self.results_in_a_row) = (self.difficulty.easier(), 0);
        }
    }
}
