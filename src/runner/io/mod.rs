//! I/O mode: cases feed a program input, and its output is compared or given to a checker.

mod cases;
mod checker;
mod comparison;
