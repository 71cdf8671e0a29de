//! The sandbox and Judge0. Both suites need Linux: for Landlock, and for the stand-in's `/proc`.
#![cfg(target_os = "linux")]

mod judge0;
mod judge0_faults;
mod languages;
pub mod older_kernels;
mod sandbox;
mod servers;
pub mod stand_in;

use crate::support::Workspace;

/// A workspace with a Python exercise `x`, whose public test runs `body`.
fn exercise_that_runs(body: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("exercises/x/README.md", "# X\n").write("exercises/x/solution.py", "");
    write_test(&workspace, "public", body);
    workspace
}

fn write_test(workspace: &Workspace, group: &str, body: &str) {
    let test = format!(
        "import unittest\nfrom solution import *\nclass T(unittest.TestCase):\n    \
         def test_it(self):\n        {}\n",
        body.replace('\n', "\n        ")
    );
    workspace.write(format!("exercises/x/tests/{group}/test_level_1.py"), test);
}

/// A workspace with a Python I/O exercise `x`, whose cases each want a number doubled.
fn doubling(public_cases: u32, settings: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("exercises/x/README.md", "# X\n")
        .write("exercises/x/exercise.toml", format!("mode = 'io'\n{settings}"))
        .write("exercises/x/solution.py", "print(2 * int(input()))")
        .write("exercises/x/tests/hidden/secret.in", "7654321\n")
        .write("exercises/x/tests/hidden/secret.ans", "15308642\n");
    for number in 1..=public_cases {
        workspace
            .write(format!("exercises/x/tests/public/case_{number}.in"), format!("{number}\n"))
            .write(format!("exercises/x/tests/public/case_{number}.ans"), (2 * number).to_string());
    }
    workspace
}
