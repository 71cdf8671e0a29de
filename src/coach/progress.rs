//! How the practice is going: skills, times against budgets, and days.

use chrono::{Days, NaiveDate};
use serde::Serialize;

use super::catalog::{ExerciseId, FIRST_STEPS};
use super::grade::GradedAttempt;
use super::pool::Pool;
use super::state::Coach;
use super::wording::duration;
use crate::exercise::Listing;
use crate::journal::Millis;
use crate::ordering::Order;
use crate::text::plural;

/// How many attempts at each end of the history are compared to show a trend.
const TREND_ATTEMPTS: usize = 5;

#[derive(Clone, Debug, Serialize)]
pub struct SkillProgress {
    pub name: String,
    /// The graded attempts that practised it.
    pub attempts: usize,
    /// From 0 to 1.
    pub strength: f64,
    pub due: bool,
    pub due_on: Option<NaiveDate>,
    /// Whether its last attempt was slow, helped or not solved.
    pub weak: bool,
}

impl SkillProgress {
    /// "due", "weak", "in 3 days" or "not tried".
    pub fn status(&self, today: NaiveDate) -> String {
        match self.due_on {
            None => "not tried".into(),
            Some(_) if self.due => "due".into(),
            Some(_) if self.weak => "weak".into(),
            Some(day) => format!("in {}", plural((day - today).num_days() as usize, "day")),
        }
    }
}

/// Where the user stands with an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    New,
    Unfinished,
    /// Worked on, and never solved.
    Tried,
    Solved,
}

impl Coach {
    /// Those that have been tried come first, from the weakest.
    pub fn skills(&self) -> Vec<SkillProgress> {
        let pool = Pool::new(&self.catalog, &self.languages, None);
        let mut skills = Vec::new();
        for (skill, name) in self.catalog.skills.iter().enumerate() {
            let memory = self.learner.skills[skill].as_ref();
            if memory.is_none() && pool.reviews[skill].is_empty() {
                continue;
            }
            let strength = memory.map_or(0.0, |it| it.strength(self.today));
            skills.push(SkillProgress {
                name: name.clone(),
                attempts: memory.map_or(0, |it| it.attempts),
                strength: (strength * 100.0).round() / 100.0,
                due: memory.is_some_and(|it| it.is_due(self.today)),
                due_on: memory.map(|it| it.due),
                weak: memory.is_some_and(|it| it.is_weak()),
            });
        }
        skills.order_by(|a, b| {
            let untried = (a.attempts == 0).cmp(&(b.attempts == 0));
            untried.then(a.strength.total_cmp(&b.strength)).then(a.name.cmp(&b.name))
        });
        skills
    }

    pub fn state(&self, exercise: ExerciseId) -> State {
        let mut attempts = self.attempts_of(exercise);
        if attempts.clone().any(|attempt| attempt.is_unfinished) {
            State::Unfinished
        } else if self.is_solved(exercise) {
            State::Solved
        } else if attempts.any(|attempt| attempt.result.has_started) {
            State::Tried
        } else {
            State::New
        }
    }

    pub fn is_solved(&self, exercise: ExerciseId) -> bool {
        self.learner.exercises[exercise].is_solved
    }

    /// How many of the exercises that are `wanted` are solved, and how many there are. Those that
    /// were made for one interview or one draw are not counted.
    pub fn count_solved(&self, wanted: impl Fn(&Listing) -> bool) -> (usize, usize) {
        let all = self.listings().iter().enumerate().filter(|(_, it)| wanted(it) && !it.one_off);
        let solved: Vec<_> = all.map(|(exercise, _)| self.is_solved(exercise)).collect();
        (solved.iter().filter(|&&it| it).count(), solved.len())
    }

    /// The attempts that have any work, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = &GradedAttempt> {
        self.attempts.iter().rev().filter(|it| it.result.has_started || it.is_solved())
    }

    /// The graded attempts with their times as shares of their budgets, oldest first.
    pub fn timed(&self) -> Vec<(&GradedAttempt, f64)> {
        let counts =
            |it: &&GradedAttempt| it.is_timed && it.grade.is_some() && it.name != FIRST_STEPS;
        self.attempts
            .iter()
            .filter(counts)
            .filter_map(|it| Some((it, it.budget_share()?)))
            .collect()
    }

    /// The share of the budget that the last few solves took, beside that of those before them.
    pub fn trend(&self) -> Option<String> {
        let solved = self.timed().into_iter().filter(|(attempt, _)| attempt.is_solved());
        let shares: Vec<_> = solved.map(|(_, share)| share).rev().collect();
        let percent = |part: &[f64]| 100.0 * part.iter().sum::<f64>() / part.len() as f64;
        let mut parts = shares.chunks(TREND_ATTEMPTS.min(shares.len().div_ceil(2)).max(1));
        let last = parts.next()?;
        let mut text = format!("Last {}: {:.0}%", plural(last.len(), "solve"), percent(last));
        if let Some(before) = parts.next() {
            text += &format!("; {} before: {:.0}%", before.len(), percent(before));
        }
        Some(text)
    }

    /// The time worked on `day`, if there was any work.
    pub fn worked_on(&self, day: NaiveDate) -> Option<Millis> {
        Some(self.days.get(&day)?.iter().map(|(_, time)| time).sum())
    }

    /// The last `count` days up to today, oldest first.
    pub fn last_days(&self, count: usize) -> impl Iterator<Item = NaiveDate> + Clone + use<> {
        (self.today - Days::new(count.saturating_sub(1) as u64)).iter_days().take(count)
    }

    /// Every day that had any work, with its time.
    pub fn days_practised(&self) -> Vec<(NaiveDate, Millis)> {
        self.days.keys().filter_map(|&day| Some((day, self.worked_on(day)?))).collect()
    }

    /// The days in a row that had work. Today is not held against it while it lasts.
    pub fn streak(&self) -> usize {
        let has_work = |day: &NaiveDate| self.days.contains_key(day);
        let back = std::iter::successors(Some(self.today), NaiveDate::pred_opt);
        back.skip(usize::from(!has_work(&self.today))).take_while(has_work).count()
    }

    /// "4 days running" and "3 h 10 min in 7 days", as far as there is something to say.
    pub fn habit(&self) -> Vec<String> {
        let week: Millis = self.last_days(7).filter_map(|day| self.worked_on(day)).sum();
        let mut parts = Vec::new();
        if self.streak() > 1 {
            parts.push(format!("{} days running", self.streak()));
        }
        if week > 0 {
            parts.push(format!("{} in 7 days", duration(week)));
        }
        parts
    }
}
