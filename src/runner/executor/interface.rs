//! What every executor does.

use std::sync::Arc;

use anyhow::Result;

use super::ending::*;
use crate::language::{Job, Prebuilt, Tool};
use crate::runner::control::{Control, Stop};

/// An `Err` from any method is a fault of the set-up, never of the solution.
pub trait Executor: Send + Sync {
    /// What the screen calls this back end.
    fn name(&self) -> String;

    /// How a job's commands name a tool.
    fn locate(&self, tool: Tool) -> Result<String>;

    /// Whether each call costs round trips, so that few large ones beat many small ones.
    fn is_remote(&self) -> bool {
        false
    }

    /// Builds `prebuilt` if need be, and gives its path. With `None`, the job works without it.
    fn prepare(
        &self,
        _prebuilt: &Prebuilt,
        _control: &Control,
        _on_build: &dyn Fn(),
    ) -> Result<Option<String>> {
        Ok(None)
    }

    /// Gets ready to run jobs like this one.
    fn warm(&self, _job: &Job) {}

    /// Builds and runs a unit suite once, in a fresh copy of its files. Standard output and
    /// standard error are one stream; the report is what is written to descriptor 3. Output
    /// reaches `sink` no later than the part of the report that was written after it.
    /// `sink` may ask for the program to be stopped, which a remote host cannot do.
    fn run_suite(
        &self,
        job: &Job,
        control: &Control,
        sink: &mut dyn FnMut(Chunk) -> Option<Stop>,
    ) -> Result<Ending>;

    /// Builds a program, and runs it on each input in order for as long as `each` returns true.
    /// Gives back the build's ending if that did not succeed.
    fn run_cases(
        &self,
        job: &Job,
        inputs: &[Arc<[u8]>],
        control: &Control,
        each: &mut dyn FnMut(Execution) -> bool,
    ) -> Result<Option<Ending>>;
}
