//! One run from start to finish: level, groups, redaction and score.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;

use super::context::{Evaluation, Selection};
use super::control::Stop;
use super::executor::Ending;
use super::{Progress, Request, Scope};
use crate::exercise::{Manifest, Scoring, TestFile};
use crate::language::Mode;
use crate::problem::{Group, Level};
use crate::report::{Case, GroupReport, HiddenReport, Report, Run, Score, Status};
use crate::runner::failure;

impl Evaluation<'_> {
    pub fn run(&self, request: &Request, last_level: Level) -> Result<Run> {
        let mut started = Instant::now();
        let mut detection = self.detect(request)?;
        detection.choice.only = request.only_level;
        (self.progress)(Progress::Level(detection.choice.clone()));
        let level = detection.choice.level;
        let levels = if request.only_level { level..=level } else { Level::FIRST..=level };
        let selection = Selection {
            pattern: request.selection(),
            failfast: request.failfast,
            detecting: false,
            generated: (!request.without_generated).then(|| levels.clone()),
            check_types: request.scope == Scope::Submission,
        };

        let mut groups = BTreeMap::new();
        let (mut hidden, mut hidden_counts, mut seconds) = (None, None, 0.0);
        // A probe that was cut short is all that is known, whichever groups were asked for.
        let cut_short = detection.public.as_ref().is_some_and(|it| it.status >= Status::Timeout);
        let public = (cut_short && request.scope == Scope::Candidate).then_some(&Group::Public);
        for &group in public.into_iter().chain(request.scope.groups()) {
            let mut tests = self.frozen.tests(group);
            tests.retain(|test| levels.contains(&test.level));
            if group == Group::Hidden {
                let hidden_started = Instant::now();
                let report = self.run_group(group, &tests, &selection, &mut |_| {})?;
                // How long hidden tests take would say something about them.
                started += hidden_started.elapsed();
                hidden_counts = Some(HiddenReport::new(&report, tests.iter().map(|it| it.level)));
                hidden = Some(report);
                continue;
            }
            let failed = groups.values().any(|it: &GroupReport| it.status >= Status::Failed);
            if failed && (request.failfast || self.control.stop().is_some()) {
                continue;
            }
            let mut on_case = |case: &mut Case| {
                if request.buffer && !case.outcome.is_trouble() {
                    (case.output, case.output_cut) = Default::default();
                }
                (self.progress)(Progress::Case(group, Box::new(case.clone())));
            };
            let probed = if group == Group::Public { detection.public.take() } else { None };
            let report = match probed {
                Some(mut known) => {
                    known.cases.iter_mut().for_each(on_case);
                    known
                }
                None => self.run_group(group, &tests, &selection, &mut on_case)?,
            };
            groups.insert(group, report);
            seconds = started.elapsed().as_secs_f64();
        }
        detection.settle(groups.get(&Group::Public));

        let only_tests = self.frozen.manifest.only_tests;
        let (status, note) = conclude(request, only_tests, &groups, hidden.as_ref());
        let scored = match &hidden {
            Some(none)
                if only_tests == Some(Group::Public) && none.status == Status::Incomplete =>
            {
                groups.get(&Group::Public)
            }
            hidden => hidden.as_ref(),
        };
        let score = scored.map(|group| score(self.frozen.manifest, group));
        let report = Report {
            level: detection.choice,
            last_level,
            probes: detection.probes,
            status,
            groups,
            hidden: hidden_counts,
            score,
            note,
            backend: self.executor.name(),
            seconds,
        };
        Ok(Run { report, revealed: if request.reveal_hidden { hidden } else { None } })
    }

    /// Runs some of one group's files, in a process and a copy of their own.
    pub fn run_group(
        &self,
        group: Group,
        tests: &[TestFile],
        selection: &Selection,
        on_case: &mut dyn FnMut(&mut Case),
    ) -> Result<GroupReport> {
        let budget = self.control.budget;
        if tests.is_empty() {
            return Ok(GroupReport::new(Vec::new(), None));
        }
        if let Some(stop) = self.control.stop() {
            let mut problem =
                failure::ending(&self.frozen.job(None), &Ending::Stopped(stop), "", budget);
            if stop == Stop::Deadline {
                problem.message = "the time was up before these tests could start".into();
            }
            return Ok(GroupReport::new(Vec::new(), Some(problem)));
        }
        let on_start = |level, name: &str| {
            if group != Group::Hidden && !self.executor.is_remote() {
                (self.progress)(Progress::Started { group, level, name: name.into() });
            }
        };
        match self.frozen.manifest.mode {
            Mode::Unit => self.run_suite(group, tests, selection, &on_start, on_case),
            Mode::Calls => self.run_calls(group, tests, selection, &on_start, on_case),
            Mode::Io => self.run_cases(tests, selection, &on_start, on_case),
        }
    }
}

/// The status of the whole run, and what there is to say about missing tests.
fn conclude(
    request: &Request,
    only_tests: Option<Group>,
    visible: &BTreeMap<Group, GroupReport>,
    hidden: Option<&GroupReport>,
) -> (Status, Option<String>) {
    let all = || visible.values().chain(hidden);
    let worst = all().map(|group| group.status).max().unwrap_or(Status::Incomplete);
    let empty =
        |group: Option<&GroupReport>| group.is_none_or(|it| it.status == Status::Incomplete);
    let why = if worst > Status::Incomplete {
        return (worst, None);
    } else if request.scope != Scope::Submission {
        if all().any(|group| group.status == Status::Passed) {
            return (Status::Passed, None);
        } else if all().any(|group| group.counts.skipped > 0) {
            "every test was skipped"
        } else if request.selection().is_some() {
            "no visible test matches the filter"
        } else {
            "there are no visible tests for these levels"
        }
    } else if empty(visible.get(&Group::Public)) && only_tests != Some(Group::Hidden) {
        "no public test ran for these levels, so this cannot count as a pass"
    } else if empty(hidden) && only_tests != Some(Group::Public) {
        "no hidden test ran for these levels, so this cannot count as a pass"
    } else {
        let note = only_tests.map(|group| format!("this exercise has only {group} tests"));
        return (Status::Passed, note);
    };
    (Status::Incomplete, Some(why.into()))
}

/// Hidden tests weigh the same. One that was skipped or never reached earns nothing, and if their
/// number is unknown, as after a compile error, none does.
fn score(manifest: &Manifest, hidden: &GroupReport) -> Score {
    let possible = manifest.points;
    let (passed, total) =
        (u64::from(hidden.counts.passed()), u64::from(hidden.planned.unwrap_or(0)));
    let earned = match manifest.scoring {
        _ if total == 0 => 0,
        Scoring::AllOrNothing => possible * u32::from(passed == total),
        // Halves round up.
        Scoring::Proportional => ((2 * passed * u64::from(possible) + total) / (2 * total)) as u32,
    };
    Score { earned, possible }
}
