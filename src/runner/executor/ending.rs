//! What an executor reports of a job: its output, and the way in which it ended.

use crate::runner::control::Stop;

/// The most that a program may print as its answer to one case.
pub const MAX_ANSWER_BYTES: usize = 16 << 20;

/// A piece of what a running suite writes.
#[derive(Clone, Copy)]
pub enum Chunk<'a> {
    /// The folder that it runs in, so that paths can be made relative. Comes first, if at all.
    Folder(&'a str),
    Output(&'a [u8]),
    Report(&'a [u8]),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// A build step failed, and printed this.
    Unbuilt(String),
    Exited(i32),
    Signalled(i32),
    Stopped(Stop),
}

/// One run of a program on one input.
#[derive(Debug)]
pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Capped, with paths relative to the job's folder.
    pub stderr: String,
    pub stderr_cut: bool,
    pub seconds: f64,
}
