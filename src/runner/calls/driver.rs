//! Runs cases through a solution's driver, and starts it again whenever a case ends its process.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::protocol::{Error, Prints, Reply, encode};
use crate::language::{CALLS_FILE, Job};
use crate::problem::{CallCase, Interface, Value};
use crate::report::{Problem, ProblemKind, TracedLine};
use crate::runner::capture::relative;
use crate::runner::context::Evaluation;
use crate::runner::control::Stop;
use crate::runner::executor::{Chunk, Ending};
use crate::runner::failure::{self, Sources};

/// A driver may be silent for this much longer than a case's limit, as it reads and writes values.
const SLACK: Duration = Duration::from_millis(500);
/// It is given a second more for each so many bytes of the longest case.
const BYTES_PER_SECOND: f64 = 400_000.0;
/// What a remote host adds, where the limit covers the start of the process too.
const REMOTE_START: Duration = Duration::from_secs(3);
const MAX_LINE_BYTES: usize = 64 << 20;
const MAX_TRACED_LINES: usize = 2000;
const MAX_DUMP_BYTES: usize = 32 * 1024;

/// What a solution did in one case.
#[derive(Debug, Default)]
pub struct Trace {
    /// One for each call that returned.
    pub answers: Vec<Answer>,
    /// Why the call after those did not return.
    pub failure: Option<Failure>,
    /// The time inside the solution.
    pub time: Duration,
    pub output_cut: bool,
    /// If lines are traced, each with the index of its call.
    pub lines: Vec<(usize, TracedLine)>,
}

#[derive(Debug)]
pub struct Answer {
    pub value: Value,
    pub printed: String,
}

#[derive(Debug)]
pub struct Failure {
    pub problem: Problem,
    pub is_unfinished: bool,
    pub printed: String,
}

/// Hears of each case by its index.
pub trait Listener {
    fn started(&mut self, _index: usize) {}

    /// Returns whether to go on.
    fn ended(&mut self, _index: usize, _trace: Trace) -> bool {
        true
    }

    /// Whether the cases from `index` on are worth starting the driver again for.
    fn wants_restart(&mut self, _index: usize) -> bool {
        true
    }
}

impl Listener for () {}

/// What happened outside any case.
#[derive(Default)]
pub struct Outside {
    /// Such as a compile error. No further case has run.
    pub problem: Option<Problem>,
    /// What the solution printed as it was loaded.
    pub output: String,
}

pub struct Driver<'a> {
    evaluation: &'a Evaluation<'a>,
    pub job: Job,
    pub interface: &'a Interface,
    /// The longest that the calls of one case may take.
    pub case_limit: Duration,
}

impl<'a> Evaluation<'a> {
    pub fn driver(&'a self, check_types: bool) -> Result<Driver<'a>> {
        let interface = self.frozen.interface.as_ref().context("there is no interface")?;
        let mut job = self.frozen.job(None);
        job.language.calls_mode().driver(&mut job, interface, self, check_types)?;
        let case_limit = job.limits.time.unwrap_or(self.control.budget);
        Ok(Driver { evaluation: self, job, interface, case_limit })
    }
}

impl Driver<'_> {
    pub fn run(&self, cases: &[&CallCase], listener: &mut dyn Listener) -> Result<Outside> {
        let Evaluation { executor, control, .. } = self.evaluation;
        let lines: Vec<_> = cases.iter().map(|case| encode(case)).collect();
        let longest = lines.iter().map(String::len).max().unwrap_or(0);
        let silence =
            self.case_limit + SLACK + Duration::from_secs_f64(longest as f64 / BYTES_PER_SECOND);
        let mut job = self.job.clone();
        job.limits.silence = Some(silence);
        job.limits.time = Some(match executor.is_remote() {
            true => silence + REMOTE_START,
            false => Duration::from_secs(job.language.facts().start_seconds).max(silence),
        });
        let (mut next, mut output) = (0, None);
        loop {
            job.files.insert(CALLS_FILE.into(), lines[next..].concat().as_bytes().into());
            let mut process = Process::new(self, cases, next, listener);
            let ending = executor.run_suite(&job, control, &mut |chunk| process.take(chunk))?;
            let problem = process.finish(&job, &ending);
            let output = output.get_or_insert(std::mem::take(&mut process.load_output));
            let is_over = process.stopped_by_listener || process.next == cases.len();
            next = process.next;
            if problem.is_some()
                || is_over
                || control.stop().is_some()
                || !listener.wants_restart(next)
            {
                return Ok(Outside { problem, output: std::mem::take(output) });
            }
        }
    }

    fn overtime(&self) -> Problem {
        let message = format!("exceeded the time limit of {} s", self.case_limit.as_secs_f64());
        Problem::new(ProblemKind::Timeout, message)
    }
}

/// Reads the report of one start of the driver.
struct Process<'a> {
    driver: &'a Driver<'a>,
    cases: &'a [&'a CallCase],
    listener: &'a mut dyn Listener,
    /// The first case of this start, and the first that has not ended.
    first: usize,
    next: usize,
    running: Option<(Trace, Instant)>,
    folder: String,
    prints: Prints,
    line: Vec<u8>,
    /// Lines that are not part of the protocol.
    dump: String,
    load_output: String,
    load_problem: Option<Problem>,
    reached_end: bool,
    stopped_by_listener: bool,
    /// A case has reached its limit, and the rest of the report is ignored.
    ran_over: bool,
}

impl<'a> Process<'a> {
    fn new(
        driver: &'a Driver<'a>,
        cases: &'a [&'a CallCase],
        first: usize,
        listener: &'a mut dyn Listener,
    ) -> Self {
        Self {
            driver,
            cases,
            listener,
            first,
            next: first,
            running: None,
            folder: String::new(),
            prints: Prints::default(),
            line: Vec::new(),
            dump: String::new(),
            load_output: String::new(),
            load_problem: None,
            reached_end: false,
            stopped_by_listener: false,
            ran_over: false,
        }
    }

    fn take(&mut self, chunk: Chunk) -> Option<Stop> {
        match chunk {
            Chunk::Folder(folder) => self.folder = folder.into(),
            Chunk::Output(bytes) => self.prints.push(bytes),
            Chunk::Report(bytes) => {
                for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                    if self.line.len() > MAX_LINE_BYTES {
                        return Some(Stop::OutputLimit);
                    }
                    self.line.extend_from_slice(piece);
                    if piece.ends_with(b"\n") {
                        let line = std::mem::take(&mut self.line);
                        self.read_line(&String::from_utf8_lossy(&line));
                    }
                }
            }
        }
        // A driver that has nothing left to run ends by itself, and can then serve again.
        let has_more = self.next < self.cases.len();
        (has_more && (self.stopped_by_listener || self.ran_over)).then_some(Stop::Cancelled)
    }

    fn read_line(&mut self, line: &str) {
        if self.stopped_by_listener || self.ran_over {
            return;
        }
        match Reply::parse(line) {
            Some(Reply::CaseStarted) if self.running.is_none() && self.next < self.cases.len() => {
                let (printed, _) = self.prints.take(&self.folder);
                if self.next == self.first {
                    self.load_output = printed;
                }
                self.prints.start_case();
                self.listener.started(self.next);
                self.running = Some((Trace::default(), Instant::now()));
            }
            Some(Reply::Returned(value, time)) => self.take_answer(value, time),
            Some(Reply::Threw(error)) => {
                self.fail(self.problem(error, ProblemKind::Exception), false)
            }
            Some(Reply::NotImplemented(error)) => {
                self.fail(self.problem(error, ProblemKind::Exception), true);
            }
            Some(Reply::NotLoaded(error)) => {
                let kind = if error.syntax { ProblemKind::Compile } else { ProblemKind::Import };
                self.load_problem = Some(self.problem(error, kind));
            }
            Some(Reply::Line(line)) => {
                if let Some((trace, _)) = &mut self.running
                    && trace.lines.len() < MAX_TRACED_LINES
                {
                    trace.lines.push((trace.answers.len(), *line));
                }
            }
            Some(Reply::End) => self.reached_end = true,
            None if self.dump.len() + line.len() <= MAX_DUMP_BYTES => self.dump += line,
            None | Some(Reply::CaseStarted) => {}
        }
    }

    fn take_answer(&mut self, value: Value, time: Duration) {
        let Some((trace, _)) = &mut self.running else { return };
        let calls = self.cases[self.next].calls.len();
        trace.time += time;
        if trace.time > self.driver.case_limit {
            self.ran_over = trace.answers.len() + 1 < calls;
            return self.fail(self.driver.overtime(), false);
        }
        let (printed, is_cut) = self.prints.take_bounded(&self.folder);
        trace.output_cut |= is_cut;
        trace.answers.push(Answer { value, printed });
        if trace.answers.len() == calls {
            self.end_case();
        }
    }

    fn fail(&mut self, problem: Problem, is_unfinished: bool) {
        let printed = self.prints.take(&self.folder);
        self.fail_with(problem, is_unfinished, printed);
    }

    fn fail_with(
        &mut self,
        problem: Problem,
        is_unfinished: bool,
        (printed, is_cut): (String, bool),
    ) {
        if let Some((trace, _)) = &mut self.running {
            trace.output_cut |= is_cut;
            trace.failure = Some(Failure { problem, is_unfinished, printed });
            self.end_case();
        }
    }

    fn end_case(&mut self) {
        if let Some((trace, _)) = self.running.take() {
            self.stopped_by_listener = !self.listener.ended(self.next, trace);
            self.next += 1;
        }
    }

    fn problem(&self, mut error: Error, kind: ProblemKind) -> Problem {
        let sources = Sources::of(&self.driver.job);
        error.frames.iter_mut().for_each(|(file, ..)| *file = relative(file, &self.folder));
        let message = relative(&error.message, &self.folder);
        let mut frames = sources.frames(&error.frames);
        if frames.is_empty() {
            frames = sources
                .frames_in_text(&format!("{message}\n{}", relative(&error.trace, &self.folder)));
        }
        Problem { frames, ..Problem::new(kind, failure::brief(&message)) }
    }

    /// Fails the case that was under way, if any. Gives what keeps further cases from running.
    fn finish(&mut self, job: &Job, ending: &Ending) -> Option<Problem> {
        if self.stopped_by_listener || self.ran_over {
            return None;
        }
        let (printed, is_cut) = self.prints.take(&self.folder);
        let has_run_nothing = self.next == self.first && self.running.is_none();
        if has_run_nothing {
            self.load_output.clone_from(&printed);
        }
        if self.load_problem.is_some() || (self.reached_end && self.next == self.cases.len()) {
            return self.load_problem.take();
        }
        let Driver { evaluation, interface, .. } = self.driver;
        let explained = match ending {
            Ending::Unbuilt(output) => {
                job.language.calls_mode().explain_build(job, interface, output)
            }
            _ => None,
        };
        let ending = explained.map_or_else(|| ending.clone(), Ending::Unbuilt);
        let mut problem = failure::ending(job, &ending, &printed, evaluation.control.budget);
        let dumped = Sources::of(job).frames_in_dump(&relative(&self.dump, &self.folder));
        if !dumped.is_empty() {
            problem.frames = dumped;
        }
        let Some((trace, started)) = &mut self.running else {
            // Between two cases the process ends only through what the earlier one left behind.
            let is_stopped = matches!(ending, Ending::Stopped(Stop::Cancelled | Stop::Deadline));
            return (has_run_nothing || is_stopped).then_some(problem);
        };
        if ending == Ending::Stopped(Stop::TimeLimit) {
            // A remote host limits the whole process, so this case may not have had its time.
            if evaluation.executor.is_remote() && self.next > self.first {
                return None;
            }
            trace.time = started.elapsed().max(self.driver.case_limit);
            problem.message = self.driver.overtime().message;
        } else if let Ending::Exited(code) = ending
            && problem.kind == ProblemKind::EarlyExit
        {
            problem.message = format!("the process exited with status {code} during this call");
        }
        self.fail_with(problem, false, (printed, is_cut));
        None
    }
}
