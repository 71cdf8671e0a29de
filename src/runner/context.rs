//! What every part of one run works with.

use std::ops::RangeInclusive;

use anyhow::Result;
use rustix::process::{Resource, getrlimit};

use super::control::Control;
use super::executor::Executor;
use super::frozen::Frozen;
use super::request::Progress;
use crate::language::{Host, Mode, Prebuilt, Tool};
use crate::problem::Level;

/// Which of the tests in some files are run.
#[derive(Default)]
pub struct Selection {
    /// A regular expression over test ids.
    pub pattern: Option<String>,
    pub failfast: bool,
    /// Once a level has gone wrong, later levels need not run.
    pub detecting: bool,
    /// The levels whose generated cases join a group of hidden ones.
    pub generated: Option<RangeInclusive<Level>>,
    /// Whether a language that can run without checking its types checks them.
    pub check_types: bool,
}

#[derive(Clone, Copy)]
pub struct Evaluation<'a> {
    pub executor: &'a dyn Executor,
    pub frozen: &'a Frozen<'a>,
    pub control: &'a Control,
    pub progress: &'a dyn Fn(Progress),
}

impl Host for Evaluation<'_> {
    fn tool(&self, tool: Tool) -> Result<String> {
        self.executor.locate(tool)
    }

    fn prebuilt(&self, prebuilt: &Prebuilt) -> Result<Option<String>> {
        self.executor.prepare(prebuilt, self.control, &|| (self.progress)(Progress::Preparing))
    }

    fn stack_limit_kb(&self) -> u64 {
        let limit =
            if self.executor.is_remote() { None } else { getrlimit(Resource::Stack).maximum };
        limit.unwrap_or(u64::MAX) / 1024
    }

    fn mode(&self) -> Mode {
        self.frozen.manifest.mode
    }

    fn is_test(&self, path: &str) -> bool {
        self.frozen.manifest.test_at(path).is_some()
    }
}
