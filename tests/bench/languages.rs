//! A warm re-run after a one-line edit, against each framework's plain command.
//!
//! Frameworks are found as Greenroom finds them. The plain TypeScript command is Jest with ts-jest,
//! told to check no types, since Greenroom checks none. Greenroom does not install it:
//! `npm install ts-jest typescript@5 @types/jest` in the `node` folder of its tools adds that row.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 5;
const TESTS: usize = 5;

struct Track {
    language: &'static str,
    entry: &'static str,
    /// `EDIT` becomes a new number in every round.
    solution: &'static str,
    file: &'static str,
    suite: &'static str,
    /// `#` is the test's number.
    test: &'static str,
    /// A shell command, run where the solution and the test are side by side.
    plain: &'static str,
    target: f64,
}

const TRACKS: [Track; 4] = [
    Track {
        language: "javascript",
        entry: "solution.js",
        solution: "exports.add = (a, b) => a + b + 0 * EDIT;\n",
        file: "solution.test.js",
        suite: "const { add } = require('./solution');\nTESTS",
        test: "test('t#', () => expect(add(#, 0)).toBe(#));\n",
        plain: r#"echo {} >package.json; node "$JEST" -i"#,
        target: 0.7,
    },
    Track {
        language: "typescript",
        entry: "solution.ts",
        solution: "export const add = (a: number, b: number): number => a + b + 0 * EDIT;\n",
        file: "solution.test.ts",
        suite: "import { add } from './solution';\nTESTS",
        test: "test('t#', () => expect(add(#, 0)).toBe(#));\n",
        plain: r#"echo {} >package.json; echo '{"compilerOptions": {"isolatedModules": true}}' >tsconfig.json
            ln -sfn "${JEST%/jest/bin/*}" node_modules; node "$JEST" -i --preset ts-jest"#,
        target: 0.35,
    },
    Track {
        language: "java",
        entry: "Solution.java",
        solution: "class Solution { static int add(int a, int b) { return a + b + a * 0 * EDIT; } }\n",
        file: "SolutionTest.java",
        suite: "import org.junit.jupiter.api.*;\nclass SolutionTest {\nTESTS}\n",
        test: "@Test void t#() { Assertions.assertEquals(#, Solution.add(#, 0)); }\n",
        plain: r#"javac -cp "$JUNIT" -d out *.java && java -jar "$JUNIT" -cp out -c SolutionTest"#,
        target: 0.35,
    },
    Track {
        language: "cpp",
        entry: "solution.cpp",
        solution: "int edit = EDIT;\nint add(int a, int b) { return a + b; }\n",
        file: "solution_test.cpp",
        suite: "#include <gtest/gtest.h>\nint add(int, int);\nTESTS",
        test: "TEST(Add, T#) { EXPECT_EQ(add(#, 0), #); }\n",
        plain: "g++ -std=c++20 -pipe -w *.cpp -lgtest_main -lgtest -pthread -o tests && ./tests",
        target: 0.35,
    },
];

/// Prints a row for each language.
pub fn compare(binary: &Path) {
    let doctor = Command::new(binary).args(["doctor", "--json"]).output().unwrap();
    let findings: Vec<serde_json::Value> = serde_json::from_slice(&doctor.stdout).unwrap();
    let path_of = |tool: &str| {
        let finding = findings.iter().find(|finding| finding["tool"] == tool);
        finding.and_then(|finding| finding["path"].as_str()).unwrap_or_default()
    };
    let tools = [("JEST", path_of("Jest")), ("JUNIT", path_of("JUnit 5"))];

    println!(
        "{:<24} {:>9} {:>9} {:>6} {:>7}",
        "Re-run after an edit", "Greenroom", "plain", "ratio", "target"
    );
    for track in &TRACKS {
        match track.measure(binary, tools) {
            Some([ours, plain]) => println!(
                "{:<24} {ours:>7.2} s {plain:>7.2} s {:>6.2} {:>7.2}",
                track.language,
                ours / plain,
                track.target
            ),
            None => println!("{:<24} not measured: a tool is missing", track.language),
        }
    }
}

impl Track {
    /// Median seconds for Greenroom and for the plain command, taken in turns.
    fn measure(&self, binary: &Path, tools: [(&str, &str); 2]) -> Option<[f64; 2]> {
        let scratch = tempfile::tempdir().unwrap();
        let (exercise, flat) = (scratch.path().join("exercises/x"), scratch.path().join("flat"));
        let tests: String = (0..TESTS).map(|n| self.test.replace('#', &n.to_string())).collect();
        for folder in [&exercise.join("tests/public"), &flat] {
            fs::create_dir_all(folder).unwrap();
            fs::write(folder.join(self.file), self.suite.replace("TESTS", &tests)).unwrap();
        }
        fs::write(exercise.join("exercise.toml"), format!("language = '{}'", self.language))
            .unwrap();

        let mut ours = Command::new(binary);
        ours.arg("run").arg(&exercise).env("XDG_CACHE_HOME", scratch.path().join("cache"));
        let mut plain = Command::new("sh");
        plain.args(["-c", self.plain]).current_dir(&flat).envs(tools);

        let mut times = [Vec::new(), Vec::new()];
        for round in 0..=ROUNDS {
            for folder in [&exercise, &flat] {
                let solution = self.solution.replace("EDIT", &round.to_string());
                fs::write(folder.join(self.entry), solution).unwrap();
            }
            for (command, times) in [&mut ours, &mut plain].into_iter().zip(&mut times) {
                let started = Instant::now();
                let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().ok()?;
                times.push(status.success().then(|| started.elapsed().as_secs_f64())?);
            }
        }
        Some(times.map(|mut times| {
            // The first round fills each side's caches.
            times[1..].sort_by(f64::total_cmp);
            times[1 + ROUNDS / 2]
        }))
    }
}
