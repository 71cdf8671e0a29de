//! What the results pane says about the selected row.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::results::Row;
use crate::exercise::{Group, Mode};
use crate::journal::Purpose;
use crate::runner::{Case, Counts, Problem, Report, Status};
use crate::session::{Results, RunState, Session};
use crate::ui::progress::{outcome_style, status_style};
use crate::ui::theme::Theme;
use crate::ui::wrap::{prefixed, wrap_text};

/// The lines of output that are laid out, from its start.
const OUTPUT_LINES: usize = 500;

pub fn levels(last: u8) -> String {
    if last == 1 { "Level 1".into() } else { format!("Levels 1–{last}") }
}

pub fn lines(
    row: Row,
    results: &Results,
    session: &Session,
    width: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let given = if session.exercise().manifest.mode == Mode::Io { "input" } else { "call" };
    let mut text = Text { lines: Vec::new(), width, given, theme };
    match (row, &results.state) {
        (Row::Case(_, case), _) => text.case(case),
        (Row::Problem(_, problem, output), _) => {
            text.problem(problem);
            text.output(output);
        }
        (Row::Summary, RunState::Done(report)) => text.summary(results.purpose, report, session),
        (Row::Summary, RunState::Broken(error)) => text.say(error, theme.fail),
        (Row::Summary, RunState::Running(stage)) => text.say(stage, theme.muted),
        (Row::Summary, RunState::Tried) => {}
    }
    text.lines
}

struct Text<'a> {
    lines: Vec<Line<'static>>,
    width: usize,
    /// The label of what a test gave the solution.
    given: &'static str,
    theme: &'a Theme,
}

impl Text<'_> {
    fn say(&mut self, text: &str, style: Style) {
        self.lines.extend(wrap_text(text, style, self.width));
    }

    fn field(&mut self, name: &str, value: &str, style: Style) {
        let name = Span::styled(format!("{name:<9}"), self.theme.muted);
        let lines = wrap_text(value, style, self.width.saturating_sub(name.width()));
        self.lines.extend(prefixed(name, lines));
    }

    fn case(&mut self, case: &Case) {
        // First, since a flood would push a last line out of sight.
        if case.output_cut {
            self.say("The output was cut: there was too much of it.", self.theme.warning);
        }
        match &case.problem {
            Some(problem) => self.problem(problem),
            None => self.say(
                &format!("{} in {:.1} ms", case.label(), case.seconds * 1000.0),
                outcome_style(case.outcome, self.theme),
            ),
        }
        self.output(&case.output);
        if !case.id.is_empty() {
            self.field("test", &case.id, self.theme.muted);
        }
    }

    fn problem(&mut self, problem: &Problem) {
        let theme = self.theme;
        let compared = problem.expected.is_some() && problem.actual.is_some();
        if !compared {
            self.say(&problem.message, theme.fail);
        }
        let values = [
            (self.given, &problem.call, theme.code),
            ("expected", &problem.expected, theme.pass),
            ("got", &problem.actual, theme.fail),
        ];
        for (name, value, style) in values {
            value.iter().for_each(|value| self.field(name, value, style));
        }
        for line in problem.diff.iter().flat_map(|diff| diff.lines()) {
            // Here a minus marks what was expected, which is the good side.
            let style = [('-', theme.pass), ('+', theme.fail)]
                .into_iter()
                .find(|(sign, _)| line.starts_with(*sign));
            self.say(line, style.map_or(theme.muted, |(_, style)| style));
        }
        if compared && !problem.message.is_empty() {
            self.field("message", &problem.message, theme.muted);
        }
        for frame in problem.frames.iter().rev() {
            let in_test = Group::of_path(&frame.location.file).is_some()
                && frame.function.starts_with("test");
            let function = if frame.function.is_empty() || in_test {
                String::new()
            } else {
                format!(" in {}", frame.function)
            };
            self.field(
                "at",
                &format!("{}:{}{function}", frame.location.file, frame.location.line),
                Style::new(),
            );
            if !frame.source.is_empty()
                && problem.call.as_ref().is_none_or(|call| !frame.source.contains(call))
            {
                self.field("", frame.source.trim(), theme.code);
            }
        }
    }

    fn output(&mut self, output: &str) {
        let shown: String = output.split_inclusive('\n').take(OUTPUT_LINES).collect();
        if !shown.is_empty() {
            self.field("printed", &shown, Style::new());
        }
        if shown.len() < output.len() {
            self.field("", &format!("… cut after {OUTPUT_LINES} lines"), self.theme.warning);
        }
    }

    fn summary(&mut self, purpose: Purpose, report: &Report, session: &Session) {
        let (theme, level) = (self.theme, report.level.level);
        let hidden_failed =
            report.hidden.as_ref().is_some_and(|hidden| hidden.status == Status::Failed);
        let advice = match (report.status, purpose.is_submission()) {
            (Status::Passed, true) if level >= session.levels() => {
                "Every level passes. Click the clock to finish.".into()
            }
            (Status::Passed, true) => {
                format!("{} passed. Go on to level {}.", levels(level), level + 1)
            }
            (Status::Passed, false) if purpose == Purpose::Debug => "These tests pass.".into(),
            (Status::Passed, false) => {
                "The public tests pass. F6 submits to the hidden ones too.".into()
            }
            _ if hidden_failed => {
                "Hidden tests fail. They check only what the spec states: reread its edge cases."
                    .into()
            }
            (status, _) => format!("This run: {}.", status.label()),
        };
        self.say(&advice, status_style(report.status, theme));
        report.note.iter().for_each(|note| self.say(note, theme.warning));
        for (group, counts) in report.counts() {
            let name = if group == Group::Candidate {
                "mine".into()
            } else {
                format!("{group:?}").to_lowercase()
            };
            self.field(&name, &tally(counts), Style::new());
        }
        if let Some(score) = report.score {
            self.field("score", &format!("{} of {}", score.earned, score.possible), Style::new());
        }
        self.field("level", &report.level.reason, Style::new());
        self.field("ran on", &report.backend, Style::new());
        report.groups.values().for_each(|results| self.output(&results.output));
    }
}

fn tally(counts: Counts) -> String {
    let others =
        [(counts.failures, "failed"), (counts.errors, "with errors"), (counts.skipped, "skipped")];
    let others = others
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, word)| format!(", {count} {word}"));
    if counts.tests == 0 {
        "no tests".into()
    } else {
        format!("{} of {} passed{}", counts.passed(), counts.tests, others.collect::<String>())
    }
}
