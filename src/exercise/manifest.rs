//! `exercise.toml`: what it may say, and what holds where it is silent.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::Spanned;

use super::interface_table::{InterfaceTable, comparisons};
use super::layout::{self, REFERENCE, TESTS};
use crate::language::{Framework, Language, Mode};
use crate::problem::{Comparison, Group, Interface};
use crate::text::without_bom;

const MAX_QUESTIONS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Scoring {
    #[default]
    Proportional,
    AllOrNothing,
}

/// Which whitespace counts when output is compared. That at the very end never does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Compare {
    #[default]
    Exact,
    /// All but that at the end of each line.
    Lines,
    /// None, so long as it separates the same words.
    Tokens,
}

impl Compare {
    fn is_exact(&self) -> bool {
        *self == Self::Exact
    }
}

/// How a checker is asked, if it is not a Python script that reads environment variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum CheckerProtocol {
    /// An output validator in any language, which exits with 42 to accept and 43 to reject.
    Kattis,
}

/// The round of an interview that an exercise prepares for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Several levels that build on each other.
    Mock,
    /// One function or small class.
    Problem,
    /// Several problems on one clock.
    Set,
    /// A working project with a bug.
    Debug,
    /// One skill that mocks need.
    Drill,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// An exercise's settings, with every default filled in.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Manifest {
    /// Empty until the exercise is loaded, which falls back on the spec's title.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub summary: String,
    pub kind: Option<Kind>,
    pub difficulty: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<String>,
    /// The exercises that a set's questions are.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<String>,
    /// For a set that is drawn anew each time, the difficulty of each question.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub draw: Vec<String>,
    /// It has no tests: an interviewer writes its question, and a run just runs the program.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pad: bool,
    /// Greenroom made it for one interview or one draw, so it is no part of the library.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub one_off: bool,
    pub language: Language,
    pub mode: Mode,
    /// Only in unit mode.
    pub framework: Option<Framework>,
    pub entry: String,
    /// Editable files other than the entry file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_mb: Option<u64>,
    pub scoring: Scoring,
    pub points: u32,
    /// The path of a Python program that judges output in I/O mode.
    pub checker: Option<String>,
    pub checker_protocol: Option<CheckerProtocol>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub checker_args: Vec<String>,
    /// The exercise has just this group of tests, so a submission needs no other to pass.
    pub only_tests: Option<Group>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ignore_case: bool,
    #[serde(skip_serializing_if = "Compare::is_exact")]
    pub compare: Compare,
    /// The absolute or relative error that a number in the output may have.
    pub float_tolerance: Option<f64>,
    pub duration_minutes: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub level_minutes: Vec<u32>,
    pub judge0_language_id: Option<u32>,
    /// Only in calls mode.
    #[serde(flatten, serialize_with = "as_tables")]
    pub interface: Option<Arc<Interface>>,
}

fn as_tables<S: Serializer>(interface: &Option<Arc<Interface>>, to: S) -> Result<S::Ok, S::Error> {
    let mut tables = to.serialize_map(None)?;
    if let Some(interface) = interface {
        tables.serialize_entry("interface", &InterfaceTable::of(interface))?;
        let comparisons = comparisons(interface);
        if !comparisons.is_empty() {
            tables.serialize_entry("compare", &comparisons)?;
        }
    }
    tables.end()
}

/// The file as it is written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    title: String,
    summary: String,
    #[serde(deserialize_with = "in_any_case")]
    kind: Option<Kind>,
    difficulty: Option<String>,
    skills: Vec<String>,
    problems: Vec<String>,
    draw: Vec<String>,
    pad: bool,
    one_off: bool,
    #[serde(deserialize_with = "in_any_case")]
    language: Option<Language>,
    #[serde(deserialize_with = "in_any_case")]
    mode: Option<Mode>,
    #[serde(deserialize_with = "in_any_case")]
    framework: Option<Framework>,
    entry: Option<String>,
    files: Vec<String>,
    time_limit_ms: Option<u64>,
    memory_mb: Option<u64>,
    #[serde(deserialize_with = "in_any_case")]
    scoring: Option<Scoring>,
    points: Option<u32>,
    checker: Option<String>,
    #[serde(deserialize_with = "in_any_case")]
    checker_protocol: Option<CheckerProtocol>,
    checker_args: Vec<String>,
    only_tests: Option<Group>,
    ignore_case: bool,
    /// A word in I/O mode, and a table in calls mode.
    compare: Option<toml::Value>,
    float_tolerance: Option<f64>,
    duration_minutes: Option<u32>,
    level_minutes: Vec<u32>,
    judge0_language_id: Option<u32>,
    interface: Option<InterfaceTable<Spanned<String>>>,
}

fn in_any_case<'de, D: Deserializer<'de>, T: ValueEnum>(from: D) -> Result<Option<T>, D::Error> {
    choice(&String::deserialize(from)?).map(Some).map_err(serde::de::Error::custom)
}

/// Reads the name of a language, mode or the like, in any letter case.
pub fn choice<T: ValueEnum>(written: &str) -> Result<T> {
    T::from_str(written.trim(), true).map_err(|_| {
        let known: Vec<_> = (T::value_variants().iter())
            .filter_map(|value| Some(value.to_possible_value()?.get_name().to_owned()))
            .collect();
        anyhow!("`{written}` is unknown; choose from {}", known.join(", "))
    })
}

impl Manifest {
    /// The defaults for a language and mode.
    pub fn new(language: Language, mode: Mode) -> Self {
        Self {
            title: String::new(),
            summary: String::new(),
            kind: None,
            difficulty: None,
            skills: Vec::new(),
            problems: Vec::new(),
            draw: Vec::new(),
            pad: false,
            one_off: false,
            language,
            mode,
            framework: if mode == Mode::Unit {
                language.facts().frameworks().first().copied()
            } else {
                None
            },
            entry: language.facts().default_entry(mode).into(),
            files: Vec::new(),
            time_limit_ms: None,
            memory_mb: None,
            scoring: Scoring::default(),
            points: 100,
            checker: None,
            checker_protocol: None,
            checker_args: Vec::new(),
            only_tests: None,
            ignore_case: false,
            compare: Compare::default(),
            float_tolerance: None,
            duration_minutes: 90,
            level_minutes: Vec::new(),
            judge0_language_id: None,
            interface: None,
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let text = without_bom(text);
        let written: Written = toml::from_str(text)?;
        let language = (written.language)
            .or_else(|| Language::of_path(written.entry.as_deref()?))
            .unwrap_or(Language::Python);
        let is_set = !written.problems.is_empty() || !written.draw.is_empty();
        let usual_mode = match written.interface {
            Some(_) => Mode::Calls,
            None if is_set => Mode::Calls,
            None => language.facts().default_mode(),
        };
        let usual = Self::new(language, written.mode.unwrap_or(usual_mode));
        let (compare, by_method) = match written.compare {
            None => Default::default(),
            Some(toml::Value::String(word)) => {
                (choice(&word).context("`compare`")?, toml::Table::new())
            }
            Some(toml::Value::Table(table)) if written.interface.is_some() => {
                (Compare::Exact, table)
            }
            Some(_) => bail!("`compare` is a word in I/O mode, and a table beside an [interface]"),
        };
        let interface = written.interface.map(|table| table.read(&by_method, text)).transpose()?;
        let tidy = |path: String| path.trim_start_matches("./").to_owned();
        let entry = written.entry.map_or(usual.entry, tidy);
        let manifest = Self {
            title: written.title,
            summary: written.summary,
            kind: if is_set { Some(Kind::Set) } else { written.kind },
            difficulty: written.difficulty,
            skills: written.skills.iter().map(|skill| skill.trim().to_lowercase()).collect(),
            problems: written.problems.iter().map(|name| name.trim().into()).collect(),
            draw: written.draw.iter().map(|word| word.trim().to_lowercase()).collect(),
            pad: written.pad,
            one_off: written.one_off,
            language,
            mode: usual.mode,
            framework: (usual.framework).map(|usual| written.framework.unwrap_or(usual)),
            files: (written.files.into_iter().map(tidy)).filter(|path| *path != entry).collect(),
            entry,
            time_limit_ms: written.time_limit_ms,
            memory_mb: written.memory_mb,
            scoring: written.scoring.unwrap_or_default(),
            points: written.points.unwrap_or(usual.points),
            checker: written.checker.map(tidy),
            checker_protocol: written.checker_protocol,
            checker_args: written.checker_args,
            only_tests: written.only_tests,
            ignore_case: written.ignore_case,
            compare,
            float_tolerance: written.float_tolerance,
            duration_minutes: written.duration_minutes.unwrap_or(usual.duration_minutes),
            level_minutes: written.level_minutes,
            judge0_language_id: written.judge0_language_id,
            interface: interface.map(Arc::new),
        };
        manifest.validate()?;
        Ok(manifest)
    }

    pub fn to_toml(&self) -> Result<String> {
        self.validate()?;
        Ok(toml::to_string_pretty(self)?)
    }

    /// The same settings for a solution in `language`, which has just its usual entry file.
    pub fn in_language(&self, language: Language) -> Self {
        if language == self.language {
            return self.clone();
        }
        let entry = language.facts().default_entry(self.mode).into();
        Self { language, entry, files: Vec::new(), judge0_language_id: None, ..self.clone() }
    }

    /// How many questions it has, which is none unless it is a set.
    pub fn question_count(&self) -> usize {
        self.problems.len().max(self.draw.len())
    }

    /// The languages in which it can be solved.
    pub fn languages(&self) -> Vec<Language> {
        if self.mode == Mode::Unit { vec![self.language] } else { Language::ALL.into() }
    }

    /// The paths of the programs that judge results.
    pub fn checkers(&self) -> impl Iterator<Item = &str> {
        let methods = self.interface.iter().flat_map(|interface| &interface.methods);
        let by_method = methods.filter_map(|method| match &method.comparison {
            Comparison::Checker(path) => Some(path.as_str()),
            _ => None,
        });
        self.checker.as_deref().into_iter().chain(by_method)
    }

    /// The entry file and the extra files.
    pub fn solution_paths(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.entry.as_str()).chain(self.files.iter().map(String::as_str))
    }

    fn validate(&self) -> Result<()> {
        let language = self.language;
        match (self.mode, self.framework) {
            (Mode::Unit, None) => {
                bail!("{language} has no unit mode; use mode \"calls\" or \"io\"")
            }
            (Mode::Unit, Some(framework))
                if !language.facts().frameworks().contains(&framework) =>
            {
                bail!("{framework} does not test {language}; leave `framework` out")
            }
            _ => {}
        }
        for path in self.solution_paths() {
            layout::check_path(path)?;
            let top = path.split('/').next().unwrap_or(path).to_lowercase();
            ensure!(
                top != TESTS && top != REFERENCE,
                "`{path}` cannot be part of the solution; move it out of {top}/"
            );
        }
        ensure!(
            self.question_count() <= MAX_QUESTIONS
                && (self.problems.is_empty() || self.draw.is_empty()),
            "a set has either `problems` or `draw`, with up to {MAX_QUESTIONS} questions"
        );
        for name in &self.problems {
            let is_name = !name.contains('/') && layout::check_path(name).is_ok();
            ensure!(is_name, "`problems` takes the names of exercises, and `{name}` is not one");
        }
        match (self.mode, &self.interface) {
            (_, None) if self.question_count() > 0 => {}
            (Mode::Calls, None) => bail!("mode \"calls\" needs an [interface] table with `levels`"),
            (Mode::Unit | Mode::Io, Some(_)) => bail!("[interface] needs mode = \"calls\""),
            _ => {}
        }
        ensure!(!self.pad || self.mode == Mode::Io, "`pad` needs mode = \"io\"");
        self.checkers().try_for_each(layout::check_path)?;
        ensure!(self.checker.is_none() || self.mode == Mode::Io, "`checker` needs mode = \"io\"");
        ensure!(
            self.checker_protocol.is_none() || self.checker.is_some(),
            "`checker_protocol` needs a `checker`"
        );
        ensure!(
            self.checker_args.is_empty() || self.checker_protocol.is_some(),
            "`checker_args` needs a `checker_protocol`"
        );
        ensure!(
            !self.ignore_case || (self.mode == Mode::Io && self.checker.is_none()),
            "`ignore_case` needs mode = \"io\" and no checker"
        );
        ensure!(self.only_tests != Some(Group::Candidate), "`only_tests` is public or hidden");
        if !self.compare.is_exact() || self.float_tolerance.is_some() {
            let keys = "`compare` and `float_tolerance`";
            ensure!(self.mode == Mode::Io, "{keys} need mode = \"io\"");
            ensure!(self.checker.is_none(), "a checker replaces {keys}; remove it or them");
        }
        ensure!(
            self.float_tolerance.is_none_or(|error| error.is_finite() && error >= 0.0),
            "`float_tolerance` must be a number from 0 up, such as 1e-6"
        );
        for (key, value, most) in [
            ("time_limit_ms", self.time_limit_ms, 3_600_000),
            ("memory_mb", self.memory_mb, 1 << 20),
            ("duration_minutes", Some(self.duration_minutes.into()), 100_000),
        ] {
            ensure!(
                value.is_none_or(|value| (1..=most).contains(&value)),
                "`{key}` must be from 1 to {most}"
            );
        }
        Ok(())
    }
}
