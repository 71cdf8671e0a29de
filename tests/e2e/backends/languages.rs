//! Every framework and every language of I/O mode, in the sandbox and on Judge0.

use super::older_kernels::{KERNELS, Kernel, OLDEST, WSL};
use super::stand_in::{SWC_KB, StandIn};
use crate::support::Workspace;

struct Sample {
    manifest: &'static str,
    entry: &'static str,
    /// Adds two numbers with its one `+`, on line 2.
    solution: &'static str,
    /// A test file's name, and a text that expects `NUMBER` plus 1 to be `SUM`. I/O mode has none.
    test: Option<(&'static str, &'static str)>,
    helper: Option<(&'static str, &'static str)>,
}

const fn program(manifest: &'static str, entry: &'static str, solution: &'static str) -> Sample {
    Sample { manifest, entry, solution, test: None, helper: None }
}

impl Sample {
    const fn tested(self, file: &'static str, text: &'static str) -> Self {
        Self { test: Some((file, text)), ..self }
    }

    const fn with(self, file: &'static str, text: &'static str) -> Self {
        Self { helper: Some((file, text)), ..self }
    }

    fn behaves_on(&self, backend: &str) {
        let workspace = Workspace::new();
        let write =
            |path: &str, text: &str| _ = workspace.write(format!("exercises/x/{path}"), text);
        let mode = if self.test.is_some() { "unit" } else { "io" };
        let limits = "time_limit_ms = 60000";
        write("exercise.toml", &format!("{}\nmode = '{mode}'\n{limits}", self.manifest));
        write("README.md", "# X\n");
        self.helper.inspect(|(file, text)| write(file, text));
        for (group, number) in [("public", 4), ("hidden", 7654321)] {
            let (number, sum) = (number.to_string(), (number + 1).to_string());
            if let Some((file, text)) = self.test {
                let text = text.replace("NUMBER", &number).replace("SUM", &sum);
                write(&format!("tests/{group}/{file}"), &text);
            } else {
                write(&format!("tests/{group}/sum.in"), &format!("{number} 1\n"));
                write(&format!("tests/{group}/sum.ans"), &sum);
            }
        }
        let host = (backend == "Judge0").then(|| StandIn::serving(&workspace));
        if let Some(host) = host.as_ref().filter(|_| self.entry.ends_with(".ts")) {
            host.state().config["max_max_file_size"] = SWC_KB.into();
        }
        // Each step runs as on another kernel, so that every tool meets all three.
        let with = |operator: &str, command: &str, kernel: Kernel| {
            write(self.entry, &self.solution.replace('+', operator));
            kernel.run(&workspace, &[command, "x", "--sandbox", "--timeout", "300", "--json"])
        };
        let right = with("+", "submit", OLDEST).exits(0).json();
        assert_eq!((&right["backend"], &right["score"]["earned"]), (&backend.into(), &100.into()));
        let wrong = with("-", "submit", WSL).exits(1).never_says("76543").json();
        assert_eq!(wrong["groups"]["hidden"]["failures"], 1, "{wrong}");
        let actual = wrong["groups"]["public"]["cases"][0]["problem"]["actual"].as_str();
        assert_eq!(actual.map(str::trim), Some("3"), "{wrong}");
        let broken = with("= = =", "run", KERNELS[0]).exits(1).json();
        let problem = &broken["groups"]["public"]["problem"];
        assert_eq!(problem["kind"], "compile", "{broken}");
        // The stand-in's TypeScript compiler does not word its errors as the real one does.
        if (backend, self.entry, mode) != ("Judge0", "solution.ts", "io") {
            let place = &problem["frames"].as_array().unwrap().last().unwrap()["location"];
            assert_eq!((&place["file"], &place["line"]), (&self.entry.into(), &2.into()));
        }
    }
}

macro_rules! samples {
    ($($(#[$ignore:meta])? $name:ident: $sample:expr;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            #[ignore = "needs its tools, and Linux with Landlock; tests/all.sh runs it"]
            fn is_judged_in_the_sandbox() {
                $sample.behaves_on("sandbox");
            }

            #[test]
            $(#[$ignore])?
            fn is_judged_on_judge0() {
                $sample.behaves_on("Judge0");
            }
        }
    )*};
}

const PYTHON: &str = "def add(a, b):\n    return a + b\n";
const JEST: &str = "const { add } = require('./solution');\n\
    test('sum', () => expect(add(NUMBER, 1)).toBe(SUM));";

samples! {
    unittest: program("", "solution.py", PYTHON).tested(
        "test_level_1.py",
        "import unittest, solution\nclass T(unittest.TestCase):\n    \
         def test_sum(self): self.assertEqual(solution.add(NUMBER, 1), SUM)",
    );
    #[ignore = "needs pytest; tests/all.sh runs it"]
    pytest: program("framework = 'pytest'", "solution.py", PYTHON).tested(
        "test_level_1.py",
        "from solution import add\ndef test_sum(tmp_path): assert add(NUMBER, 1) == SUM",
    );
    #[ignore = "needs Jest; tests/all.sh runs it"]
    jest: program("language = 'javascript'", "solution.js", "\nexports.add = (a, b) => a + b;")
        .tested("level_1.test.js", JEST);
    #[ignore = "needs Jest; tests/all.sh runs it"]
    typed_jest: program(
        "language = 'typescript'",
        "solution.ts",
        "\nexport const add = (a: number, b: number) => a + b;",
    ).tested("level_1.test.ts", JEST);
    #[ignore = "needs PHPUnit; tests/all.sh runs it"]
    phpunit: program(
        "language = 'php'",
        "solution.php",
        "<?php\nfunction add($a, $b) { return $a + $b; }",
    ).tested(
        "Level1Test.php",
        "<?php require_once 'solution.php'; class Level1Test extends PHPUnit\\Framework\\TestCase {\n\
         function testSum() { $this->assertSame(SUM, add(NUMBER, 1)); } }",
    );
    #[ignore = "needs JUnit; tests/all.sh runs it"]
    junit: program(
        "language = 'java'",
        "Solution.java",
        "public class Solution {\nstatic int add(int a, int b) { return a + b; } }",
    ).tested(
        "Level1Test.java",
        "import org.junit.jupiter.api.*; class Level1Test {\n\
         @Test void sum() { Assertions.assertEquals(SUM, Solution.add(NUMBER, 1)); } }",
    );
    #[ignore = "needs GoogleTest; tests/all.sh runs it"]
    googletest: program("language = 'cpp'", "solution.cpp", "\nint add(int a, int b) { return a + b; }")
        .tested(
            "level_1_test.cpp",
            "#include <gtest/gtest.h>\nint add(int, int);\n\
             TEST(T, sum) { EXPECT_EQ(add(NUMBER, 1), SUM); }",
        );

    python: program(
        "entry = 'my code/café.py'",
        "my code/café.py",
        "from reading import a, b\nprint(a + b)",
    ).with("my code/reading.py", "a, b = map(int, input().split())");
    #[ignore = "needs Node.js; tests/all.sh runs it"]
    javascript: program(
        "language = 'javascript'",
        "solution.js",
        "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);\n\
         console.log(a + b); process.memoryUsage();",
    );
    #[ignore = "needs swc; tests/all.sh runs it"]
    typescript: program(
        "language = 'typescript'",
        "solution.ts",
        "import { numbers } from './reading'; const [a, b]: number[] = numbers;\nconsole.log(a + b);",
    ).with(
        "reading.ts",
        "import fs from 'fs'; export const numbers = fs.readFileSync(0, 'utf8').split(' ').map(Number);",
    );
    #[ignore = "needs PHP; tests/all.sh runs it"]
    php: program(
        "language = 'php'",
        "solution.php",
        "<?php fscanf(STDIN, '%d %d', $a, $b);\necho $a + $b;",
    );
    #[ignore = "needs Java; tests/all.sh runs it"]
    java: program(
        "language = 'java'",
        "Solution.java",
        "public class Solution { public static void main(String[] arguments) {\n\
         System.out.println(Reading.in.nextInt() + Reading.in.nextInt()); } }",
    ).with("Reading.java", "class Reading { static java.util.Scanner in = new java.util.Scanner(System.in); }");
    #[ignore = "needs Java; tests/all.sh runs it"]
    java_main: program(
        "language = 'java'",
        "Solution.java",
        "public class Main { public static void main(String[] arguments) {\n\
         var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }",
    );
    #[ignore = "needs g++; tests/all.sh runs it"]
    cpp: program(
        "language = 'cpp'",
        "main.cpp",
        "#include <cstdio>\nint next(); int main() { int a = next(), b = next(); printf(\"%d\", a + b); }",
    ).with("reading.cpp", "#include <cstdio>\nint next() { int n; scanf(\"%d\", &n); return n; }");
    #[ignore = "needs Go; tests/all.sh runs it"]
    go: program(
        "language = 'go'",
        "main.go",
        "package main; import \"fmt\"\nfunc main() { fmt.Println(next() + next()) }",
    ).with("reading.go", "package main; import \"fmt\"; func next() (n int) { fmt.Scan(&n); return }");
    rust: program(
        "language = 'rust'",
        "main.rs",
        "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
         let n = |at| text.split_whitespace().nth(at).unwrap().parse::<i64>().unwrap(); \
         println!(\"{}\", n(0) + n(1)); }",
    );
}
