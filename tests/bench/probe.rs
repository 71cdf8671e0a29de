//! A program on a 140×40 pseudo-terminal, read on the calling thread so that it can be timed.

use std::io::{Read, Write};
use std::os::fd::BorrowedFd;
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use portable_pty::{Child, MasterPty};
use regex_lite::Regex;
use rustix::event::{PollFd, PollFlags, poll};

use crate::support::PATIENCE;
use crate::support::terminal::start_on_pty;

/// Editors wait for these answers when they start, as they would from a real terminal.
const ANSWERS: [(&str, &str); 5] = [
    ("\x1b[c", "\x1b[?62;22c"),
    ("\x1b[0c", "\x1b[?62;22c"),
    ("\x1b[6n", "\x1b[1;1R"),
    ("\x1b[5n", "\x1b[0n"),
    ("\x1b]11;?", "\x1b]11;rgb:0000/0000/0000\x1b\\"),
];

static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\x1b(\[[0-?]*[ -/]*[@-~]|[\]P_].*?(\x07|\x1b\\)|[()].|.)| ").unwrap()
});

pub struct Probe {
    pub started: Instant,
    /// How many bytes the program has written.
    pub bytes: usize,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    emulator: vt100::Parser,
}

impl Probe {
    pub fn spawn(command: &Command) -> Self {
        let started = Instant::now();
        let (child, master) = start_on_pty(command, 140, 40);
        let (input, output) = (master.take_writer().unwrap(), master.try_clone_reader().unwrap());
        let emulator = vt100::Parser::new(40.try_into().unwrap(), 140.try_into().unwrap(), 0);
        Self { started, bytes: 0, child, master, input, output, emulator }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Returns the moment just before the keys were sent.
    pub fn send(&mut self, keys: &str) -> Instant {
        let now = Instant::now();
        self.input.write_all(keys.as_bytes()).unwrap();
        now
    }

    /// The next output and the moment that it arrived, unless `deadline` comes first.
    fn read(&mut self, deadline: Instant) -> Option<(String, Instant)> {
        // SAFETY: the descriptor is open for as long as `self.master` is.
        let descriptor = unsafe { BorrowedFd::borrow_raw(self.master.as_raw_fd().unwrap()) };
        let timeout = deadline.checked_duration_since(Instant::now())?.try_into().unwrap();
        poll(&mut [PollFd::new(&descriptor, PollFlags::IN)], Some(&timeout))
            .ok()
            .filter(|&ready| ready > 0)?;
        let mut chunk = [0; 1 << 14];
        let length = self.output.read(&mut chunk).ok().filter(|&length| length > 0)?;
        let (arrived, text) =
            (Instant::now(), String::from_utf8_lossy(&chunk[..length]).into_owned());
        for (_, answer) in ANSWERS.iter().filter(|(question, _)| text.contains(question)) {
            self.send(answer);
        }
        self.bytes += length;
        self.emulator.process(&chunk[..length]);
        Some((text, arrived))
    }

    /// Reads whatever comes for this long.
    pub fn rest(&mut self, millis: u64) {
        let deadline = Instant::now() + Duration::from_millis(millis);
        while self.read(deadline).is_some() {}
    }

    /// The moment of the last output in this long. There must be some.
    pub fn settles(&mut self, millis: u64) -> Instant {
        let mut last = self.wait("any output", |_, _| true);
        let deadline = last + Duration::from_millis(millis);
        while let Some((_, arrived)) = self.read(deadline) {
            last = arrived;
        }
        last
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    fn wait(&mut self, what: &str, mut seen: impl FnMut(&str, &vt100::Screen) -> bool) -> Instant {
        let deadline = Instant::now() + PATIENCE;
        while let Some((text, arrived)) = self.read(deadline) {
            if seen(&text, self.emulator.screen()) {
                return arrived;
            }
        }
        panic!("never saw {what}:\n{}", self.emulator.screen().contents());
    }

    /// The moment at which `letter` is next drawn.
    pub fn draws(&mut self, letter: &str) -> Instant {
        let mut output = String::new();
        self.wait(letter, |text, _| {
            output += text;
            INVISIBLE.replace_all(&output, "").contains(letter)
        })
    }

    /// The moment of the next output that leaves the screen as `holds` wants it.
    pub fn shows(&mut self, holds: impl Fn(&str) -> bool) -> Instant {
        self.wait("the screen", |_, screen| holds(&screen.contents()))
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        let pid = rustix::process::Pid::from_raw(self.pid() as i32).unwrap();
        let _ = rustix::process::kill_process(pid, rustix::process::Signal::KILL);
        let _ = self.child.wait();
    }
}

/// Timings, in milliseconds.
#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn add(&mut self, from: Instant, to: Instant) {
        self.0.push((to - from).as_secs_f64() * 1000.0);
        self.0.sort_by(f64::total_cmp);
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }
}

impl FromIterator<f64> for Samples {
    fn from_iter<I: IntoIterator<Item = f64>>(millis: I) -> Self {
        let mut millis = Vec::from_iter(millis);
        millis.sort_by(f64::total_cmp);
        Self(millis)
    }
}

/// Prints a measure against its limit.
pub fn verdict(what: &str, value: f64, limit: f64) {
    println!(
        "{what:<58} {value:>7.2}  (at most {limit}: {})",
        if value <= limit { "met" } else { "MISSED" }
    );
}

/// The letter to type for the key of this number. No screen in the benchmark has these.
pub fn letter(number: usize) -> &'static str {
    ["V", "W", "Y", "Z"][number % 4]
}
