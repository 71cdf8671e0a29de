//! Keeps idle harnesses ready for later jobs.

use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

use anyhow::Result;

use super::copy::Copy;
use super::harness::Harness;
use super::process::Second;
use super::{Local, is_harness_script, lock};
use crate::language::{Job, Step};

/// The jobs of a run that reaches level 4: four probes, and the public group.
const JOBS_OF_A_RUN: usize = 5;

impl Local {
    pub(super) fn start_harnesses(&self, job: &Job) {
        // A confined harness serves one job.
        let wanted = if self.confinement.is_some() { JOBS_OF_A_RUN } else { 1 };
        let ready: Vec<_> = (0..wanted).flat_map(|_| self.harness(job)).collect();
        for mut harness in ready {
            harness.request(None, JOBS_OF_A_RUN / wanted, job);
            self.keep(harness);
        }
    }

    /// An idle harness for `job`, or else a new one.
    pub(super) fn harness(&self, job: &Job) -> Result<Harness> {
        let mut idle = lock(&self.idle);
        idle.retain_mut(|harness| harness.process.is_alive());
        if let Some(index) = idle.iter().position(|harness| harness.argv == job.run.argv) {
            return Ok(idle.remove(index));
        }
        drop(idle);
        let copy = Copy::new(
            self.scratch()?,
            job.files.iter().filter(|(path, _)| is_harness_script(path)),
        )?;
        let (requests, far_end) = UnixStream::pair()?;
        let step = Step::default().args(&job.run.argv).env("GREENROOM_SERVE", "1");
        let process =
            self.start(&step, &copy.dir, OwnedFd::from(far_end).into(), Second::Report)?;
        Ok(Harness { argv: step.argv, process, requests, copy })
    }

    pub(super) fn keep(&self, harness: Harness) {
        let mut idle = lock(&self.idle);
        if !harness.process.spent {
            idle.insert(0, harness);
            idle.truncate(JOBS_OF_A_RUN);
        }
    }
}
