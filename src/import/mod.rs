//! Turns other platforms' problems into exercises. Each format has one file, and `sources` tells
//! the formats apart.

mod assessment;
mod companion;
mod destination;
mod draft;
mod exercism;
mod kattis;
mod latex;
mod leetcode_dataset;
mod leetcode_py;
mod levelled_kit;
mod listener;
mod literal;
mod pasted;
mod pasted_page;
mod python_source;
mod question;
mod rich_text;
mod site_examples;
mod site_problem;
mod sources;
#[cfg(test)]
mod tests;

pub use destination::{Imported, create, create_once};
pub use draft::{Draft, Found, from_json};
use draft::{NO_HIDDEN_SUITE, relocated, slug};
pub use listener::Listener;
pub use question::{Config, Extras, Question};
pub use sources::{Source, Sources};
