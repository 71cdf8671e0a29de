//! What a caller asks of the runner, and what it hears while it waits.

use std::time::Duration;

use crate::problem::{Group, Level};
use crate::report::{Case, LevelChoice, Probe};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    Public,
    Candidate,
    /// The public and the candidate's tests.
    #[default]
    Visible,
    /// All three groups.
    Submission,
}

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub scope: Scope,
    /// `None` detects the level.
    pub level: Option<Level>,
    /// An exam's lock: later tests are neither run nor copied.
    pub max_level: Option<Level>,
    pub only_level: bool,
    /// Text that a test's id must contain; `*` stands for anything.
    pub filter: Option<String>,
    /// A `Case::id`.
    pub only_case: Option<String>,
    pub failfast: bool,
    /// Drops the output of tests that pass.
    pub buffer: bool,
    pub reveal_hidden: bool,
    /// Leaves out the large hidden cases that `reference/generate.py` makes.
    pub without_generated: bool,
    /// One budget for probes, builds and groups. `None` suits it to the exercise.
    pub timeout: Option<Duration>,
}

#[derive(Clone, Debug)]
pub enum Progress {
    /// A slow build has begun that is made once for a toolchain, such as precompiled headers.
    Preparing,
    /// How far an analysis has come, in words.
    Analysing(String),
    Probe(Probe),
    Level(LevelChoice),
    /// A test of a visible group has started, in a probe or in the run itself. Back ends that give
    /// all their results at once may not say so.
    Started {
        group: Group,
        level: Level,
        name: String,
    },
    /// A test of a visible group has ended.
    Case(Group, Box<Case>),
}

impl Progress {
    pub const PREPARING: &str =
        "Preparing the toolchain. Later runs with the same one will not wait for this.";
}

impl Scope {
    pub fn groups(self) -> &'static [Group] {
        match self {
            Self::Public => &[Group::Public],
            Self::Candidate => &[Group::Candidate],
            Self::Visible => &[Group::Public, Group::Candidate],
            // The candidate's own come last, so that an endless loop there costs no verdict.
            Self::Submission => &[Group::Public, Group::Hidden, Group::Candidate],
        }
    }
}

impl Request {
    /// The tests to run, as a regular expression over ids that every harness's language reads alike.
    pub(super) fn selection(&self) -> Option<String> {
        let escaped = |text: &str| -> String {
            let special = |c| r"\^$.|?*+()[]{}".contains(c);
            (text.chars().flat_map(|c| special(c).then_some('\\').into_iter().chain([c]))).collect()
        };
        match (&self.only_case, &self.filter) {
            (Some(id), _) => Some(format!("^{}$", escaped(id))),
            (_, Some(text)) => Some(text.split('*').map(escaped).collect::<Vec<_>>().join(".*")),
            _ => None,
        }
    }

    /// Whether some tests of the chosen levels may be left out.
    pub(super) fn is_narrowed(&self) -> bool {
        self.only_level || self.failfast || self.selection().is_some()
    }
}
