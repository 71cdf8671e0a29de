//! How a test, a group and a run ended.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    /// The only trouble is the not-implemented marker.
    Unfinished,
    Failed,
    /// No test ran.
    Empty,
}

/// Ordered by precedence: a run has the greatest status of its groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Incomplete,
    Failed,
    Timeout,
    Interrupted,
}

impl Status {
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Passed => 0,
            Self::Failed => 1,
            Self::Incomplete => 3,
            Self::Timeout => 124,
            Self::Interrupted => 130,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Incomplete => "incomplete",
            Self::Timeout => "timeout",
            Self::Interrupted => "interrupted",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub tests: u32,
    pub failures: u32,
    pub errors: u32,
    pub skipped: u32,
}

impl Counts {
    pub fn passed(&self) -> u32 {
        [self.failures, self.errors, self.skipped].into_iter().fold(self.tests, u32::saturating_sub)
    }

    pub fn add(&mut self, outcome: Outcome) {
        self.tests += 1;
        match outcome {
            Outcome::Passed => {}
            Outcome::Failed => self.failures += 1,
            Outcome::Skipped => self.skipped += 1,
            _ => self.errors += 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Passed,
    /// A failed assertion, or a wrong answer.
    Failed,
    /// An exception, a crash or an early exit.
    Error,
    /// The not-implemented marker. It counts as an error.
    Unfinished,
    Skipped,
    Timeout,
    MemoryLimit,
    /// The run was cancelled during this test.
    Interrupted,
}

impl Outcome {
    pub fn passed(self) -> bool {
        self == Self::Passed
    }

    /// Whether this keeps a run from passing.
    pub fn is_trouble(self) -> bool {
        !matches!(self, Self::Passed | Self::Skipped)
    }

    /// Lists show failures first, then what is not implemented, then the rest.
    pub fn place_in_list(self) -> impl Ord + use<> {
        (!self.is_trouble(), self == Self::Unfinished)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Error => "error",
            Self::Unfinished => "not implemented",
            Self::Skipped => "skipped",
            Self::Timeout => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::Interrupted => "interrupted",
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Passed => '✓',
            Self::Unfinished => '○',
            Self::Skipped | Self::Interrupted => '–',
            _ => '✗',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    Assertion,
    Exception,
    WrongAnswer,
    Runtime,
    Compile,
    Import,
    Crash,
    EarlyExit,
    Timeout,
    Memory,
    Interrupted,
}

impl ProblemKind {
    pub fn label(self) -> &'static str {
        match self {
            Self::Assertion => "failed",
            Self::Exception => "error",
            Self::WrongAnswer => "wrong answer",
            Self::Runtime => "runtime error",
            Self::Compile => "compile error",
            Self::Import => "import error",
            Self::Crash => "crash",
            Self::EarlyExit => "early exit",
            Self::Timeout => "time limit",
            Self::Memory => "memory limit",
            Self::Interrupted => "interrupted",
        }
    }

    /// The outcome of a test that met this kind of problem.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Assertion | Self::WrongAnswer => Outcome::Failed,
            Self::Timeout => Outcome::Timeout,
            Self::Memory => Outcome::MemoryLimit,
            Self::Interrupted => Outcome::Interrupted,
            _ => Outcome::Error,
        }
    }
}
