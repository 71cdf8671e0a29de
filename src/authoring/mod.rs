//! Validates exercises.
