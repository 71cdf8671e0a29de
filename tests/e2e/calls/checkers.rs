//! An author's checker that judges the results of calls.

use super::{NAME, SOLUTION, solved, workspace};
use crate::support::Workspace;

/// The checker is asked only about a result that differs from the expected one.
fn workspace_with_checker(body: &str) -> Workspace {
    let (workspace, manifest) = (workspace(), "exercises/tally/exercise.toml");
    let compare = "\n[compare]\nadd = 'tests/checker.py'\n";
    let checker = format!("import time\ndef check(arguments, expected, actual):\n    {body}\n");
    workspace
        .write(manifest, workspace.read(manifest) + compare)
        .write("exercises/tally/tests/checker.py", checker)
        .write("exercises/tally/tests/hidden/level_1.calls", "## a\nadd(\"SECRET\", 1) -> 9\n")
        .write("exercises/tally/tests/public/level_1.calls", "## a\nadd(\"a\", 1) -> 9\n")
        .write(SOLUTION, solved());
    workspace
}

#[test]
fn a_broken_checker_is_named_with_its_line_and_nothing_that_it_said() {
    let raises = "assert 'SECRET' not in arguments, f'no\\n{arguments}'; return True";
    let output = workspace_with_checker(raises).run(&["submit", NAME]);
    output.exits(2).complains("checker.py is broken").complains("AssertionError on line 3");
    output.never_says("SECRET");
    workspace_with_checker("return (")
        .run(&["run", NAME])
        .exits(2)
        .complains("SyntaxError on line");
}

#[test]
fn a_run_that_ends_during_a_checker_is_no_wrong_answer() {
    let workspace = workspace_with_checker("time.sleep(10)");
    workspace.run(&["run", NAME, "--timeout", "1"]).exits(124).never_says("wrong answer");
}
