//! Records any LSP editor.
