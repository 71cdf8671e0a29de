//! A run as a report for people, in lines that a front end may colour.

use super::wording::{Tone, duration};
use super::{Case, GroupReport, Outcome, Problem, Report, Run};
use crate::problem::{Group, LevelKind};
use crate::text::printable;

/// The report without colours.
pub fn plain(run: &Run) -> String {
    lines(run).into_iter().map(|(_, line)| line + "\n").collect()
}

/// The report's lines, safe to write to a terminal.
pub fn lines(run: &Run) -> Vec<(Tone, String)> {
    let report = &run.report;
    let mut page = Page::default();
    page.add(Tone::Heading, 0, &report.level.to_string());
    for (group, results) in &report.groups {
        if *group == Group::Public || results.counts.tests > 0 {
            page.group(*group, results, report.level.kind());
        }
    }
    match (&run.revealed, &report.hidden) {
        (Some(revealed), _) => page.group(Group::Hidden, revealed, report.level.kind()),
        (None, Some(hidden)) => {
            page.blank();
            page.add(hidden.status.tone(), 0, &format!("hidden tests: {hidden}"));
        }
        (None, None) => {}
    }
    page.blank();
    page.conclusion(report);
    page.0
}

/// The counts of the hidden tests, and each that fails.
pub fn failures(hidden: &GroupReport) -> Vec<(Tone, String)> {
    let cases = hidden.cases.iter().filter(|case| case.outcome.is_trouble()).cloned().collect();
    let mut page = Page::default();
    page.group(Group::Hidden, &GroupReport { cases, ..hidden.clone() }, LevelKind::Level);
    page.0.split_off(1)
}

#[derive(Default)]
pub(super) struct Page(pub Vec<(Tone, String)>);

impl Page {
    pub fn add(&mut self, tone: Tone, indent: usize, text: &str) {
        for line in printable(text).lines() {
            self.0.push((tone, format!("{:indent$}{line}", "")));
        }
    }

    pub fn blank(&mut self) {
        self.0.push((Tone::Plain, String::new()));
    }

    /// A label, with every line of the value lined up after it.
    fn field(&mut self, label: &str, value: &str) {
        let value = if value.is_empty() { "(nothing)" } else { value };
        for (index, line) in value.lines().enumerate() {
            self.add(Tone::Plain, 6, &format!("{:<9} {line}", if index == 0 { label } else { "" }));
        }
    }

    fn group(&mut self, group: Group, results: &GroupReport, kind: LevelKind) {
        self.blank();
        self.add(Tone::Heading, 0, &format!("{group} tests: {}", results.tally()));
        if let Some(problem) = &results.problem {
            self.add(Tone::Bad, 2, &format!("✗ {}", problem.kind.label()));
            self.problem(problem, Some("call"));
        }
        self.output(&results.output);
        let several_levels = results.cases.iter().any(|case| case.level != results.cases[0].level);
        for level in results.cases.chunk_by(|a, b| a.level == b.level) {
            if several_levels {
                self.add(Tone::Quiet, 2, &format!("{} {}", kind.noun(), level[0].level));
            }
            // One account of a missing method is enough.
            let mut missing = Vec::new();
            for case in level {
                let place = case.problem.as_ref().map(|problem| problem.frames.last());
                let repeated = case.outcome == Outcome::Unfinished && missing.contains(&place);
                missing.push(place);
                self.case(case, repeated);
            }
        }
    }

    fn case(&mut self, case: &Case, repeated: bool) {
        let tone = case.outcome.tone();
        let label =
            if case.outcome.passed() { String::new() } else { format!(": {}", case.label()) };
        let (symbol, time) = (case.outcome.symbol(), duration(case.seconds));
        self.add(tone, 2, &format!("{symbol} {}{label} ({time})", case.name));
        let shows_calls = case.calls.iter().any(|call| {
            !call.printed.is_empty() || (call.wrong && case.outcome != Outcome::Unfinished)
        });
        if shows_calls {
            case.call_lines().iter().for_each(|(line, tone)| self.add(*tone, 4, line));
        }
        if let Some(problem) = &case.problem
            && !repeated
        {
            let reads_input = case.id.to_lowercase().ends_with(".in");
            self.problem(
                problem,
                (!shows_calls).then_some(if reads_input { "input" } else { "call" }),
            );
            if let Some(place) = &case.location
                && problem.frames.is_empty()
            {
                self.add(Tone::Quiet, 6, &format!("{}:{}", place.file, place.line));
            }
        }
        if case.calls.is_empty() {
            self.output(&case.output);
        }
        if case.output_cut {
            self.add(Tone::Pending, 6, "the output was cut");
        }
    }

    pub fn problem(&mut self, problem: &Problem, call_label: Option<&str>) {
        if problem.message != problem.kind.label() {
            self.add(Tone::Plain, 6, &problem.message);
        }
        for (label, value, _) in problem.fields(call_label) {
            self.field(label, value);
        }
        for (line, tone) in problem.diff_lines() {
            self.add(tone, 6, line);
        }
        for frame in &problem.frames {
            let place = &frame.location;
            let within = if frame.function.is_empty() { "" } else { " in " };
            self.add(
                Tone::Quiet,
                6,
                &format!("{}:{}{within}{}", place.file, place.line, frame.function),
            );
            self.add(Tone::Plain, 8, &frame.source);
        }
    }

    fn output(&mut self, output: &str) {
        for line in output.trim_end().lines() {
            self.add(Tone::Plain, 6, &format!("│ {line}"));
        }
    }

    fn conclusion(&mut self, report: &Report) {
        let mut parts = vec![report.status.label().to_uppercase()];
        parts.extend(report.note.clone());
        parts.extend(report.score_text());
        parts.extend(report.next_level().map(|level| format!("level {level} is still to do")));
        parts.push(duration(report.seconds));
        parts.extend((report.backend != "local").then(|| report.backend.clone()));
        self.add(report.status.tone(), 0, &parts.join(" · "));
    }
}
