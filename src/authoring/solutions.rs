//! The checks that run code: the reference, the starter and each wrong solution.

use anyhow::{Result, ensure};

use super::finding::LevelTests;
use super::layout::starter_path;
use super::{Checked, Finding, brute_force, wrong};
use crate::exercise::layout::{REFERENCE, SPEC};
use crate::exercise::{Exercise, Files, examples};
use crate::language::Mode;
use crate::problem::{Group, Level};
use crate::report::{Case, GroupReport, Outcome, Problem, ProblemKind, Status};
use crate::runner::{Cancel, Request, Runner, Scope};

/// One broken method fails many tests; the first few say enough.
const MAX_FAILURES_SHOWN: usize = 5;

pub struct SolutionChecks<'a> {
    pub exercise: &'a Exercise,
    /// Alike but for their hash seeds.
    pub runners: &'a [Runner; 2],
    pub cancel: &'a Cancel,
}

/// The public and the hidden group of a submission of every level.
struct Results(Vec<(Group, GroupReport)>);

impl SolutionChecks<'_> {
    /// An `Err` is a fault of the set-up, or an interruption.
    pub fn run(&self, starter: &Files, checked: &mut Checked) -> Result<()> {
        let unsolved = self.submit(0, self.exercise, starter, without_generated())?;
        self.starter_fails(&unsolved, checked);
        let wrong = wrong::paths(self.exercise);
        checked.wrong_solutions.total = wrong.len();
        let Some((solved, replaced)) = self.exercise.any_reference() else {
            let file = format!("{REFERENCE}/{}", self.exercise.entry());
            let message =
                "there is no reference solution, so nothing proves that the tests can pass";
            checked.add(match wrong.is_empty() {
                true => Finding::warning(file, message),
                false => Finding::error(file, message),
            });
            self.count_tests(&unsolved, checked);
            return Ok(());
        };
        let is_same_language = solved.manifest.language == self.exercise.manifest.language;
        let mut reference = if is_same_language { starter.clone() } else { Files::new() };
        reference.extend(replaced);
        let sound = self.reference_passes(&solved, &reference, checked)?;
        if sound {
            self.examples_hold(&solved, &reference, checked)?;
            brute_force::compare(&solved, &self.runners[0], self.cancel, checked)?;
        }
        for path in wrong {
            match wrong::solution(&solved, &path, &reference) {
                Err(error) => checked.add(Finding::error(path, format!("{error:#}"))),
                // Tests that fail the reference would reject anything.
                Ok((exercise, files)) if sound => {
                    record_rejection(&path, &self.submit_wrong(&exercise, &files)?, checked);
                }
                Ok(_) => {}
            }
        }
        Ok(())
    }

    /// Large cases take time, so they run only if the stored ones do not reject the solution.
    fn submit_wrong(&self, exercise: &Exercise, files: &Files) -> Result<Results> {
        let results = self.submit(0, exercise, files, without_generated())?;
        let is_rejected = |(group, report): &(Group, GroupReport)| {
            *group == Group::Hidden && report.status >= Status::Failed
        };
        if exercise.manifest.mode != Mode::Calls || results.0.iter().any(is_rejected) {
            return Ok(results);
        }
        self.submit(0, exercise, files, Request::default())
    }

    /// Runs the worked examples of the spec on the reference, as if they were a candidate's tests.
    fn examples_hold(
        &self,
        solved: &Exercise,
        reference: &Files,
        checked: &mut Checked,
    ) -> Result<()> {
        let examples = examples(&solved.spec_text()?);
        if examples.is_empty() || solved.manifest.mode != Mode::Calls {
            return Ok(());
        }
        // Each example stands on the line that it has in the spec.
        let mut text = String::new();
        for (line, calls) in examples {
            text += &"\n".repeat((line as usize - 1).saturating_sub(text.lines().count()));
            text += &format!("## line {line}\n{calls}");
        }
        let mut files = reference.clone();
        files.insert(format!("{}/level_1.calls", Group::Candidate.folder()), text);
        let request =
            Request { scope: Scope::Candidate, level: Some(Level::FIRST), ..Request::default() };
        let run = self.runners[0].run(solved, &files, &request, self.cancel, &|_| {})?;
        for report in run.report.groups.values() {
            let of_cases = report
                .cases
                .iter()
                .filter_map(|it| Some((it.problem.as_ref()?, it.location.as_ref())));
            let of_file =
                report.problem.iter().map(|it| (it, it.frames.first().map(|it| &it.location)));
            for (problem, place) in of_cases.chain(of_file) {
                let finding = Finding::error(SPEC, "the reference does not bear out this example");
                checked.add(finding.at(place.map(|it| it.line)).because(explain(problem)));
            }
        }
        Ok(())
    }

    fn submit(
        &self,
        runner: usize,
        exercise: &Exercise,
        files: &Files,
        request: Request,
    ) -> Result<Results> {
        let level = Some(exercise.levels());
        let request = Request { scope: Scope::Submission, level, reveal_hidden: true, ..request };
        let runner = &self.runners[runner];
        let mut run = runner.run(exercise, files, &request, self.cancel, &|_| {})?;
        ensure!(run.report.status != Status::Interrupted, "the check was interrupted");
        let public = run.report.groups.remove(&Group::Public).map(|it| (Group::Public, it));
        Ok(Results(public.into_iter().chain(run.revealed.map(|it| (Group::Hidden, it))).collect()))
    }

    fn starter_fails(&self, results: &Results, checked: &mut Checked) {
        let file = starter_path(self.exercise, self.exercise.entry());
        if let Some(problem) = results.problem(&[ProblemKind::Compile]) {
            checked.add(Finding::warning(&file, "the starter does not compile").because(problem));
        }
        for level in self.exercise.levels().and_earlier() {
            let passes = |group| {
                let mut cases = results.cases(group, level);
                cases.clone().any(|case| case.outcome.passed())
                    && cases.all(|case| !case.outcome.is_trouble())
            };
            let unscored = !self.exercise.tests(Group::Hidden).iter().any(|it| it.level == level);
            if passes(Group::Hidden) || (unscored && passes(Group::Public)) {
                let message = format!("the starter already passes level {level}; it must fail");
                checked.add(Finding::error(&file, message));
            } else if passes(Group::Public) {
                let message = format!("the starter already passes level {level}'s public tests");
                checked.add(Finding::warning(&file, message));
            }
        }
    }

    fn reference_passes(
        &self,
        solved: &Exercise,
        reference: &Files,
        checked: &mut Checked,
    ) -> Result<bool> {
        let first = self.submit(0, solved, reference, Request::default())?;
        self.count_tests(&first, checked);
        let mut failures = first.failures("the reference fails");
        if failures.is_empty() {
            failures = (self.submit(1, solved, reference, without_generated())?)
                .failures("the reference passes once, and under another hash seed fails");
        }
        let (sound, unshown) =
            (failures.is_empty(), failures.len().checked_sub(MAX_FAILURES_SHOWN));
        failures.into_iter().take(MAX_FAILURES_SHOWN).for_each(|finding| checked.add(finding));
        if let Some(more @ 1..) = unshown {
            let file = format!("{REFERENCE}/{}", self.exercise.entry());
            checked.add(Finding::error(file, format!("the reference fails {more} more")));
        }
        Ok(sound)
    }

    fn count_tests(&self, results: &Results, checked: &mut Checked) {
        for level in self.exercise.levels().and_earlier() {
            let count = |group| results.cases(group, level).count();
            let (public, hidden) = (count(Group::Public), count(Group::Hidden));
            checked.levels.push(LevelTests { level, public, hidden });
            // A group that was cut short says nothing of its size.
            for (group, _) in results.0.iter().filter(|(_, report)| ran_through(report)) {
                let mut files = self.exercise.tests(*group).into_iter();
                if let Some(file) = files.find(|test| test.level == level)
                    && results.cases(*group, level).all(|case| case.outcome == Outcome::Skipped)
                {
                    let message = format!("no {group} test of level {level} runs");
                    checked.add(Finding::error(file.path, message));
                }
            }
        }
    }
}

fn without_generated() -> Request {
    Request { without_generated: true, ..Request::default() }
}

fn ran_through(report: &GroupReport) -> bool {
    report.problem.is_none()
        && report.planned.is_none_or(|planned| planned <= report.counts.tests)
        && report.status < Status::Timeout
}

fn record_rejection(path: &str, results: &Results, checked: &mut Checked) {
    if let Some(problem) = results.problem(&[ProblemKind::Compile, ProblemKind::Import]) {
        let message = "this wrong solution does not compile or load, so it proves nothing";
        return checked.add(Finding::error(path, message).because(problem));
    }
    let rejecting = results.0.iter().filter(|(_, report)| report.status >= Status::Failed);
    let Some(last) = rejecting.map(|(group, _)| *group).max() else {
        let message = "this wrong solution passes every test; add one that rejects it";
        return checked.add(Finding::error(path, message));
    };
    checked.wrong_solutions.rejected += 1;
    if last == Group::Public {
        let message = "only public tests reject this wrong solution, so it earns full points";
        checked.add(Finding::warning(path, message));
    }
}

impl Results {
    fn cases(&self, group: Group, level: Level) -> impl Iterator<Item = &Case> + Clone {
        (self.0.iter().filter(move |(of, _)| *of == group))
            .flat_map(|(_, report)| &report.cases)
            .filter(move |case| case.level == level)
    }

    /// What went wrong outside any test, if it is of one of these kinds.
    fn problem(&self, kinds: &[ProblemKind]) -> Option<String> {
        self.0.iter().find_map(|(group, report)| {
            let problem = report.problem.as_ref().filter(|it| kinds.contains(&it.kind))?;
            Some(match group {
                Group::Hidden => format!("{} with the hidden tests", problem.kind.label()),
                _ => explain(problem),
            })
        })
    }

    /// Everything that would cost a right solution its pass or some points.
    fn failures(&self, lead: &str) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (group, report) in &self.0 {
            if let Some(problem) = &report.problem {
                let message = format!("{lead} the {group} tests: {}", problem.kind.label());
                findings.push(Finding::error(group.folder(), message).because(explain(problem)));
            }
            for case in &report.cases {
                let message = match (case.outcome, group) {
                    (Outcome::Skipped, Group::Hidden) => {
                        "a skipped hidden test costs points".into()
                    }
                    (Outcome::Passed | Outcome::Skipped, _) => continue,
                    _ => format!("{lead} a {group} test of level {}", case.level),
                };
                // An inherited test is defined elsewhere, but its group decides what may be shown.
                let place = (case.location.as_ref())
                    .filter(|location| Group::of_path(&location.file) == Some(*group));
                let file = place.map_or_else(|| group.folder(), |location| location.file.clone());
                let cause = case.problem.as_ref().map_or_else(|| case.label().into(), explain);
                let finding = Finding::error(file, message).at(place.map(|it| it.line));
                findings.push(finding.because(format!("{}: {cause}", case.name)));
            }
        }
        findings
    }
}

fn explain(problem: &Problem) -> String {
    let mut lines = vec![problem.message.clone()];
    lines.extend(problem.expected.iter().map(|it| format!("expected {}", it.trim_end())));
    lines.extend(problem.actual.iter().map(|it| format!("got      {}", it.trim_end())));
    let place = problem.frames.last().map(|frame| &frame.location);
    lines.extend(place.map(|place| format!("at {}:{}", place.file, place.line)));
    lines.join("\n")
}
