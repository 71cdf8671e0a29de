//! Jest, for JavaScript and TypeScript. swc strips the types, which nothing checks.

use anyhow::Result;

use super::adapter::Adapter;
use crate::language::javascript::{SOURCES, is_module, node};
use crate::language::{Host, Job, SUPPORT, Tool};

const JEST: [(&str, &str); 7] = scripts!("node":
    "environment.cjs",
    "events.cjs",
    "jest.config.cjs",
    "reporter.cjs",
    "resolver.cjs",
    "sequencer.cjs",
    "transform.cjs"
);

pub struct Jest;

impl Adapter for Jest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &dyn Host) -> Result<()> {
        for (name, text) in JEST {
            job.support(name, text);
        }
        // Jest wants one, and the exercise's own could ask for another module system.
        job.files.insert("package.json".into(), b"{}"[..].into());
        let config = format!("--config={SUPPORT}/jest.config.cjs");
        let jest = node(job, host)?.args([host.tool(Tool::Jest)?, config]);
        job.run = jest
            .args(["--runInBand", "--runTestsByPath"])
            .args(tests)
            .env("GREENROOM_ENTRY", &job.entry);
        // Plain CommonJS needs no transform, and loading one is a good part of a run.
        if needs_transform(job, host, tests) {
            job.run.env.push(("GREENROOM_SWC".into(), host.tool(Tool::Swc)?));
        }
        Ok(())
    }
}

fn needs_transform(job: &Job, host: &dyn Host, tests: &[&str]) -> bool {
    let sources = host.sources(job, &SOURCES, tests);
    sources.iter().any(|path| path.ends_with(".ts") || is_module(&job.text(path)))
}
