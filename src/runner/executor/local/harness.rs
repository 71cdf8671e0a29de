//! A framework that was started ahead of time, and forks a worker on request.

use std::io::Write;
use std::os::unix::net::UnixStream;

use super::copy::Copy;
use super::process::Process;
use crate::language::Job;

pub struct Harness {
    pub(super) argv: Vec<String>,
    pub process: Process,
    pub requests: UnixStream,
    pub copy: Copy,
}

impl Harness {
    /// Asks for a worker in `folder`, if there is one, and for `spares` more to be kept ready.
    pub fn request(&mut self, folder: Option<&str>, spares: usize, job: &Job) {
        let request = format!("{}\n", serde_json::json!([folder, spares, job.run.env]));
        // If the harness has died, watching it says how.
        let _ = self.requests.write_all(request.as_bytes());
    }
}
