//! What is sent to a driver and read from it. `docs/drivers.md` describes both.

use std::collections::VecDeque;
use std::fmt::Write;
use std::time::Duration;

use serde::Deserialize;

use crate::problem::{CallCase, Target, Value};
use crate::report::TracedLine;
use crate::runner::capture::Capture;

/// What a driver prints after the prints of each call.
const BOUNDARY: &[u8] = b"\x1e\x1f";
/// Past this much in one case, later calls keep no prints.
const CASE_PRINT_BYTES: usize = 64 * 1024;

/// One line of the driver's input. It holds no expected value.
pub fn encode(case: &CallCase) -> String {
    let mut line = String::from("[");
    for (index, call) in case.calls.iter().enumerate() {
        line += if index == 0 { "[" } else { ",[" };
        let _ = match call.target {
            Target::New => write!(line, "-1"),
            Target::Method(index) => write!(line, "{index}"),
        };
        for argument in &call.arguments {
            let _ = write!(line, ",{argument:#}");
        }
        line.push(']');
    }
    line + "]\n"
}

pub enum Reply {
    CaseStarted,
    Returned(Value, Duration),
    Threw(Error),
    NotImplemented(Error),
    NotLoaded(Error),
    Line(Box<TracedLine>),
    End,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Error {
    pub message: String,
    /// File, line and function, outermost first.
    pub frames: Vec<(String, u32, String)>,
    pub trace: String,
    pub syntax: bool,
}

impl Reply {
    /// `None` for a line that is not part of the protocol, such as a runtime's dump of its stack.
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = line.trim_end().split_once(' ').unwrap_or((line.trim_end(), ""));
        let error = || serde_json::from_str(rest).ok();
        let timed = || {
            let (nanos, value) = rest.split_once(' ')?;
            let value = Value::parse(value).unwrap_or_else(|error| Value::Foreign(error.message));
            Some((value, Duration::from_nanos(nanos.parse().ok()?)))
        };
        Some(match word {
            "case" => Self::CaseStarted,
            "=" => timed().map(|(value, time)| Self::Returned(value, time))?,
            "~" => match timed()? {
                (Value::Str(what) | Value::Foreign(what), time) => {
                    Self::Returned(Value::Foreign(what), time)
                }
                _ => return None,
            },
            "!" => Self::Threw(error()?),
            "?" => Self::NotImplemented(error()?),
            "load" => Self::NotLoaded(error()?),
            "line" => Self::Line(serde_json::from_str(rest).ok()?),
            "end" => Self::End,
            _ => return None,
        })
    }
}

/// A driver's output, split at the end of each call.
#[derive(Default)]
pub struct Prints {
    /// `None` for a call that printed nothing, which most do.
    ended: VecDeque<Option<Box<Capture>>>,
    current: Option<Box<Capture>>,
    /// Whether the last chunk ended with the first byte of a boundary.
    half_boundary: bool,
    kept_in_case: usize,
}

impl Prints {
    pub fn push(&mut self, bytes: &[u8]) {
        if bytes.is_empty() {
            return;
        }
        let joined;
        let mut rest = bytes;
        if std::mem::take(&mut self.half_boundary) {
            joined = [&BOUNDARY[..1], bytes].concat();
            rest = &joined;
        }
        while let Some(at) = memchr::memmem::find(rest, BOUNDARY) {
            self.append(&rest[..at]);
            self.ended.push_back(self.current.take());
            rest = &rest[at + BOUNDARY.len()..];
        }
        let without_half = rest.strip_suffix(&BOUNDARY[..1]);
        self.half_boundary = without_half.is_some();
        self.append(without_half.unwrap_or(rest));
    }

    fn append(&mut self, bytes: &[u8]) {
        if !bytes.is_empty() {
            self.current.get_or_insert_default().push(bytes);
        }
    }

    /// What the next call printed, even if it never ended, and whether any of that was cut.
    pub fn take(&mut self, folder: &str) -> (String, bool) {
        let Some(printed) = self.ended.pop_front().unwrap_or_else(|| self.current.take()) else {
            return (String::new(), false);
        };
        (printed.text(folder), printed.is_cut())
    }

    /// The same for a call that has returned, which keeps nothing once its case has printed much.
    pub fn take_bounded(&mut self, folder: &str) -> (String, bool) {
        let (text, is_cut) = self.take(folder);
        self.kept_in_case += text.len();
        if self.kept_in_case > CASE_PRINT_BYTES { (String::new(), true) } else { (text, is_cut) }
    }

    pub fn start_case(&mut self) {
        self.kept_in_case = 0;
    }
}
