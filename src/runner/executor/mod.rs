//! Where code runs. An executor takes a job, which is plain data, and knows no test framework.

mod ending;
mod interface;
mod judge0;
mod local;
mod memory;
mod sandbox;

pub use interface::Executor;

use std::collections::HashMap;
use std::sync::Arc;

pub use ending::*;
use judge0::Judge0;
use local::Local;
pub use sandbox::Sandbox;

use crate::config::Judge0Host;
use crate::language::Language;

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

/// The executor that the options ask for. This does no I/O.
pub fn choose(options: Options) -> Box<dyn Executor> {
    match options.backend {
        Backend::Local => Box::new(Local::new(options.hash_seed, None)),
        Backend::Sandbox(sandbox) => Box::new(Local::new(options.hash_seed, Some(sandbox))),
        Backend::Judge0(settings) => Box::new(Judge0::new(*settings, options.hash_seed)),
    }
}
