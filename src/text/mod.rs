//! Text and what can be done to it. Pure: no files, clocks or terminals.

mod display;

pub use display::*;
