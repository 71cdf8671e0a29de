//! JavaScript, and what TypeScript shares with it.

use anyhow::Result;
use rustix::process::{Resource, getrlimit};

use super::definition::{Definition, Host, SampleTest, has_line_starting, stem};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::job::{Job, Step};
use super::name::Framework;
use super::tool::Tool;

pub struct JavaScript;

pub const SOURCES: [&str; 4] = [".js", ".cjs", ".mjs", ".ts"];

pub(super) const FACTS: Facts = Facts {
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    line_comment: "//",
    indented_blocks: false,
    keywords: "async await break case catch class const constructor continue default delete do \
        else export extends false finally for function if import in instanceof let new \
        null of return static super switch this throw true try typeof undefined var void \
        while yield",
    tools: &[Tool::Node],
    servers: &[&["typescript-language-server --stdio"]],
    compiled: false,
    start_seconds: 30,
    runtime_mb: 64,
    outermost_frame_first: false,
    entry: "solution.js",
    program_entry: "solution.js",
    program: Sample {
        starter: "const input = require(\"fs\").readFileSync(0, \"utf8\");\n\n\
            throw new Error(\"Not implemented\");\n",
        solved: "const input = require(\"fs\").readFileSync(0, \"utf8\");\n\nconsole.log(42);\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::Jest],
        framework_mb: 160,
        is_test: is_jest_test,
        test_name: |level| format!("level_{level}.test.js"),
        folder_marker: None,
        solution: Sample {
            starter: "function solve() {\n  throw new Error(\"Not implemented\");\n}\n\n\
            module.exports = { solve };\n",
            solved: "function solve() {\n  return 42;\n}\n\nmodule.exports = { solve };\n",
        },
        sample_call: "solution.solve()",
    }),
    judge0: Judge0Language { id: 63, file: "script.js", compiler_options: &[], empty_source: "//" },
};

impl Definition for JavaScript {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let (sources, runtime) = (host.sources(job, &SOURCES, &[]), host.tool(Tool::Node)?);
        let kind = if is_module(&job.text(&job.entry)) { "module" } else { "commonjs" };
        let package = format!(r#"{{"type": "{kind}"}}"#);
        job.files.entry("package.json".into()).or_insert_with(|| package.as_bytes().into());
        job.build = sources.iter().map(|path| Step::new(&[&runtime, "--check", path])).collect();
        job.run = node(job, host)?.args([&job.entry]);
        Ok(())
    }

    fn test_file(&self, test: &SampleTest) -> String {
        jest_test(&format!("const solution = require(\"../../{}\");", stem(test.entry)), test)
    }

    fn is_syntax_error(&self, printed: &str, file: &str) -> bool {
        let mut frames = printed.lines().filter(|line| line.starts_with("    at "));
        has_line_starting(printed, &["SyntaxError"]) && !frames.any(|frame| frame.contains(file))
    }
}

pub(super) fn is_jest_test(name: &str) -> bool {
    [".test.js", ".test.ts", ".spec.js", ".spec.ts"].iter().any(|ending| name.ends_with(ending))
}

pub(super) fn jest_test(import: &str, test: &SampleTest) -> String {
    let SampleTest { camel_name, call, expected, .. } = test;
    format!(
        "{import}\n\ntest(\"{camel_name}\", () => {{\n  expect({call}).toBe({expected});\n}});\n"
    )
}

/// Node with the job's limits. Knowing the heap's size makes it collect garbage in time.
pub fn node(job: &Job, host: &dyn Host) -> Result<Step> {
    let heap = job.limits.memory_mb + job.limits.overhead_mb / 2;
    // Node crashes, where it would throw, if it is promised more than the system gives.
    let system_kb = getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX) / 1024;
    let stack_kb = (job.limits.virtual_stack_mb() * 1024).min(system_kb / 8 * 7);
    let sizes = [format!("--max-old-space-size={heap}"), format!("--stack-size={stack_kb}")];
    Ok(Step::new(&[&host.tool(Tool::Node)?]).args(sizes))
}

pub fn is_module(text: &str) -> bool {
    crate::text::without_bom(text).split(['\n', ';']).any(|statement| {
        let statement = statement.trim_start();
        let rest = statement.strip_prefix("import").or(statement.strip_prefix("export"));
        rest.is_some_and(|rest| rest.starts_with([' ', '{', '*', '"', '\'']))
    })
}
