//! What each framework provides.

use anyhow::Result;

use crate::language::{Host, Job};

pub trait Adapter {
    /// Makes `job`, which holds the solution and the tests, run the test files named in `tests`.
    fn plan(&self, job: &mut Job, tests: &[&str], host: &dyn Host) -> Result<()>;
}

/// Lets tests reach an entry file with a name of its own by the usual name too.
pub fn alias_entry(job: &mut Job, forwarder: &str) {
    let usual = job.language.facts().entry;
    job.files.entry(usual.into()).or_insert_with(|| forwarder.as_bytes().into());
}
