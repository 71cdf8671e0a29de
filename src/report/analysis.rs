//! What a search for a failing example, a timing, or a walk through a case found, in data and words.

use serde::Deserialize;
use serde_json::{Value, json};

use super::growth::Growth;
use super::page::Page;
use super::results::{CallResult, Case, Problem};
use super::wording::{Tone, call_lines, levels_up_to};
use crate::problem::{CallCase, Level, LevelKind};
use crate::text::plural;

#[derive(Clone, Debug)]
pub enum Analysis {
    Example(Search),
    Growth(Growth),
    Steps(Walkthrough),
}

#[derive(Clone, Debug)]
pub struct Search {
    pub level: Level,
    pub kind: LevelKind,
    pub seed: u64,
    /// How many valid cases the solution was run on, apart from those of shrinking.
    pub tried: usize,
    pub finding: Finding,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Example(Box<Example>),
    Nothing,
    CannotRun(Box<Problem>),
    Cancelled,
}

#[derive(Clone, Debug)]
pub struct Example {
    /// The failure, as a test's result.
    pub case: Case,
    /// The calls as a `.calls` file holds them, or the lines of the input.
    pub lines: Vec<String>,
    /// Of the last call in JSON, or the whole output.
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub test: ExampleTest,
    /// Whether a second run gave the same results.
    pub repeats: bool,
}

/// An example as a test that the candidate can keep.
#[derive(Clone, Debug)]
pub enum ExampleTest {
    Calls(CallCase),
    Input { input: String, answer: String },
}

#[derive(Clone, Debug, Default)]
pub struct Walkthrough {
    pub name: String,
    /// Each call, followed by the lines that it ran.
    pub steps: Vec<Step>,
    /// Whether lines were recorded only up to the limit on their number.
    pub is_cut: bool,
    /// What went wrong in the last call, or before the first.
    pub problem: Option<Box<Problem>>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Call(CallResult),
    Line(TracedLine),
}

/// A line that is about to run, or a function that has just returned.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct TracedLine {
    pub file: String,
    pub line: u32,
    pub function: String,
    /// How many of the solution's own functions have called this one.
    pub depth: usize,
    pub source: String,
    pub returned: Option<String>,
    pub variables: Vec<Variable>,
    /// No later line was recorded.
    pub is_last: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Variable {
    pub name: String,
    /// A tree or a grid takes several lines.
    pub value: String,
    /// Whether it differs from the step before.
    pub changed: bool,
}

impl Analysis {
    /// A few words for a title.
    pub fn headline(&self) -> (Tone, String) {
        match self {
            Self::Example(search) => match &search.finding {
                Finding::Example(_) => (Tone::Bad, "Smallest failing example".into()),
                Finding::Nothing => (Tone::Plain, "No difference found".into()),
                Finding::CannotRun(_) => (Tone::Bad, "The solution does not run".into()),
                Finding::Cancelled => (Tone::Pending, "Cancelled".into()),
            },
            Self::Growth(_) => (Tone::Plain, "How the time grows".into()),
            Self::Steps(walk) => (
                Tone::Plain,
                format!("Steps of {}", walk.name.strip_prefix("test_").unwrap_or(&walk.name)),
            ),
        }
    }

    pub fn example(&self) -> Option<&Example> {
        match self {
            Self::Example(Search { finding: Finding::Example(example), .. }) => Some(example),
            _ => None,
        }
    }

    /// What the solution did wrong, if anything.
    pub fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Example(search) => search.problem(),
            Self::Growth(growth) => growth.problem.as_deref(),
            Self::Steps(walk) => walk.problem.as_deref(),
        }
    }

    /// The whole of it, in lines that are safe to write to a terminal.
    pub fn lines(&self, width: usize) -> Vec<(Tone, String)> {
        let mut page = Page::default();
        match self {
            Self::Example(search) => search.write(&mut page),
            Self::Growth(growth) => growth.write(&mut page, width),
            Self::Steps(walk) => walk.write(&mut page),
        }
        page.0
    }

    pub fn json(&self) -> Value {
        match self {
            Self::Example(search) => search.json(self.example()),
            Self::Growth(growth) => growth.json(),
            Self::Steps(walk) => json!({"name": walk.name, "steps": walk.steps.len()}),
        }
    }
}

impl Search {
    /// A search that has tried nothing yet.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, kind: LevelKind::Level, seed, tried: 0, finding: Finding::Nothing }
    }

    pub fn summary(&self) -> String {
        let levels = match self.kind {
            LevelKind::Level => levels_up_to(self.level),
            LevelKind::Question => self.kind.title(self.level),
        };
        let (cases, levels) = (plural(self.tried, "case"), levels.to_lowercase());
        match &self.finding {
            Finding::Example(example) if !example.repeats => {
                "The solution does not always give the same results here. Look for randomness, \
                 the order of a hash table, or state that outlives the object."
                    .into()
            }
            Finding::Example(_) => {
                format!("Found among {cases} of {levels}, with seed {}.", self.seed)
            }
            Finding::Nothing => format!(
                "No difference from the reference in {cases} of {levels}, with seed {}. That is \
                 not proof: these cases are small, and none of them tests speed.",
                self.seed
            ),
            Finding::CannotRun(_) => "The solution does not run, so nothing was compared.".into(),
            Finding::Cancelled => format!("Cancelled after {cases}."),
        }
    }

    fn write(&self, page: &mut Page) {
        match &self.finding {
            Finding::Example(example) => {
                page.add(Tone::Heading, 0, "The smallest failing example that was found");
                let is_input = matches!(example.test, ExampleTest::Input { .. });
                example.case.call_lines().iter().for_each(|(line, tone)| page.add(*tone, 2, line));
                example
                    .case
                    .problem
                    .iter()
                    .for_each(|it| page.problem(it, is_input.then_some("input")));
                page.blank();
            }
            Finding::CannotRun(problem) => page.problem(problem, None),
            Finding::Nothing | Finding::Cancelled => {}
        }
        page.add(Tone::Plain, 0, &self.summary());
    }

    fn problem(&self) -> Option<&Problem> {
        match &self.finding {
            Finding::Example(example) => example.case.problem.as_ref(),
            Finding::CannotRun(problem) => Some(&**problem),
            Finding::Nothing | Finding::Cancelled => None,
        }
    }

    fn json(&self, example: Option<&Example>) -> Value {
        let problem = self.problem();
        json!({
            "found": example.is_some(),
            "calls": example.map_or(&[][..], |it| &it.lines),
            "expected": example.and_then(|it| it.expected.as_ref()),
            "actual": example.and_then(|it| it.actual.as_ref().or(problem.map(|it| &it.message))),
            "repeats": example.map(|it| it.repeats),
            "problem": problem,
            "tried": self.tried,
            "level": self.level,
            "seed": self.seed,
        })
    }
}

impl Walkthrough {
    pub const CUT: &str = "This run is long, so only its first lines were recorded.";

    fn write(&self, page: &mut Page) {
        for step in &self.steps {
            match step {
                Step::Call(call) => {
                    let alone = CallResult { number: 1, ..call.clone() };
                    call_lines(&[alone]).iter().for_each(|(line, tone)| page.add(*tone, 0, line));
                }
                Step::Line(line) => line.write(page),
            }
        }
        if self.is_cut {
            page.add(Tone::Pending, 0, Self::CUT);
        }
        self.problem.iter().for_each(|problem| page.problem(problem, None));
    }
}

impl TracedLine {
    /// What the line before has changed, and then this line.
    fn write(&self, page: &mut Page) {
        for Variable { name, value, .. } in self.variables.iter().filter(|it| it.changed) {
            let under_value = format!("\n{:1$}", "", name.len() + " = ".len());
            page.add(Tone::Good, 8, &format!("{name} = {}", value.replace('\n', &under_value)));
        }
        match &self.returned {
            Some(value) => page.add(Tone::Plain, 6, &format!("{} returns {value}", self.function)),
            None => {
                page.add(
                    Tone::Quiet,
                    4,
                    &format!("{}:{} in {}", self.file, self.line, self.function),
                );
                page.add(Tone::Plain, 6, self.source.trim());
            }
        }
    }
}
