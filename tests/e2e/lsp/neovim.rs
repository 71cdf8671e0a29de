//! Real Neovim.
