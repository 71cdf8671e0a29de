//! A run as a report for people, in lines that a front end may colour.

use std::fmt;

use super::{
    Case, Counts, GroupReport, HiddenReport, LevelChoice, Outcome, Problem, Report, Run, Status,
};
use crate::exercise::Group;
use crate::text::printable;

/// How a line is meant. Its words say the same, so colour is never needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    Good,
    Bad,
    Pending,
    Quiet,
}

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
            page.group(*group, results);
        }
    }
    match (&run.revealed, &report.hidden) {
        (Some(revealed), _) => page.group(Group::Hidden, revealed),
        (None, Some(hidden)) => {
            page.blank();
            page.add(tone_of(hidden.status), 0, &format!("hidden tests: {hidden}"));
        }
        (None, None) => {}
    }
    page.blank();
    page.conclusion(report);
    page.0
}

#[derive(Default)]
struct Page(Vec<(Tone, String)>);

impl Page {
    fn add(&mut self, tone: Tone, indent: usize, text: &str) {
        for line in printable(text).lines() {
            self.0.push((tone, format!("{:indent$}{line}", "")));
        }
    }

    fn blank(&mut self) {
        self.0.push((Tone::Plain, String::new()));
    }

    /// A label, with every line of the value lined up after it.
    fn field(&mut self, label: &str, value: &str) {
        let value = if value.is_empty() { "(nothing)" } else { value };
        for (index, line) in value.lines().enumerate() {
            self.add(Tone::Plain, 6, &format!("{:<9} {line}", if index == 0 { label } else { "" }));
        }
    }

    fn group(&mut self, group: Group, results: &GroupReport) {
        self.blank();
        self.add(Tone::Heading, 0, &format!("{group} tests: {}", results.tally()));
        if let Some(problem) = &results.problem {
            self.add(Tone::Bad, 2, &format!("✗ {}", problem.kind.label()));
            self.problem(problem, "call");
        }
        self.output(&results.output);
        let several_levels = results.cases.iter().any(|case| case.level != results.cases[0].level);
        for level in results.cases.chunk_by(|a, b| a.level == b.level) {
            if several_levels {
                self.add(Tone::Quiet, 2, &format!("level {}", level[0].level));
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
        let (tone, label) = match case.outcome {
            Outcome::Passed => (Tone::Good, String::new()),
            Outcome::Skipped | Outcome::Unfinished | Outcome::Interrupted => {
                (Tone::Pending, format!(": {}", case.label()))
            }
            _ => (Tone::Bad, format!(": {}", case.label())),
        };
        let (symbol, time) = (case.outcome.symbol(), duration(case.seconds));
        self.add(tone, 2, &format!("{symbol} {}{label} ({time})", case.name));
        if let Some(problem) = case.problem.as_ref().filter(|_| !repeated) {
            let reads_input = case.id.to_lowercase().ends_with(".in");
            self.problem(problem, if reads_input { "input" } else { "call" });
            if let Some(place) = case.location.as_ref().filter(|_| problem.frames.is_empty()) {
                self.add(Tone::Quiet, 6, &format!("{}:{}", place.file, place.line));
            }
        }
        self.output(&case.output);
        if case.output_cut {
            self.add(Tone::Pending, 6, "the output was cut");
        }
    }

    fn problem(&mut self, problem: &Problem, call_label: &str) {
        self.add(Tone::Plain, 6, &problem.message);
        let fields = [
            (call_label, &problem.call),
            ("expected", &problem.expected),
            ("got", &problem.actual),
        ];
        for (label, value) in fields {
            value.iter().for_each(|value| self.field(label, value));
        }
        for line in problem.diff.iter().flat_map(|diff| diff.lines()) {
            let tone = match line.as_bytes().first() {
                Some(b'-') => Tone::Good,
                Some(b'+') => Tone::Bad,
                _ => Tone::Plain,
            };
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
        let next = report.level.unfinished.filter(|&level| level > report.level.level);
        parts.extend(next.map(|level| format!("level {level} is still to do")));
        parts.push(duration(report.seconds));
        parts.extend((report.backend != "local").then(|| report.backend.clone()));
        self.add(tone_of(report.status), 0, &parts.join(" · "));
    }
}

fn tone_of(status: Status) -> Tone {
    match status {
        Status::Passed => Tone::Good,
        Status::Failed | Status::Timeout => Tone::Bad,
        Status::Incomplete | Status::Interrupted => Tone::Pending,
    }
}

/// "0.3 ms", "38 ms", "1.20 s".
fn duration(seconds: f64) -> String {
    match seconds * 1000.0 {
        ms if ms < 10.0 => format!("{ms:.1} ms"),
        ms if ms < 1000.0 => format!("{ms:.0} ms"),
        _ => format!("{seconds:.2} s"),
    }
}

/// "level 2", "levels 2 and 3", "levels 1, 2 and 4".
fn named_levels(levels: &[u8]) -> Option<String> {
    let (last, earlier) = levels.split_last()?;
    if earlier.is_empty() {
        return Some(format!("level {last}"));
    }
    let earlier: Vec<_> = earlier.iter().map(u8::to_string).collect();
    Some(format!("levels {} and {last}", earlier.join(", ")))
}

impl Report {
    /// "score 80/100", with the levels that it covers unless those are all of them.
    pub fn score_text(&self) -> Option<String> {
        let score = self.score?;
        let covered = match (self.level.level, self.last_level) {
            (level, last) if level >= last => String::new(),
            (1, last) => format!(" on level 1 of {last}"),
            (level, last) => format!(" on levels 1–{level} of {last}"),
        };
        Some(format!("score {}/{}{covered}", score.earned, score.possible))
    }
}

impl GroupReport {
    /// "2 passed, 1 interrupted, 3 not run".
    pub fn tally(&self) -> String {
        // `counts` has an interruption among its errors, though it is no fault of the solution.
        let interrupted = self.status == Status::Interrupted;
        let mut counts = self.counts;
        if interrupted {
            counts.tests -= 1;
            counts.errors -= 1;
        }
        let mut parts = Vec::new();
        if counts.tests > 0 || !interrupted {
            parts.push(counts.to_string());
        }
        if self.cases.iter().any(|case| case.outcome == Outcome::Interrupted) {
            parts.push("1 interrupted".into());
        } else if interrupted {
            parts.push("interrupted".into());
        }
        if self.not_run() > 0 {
            parts.push(format!("{} not run", self.not_run()));
        }
        parts.join(", ")
    }
}

impl HiddenReport {
    /// "level 2" or "levels 2 and 3"; `None` if no level's own tests fail.
    pub fn failing_levels_text(&self) -> Option<String> {
        named_levels(&self.failing_levels())
    }
}

/// "failed in level 2 (17 passed, 1 failed)".
impl fmt::Display for HiddenReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.status.label())?;
        if let Some(levels) = self.failing_levels_text() {
            write!(formatter, " in {levels}")?;
        }
        write!(formatter, " ({})", self.counts)
    }
}

impl fmt::Display for LevelChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extent = if self.only || self.level == 1 { "Level" } else { "Up to level" };
        write!(formatter, "{extent} {}: {}", self.level, self.reason)
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.tests == 0 {
            return formatter.write_str("none");
        }
        write!(formatter, "{} passed", self.passed())?;
        let errors = if self.errors == 1 { "error" } else { "errors" };
        for (count, what) in
            [(self.failures, "failed"), (self.errors, errors), (self.skipped, "skipped")]
        {
            if count > 0 {
                write!(formatter, ", {count} {what}")?;
            }
        }
        Ok(())
    }
}
