//! Runs a frozen version of an exercise against its tests.

mod control;
mod report;
mod request;

pub use control::Cancel;
pub use report::*;
pub use request::{Progress, Request, Scope};
