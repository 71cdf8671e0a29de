//! The picker of filters for the list of exercises.

use super::actions::Action;
use crate::coach::query::{Query, filters};
use crate::coach::{Coach, SkillProgress};
use crate::text::plural;
use crate::ui::layers::{Choice, Picker};

/// Every filter that matches something, with how many.
pub fn filter_picker(coach: &Coach, skills: &[SkillProgress]) -> Picker<Action> {
    let mut choices = Vec::new();
    for filter in filters(skills) {
        let query = Query::parse(&filter);
        let count = (0..coach.listings().len()).filter(|&it| query.admits(coach, it)).count();
        if count > 0 {
            let action = Action::Filter(filter.clone());
            choices.push(Choice::new(&filter, plural(count, "exercise"), action));
        }
    }
    Picker::new("Filter", choices)
}
