//! What a run found, and its wording for every screen and command. Pure.

mod analysis;
pub mod difference;
mod growth;
mod json;
mod outcome;
mod page;
mod results;
mod wording;

pub use analysis::*;
pub use growth::{Curve, Growth};
pub use json::json;
pub use outcome::*;
pub use page::{failures, lines, plain};
pub use results::*;
pub use wording::{Tone, call_lines, levels_up_to};
