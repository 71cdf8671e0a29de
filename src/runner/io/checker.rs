//! I/O mode: asks the exercise's own checker whether an output is right.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::exercise::layout::stays_inside;
use crate::language::{Job, Language, Step, Tool};
use crate::report::{Problem, ProblemKind};
use crate::runner::context::Evaluation;
use crate::runner::control::Stop;
use crate::runner::executor::{Ending, Execution};
use crate::runner::failure;
use crate::text::without_bom;

const HOST: &str = include_str!("../../../assets/runners/checker_host.py");
/// What the host exits with when the checker itself is at fault.
const BROKEN: i32 = 70;
/// A short limit for the solution may be less than Python takes to start.
const LEAST_TIME: Duration = Duration::from_secs(5);

/// One case, as `checker_host.py` reads it.
pub fn question(checker: &str, input: &[u8], answer: &[u8], output: &[u8]) -> Arc<[u8]> {
    let [input, answer, output] = [input, answer, output].map(|it| BASE64_STANDARD.encode(it));
    let case = serde_json::json!({
        "checker": without_bom(checker), "input": input, "expected": answer, "output": output,
    });
    case.to_string().as_bytes().into()
}

impl Evaluation<'_> {
    /// The job that answers one `question` for each input.
    pub fn checker(&self) -> Result<Job> {
        let mut job = Job {
            language: Language::Python,
            judge0_language_id: None,
            compiler_flags: Vec::new(),
            ..self.frozen.job(None)
        };
        job.files.retain(|path, _| !self.frozen.manifest.solution_paths().any(|own| own == path));
        // The solution's limit on memory may be less than its output takes in Python.
        job.limits.overhead_mb = 1024;
        job.limits.time = job.limits.time.max(Some(LEAST_TIME));
        let manifest = self.frozen.manifest;
        let mut arguments = Vec::new();
        if let (Some(path), Some(_)) = (&manifest.checker, manifest.checker_protocol) {
            self.build_validator(&mut job, path)?;
            arguments.push(job.run.argv.len().to_string());
            arguments.extend(job.run.argv.iter().chain(&manifest.checker_args).cloned());
        }
        let host = job.support("checker_host.py", HOST);
        let run = Step::new(&[&self.executor.locate(Tool::Python)?, "-B", "-Xutf8", &host]);
        job.run = Step { env: std::mem::take(&mut job.run.env), ..run.args(arguments) };
        if manifest.checker_protocol.is_none() {
            job.entry = host;
        }
        Ok(job)
    }

    /// Makes `job` build and run the program at `path`, with just the files beside it.
    fn build_validator(&self, job: &mut Job, path: &str) -> Result<()> {
        ensure!(
            !self.executor.is_remote(),
            "the output validator {path} cannot run on Judge0; run this exercise locally"
        );
        let (folder, entry) = path.rsplit_once('/').unwrap_or(("", path));
        job.language = Language::of_path(entry)
            .with_context(|| format!("the checker {path} is in no language that Greenroom runs"))?;
        job.entry = entry.into();
        job.files.clear();
        let dir = &self.frozen.exercise.dir;
        for file in std::fs::read_dir(dir.join(folder))? {
            let file = file?;
            if file.path().is_file() {
                stays_inside(dir, &file.path())?;
                let name = file.file_name().to_string_lossy().into_owned();
                job.files.insert(name, std::fs::read(file.path())?.into());
            }
        }
        job.language.definition().program(job, self)
    }

    /// What the checker, run as `job`, holds against an output. Its own failure is an `Err`, which
    /// quotes nothing of a `hidden` case.
    pub fn rejection(&self, job: &Job, ran: &Execution, hidden: bool) -> Result<Option<Problem>> {
        let ending = || failure::ending(job, &ran.ending, "", self.control.budget);
        let fault = match &ran.ending {
            Ending::Exited(0) => return Ok(None),
            Ending::Stopped(Stop::Cancelled | Stop::Deadline) => return Ok(Some(ending())),
            // The host's last two lines are the error's name and place, and its message.
            Ending::Exited(BROKEN) => {
                let mut lines = ran.stderr.lines().rev();
                let (message, error) = (lines.next().unwrap_or(""), lines.next().unwrap_or(""));
                failure::brief(&if hidden { error.into() } else { format!("{error}{message}") })
            }
            Ending::Exited(_) => {
                let silent = ran.stderr.trim().is_empty();
                let feedback = if silent { "the checker rejected the output" } else { &ran.stderr };
                return Ok(Some(Problem::new(ProblemKind::WrongAnswer, failure::brief(feedback))));
            }
            Ending::Unbuilt(_) | Ending::Signalled(_) | Ending::Stopped(_) => ending().message,
        };
        let path = self.frozen.manifest.checker.as_deref().unwrap_or_default();
        bail!("the checker {path} is broken, so nothing was judged; mend it ({fault})")
    }
}
