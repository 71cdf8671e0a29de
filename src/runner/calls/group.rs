//! Runs one group's `.calls` files.

use anyhow::{Context, Result, bail};
use regex_lite::Regex;

use super::author_programs::GENERATOR;
use super::driver::{Listener, Trace};
use super::judge::{Judgement, describe};
use crate::exercise::TestFile;
use crate::problem::{CallCase, CaseError, Group, Interface, Level, parse_cases};
use crate::report::{Case, Frame, GroupReport, Location, Outcome, Problem, ProblemKind};
use crate::runner::capture::MAX_TESTS;
use crate::runner::context::{Evaluation, Selection};
use crate::runner::executor::Ending;
use crate::runner::failure;

/// A case, and where it comes from.
pub struct FiledCase {
    pub file: String,
    pub level: Level,
    pub case: CallCase,
}

impl FiledCase {
    fn id(&self) -> String {
        format!("{}::{}", self.file, self.case.name)
    }
}

impl Evaluation<'_> {
    pub fn run_calls(
        &self,
        group: Group,
        tests: &[TestFile],
        selection: &Selection,
        on_start: &dyn Fn(Level, &str),
        on_case: &mut dyn FnMut(&mut Case),
    ) -> Result<GroupReport> {
        let driver = self.driver(selection.check_types)?;
        let mut cases = match self.read_cases(tests)? {
            Ok(cases) => cases,
            Err((file, error)) => return unreadable(group, file, error),
        };
        if let (Group::Hidden, Some(levels)) = (group, &selection.generated) {
            let large = self.large_cases()?.into_iter().filter(|(level, _)| levels.contains(level));
            cases.extend(large.map(|(level, case)| FiledCase {
                file: GENERATOR.into(),
                level,
                case,
            }));
        }
        if let Some(pattern) = selection.pattern.as_deref().map(Regex::new).transpose()? {
            cases.retain(|case| pattern.is_match(&case.id()));
        }
        if cases.len() > MAX_TESTS {
            bail!("the {group} tests have more than {MAX_TESTS} cases; remove some");
        }
        if cases.is_empty() {
            return Ok(GroupReport::new(Vec::new(), None));
        }
        let mut judge = Judge {
            evaluation: self,
            interface: driver.interface,
            cases: &cases,
            selection,
            on_start,
            on_case,
            judged: Vec::new(),
            fault: None,
        };
        let outside = driver.run(&Vec::from_iter(cases.iter().map(|it| &it.case)), &mut judge)?;
        judge.fault.map_or(Ok(()), Err)?;
        // Stopped just after a case, the group has no case to say so.
        let stop = self.control.stop().map(Ending::Stopped);
        let is_said = judge
            .judged
            .last()
            .is_some_and(|case| matches!(case.outcome, Outcome::Timeout | Outcome::Interrupted));
        let unsaid = if judge.judged.len() < cases.len() && !is_said { stop } else { None };
        let stopped =
            unsaid.map(|ending| failure::ending(&driver.job, &ending, "", self.control.budget));
        Ok(GroupReport {
            output: outside.output,
            planned: Some(cases.len() as u32),
            ..GroupReport::new(judge.judged, outside.problem.or(stopped))
        })
    }

    /// The cases of some files, or else the first line that does not fit the interface.
    pub fn read_cases<'t>(
        &self,
        tests: &'t [TestFile],
    ) -> Result<Result<Vec<FiledCase>, (&'t str, CaseError)>> {
        let interface = self.frozen.interface.as_ref().context("there is no interface")?;
        let mut all = Vec::new();
        for TestFile { path, level } in tests {
            let Ok(text) = str::from_utf8(&self.frozen.files[path]) else {
                let message = "expected UTF-8 text; save the file as UTF-8".into();
                return Ok(Err((path, CaseError { line: 1, span: 0..0, message })));
            };
            let (cases, errors) = parse_cases(text, interface);
            if let Some(error) = errors.into_iter().next() {
                return Ok(Err((path, error)));
            }
            all.extend(cases.into_iter().map(|case| FiledCase {
                file: path.clone(),
                level: *level,
                case,
            }));
        }
        Ok(Ok(all))
    }
}

/// A mistake in the candidate's own file fails their group. One of the author's is a set-up error.
fn unreadable(group: Group, file: &str, error: CaseError) -> Result<GroupReport> {
    let message = error.in_file(file);
    match group {
        Group::Public => bail!("{message}"),
        Group::Hidden => {
            bail!("a hidden case does not fit the interface; `greenroom check` names it")
        }
        Group::Candidate => {
            let location = Location { file: file.into(), line: error.line };
            let frames = vec![Frame { location, function: String::new(), source: String::new() }];
            let problem = Problem { frames, ..Problem::new(ProblemKind::Compile, message) };
            Ok(GroupReport::new(Vec::new(), Some(problem)))
        }
    }
}

struct Judge<'a> {
    evaluation: &'a Evaluation<'a>,
    interface: &'a Interface,
    cases: &'a [FiledCase],
    selection: &'a Selection,
    on_start: &'a dyn Fn(Level, &str),
    on_case: &'a mut dyn FnMut(&mut Case),
    judged: Vec<Case>,
    /// A fault of the set-up, such as a broken checker.
    fault: Option<anyhow::Error>,
}

impl Listener for Judge<'_> {
    fn started(&mut self, index: usize) {
        (self.on_start)(self.cases[index].level, &self.cases[index].case.name);
    }

    fn ended(&mut self, index: usize, mut trace: Trace) -> bool {
        let filed @ FiledCase { file, level, case } = &self.cases[index];
        trace.normalise(case, self.interface);
        let wrong = match self.evaluation.judge_calls(self.interface, case, &trace) {
            Ok(Judgement::Stopped) => return false,
            Ok(judgement) => judgement.wrong_call(),
            Err(error) => {
                self.fault = Some(error);
                return false;
            }
        };
        let line = wrong.map_or(case.line, |index| case.calls[index].line);
        let language = self.evaluation.frozen.manifest.language;
        let mut judged = Case {
            id: filed.id(),
            level: *level,
            location: (case.line > 0).then(|| Location { file: file.clone(), line }),
            ..describe(language, self.interface, case, trace, wrong)
        };
        (self.on_case)(&mut judged);
        self.judged.push(judged);
        !(self.selection.failfast && wrong.is_some())
    }

    fn wants_restart(&mut self, index: usize) -> bool {
        let level = self.cases[index].level;
        let went_wrong_earlier = |case: &Case| case.level < level && case.outcome.is_trouble();
        !(self.selection.detecting && self.judged.iter().any(went_wrong_earlier))
    }
}
