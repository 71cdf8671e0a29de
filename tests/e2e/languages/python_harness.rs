//! What the Python harness reports under unittest and pytest, and the versions on a Judge0 host.

use std::path::Path;

use serde_json::Value;

use super::Exercise;
use crate::support::counter::{NAME, SOLUTION};
use crate::support::{Output, Workspace, keys};

const TESTS: &str = "tests/public/test_level_1.py";

fn exercise(framework: &str, solution: &str, tests: &str) -> Exercise {
    let exercise = Exercise::new("python", "unit");
    exercise
        .configure(&format!("framework = '{framework}'"))
        .write("solution.py", solution)
        .write(TESTS, tests);
    exercise
}

#[track_caller]
fn case<'a>(group: &'a Value, name: &str) -> &'a Value {
    let found = group["cases"].as_array().unwrap().iter().find(|case| case["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {group}"))
}

#[track_caller]
fn message<'a>(group: &'a Value, name: &str) -> &'a str {
    let found = case(group, name)["problem"]["message"].as_str();
    found.unwrap_or_else(|| panic!("{name} has no message in {group}"))
}

/// Runs each function as a test under both frameworks.
macro_rules! under_both_frameworks {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            #[test]
            fn unittest() {
                super::$name("unittest");
            }

            #[test]
            #[ignore = "needs pytest; tests/all.sh runs it"]
            fn pytest() {
                super::$name("pytest");
            }
        }
    )*};
}

under_both_frameworks!(
    no_exception_is_a_pass,
    every_kind_of_test_runs_or_is_an_error,
    every_failing_subtest_is_listed,
    multiprocessing_works_with_every_start_method,
    a_failure_lists_the_latest_calls_before_it,
);

fn no_exception_is_a_pass(framework: &str) {
    let tests = "\
import unittest
from solution import throw
class Body(unittest.TestCase):
    def test_body(self): throw()
    def test_later(self): pass
class Fixture(unittest.TestCase):
    def setUp(self): throw()
    def test_fixture(self): pass
";
    let exercise = exercise(framework, "", tests);
    for error in ["KeyboardInterrupt", "SystemExit", "GeneratorExit", "BaseException"] {
        let said = if error == "SystemExit" { "called exit" } else { error };
        exercise.write("solution.py", format!("def throw(): raise {error}"));
        let group = exercise.public(1);
        assert!(message(&group, "test_body").contains(said), "{group}");
        assert!(message(&group, "test_fixture").contains(said), "{group}");
        assert_eq!(case(&group, "test_later")["outcome"], "passed");

        exercise.write("solution.py", format!("raise {error}"));
        let group = exercise.public(1);
        assert!(group["problem"]["message"].as_str().unwrap().contains(said), "{group}");
    }
}

fn every_kind_of_test_runs_or_is_an_error(framework: &str) {
    let tests = "\
import unittest
def test_passing(): pass
def test_function(): assert False, 'it ran'
async def test_async_function(): assert False, 'it ran'
def test_fixture(missing): pass
class TestPlain:
    def setup_method(self): self.said = 'it ran'
    def test_plain_class(self): assert False, self.said
class Case(unittest.TestCase):
    async def test_async_method(self): self.fail('it ran')
    def test_generator(self): yield
class AsyncCase(unittest.IsolatedAsyncioTestCase):
    async def test_async_generator(self): yield
";
    let group = exercise(framework, "", tests).public(1);
    assert_eq!(case(&group, "test_passing")["outcome"], "passed");
    assert_eq!(case(&group, "test_fixture")["outcome"], "error");
    for name in ["test_function", "test_async_function", "test_plain_class", "test_async_method"] {
        assert!(message(&group, name).contains("it ran"), "{name} in {group}");
    }
    for name in ["test_generator", "test_async_generator"] {
        assert!(message(&group, name).contains("`yield`"), "{name} in {group}");
    }
}

fn every_failing_subtest_is_listed(framework: &str) {
    let tests = "\
import unittest
from solution import twice
class Case(unittest.TestCase):
    def check(self, numbers):
        for n in numbers:
            with self.subTest(n=n):
                self.assertEqual(twice(n), 2 * n)
    def test_few(self): self.check([1, 2, 3, 4])
    def test_many(self): self.check(range(10, 60))
";
    let group = exercise(framework, "def twice(n): return n * n", tests).public(1);
    assert_eq!(message(&group, "test_few"), "1 != 2 (n=1)\n9 != 6 (n=3)\n16 != 8 (n=4)");
    assert!(message(&group, "test_many").ends_with("(n=29)\n… and 30 more failures"), "{group}");
}

fn multiprocessing_works_with_every_start_method(framework: &str) {
    let solution = "\
import multiprocessing
def square(n): return n * n
def squares(method):
    with multiprocessing.get_context(method).Pool(1) as pool:
        return pool.map_async(square, [2, 3]).get(60)
";
    let tests = "\
from solution import squares
def test_spawn(): assert squares('spawn') == [4, 9]
def test_forkserver(): assert squares('forkserver') == [4, 9]
";
    let group = exercise(framework, solution, tests).public(0);
    for name in ["test_spawn", "test_forkserver"] {
        assert_eq!(case(&group, name)["outcome"], "passed");
    }
}

fn a_failure_lists_the_latest_calls_before_it(framework: &str) {
    let solution = "\
class Stack:
    def push(self, item): return True
    def size(self): return 0
";
    let short = "\
import unittest
from solution import Stack
class Case(unittest.TestCase):
    def setUp(self):
        self.stack = Stack()
    def test_short(self):
        self.assertTrue(self.stack.push('a'))
        unrelated = len('abc')
        for n in range(2):
            self.stack.push(n)
        self.assertEqual(self.stack.size(), 3)
        self.stack.push('later')
    def test_long(self):
";
    let pushes: String = (0..30).map(|n| format!("        self.stack.push({n})\n")).collect();
    let tests = format!("{short}{pushes}        self.assertEqual(self.stack.size(), 30)\n");
    let exercise = exercise(framework, solution, &tests);
    let group = exercise.public(1);
    assert_eq!(
        message(&group, "test_short").lines().collect::<Vec<_>>(),
        [
            "0 != 3",
            "earlier calls:",
            "  self.stack = Stack()",
            "  self.stack.push('a')",
            "  for n in range(2):",
            "      self.stack.push(n)",
        ]
    );
    let long = message(&group, "test_long");
    assert!(long.contains("… 19 more\n  self.stack.push(18)\n"), "{long}");
    assert!(long.ends_with("push(29)"), "{long}");

    exercise.write("tests/hidden/test_level_1.py", tests.replace("'a'", "'SECRET'"));
    exercise.on("submit", &["--json"]).exits(1).never_says("SECRET");
}

#[test]
fn modules_loaded_for_an_earlier_run_do_not_change_a_later_one() {
    // The failure shows what `expression` gives, after a label that tells the runs apart.
    let solution = |module: &str, label: u32, expression: &str| {
        format!("import {module}\ndef add(a, b):\n    return f'{label}:{{{expression}}}'\n")
    };
    let (is_standard, has_mock) =
        ("hasattr(fractions, \"Fraction\")", "hasattr(unittest, \"mock\")");
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, solution("fractions, unittest.mock", 1, is_standard));
    let mut terminal = workspace.open(&["practice", NAME]);
    terminal.shows("Ctrl+Q").send(keys::f(5)).shows("1:True");

    workspace.write(SOLUTION, solution("unittest", 2, has_mock));
    terminal.shows("f'2:").send(keys::f(5)).shows("2:False");

    workspace.write("exercises/counter/fractions.py", "OWN = True\n");
    workspace.write(SOLUTION, solution("fractions", 3, is_standard));
    terminal.shows("f'3:").send(keys::f(5)).shows("3:False").quit();
    workspace.run(&["run", NAME, "--timeout", "300"]).exits(1).prints("3:False");
}

/// Ruff's target version, in ruff.toml, does the same for Python 3.8.
#[test]
#[ignore = "needs Clippy; tests/all.sh runs it"]
fn bundled_rust_uses_nothing_newer_than_a_stock_judge0_has() {
    let workspace = Workspace::new();
    workspace.write("clippy.toml", "msrv = '1.40'\n");
    let exercises = Path::new(env!("CARGO_MANIFEST_DIR")).join("exercises");
    let mut checked = 0;
    for file in walkdir::WalkDir::new(exercises).into_iter().flatten() {
        if file.file_name() != "main.rs" {
            continue;
        }
        let mut clippy = workspace.program("clippy-driver");
        clippy.env("CLIPPY_CONF_DIR", workspace.root());
        clippy.args(["--edition=2018", "--emit=metadata", "-Dclippy::incompatible_msrv"]);
        Output::of(clippy.arg(file.path())).exits(0);

        // Clippy checks the library only, and `"{name}"` in a format string needs Rust 1.58.
        let source = std::fs::read_to_string(file.path()).unwrap();
        let mut after_braces = source.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        let captured = after_braces.find(|(inside, _)| {
            let name = inside.split(':').next().unwrap();
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        });
        assert_eq!(captured.map(|(inside, _)| inside), None, "in {}", file.path().display());
        checked += 1;
    }
    assert!(checked > 0);
}
