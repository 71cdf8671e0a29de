//! Adapters that connect a session or a screen to a terminal, SSH, an editor or an agent.

mod decode;
mod display;
pub mod lsp;
pub mod mcp;
pub mod ssh;
pub mod terminal;
pub mod vscode;
