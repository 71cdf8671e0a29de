//! The one live owner of an attempt. Every frontend goes through it.
//!
//! A [`Session`] has three parts that own their state: `Seats` (people, cursors and undo),
//! `Documents` (the files on disk) and `Runs` (tests in the background). Each change is recorded
//! through the `Recorder`, and reported as a [`SessionEvent`] for a frontend to put into words.
//! What people ask of a session is in `commands/`.

mod commands;
mod disk;
mod documents;
mod drawn_set;
mod event;
mod interview_terms;
mod job;
mod language;
mod lifecycle;
mod loaded_exercise;
mod new_attempt;
pub mod offline;
mod opening;
mod reconcile;
mod recorder;
mod refusal;
mod runs;
mod seats;
pub mod starter;
mod state;
mod stubs;
#[cfg(test)]
mod tests;
mod watch;

pub use event::{DiskProblem, SessionEvent};
pub use interview_terms::{InterviewTerms, blank_rubric, interview_exercise};
pub use language::in_chosen_language;
pub use new_attempt::Fresh;
pub use refusal::Refusal;
pub use runs::{Results, RunPhase, RunState};
pub use seats::SeatId;
pub use state::{Frontend, Options, Session};

pub use crate::attempt::{Right, Role};
