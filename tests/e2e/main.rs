//! Tests that drive the built binary from outside, as its users do.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod authoring;
mod backends;
mod calls;
mod coach;
mod host;
mod import;
mod install;
mod languages;
mod lsp;
mod mcp;
mod practice;
mod review;
mod runner;
mod sets;
mod source;
mod support;
mod vscode;
