//! An exercise's problem as values: levels, groups of tests and, for calls mode, types,
//! signatures, cases and their comparison. Pure.

mod cases;
mod comparison;
pub mod generation;
mod group;
mod interface;
mod level;
mod question;
mod scanner;
#[cfg(test)]
mod tests;
mod types;
mod value;

pub use cases::{Call, CallCase, CaseError, Target, parse_cases};
pub use comparison::{Comparison, first_difference};
pub use group::{Group, TESTS};
pub use interface::{Interface, Method, Parameter, Returns, Style};
pub use level::Level;
pub use question::{LevelKind, in_question, question_folder, without_question};
pub use types::Type;
pub use value::Value;
