//! `list`, `new`, `run` and `submit`, on Python exercises with unittest.

mod exercises;
mod failures;
mod levels;
mod processes;
mod screen;
mod submissions;

use serde_json::Value;

use crate::support::{Output, Workspace};

const SOLUTION: &str = "exercises/calc/solution.py";
const STUB: &str = "raise NotImplementedError";
const SOLVED: [&str; 3] = ["return a + b", "return a * b", "return a - b"];

/// An exercise of three levels, `add`, `mul` and `sub`, each with a public and a hidden test.
fn calc(bodies: [&str; 3]) -> Workspace {
    let workspace = Workspace::new();
    solve(&workspace, bodies);
    for (level, name, public, hidden) in [(1, "add", 5, 77), (2, "mul", 6, 490), (3, "sub", -1, 63)]
    {
        let test = |title: &str, call: &str, expected| {
            format!("def {title}(self):\n    self.assertEqual({name}{call}, {expected})")
        };
        let (file, title) = (format!("test_level_{level}.py"), format!("test_{name}"));
        suite(&workspace, &format!("public/{file}"), &test(&title, "(2, 3)", public));
        suite(&workspace, &format!("hidden/{file}"), &test("test_secret", "(70, 7)", hidden));
    }
    workspace
}

fn solve(workspace: &Workspace, bodies: [&str; 3]) {
    let functions = ["add", "mul", "sub"].iter().zip(bodies);
    let source = functions.map(|(name, body)| format!("def {name}(a, b):\n{}\n", indent(body)));
    workspace.write(SOLUTION, source.collect::<String>());
}

/// Writes a test file whose one class has these methods, from line 4.
fn suite(workspace: &Workspace, path: &str, methods: &str) {
    let head = "import unittest\nfrom solution import *\nclass Tests(unittest.TestCase):\n";
    workspace.write(format!("exercises/calc/tests/{path}"), format!("{head}{}\n", indent(methods)));
}

fn indent(code: &str) -> String {
    format!("    {}", code.replace('\n', "\n    "))
}

/// Runs a command on `calc`, with time enough for a busy machine.
fn on_calc(workspace: &Workspace, command: &str, options: &[&str]) -> Output {
    workspace.run(&[&[command, "calc", "--timeout", "120"], options].concat())
}

fn names(report: &Value, group: &str) -> Vec<String> {
    let cases = report["groups"][group]["cases"].as_array().into_iter().flatten();
    cases.map(|case| case["name"].as_str().unwrap().into()).collect()
}
