//! A coding question in AssessmentOS's terms, and the exercise that it makes.
//!
//! Its JSON spells fields in camel case and its MCP tool in snake case, so both are read. The
//! fields' comments are also the tool's schema.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::draft::{CHECKER, one_line};
use super::{Draft, NO_HIDDEN_SUITE, relocated, slug};
use crate::exercise::layout::REFERENCE;
use crate::exercise::{self, Manifest, Scoring};
use crate::language::{Framework, Language, Mode};
use crate::problem::{Group, Interface, Level};

const USUAL_POINTS: u32 = 40;
const MAX_PATH_CHARS: usize = 200;
const MAX_LEVELS: usize = 20;
const MAX_CASES: usize = 2000;
/// In lower case, every framework's assertions hold one of these.
const ASSERTIONS: [&str; 3] = ["assert", "expect", "raises"];

pub struct Question {
    pub title: String,
    pub prompt: String,
    pub time_limit_seconds: Option<u32>,
    pub points: Option<u32>,
    /// The mode, where `config` names none.
    pub usual_mode: Mode,
    pub config: Config,
    pub extras: Extras,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Config {
    /// python, javascript, typescript, php, java or cpp; in io mode also go or rust
    language: String,
    /// calls (one interface, solved in any language; give `interface`), unit (tests call the
    /// solution) or io (cases feed stdin and compare stdout)
    mode: Option<String>,
    /// The entry file as the candidate first sees it
    #[serde(default, alias = "starterCode")]
    starter_code: String,
    /// By default solution.py, solution.js, Solution.java and so on
    #[serde(alias = "entryFile")]
    entry_file: Option<String>,
    /// More editable files; one at the entry file's path replaces starter_code
    #[serde(default, alias = "starterFiles")]
    starter_files: Vec<File>,
    /// pytest, unittest, jest, phpunit, junit or googletest; follows the language
    framework: Option<String>,
    /// Unit mode: the suite that the candidate sees and runs. It earns no points. In calls mode, a
    /// .calls file: `## name` starts a case, and each line is like `add("a", 5) -> true`
    #[serde(default, alias = "visibleTestCode")]
    visible_test_code: String,
    /// Unit and calls mode: the suite that scores a submission
    #[serde(default, alias = "hiddenTestCode")]
    hidden_test_code: String,
    /// I/O mode: the cases that the candidate sees and runs. They earn no points
    #[serde(default, alias = "visibleTests")]
    visible_tests: Vec<Case>,
    /// I/O mode: the cases that score a submission
    #[serde(default, alias = "hiddenTests")]
    hidden_tests: Vec<Case>,
    /// For each case or suite
    #[serde(alias = "timeLimitMs")]
    time_limit_ms: Option<u64>,
    #[serde(alias = "memoryMb")]
    memory_mb: Option<u64>,
    /// proportional (the default) or all_or_nothing
    scoring: Option<String>,
    /// I/O mode: Python that reads the output on stdin and the case from TEST_STDIN and
    /// EXPECTED_STDOUT, and exits 0 to accept
    #[serde(alias = "checkerCode")]
    checker_code: Option<String>,
    #[serde(alias = "judge0LanguageId")]
    judge0_language_id: Option<u32>,
}

/// What Greenroom's exercises have, and AssessmentOS's questions do not.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Extras {
    /// One line for the list of exercises
    summary: String,
    /// easy, medium or hard
    difficulty: Option<String>,
    /// Levels 1, 2 and so on. The prompt then introduces them, and each has its own tests
    levels: Vec<LevelText>,
    /// A right solution, in place of the entry file. It proves the tests
    reference_code: Option<String>,
    /// The right solution's other files
    reference_files: Vec<File>,
    /// Calls mode: what the solution provides. Starters are generated, and the reference is Python
    interface: Option<InterfaceText>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct InterfaceText {
    /// Left out for plain functions
    class: Option<String>,
    /// The constructor's parameters, such as `(capacity: int)`
    new: Option<String>,
    /// For each level, signatures such as `add(key: str, size: int) -> bool`. The types are bool,
    /// int, long, float, char, str, list[T], dict[str, T], T | None, ListNode and TreeNode
    levels: Vec<Vec<String>>,
    /// By method: exact (the default), any_order or any_order_deep
    #[serde(default, skip_serializing)]
    compare: BTreeMap<String, String>,
}

impl InterfaceText {
    fn read(&self) -> Result<Option<Arc<Interface>>> {
        #[derive(Serialize)]
        struct Tables<'a> {
            interface: &'a InterfaceText,
            compare: &'a BTreeMap<String, String>,
        }
        let tables = Tables { interface: self, compare: &self.compare };
        Ok(Manifest::parse(&toml::to_string(&tables)?).context("the interface")?.interface)
    }
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
struct LevelText {
    title: String,
    /// This level's part of the specification, in Markdown
    prompt: String,
    /// The time that the level should take
    minutes: Option<u32>,
    visible_test_code: String,
    hidden_test_code: String,
    visible_tests: Vec<Case>,
    hidden_tests: Vec<Case>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct File {
    path: String,
    #[serde(default)]
    content: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Case {
    id: Option<String>,
    label: Option<String>,
    #[serde(default)]
    stdin: String,
    #[serde(default, alias = "expectedStdout")]
    expected_stdout: String,
}

/// One group's tests of one level, in both modes.
struct Suite<'a> {
    group: Group,
    level: Level,
    code: &'a str,
    cases: &'a [Case],
}

impl Question {
    pub fn draft(self) -> Result<Draft> {
        ensure!(!self.title.trim().is_empty(), "the title is empty");
        ensure!(self.extras.levels.len() <= MAX_LEVELS, "there are over {MAX_LEVELS} levels");
        let manifest = self.manifest()?;
        let name = Some(slug(&self.title)).filter(|name| !name.is_empty());
        let spec = self.spec(&manifest.title);
        let mut draft = Draft::new(name.unwrap_or("question".into()), &manifest, spec)?;
        if self.prompt.trim().is_empty() && self.extras.levels.is_empty() {
            draft.notes.push("there is no prompt; describe the task in README.md".into());
        }
        let mut starter = listed(&self.config.starter_files)?;
        let is_generated = manifest.mode == Mode::Calls && self.config.starter_code.is_empty();
        if !is_generated && !starter.iter().any(|(path, _)| *path == manifest.entry) {
            starter.push((&manifest.entry, &self.config.starter_code));
        }
        draft.add_solution(&starter)?;
        self.add_reference(&mut draft, &manifest)?;
        self.add_tests(&mut draft, &manifest)?;
        Ok(draft)
    }

    fn manifest(&self) -> Result<Manifest> {
        let (config, extras) = (&self.config, &self.extras);
        let language: Language = choice("language", &config.language)?;
        let mode = config.mode.as_ref().map(|mode| choice("mode", mode)).transpose()?;
        let only_mode = language.facts().frameworks().is_empty().then_some(Mode::Io);
        let mode = mode.or(extras.interface.as_ref().map(|_| Mode::Calls));
        let usual = Manifest::new(language, mode.or(only_mode).unwrap_or(self.usual_mode));
        let framework = match (&config.framework, usual.framework) {
            (Some(named), Some(_)) => Some(choice("framework", named)?),
            (None, Some(Framework::Unittest)) => Some(Framework::Pytest),
            (_, usual) => usual,
        };
        let entry = config.entry_file.as_deref().filter(|path| !path.trim().is_empty());
        let entry = entry.map(relative_path).transpose()?.unwrap_or(&usual.entry).to_owned();
        let files = listed(&config.starter_files)?.into_iter().map(|(path, _)| path.to_owned());
        let scoring = config.scoring.as_ref().map(|it| choice::<Scoring>("scoring", it));
        ensure!(self.time_limit_seconds != Some(0), "the time limit must be above 0 seconds");
        let minutes = self.time_limit_seconds.map(|seconds| seconds.div_ceil(60));
        let budgets: Option<_> = extras.levels.iter().map(|level| level.minutes).collect();
        Ok(Manifest {
            title: one_line(&self.title),
            summary: one_line(&extras.summary),
            difficulty: extras.difficulty.clone(),
            framework,
            files: files.filter(|path| *path != entry).collect(),
            entry,
            time_limit_ms: config.time_limit_ms,
            memory_mb: config.memory_mb,
            scoring: scoring.transpose()?.unwrap_or_default(),
            points: self.points.unwrap_or(USUAL_POINTS),
            checker: if usual.mode == Mode::Io && self.checker().is_some() {
                Some(CHECKER.into())
            } else {
                None
            },
            duration_minutes: minutes.unwrap_or(usual.duration_minutes),
            level_minutes: budgets.unwrap_or_default(),
            judge0_language_id: config.judge0_language_id,
            interface: extras.interface.as_ref().map(InterfaceText::read).transpose()?.flatten(),
            ..usual
        })
    }

    fn checker(&self) -> Option<&str> {
        self.config.checker_code.as_deref().filter(|code| !code.trim().is_empty())
    }

    fn spec(&self, title: &str) -> String {
        let mut spec = format!("# {title}\n\n{}\n", self.prompt.trim_end());
        for (number, level) in (1..).zip(&self.extras.levels) {
            let heading = format!("Level {number}: {}", one_line(&level.title));
            let heading = heading.trim_end_matches([':', ' ']);
            spec += &format!("\n## {heading}\n\n{}\n", level.prompt.trim_end());
        }
        spec
    }

    fn add_reference(&self, draft: &mut Draft, manifest: &Manifest) -> Result<()> {
        let in_python = manifest.in_language(Language::Python);
        let manifest = if manifest.mode == Mode::Calls { &in_python } else { manifest };
        let entry = self.extras.reference_code.as_deref().map(|code| (&*manifest.entry, code));
        for (path, text) in entry.into_iter().chain(listed(&self.extras.reference_files)?) {
            ensure!(
                manifest.solution_paths().any(|own| own == path),
                "the reference has `{path}` and the starter does not; add it to the starter files"
            );
            draft.add(&format!("{REFERENCE}/{path}"), text)?;
        }
        Ok(())
    }

    fn suites(&self) -> Result<Vec<Suite<'_>>> {
        let suite = |group, level, code, cases| Suite { group, level, code, cases };
        let config = &self.config;
        let whole = [
            suite(Group::Public, Level::FIRST, &config.visible_test_code, &config.visible_tests),
            suite(Group::Hidden, Level::FIRST, &config.hidden_test_code, &config.hidden_tests),
        ];
        if self.extras.levels.is_empty() {
            return Ok(whole.into());
        }
        ensure!(
            whole.iter().all(|suite| suite.is_empty(Mode::Unit) && suite.is_empty(Mode::Io)),
            "with `levels`, every test belongs to a level; move the others into one"
        );
        let of_level =
            Level::MAX.and_earlier().zip(&self.extras.levels).flat_map(|(number, level)| {
                [
                    suite(Group::Public, number, &level.visible_test_code, &level.visible_tests),
                    suite(Group::Hidden, number, &level.hidden_test_code, &level.hidden_tests),
                ]
            });
        Ok(of_level.collect())
    }

    fn add_tests(&self, draft: &mut Draft, manifest: &Manifest) -> Result<()> {
        let (suites, mode) = (self.suites()?, manifest.mode);
        let cases: usize = suites.iter().map(|suite| suite.cases.len()).sum();
        ensure!(cases <= MAX_CASES, "there are {cases} cases and the limit is {MAX_CASES}");
        ensure!(
            mode == Mode::Io || suites.iter().any(|suite| !suite.is_empty(mode)),
            "unit mode needs visible or hidden test code; for stdin cases set the mode to `io`"
        );
        let levelled = suites.len() > 2;
        for suite in &suites {
            suite.add_to(draft, manifest, levelled)?;
            if suite.group == Group::Hidden && !suite.asserts(mode) {
                let level = if levelled { format!("level {}: ", suite.level) } else { "".into() };
                let effect = match suite.is_empty(mode) {
                    true => format!("There is no hidden suite, so {NO_HIDDEN_SUITE}"),
                    false => "The hidden suite asserts nothing".into(),
                };
                draft.notes.push(format!(
                    "{level}only hidden tests score, and any scoring assertions are in the \
                     visible suite alone. {effect}"
                ));
            }
        }
        let other = if mode == Mode::Io { Mode::Unit } else { Mode::Io };
        if suites.iter().any(|suite| !suite.is_empty(other)) {
            draft.notes.push(format!("the mode is `{mode}`, so the `{other}` tests are left out"));
        }
        match (self.checker(), &manifest.checker) {
            (Some(code), Some(path)) => draft.add(path, code)?,
            (Some(_), None) => draft.notes.push("unit mode has no use for the checker".into()),
            (None, _) => {}
        }
        Ok(())
    }
}

impl Suite<'_> {
    fn is_empty(&self, mode: Mode) -> bool {
        match mode {
            Mode::Unit | Mode::Calls => self.code.trim().is_empty(),
            Mode::Io => self.cases.is_empty(),
        }
    }

    fn asserts(&self, mode: Mode) -> bool {
        let code = self.code.to_lowercase();
        !self.is_empty(mode)
            && (mode != Mode::Unit || ASSERTIONS.iter().any(|it| code.contains(it)))
    }

    fn add_to(&self, draft: &mut Draft, manifest: &Manifest, levelled: bool) -> Result<()> {
        let folder = self.group.folder();
        if self.is_empty(manifest.mode) {
            return Ok(());
        } else if manifest.mode != Mode::Io {
            let path = format!("{folder}/{}", manifest.test_name(self.level));
            return draft.add(&path, relocated(self.code, manifest));
        }
        let level = if levelled { format!("level_{}_", self.level) } else { String::new() };
        for (number, case) in (1..).zip(self.cases) {
            let label = slug(case.label.as_ref().or(case.id.as_ref()).map_or("", |label| label));
            let stem = format!("{folder}/{level}{number:02}_{label}");
            let stem = stem.trim_end_matches('_');
            draft.add(&format!("{stem}.in"), &*case.stdin)?;
            draft.add(&format!("{stem}.ans"), &*case.expected_stdout)?;
        }
        Ok(())
    }
}

fn listed(files: &[File]) -> Result<Vec<(&str, &str)>> {
    files.iter().map(|file| Ok((relative_path(&file.path)?, file.content.as_str()))).collect()
}

fn relative_path(path: &str) -> Result<&str> {
    ensure!(path.chars().count() <= MAX_PATH_CHARS, "a path is over {MAX_PATH_CHARS} characters");
    Ok(path.trim_start_matches("./"))
}

/// Reads one value as `exercise.toml` would, with an error that names its field.
fn choice<T: ValueEnum>(field: &str, written: &str) -> Result<T> {
    exercise::choice(written).map_err(|unknown| anyhow!("the {field} {unknown}"))
}
