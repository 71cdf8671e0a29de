//! vscode
