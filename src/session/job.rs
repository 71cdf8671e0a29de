//! A run of one frozen version, and the record that is kept of it.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::recorder::Recorder;
use super::refusal::Refusal;
use crate::attempt::Attempt;
use crate::exercise::Files;
use crate::journal::{Author, CaseRecord, Event, Measure, Purpose, RunRecord};
use crate::ordering::IntoMap;
use crate::problem::{Group, Level, LevelKind};
use crate::report::{Case, GroupReport, HiddenReport, Problem, ProblemKind, Report, Status};
use crate::runner::{Question, Request, Scope};
use crate::text::truncate;

/// How much of a failure's message the journal keeps, in columns.
const MESSAGE_LIMIT: usize = 200;

#[derive(Clone)]
pub struct Job {
    pub author: Author,
    pub purpose: Purpose,
    pub files: Arc<Files>,
    pub edits: usize,
    pub request: Request,
}

impl Job {
    /// Under a `lock`, the open level is the one to run, as in a real assessment.
    pub fn new(
        author: Author,
        files: Files,
        edits: usize,
        mut request: Request,
        (lock, kind): (Option<Level>, LevelKind),
    ) -> Result<Self> {
        if let Some(lock) = lock {
            if kind == LevelKind::Level {
                request.level.get_or_insert(lock);
            }
            let level = request.level.unwrap_or(lock);
            ensure!(level <= lock, Refusal::LevelLocked { level, open: lock });
            request.max_level = Some(lock);
        }
        let narrowed =
            request.only_level || request.filter.is_some() || request.only_case.is_some();
        let purpose = match request.scope {
            Scope::Submission => Purpose::Submit,
            Scope::Public | Scope::Visible if !narrowed => Purpose::Run,
            _ => Purpose::Debug,
        };
        Ok(Self { author, purpose, files: files.into(), edits, request })
    }

    /// The submission of an ended exam's code, if that is still to be made.
    pub fn exam_result(attempt: &Attempt, levels: Level) -> Option<Self> {
        let end = attempt.ungraded_exam()?;
        let last = end.questions.as_ref().map_or(end.level, |it| it.opened).min(levels);
        let (level, max_level) = (end.questions.is_none().then_some(last), Some(last));
        let request = Request { scope: Scope::Submission, level, max_level, ..Request::default() };
        let (files, edits) = (end.files.clone(), end.edits);
        Some(Self { author: Author::System, purpose: Purpose::ExamResult, files, edits, request })
    }

    /// Returns whether the run passes its level. A submission is on disk before this returns.
    pub fn record(&self, recorder: &mut Recorder, report: &Report) -> bool {
        if self.purpose == Purpose::ExamResult && report.status == Status::Interrupted {
            return false;
        }
        let cases = report.groups.iter().flat_map(|(&group, results)| {
            results.cases.iter().map(move |case| case_record(group, case))
        });
        let record = RunRecord {
            purpose: self.purpose,
            version: self
                .files
                .iter()
                .map(|(file, text)| (file.clone(), recorder.snapshot(text)))
                .into_map(),
            edits: self.edits,
            level: report.level.clone(),
            probes: report.probes.clone(),
            status: report.status,
            groups: report.counts().into_map(),
            hidden_levels: report.hidden.iter().flat_map(|it| it.levels.clone()).collect(),
            cases: cases.collect(),
            score: report.score,
            backend: report.backend.clone(),
            accepted: Some(report.passes_authors_tests()),
        };
        recorder.note(self.author, Event::Run(record.into()));
        recorder.writer().flush(self.purpose.is_submission());
        report.passes_authors_tests()
    }
}

/// The record of a question that the reference helps to answer.
pub fn comparison_event(question: &Question, level: Level) -> Option<Event> {
    match question {
        Question::Example { .. } => Some(Event::Compared { level, by: Measure::Results }),
        Question::Growth => Some(Event::Compared { level, by: Measure::Growth }),
        Question::Steps(_) => None,
    }
}

fn case_record(group: Group, case: &Case) -> CaseRecord {
    let message = case.problem.as_ref().and_then(|problem| problem.message.lines().next());
    CaseRecord {
        group,
        id: case.id.clone(),
        name: case.name.clone(),
        level: case.level,
        outcome: case.outcome,
        message: message.map(|line| truncate(line, MESSAGE_LIMIT).into()),
    }
}

/// As much of a run's report as its record holds, in an exercise of `levels`.
pub fn recorded_report(run: &RunRecord, levels: Level) -> Report {
    let group_report = |group| {
        let cases = run.cases.iter().filter(|case| case.group == group).map(recorded_case);
        let report = GroupReport::new(cases.collect(), None);
        (group, GroupReport { counts: run.groups[&group], ..report })
    };
    let visible = run.groups.keys().copied().filter(|group| *group != Group::Hidden);
    let hidden = run.groups.get(&Group::Hidden).map(|&counts| {
        let status = match (counts.failures + counts.errors, counts.passed()) {
            (0, 0) => Status::Incomplete,
            (0, _) => Status::Passed,
            _ => Status::Failed,
        };
        HiddenReport { status, counts, levels: run.hidden_levels.clone(), kind: run.level.kind() }
    });
    Report {
        level: run.level.clone(),
        last_level: levels,
        probes: run.probes.clone(),
        status: run.status,
        groups: visible.map(group_report).into_map(),
        hidden,
        score: run.score,
        note: None,
        backend: run.backend.clone(),
        seconds: 0.0,
    }
}

fn recorded_case(case: &CaseRecord) -> Case {
    Case {
        id: case.id.clone(),
        name: case.name.clone(),
        level: case.level,
        outcome: case.outcome,
        seconds: 0.0,
        location: None,
        problem: case.message.as_ref().map(|message| Problem::new(ProblemKind::Assertion, message)),
        output: String::new(),
        output_cut: false,
        calls: Vec::new(),
    }
}
