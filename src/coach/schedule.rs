//! A plan's days. Those past come from the journals. The rest are chosen afresh from how things
//! stand, supposing that each exercise goes well, so a missed day moves its work on.

use std::collections::VecDeque;

use chrono::{Days, NaiveDate};
use serde::Serialize;

use super::catalog::ExerciseId;
use super::choice::{Choice, Chooser, Why};
use super::grade::{Grade, GradedAttempt};
use super::learner::Learner;
use super::plan::Plan;
use super::pool::Pool;
use super::state::Coach;
use crate::journal::Millis;
use crate::text::plural;

/// A rehearsal comes this many days after the last, and on the plan's last day.
const DAYS_BETWEEN_REHEARSALS: u64 = 4;
/// The least time that is set aside for the rest of an unfinished attempt.
const LEAST_MINUTES: u32 = Plan::LEAST_MINUTES;

#[derive(Serialize)]
pub struct Schedule {
    pub start: NaiveDate,
    pub minutes: u32,
    pub days: Vec<Day>,
    /// What the user should know: what does not fit, and what is missing.
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Day {
    /// Counts from one.
    pub number: u32,
    pub date: NaiveDate,
    pub missed: bool,
    pub done: Vec<Done>,
    pub items: Vec<Item>,
}

/// Work that the journals show.
#[derive(Serialize)]
pub struct Done {
    pub exercise: String,
    pub minutes: u32,
    pub solved: bool,
}

/// Work that is still to do.
#[derive(Serialize)]
pub struct Item {
    pub exercise: String,
    pub minutes: u32,
    /// `new`, `review`, `rehearsal` or `continue`.
    pub activity: &'static str,
    /// The activity in a few more words.
    pub detail: String,
    #[serde(skip)]
    pub(super) choice: Choice,
}

impl Day {
    /// The minutes that are done and those that are planned.
    pub fn minutes(&self) -> u32 {
        let done = self.done.iter().map(|done| done.minutes);
        done.chain(self.items.iter().map(|item| item.minutes)).sum()
    }
}

/// The state of a plan as its days are filled.
struct Planner<'a> {
    coach: &'a Coach,
    plan: &'a Plan,
    pool: Pool,
    learner: Learner,
    /// The exercises that are begun, with the minutes that each still needs.
    under_way: VecDeque<(ExerciseId, u32)>,
    last_rehearsal: Option<NaiveDate>,
}

impl Coach {
    pub fn schedule(&self, plan: &Plan) -> Schedule {
        let mut planner = Planner::new(self, plan);
        let dates = plan.start.iter_days().take(plan.days as usize);
        let days: Vec<_> = dates.map(|date| planner.day(date)).collect();
        let notes = planner.notes(&days);
        Schedule { start: plan.start, minutes: plan.minutes, days, notes }
    }

    /// Today's part of the stored plan, if today is one of its days.
    pub fn plan_today(&self) -> Option<Day> {
        let plan = self.plan.as_ref()?;
        let is_running = (plan.start..=plan.last_day()).contains(&self.today);
        is_running.then(|| Planner::new(self, plan).day(self.today))
    }

    /// Refuses a plan that no exercise could fill.
    pub fn check_plan(&self, plan: &Plan) -> anyhow::Result<()> {
        let pool = Pool::new(&self.catalog, &self.languages, Some(plan));
        let kind = plan.kind.map(|kind| format!("{kind} ")).unwrap_or_default();
        anyhow::ensure!(
            !pool.rehearsals.is_empty(),
            "there is no {kind}exercise to plan with; choose another kind, language or list"
        );
        Ok(())
    }
}

impl GradedAttempt {
    /// The minutes that the rest of an unfinished attempt should take.
    pub(super) fn minutes_left(&self, now: Millis) -> u32 {
        match self.result.exam {
            Some(exam) => whole_minutes(exam.end_utc.saturating_sub(now)),
            None => {
                let budget = self.budget_minutes.unwrap_or(0);
                budget.saturating_sub(whole_minutes(self.worked)).max(LEAST_MINUTES.min(budget))
            }
        }
    }
}

impl<'a> Planner<'a> {
    fn new(coach: &'a Coach, plan: &'a Plan) -> Self {
        let unfinished = coach.unfinished().into_iter();
        let is_rehearsal = |it: &&GradedAttempt| {
            it.result.exam.is_some() && (it.grade.is_some() || it.is_unfinished)
        };
        Self {
            coach,
            plan,
            pool: Pool::new(&coach.catalog, &coach.languages, Some(plan)),
            learner: coach.learner.clone(),
            under_way: unfinished.map(|(id, it)| (id, it.minutes_left(coach.now))).collect(),
            last_rehearsal: coach.attempts.iter().rfind(is_rehearsal).map(|attempt| attempt.day),
        }
    }

    /// Days must be asked for in order.
    fn day(&mut self, date: NaiveDate) -> Day {
        let worked = self.coach.days.get(&date).map_or(&[][..], Vec::as_slice);
        let done = worked.iter().map(|&(place, time)| {
            let attempt = &self.coach.attempts[place];
            let solved = attempt.is_solved() && attempt.day <= date;
            Done { exercise: attempt.name.clone(), minutes: whole_minutes(time), solved }
        });
        let mut day = Day {
            number: (date - self.plan.start).num_days() as u32 + 1,
            date,
            missed: date < self.coach.today && worked.is_empty(),
            done: done.collect(),
            items: Vec::new(),
        };
        while date >= self.coach.today
            && let Some(item) = self.next_item(&day)
        {
            day.items.push(item);
        }
        day
    }

    fn next_item(&mut self, day: &Day) -> Option<Item> {
        let left = self.plan.minutes.saturating_sub(day.minutes());
        if left == 0 {
            return None;
        }
        let busy: Vec<_> = self.under_way.iter().map(|(exercise, _)| *exercise).collect();
        let chooser = Chooser {
            catalog: &self.coach.catalog,
            pool: &self.pool,
            learner: &self.learner,
            day: day.date,
            day_minutes: self.plan.minutes,
            minutes_left: left,
            busy: &busy,
        };
        let budget = |choice: Choice| self.coach.listings()[choice.exercise].minutes;
        let (choice, needed) = if self.is_rehearsal_due(day.date)
            && let Some(choice) = chooser.rehearsal(self.coach.learner.difficulty)
            && budget(choice).min(self.plan.minutes) <= left
        {
            self.last_rehearsal = Some(day.date);
            (choice, budget(choice).min(self.plan.minutes))
        } else if let Some(&(exercise, needed)) = self.under_way.front() {
            if left < needed.min(LEAST_MINUTES) {
                return None;
            }
            self.under_way.pop_front();
            (Choice { exercise, why: Why::Unfinished }, needed)
        } else {
            let choice = chooser.choose()?;
            (choice, budget(choice))
        };
        if needed > left {
            self.under_way.push_front((choice.exercise, needed - left));
        } else {
            self.learner.exercises[choice.exercise].is_solved = true;
            self.learner.record(&self.coach.catalog, choice.exercise, Grade::Good, day.date);
        }
        Some(self.item(choice, needed.min(left), needed > left))
    }

    fn is_rehearsal_due(&self, date: NaiveDate) -> bool {
        let due = match self.last_rehearsal {
            Some(last) if last == date => return false,
            Some(last) if last >= self.plan.start => last + Days::new(DAYS_BETWEEN_REHEARSALS),
            _ => self.plan.start + Days::new(DAYS_BETWEEN_REHEARSALS - 1),
        };
        // A rehearsal that would come just before the last one gives way to it.
        let days_left = (self.plan.last_day() - date).num_days();
        days_left == 0 || (date >= due && days_left > 1)
    }

    fn item(&self, choice: Choice, minutes: u32, goes_on: bool) -> Item {
        let (catalog, listing) = (&self.coach.catalog, &self.coach.listings()[choice.exercise]);
        let (activity, mut detail) = match choice.why {
            Why::Unfinished => ("continue", "continue".into()),
            Why::Due(skill) | Why::Weak(skill) => {
                ("review", format!("review of {}", catalog.skills[skill]))
            }
            Why::Repeat => ("review", "once more, for speed".into()),
            Why::NewSkill(skill) => ("new", format!("new: {}", catalog.skills[skill])),
            Why::FirstSteps | Why::NextStep | Why::Listed => {
                ("new", format!("new, {}", catalog.difficulties[choice.exercise].word()))
            }
            Why::Rehearsal if minutes < listing.minutes => {
                ("rehearsal", format!("timed rehearsal, cut from {} min", listing.minutes))
            }
            Why::Rehearsal => ("rehearsal", "timed rehearsal".into()),
        };
        if goes_on {
            detail += ", in part";
        }
        Item { exercise: listing.name.clone(), minutes, activity, detail, choice }
    }

    fn notes(&self, days: &[Day]) -> Vec<String> {
        let (mut notes, listings) = (Vec::new(), self.coach.listings());
        if self.plan.last_day() < self.coach.today {
            return vec!["This plan has ended.".into()];
        }
        let missed = days.iter().filter(|day| day.missed).count();
        if missed > 0 {
            notes.push(format!(
                "{} missed. The days left are planned afresh.",
                plural(missed, "day")
            ));
        }
        let rehearsals = days.iter().flat_map(|day| &day.items);
        let rehearsals = rehearsals.filter(|item| item.choice.why == Why::Rehearsal);
        let longest = rehearsals.map(|item| listings[item.choice.exercise].minutes).max();
        if let Some(minutes) = longest.filter(|minutes| *minutes > self.plan.minutes) {
            notes.push(format!("A full rehearsal needs a plan of {minutes} min a day."));
        }
        let (mut missing, mut left_over) = (Vec::new(), Vec::new());
        for name in &self.plan.exercises {
            match self.coach.find(name).filter(|&it| listings[it].problem.is_none()) {
                None => missing.push(name.as_str()),
                Some(it) if !self.learner.exercises[it].is_solved => left_over.push(name.as_str()),
                Some(_) => {}
            }
        }
        for (label, names) in [("Gone or broken", missing), ("No time for", left_over)] {
            let mut shown = names[..names.len().min(5)].join(", ");
            if names.len() > 5 {
                shown += &format!(" and {} more", names.len() - 5);
            }
            if !names.is_empty() {
                notes.push(format!("{label}: {shown}."));
            }
        }
        notes
    }
}

fn whole_minutes(time: Millis) -> u32 {
    time.div_ceil(60_000).try_into().unwrap_or(u32::MAX)
}
