//! The coach: everything that is known of a workspace's practice, at one moment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use chrono::NaiveDate;

use super::attempt_result::AttemptResult;
use super::catalog::{Catalog, ExerciseId, FIRST_STEPS};
use super::grade::{GradedAttempt, Place};
use super::index::{DamagedAttempt, Index, IndexedHistory};
use super::learner::Learner;
use super::plan::Plan;
use crate::exercise::{Listing, Workspace};
use crate::journal::Millis;
use crate::language::Language;
use crate::ordering::Order;
use crate::system::TimeSource;

/// What a coach is derived from.
#[derive(Clone)]
pub struct Sources {
    pub workspace: Workspace,
    /// The folder of the user's caches, if there is one.
    pub cache: Option<PathBuf>,
    pub time: TimeSource,
    /// The language for exercises that take any.
    pub language: Language,
}

#[derive(Default)]
pub struct Coach {
    pub(super) catalog: Catalog,
    pub(super) learner: Learner,
    /// The user's own attempts, oldest first.
    pub attempts: Vec<GradedAttempt>,
    /// For each exercise, the places of its attempts in that list.
    pub(super) attempts_of: Vec<Vec<usize>>,
    /// The exercises whose files hold someone's work.
    pub(super) used: BTreeSet<ExerciseId>,
    pub damaged: Vec<DamagedAttempt>,
    /// For each day that had any work, the places of its attempts and the time spent on each.
    pub(super) days: BTreeMap<NaiveDate, Vec<(usize, Millis)>>,
    /// The chosen language, and any other that has been practised in.
    pub(super) languages: Vec<Language>,
    pub plan: Option<Plan>,
    /// Why the stored plan cannot be read.
    pub plan_problem: Option<String>,
    pub now: Millis,
    pub today: NaiveDate,
}

impl Sources {
    /// The coach as the cache has it, without a look at the exercises or the journals.
    pub fn cached_coach(&self) -> Option<Coach> {
        Some(self.coach_of(Index::cached(&self.workspace, self.cache.as_deref())?))
    }

    /// `report` is told now and then how many exercises and attempts have been read afresh.
    pub fn coach(&self, report: &dyn Fn(usize)) -> Coach {
        self.coach_of(Index::current(&self.workspace, self.cache.as_deref(), report))
    }

    fn coach_of(&self, index: Index) -> Coach {
        let mut coach = Coach::new(index.listings, index.histories, self.language, &self.time);
        match Plan::load(&self.workspace) {
            Ok(plan) => coach.plan = plan,
            Err(error) => coach.plan_problem = Some(format!("{error:#}")),
        }
        coach
    }
}

impl Coach {
    pub(super) fn new(
        listings: Vec<Listing>,
        histories: Vec<IndexedHistory>,
        language: Language,
        time: &TimeSource,
    ) -> Self {
        let catalog = Catalog::new(listings);
        let mut coach = Self {
            learner: Learner::new(&catalog),
            attempts_of: vec![Vec::new(); catalog.listings.len()],
            catalog,
            languages: vec![language],
            now: time.utc(),
            today: time.today(),
            ..Self::default()
        };
        coach.attempts.reserve(histories.iter().map(|history| history.attempts.len()).sum());
        for history in histories {
            coach.add_history(history, time);
        }
        coach.attempts.order_by_key(|attempt| attempt.utc);
        for place in 0..coach.attempts.len() {
            coach.learn_from(place, time);
        }
        coach
    }

    fn add_history(&mut self, history: IndexedHistory, time: &TimeSource) {
        let IndexedHistory { exercise, attempts } = history;
        let latest = attempts.last().map(|attempt| attempt.id);
        let first = self.attempts.len();
        for attempt in attempts {
            let result = match attempt.result {
                Ok(result) => result,
                Err(damage) => {
                    let (exercise, attempt) = (exercise.clone(), attempt.id);
                    self.damaged.push(DamagedAttempt { exercise, attempt, damage });
                    continue;
                }
            };
            if result.has_started || result.had_guest {
                self.used.extend(self.catalog.find(&exercise));
            }
            if !result.is_hosted() {
                let place = place_of(&result, &self.attempts[first..], latest == Some(result.id));
                let graded = GradedAttempt::new((&exercise, result), &place, &self.catalog, time);
                self.attempts.push(graded);
            }
        }
    }

    fn learn_from(&mut self, place: usize, time: &TimeSource) {
        let attempt = &self.attempts[place];
        if attempt.result.has_started {
            for &(start, worked) in &attempt.result.periods {
                let day = self.days.entry(time.date(start)).or_default();
                match day.last_mut() {
                    Some((last, sum)) if *last == place => *sum += worked,
                    _ => day.push((place, worked)),
                }
            }
        }
        let Some(exercise) = attempt.exercise else { return };
        self.attempts_of[exercise].push(place);
        self.learner.exercises[exercise].is_solved |= attempt.is_solved();
        if let Some(grade) = attempt.grade
            && attempt.name != FIRST_STEPS
        {
            // A set's skills belong to different questions, so only solving all of it grades them.
            if attempt.result.is_set && !attempt.is_solved() {
                self.learner.exercises[exercise].last_day = Some(attempt.day);
            } else {
                self.learner.record(&self.catalog, exercise, grade, attempt.day);
            }
            let language = attempt.result.language;
            self.languages.extend(language.filter(|it| !self.languages.contains(it)));
        }
    }

    /// Every exercise, by name. Other methods take a place in this list.
    pub fn listings(&self) -> &[Listing] {
        &self.catalog.listings
    }

    pub fn find(&self, name: &str) -> Option<ExerciseId> {
        self.catalog.find(name)
    }

    /// The user's attempts of one exercise, oldest first.
    pub fn attempts_of(
        &self,
        exercise: ExerciseId,
    ) -> impl DoubleEndedIterator<Item = &GradedAttempt> + Clone {
        self.attempts_of[exercise].iter().map(|&place| &self.attempts[place])
    }

    /// The names of the exercises that the user has solved, in order.
    pub fn solved(&self) -> Vec<&str> {
        let records = self.listings().iter().zip(&self.learner.exercises);
        records.filter(|(_, it)| it.is_solved).map(|(listing, _)| listing.name.as_str()).collect()
    }

    /// The attempts that are under way. An exam comes first, and then the latest.
    pub(super) fn unfinished(&self) -> Vec<(ExerciseId, &GradedAttempt)> {
        let open = self.attempts.iter().filter(|attempt| attempt.is_unfinished);
        let mut open: Vec<_> = open.filter_map(|it| Some((it.exercise?, it))).collect();
        open.order_by_key(|(_, it)| (it.result.exam.is_none(), Reverse(it.utc)));
        open
    }
}

fn place_of(result: &AttemptResult, earlier: &[GradedAttempt], is_latest: bool) -> Place {
    let source = earlier.iter().rfind(|earlier| result.goes_on_from(&earlier.result));
    Place {
        is_latest,
        is_continuation: result.is_fork || source.is_some(),
        was_solved: source.is_some_and(GradedAttempt::is_solved),
    }
}
