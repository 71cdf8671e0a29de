//! Completion, parameter hints and lint.
