//! The rows of the results pane: failures first, then the summary, then the rest.

use crate::ordering::Order;
use crate::problem::Group;
use crate::report::{Analysis, Case, GroupReport, Location, Outcome, Problem, Step, Walkthrough};
use crate::session::{RunState, SeatId, Session};

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Summary,
    /// What went wrong outside any test.
    Problem(Group, &'a Problem, &'a str),
    Case(Group, &'a Case),
    Analysis(&'a Analysis),
    Step(&'a Walkthrough, &'a Step),
}

impl Row<'_> {
    pub fn is_trouble(self) -> bool {
        self.outcome().is_trouble()
    }

    /// The outcome that it is listed with.
    fn outcome(self) -> Outcome {
        match self {
            Self::Summary | Self::Step(..) => Outcome::Passed,
            Self::Problem(..) | Self::Analysis(_) => Outcome::Error,
            Self::Case(_, case) => case.outcome,
        }
    }

    /// The places to jump to, best first: from the innermost frame out, and then the test.
    pub fn places(self) -> Vec<Location> {
        let (problem, test) = match self {
            Self::Step(_, Step::Line(it)) => {
                return vec![Location { file: it.file.clone(), line: it.line }];
            }
            Self::Summary | Self::Step(..) => (None, None),
            Self::Analysis(analysis) => (analysis.problem(), None),
            Self::Problem(_, problem, _) => (Some(problem), None),
            Self::Case(_, case) => (case.problem.as_ref(), case.location.as_ref()),
        };
        let frames = problem.into_iter().flat_map(|problem| problem.frames.iter().rev());
        frames.map(|frame| &frame.location).chain(test).cloned().collect()
    }
}

pub fn rows(session: &Session, seat: SeatId) -> Vec<Row<'_>> {
    let Some(results) = session.results() else { return Vec::new() };
    match results.analysis() {
        Some(Analysis::Steps(walk)) if !walk.steps.is_empty() => {
            return walk.steps.iter().map(|step| Row::Step(walk, step)).collect();
        }
        Some(analysis) => return vec![Row::Analysis(analysis)],
        None => {}
    }
    let revealed = session.revealed(seat).map(|report| (Group::Hidden, report));
    let groups = results
        .report()
        .into_iter()
        .flat_map(|report| &report.groups)
        .map(|(&group, report)| (group, report));
    let problems =
        groups.chain(revealed).filter_map(|(group, GroupReport { problem, output, .. })| {
            Some(Row::Problem(group, problem.as_ref()?, output))
        });
    let hidden = revealed
        .into_iter()
        .flat_map(|(group, report)| report.cases.iter().map(move |case| Row::Case(group, case)));
    let cases = results.cases.iter().map(|(group, case)| Row::Case(*group, case)).chain(hidden);
    // The summary goes ahead of everything that passed.
    let summary = (!matches!(results.state, RunState::Tried)).then_some(Row::Summary);
    let mut rows = Vec::from_iter(problems.chain(summary).chain(cases));
    rows.order_by_key(|row| row.outcome().place_in_list());
    rows
}
