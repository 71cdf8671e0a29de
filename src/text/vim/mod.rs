//! Vim keys.
