//! TypeScript. swc strips its types, and Node runs what is left.

use anyhow::Result;

use super::definition::{Definition, Host, HostedProgram, SampleTest, stem};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::javascript::{self, SOURCES, is_jest_test, jest_test, node};
use super::job::{Job, SUPPORT, Step};
use super::name::Framework;
use super::tool::Tool;
use crate::text::without_bom;

pub struct TypeScript;

const TRANSFORM: &str = include_str!("../../assets/runners/node/transform.cjs");
const BUILD: &str = include_str!("../../assets/runners/node/build.cjs");
/// Makes Judge0's compiler leave types unchecked, as swc does.
const UNCHECKED: &str = "// @ts-nocheck\n";

const FACTS: Facts = Facts {
    title: "TypeScript",
    extensions: &["ts"],
    line_comment: "//",
    indented_blocks: false,
    keywords: javascript::FACTS.keywords,
    tools: &[Tool::Node, Tool::Swc],
    servers: javascript::FACTS.servers,
    compiled: false,
    start_seconds: 30,
    runtime_mb: 64,
    outermost_frame_first: false,
    entry: "solution.ts",
    program_entry: "solution.ts",
    program: javascript::FACTS.program,
    unit: Some(UnitTests {
        frameworks: &[Framework::Jest],
        framework_mb: 160,
        is_test: is_jest_test,
        test_name: |level| format!("level_{level}.test.ts"),
        folder_marker: None,
        solution: Sample {
            starter: "export function solve(): number {\n  throw new Error(\"Not implemented\");\n}\n",
            solved: "export function solve(): number {\n  return 42;\n}\n",
        },
        sample_call: "solution.solve()",
    }),
    judge0: Judge0Language {
        id: 74,
        file: "script.ts",
        compiler_options: &["--target", "es2019", "-m", "commonjs", "--esModuleInterop"],
        empty_source: "//",
    },
};

impl Definition for TypeScript {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let (sources, runtime) = (host.sources(job, &SOURCES, &[]), host.tool(Tool::Node)?);
        let scripts = [job.support("transform.cjs", TRANSFORM), job.support("build.cjs", BUILD)];
        let (swc, built) = (host.tool(Tool::Swc)?, format!("{SUPPORT}/built"));
        let build =
            Step::new(&[&runtime, &scripts[1], &built]).args(&sources).env("GREENROOM_SWC", &swc);
        let installed = format!("{swc}/package.json");
        job.build = vec![build.makes(&built, sources.iter().chain(&scripts).chain([&installed]))];
        let main = format!("{built}/{}.js", stem(&job.entry));
        job.run = node(job, host)?.args(["--enable-source-maps", &main]);
        Ok(())
    }

    fn test_file(&self, test: &SampleTest) -> String {
        jest_test(&format!("import * as solution from \"../../{}\";", stem(test.entry)), test)
    }

    fn adapt_to_judge0(&self, _job: &Job, program: &mut HostedProgram) {
        program.source.insert_str(0, UNCHECKED);
        for (_, bytes) in program.files.iter_mut().filter(|(path, _)| path.ends_with(".ts")) {
            let text = format!("{UNCHECKED}{}", without_bom(&String::from_utf8_lossy(bytes)));
            *bytes = text.as_bytes().into();
        }
    }
}
