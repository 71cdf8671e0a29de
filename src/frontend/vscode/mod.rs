//! The restricted VS Code window.
