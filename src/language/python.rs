//! Python.

use anyhow::Result;

use super::definition::{Definition, Host, SampleTest, has_line_starting};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::job::{Job, Step};
use super::name::Framework;
use super::python_tests::without_other_tests;
use super::tool::Tool;
use crate::problem::Level;

pub struct Python;

const FACTS: Facts = Facts {
    title: "Python",
    extensions: &["py"],
    line_comment: "#",
    indented_blocks: true,
    keywords:
        "False None True and as assert async await break case class continue def del elif else
            except finally for from global if import in is lambda match nonlocal not or pass raise
            return try while with yield",
    tools: &[Tool::Python],
    servers: &[&["ty server", "pyright-langserver --stdio"], &["ruff server"]],
    compiled: false,
    start_seconds: 10,
    runtime_mb: 24,
    outermost_frame_first: true,
    entry: "solution.py",
    program_entry: "solution.py",
    program: Sample {
        starter: "def main():\n    raise NotImplementedError\n\n\n\
            if __name__ == \"__main__\":\n    main()\n",
        solved: "def main():\n    print(42)\n\n\nif __name__ == \"__main__\":\n    main()\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::Unittest, Framework::Pytest],
        framework_mb: 64,
        is_test: |name| {
            let number = name
                .strip_prefix("test_level_")
                .unwrap_or_default()
                .trim_start_matches(['_', '-', ' ', '0']);
            number.starts_with(|first: char| first.is_ascii_digit()) && name.ends_with(".py")
        },
        test_name: |level| format!("test_level_{level}.py"),
        folder_marker: Some("__init__.py"),
        solution: Sample {
            starter: "def solve():\n    raise NotImplementedError\n",
            solved: "def solve():\n    return 42\n",
        },
        sample_call: "solve()",
    }),
    judge0: Judge0Language { id: 71, file: "script.py", compiler_options: &[], empty_source: "#" },
};
const SYNTAX_CHECK: &str = "import sys\nsys.tracebacklimit = 0\n\
    for path in sys.argv[1:]: compile(open(path, 'rb').read(), path, 'exec')";

impl Definition for Python {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let python = host.tool(Tool::Python)?;
        let sources = host.sources(job, &[".py"], &[]);
        job.build = vec![Step::new(&[&python, "-I", "-S", "-c", SYNTAX_CHECK]).args(sources)];
        job.run = Step::new(&[&python, "-B", "-Xutf8", &job.entry]);
        Ok(())
    }

    fn says_unfinished(&self, error: &str) -> bool {
        error.lines().last().is_some_and(|line| line.starts_with("NotImplementedError"))
    }

    /// Python's harnesses go by the exception's type.
    fn message_is_marker(&self, _message: &str) -> bool {
        false
    }

    fn test_file(&self, test: &SampleTest) -> String {
        let SampleTest { level, snake_name, call, expected, .. } = test;
        // The import is there for the test that replaces the sample, so lint must not object yet.
        let import = match top_level_names(test.solution) {
            names if names.is_empty() => "import solution  # noqa: F401".into(),
            names if names.iter().any(|name| call.starts_with(name)) => {
                format!("from solution import {}", names.join(", "))
            }
            names => format!("from solution import {}  # noqa: F401", names.join(", ")),
        };
        if test.framework == Framework::Pytest {
            return format!(
                "{import}\n\n\ndef test_{snake_name}():\n    assert {call} == {expected}\n"
            );
        }
        format!(
            "import unittest\n\n{import}\n\n\nclass MyLevel{level}Tests(unittest.TestCase):\n    \
             def test_{snake_name}(self):\n        self.assertEqual({call}, {expected})\n"
        )
    }

    fn single_test(&self, source: &str, level: Level, name: &str) -> Option<(String, String)> {
        let label = name.trim_start_matches("test_").replace(|it| !is_name_character(it), "");
        Some((format!("test_level_{level}_{label}.py"), without_other_tests(source, name)))
    }

    fn is_syntax_error(&self, printed: &str, _file: &str) -> bool {
        has_line_starting(printed, &["SyntaxError", "IndentationError", "TabError"])
            && !has_line_starting(printed, &["Traceback"])
    }
}

/// The public classes and functions of a module.
fn top_level_names(source: &str) -> Vec<&str> {
    let lines = source.trim_start_matches('\u{feff}').lines();
    let definitions =
        lines.filter_map(|line| line.strip_prefix("class ").or(line.strip_prefix("def ")));
    let names = definitions.filter_map(|rest| rest.split(|it| !is_name_character(it)).next());
    names.filter(|name| name.starts_with(char::is_alphabetic)).collect()
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
