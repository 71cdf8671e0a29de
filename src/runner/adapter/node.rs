//! JavaScript and TypeScript: Jest and plain programs. Types are stripped by swc, never checked.

use anyhow::Result;
use rustix::process::{Resource, getrlimit};

use super::{Adapter, Host};
use crate::exercise::Language;
use crate::runner::executor::{Job, SUPPORT, Step};
use crate::toolchain::Tool;

const JEST: [(&str, &str); 7] = scripts!("node":
    "environment.cjs",
    "events.cjs",
    "jest.config.cjs",
    "reporter.cjs",
    "resolver.cjs",
    "sequencer.cjs",
    "transform.cjs"
);
const PROGRAM: [(&str, &str); 2] = scripts!("node": "transform.cjs", "build.cjs");
const SOURCES: [&str; 4] = [".js", ".cjs", ".mjs", ".ts"];

pub struct Jest;

impl Adapter for Jest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &Host) -> Result<()> {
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

pub fn program(job: &mut Job, host: &Host) -> Result<()> {
    let sources = host.sources(job, &SOURCES, &[]);
    let runtime = host.tool(Tool::Node)?;
    if job.language == Language::JavaScript {
        let kind = if is_module(&job.text(&job.entry)) { "module" } else { "commonjs" };
        let package = format!(r#"{{"type": "{kind}"}}"#);
        job.files.entry("package.json".into()).or_insert_with(|| package.as_bytes().into());
        job.build = sources.iter().map(|path| Step::new(&[&runtime, "--check", path])).collect();
        job.run = node(job, host)?.args([&job.entry]);
        return Ok(());
    }
    let scripts = PROGRAM.map(|(name, text)| job.support(name, text));
    let (swc, built) = (host.tool(Tool::Swc)?, format!("{SUPPORT}/built"));
    let build =
        Step::new(&[&runtime, &scripts[1], &built]).args(&sources).env("GREENROOM_SWC", &swc);
    let installed = format!("{swc}/package.json");
    job.build = vec![build.makes(&built, sources.iter().chain(&scripts).chain([&installed]))];
    let stem = job.entry.rsplit_once('.').map_or(&*job.entry, |(stem, _)| stem);
    job.run = node(job, host)?.args(["--enable-source-maps", &format!("{built}/{stem}.js")]);
    Ok(())
}

/// Told the limit, the collector works harder before the limit is reached.
fn node(job: &Job, host: &Host) -> Result<Step> {
    let heap = job.limits.memory_mb + job.limits.overhead_mb / 2;
    // Node crashes, where it would throw, if it is promised more than the system gives.
    let system_kb = getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX) / 1024;
    let stack_kb = (job.limits.virtual_stack_mb() * 1024).min(system_kb / 8 * 7);
    let sizes = [format!("--max-old-space-size={heap}"), format!("--stack-size={stack_kb}")];
    Ok(Step::new(&[&host.tool(Tool::Node)?]).args(sizes))
}

fn needs_transform(job: &Job, host: &Host, tests: &[&str]) -> bool {
    let sources = host.sources(job, &SOURCES, tests);
    sources.iter().any(|path| path.ends_with(".ts") || is_module(&job.text(path)))
}

fn is_module(text: &str) -> bool {
    crate::text::without_bom(text).split(['\n', ';']).any(|statement| {
        let statement = statement.trim_start();
        let rest = statement.strip_prefix("import").or(statement.strip_prefix("export"));
        rest.is_some_and(|rest| rest.starts_with([' ', '{', '*', '"', '\'']))
    })
}
