//! Runs the questions of a set, each as the exercise that it is, and reports in the set's terms:
//! with its paths, and with each question as a level.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::analysis::Question;
use super::request::{Progress, Request, Scope};
use crate::exercise::Exercise;
use crate::problem::{Group, Level, LevelKind};
use crate::report::{
    Analysis, Case, Counts, Finding, GroupReport, HiddenReport, LevelChoice, LevelCounts, Problem,
    Report, Run, Score, Status, Step,
};

/// A question of a set, with its number.
#[derive(Clone, Copy)]
pub struct Numbered<'a>(pub Level, pub &'a Exercise);

type RunQuestion<'a> = &'a dyn Fn(&Exercise, &Request, &dyn Fn(Progress)) -> Result<Run>;

/// The question that `level` names.
pub fn question(set: &Exercise, level: Option<Level>) -> Result<Numbered<'_>> {
    let (name, last) = (&set.name, set.levels());
    let level = level.with_context(|| format!("{name} is a set; name a question with --level"))?;
    let question = level.pick(&set.questions);
    Ok(Numbered(
        level,
        question.with_context(|| format!("there is no question {level}; the last is {last}"))?,
    ))
}

/// Runs the question that `request` names, or else every one that is open.
pub fn run(
    set: &Exercise,
    request: &Request,
    progress: &dyn Fn(Progress),
    run_question: RunQuestion,
) -> Result<Run> {
    let last = request.level.unwrap_or(set.levels().min(request.max_level.unwrap_or(Level::MAX)));
    let only = request.level.is_some();
    let mut runs = Vec::new();
    for level in last.and_earlier().filter(|level| !only || *level == last) {
        let question = question(set, Some(level))?;
        let show = |update| question.progress(update).into_iter().for_each(progress);
        let run = run_question(question.1, &question.request(request), &show)?;
        let is_interrupted = run.report.status == Status::Interrupted;
        runs.push((question, run));
        if is_interrupted {
            break;
        }
    }
    let reason =
        if only { set.part(last).manifest.title.clone() } else { "each on its own".into() };
    let is_unfinished = runs.iter().any(|(_, run)| run.report.level.unfinished.is_some());
    let unfinished = (only && is_unfinished).then_some(last);
    let mut joined =
        join(set, runs, LevelChoice { level: last, only, question: true, unfinished, reason });
    if !request.reveal_hidden {
        joined.revealed = None;
    }
    Ok(joined)
}

fn join(set: &Exercise, runs: Vec<(Numbered, Run)>, level: LevelChoice) -> Run {
    let (mut groups, mut hidden_levels) = (BTreeMap::<Group, GroupReport>::new(), Vec::new());
    let (mut statuses, mut credit, mut seconds) = (Vec::new(), 0.0, 0.0);
    let (mut note, mut backend) = (None, String::new());
    for (question, Run { report, revealed }) in runs {
        if let Some(hidden) = revealed.as_ref().filter(|it| it.counts.tests > 0) {
            // Tests that were never reached earn nothing, so they count as skipped.
            // An error outside any test is counted already, in the place of the first of them.
            let unreached = hidden.not_run().saturating_sub(hidden.problem.is_some().into());
            let Counts { tests, skipped, .. } = hidden.counts;
            let (tests, skipped) = (tests + unreached, skipped + unreached);
            let counts = Counts { tests, skipped, ..hidden.counts };
            hidden_levels.push(LevelCounts { level: question.0, counts });
        }
        for (group, results) in
            report.groups.into_iter().chain(revealed.map(|it| (Group::Hidden, it)))
        {
            let mut results = question.group(results, level.only);
            if let Some(mut earlier) = groups.remove(&group) {
                earlier.cases.append(&mut results.cases);
                let output = earlier.output + &results.output;
                results = GroupReport { output, ..GroupReport::new(earlier.cases, None) };
            }
            groups.insert(group, results);
        }
        credit +=
            report.score.map_or(0.0, |it| f64::from(it.earned) / f64::from(it.possible.max(1)));
        statuses.push(report.status);
        (note, backend, seconds) = (report.note.or(note), report.backend, seconds + report.seconds);
    }
    let revealed = groups.remove(&Group::Hidden);
    let hidden = revealed.as_ref().map(|group| HiddenReport {
        status: group.status,
        counts: group.counts,
        levels: hidden_levels,
        kind: LevelKind::Question,
    });
    let (weight, count) =
        (f64::from(set.manifest.points) / set.questions.len() as f64, statuses.len());
    let [earned, possible] = [credit, count as f64].map(|it| (it * weight).round() as u32);
    // A question with no tests for this run does not keep the others from passing.
    let judged = statuses.into_iter().filter(|status| *status != Status::Incomplete);
    let report = Report {
        level,
        last_level: set.levels(),
        probes: Vec::new(),
        status: judged.max().unwrap_or(Status::Incomplete),
        groups,
        score: hidden.is_some().then_some(Score { earned, possible }),
        hidden,
        note,
        backend,
        seconds,
    };
    Run { report, revealed }
}

impl Numbered<'_> {
    /// A question with levels of its own detects its level for a run, and is submitted whole.
    fn request(self, request: &Request) -> Request {
        let prefix = self.1.path_in_set("");
        let only_case = request.only_case.as_ref().map(|id| id.trim_start_matches(&prefix).into());
        let detects =
            matches!(request.scope, Scope::Public | Scope::Visible) && only_case.is_none();
        Request {
            level: (!detects).then(|| self.1.levels()),
            max_level: None,
            only_level: false,
            only_case,
            reveal_hidden: true,
            ..request.clone()
        }
    }

    /// The level of the question's own at which to answer `asked`; `None` detects it.
    pub fn level_for(self, asked: &Question) -> Option<Level> {
        matches!(asked, Question::Steps(_)).then(|| self.1.levels())
    }

    fn progress(self, progress: Progress) -> Option<Progress> {
        match progress {
            Progress::Probe(_) | Progress::Level(_) => None,
            Progress::Started { group, name, .. } => {
                Some(Progress::Started { group, level: self.0, name })
            }
            Progress::Case(group, mut case) => {
                self.move_case(&mut case);
                Some(Progress::Case(group, case))
            }
            Progress::Preparing | Progress::Analysing(_) => Some(progress),
        }
    }

    /// Among several questions, trouble outside any test becomes a case, so that it has a question.
    fn group(self, mut results: GroupReport, is_alone: bool) -> GroupReport {
        if !is_alone && let Some(problem) = results.problem.take() {
            results.cases.push(Case {
                id: self.1.entry().into(),
                name: self.1.entry().into(),
                level: self.0,
                outcome: problem.kind.outcome(),
                seconds: 0.0,
                location: None,
                problem: Some(problem),
                output: String::new(),
                output_cut: false,
                calls: Vec::new(),
            });
        }
        results.cases.iter_mut().for_each(|case| self.move_case(case));
        results.problem.iter_mut().for_each(|problem| self.move_problem(problem));
        results
    }

    pub fn move_analysis(self, analysis: &mut Analysis) {
        match analysis {
            Analysis::Example(search) => {
                (search.level, search.kind) = (self.0, LevelKind::Question);
                match &mut search.finding {
                    Finding::Example(example) => self.move_case(&mut example.case),
                    Finding::CannotRun(problem) => self.move_problem(problem),
                    Finding::Nothing | Finding::Cancelled => {}
                }
            }
            Analysis::Growth(growth) => {
                growth.problem.iter_mut().for_each(|it| self.move_problem(it))
            }
            Analysis::Steps(walk) => {
                walk.problem.iter_mut().for_each(|problem| self.move_problem(problem));
                for step in &mut walk.steps {
                    if let Step::Line(line) = step {
                        line.file = self.1.path_in_set(&line.file);
                    }
                }
            }
        }
    }

    fn move_case(self, case: &mut Case) {
        case.level = self.0;
        if !case.id.is_empty() {
            case.id = self.1.path_in_set(&case.id);
        }
        case.location.iter_mut().for_each(|it| it.file = self.1.path_in_set(&it.file));
        case.problem.iter_mut().for_each(|problem| self.move_problem(problem));
    }

    pub fn move_problem(self, problem: &mut Problem) {
        for frame in &mut problem.frames {
            frame.location.file = self.1.path_in_set(&frame.location.file);
        }
    }
}
