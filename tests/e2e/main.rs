//! Tests that drive the built binary from outside, as its users do.

mod authoring;
mod backends;
mod host;
mod import;
mod languages;
mod lsp;
mod practice;
mod review;
mod runner;
mod support;
mod vscode;
