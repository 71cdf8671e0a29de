//! The exercises that may be chosen: all that suit the user, or those of a plan.

use super::catalog::{Catalog, ExerciseId, FIRST_STEPS};
use super::plan::Plan;
use crate::exercise::{Kind, Listing};
use crate::language::Language;

pub struct Pool {
    pub new_work: Vec<ExerciseId>,
    pub rehearsals: Vec<ExerciseId>,
    /// For each skill, the exercises that can review it. A skill that the new work lacks has none.
    pub reviews: Vec<Vec<ExerciseId>>,
    /// Whether the new work is the user's list, which is taken in its order.
    pub is_list: bool,
    pub is_plan: bool,
}

impl Pool {
    /// A bundled exercise suits a user who works in one of its `languages`.
    pub fn new(catalog: &Catalog, languages: &[Language], plan: Option<&Plan>) -> Self {
        let listing = |exercise: &ExerciseId| &catalog.listings[*exercise];
        let suits = |it: &Listing| {
            let has_language = languages.iter().any(|language| it.languages.contains(language));
            it.name != FIRST_STEPS && !it.one_off && (has_language || !it.bundled)
        };
        let list = plan.map_or(&[][..], |plan| &plan.exercises);
        let mut all: Vec<_> = if list.is_empty() {
            (0..catalog.listings.len()).filter(|it| suits(listing(it))).collect()
        } else {
            list.iter().filter_map(|name| catalog.find(name)).collect()
        };
        all.retain(|it| listing(it).problem.is_none());
        let of_kinds = |kinds: &[Kind]| {
            all.iter().copied().filter(|it| kinds.contains(&listing(it).kind)).collect::<Vec<_>>()
        };
        let planned_kind = plan.and_then(|plan| plan.kind);
        let (new_work, rehearsals) = match planned_kind {
            None => (all.clone(), all.clone()),
            // A set is made of problems, so those are the way to prepare for one.
            Some(Kind::Set) => (of_kinds(&[Kind::Problem]), of_kinds(&[Kind::Set])),
            Some(kind) => (of_kinds(&[kind]), of_kinds(&[kind])),
        };
        let mut is_wanted = vec![false; catalog.skills.len()];
        for &skill in new_work.iter().flat_map(|&exercise| catalog.skills_of(exercise)) {
            is_wanted[skill] = true;
        }
        let mut reviews = vec![Vec::new(); catalog.skills.len()];
        // A plan for one kind of interview spends no whole day on a review of another kind.
        let can_review = |it: &&ExerciseId| {
            let kind = listing(it).kind;
            matches!(kind, Kind::Problem | Kind::Drill)
                || planned_kind.is_none_or(|planned| planned == kind && kind != Kind::Set)
                || !list.is_empty()
        };
        for &exercise in all.iter().filter(can_review) {
            for &skill in catalog.skills_of(exercise).iter().filter(|&&skill| is_wanted[skill]) {
                reviews[skill].push(exercise);
            }
        }
        Self { new_work, rehearsals, reviews, is_list: !list.is_empty(), is_plan: plan.is_some() }
    }
}
