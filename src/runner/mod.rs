//! Runs a frozen version of an exercise against its tests.
