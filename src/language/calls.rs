//! What a language provides for calls mode: its starter, and a job that runs a driver.
//!
//! `docs/drivers.md` describes what a driver reads and writes.

use anyhow::Result;
use serde_json::json;

use super::definition::{Definition, Host};
use super::job::Job;
use super::notation::Notation;
use crate::problem::{Call, Interface, Level, Method, Parameter, Returns, Type, Value};

/// The file from which a driver reads its cases. It is added to the job after the plan is made.
pub const CALLS_FILE: &str = ".greenroom/calls.jsonl";

pub trait CallsMode: Definition {
    fn notation(&self) -> &'static Notation;

    /// What the solution calls a method or function of the interface.
    fn method_name(&self, interface: &Interface, name: &str) -> String;

    fn parameter_name(&self, name: &str) -> String;

    /// Makes a driver's job report each line that runs, if this language can.
    fn trace_lines(&self, _job: &mut Job) {}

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

impl dyn CallsMode {
    /// A call as this language writes it, with each argument in about `room` bytes at most.
    pub fn call_text(&self, interface: &Interface, call: &Call, room: usize) -> String {
        let name = match call.method(interface) {
            Some(method) => self.method_name(interface, &method.name),
            None => self.constructor_name(interface),
        };
        let arguments = call.arguments.iter().zip(call.parameters(interface));
        let arguments =
            arguments.map(|(value, it)| self.notation().write(value, Some(&it.kind), room));
        format!("{name}({})", arguments.collect::<Vec<_>>().join(", "))
    }

    /// A result of `call`, likewise.
    pub fn result_text(
        &self,
        interface: &Interface,
        call: &Call,
        value: &Value,
        room: usize,
    ) -> String {
        self.notation().write(value, call.method(interface).and_then(Method::result_type), room)
    }
}

/// Adds `interface.json`, from which the driver of an interpreted language learns the interface.
/// `declaration` shows the class and its constructor in messages.
pub fn describe_interface(
    job: &mut Job,
    interface: &Interface,
    class: Option<&str>,
    declaration: &str,
    method_name: impl Fn(&Method) -> String,
    signature: impl Fn(&Method) -> String,
) {
    let types = |parameters: &[Parameter]| -> Vec<String> {
        parameters.iter().map(|parameter| parameter.kind.to_string()).collect()
    };
    let describe = |method: &Method| {
        let changes = match method.returns {
            Returns::Parameter(index) => Some(index),
            Returns::Nothing | Returns::Value(_) => None,
        };
        let names = [method_name(method), method.name.clone()];
        json!({
            "names": names,
            "parameters": types(&method.parameters),
            "result": method.result_type().map(Type::to_string),
            "changes": changes,
            "signature": signature(method),
        })
    };
    let methods: Vec<_> = interface.methods.iter().map(describe).collect();
    let description = json!({
        "entry": job.entry,
        "class": class,
        "declaration": declaration,
        "new": {
            "names": [],
            "parameters": types(&interface.constructor),
            "result": null,
            "changes": null,
            "signature": declaration,
        },
        "methods": methods,
    });
    job.support("interface.json", &description.to_string());
}

/// Compilers are told that the glue for each method is in a file of this name and the method's index.
pub const GLUE_FILE: &str = "greenroom-call-";

/// The method in whose glue a compiler found an error, from what follows [`GLUE_FILE`] in its
/// message. `None` means the constructor.
pub fn glued_method<'a>(after: &str, interface: &'a Interface) -> Option<&'a Method> {
    interface.methods.get(after.split(':').next()?.parse::<usize>().ok()?)
}
