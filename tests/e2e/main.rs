//! Tests that drive the built binary from outside, as its users do.

mod assist;
mod languages;
mod runner;
mod support;
