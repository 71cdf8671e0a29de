//! Turns the way in which a program ended, and what it said, into a problem with places to jump to.

use std::cell::OnceCell;
use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;

use super::control::Stop;
use super::executor::Ending;
use crate::language::{Job, SUPPORT};
use crate::problem::Group;
use crate::report::{Frame, Location, Problem, ProblemKind, difference};
use crate::text::without_bom;

const MAX_FRAMES: usize = 20;
const MAX_MESSAGE_LINES: usize = 40;
const MAX_LINE_CHARS: usize = 400;
/// How many lines one statement may take.
const STATEMENT_LINES: usize = 30;
const OUT_OF_MEMORY: [&str; 6] = [
    "MemoryError",
    "std::bad_alloc",
    "out of memory",
    "Allowed memory size",
    "memory allocation of",
    "allocation failed",
];

const OUT_OF_STACK: [&str; 4] = [
    "has overflowed its stack",
    "fatal error: stack overflow",
    "java.lang.StackOverflowError",
    "Maximum call stack size",
];
const STACK_OVERFLOW: &str = "stack overflow: the recursion is endless, or too deep";

/// The problem of a program that did not end as it should. `said` is what it printed last.
pub fn ending(job: &Job, ending: &Ending, said: &str, budget: Duration) -> Problem {
    let seconds = |time: Duration| format!("{} s", time.as_secs_f64());
    let memory = format!("used more than {} MB of memory", job.limits.memory_mb);
    let (kind, message) = match ending {
        Ending::Unbuilt(printed) => {
            let mut problem = Problem::new(ProblemKind::Compile, brief(printed));
            problem.frames = Sources::of(job).first_error_in(printed).into_iter().collect();
            return problem;
        }
        Ending::Stopped(Stop::Cancelled) => (ProblemKind::Interrupted, "cancelled".into()),
        Ending::Stopped(Stop::Deadline) => {
            (ProblemKind::Timeout, format!("still running after {}", seconds(budget)))
        }
        Ending::Stopped(Stop::TimeLimit) => {
            let limit = seconds(job.limits.time.unwrap_or(budget));
            (ProblemKind::Timeout, format!("exceeded the time limit of {limit}"))
        }
        Ending::Stopped(Stop::OutputLimit) => {
            (ProblemKind::Runtime, "printed more than the limit on output".into())
        }
        Ending::Stopped(Stop::MemoryLimit) => (ProblemKind::Memory, memory),
        Ending::Stopped(Stop::StackOverflow) => (ProblemKind::Crash, STACK_OVERFLOW.into()),
        _ if OUT_OF_STACK.iter().any(|sign| said.contains(sign)) => {
            (ProblemKind::Crash, STACK_OVERFLOW.into())
        }
        _ if said.lines().last().is_some_and(|line| line.starts_with("RecursionError")) => (
            ProblemKind::Crash,
            format!("{STACK_OVERFLOW} for Python's own limit, which sys.setrecursionlimit raises"),
        ),
        _ if OUT_OF_MEMORY.iter().any(|sign| said.contains(sign)) => (ProblemKind::Memory, memory),
        Ending::Signalled(signal) => {
            let name = signal_hook::low_level::signal_name(*signal).unwrap_or("a signal");
            (ProblemKind::Crash, format!("the process was killed by {name}"))
        }
        Ending::Exited(code) => (
            ProblemKind::EarlyExit,
            format!("the process exited with status {code} before the tests had ended"),
        ),
    };
    Problem { frames: Sources::of(job).frames_in_text(said), ..Problem::new(kind, message) }
}

/// A message of a size that can be read.
pub fn brief(message: &str) -> String {
    difference::first_lines(message.trim(), MAX_MESSAGE_LINES, MAX_LINE_CHARS)
}

/// The exercise's own files in a job.
pub struct Sources<'a> {
    job: &'a Job,
    /// Each path with the name that the runtime knows it by, where that is not its path.
    runtime_names: OnceCell<Vec<(&'a str, String)>>,
}

impl<'a> Sources<'a> {
    pub fn of(job: &'a Job) -> Self {
        Self { job, runtime_names: OnceCell::new() }
    }

    /// The exercise's file that a tool means by `name`.
    pub fn resolve(&self, name: &str) -> Option<&'a str> {
        let job = self.job;
        let name = name.trim_start_matches("file://").trim_start_matches("./");
        let mut own =
            job.files.keys().map(String::as_str).filter(|path| !path.starts_with(SUPPORT));
        let definition = job.language.definition();
        let named = |path| Some((path, definition.runtime_file_name(path, &job.text(path))?));
        let names = self.runtime_names.get_or_init(|| own.clone().map_while(named).collect());
        if !names.is_empty() {
            let bare = name.rsplit('/').next()?;
            return (names.iter().filter(|(_, known)| known == bare).map(|(path, _)| *path))
                .min_by_key(|path| (*path != name, Group::of_path(path) == Some(Group::Public)));
        }
        // `#include "../../solution.h"` gives a name that goes down and up again.
        let mut parts = Vec::new();
        for part in name.split('/') {
            if part != ".." || parts.pop().is_none() {
                parts.push(part);
            }
        }
        let name = parts.join("/");
        own.find(|path| *path == name)
    }

    /// Keeps the frames that are in the exercise, and one turn of a recursion.
    pub fn frames(&self, stack: &[(String, u32, String)]) -> Vec<Frame> {
        let frames =
            stack.iter().filter_map(|(file, line, function)| self.frame(file, *line, function));
        self.shown(frames.collect())
    }

    /// The frames in the stack that Python prints, innermost first, when it is killed.
    pub fn frames_in_dump(&self, dump: &str) -> Vec<Frame> {
        let mut frames = self.mentions(dump);
        frames.reverse();
        self.shown(frames)
    }

    /// The frames in an uncaught error, as the language's runtime prints it.
    pub fn frames_in_text(&self, text: &str) -> Vec<Frame> {
        if self.job.language.facts().outermost_frame_first {
            self.shown(self.mentions(text))
        } else {
            self.frames_in_dump(text)
        }
    }

    /// The source from the innermost frame in a test onwards.
    pub fn failing_statement(&self, frames: &[Frame]) -> Option<String> {
        let mut places = frames.iter().map(|frame| &frame.location);
        let Location { file, line } =
            places.rfind(|place| Group::of_path(&place.file).is_some())?;
        let text = self.job.text(file);
        let lines = text.lines().skip(*line as usize - 1).take(STATEMENT_LINES);
        Some(lines.collect::<Vec<_>>().join("\n"))
    }

    fn first_error_in(&self, printed: &str) -> Option<Frame> {
        let mut errors = printed.lines().filter(|line| line.contains("error"));
        (errors.find_map(|line| self.mentions(line).pop()))
            .or_else(|| self.mentions(printed).into_iter().next())
            .map(|frame| self.quoted(frame))
    }

    /// Every `file:3`, `file(3)`, `file on line 3` and `"file", line 3` that names one of our files.
    fn mentions(&self, text: &str) -> Vec<Frame> {
        static PLACE: LazyLock<Option<Regex>> = LazyLock::new(|| {
            Regex::new(r#"(\.[A-Za-z]{1,4})(?::|\(| on line |", line )(\d+)(?:,? in (\S+))?"#).ok()
        });
        let mention = |line: &str| {
            let found = PLACE.as_ref()?.captures(line)?;
            let before = &line[..found.get(1)?.end()];
            let (number, function) =
                (found[2].parse().ok()?, found.get(3).map_or("", |name| name.as_str()));
            // Names may hold spaces, so every place where one could start is tried, longest first.
            let starts =
                before.match_indices([' ', '\t', '"', '(', '[', '/']).map(|(at, _)| at + 1);
            ([0].into_iter().chain(starts))
                .find_map(|at| self.frame(&before[at..], number, function))
        };
        let lines = text.lines().filter(|line| line.len() <= 2 * MAX_LINE_CHARS);
        lines.filter_map(mention).collect()
    }

    fn frame(&self, file: &str, line: u32, function: &str) -> Option<Frame> {
        if line == 0 {
            return None;
        }
        let file = self.resolve(file)?;
        Some(Frame {
            location: Location { file: file.into(), line },
            function: difference::shorten(function, MAX_LINE_CHARS),
            source: String::new(),
        })
    }

    fn quoted(&self, frame: Frame) -> Frame {
        let text = self.job.text(&frame.location.file);
        let source = without_bom(&text).lines().nth(frame.location.line as usize - 1);
        Frame {
            source: difference::shorten(source.unwrap_or_default().trim(), MAX_LINE_CHARS),
            ..frame
        }
    }

    /// The two ends of a stack. Only these are looked up in their files, however deep it is.
    fn shown(&self, mut frames: Vec<Frame>) -> Vec<Frame> {
        frames.dedup_by(|a, b| a.location == b.location);
        if frames.len() > MAX_FRAMES {
            frames.drain(MAX_FRAMES / 2..frames.len() - MAX_FRAMES / 2);
        }
        frames.into_iter().map(|frame| self.quoted(frame)).collect()
    }
}
