//! What a language's file provides, and what it may ask of the place where its job will run.

use anyhow::Result;

use super::facts::Facts;
use super::job::{Job, Prebuilt, SUPPORT, Tree};
use super::name::{Framework, Mode};
use super::tool::Tool;
use crate::problem::Level;

pub trait Definition: Sync {
    fn facts(&self) -> &'static Facts;

    /// Makes `job` build and run its solution as a program.
    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()>;

    /// Gives `job` a build that succeeds if its solution is well formed, even without a `main`.
    fn syntax_check(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        self.program(job, host)
    }

    /// Whether an uncaught error is the language's not-implemented marker.
    fn says_unfinished(&self, error: &str) -> bool {
        let error = error.to_lowercase();
        // Node quotes the line that threw, which is not always the marker that it mentions.
        let mut lines = error.lines().filter(|line| !line.contains("throw "));
        lines.any(|line| line.contains("not implemented") || line.contains("not yet implemented"))
    }

    /// The same for the message of a test's exception, which a harness reports.
    fn message_is_marker(&self, message: &str) -> bool {
        self.says_unfinished(message)
    }

    /// The name that the runtime gives a source file, if it does not give its path.
    fn runtime_file_name(&self, _path: &str, _text: &str) -> Option<String> {
        None
    }

    /// A file of unit tests that holds just `test`.
    fn test_file(&self, _test: &SampleTest) -> String {
        String::new()
    }

    /// The name and text of a copy of a test file that holds only the test `name`. `None` if the
    /// whole file must be copied, as where its name is tied to its class.
    fn single_test(&self, _source: &str, _level: Level, _name: &str) -> Option<(String, String)> {
        None
    }

    /// Adapts a program to the commands with which a Judge0 host compiles and runs it.
    fn adapt_to_judge0(&self, _job: &Job, _program: &mut HostedProgram) {}

    /// Whether a run on Judge0 failed before it began, where the host has no compile step.
    fn is_syntax_error(&self, _printed: &str, _file: &str) -> bool {
        false
    }
}

/// What a definition may ask about the exercise, and about the place where its job will run.
pub trait Host {
    /// How a job's commands name a tool.
    fn tool(&self, tool: Tool) -> Result<String>;

    /// Builds `prebuilt` unless it is built already, and gives its folder. A job must also work
    /// without one, as a remote host keeps none.
    fn prebuilt(&self, prebuilt: &Prebuilt) -> Result<Option<String>>;

    /// The largest stack that the system gives a job.
    fn stack_limit_kb(&self) -> u64;

    fn mode(&self) -> Mode;

    fn is_test(&self, path: &str) -> bool;

    /// The job's files with one of these endings, except for tests that are not among `tests`.
    fn sources(&self, job: &Job, endings: &[&str], tests: &[&str]) -> Vec<String> {
        let is_source = |path: &&String| {
            let lower = path.to_lowercase();
            endings.iter().any(|ending| lower.ends_with(ending))
                && !path.starts_with(SUPPORT)
                && (tests.contains(&path.as_str()) || !self.is_test(path))
        };
        job.files.keys().filter(is_source).cloned().collect()
    }
}

/// A unit test that compares one call with its result.
pub struct SampleTest<'a> {
    pub framework: Framework,
    pub level: Level,
    /// The solution's entry file.
    pub entry: &'a str,
    /// The text of that file.
    pub solution: &'a str,
    pub snake_name: &'a str,
    pub camel_name: &'a str,
    pub call: &'a str,
    pub expected: &'a str,
}

/// A program as a Judge0 host takes it: one source, under a name of the host's, and more files.
pub struct HostedProgram {
    pub language_id: u32,
    pub source: String,
    /// Our name for the source, to put in the place of the host's.
    pub own_name: String,
    /// The job's other files. Those that were beside the entry file are at the top too.
    pub files: Tree,
    pub compiler_options: Vec<String>,
}

pub fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn stem(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

pub fn has_line_starting(text: &str, starts: &[&str]) -> bool {
    text.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
}
