//! An exercise's problem as values: its levels and its groups of tests. Pure.

mod group;
mod level;

pub use group::{Group, TESTS};
pub use level::Level;
