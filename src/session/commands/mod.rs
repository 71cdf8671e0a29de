//! What people and editors ask of a session. Each command checks the seat's rights first.

mod analysis;
mod control;
mod editing;
mod files;
mod interview;
mod outside_editor;
mod own_tests;
mod questions;
mod running;
