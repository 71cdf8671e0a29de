//! What to practise next, and how it is going. All of it is derived from the exercises and the
//! journals; only the terms of a plan are stored.
//!
//! An `Index` reads those through a cache. The [`Coach`] grades each attempt and folds the grades
//! into a `Learner`, from which one set of rules chooses both the next exercise and a whole plan.

mod attempt_result;
mod catalog;
mod choice;
mod grade;
mod index;
mod learner;
mod name_list;
mod next;
mod plan;
mod pool;
mod progress;
pub mod query;
mod race;
mod schedule;
#[cfg(test)]
mod simulation;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timetable;
pub mod wording;

pub use catalog::{Difficulty, FIRST_STEPS};
pub use grade::GradedAttempt;
pub use index::DamagedAttempt;
pub use name_list::read_name_list;
pub use next::{Recommendation, Start};
pub use plan::{MOST_DAYS, MOST_MINUTES, Plan};
pub use progress::{SkillProgress, State};
pub use race::Race;
pub use schedule::Day;
pub use state::{Coach, Sources};
