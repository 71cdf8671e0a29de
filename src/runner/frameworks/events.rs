//! Reads a harness's report, as it arrives, into cases. Every framework's harness writes the same
//! JSON lines, which `docs/languages.md` describes.

use std::time::Instant;

use serde::Deserialize;

use super::asserted_call;
use crate::exercise::TestFile;
use crate::language::Job;
use crate::problem::Level;
use crate::report::{Case, GroupReport, Location, Outcome, Problem, ProblemKind, difference};
use crate::runner::capture::{MAX_TESTS, Transcript, relative};
use crate::runner::executor::{Chunk, Ending};
use crate::runner::failure::{self, Sources};

const MAX_LINE_BYTES: usize = 2 << 20;
const MAX_DUMP_BYTES: usize = 32 * 1024;
const MAX_NAME_CHARS: usize = 1000;

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Plan {
        tests: u32,
    },
    /// The tests of one more file, from a framework that loads each only when its turn comes.
    Found {
        tests: u32,
    },
    Start {
        id: String,
        name: String,
        file: String,
        line: u32,
    },
    Finish {
        outcome: Outcome,
        seconds: f64,
        #[serde(flatten)]
        detail: Detail,
    },
    /// Trouble outside any test.
    Problem(Detail),
    /// Where the tests were when the process was told to end.
    Stack(Detail),
    End,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Detail {
    kind: Option<ProblemKind>,
    message: String,
    expected: Option<String>,
    actual: Option<String>,
    /// The assertion does not say which of its operands is the expected one.
    either_order: bool,
    difference: Option<Difference>,
    /// File, line and function, outermost first.
    frames: Vec<(String, u32, String)>,
}

/// Where two large values first differ.
#[derive(Deserialize)]
struct Difference {
    at: String,
    expected: String,
    actual: String,
}

pub struct Collector<'a> {
    job: &'a Job,
    sources: Sources<'a>,
    tests: &'a [TestFile],
    /// Takes a test's level and name.
    on_start: &'a dyn Fn(Level, &str),
    on_case: &'a mut dyn FnMut(&mut Case),
    folder: String,
    transcript: Transcript,
    line: Vec<u8>,
    /// Lines that are not events: an interpreter's own account of its stack.
    dump: String,
    stack: Detail,
    running: Option<(Case, Instant)>,
    cases: Vec<Case>,
    problem: Option<Problem>,
    planned: Option<u32>,
    found: u32,
    ended: bool,
}

impl<'a> Collector<'a> {
    pub fn new(
        job: &'a Job,
        tests: &'a [TestFile],
        on_start: &'a dyn Fn(Level, &str),
        on_case: &'a mut dyn FnMut(&mut Case),
    ) -> Self {
        let (folder, transcript, line, dump, stack) = Default::default();
        let (running, cases, problem, planned, ended) = Default::default();
        Self {
            job,
            sources: Sources::of(job),
            tests,
            on_start,
            on_case,
            folder,
            transcript,
            line,
            dump,
            stack,
            running,
            cases,
            problem,
            planned,
            found: 0,
            ended,
        }
    }

    pub fn take(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Folder(folder) => self.folder = folder.into(),
            Chunk::Output(bytes) => self.transcript.push(bytes),
            Chunk::Report(bytes) => {
                for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                    if self.line.len() < MAX_LINE_BYTES {
                        self.line.extend_from_slice(piece);
                    }
                    if piece.ends_with(b"\n") {
                        let line = std::mem::take(&mut self.line);
                        self.read_line(&String::from_utf8_lossy(&line));
                    }
                }
            }
        }
    }

    /// The group's report. Without the closing event it is never a pass, whatever the exit status.
    pub fn finish(mut self, ending: Ending, budget: std::time::Duration) -> GroupReport {
        let output = self.transcript.outside.text(&self.folder);
        let running = self.running.take();
        let complete = self.ended && running.is_none() && matches!(ending, Ending::Exited(_));
        if !complete {
            let case = running.map(|(mut case, started)| {
                case.seconds = started.elapsed().as_secs_f64();
                self.attach_output(&mut case);
                case
            });
            let last_output = case.as_ref().map_or(&output, |case| &case.output);
            let mut problem = failure::ending(self.job, &ending, last_output, budget);
            let sources = &self.sources;
            let stack = [sources.frames(&self.stack.frames), sources.frames_in_dump(&self.dump)];
            if let Some(frames) = stack.into_iter().find(|frames| !frames.is_empty()) {
                problem.frames = frames;
            }
            // A harness that says why it gives up knows better than its exit status does.
            if let Some(said) = self.problem.take()
                && !matches!(ending, Ending::Stopped(_))
            {
                problem = said;
            }
            match case {
                Some(case) => self.push(Case {
                    outcome: problem.kind.outcome(),
                    problem: Some(problem),
                    ..case
                }),
                None => self.problem = Some(problem),
            }
        }
        let planned = match self.planned {
            _ if self.problem.is_some() => None,
            None if complete => Some(0),
            planned => planned,
        };
        let planned = planned.map(|planned| planned.max(self.cases.len() as u32));
        GroupReport {
            output,
            planned,
            found: self.found,
            ..GroupReport::new(self.cases, self.problem)
        }
    }

    fn read_line(&mut self, line: &str) {
        match serde_json::from_str(line) {
            Ok(event) => self.read_event(event),
            Err(_) if self.dump.len() + line.len() <= MAX_DUMP_BYTES => self.dump.push_str(line),
            Err(_) => {}
        }
    }

    fn read_event(&mut self, event: Event) {
        match event {
            Event::Plan { tests } => self.planned = Some(tests),
            Event::Found { tests } => self.found = self.found.saturating_add(tests),
            Event::Start { .. } if self.running.is_some() => {
                self.refuse("a test's result is missing from the report".into());
            }
            Event::Start { .. } if self.cases.len() >= MAX_TESTS => {
                self.refuse(format!("the group has more than {MAX_TESTS} tests"));
            }
            Event::Start { id, name, file, line } => {
                let file = self.sources.resolve(&relative(&file, &self.folder));
                let test = self.tests.iter().find(|test| Some(test.path.as_str()) == file);
                let case = Case {
                    id: difference::shorten(&id, MAX_NAME_CHARS),
                    name: difference::shorten(&name, MAX_NAME_CHARS),
                    level: test.or(self.tests.first()).map_or(Level::FIRST, |test| test.level),
                    outcome: Outcome::Error,
                    seconds: 0.0,
                    location: file.map(|file| Location { file: file.into(), line: line.max(1) }),
                    problem: None,
                    output: String::new(),
                    output_cut: false,
                    calls: Vec::new(),
                };
                (self.on_start)(case.level, &case.name);
                self.running = Some((case, Instant::now()));
            }
            Event::Finish { outcome, seconds, detail } => {
                if let Some((case, _)) = self.running.take() {
                    self.finish_case(Case { outcome, seconds, ..case }, detail);
                }
            }
            Event::Problem(detail) if self.problem.is_none() => {
                self.problem = Some(self.describe(detail, ProblemKind::Import));
            }
            Event::Problem(_) => {}
            Event::Stack(detail) => self.stack = detail,
            Event::End => self.ended = true,
        }
    }

    fn refuse(&mut self, why: String) {
        self.problem.get_or_insert(Problem::new(ProblemKind::Crash, why));
    }

    fn finish_case(&mut self, mut case: Case, detail: Detail) {
        self.attach_output(&mut case);
        if case.outcome.is_trouble() {
            let failed = case.outcome == Outcome::Failed;
            let kind = if failed { ProblemKind::Assertion } else { ProblemKind::Exception };
            let problem = self.describe(detail, kind);
            let unfinished = case.outcome == Outcome::Unfinished
                || (!failed && self.job.language.definition().message_is_marker(&problem.message));
            case.outcome = if unfinished { Outcome::Unfinished } else { problem.kind.outcome() };
            case.problem = Some(problem);
        }
        self.push(case);
    }

    fn attach_output(&mut self, case: &mut Case) {
        let output = self.transcript.take_test();
        case.output = output.text(&self.folder);
        case.output_cut = output.is_cut();
    }

    fn push(&mut self, mut case: Case) {
        (self.on_case)(&mut case);
        self.cases.push(case);
    }

    fn describe(&self, mut detail: Detail, usual: ProblemKind) -> Problem {
        let sources = &self.sources;
        for (file, ..) in &mut detail.frames {
            *file = relative(file, &self.folder);
        }
        let message = relative(detail.message.trim_end(), &self.folder);
        let mut problem = Problem::new(detail.kind.unwrap_or(usual), failure::brief(&message));
        problem.frames = sources.frames(&detail.frames);
        if problem.frames.is_empty() {
            problem.frames = sources.frames_in_text(&message);
        }
        let statement = sources.failing_statement(&problem.frames);
        let found = statement.and_then(|statement| asserted_call::in_statement(&statement));
        let swapped = detail.either_order && found.as_ref().is_some_and(|call| call.operand == 1);
        let ordered =
            |expected, actual| if swapped { (actual, expected) } else { (expected, actual) };
        problem.call = found.map(|call| call.source);
        if let Some((expected, actual)) = detail.expected.zip(detail.actual) {
            let (expected, actual) = ordered(expected, actual);
            difference::of_values(&mut problem, &expected, &actual);
        }
        if let Some(Difference { at, expected, actual }) = detail.difference {
            let (expected, actual) = ordered(expected, actual);
            problem.diff = Some(difference::at_path(&at, &expected, &actual));
        }
        problem
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::language::{Language, Limits, Step, Tree};
    use crate::report::Status;

    const REPORT: &str = r#"{"event":"plan","tests":2}
{"event":"start","id":"a","name":"a","file":"t.py","line":1}
{"event":"finish","outcome":"passed","seconds":0}
{"event":"start","id":"b","name":"b","file":"t.py","line":2}
{"event":"finish","outcome":"passed","seconds":0}
{"event":"end"}
"#;

    fn empty_job(language: Language) -> Job {
        Job {
            language,
            entry: language.facts().entry.into(),
            files: Tree::new(),
            build: Vec::new(),
            run: Step::default(),
            limits: Limits { time: None, silence: None, memory_mb: 0, overhead_mb: 0 },
            judge0_language_id: None,
            compiler_flags: Vec::new(),
        }
    }

    fn status_of(report: &[u8], chunk_size: usize) -> Status {
        let job = empty_job(Language::Python);
        let mut ignore = |_: &mut Case| {};
        let mut collector = Collector::new(&job, &[], &|_, _| {}, &mut ignore);
        report.chunks(chunk_size).for_each(|bytes| collector.take(Chunk::Report(bytes)));
        collector.finish(Ending::Exited(0), Duration::ZERO).status
    }

    #[test]
    fn an_endless_java_stack_keeps_its_two_ends_with_their_source() {
        let source = "step();\n".repeat(20_000) + "public class Solution {}";
        let mut job = empty_job(Language::Java);
        job.files.insert("Solution.java".into(), source.as_bytes().into());
        let frames =
            Vec::from_iter((1..=20_000).map(|line| ("Solution.java".into(), line, "f".into())));
        let frames = Sources::of(&job).frames(&frames);
        assert!(frames.iter().map(|frame| frame.location.line).eq((1..=10).chain(19_991..=20_000)));
        assert!(frames.iter().all(|frame| frame.source == "step();"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn only_a_whole_report_passes(cut in 0..REPORT.len(), size in 1..50usize) {
            prop_assert_eq!(status_of(REPORT.as_bytes(), size), Status::Passed);
            prop_assert_eq!(status_of(&REPORT.as_bytes()[..cut], size), Status::Failed);
        }

        #[test]
        fn a_report_with_a_damaged_result_never_passes(nth in 0..2usize, junk in any::<Vec<u8>>()) {
            let (at, _) = REPORT.match_indices("passed").nth(nth).unwrap();
            let damaged = [&REPORT.as_bytes()[..at], b"?", &junk, &REPORT.as_bytes()[at..]].concat();
            prop_assert_eq!(status_of(&damaged, 7), Status::Failed);
        }
    }
}
