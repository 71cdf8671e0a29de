//! Rust.

use anyhow::Result;

use super::definition::{Definition, Host, HostedProgram};
use super::facts::{Facts, Judge0Language, Sample};
use super::job::{Job, PROGRAM, Step};
use super::tool::Tool;

pub struct Rust;

const FACTS: Facts = Facts {
    title: "Rust",
    extensions: &["rs"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "Self as break const continue crate dyn else enum false fn for if impl in let loop match
            mod move mut pub ref return self static struct super trait true type use where while",
    tools: &[Tool::Rustc],
    servers: &[&["rust-analyzer"]],
    compiled: true,
    start_seconds: 60,
    runtime_mb: 8,
    outermost_frame_first: false,
    entry: "solution.rs",
    program_entry: "main.rs",
    program: Sample {
        starter: "fn main() {\n    todo!()\n}\n",
        solved: "fn main() {\n    println!(\"42\");\n}\n",
    },
    unit: None,
    judge0: Judge0Language {
        id: 73,
        file: "main.rs",
        compiler_options: &["-O", "-Awarnings", "-Clink-arg=-s"],
        empty_source: "//",
    },
};

impl Definition for Rust {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let flags = ["--edition=2021", "--crate-name=solution", "-Copt-level=2", "-Awarnings"];
        let build = Step::new(&[&host.tool(Tool::Rustc)?, &job.entry, "-o", PROGRAM]).args(flags);
        job.build = vec![build.args(&job.compiler_flags).makes(PROGRAM, job.files.keys())];
        job.run = Step::new(&[PROGRAM]).env("RUST_BACKTRACE", "0");
        Ok(())
    }

    fn adapt_to_judge0(&self, _job: &Job, program: &mut HostedProgram) {
        // The self-hosted compiler is older than the 2021 edition.
        let edition = if program.language_id == FACTS.judge0.id { 2018 } else { 2021 };
        program.compiler_options.push(format!("--edition={edition}"));
    }
}
