//! Runs jobs on a Judge0 host. `docs/judge0.md` says how to set one up.

mod api;
mod http;
mod program;
mod submission_limits;
mod suite;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use self::api::{Api, Outcome, encoded};
use self::http::Http;
use self::program::Program;
use self::submission_limits::SubmissionLimits;
use self::suite::Image;
use super::{Chunk, Ending, Execution, Executor};
use crate::config::Judge0Host;
use crate::language::{Job, Step, Tool};
use crate::runner::capture::Capture;
use crate::runner::control::{Control, Stop};

/// How long a batch may be queued and compiled, on top of the time that it may run.
const QUEUE_AND_BUILD_TIME: Duration = Duration::from_secs(120);

pub struct Judge0 {
    api: Api,
    hash_seed: Option<u32>,
}

impl Judge0 {
    pub fn new(settings: Judge0Host, hash_seed: Option<u32>) -> Self {
        Self { api: Api::new(Http::new(settings)), hash_seed }
    }

    fn image(&self) -> Image<'_> {
        Image { tools: &self.api.http.settings.tools }
    }

    fn limits(&self, control: &Control) -> Result<&api::HostLimits> {
        control.aside(QUEUE_AND_BUILD_TIME, |control| self.api.limits(control))
    }

    /// Waiting for the host is not the solution's doing, so it is left out of the run's budget.
    fn run(&self, batch: &[Value], each: Duration, control: &Control) -> Result<Vec<Outcome>> {
        let budget =
            control.queue_timeout.saturating_add(QUEUE_AND_BUILD_TIME + each * batch.len() as u32);
        control.aside(budget, |control| self.api.run(batch, control))
    }

    fn suite(
        &self,
        job: &Job,
        control: &Control,
        sink: &mut dyn FnMut(Chunk) -> Option<Stop>,
    ) -> Result<Ending> {
        let host = self.limits(control)?;
        let allowed = SubmissionLimits::new(job.limits, host, control);
        let mut job = job.clone();
        job.run.env.extend(self.hash_seed.map(|seed| ("PYTHONHASHSEED".into(), seed.to_string())));
        let files = self.image().files(&job, allowed.time, allowed.output_bytes());
        let mut submission = allowed.submission(suite::LANGUAGE_ID, true);
        submission["additional_files"] = host.archive(&files)?.into();
        let outcome = self.run(&[submission], allowed.time, control)?.pop();
        let outcome = outcome.context("it gave no result")?;

        let timed_out = outcome.exit_code.is_some_and(|code| suite::TIMED_OUT.contains(&code))
            && outcome.time() >= allowed.time;
        let ending = match allowed.ending(&outcome, &self.api.http, control)? {
            Ending::Unbuilt(printed) => {
                if let Some(tool) = self.image().lacks(&job, &printed) {
                    bail!(
                        "it lacks {}, or has one that is too old; unit tests need the image \
                         that assets/judge0/Dockerfile builds",
                        tool.name()
                    );
                }
                return Ok(Ending::Unbuilt(printed));
            }
            _ if timed_out => allowed.timeout(control)?,
            ending => ending,
        };
        let mut printed = outcome.stderr.splitn(2, |&byte| byte == b'\n');
        sink(Chunk::Folder(&String::from_utf8_lossy(printed.next().unwrap_or_default())));
        sink(Chunk::Output(printed.next().unwrap_or_default()));
        sink(Chunk::Output(allowed.remark(&ending).as_bytes()));
        sink(Chunk::Report(&outcome.stdout));
        Ok(ending)
    }

    fn cases(
        &self,
        job: &Job,
        inputs: &[Arc<[u8]>],
        control: &Control,
        each: &mut dyn FnMut(Execution) -> bool,
    ) -> Result<Option<Ending>> {
        if inputs.is_empty() {
            // A submission with a language id always runs, so a build alone is sent as a suite.
            let build = Job { run: Step::new(&["true"]), ..job.clone() };
            let ending = self.suite(&build, control, &mut |_| None)?;
            return Ok(Some(ending).filter(|ending| *ending != Ending::Exited(0)));
        }
        let host = self.limits(control)?;
        let program = Program::of(job, &self.api.http.settings.languages);
        let files = &program.hosted.files;
        let archive = if files.is_empty() { None } else { Some(host.archive(files)?) };
        for inputs in inputs.chunks(host.batch_size()) {
            let allowed = SubmissionLimits::new(job.limits, host, control);
            let mut common = allowed.submission(program.hosted.language_id, false);
            common["source_code"] = encoded(program.hosted.source.as_bytes()).into();
            if !program.hosted.compiler_options.is_empty() {
                common["compiler_options"] =
                    shell_words::join(&program.hosted.compiler_options).into();
            }
            if let Some(archive) = &archive {
                common["additional_files"] = archive.as_str().into();
            }
            let mut batch = vec![common; inputs.len()];
            for (submission, input) in batch.iter_mut().zip(inputs) {
                submission["stdin"] = encoded(input).into();
            }
            for outcome in self.run(&batch, allowed.time, control)? {
                let ending = allowed.ending(&outcome, &self.api.http, control)?;
                if let Ending::Unbuilt(printed) = &ending {
                    return Ok(Some(Ending::Unbuilt(
                        program.with_exercise_paths(printed.as_bytes()),
                    )));
                }
                let said = program.with_exercise_paths(&outcome.stderr) + &allowed.remark(&ending);
                if matches!(ending, Ending::Exited(1..)) {
                    // PHP complains on standard output, unless its host says otherwise.
                    let printed = [said.clone(), program.with_exercise_paths(&outcome.stdout)];
                    if let Some(error) = printed.into_iter().find(|it| program.is_syntax_error(it))
                    {
                        return Ok(Some(Ending::Unbuilt(error)));
                    }
                }
                let mut stderr = Capture::default();
                stderr.push(said.as_bytes());
                let go_on = each(Execution {
                    ending,
                    seconds: outcome.time().as_secs_f64(),
                    stdout: outcome.stdout,
                    stderr: stderr.text(""),
                    stderr_cut: stderr.is_cut(),
                });
                if !go_on {
                    return Ok(None);
                }
            }
        }
        Ok(None)
    }

    /// Names the host in a failure, unless the failure is that we stopped waiting for it.
    fn with_host_context<T>(&self, result: Result<T>, control: &Control, stopped: T) -> Result<T> {
        if result.is_err() && control.stop() == Some(Stop::Cancelled) {
            return Ok(stopped);
        }
        result.with_context(|| format!("Judge0 at {}", self.api.http.settings.address.origin()))
    }
}

impl Executor for Judge0 {
    fn name(&self) -> String {
        "Judge0".into()
    }

    fn locate(&self, tool: Tool) -> Result<String> {
        self.image().locate(tool)
    }

    fn is_remote(&self) -> bool {
        true
    }

    fn run_suite(
        &self,
        job: &Job,
        control: &Control,
        sink: &mut dyn FnMut(Chunk) -> Option<Stop>,
    ) -> Result<Ending> {
        self.with_host_context(
            self.suite(job, control, sink),
            control,
            Ending::Stopped(Stop::Cancelled),
        )
    }

    fn run_cases(
        &self,
        job: &Job,
        inputs: &[Arc<[u8]>],
        control: &Control,
        each: &mut dyn FnMut(Execution) -> bool,
    ) -> Result<Option<Ending>> {
        let stopped = Some(Ending::Stopped(Stop::Cancelled));
        self.with_host_context(self.cases(job, inputs, control, each), control, stopped)
    }
}
