//! Prints a test report.
