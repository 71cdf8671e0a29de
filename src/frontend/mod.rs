//! The ways in: thin adapters between a session or a screen and the outside.

mod decode;
mod display;
pub mod lsp;
pub mod mcp;
pub mod ssh;
pub mod terminal;
pub mod vscode;
