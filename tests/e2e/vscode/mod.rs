//! `greenroom vscode`, against a stand-in for the `code` command and against real VS Code.

mod launcher;
mod window;
