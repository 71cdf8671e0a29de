//! A job, as data: files, build steps and a command.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::name::Language;

/// Relative paths and their bytes.
pub type Tree = BTreeMap<String, Arc<[u8]>>;

/// The folder in a copy for harnesses and build products.
pub const SUPPORT: &str = ".greenroom";

/// Where a build leaves a program.
pub const PROGRAM: &str = "./.greenroom/program";

#[derive(Clone, Debug)]
pub struct Job {
    pub language: Language,
    /// The solution's entry file, among `files`.
    pub entry: String,
    pub files: Tree,
    pub build: Vec<Step>,
    pub run: Step,
    /// For each start of `run`.
    pub limits: Limits,
    pub judge0_language_id: Option<u32>,
    /// The user's own additions to the compiler's command.
    pub compiler_flags: Vec<String>,
}

/// A command, run in the job's folder.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub argv: Vec<String>,
    pub env: Vec<(String, String)>,
    /// Lets an executor skip a build step whose inputs it has seen before.
    pub product: Option<Product>,
    /// Whether the program, started with `GREENROOM_SERVE=1`, forks a worker on request.
    /// Its `argv` is then the same for every job, and the rest is in `env`.
    pub forks: bool,
    /// Whether the program leaves the job's files alone until its standard input ends, so that it
    /// can be starting up while the build runs.
    pub waits: bool,
}

/// What a build step makes, and every file that it depends on.
#[derive(Clone, Debug)]
pub struct Product {
    /// A file or a folder.
    pub path: String,
    /// Paths in the job's folder, or absolute ones for installed files.
    pub inputs: Vec<String>,
}

/// A speed-up that is built once, from toolchains and Greenroom's own files alone. Steps run in
/// the folder where it stays.
#[derive(Clone, Debug)]
pub struct Prebuilt {
    pub name: &'static str,
    pub files: Tree,
    pub steps: Vec<Step>,
    /// Installed files, other than the steps' programs, whose change makes it stale.
    pub depends: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Wall-clock time; the run's own deadline holds as well.
    pub time: Option<Duration>,
    /// Once the program has reported something, this takes the place of `time`: it is the longest
    /// that the program may go without reporting more. A remote host cannot apply it.
    pub silence: Option<Duration>,
    /// What the solution may use.
    pub memory_mb: u64,
    /// What its runtime and test framework may use on top of that.
    pub overhead_mb: u64,
}

impl Limits {
    /// The stack for a virtual machine, which must be told its size. These take seconds to unwind
    /// a larger one, and an endless recursion would then look like an endless loop.
    pub fn virtual_stack_mb(&self) -> u64 {
        self.memory_mb.min(256)
    }
}

impl Step {
    pub fn new(argv: &[&str]) -> Self {
        Self::default().args(argv)
    }

    pub fn args(mut self, more: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.argv.extend(more.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    pub fn env(mut self, name: &str, value: impl Into<String>) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    pub fn makes(mut self, path: &str, inputs: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let inputs = inputs.into_iter().map(|input| input.as_ref().to_owned()).collect();
        self.product = Some(Product { path: path.into(), inputs });
        self
    }
}

impl Job {
    /// Adds one of Greenroom's own files, and gives its path.
    pub fn support(&mut self, name: &str, text: &str) -> String {
        let path = format!("{SUPPORT}/{name}");
        self.files.insert(path.clone(), text.as_bytes().into());
        path
    }

    /// A file's text; empty if there is no such file.
    pub fn text(&self, path: &str) -> std::borrow::Cow<'_, str> {
        self.files.get(path).map_or("".into(), |bytes| String::from_utf8_lossy(bytes))
    }
}
