//! PHP: PHPUnit and plain programs.

use anyhow::Result;

use super::{Adapter, Host};
use crate::runner::executor::{Job, Step};
use crate::text::without_bom;
use crate::toolchain::Tool;

const HARNESS: [(&str, &str); 3] = scripts!("php": "main.php", "listener.php", "tracer.php");

pub struct PhpUnit;

impl Adapter for PhpUnit {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &Host) -> Result<()> {
        tidy(job, tests, host);
        let entry = job.entry.replace('\'', "\\'");
        host.alias_entry(job, format!("<?php require_once __DIR__ . '/{entry}';"));
        let [script, ..] = HARNESS.map(|(name, text)| job.support(name, text));
        job.run = (interpreter(job, host)?.args([script, host.tool(Tool::PhpUnit)?]))
            .env("GREENROOM_ENTRY", &job.entry);
        Ok(())
    }
}

pub fn program(job: &mut Job, host: &Host) -> Result<()> {
    tidy(job, &[], host);
    let lint = interpreter(job, host)?.args(["-l"]);
    let sources = host.sources(job, &[".php"], &[]);
    job.build = sources.iter().map(|path| lint.clone().args([path])).collect();
    job.run = interpreter(job, host)?.args([&job.entry]);
    Ok(())
}

fn interpreter(job: &Job, host: &Host) -> Result<Step> {
    let memory = format!("-dmemory_limit={}M", job.limits.memory_mb + job.limits.overhead_mb / 2);
    Ok(Step::new(&[&host.tool(Tool::Php)?, "-ddisplay_errors=stderr", "-dlog_errors=0", &memory]))
}

/// PHP would print a byte order mark, and the whole of a test that has no opening tag.
fn tidy(job: &mut Job, tests: &[&str], host: &Host) {
    for path in host.sources(job, &[".php"], tests) {
        let text = job.text(&path);
        let untagged = tests.contains(&path.as_str()) && !text.contains("<?php");
        if untagged || text.starts_with('\u{feff}') {
            let tidied = format!("{}{}", if untagged { "<?php " } else { "" }, without_bom(&text));
            job.files.insert(path, tidied.as_bytes().into());
        }
    }
}
