//! Runs jobs as processes on this machine.

mod build;
mod cache;
mod copy;
mod harness;
mod harness_pool;
mod process;
mod supervisor;

use std::collections::HashMap;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result};

use copy::{Copy, write_tree};
use harness::Harness;
use process::{Process, Second};

use super::{Chunk, Ending, Execution, Executor, MAX_ANSWER_BYTES};
use crate::language::{Job, Prebuilt, SUPPORT, Step, Tool};
use crate::runner::capture::Capture;
use crate::runner::control::{Control, Stop};
use crate::system::TemporaryFolder;

/// Variables that hold secrets, or would change what a framework runs or prints.
const WITHHELD: [&str; 7] = [
    "JUDGE0_",
    "GREENROOM_",
    "GTEST_",
    "PYTEST_",
    "PYTHONOPTIMIZE",
    "PYTHONSAFEPATH",
    "FORCE_COLOR",
];

/// Restricts what a program may do.
pub trait Confinement: Send + Sync {
    /// Lets programs that start from now on read a tool's installation, or a prebuilt folder.
    fn admit(&self, installed: &Path);

    /// Ties `command` to `dir`. Hooks added here reach the program and its descendants, but not
    /// its supervisor.
    fn confine(&self, command: &mut Command, dir: &Path) -> Result<()>;
}

pub struct Local {
    hash_seed: Option<u32>,
    confinement: Option<Arc<dyn Confinement>>,
    tools: Mutex<HashMap<Tool, String>>,
    /// Declared before `scratch`, whose cleanup waits until these have ended.
    idle: Mutex<Vec<Harness>>,
    scratch: OnceLock<TemporaryFolder>,
}

impl Local {
    pub fn new(hash_seed: Option<u32>, confinement: Option<Arc<dyn Confinement>>) -> Self {
        let (tools, idle, scratch) = Default::default();
        Self { hash_seed, confinement, tools, idle, scratch }
    }

    fn scratch(&self) -> Result<&TemporaryFolder> {
        if let Some(scratch) = self.scratch.get() {
            return Ok(scratch);
        }
        let scratch = TemporaryFolder::new()?;
        Ok(self.scratch.get_or_init(|| scratch))
    }

    fn start(&self, step: &Step, dir: &Path, stdin: Stdio, second: Second) -> Result<Process> {
        let scratch = self.scratch()?;
        let mut command = Command::new(&step.argv[0]);
        command.args(&step.argv[1..]).current_dir(dir).stdin(stdin);
        for (name, _) in std::env::vars_os() {
            if WITHHELD.iter().any(|prefix| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
            {
                command.env_remove(name);
            }
        }
        command.env("TMPDIR", scratch.path()).env("NO_COLOR", "1").envs(step.env.iter().cloned());
        command.envs(self.hash_seed.map(|seed| ("PYTHONHASHSEED", seed.to_string())));
        Process::start(command, second, scratch.keep_alive_fd(), |command| {
            match &self.confinement {
                Some(confinement) => confinement.confine(command, dir),
                None => Ok(()),
            }
        })
    }

    fn admit(&self, installed: &str) {
        self.confinement.iter().for_each(|confinement| confinement.admit(Path::new(installed)));
    }

    fn run_case(
        &self,
        job: &Job,
        dir: &Path,
        input: &[u8],
        control: &Control,
    ) -> Result<Execution> {
        // In the job's folder, or a confined program could not open it as /dev/stdin.
        let mut stdin = tempfile::tempfile_in(dir)?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let (mut stdout, mut stderr) = (Vec::new(), Capture::default());
        let mut process = self.start(&job.run, dir, stdin.into(), Second::Stderr)?;
        let started = Instant::now();
        let ending = process.watch(None, job.limits, control, &mut |pipe, bytes| {
            match pipe {
                0 if stdout.len() + bytes.len() > MAX_ANSWER_BYTES => {
                    return Some(Stop::OutputLimit);
                }
                0 => stdout.extend_from_slice(bytes),
                _ => stderr.push(bytes),
            }
            None
        })?;
        Ok(Execution {
            ending,
            stdout,
            stderr_cut: stderr.is_cut(),
            stderr: stderr.text(&dir.to_string_lossy()),
            seconds: started.elapsed().as_secs_f64(),
        })
    }
}

impl Executor for Local {
    fn name(&self) -> String {
        if self.confinement.is_some() { "sandbox" } else { "local" }.into()
    }

    fn locate(&self, tool: Tool) -> Result<String> {
        if let Some(known) = lock(&self.tools).get(&tool).filter(|path| Path::new(path).exists()) {
            return Ok(known.clone());
        }
        let path = tool.locate()?;
        let path = path.to_str().with_context(|| format!("{} is not UTF-8", path.display()))?;
        self.admit(path);
        lock(&self.tools).insert(tool, path.into());
        Ok(path.into())
    }

    fn prepare(
        &self,
        prebuilt: &Prebuilt,
        control: &Control,
        on_build: &dyn Fn(),
    ) -> Result<Option<String>> {
        Ok(self.prebuilt(prebuilt, control, on_build).inspect(|folder| self.admit(folder)))
    }

    fn warm(&self, job: &Job) {
        if job.run.forks {
            self.start_harnesses(job);
        }
    }

    fn run_suite(
        &self,
        job: &Job,
        control: &Control,
        sink: &mut dyn FnMut(Chunk) -> Option<Stop>,
    ) -> Result<Ending> {
        // Started first, so that a cold harness loads while the files are copied.
        let harness = job.run.forks.then(|| self.harness(job)).transpose()?;
        let files =
            job.files.iter().filter(|(path, _)| harness.is_none() || !is_harness_script(path));
        let copy;
        let dir = match &harness {
            // It has been tied to its own folder since its start.
            Some(harness) if self.confinement.is_some() => {
                write_tree(&harness.copy.dir, files)?;
                &harness.copy.dir
            }
            _ => {
                copy = Copy::new(self.scratch()?, files)?;
                &copy.dir
            }
        }
        .clone();
        let folder = dir.to_string_lossy();
        sink(Chunk::Folder(&folder));
        let sink = &mut |pipe, bytes: &[u8]| {
            sink(if pipe == 0 { Chunk::Output(bytes) } else { Chunk::Report(bytes) })
        };
        let Some(mut harness) = harness else {
            let (stdin, gate) = std::io::pipe()?;
            let early =
                job.run.waits.then(|| self.start(&job.run, &dir, stdin.into(), Second::Report));
            if let Some(ending) = self.build(&job.build, &job.files, &dir, control)? {
                return Ok(ending);
            }
            drop(gate);
            let start = || self.start(&job.run, &dir, Stdio::null(), Second::Report);
            let mut process = early.unwrap_or_else(start)?;
            return process.watch(None, job.limits, control, sink);
        };
        harness.request(Some(&folder), usize::from(self.confinement.is_none()), job);
        let ending = harness.process.watch(Some(&harness.requests), job.limits, control, sink)?;
        // Inside one confinement a worker can reach its harness, and could leave it a message.
        if self.confinement.is_none() {
            self.keep(harness);
        }
        Ok(ending)
    }

    fn run_cases(
        &self,
        job: &Job,
        inputs: &[Arc<[u8]>],
        control: &Control,
        each: &mut dyn FnMut(Execution) -> bool,
    ) -> Result<Option<Ending>> {
        let copy = Copy::new(self.scratch()?, &job.files)?;
        if let Some(ending) = self.build(&job.build, &job.files, &copy.dir, control)? {
            return Ok(Some(ending));
        }
        for input in inputs {
            if !each(self.run_case(job, &copy.dir, input, control)?) {
                break;
            }
        }
        Ok(None)
    }
}

/// Whether a file belongs to a forking harness itself, and so is the same for all of its jobs.
fn is_harness_script(path: &str) -> bool {
    path.starts_with(SUPPORT) && path.ends_with(".py")
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
