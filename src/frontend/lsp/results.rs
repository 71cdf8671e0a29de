//! Tells the editor how a run ended: as the command's answer, as text, and as diagnostics.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use lsp_server::{ErrorCode, RequestId};
use serde_json::{Value, json};

use super::client::Client;
use super::document::Document;
use crate::assist::{Range, Severity};
use crate::exercise::read_text;
use crate::ordering::IntoMap;
use crate::report::{Location, Outcome, Problem, Report, Run, Tone};
use crate::session::{RunState, Session};
use crate::system::uri_of;
use crate::text::{Buffer, printable, truncate};

/// How much of a value a diagnostic quotes, in columns. The report has the rest.
const VALUE_LIMIT: usize = 200;

const ANALYSIS_WIDTH: usize = 80;

/// Diagnostics by document URI.
type Marks = BTreeMap<String, Vec<Value>>;

pub struct Reporter {
    client: Rc<Client>,
    /// The request that the run under way will answer.
    pending_request: Option<RequestId>,
    /// The serial of the last run that was reported.
    reported: usize,
    failures: Marks,
    lint: Marks,
}

impl Reporter {
    pub fn new(client: Rc<Client>) -> Self {
        Self {
            client,
            pending_request: None,
            reported: 0,
            failures: Marks::new(),
            lint: Marks::new(),
        }
    }

    pub fn answer_later(&mut self, id: RequestId) {
        self.cancel_pending_request();
        self.pending_request = Some(id);
    }

    /// Drops all that belongs to an attempt which has been left.
    pub fn forget_runs(&mut self) {
        self.cancel_pending_request();
        self.reported = 0;
        self.set_failures(Marks::new());
    }

    fn cancel_pending_request(&mut self) {
        if let Some(id) = self.pending_request.take() {
            self.client.refuse(id, ErrorCode::RequestCanceled, "the run was cancelled");
        }
    }

    /// Reports the session's latest run, once, when it has ended.
    pub fn report(&mut self, session: &Session, documents: &[Document]) {
        let ended = session.results().filter(|results| !results.is_running());
        let Some(results) = ended.filter(|results| results.serial != self.reported) else { return };
        self.reported = results.serial;
        match &results.state {
            RunState::Done(report) => {
                let marker = Marker { session, documents, client: &self.client };
                self.set_failures(marker.failures(report));
                self.announce(&session.exercise().name, report);
            }
            RunState::Analysed(analysis) => {
                let mut lines = analysis.lines(ANALYSIS_WIDTH);
                if let Some(example) = analysis.example() {
                    let advice = "“Keep the example as my own test” writes this for you:";
                    lines.push((Tone::Heading, advice.into()));
                    lines
                        .extend(example.lines.iter().map(|it| (Tone::Plain, printable(it).into())));
                }
                self.deliver(analysis.json(), analysis.headline(), &lines);
            }
            RunState::Broken(reason) => match self.pending_request.take() {
                Some(id) => self.client.refuse(id, ErrorCode::RequestFailed, reason),
                None => self.client.warn(reason),
            },
            RunState::Running { .. } | RunState::Tried => {}
        }
    }

    fn announce(&mut self, exercise: &str, report: &Report) {
        let run = Run { report: report.clone(), revealed: None };
        let (result, lines) = (crate::report::json(exercise, &run), crate::report::lines(&run));
        let (tone, mut summary) = lines.last().cloned().unwrap_or((Tone::Plain, String::new()));
        summary.extend(report.group_tallies().map(|tally| format!(" · {tally}")));
        self.deliver(result, (tone, summary), &lines);
    }

    fn deliver(
        &mut self,
        mut result: Value,
        (tone, summary): (Tone, String),
        lines: &[(Tone, String)],
    ) {
        result["summary"] = toned(tone, &summary);
        result["lines"] = lines.iter().map(|(tone, text)| toned(*tone, text)).collect();
        if self.client.options.status {
            self.client.notify("greenroom/results", result.clone());
        } else {
            self.client.log(&lines.iter().flat_map(|(_, line)| [line, "\n"]).collect::<String>());
            self.client.tell(&summary);
        }
        if let Some(id) = self.pending_request.take() {
            self.client.answer(id, result);
        }
    }

    /// Lint goes through here too, since one publication replaces all of a file's diagnostics.
    pub fn set_lint(&mut self, uri: &str, diagnostics: Vec<Value>) {
        self.lint.insert(uri.into(), diagnostics);
        self.publish(uri);
    }

    fn set_failures(&mut self, failures: Marks) {
        let old = std::mem::replace(&mut self.failures, failures);
        let uris: BTreeSet<_> = old.keys().chain(self.failures.keys()).collect();
        uris.into_iter().for_each(|uri| self.publish(uri));
    }

    fn publish(&self, uri: &str) {
        let both = [&self.failures, &self.lint].into_iter().filter_map(|marks| marks.get(uri));
        let params = json!({"uri": uri, "diagnostics": both.flatten().collect::<Vec<_>>()});
        self.client.notify("textDocument/publishDiagnostics", params);
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        self.forget_runs();
    }
}

/// Finds the lines on which to mark failures.
struct Marker<'a> {
    session: &'a Session,
    documents: &'a [Document],
    client: &'a Client,
}

impl Marker<'_> {
    fn failures(&self, report: &Report) -> Marks {
        // A clean run says so too, to an editor that is waiting to hear.
        let mut marks: Marks =
            self.documents.iter().map(|d| (d.uri.clone(), Vec::new())).into_map();
        for group in report.groups.values() {
            let outside = group.problem.iter().map(|p| (p.kind.label(), Outcome::Error, p, None));
            let failed = group.cases.iter().filter(|case| case.outcome.is_trouble());
            let cases = failed.filter_map(|case| {
                Some((&*case.name, case.outcome, case.problem.as_ref()?, case.location.as_ref()))
            });
            for (name, outcome, problem, test) in outside.chain(cases) {
                let severity = match outcome {
                    Outcome::Unfinished | Outcome::Interrupted => Severity::Note,
                    _ => Severity::Error,
                };
                for (uri, range) in self.places(problem, test).iter().map(|at| self.line(at)) {
                    marks.entry(uri).or_default().push(json!({
                        "range": range,
                        "severity": severity.code(),
                        "source": "greenroom",
                        "message": message(name, problem),
                    }));
                }
            }
        }
        marks
    }

    /// The line of the solution that raised. A wrong answer has none, so it is marked in its test,
    /// and, for an editor with no results panel, at the top of the solution, where it will be seen.
    fn places(&self, problem: &Problem, test: Option<&Location>) -> Vec<Location> {
        let exercise = self.session.exercise();
        let frames = || problem.frames.iter().rev().map(|frame| &frame.location);
        let top = Location { file: self.session.entry(), line: 1 };
        match frames().find(|at| exercise.manifest.solution_paths().any(|path| path == at.file)) {
            Some(raised) => vec![raised.clone()],
            None => (frames().next().or(test).cloned().into_iter())
                .chain((!self.client.options.status).then_some(top))
                .collect(),
        }
    }

    fn line(&self, Location { file, line }: &Location) -> (String, Range) {
        let path = self.session.exercise().dir.join(file);
        let (uri, text) = match self.documents.iter().find(|document| document.file == *file) {
            Some(document) => (document.uri.clone(), document.text.clone()),
            None => (uri_of(&path), Buffer::from(&*read_text(&path).unwrap_or_default())),
        };
        let line = (line.saturating_sub(1) as usize).min(text.last_line());
        let code = text.line_start(line) + text.indentation(line).len()..text.line_end(line);
        (uri, Range::of(code, &text, self.client.encoding))
    }
}

fn toned(tone: Tone, text: &str) -> Value {
    json!({"tone": format!("{tone:?}").to_lowercase(), "text": text})
}

fn message(name: &str, problem: &Problem) -> String {
    let short =
        |text: &str| truncate(text.lines().next().unwrap_or_default(), VALUE_LIMIT).into_owned();
    let mut lines = vec![format!("{name}: {}", short(&problem.message))];
    lines.extend(
        problem.fields(Some("call")).map(|(label, value, _)| format!("{label} {}", short(value))),
    );
    printable(&lines.join("\n")).into()
}
