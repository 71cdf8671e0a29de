//! What the results pane says about the selected row.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::actions::{Action, Menu};
use super::result_rows::Row;
use super::spec::Reader;
use crate::journal::{CaseRecord, Millis, Purpose, clock_time};
use crate::language::Mode;
use crate::problem::{Group, Level, without_question};
use crate::report::{
    Analysis, CUSTOM_INPUT, CallResult, Case, Example, Outcome, Problem, Report, Status, Step,
    Tone, TracedLine, Walkthrough, call_lines, levels_up_to,
};
use crate::runner::Progress;
use crate::session::{Results, RunPhase, RunState, Session};
use crate::ui::progress::{outcome_style, status_style, tone_style};
use crate::ui::theme::Theme;
use crate::ui::wrap::{prefixed, wrap, wrap_text};

/// The lines of output that are laid out, from its start.
const OUTPUT_LINES: usize = 500;
const EXPLAIN: (Action, &str) = (Action::Explain, "finds the smallest failing example");

pub fn lines(
    row: Row,
    results: &Results,
    session: &Session,
    reader @ (_, keymap): Reader,
    width: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let given = if session.part().manifest.mode == Mode::Io { "input" } else { "call" };
    let mut text = Text { lines: Vec::new(), width, given: Some(given), theme };
    match (row, &results.state) {
        (Row::Case(group, case), state) => {
            if let Some(time) = last_pass(session, group, case) {
                text.say(&format!("This test passed at {}.", clock_time(time)), theme.warning);
            }
            match (&case.problem, state) {
                (None, RunState::Tried) => text.verdict("ran", case),
                (None, _) if results.from_history => {
                    text.say(case.label(), outcome_style(case.outcome, theme))
                }
                (None, _) => text.verdict(case.label(), case),
                (Some(_), _) => {}
            }
            text.case(case);
            if case.outcome == Outcome::Failed && !case.calls.is_empty() {
                text.offer(&[(Action::StepThrough, "steps through it"), EXPLAIN], session, reader);
            }
            if results.from_history && case.outcome.is_trouble() {
                let key = keymap.key(&Action::Run);
                text.say(&format!("{key} runs the tests again, with full detail."), theme.muted);
            }
        }
        (Row::Problem(_, problem, output), _) => {
            text.problem(problem);
            text.output(output);
        }
        (Row::Summary, RunState::Done(report)) => {
            text.summary(results.purpose, report, session, reader)
        }
        (Row::Summary, RunState::Broken(error)) => text.say(error, theme.fail),
        (Row::Summary, RunState::Running { phase, .. }) => {
            text.say(&progress(phase, session), theme.muted)
        }
        (Row::Summary, RunState::Tried | RunState::Analysed(_)) => {}
        (Row::Analysis(analysis), _) => text.analysis(analysis, session, reader),
        (Row::Step(walk, step), _) => text.step(walk, step),
    }
    text.lines
}

/// When a test that fails now last passed, on the candidate's clock.
pub fn last_pass(session: &Session, group: Group, case: &Case) -> Option<Millis> {
    if !case.outcome.is_trouble() || case.outcome == Outcome::Interrupted {
        return None;
    }
    let passed = |old: &CaseRecord| old.group == group && old.id == case.id && old.outcome.passed();
    let mut runs = session.attempt().runs.iter();
    runs.rfind(|run| run.what.cases.iter().any(passed)).map(|run| run.elapsed)
}

fn progress(phase: &RunPhase, session: &Session) -> String {
    let is_compiled = session.part().manifest.language.facts().compiled;
    match phase {
        RunPhase::Starting | RunPhase::LevelChosen(_) if is_compiled => {
            "Compiling. The first build takes the longest, and you can go on typing.".into()
        }
        RunPhase::Starting => "Starting. You can go on typing.".into(),
        RunPhase::Preparing => Progress::PREPARING.into(),
        RunPhase::Analysing(text) => format!("{text}."),
        RunPhase::Probed(level) => format!("Detecting the level: level {level} is probed."),
        RunPhase::LevelChosen(choice) => format!("{choice}."),
        RunPhase::Test { group, level, name } => {
            format!("Running {name} ({group}, level {level}).")
        }
    }
}

struct Text<'a> {
    lines: Vec<Line<'static>>,
    width: usize,
    /// The label of what a test gave the solution.
    given: Option<&'static str>,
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

    fn verdict(&mut self, word: &str, case: &Case) {
        let line = format!("{word} in {:.1} ms", case.seconds * 1000.0);
        self.say(&line, outcome_style(case.outcome, self.theme));
    }

    fn case(&mut self, case: &Case) {
        // First, since a flood would push a last line out of sight.
        if case.output_cut {
            self.say("The output was cut: there was too much of it.", self.theme.warning);
        }
        case.problem.iter().for_each(|problem| self.problem(problem));
        if case.calls.is_empty() {
            self.output(&case.output);
        } else if case.calls.len() > 1 || case.problem.is_none() || !case.output.is_empty() {
            self.lines.push(Line::default());
            self.calls(&case.calls);
        }
        if !case.id.is_empty() && case.id != CUSTOM_INPUT && case.calls.is_empty() {
            self.field("test", &case.id, self.theme.muted);
        }
    }

    fn calls(&mut self, calls: &[CallResult]) {
        for (line, tone) in call_lines(calls).into_iter().take(OUTPUT_LINES) {
            let line = [Span::styled(line, tone_style(tone, self.theme))];
            self.lines.extend(wrap(&line, self.width, &Span::raw("      ")));
        }
    }

    fn problem(&mut self, problem: &Problem) {
        let theme = self.theme;
        let compared = problem.expected.is_some() && problem.actual.is_some();
        if !compared {
            self.say(&problem.message, theme.fail);
        }
        for (label, value, tone) in problem.fields(self.given) {
            let style = if tone == Tone::Plain { theme.code } else { tone_style(tone, theme) };
            self.field(label, value, style);
        }
        for (line, tone) in problem.diff_lines() {
            self.say(line, if tone == Tone::Plain { theme.muted } else { tone_style(tone, theme) });
        }
        if compared && !problem.message.is_empty() && problem.message != problem.kind.label() {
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
            let file = without_question(&frame.location.file);
            self.field("at", &format!("{file}:{}{function}", frame.location.line), Style::new());
            if !frame.source.is_empty()
                && problem.call.as_ref().is_none_or(|call| !frame.source.contains(call))
            {
                self.field("", frame.source.trim(), theme.code);
            }
        }
    }

    /// Names the keys of those actions that this person may use now.
    fn offer(&mut self, offers: &[(Action, &str)], session: &Session, (seat, keymap): Reader) {
        let is_open = |action: &Action| {
            action.is_offered(session.seat(seat).role, session)
                && (*action != Action::Explain
                    || session.visibility(seat).hints(Level::FIRST).is_ok())
        };
        let open = offers.iter().filter(|(action, _)| is_open(action));
        let sentences: Vec<_> = open
            .map(|(action, what)| format!("{} {what}.", keymap.way_to(action, &Action::PALETTE)))
            .collect();
        if !sentences.is_empty() {
            self.say(&sentences.join(" "), self.theme.muted);
        }
    }

    fn analysis(&mut self, analysis: &Analysis, session: &Session, reader: Reader) {
        let (Analysis::Example(search), Some(Example { case, repeats, .. })) =
            (analysis, analysis.example())
        else {
            for (tone, line) in analysis.lines(self.width) {
                self.say(&line, tone_style(tone, self.theme));
            }
            return;
        };
        if !repeats {
            self.say(&search.summary(), self.theme.warning);
        }
        self.calls(&case.calls);
        let given = if case.calls.is_empty() { None } else { self.given.take() };
        case.problem.iter().for_each(|problem| self.problem(problem));
        self.given = self.given.or(given);
        let offers = [
            (Action::CopyTest, "keeps it as your test"),
            (Action::StepThrough, "steps through it"),
        ];
        self.offer(&offers, session, reader);
        if *repeats {
            self.say(&search.summary(), self.theme.muted);
        }
    }

    fn step(&mut self, walk: &Walkthrough, step: &Step) {
        match step {
            Step::Call(call) if call.wrong => walk.problem.iter().for_each(|it| self.problem(it)),
            Step::Call(call) => {
                self.field("call", &call.call, self.theme.code);
                self.field("returned", call.actual.as_deref().unwrap_or("nothing"), Style::new());
            }
            Step::Line(line) => self.variables(line),
        }
        if let Step::Call(call) = step {
            self.output(&call.printed);
        }
        if walk.is_cut && !matches!(step, Step::Line(line) if !line.is_last) {
            self.say(Walkthrough::CUT, self.theme.warning);
        }
    }

    /// What has changed comes first, so that a short pane shows it.
    fn variables(&mut self, line: &TracedLine) {
        let theme = self.theme;
        match &line.returned {
            Some(value) => self.field("returned", value, theme.code),
            None => {
                self.say(&format!("Before line {} of {}:", line.line, line.function), theme.muted)
            }
        }
        let longest =
            line.variables.iter().map(|it| it.name.len()).max().unwrap_or(0).min(self.width / 3);
        let (changed, same): (Vec<_>, Vec<_>) = line.variables.iter().partition(|it| it.changed);
        for variable in changed.into_iter().chain(same) {
            let (mark, style) =
                if variable.changed { ('*', theme.warning) } else { (' ', Style::new()) };
            let name = Span::styled(
                format!("{mark}{:<longest$} ", variable.name),
                style.patch(theme.muted),
            );
            let lines = wrap_text(&variable.value, style, self.width.saturating_sub(name.width()));
            self.lines.extend(prefixed(name, lines));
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

    fn summary(
        &mut self,
        purpose: Purpose,
        report: &Report,
        session: &Session,
        (seat, keymap): Reader,
    ) {
        let (theme, level) = (self.theme, report.level.level);
        let hidden_failed =
            report.hidden.as_ref().is_some_and(|hidden| hidden.status == Status::Failed);
        let may_finish = Action::Finish.is_offered(session.seat(seat).role, session);
        let (kind, is_solved) =
            (report.level.kind(), session.attempt().submitted >= session.levels());
        let is_last = if report.level.question { is_solved } else { level >= session.levels() };
        let advice = match (report.passes_authors_tests(), purpose) {
            (true, Purpose::Submit) if is_last && may_finish => {
                let way = keymap.way_to(&Action::Finish, &Action::PALETTE);
                format!("Every {} passes. To stop the clock: {way}.", kind.noun())
            }
            (true, Purpose::Submit | Purpose::ExamResult) if is_last => {
                format!("Every {} passes.", kind.noun())
            }
            (true, Purpose::Submit) if report.level.question && report.level.only => {
                let key = keymap.way_to(&Action::Menu(Menu::Levels), &Action::PALETTE);
                format!("Question {level} passed. {key} lists the others.")
            }
            (true, Purpose::Submit) => {
                format!("{} passed. Go on to level {}.", levels_up_to(level), level.next())
            }
            (true, Purpose::ExamResult) => format!("{} passed.", report.level.extent()),
            (true, Purpose::Run) if session.part().manifest.only_tests == Some(Group::Public) => {
                format!(
                    "The tests pass, and there are no hidden ones. {} submits.",
                    keymap.way_to(&Action::Submit, &Action::PALETTE)
                )
            }
            (true, Purpose::Run) => {
                format!(
                    "The public tests pass. {} submits to the hidden ones too.",
                    keymap.way_to(&Action::Submit, &Action::PALETTE)
                )
            }
            (_, Purpose::Debug) if report.status == Status::Passed => "These tests pass.".into(),
            _ if hidden_failed => {
                "Hidden tests fail. They check only what the spec states: reread its edge cases."
                    .into()
            }
            _ => format!("This run: {}.", report.status.label()),
        };
        if report.passes_authors_tests() {
            self.say(&advice, theme.pass);
            if report.status == Status::Passed
                && let Some(note) = &report.note
            {
                self.say(note, theme.muted);
            }
        } else {
            self.say(&advice, status_style(report.status, theme));
            report.note.iter().for_each(|note| self.say(note, theme.warning));
        }
        if hidden_failed && session.part().manifest.mode == Mode::Calls {
            self.offer(&[EXPLAIN], session, (seat, keymap));
        }
        for (group, counts) in report.counts() {
            let name = if group == Group::Candidate {
                "mine".into()
            } else {
                format!("{group:?}").to_lowercase()
            };
            self.field(&name, &counts.out_of_all(), Style::new());
        }
        if let Some(score) = report.score_text()
            && report.hidden.as_ref().is_some_and(|it| it.counts.tests > 0)
        {
            let score = score.trim_start_matches("score ").replacen('/', " of ", 1);
            self.field("score", &score, Style::new());
        }
        self.field(kind.noun(), &format!("{level}: {}", report.level.reason), Style::new());
        self.field("ran on", &report.backend, Style::new());
        report.groups.values().for_each(|results| self.output(&results.output));
    }
}
