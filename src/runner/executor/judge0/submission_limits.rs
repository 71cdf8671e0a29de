//! What one submission may use, within the host's limits, and what its status then means.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use super::api::{HostLimits, Outcome};
use super::http::Http;
use crate::language::Limits;
use crate::runner::control::{Control, Stop};
use crate::runner::executor::Ending;

/// Lets the `run` script end a suite before the host does.
const SCRIPT_MARGIN: f64 = 2.0;
const LEAST_MEMORY_KB: u64 = 64 * 1024;

pub struct SubmissionLimits<'a> {
    pub time: Duration,
    /// What running out of `time` means.
    overdue: Stop,
    memory_kb: u64,
    wanted: Limits,
    host: &'a HostLimits,
}

impl<'a> SubmissionLimits<'a> {
    pub fn new(wanted: Limits, host: &'a HostLimits, control: &Control) -> Self {
        let left = control.deadline().saturating_duration_since(Instant::now());
        let (time, overdue) = match wanted.time {
            Some(limit) if limit <= left => (limit, Stop::TimeLimit),
            _ => (left, Stop::Deadline),
        };
        let most = host.max_cpu_time_limit.min(host.max_wall_time_limit - SCRIPT_MARGIN);
        let time = time.min(Duration::try_from_secs_f64(most).unwrap_or(Duration::from_secs(1)));
        let memory_kb = ((wanted.memory_mb + wanted.overhead_mb) * 1024).max(LEAST_MEMORY_KB);
        Self { time, overdue, memory_kb: memory_kb.min(host.max_memory_limit), wanted, host }
    }

    fn stack_kb(&self) -> u64 {
        self.memory_kb.min(self.host.max_stack_limit)
    }

    /// Half of what the host lets a program print.
    pub fn output_bytes(&self) -> u64 {
        self.host.max_max_file_size * 512
    }

    /// A submission with these limits and no files yet. One that `times_itself` may use several
    /// processors for the whole of its time.
    pub fn submission(&self, language_id: u32, times_itself: bool) -> Value {
        let (host, seconds) = (self.host, self.time.as_secs_f64().max(0.001));
        json!({
            "language_id": language_id,
            "cpu_time_limit": if times_itself { host.max_cpu_time_limit } else { seconds },
            "wall_time_limit": (seconds + SCRIPT_MARGIN).min(host.max_wall_time_limit),
            "memory_limit": self.memory_kb,
            "stack_limit": self.stack_kb(),
            "max_file_size": host.max_max_file_size,
            "max_processes_and_or_threads": host.max_max_processes_and_or_threads,
            "enable_network": false,
        })
    }

    /// Translates a status. The time that the program took is charged to the run.
    pub fn ending(&self, outcome: &Outcome, http: &Http, control: &Control) -> Result<Ending> {
        control.charge(outcome.time());
        let ending = match outcome.status.id {
            // Answers are compared here, by stricter rules than the host's.
            3 | 4 => return Ok(Ending::Exited(0)),
            5 => return self.timeout(control),
            6 => {
                let printed = String::from_utf8_lossy(&outcome.compile_output);
                ensure!(
                    !printed.starts_with("Compilation time limit exceeded"),
                    "compiling took longer than it allows; raise its MAX_CPU_TIME_LIMIT"
                );
                return Ok(Ending::Unbuilt(printed.into()));
            }
            7 => Ending::Signalled(libc::SIGSEGV),
            8 => Ending::Signalled(libc::SIGXFSZ),
            9 => Ending::Signalled(libc::SIGFPE),
            10 => Ending::Signalled(libc::SIGABRT),
            // Programs run under a shell, which turns their signals into exit statuses.
            11 => match outcome.exit_code.unwrap_or(1) {
                code @ 129..160 => Ending::Signalled(code - 128),
                code => Ending::Exited(code),
            },
            12 => Ending::Signalled(outcome.exit_signal.unwrap_or(libc::SIGKILL)),
            id => {
                let message = String::from_utf8_lossy(&outcome.message);
                let said = http.quoted(format!("{} {message}", outcome.status.description).trim());
                bail!("it could not run the code; see its log (status {id}: {said})")
            }
        };
        // There is no status for these: the program is killed at a limit, or just short of it.
        let reached = |limit_kb| outcome.memory.is_some_and(|used| used >= limit_kb / 20 * 19);
        if ending == Ending::Signalled(libc::SIGSEGV) && reached(self.stack_kb()) {
            return Ok(Ending::Stopped(Stop::StackOverflow));
        }
        Ok(if reached(self.memory_kb) { Ending::Stopped(Stop::MemoryLimit) } else { ending })
    }

    pub fn timeout(&self, control: &Control) -> Result<Ending> {
        match (self.overdue, self.wanted.time) {
            (Stop::TimeLimit, Some(limit)) if limit > self.time => bail!(
                "it stopped the code after {} s, before the exercise's limit of {} s; lower \
                 time_limit_ms, or raise its MAX_CPU_TIME_LIMIT and MAX_WALL_TIME_LIMIT",
                self.time.as_secs_f64(),
                limit.as_secs_f64()
            ),
            (Stop::Deadline, _) => control.charge(control.budget),
            _ => {}
        }
        Ok(Ending::Stopped(self.overdue))
    }

    /// Says so if it was a limit of the host's, and not the exercise's, that ended a program.
    pub fn remark(&self, ending: &Ending) -> String {
        match ending {
            Ending::Stopped(Stop::MemoryLimit) if self.memory_kb < self.wanted.memory_mb * 1024 => {
                format!("\nJudge0 allows at most {} MB of memory\n", self.memory_kb / 1024)
            }
            Ending::Stopped(Stop::StackOverflow)
                if self.stack_kb() < self.wanted.memory_mb * 1024 =>
            {
                format!("\nJudge0 allows at most {} MB of stack\n", self.stack_kb() / 1024)
            }
            Ending::Signalled(libc::SIGXFSZ) => {
                format!(
                    "\nJudge0 allows at most {} KB in a file or output\n",
                    self.host.max_max_file_size
                )
            }
            _ => String::new(),
        }
    }
}
