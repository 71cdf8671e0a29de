//! Finds how far a solution has come, by probing the public tests one level at a time.

use anyhow::Result;

use super::context::{Evaluation, Selection};
use super::{Progress, Request, Scope};
use crate::exercise::TestFile;
use crate::language::Mode;
use crate::problem::{Group, Level};
use crate::report::{GroupReport, LevelChoice, Outcome, Probe, ProblemKind, Status, Verdict};

/// The level that is evaluated when there is nothing to detect it by.
pub const FALLBACK_LEVEL: Level = Level(4);

pub struct Detection {
    pub choice: LevelChoice,
    pub probes: Vec<Probe>,
    /// The public group's result, where the probes have settled it already.
    pub public: Option<GroupReport>,
    /// With one level to choose from, the run itself says whether that is begun.
    sole: bool,
}

impl Detection {
    fn new(level: Level, reason: String) -> Self {
        let choice = LevelChoice { level, only: false, question: false, unfinished: None, reason };
        Self { choice, probes: Vec::new(), public: None, sole: false }
    }

    /// Takes note of the public group's result.
    pub fn settle(&mut self, public: Option<&GroupReport>) {
        if self.sole && public.map(verdict) == Some(Verdict::Unfinished) {
            self.choice.unfinished = Some(Level::FIRST);
            self.choice.reason = unfinished(Level::FIRST);
        }
    }
}

impl Evaluation<'_> {
    pub fn detect(&self, request: &Request) -> Result<Detection> {
        let most = request.max_level.unwrap_or(Level::MAX).max(Level::FIRST);
        if let Some(level) = request.level {
            let reason = if level >= most { "the last that is unlocked" } else { "as asked" };
            return Ok(Detection::new(level.min(most), reason.into()));
        }
        let tests = self.frozen.tests(Group::Public);
        let last = tests.last().map_or(Level::NONE, |test| test.level);
        let all = || Group::ALL.into_iter().flat_map(|group| self.frozen.tests(group));
        if last == Level::FIRST && all().all(|test| test.level == Level::FIRST) {
            let reason = if most == Level::FIRST {
                "later levels are locked"
            } else {
                "the only level with tests"
            };
            return Ok(Detection { sole: true, ..Detection::new(Level::FIRST, reason.into()) });
        }

        let (mut probes, mut reports) = (Vec::new(), Vec::new());
        let mut level = Level::FIRST;
        // A driver keeps cases apart by itself, so one process serves every probe.
        let all_levels = match self.frozen.manifest.mode {
            Mode::Calls => Some(self.probe_all_levels(&tests, request)?),
            Mode::Unit | Mode::Io => None,
        };
        let mut detection = loop {
            let of_level: Vec<_> =
                tests.iter().filter(|test| test.level == level).cloned().collect();
            let report = match &all_levels {
                Some(all) => all.of_level(level),
                None => {
                    self.run_group(Group::Public, &of_level, &Selection::default(), &mut |_| {})?
                }
            };
            let probe = Probe { level, verdict: verdict(&report), counts: report.counts };
            let (verdict, status) = (probe.verdict, report.status);
            let does_not_compile =
                report.problem.as_ref().is_some_and(|it| it.kind == ProblemKind::Compile);
            if !of_level.is_empty() {
                (self.progress)(Progress::Probe(probe.clone()));
                probes.push(probe);
            }
            reports.push(report);
            let (chosen, reason) = match verdict {
                Verdict::Passed if level < last => {
                    level = level.next();
                    continue;
                }
                Verdict::Passed if level == most => (level, "later levels are locked".into()),
                Verdict::Passed => (level, "the public tests of every level pass".into()),
                Verdict::Unfinished if level > Level::FIRST => {
                    (level.previous(), format!("the public tests pass, and level {level} is next"))
                }
                Verdict::Unfinished => (level, unfinished(level)),
                Verdict::Failed if status >= Status::Timeout => {
                    (level, format!("level {level} did not finish"))
                }
                Verdict::Failed if does_not_compile => (level, "the code does not compile".into()),
                Verdict::Failed => (level, format!("level {level} has failures")),
                Verdict::Empty if level > Level::FIRST => {
                    (level.previous(), format!("level {level} has no public tests"))
                }
                Verdict::Empty => (
                    FALLBACK_LEVEL.min(most),
                    "level 1 has no public tests to detect progress by".into(),
                ),
            };
            let mut detection = Detection::new(chosen, reason);
            detection.choice.unfinished = (verdict == Verdict::Unfinished).then_some(level);
            break detection;
        };

        let hung = reports.last().is_some_and(|report| report.status >= Status::Timeout);
        if hung && self.control.stop().is_some() {
            detection.public = reports.into_iter().reduce(joined);
        } else if all_levels.is_some() && !request.is_narrowed() {
            let chosen = reports.into_iter().take(detection.choice.level.count());
            detection.public = chosen.reduce(joined);
        } else if detection.choice.level == Level::FIRST && !request.is_narrowed() {
            // The first probe was the very job that would run next.
            detection.public = reports.into_iter().next();
        }
        Ok(Detection { probes, ..detection })
    }

    fn probe_all_levels(&self, tests: &[TestFile], request: &Request) -> Result<GroupReport> {
        let check_types = request.scope == Scope::Submission;
        let selection = Selection { detecting: true, check_types, ..Selection::default() };
        // Each time limit is a long wait, so these are shown as they come.
        self.run_group(Group::Public, tests, &selection, &mut |case| {
            if case.outcome == Outcome::Timeout {
                (self.progress)(Progress::Case(Group::Public, Box::new(case.clone())));
            }
        })
    }
}

fn verdict(report: &GroupReport) -> Verdict {
    let mut troubles = report.cases.iter().map(|case| case.outcome).filter(|it| it.is_trouble());
    match report.status {
        Status::Passed => Verdict::Passed,
        Status::Incomplete => Verdict::Empty,
        _ if report.problem.is_none() && troubles.all(|it| it == Outcome::Unfinished) => {
            Verdict::Unfinished
        }
        _ => Verdict::Failed,
    }
}

fn unfinished(level: Level) -> String {
    format!("level {level} is not implemented yet")
}

fn joined(mut earlier: GroupReport, later: GroupReport) -> GroupReport {
    let ended = earlier.cases.len() as u32;
    let planned = later.planned.map(|planned| planned.saturating_add(ended));
    let found = later.found.saturating_add(ended);
    earlier.cases.extend(later.cases);
    GroupReport {
        output: if later.output.is_empty() { earlier.output } else { later.output },
        planned,
        found,
        ..GroupReport::new(earlier.cases, later.problem)
    }
}
