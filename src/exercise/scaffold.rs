//! The text of a blank exercise, and of a new test file.

use anyhow::Result;

use super::layout::{MANIFEST, SPEC, TESTS};
use super::{Files, Framework, Group, Language, Manifest, Mode};

/// The name of the test in a new test file, which is there to be typed over.
pub const SAMPLE_TEST_NAMES: [&str; 2] = ["my_case", "myCase"];

pub fn files(name: &str, language: Language, mode: Mode) -> Result<Files> {
    let manifest = Manifest::new(language, mode);
    let tests = manifest.test_name(1);
    let spec = format!(
        "# {name}\n\nDescribe the task here.\n\n## Level 1\n\n\
         Describe the first level here, and test it in `tests/public/{tests}` and \
         `tests/hidden/{tests}`.\n"
    );
    let mut files = Files::from([
        (MANIFEST.into(), manifest.to_toml()?),
        (SPEC.into(), spec),
        (manifest.entry, solution(language, mode).into()),
    ]);
    // Either file keeps an empty group in version control.
    let keeper = if (language, mode) == (Language::Python, Mode::Unit) {
        files.insert(format!("{TESTS}/__init__.py"), String::new());
        "__init__.py"
    } else {
        ".gitkeep"
    };
    files.extend(Group::ALL.map(|group| (format!("{}/{keeper}", group.folder()), String::new())));
    Ok(files)
}

pub fn solution(language: Language, mode: Mode) -> &'static str {
    match (language, mode) {
        (Language::Python, Mode::Unit) => "def solve():\n    raise NotImplementedError\n",
        (Language::Python, Mode::Io) => {
            "def main():\n    raise NotImplementedError\n\n\n\
             if __name__ == \"__main__\":\n    main()\n"
        }
        (Language::JavaScript, Mode::Unit) => {
            "function solve() {\n  throw new Error(\"Not implemented\");\n}\n\n\
             module.exports = { solve };\n"
        }
        (Language::TypeScript, Mode::Unit) => {
            "export function solve(): number {\n  throw new Error(\"Not implemented\");\n}\n"
        }
        (Language::JavaScript | Language::TypeScript, Mode::Io) => {
            "const input = require(\"fs\").readFileSync(0, \"utf8\");\n\n\
             throw new Error(\"Not implemented\");\n"
        }
        (Language::Php, Mode::Unit) => {
            "<?php\n\nfunction solve()\n{\n    throw new LogicException('Not implemented');\n}\n"
        }
        (Language::Php, Mode::Io) => {
            "<?php\n\n$input = stream_get_contents(STDIN);\n\n\
             throw new LogicException('Not implemented');\n"
        }
        (Language::Java, Mode::Unit) => {
            "import java.util.*;\n\n\
             public class Solution {\n    public static int solve() {\n        \
             throw new UnsupportedOperationException(\"Not implemented\");\n    }\n}\n"
        }
        (Language::Java, Mode::Io) => {
            "import java.util.*;\n\n\
             public class Solution {\n    public static void main(String[] args) {\n        \
             throw new UnsupportedOperationException(\"Not implemented\");\n    }\n}\n"
        }
        (Language::Cpp, Mode::Unit) => {
            "#include <stdexcept>\n\n\
             int solve() {\n    throw std::logic_error(\"Not implemented\");\n}\n"
        }
        (Language::Cpp, Mode::Io) => {
            "#include <iostream>\n#include <stdexcept>\n\n\
             int main() {\n    throw std::logic_error(\"Not implemented\");\n}\n"
        }
        (Language::Go, _) => "package main\n\nfunc main() {\n\tpanic(\"not implemented\")\n}\n",
        (Language::Rust, _) => "fn main() {\n    todo!()\n}\n",
    }
}

/// A test file that reaches the solution and holds one sample test, which passes.
pub fn test(manifest: &Manifest, level: u8) -> String {
    SampleTest { names: SAMPLE_TEST_NAMES, call: "1 + 1", expected: "2" }.file(manifest, level)
}

pub struct SampleTest {
    /// In snake case and in camel case.
    pub names: [&'static str; 2],
    pub call: &'static str,
    pub expected: &'static str,
}

impl SampleTest {
    /// A file that holds just this test; in I/O mode, an empty input.
    pub fn file(&self, manifest: &Manifest, level: u8) -> String {
        let Self { names: [snake, camel], call, expected } = self;
        let entry = &manifest.entry;
        let stem = entry.rsplit_once('.').map_or(&**entry, |(stem, _)| stem);
        match manifest.framework {
            None => String::new(),
            Some(Framework::Unittest) => format!(
                "import unittest\n\nfrom solution import *  # noqa: F403\n\n\n\
             class MyLevel{level}Tests(unittest.TestCase):\n    \
             def test_{snake}(self):\n        self.assertEqual({call}, {expected})\n"
            ),
            Some(Framework::Pytest) => format!(
                "from solution import *  # noqa: F403\n\n\n\
             def test_{snake}():\n    assert {call} == {expected}\n"
            ),
            Some(Framework::Jest) => {
                let import = match manifest.language {
                    Language::TypeScript => format!("import * as solution from \"../../{stem}\";"),
                    _ => format!("const solution = require(\"../../{stem}\");"),
                };
                format!(
                    "{import}\n\ntest(\"{camel}\", () => {{\n  expect({call}).toBe({expected});\n}});\n"
                )
            }
            Some(Framework::PhpUnit) => format!(
                "<?php\n\nuse PHPUnit\\Framework\\TestCase;\n\n\
             class Level{level}Test extends TestCase\n{{\n    \
             public function test_{snake}(): void\n    {{\n        \
             $this->assertSame({expected}, {call});\n    }}\n}}\n"
            ),
            Some(Framework::JUnit) => format!(
                "import static org.junit.jupiter.api.Assertions.*;\n\n\
             import java.util.*;\nimport org.junit.jupiter.api.Test;\n\n\
             class Level{level}Test {{\n    @Test\n    \
             void {camel}() {{\n        assertEquals({expected}, {call});\n    }}\n}}\n"
            ),
            Some(Framework::GoogleTest) => format!(
                "#include <gtest/gtest.h>\n\n#include \"{entry}\"\n\n\
             TEST(MyLevel{level}, {camel}) {{\n    EXPECT_EQ({call}, {expected});\n}}\n"
            ),
        }
    }
}
