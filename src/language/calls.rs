//! What a language provides for calls mode: its starter, and a job that runs a driver.
//!
//! `docs/calls.md` describes what a driver reads and writes.

use anyhow::Result;

use super::definition::{Definition, Host};
use super::job::Job;
use super::notation::Notation;
use crate::problem::{Interface, Level, Method};

/// The file from which a driver reads its cases. It is added to the job after the plan is made.
pub const CALLS_FILE: &str = ".greenroom/calls.jsonl";

pub trait CallsMode: Definition {
    fn notation(&self) -> &'static Notation;

    /// What the solution calls a method or function of the interface.
    fn method_name(&self, interface: &Interface, name: &str) -> String;

    fn parameter_name(&self, name: &str) -> String;

    /// What comes before the arguments when the object is made, as `new Lockers` does.
    fn constructor_name(&self, interface: &Interface) -> String;

    /// A method's signature on one line, as the starter has it but without the body.
    fn signature(&self, interface: &Interface, method: &Method) -> String;

    /// The entry file, with a stub for each of the interface's methods.
    fn starter(&self, interface: &Interface) -> String;

    /// What to add to `source` so that it has a stub for each method of `level`, with any import
    /// or node type that those need. Methods that it defines already are passed over, and nothing
    /// of it is changed or removed. The insertions are in the order of their offsets.
    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion>;

    /// Makes `job` build its solution with the driver, and run the cases in [`CALLS_FILE`].
    /// With `check_types`, a language that can run without checking its types checks them.
    fn driver(
        &self,
        job: &mut Job,
        interface: &Interface,
        host: &dyn Host,
        check_types: bool,
    ) -> Result<()>;

    /// If a build failed in the driver, because the solution does not fit the interface, this says
    /// so in the candidate's terms. `printed` is the compiler's output.
    fn explain_build(&self, _job: &Job, _interface: &Interface, _printed: &str) -> Option<String> {
        None
    }
}

/// Text to insert at a byte offset of the original.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insertion {
    pub at: usize,
    pub text: String,
}
