//! Calls mode: a driver makes each case's calls on the solution, and the answers are judged here.
//! Expected values never enter the solution's process.

mod author_programs;
mod driver;
mod generated;
mod group;
mod judge;
mod protocol;

pub use driver::{Driver, Listener, Trace};
pub use generated::fill_in;
pub use judge::describe;
