//! Runs jobs as processes on this machine.

use std::collections::HashMap;
use std::fs::{self, File, Permissions};
use std::io::{Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::cache::{self, Slot};
use super::process::{Process, Second};
use super::scratch::{Copy, Scratch, write_tree};
use super::{
    Chunk, Ending, Execution, Executor, Job, Kit, Limits, MAX_ANSWER_BYTES, SUPPORT, Step, Tree,
};
use crate::exercise::Group;
use crate::runner::capture::Capture;
use crate::runner::control::{Control, Stop};
use crate::toolchain::{self, Fingerprint, Tool};

const BUILD_LIMITS: Limits = Limits { time: None, memory_mb: 4096, overhead_mb: 0 };
const KIT_BUDGET: Duration = Duration::from_secs(300);
const MAX_IDLE_HARNESSES: usize = 4;
/// Kits to which unconfined builds add, and which therefore hold pieces of solutions.
const GROWING_KITS: [&str; 1] = ["go"];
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
    /// Lets programs that start from now on read a tool's installation, or a kit.
    fn admit(&self, installed: &Path);

    /// Ties `command` to `dir`. Hooks added here reach the program and its descendants, but not
    /// its supervisor.
    fn confine(&self, command: &mut Command, dir: &Path) -> Result<()>;
}

pub struct Local {
    hash_seed: Option<u32>,
    confinement: Option<Arc<dyn Confinement>>,
    tools: Mutex<HashMap<Tool, String>>,
    /// Declared before `scratch`, whose janitor waits until these have ended.
    idle: Mutex<Vec<Harness>>,
    scratch: OnceLock<Scratch>,
}

/// A harness that has started its framework and forks a worker for each job.
struct Harness {
    argv: Vec<String>,
    process: Process,
    requests: UnixStream,
    copy: Copy,
}

impl Harness {
    /// Asks for a worker in `folder`, or without one, to get ready for that.
    fn request(&mut self, folder: Option<&str>, job: &Job) {
        let request = format!("{}\n", serde_json::json!([folder, job.run.env]));
        // If the harness has died, watching it says how.
        let _ = self.requests.write_all(request.as_bytes());
    }
}

impl Local {
    pub fn new(hash_seed: Option<u32>, confinement: Option<Arc<dyn Confinement>>) -> Self {
        let (tools, idle, scratch) = Default::default();
        Self { hash_seed, confinement, tools, idle, scratch }
    }

    fn scratch(&self) -> Result<&Scratch> {
        if let Some(scratch) = self.scratch.get() {
            return Ok(scratch);
        }
        let scratch = Scratch::new()?;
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
        command.env("TMPDIR", scratch.root()).env("NO_COLOR", "1").envs(step.env.iter().cloned());
        command.envs(self.hash_seed.map(|seed| ("PYTHONHASHSEED", seed.to_string())));
        Process::start(command, second, scratch.leash(), |command| match &self.confinement {
            Some(confinement) => confinement.confine(command, dir),
            None => Ok(()),
        })
    }

    fn admit(&self, installed: &str) {
        self.confinement.iter().for_each(|confinement| confinement.admit(Path::new(installed)));
    }

    /// Who may share build products. A source can embed any file that its compiler can read, so
    /// what was built beside hidden tests must never be restored for a job without them.
    fn audience(&self, files: &Tree) -> String {
        if self.confinement.is_none() {
            return String::new();
        }
        let mut tests = Fingerprint::default();
        for (path, bytes) in files.iter().filter(|(path, _)| Group::of_path(path).is_some()) {
            tests.add(path).add(bytes);
        }
        tests.finish()
    }

    /// Runs build steps in `dir`, which holds `files`, and gives the ending of the first that does
    /// not succeed.
    fn build(
        &self,
        steps: &[Step],
        files: &Tree,
        dir: &Path,
        control: &Control,
    ) -> Result<Option<Ending>> {
        let audience = self.audience(files);
        fs::create_dir_all(dir.join(SUPPORT))?;
        for step in steps {
            // The cache only saves time, so a build goes on without it.
            let slot = step
                .product
                .as_ref()
                .and_then(|product| Slot::of(step, product, dir, &audience).ok());
            if slot.as_ref().is_some_and(|slot| slot.restore().is_ok()) {
                continue;
            }
            let mut printed = Capture::default();
            let mut process = self.start(step, dir, Stdio::null(), Second::Stderr)?;
            let ending = process.watch(None, BUILD_LIMITS, control, &mut |_, bytes| {
                printed.push(bytes);
                None
            })?;
            match ending {
                Ending::Exited(0) => {
                    if let Some(product) = self.confinement.as_ref().and(step.product.as_ref()) {
                        make_executable(&dir.join(&product.path))?;
                    }
                    drop(slot.map(|slot| slot.store()));
                }
                Ending::Stopped(_) => return Ok(Some(ending)),
                _ => return Ok(Some(Ending::Unbuilt(printed.text(&dir.to_string_lossy())))),
            }
        }
        Ok(None)
    }

    fn harness(&self, job: &Job) -> Result<Harness> {
        let mut idle = lock(&self.idle);
        idle.retain_mut(|harness| harness.process.is_alive());
        if let Some(index) = idle.iter().position(|harness| harness.argv == job.run.argv) {
            return Ok(idle.remove(index));
        }
        drop(idle);
        let copy = self.scratch()?.copy(job.files.iter().filter(|(path, _)| is_support(path)))?;
        let (requests, far_end) = UnixStream::pair()?;
        let step = Step::default().args(&job.run.argv).env("GREENROOM_SERVE", "1");
        let process =
            self.start(&step, &copy.dir, OwnedFd::from(far_end).into(), Second::Report)?;
        Ok(Harness { argv: step.argv, process, requests, copy })
    }

    fn keep(&self, harness: Harness) {
        let mut idle = lock(&self.idle);
        if !harness.process.spent {
            idle.insert(0, harness);
            idle.truncate(MAX_IDLE_HARNESSES);
        }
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

    fn build_kit(&self, kit: &Kit, control: &Control) -> Result<Option<String>> {
        let apart = self.confinement.is_some() && GROWING_KITS.contains(&kit.name);
        let name = format!("{}{}", kit.name, if apart { "-confined" } else { "" });
        let versions = toolchain::folder()?.join("kits").join(name);
        let dir = versions.join(cache::kit_key(kit));
        let (built, failed) = (dir.join(".built"), dir.join(".failed"));
        if !built.exists() && !failed.exists() {
            fs::create_dir_all(&versions)?;
            let turn = File::create(versions.with_extension("lock"))?;
            // Rather than wait for whoever is building it, this run does without.
            if turn.try_lock().is_ok() && !built.exists() {
                fs::remove_dir_all(&versions)?;
                write_tree(&dir, &kit.files)?;
                match self.build(&kit.steps, &kit.files, &dir, control)? {
                    None => fs::write(&built, "")?,
                    Some(Ending::Unbuilt(why)) => fs::write(failed, why)?,
                    Some(_) => {}
                }
            }
        }
        Ok(built.exists().then(|| dir.to_str().map(String::from)).flatten())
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

    fn prepare(&self, kit: &Kit, control: &Control) -> Result<Option<String>> {
        // A tools folder that cannot be written only makes runs slower.
        let built = control.aside(KIT_BUDGET, |control| self.build_kit(kit, control));
        Ok(built.unwrap_or(None).inspect(|folder| self.admit(folder)))
    }

    fn warm(&self, job: &Job) {
        // A confined harness serves one job, and a run has several.
        let wanted = if self.confinement.is_some() { MAX_IDLE_HARNESSES } else { 1 };
        if job.run.forks {
            let ready: Vec<_> = (0..wanted).flat_map(|_| self.harness(job)).collect();
            for mut harness in ready {
                harness.request(None, job);
                self.keep(harness);
            }
        }
    }

    fn run_suite(
        &self,
        job: &Job,
        control: &Control,
        sink: &mut dyn FnMut(Chunk),
    ) -> Result<Ending> {
        // Started first, so that a cold harness loads while the files are copied.
        let harness = job.run.forks.then(|| self.harness(job)).transpose()?;
        let files = job.files.iter().filter(|(path, _)| harness.is_none() || !is_support(path));
        let copy;
        let dir = match harness.as_ref().filter(|_| self.confinement.is_some()) {
            // It has been tied to its own folder since its start.
            Some(harness) => {
                write_tree(&harness.copy.dir, files)?;
                &harness.copy.dir
            }
            None => {
                copy = self.scratch()?.copy(files)?;
                &copy.dir
            }
        }
        .clone();
        let folder = dir.to_string_lossy();
        sink(Chunk::Folder(&folder));
        let sink = &mut |pipe, bytes: &[u8]| {
            sink(if pipe == 0 { Chunk::Output(bytes) } else { Chunk::Report(bytes) });
            None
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
        harness.request(Some(&folder), job);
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
        let copy = self.scratch()?.copy(&job.files)?;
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

/// Does for a linker what it may not do in confinement.
fn make_executable(product: &Path) -> Result<()> {
    if product.symlink_metadata().is_ok_and(|it| it.is_file()) {
        fs::set_permissions(product, Permissions::from_mode(0o700))?;
    }
    Ok(())
}

fn is_support(path: &str) -> bool {
    path.starts_with(SUPPORT)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
