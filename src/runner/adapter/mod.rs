//! What each language and framework needs in a job: files to add, build steps and a command.
//!
//! A framework's adapter brings a small harness from `assets/runners/`, which drives the real
//! framework and writes the report that `events` reads.

/// The names and texts of some files in a folder of `assets/runners/`.
macro_rules! scripts {
    ($folder:literal: $($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/runners/", $folder, "/", $name)))),*]
    };
}

mod cpp;
mod java;
mod java_source;
mod native;
mod node;
mod php;
mod python;

use anyhow::Result;

pub use java_source::file_name as java_file_name;

use super::Progress;
use super::control::Control;
use super::executor::{Executor, Job, Kit, SUPPORT};
use crate::exercise::{Framework, Language, Manifest};
use crate::toolchain::Tool;

pub trait Adapter {
    /// Makes `job`, which holds the solution and the tests, run the test files named in `tests`.
    fn plan(&self, job: &mut Job, tests: &[&str], host: &Host) -> Result<()>;
}

/// What an adapter may ask about the exercise, and about the place where its job will run.
pub struct Host<'a> {
    pub executor: &'a dyn Executor,
    pub control: &'a Control,
    pub progress: &'a dyn Fn(Progress),
    pub manifest: &'a Manifest,
}

pub fn of(framework: Framework) -> &'static dyn Adapter {
    match framework {
        Framework::Unittest => &python::Unittest,
        Framework::Pytest => &python::Pytest,
        Framework::Jest => &node::Jest,
        Framework::PhpUnit => &php::PhpUnit,
        Framework::JUnit => &java::JUnit,
        Framework::GoogleTest => &cpp::GoogleTest,
    }
}

/// Makes `job` build and run its solution as a program.
pub fn program(job: &mut Job, host: &Host) -> Result<()> {
    match job.language {
        Language::Python => python::program(job, host),
        Language::JavaScript | Language::TypeScript => node::program(job, host),
        Language::Php => php::program(job, host),
        Language::Java => java::program(job, host),
        Language::Cpp => cpp::program(job, host),
        Language::Go => native::go(job, host),
        Language::Rust => native::rust(job, host),
    }?;
    job.run.env.push(("ONLINE_JUDGE".into(), "1".into()));
    Ok(())
}

/// Gives `job` a build that succeeds if its solution is well formed, even without a `main`.
pub fn syntax_check(job: &mut Job, host: &Host) -> Result<()> {
    match job.language {
        Language::Cpp => cpp::syntax_check(job, host),
        _ => program(job, host),
    }
}

impl Host<'_> {
    fn tool(&self, tool: Tool) -> Result<String> {
        self.executor.locate(tool)
    }

    fn kit(&self, kit: &Kit) -> Result<Option<String>> {
        self.executor.prepare(kit, self.control, &|| (self.progress)(Progress::Preparing))
    }

    /// The job's files with one of these endings, except for tests that are not among `tests`.
    fn sources(&self, job: &Job, endings: &[&str], tests: &[&str]) -> Vec<String> {
        let is_source = |path: &&String| {
            let lower = path.to_lowercase();
            endings.iter().any(|ending| lower.ends_with(ending))
                && !path.starts_with(SUPPORT)
                && (tests.contains(&path.as_str()) || self.manifest.test_at(path).is_none())
        };
        job.files.keys().filter(is_source).cloned().collect()
    }

    /// Lets tests reach an entry file with a name of its own by the usual name too.
    fn alias_entry(&self, job: &mut Job, forwarder: String) {
        let usual = job.language.default_entry(self.manifest.mode);
        job.files.entry(usual.into()).or_insert_with(|| forwarder.as_bytes().into());
    }
}
