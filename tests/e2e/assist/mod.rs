//! Completion and lint against real language servers.
