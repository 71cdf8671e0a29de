//! PHP.

use anyhow::Result;

use super::definition::{Definition, Host, SampleTest, has_line_starting};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::job::{Job, Step};
use super::name::Framework;
use super::tool::Tool;
use crate::text::without_bom;

pub struct Php;

const FACTS: Facts = Facts {
    title: "PHP",
    extensions: &["php"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "abstract array as break case catch class const continue default do echo else elseif enum
            extends false finally fn for foreach function if implements instanceof interface match
            namespace new null private protected public readonly return static switch throw true try
            use while yield",
    tools: &[Tool::Php],
    servers: &[&["intelephense --stdio", "phpactor language-server"]],
    compiled: false,
    start_seconds: 10,
    runtime_mb: 24,
    outermost_frame_first: false,
    entry: "solution.php",
    program_entry: "solution.php",
    program: Sample {
        starter: "<?php\n\n$input = stream_get_contents(STDIN);\n\n\
            throw new LogicException('Not implemented');\n",
        solved: "<?php\n\n$input = stream_get_contents(STDIN);\n\necho 42;\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::PhpUnit],
        framework_mb: 64,
        is_test: |name| name.ends_with("test.php"),
        test_name: |level| format!("Level{level}Test.php"),
        folder_marker: None,
        solution: Sample {
            starter: "<?php\n\nfunction solve()\n{\n    \
            throw new LogicException('Not implemented');\n}\n",
            solved: "<?php\n\nfunction solve()\n{\n    return 42;\n}\n",
        },
        sample_call: "solve()",
    }),
    judge0: Judge0Language {
        id: 68,
        file: "script.php",
        compiler_options: &[],
        empty_source: "<?php",
    },
};

impl Definition for Php {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        tidy(job, &[], host);
        let lint = interpreter(job, host)?.args(["-l"]);
        let sources = host.sources(job, &[".php"], &[]);
        job.build = sources.iter().map(|path| lint.clone().args([path])).collect();
        job.run = interpreter(job, host)?.args([&job.entry]);
        Ok(())
    }

    fn test_file(&self, test: &SampleTest) -> String {
        let SampleTest { level, snake_name, call, expected, .. } = test;
        format!(
            "<?php\n\nuse PHPUnit\\Framework\\TestCase;\n\n\
             class Level{level}Test extends TestCase\n{{\n    \
             public function test_{snake_name}(): void\n    {{\n        \
             $this->assertSame({expected}, {call});\n    }}\n}}\n"
        )
    }

    fn is_syntax_error(&self, printed: &str, _file: &str) -> bool {
        has_line_starting(printed, &["PHP Parse error", "Parse error"])
    }
}

pub fn interpreter(job: &Job, host: &dyn Host) -> Result<Step> {
    let memory = format!("-dmemory_limit={}M", job.limits.memory_mb + job.limits.overhead_mb / 2);
    Ok(Step::new(&[&host.tool(Tool::Php)?, "-ddisplay_errors=stderr", "-dlog_errors=0", &memory]))
}

/// PHP would print a byte order mark, and the whole of a test that has no opening tag.
pub fn tidy(job: &mut Job, tests: &[&str], host: &dyn Host) {
    for path in host.sources(job, &[".php"], tests) {
        let text = job.text(&path);
        let untagged = tests.contains(&path.as_str()) && !text.contains("<?php");
        if untagged || text.starts_with('\u{feff}') {
            let tidied = format!("{}{}", if untagged { "<?php " } else { "" }, without_bom(&text));
            job.files.insert(path, tidied.as_bytes().into());
        }
    }
}
