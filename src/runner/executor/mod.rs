//! Where code runs. An executor takes a job, which is plain data, and knows no test framework.

mod ending;
mod judge0;
mod local;
mod memory;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "sandbox/unavailable.rs"
)]
mod sandbox;

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;

pub use ending::*;
use judge0::Judge0;
use local::Local;
pub use sandbox::Sandbox;

use super::control::Control;
use crate::config::Judge0Host;
use crate::language::{Job, Language, Prebuilt, Tool};

/// How a `Runner` runs code.
#[derive(Clone, Default)]
pub struct Options {
    /// Fixes Python's hash seed, which is otherwise random.
    pub hash_seed: Option<u32>,
    pub backend: Backend,
    /// The user's own additions to each language's compiler command.
    pub compiler_flags: HashMap<Language, Vec<String>>,
}

#[derive(Clone, Default)]
pub enum Backend {
    /// On this machine, with the user's own rights.
    #[default]
    Local,
    Sandbox(Arc<Sandbox>),
    Judge0(Box<Judge0Host>),
}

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

    /// Builds a prebuilt folder unless it is built already, and gives its folder. Jobs also work without.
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
    fn run_suite(
        &self,
        job: &Job,
        control: &Control,
        sink: &mut dyn FnMut(Chunk),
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

/// The executor that the options ask for. This does no I/O.
pub fn choose(options: Options) -> Box<dyn Executor> {
    match options.backend {
        Backend::Local => Box::new(Local::new(options.hash_seed, None)),
        Backend::Sandbox(sandbox) => Box::new(Local::new(options.hash_seed, Some(sandbox))),
        Backend::Judge0(settings) => Box::new(Judge0::new(*settings, options.hash_seed)),
    }
}
