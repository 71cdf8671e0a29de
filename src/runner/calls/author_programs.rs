//! Runs an author's Python programs: the generator of cases, and checkers of results.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::json;

use crate::language::{Host, Job, Language, Limits, Step, Tool, Tree};
use crate::problem::{Call, CallCase, Interface, Value, parse_cases};
use crate::runner::context::Evaluation;
use crate::runner::control::Stop;
use crate::runner::executor::{Chunk, Ending};
use crate::runner::failure;
use crate::runner::frozen::read_inside;

const HOST: &str = include_str!("../../../assets/runners/author_host.py");
pub const GENERATOR: &str = "reference/generate.py";
const LIMITS: Limits =
    Limits { time: Some(Duration::from_secs(12)), silence: None, memory_mb: 2048, overhead_mb: 0 };
/// The exit status with which the host says that its last reply names an exception and its place.
const HOST_CAUGHT_ERROR: i32 = 70;
const MAX_REPLY_BYTES: usize = 64 << 20;

impl Evaluation<'_> {
    /// Whether the checker at `path` accepts `actual` as the result of `call`. `None` if the
    /// run was stopped before it answered.
    pub fn ask_checker(&self, path: &str, call: &Call, actual: &Value) -> Result<Option<bool>> {
        let arguments = Value::List(call.arguments.clone());
        let expected = call.expected.as_ref().unwrap_or(&Value::Null);
        let question: serde_json::Value =
            serde_json::from_str(&format!("[{arguments},{expected},{actual}]"))?;
        let reply =
            self.run_authors(path, json!({"function": "check", "questions": [question]}))?;
        Ok((!reply.is_empty()).then(|| reply.trim() == "true"))
    }

    /// The cases, without results, that one of the generator's functions makes: `large` once, or
    /// another once for each of `arguments`. There are none if it has no such function.
    pub fn generate(
        &self,
        interface: &Interface,
        function: &str,
        seed: u64,
        arguments: &[usize],
    ) -> Result<Vec<CallCase>> {
        if !self.frozen.exercise.dir.join(GENERATOR).is_file() {
            return Ok(Vec::new());
        }
        let request = json!({"function": function, "seed": seed, "arguments": arguments});
        let (cases, errors) = parse_cases(&self.run_authors(GENERATOR, request)?, interface);
        // The message could quote a hidden case's values.
        if let Some(error) = errors.first() {
            let cause = error.message.split(", found").next().unwrap_or_default();
            bail!(
                "`{function}` in {GENERATOR} makes a call that does not fit the interface: {cause}"
            );
        }
        Ok(cases)
    }

    /// In I/O mode, the input that the generator's `small` makes for each of `levels`.
    pub fn generate_inputs(&self, seed: u64, levels: &[usize]) -> Result<Vec<String>> {
        if !self.frozen.exercise.dir.join(GENERATOR).is_file() {
            return Ok(Vec::new());
        }
        let request = json!({"function": "small", "seed": seed, "arguments": levels, "text": true});
        let reply = self.run_authors(GENERATOR, request)?;
        let inputs = reply.lines().map(serde_json::from_str).collect::<Result<_, _>>();
        inputs.with_context(|| format!("`small` in {GENERATOR} must return the input as a string"))
    }

    /// The reply is empty if the run was stopped.
    fn run_authors(&self, path: &str, mut request: serde_json::Value) -> Result<String> {
        request["path"] = path.into();
        let mut job = Job {
            language: Language::Python,
            entry: path.into(),
            files: Tree::new(),
            build: Vec::new(),
            run: Step::default(),
            limits: LIMITS,
            judge0_language_id: None,
            compiler_flags: Vec::new(),
        };
        job.support("program.py", &read_inside(self.frozen.exercise, path)?);
        job.support("request.json", &request.to_string());
        let script = job.support("author_host.py", HOST);
        // A set of strings then comes out in the same order every time.
        job.run = Step::new(&[
            "env",
            "PYTHONHASHSEED=0",
            &self.tool(Tool::Python)?,
            "-B",
            "-Xutf8",
            &script,
        ]);
        let mut reply = Vec::new();
        let ending = self.executor.run_suite(&job, self.control, &mut |chunk| {
            match chunk {
                // What the program prints could quote a hidden case.
                Chunk::Folder(_) | Chunk::Output(_) => {}
                Chunk::Report(bytes) => reply.extend_from_slice(bytes),
            }
            (reply.len() > MAX_REPLY_BYTES).then_some(Stop::OutputLimit)
        })?;
        let fault = match ending {
            Ending::Exited(0) => return Ok(String::from_utf8(reply)?),
            Ending::Stopped(Stop::Cancelled | Stop::Deadline) => return Ok(String::new()),
            Ending::Exited(HOST_CAUGHT_ERROR) => {
                String::from_utf8_lossy(&reply).lines().last().unwrap_or_default().into()
            }
            _ => failure::ending(&job, &ending, "", self.control.budget).message,
        };
        bail!("{path} is broken, so nothing was judged; mend it ({fault})")
    }
}
