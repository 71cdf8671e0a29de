//! PHPUnit.

use anyhow::Result;

use super::adapter::{Adapter, alias_entry};
use crate::language::php::{interpreter, tidy};
use crate::language::{Host, Job, Tool};

const HARNESS: [(&str, &str); 3] = scripts!("php": "main.php", "listener.php", "tracer.php");

pub struct PhpUnit;

impl Adapter for PhpUnit {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &dyn Host) -> Result<()> {
        tidy(job, tests, host);
        let entry = job.entry.replace('\'', "\\'");
        alias_entry(job, &format!("<?php require_once __DIR__ . '/{entry}';"));
        let [script, ..] = HARNESS.map(|(name, text)| job.support(name, text));
        job.run = (interpreter(job, host)?.args([script, host.tool(Tool::PhpUnit)?]))
            .env("GREENROOM_ENTRY", &job.entry);
        Ok(())
    }
}
