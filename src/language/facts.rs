//! What is known of a language as plain data.

use super::name::{Framework, Mode};
use super::tool::Tool;
use crate::problem::Level;

pub struct Facts {
    /// The name as people write it.
    pub title: &'static str,
    /// File name extensions, the usual one first.
    pub extensions: &'static [&'static str],
    pub line_comment: &'static str,
    /// Whether indentation makes blocks.
    pub indented_blocks: bool,
    /// With spaces between them.
    pub keywords: &'static str,
    /// What running it takes, without a test framework.
    pub tools: &'static [Tool],
    /// For each role of a language server, the commands that can fill it, best first.
    pub servers: &'static [&'static [&'static str]],
    /// Whether it has a compiler, to which the settings can add flags.
    pub compiled: bool,
    /// The seconds that a run is given for starting and compiling.
    pub start_seconds: u64,
    /// The memory that its runtime may use on top of a solution's.
    pub runtime_mb: u64,
    /// Whether its runtime prints the outermost frame of a stack first.
    pub outermost_frame_first: bool,
    /// The entry file, outside I/O mode.
    pub entry: &'static str,
    /// The entry file in I/O mode.
    pub program_entry: &'static str,
    pub program: Sample,
    /// `None` for a language with no test framework here.
    pub unit: Option<UnitTests>,
    pub judge0: Judge0Language,
}

/// The solution of a new exercise.
pub struct Sample {
    pub starter: &'static str,
    /// The same, with 42 as its answer.
    pub solved: &'static str,
}

pub struct UnitTests {
    /// The default first.
    pub frameworks: &'static [Framework],
    /// The memory that the runtime and the framework may use on top of a solution's.
    pub framework_mb: u64,
    /// Takes a file's name in lower case.
    pub is_test: fn(&str) -> bool,
    /// The usual name of a level's test file.
    pub test_name: fn(Level) -> String,
    /// The name of an empty file that every folder of tests needs.
    pub folder_marker: Option<&'static str>,
    pub solution: Sample,
    /// How a test calls that solution.
    pub sample_call: &'static str,
}

/// The language on a stock Judge0 host.
pub struct Judge0Language {
    pub id: u32,
    /// What the host calls the source.
    pub file: &'static str,
    pub compiler_options: &'static [&'static str],
    /// A source that does nothing, as the host refuses a blank one.
    pub empty_source: &'static str,
}

impl Facts {
    pub fn frameworks(&self) -> &'static [Framework] {
        self.unit.as_ref().map_or(&[], |unit| unit.frameworks)
    }

    pub fn default_mode(&self) -> Mode {
        if self.unit.is_some() { Mode::Unit } else { Mode::Io }
    }

    pub fn default_entry(&self, mode: Mode) -> &'static str {
        if mode == Mode::Io { self.program_entry } else { self.entry }
    }
}
