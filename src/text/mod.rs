//! Text and what can be done to it. Pure: no input or output.
//!
//! An offset counts UTF-8 bytes from the start of the file, byte order mark included. A line
//! counts from zero. A column counts terminal cells.

mod buffer;
pub mod chart;
pub mod definition;
mod display;
mod edit;
pub mod editing;
pub mod lines;
pub mod motion;
mod position;
pub mod search;
pub mod soft_wrap;
mod style;
mod undo;
pub mod vim;

pub use buffer::Buffer;
pub use display::*;
pub use edit::{Change, Edit, Selection};
pub use position::{Encoding, Position};
pub use undo::{Grouping, Undo};

#[cfg(test)]
pub mod testing;
