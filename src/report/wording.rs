//! The phrases in which every front end speaks of a run.

use std::fmt;

use super::outcome::{Counts, Outcome, ProblemKind, Status};
use super::results::{CallResult, Case, GroupReport, HiddenReport, LevelChoice, Problem, Report};
use crate::problem::{Group, Level, LevelKind};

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

impl Status {
    pub fn tone(self) -> Tone {
        match self {
            Status::Passed => Tone::Good,
            Status::Failed | Status::Timeout => Tone::Bad,
            Status::Incomplete | Status::Interrupted => Tone::Pending,
        }
    }
}

/// "0.3 ms", "38 ms", "1.20 s".
pub fn duration(seconds: f64) -> String {
    match seconds * 1000.0 {
        ms if ms < 10.0 => format!("{ms:.1} ms"),
        ms if ms < 1000.0 => format!("{ms:.0} ms"),
        _ => format!("{seconds:.2} s"),
    }
}

/// "level 2", "levels 2 and 3", "questions 1, 2 and 4".
fn named_levels(levels: &[Level], kind: LevelKind) -> Option<String> {
    let ((last, earlier), noun) = (levels.split_last()?, kind.noun());
    if earlier.is_empty() {
        return Some(format!("{noun} {last}"));
    }
    let earlier: Vec<_> = earlier.iter().map(Level::to_string).collect();
    Some(format!("{noun}s {} and {last}", earlier.join(", ")))
}

impl Report {
    /// "score 80/100", with the levels that it covers unless those are all of them.
    pub fn score_text(&self) -> Option<String> {
        let score = self.score?;
        let covered = match (self.level.level, self.last_level) {
            (level, _) if self.level.question && self.level.only => format!(" on question {level}"),
            _ if self.level.question => String::new(),
            (level, last) if level >= last => String::new(),
            (Level::FIRST, last) => format!(" on level 1 of {last}"),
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
        named_levels(&self.failing_levels(), self.kind)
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

impl LevelChoice {
    /// What was run: "Level 1", "Levels 1–3", "Question 2" or "Questions 1–4".
    pub fn extent(&self) -> String {
        match (self.question, self.only || self.level == Level::FIRST) {
            (false, _) => levels_up_to(self.level),
            (true, true) => format!("Question {}", self.level),
            (true, false) => format!("Questions 1–{}", self.level),
        }
    }
}

impl fmt::Display for LevelChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extent = match (self.question, self.only || self.level == Level::FIRST) {
            (false, true) => "Level",
            (false, false) => "Up to level",
            (true, true) => "Question",
            (true, false) => "Up to question",
        };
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

/// "Level 1", or "Levels 1–3".
pub fn levels_up_to(last: Level) -> String {
    if last == Level::FIRST { "Level 1".into() } else { format!("Levels 1–{last}") }
}

impl Counts {
    /// "3 of 5 passed, 2 failed".
    pub fn out_of_all(&self) -> String {
        if self.tests == 0 {
            return "no tests".into();
        }
        let mut text = format!("{} of {} passed", self.passed(), self.tests);
        let others =
            [(self.failures, "failed"), (self.errors, "with errors"), (self.skipped, "skipped")];
        for (count, word) in others.into_iter().filter(|(count, _)| *count > 0) {
            text += &format!(", {count} {word}");
        }
        text
    }
}

impl Outcome {
    pub fn tone(self) -> Tone {
        match self {
            Self::Passed => Tone::Good,
            Self::Skipped | Self::Unfinished | Self::Interrupted => Tone::Pending,
            Self::Failed | Self::Error | Self::Timeout | Self::MemoryLimit => Tone::Bad,
        }
    }
}

impl Problem {
    /// What was given, expected and got, as far as each is known. `given` labels the first, which
    /// is left out without one.
    pub fn fields<'a>(
        &'a self,
        given: Option<&'a str>,
    ) -> impl Iterator<Item = (&'a str, &'a str, Tone)> {
        let fields = [
            (
                given.unwrap_or_default(),
                if given.is_some() { &self.call } else { &None },
                Tone::Plain,
            ),
            ("expected", &self.expected, Tone::Good),
            ("got", &self.actual, Tone::Bad),
        ];
        fields.into_iter().filter_map(|(label, value, tone)| Some((label, value.as_deref()?, tone)))
    }

    /// The lines of the diff. A minus marks what was expected, which is the good side.
    pub fn diff_lines(&self) -> impl Iterator<Item = (&str, Tone)> {
        self.diff.iter().flat_map(|diff| diff.lines()).map(|line| match line.chars().next() {
            Some('-') => (line, Tone::Good),
            Some('+') => (line, Tone::Bad),
            _ => (line, Tone::Plain),
        })
    }
}

impl Report {
    /// The run's counts in a few short parts, for a title.
    pub fn headline(&self) -> Vec<(String, Tone)> {
        let mut parts = Vec::new();
        if let Some(hidden) = self.hidden.as_ref().filter(|hidden| hidden.counts.tests > 0) {
            let mut text = format!("hidden {}/{}", hidden.counts.passed(), hidden.counts.tests);
            text.extend(
                hidden.failing_levels_text().map(|levels| format!(", failing in {levels}")),
            );
            parts.push((text, hidden.status.tone()));
        }
        let groups = self.groups.values();
        let outcomes = groups.clone().flat_map(|group| &group.cases).map(|case| case.outcome);
        let count = |wanted: fn(Outcome) -> bool| outcomes.clone().filter(|it| wanted(*it)).count();
        let problems = groups.clone().filter_map(|group| group.problem.as_ref());
        let problems = problems.filter(|problem| problem.kind != ProblemKind::Interrupted).count();
        let tallies = [
            (count(Outcome::passed), "passed", Tone::Good),
            (count(|it| it.tone() == Tone::Bad) + problems, "failed", Tone::Bad),
            (count(|it| it == Outcome::Unfinished), "not implemented", Tone::Pending),
            (count(|it| it == Outcome::Interrupted), "interrupted", Tone::Pending),
            (groups.map(|group| group.not_run() as usize).sum(), "not run", Tone::Pending),
        ];
        for (count, word, tone) in tallies.into_iter().filter(|(count, ..)| *count > 0) {
            parts.push((format!("{count} {word}"), tone));
        }
        let is_said = count(|it| it == Outcome::Interrupted) > 0
            || (self.status == Status::Incomplete && self.passes_authors_tests());
        if !matches!(self.status, Status::Passed | Status::Failed) && !is_said {
            parts.push((self.status.label().into(), Tone::Pending));
        }
        if let Some(level) = self.next_level() {
            parts.push((format!("level {level} unfinished"), Tone::Pending));
        }
        parts
    }

    /// The level after those that ran, if it was found not to be implemented yet.
    pub fn next_level(&self) -> Option<Level> {
        self.level.unfinished.filter(|&level| level > self.level.level)
    }

    /// The counts of each group that has tests, as in "public: 2 passed".
    pub fn group_tallies(&self) -> impl Iterator<Item = String> {
        let ran = self.counts().filter(|(_, counts): &(Group, Counts)| counts.tests > 0);
        ran.map(|(group, counts)| format!("{group}: {counts}"))
    }
}

impl Case {
    /// The calls as lines, with the wrong one marked and each print under its call.
    pub fn call_lines(&self) -> Vec<(String, Tone)> {
        call_lines(&self.calls)
    }
}

pub fn call_lines(calls: &[CallResult]) -> Vec<(String, Tone)> {
    let mut lines = Vec::new();
    if let Some(earlier @ 1..) = calls.first().map(|first| first.number - 1) {
        lines.push((format!("  … {earlier} earlier calls"), Tone::Quiet));
    }
    for CallResult { call, actual, wrong, printed, .. } in calls {
        lines.push(match actual {
            _ if *wrong => (format!("✗ {call}"), Tone::Bad),
            Some(actual) => (format!("  {call} → {actual}"), Tone::Plain),
            None => (format!("  {call}"), Tone::Plain),
        });
        lines.extend(printed.lines().map(|line| (format!("    │ {line}"), Tone::Quiet)));
    }
    lines
}
