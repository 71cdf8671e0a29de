//! An attempt's state, as a fold over its records, and who may see what in it. Pure: all time
//! comes from the records.

mod clock;
mod exam;
mod interview;
mod questions;
mod role;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod visibility;

pub use clock::ClockState;
pub use exam::Exam;
pub use questions::Questions;
pub use role::{Right, Role};
pub use state::{Attempt, Document, Timed};
pub use visibility::Visibility;
