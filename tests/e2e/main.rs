//! Tests that drive the built binary from outside, as its users do.

mod authoring;
mod backends;
mod host;
mod import;
mod install;
mod languages;
mod lsp;
mod practice;
mod review;
mod runner;
mod source;
mod support;
mod vscode;
