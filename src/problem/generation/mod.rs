//! Makes new cases from an exercise's public ones: varied, smaller, or much larger. Pure and
//! seeded. Whether a case is valid is for the reference to say.

mod patterns;
mod scaling;
mod shrinking;
mod values;
mod variation;

pub use patterns::Patterns;
pub use scaling::Scaling;
pub use shrinking::{complexity, smaller_cases};
pub use variation::Generator;
