//! The six frameworks behave alike.

use serde_json::json;

use super::*;
use crate::support::keys;

struct Track {
    language: &'static str,
    settings: &'static str,
    entry: &'static str,
    /// `add` runs `ADD` on line 3, prints and returns the sum; `mul` runs `MUL` and multiplies.
    solution: &'static str,
    /// For level `#`.
    file: &'static str,
    /// A file of level `#` around `TESTS`.
    suite: &'static str,
    /// A test `NAME` that `CALL` gives `WANTED`, on one line.
    test: &'static str,
    marker: &'static str,
    faults: Faults,
}

const UNITTEST: Track = Track {
    language: "python",
    settings: "",
    entry: "solution.py",
    solution: "\ndef add(a, b):\n    ADD\n    print('adding', a)\n    return a + b\n\
        def mul(a, b):\n    MUL\n    return a * b\n",
    file: "test_level_#.py",
    suite: "import unittest\nfrom solution import *\nclass T(unittest.TestCase):\n    pass\nTESTS",
    test: "    def test_NAME(self): self.assertEqual(CALL, WANTED)\n",
    marker: "raise NotImplementedError",
    faults: PYTHON,
};

const PYTEST: Track = Track {
    settings: "framework = 'pytest'",
    suite: "from solution import *\nTESTS",
    test: "def test_NAME(): assert CALL == WANTED\n",
    ..UNITTEST
};

const JAVASCRIPT: Track = Track {
    language: "javascript",
    settings: "",
    entry: "solution.js",
    solution: "\nexports.add = (a, b) => {\nADD\nconsole.log('adding', a); return a + b; };\n\
        exports.mul = (a, b) => { MUL; return a * b; };\n",
    file: "level_#.test.js",
    suite: "const { add, mul } = require('./solution');\nTESTS",
    test: "test('NAME', () => { expect(CALL).toBe(WANTED); });\n",
    marker: "throw new Error('Not implemented');",
    faults: NODE,
};

const TYPESCRIPT: Track = Track {
    language: "typescript",
    entry: "solution.ts",
    solution: "type N = number;\nexport function add(a: N, b: N): N {\nADD\n\
        console.log('adding', a); return a + b; }\n\
        export function mul(a: N, b: N): N { MUL; return a * b; }\n",
    file: "level_#.test.ts",
    suite: "import { add, mul } from '../../solution';\nTESTS",
    ..JAVASCRIPT
};

const PHPUNIT: Track = Track {
    language: "php",
    settings: "",
    entry: "solution.php",
    solution: "<?php\nfunction add($a, $b) {\nADD\necho \"adding $a\\n\"; return $a + $b; }\n\
        function mul($a, $b) { MUL; return $a * $b; }\n",
    file: "Level#Test.php",
    suite: "<?php\nrequire_once 'solution.php';\n\
        class Level#Test extends PHPUnit\\Framework\\TestCase {\nTESTS}\n",
    test: "function test_NAME() { $this->assertSame(WANTED, CALL); }\n",
    marker: "throw new LogicException('Not implemented');",
    faults: PHP,
};

const JUNIT: Track = Track {
    language: "java",
    settings: "",
    entry: "Solution.java",
    solution: "public class Solution {\nstatic int add(int a, int b) {\nADD\n\
        System.out.println(\"adding \" + a); return a + b; }\n\
        static int mul(int a, int b) { MUL; return a * b; } }\n",
    file: "Level#Test.java",
    suite: "import static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.*;\n\
        @TestMethodOrder(MethodOrderer.MethodName.class)\n\
        class Level#Test extends Solution {\nTESTS}\n",
    test: "@Test void NAME() { assertEquals(WANTED, CALL); }\n",
    marker: "if (true) throw new UnsupportedOperationException(\"Not implemented\");",
    faults: JAVA,
};

const GOOGLETEST: Track = Track {
    language: "cpp",
    settings: "",
    entry: "solution.cpp",
    solution: "#include <iostream>\nint add(int a, int b) {\nADD\n\
        std::cout << \"adding \" << a << '\\n'; return a + b; }\n\
        int mul(int a, int b) { MUL; return a * b; }\n",
    file: "level_#_test.cpp",
    suite: "#include <gtest/gtest.h>\nint add(int, int), mul(int, int);\nTESTS",
    test: "TEST(Calc, NAME) { EXPECT_EQ(CALL, WANTED); }\n",
    marker: "throw std::logic_error(\"Not implemented\");",
    faults: CPP,
};

impl Track {
    fn exercise(&self) -> Exercise {
        let exercise = Exercise::new(self.language, "unit");
        exercise.configure(self.settings);
        self.tests(
            &exercise,
            "public",
            1,
            &[("large", "add(20, 3)", 23), ("small", "add(2, 3)", 5)],
        );
        self.tests(&exercise, "public", 2, &[("product", "mul(2, 3)", 6)]);
        self.tests(&exercise, "hidden", 1, &[("secret", "add(7654321, 1)", 7654322)]);
        exercise
    }

    fn tests(
        &self,
        exercise: &Exercise,
        group: &str,
        level: u8,
        tests: &[(&str, &str, i32)],
    ) -> String {
        let test = |(name, call, wanted): &(&str, &str, i32)| {
            self.test
                .replace("NAME", name)
                .replace("CALL", call)
                .replace("WANTED", &wanted.to_string())
        };
        let suite = self.suite.replace("Level#", &format!("Level{level}"));
        let path = format!("tests/{group}/{}", self.file.replace('#', &level.to_string()));
        exercise.write(&path, suite.replace("TESTS", &tests.iter().map(test).collect::<String>()));
        path
    }

    fn solve(&self, exercise: &Exercise, add: &str) {
        exercise.write(self.entry, self.solution.replace("ADD", add).replace("MUL", self.marker));
    }

    fn passes_fails_and_filters(&self) {
        let exercise = self.exercise();
        self.solve(&exercise, "");
        let report = exercise.on("submit", &["--json"]).exits(0).never_says("secret").json();
        assert_eq!((&report["level"], &report["unfinished_level"]), (&json!(1), &json!(2)));
        assert_eq!(report["score"]["earned"], 100);
        let case = &report["groups"]["public"]["cases"][1];
        assert_eq!(case["output"], "adding 2\n");
        let file = case["location"]["file"].as_str().unwrap();
        let source = exercise.workspace.read(&format!("exercises/x/{file}"));
        let line = case["location"]["line"].as_u64().unwrap() as usize;
        assert!(source.lines().nth(line - 1).unwrap().contains("small"), "{case}");
        exercise
            .on("run", &["--level", "2", "-k", "sm*l"])
            .exits(0)
            .prints("small")
            .never_says("large");

        self.solve(&exercise, if self.language == "php" { "$b = 0;" } else { "b = 0;" });
        let wrong = exercise.on("submit", &["--level", "1", "--json"]);
        let report = wrong.exits(1).never_says("secret").never_says("7654321").json();
        assert_eq!(report["groups"]["hidden"]["failures"], 1);
        let problem = &report["groups"]["public"]["cases"][1]["problem"];
        assert_eq!(
            [&problem["call"], &problem["expected"], &problem["actual"]],
            ["add(2, 3)", "5", "2"]
        );
        assert_eq!(place(problem), format!("{file}:{line}"));
        exercise
            .on("run", &["--level", "2", "--failfast"])
            .exits(1)
            .prints("0 passed, 1 failed, 2 not run\n");

        self.solve(&exercise, "");
        self.tests(&exercise, "hidden", 1, &[("secret", "secret syntax(", 1)]);
        exercise.on("submit", &["--level", "1"]).exits(1).prints("score 0/").never_says("secret");
        self.tests(&exercise, "public", 1, &[]);
        assert_eq!(exercise.public(3)["tests"], 0);
    }

    fn starts_a_passing_test_with_its_name_selected(&self) {
        let exercise = self.exercise();
        exercise
            .workspace
            .configure("[assist]\ncompletion = false\nparameter_hints = false\nlint = false\n");
        let mut terminal = exercise.workspace.open(&["practice", "x"]);
        terminal.shows("Describe the").send(keys::ctrl('t')).shows("1 + 1");
        terminal.send("renamed").shows("renamed").quit();
        let report = exercise.on("run", &["--level", "1", "--json", "-k", "renamed"]).json();
        let case = &report["groups"]["candidate"]["cases"][0];
        assert_eq!(case["outcome"], "passed", "{report}");
        assert!(!case["name"].as_str().unwrap().contains("my"), "{case}");
    }

    fn tells_faults_apart(&self) {
        let exercise = self.exercise();
        let line_3 = format!("{}:3", self.entry);
        let first_case = |add, code| {
            self.solve(&exercise, add);
            exercise.public(code)["cases"][0].clone()
        };
        self.solve(&exercise, "a = = 1;");
        let problem = &exercise.public(1)["problem"];
        assert_eq!((problem["kind"].as_str(), place(problem)), (Some("compile"), line_3.clone()));

        let thrown = first_case(self.faults.throws, 1);
        assert_eq!(thrown["outcome"], "error");
        assert!(thrown["problem"]["message"].as_str().unwrap().contains("boom"), "{thrown}");
        // A C++ exception carries no stack.
        assert!(self.language == "cpp" || place(&thrown["problem"]) == line_3, "{thrown}");
        assert_eq!(first_case(self.faults.crashes, 1)["outcome"], "error");
        assert_eq!(first_case(self.faults.exits, 1)["problem"]["kind"], "early_exit");
        exercise.configure(&format!("{}\nmemory_mb = 64", self.settings));
        assert_eq!(first_case(self.faults.hogs, 1)["outcome"], "memory_limit");
        exercise.configure(&format!("{}\ntime_limit_ms = 1000", self.settings));
        self.solve(&exercise, self.faults.loops);
        assert_eq!(exercise.public(124)["status"], "timeout");
    }
}

macro_rules! tracks {
    ($($(#[$ignore:meta])? $name:ident: $track:expr;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            $(#[$ignore])?
            fn passes_fails_and_filters() {
                $track.passes_fails_and_filters();
            }

            #[test]
            $(#[$ignore])?
            fn tells_faults_apart() {
                $track.tells_faults_apart();
            }

            #[test]
            $(#[$ignore])?
            fn starts_a_passing_test_with_its_name_selected() {
                $track.starts_a_passing_test_with_its_name_selected();
            }
        }
    )*};
}

tracks! {
    unittest: UNITTEST;
    #[ignore = "needs pytest; tests/all.sh runs it"] pytest: PYTEST;
    #[ignore = "needs Jest; tests/all.sh runs it"] javascript: JAVASCRIPT;
    #[ignore = "needs Jest; tests/all.sh runs it"] typescript: TYPESCRIPT;
    #[ignore = "needs PHPUnit; tests/all.sh runs it"] phpunit: PHPUNIT;
    #[ignore = "needs JUnit; tests/all.sh runs it"] junit: JUNIT;
    #[ignore = "needs GoogleTest; tests/all.sh runs it"] googletest: GOOGLETEST;
}
