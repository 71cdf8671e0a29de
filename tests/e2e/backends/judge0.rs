//! On Judge0, runs behave as they do locally.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use super::stand_in::{SWC_KB, StandIn};
use super::*;
use crate::support::{BINARY, Output, eventually};

fn first_case(workspace: &Workspace, code: i32) -> Value {
    let output = workspace.run(&["run", "x", "--json", "--timeout", "100"]);
    output.exits(code).json()["groups"]["public"]["cases"][0].clone()
}

/// A report without what differs from run to run, and from back end to back end.
fn essence(report: Value) -> Value {
    match report {
        Value::Object(fields) => (fields.into_iter())
            .filter(|(name, _)| !["seconds", "backend"].contains(&name.as_str()))
            .map(|(name, value)| (name, essence(value)))
            .collect(),
        Value::Array(items) => items.into_iter().map(essence).collect(),
        other => other,
    }
}

/// Runs a command on both back ends, and asserts that the reports are the same.
#[track_caller]
fn as_locally(workspace: &Workspace, arguments: &[&str], code: i32) -> Value {
    let arguments = [arguments, &["x", "--json", "--timeout", "100"]].concat();
    let local = Output::of(workspace.command(&arguments).env("USE_MOCK_RUNNER", "true"));
    let (local, remote) = (local.exits(code).json(), workspace.run(&arguments).exits(code).json());
    assert_eq!([&local["backend"], &remote["backend"]], ["local", "Judge0"]);
    assert_eq!(essence(remote.clone()), essence(local));
    remote
}

#[test]
fn levels_filters_output_and_scores_of_a_suite_are_as_they_are_locally() {
    let workspace = exercise_that_runs("print('naïve'); self.assertEqual(one(), 1)");
    let suite =
        |tests: &str| format!("import unittest, solution\nclass T(unittest.TestCase):\n{tests}");
    workspace
        .write("exercises/x/README.md", "# X\n## Level 1\n## Level 2\n")
        .write("exercises/x/solution.py", "one = lambda: 1\ndef two(): raise NotImplementedError")
        .write(
            "exercises/x/tests/public/test_level_2.py",
            suite("    def test_a(self): solution.two()\n    def test_b(self): solution.two()"),
        )
        .write(
            "exercises/x/tests/hidden/test_level_1.py",
            suite("    def test_a(self): pass\n    def test_secret(self): self.fail('secret')"),
        );
    let host = StandIn::serving(&workspace);
    let report = as_locally(&workspace, &["submit"], 1);
    assert_eq!((&report["level"], &report["score"]["earned"]), (&json!(1), &json!(50)));
    assert!(!report.to_string().contains("secret"));
    assert_eq!(host.posts(), 3, "two probes and the hidden group");
    as_locally(&workspace, &["run", "--level", "2", "-k", "test_it"], 0);
    as_locally(&workspace, &["run", "--level", "2", "--failfast"], 1);
    as_locally(&workspace, &["run", "--level", "1", "-k", "nothing"], 3);
}

#[test]
fn a_suite_s_faults_are_told_apart() {
    let workspace = exercise_that_runs("import os; os._exit(0)");
    let _host = StandIn::serving(&workspace);
    let with = |body: &str, code| {
        write_test(&workspace, "public", body);
        first_case(&workspace, code)
    };
    assert_eq!(first_case(&workspace, 1)["problem"]["kind"], "early_exit");
    assert_eq!(with("import os; os.abort()", 1)["problem"]["kind"], "crash");
    assert_eq!(with("print('x' * 9_000_000)", 0)["output_cut"], true);
    with("import subprocess; subprocess.Popen(['sleep', '600'])", 0);
    workspace.write("exercises/x/exercise.toml", "memory_mb = 64");
    let hog = "hoard = [b'x' * 2**20 + bytes(n) for n in range(400)]; import time; time.sleep(99)";
    assert_eq!(with(hog, 1)["outcome"], "memory_limit");
    write_test(&workspace, "public", "while True: pass");
    workspace.run(&["run", "x", "--timeout", "1"]).exits(124).prints("still running after 1 s");
}

#[test]
fn cases_go_in_batches_and_are_compared_by_our_own_rules() {
    let workspace = doubling(5, "time_limit_ms = 60000");
    let host = StandIn::serving(&workspace);
    host.state().config["max_submission_batch_size"] = json!(3);
    assert_eq!(as_locally(&workspace, &["submit"], 0)["score"]["earned"], 100);
    assert_eq!(host.posts(), 3, "five public cases in two batches, and the hidden one");
    assert!(host.state().submissions.iter().all(|it| it["expected_output"].is_null()));
    // Judge0 would forgive the space.
    workspace.write("exercises/x/solution.py", "print('2 \\n2')");
    workspace.write("exercises/x/tests/public/case_1.ans", "2\n2\n");
    as_locally(&workspace, &["run", "--failfast"], 1);
    workspace.write("exercises/x/solution.py", "import os; os.write(1, b'\\xff')");
    as_locally(&workspace, &["run", "-k", "case_2"], 1);
    workspace.write("exercises/x/solution.py", "");
    as_locally(&workspace, &["run", "-k", "case_2"], 1);
}

#[test]
fn a_program_s_faults_are_told_apart() {
    let workspace = doubling(1, "memory_mb = 64\ntime_limit_ms = 60000");
    let _host = StandIn::serving(&workspace);
    let with = |solution: &str, code| {
        first_case(workspace.write("exercises/x/solution.py", solution), code)
    };
    assert_eq!(with("raise NotImplementedError", 1)["outcome"], "unfinished");
    let frame = &with("\n1 / 0", 1)["problem"]["frames"][0];
    assert_eq!(frame["location"], json!({"file": "solution.py", "line": 2}));
    let hog = "hoard = [b'x' * 2**20 + bytes(n) for n in range(400)]; import time; time.sleep(99)";
    assert_eq!(with(hog, 1)["outcome"], "memory_limit");
    workspace.write("exercises/x/exercise.toml", "mode = 'io'\ntime_limit_ms = 300");
    assert_eq!(
        with("while True: pass", 124)["problem"]["message"],
        "exceeded the time limit of 0.3 s"
    );
}

#[test]
fn the_checker_judges_a_whole_batch_in_one_round_trip() {
    let workspace = doubling(3, "checker = 'checker.py'\ntime_limit_ms = 60000");
    let checker =
        "import os\nif int(input()) == 2 * int(os.environ['TEST_STDIN']) == 4: exit('not four')";
    workspace.write("exercises/x/checker.py", checker);
    let host = StandIn::serving(&workspace);
    let report = as_locally(&workspace, &["run"], 1);
    assert_eq!(report["groups"]["public"]["cases"][1]["problem"]["message"], "not four");
    assert_eq!(host.posts(), 2);
}

#[test]
fn a_host_without_batches_takes_cases_one_by_one() {
    let workspace = doubling(2, "time_limit_ms = 60000");
    let host = StandIn::serving(&workspace);
    host.state().config["enable_batched_submissions"] = json!(false);
    workspace.run(&["run", "x"]).exits(0).prints("Judge0");
    assert_eq!(host.posts(), 2);
}

#[test]
fn an_interrupt_ends_the_wait_for_a_queue_that_never_moves() {
    let workspace = doubling(1, "");
    let host = StandIn::serving(&workspace);
    host.state().verdict = Some(json!({"status": {"id": 1}}));
    let running = workspace.command(&["run", "x"]).stdout(Stdio::piped()).spawn().unwrap();
    eventually("it polls", || host.state().requests.len() > 2);
    kill_process(Pid::from_child(&running), Signal::INT).unwrap();
    assert_eq!(running.wait_with_output().unwrap().status.code(), Some(130));
}

/// Runs the smoke script on some kinds of exercise, or on all.
fn smoke(kinds: &[&str], verdict: Option<Value>) -> Output {
    let workspace = Workspace::new();
    let host = StandIn::serving(&workspace);
    host.state().verdict = verdict;
    host.state().config["max_max_file_size"] = json!(SWC_KB);
    let mut script =
        workspace.program(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/judge0/smoke.sh"));
    Output::of(script.args(kinds).env("JUDGE0_URL", &host.url).env("GREENROOM", BINARY))
}

#[test]
fn the_smoke_script_tells_a_working_host_from_a_broken_one() {
    smoke(&["io", "unittest"], None).exits(0).prints("ok      unittest");
    smoke(&["io"], Some(json!({"status": {"id": 13}}))).exits(1).prints("FAILED  io");
}

#[test]
#[ignore = "needs every framework; tests/all.sh runs it"]
fn the_smoke_script_has_a_right_solution_for_every_framework() {
    smoke(&[], None).exits(0).prints("ok      cpp");
}
