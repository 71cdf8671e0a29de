//! What people and editors ask of a session. A command that is given a seat checks its rights first.

mod analysis;
mod control;
mod editing;
mod files;
mod interview;
mod outside_editor;
mod own_tests;
mod questions;
mod running;
