//! What only the screen asks of the runner. The command line's tests cover the rest.

use super::*;
use crate::exercise::Workspace;
use crate::report::{Outcome, Status};

const TEST: &str = "import os, unittest, solution\nclass T(unittest.TestCase):\n    \
    def test_a(self): print(sorted(os.listdir('tests/public')))\n    \
    def test_ab(self): solution.work()\n";

fn exercise(files: &[(&str, &str)]) -> (tempfile::TempDir, Exercise) {
    let scratch = tempfile::tempdir().unwrap();
    let files = files.iter().map(|(path, text)| (path.to_string(), text)).collect();
    let exercise = Workspace::locate(Some(scratch.path())).unwrap().create("x", &files).unwrap();
    (scratch, exercise)
}

fn two_levels() -> (tempfile::TempDir, Exercise) {
    let tests = [("tests/public/test_level_1.py", TEST), ("tests/public/test_level_2.py", TEST)];
    exercise(&[("solution.py", "def work(): pass"), tests[0], tests[1]])
}

fn solution(text: &str) -> Files {
    Files::from([("solution.py".into(), text.into())])
}

fn patient() -> Request {
    Request { timeout: Some(Duration::from_secs(120)), ..Request::default() }
}

#[test]
fn locked_levels_are_neither_run_nor_copied_and_one_case_runs_alone() {
    let (_scratch, exercise) = two_levels();
    let only_case = Some("tests.public.test_level_1.T.test_a".into());
    let request =
        Request { level: Some(Level(2)), max_level: Some(Level(1)), only_case, ..patient() };
    let runner = Runner::new(Options::default());
    let run = runner.run(&exercise, &Files::new(), &request, &Cancel::default(), &|_| {});
    let [case] = &run.unwrap().report.groups[&Group::Public].cases[..] else { panic!() };
    assert_eq!(case.output, "['__init__.py', 'test_level_1.py']\n");
}

#[test]
fn a_warm_runner_streams_results_and_outlives_a_cancelled_or_hostile_run() {
    let (_scratch, exercise) = two_levels();
    let runner = Runner::new(Options::default());
    let status_of = |text: &str, cancel_on_first_case: bool| {
        runner.warm(&exercise);
        let (cancel, request) = (Cancel::default(), Request { level: Some(Level(1)), ..patient() });
        let progress = |progress| {
            if cancel_on_first_case && matches!(progress, Progress::Case(..)) {
                cancel.cancel();
            }
        };
        runner.run(&exercise, &solution(text), &request, &cancel, &progress).unwrap().report.status
    };
    assert_eq!(status_of("def work():\n    while True: pass", true), Status::Interrupted);
    let kills_its_parent = "import os\ndef work():\n    os.kill(os.getppid(), 9)\n    os._exit(0)";
    assert_eq!(status_of(kills_its_parent, false), Status::Failed);
    assert_eq!(status_of("def work(): pass", false), Status::Passed);
}

#[test]
#[ignore = "needs pytest; tests/all.sh runs it"]
fn workers_that_wait_do_not_count_against_the_memory_limit() {
    let (_scratch, exercise) = exercise(&[
        ("exercise.toml", "framework = 'pytest'\nmemory_mb = 32"),
        ("solution.py", ""),
        ("tests/public/test_level_1.py", "import time\ndef test_slow(): time.sleep(0.2)"),
    ]);
    let runner = Runner::new(Options::default());
    runner.warm(&exercise);
    let run = runner.run(&exercise, &Files::new(), &patient(), &Cancel::default(), &|_| {});
    assert_eq!(run.unwrap().report.status, Status::Passed);
}

#[test]
fn parsing_runs_no_code() {
    let (_scratch, exercise) = two_levels();
    let runner = Runner::new(Options::default());
    assert!(runner.parses(&exercise, &solution("exit(1)")).unwrap());
    assert!(!runner.parses(&exercise, &solution("def work(:")).unwrap());
}

#[test]
fn custom_input_gives_back_all_that_the_program_printed() {
    let manifest = ("exercise.toml", "mode = 'io'\ntime_limit_ms = 60000");
    let (_scratch, exercise) = exercise(&[manifest, ("solution.py", "")]);
    let runner = Runner::new(Options::default());
    let run = |text| {
        runner.run_stdin(&exercise, &solution(text), ("é\n", None), &Cancel::default()).unwrap()
    };
    let case = run("import sys\nprint(input() * 2)\nprint('note', file=sys.stderr)");
    assert_eq!((case.outcome, case.output.as_str()), (Outcome::Passed, "éé\nnote\n"));
    assert_eq!(case.label(), "ran");
    assert_eq!(run("print(").label(), "compile error");
}

#[test]
fn visible_tests_are_announced_as_they_start_and_hidden_ones_never() {
    let unit = [
        ("solution.py", "def work(): pass"),
        ("tests/public/test_level_1.py", TEST),
        ("tests/hidden/test_level_1.py", &TEST.replace("test_a", "test_secret")),
    ];
    let io = [
        ("solution.py", ""),
        ("exercise.toml", "mode = 'io'\ntime_limit_ms = 60000"),
        ("tests/public/test_level_1_a.in", ""),
        ("tests/public/test_level_1_a.ans", ""),
        ("tests/public/test_level_1_b.in", ""),
        ("tests/public/test_level_1_b.ans", ""),
        ("tests/hidden/test_level_1_secret.in", ""),
        ("tests/hidden/test_level_1_secret.ans", ""),
    ];
    for files in [&unit[..], &io] {
        let (_scratch, exercise) = exercise(files);
        let heard = std::cell::RefCell::new(Vec::new());
        let progress = |progress| match progress {
            Progress::Started { name, .. } => heard.borrow_mut().push(format!("start {name}")),
            Progress::Case(_, case) => heard.borrow_mut().push(format!("end {}", case.name)),
            _ => {}
        };
        let request = Request { scope: Scope::Submission, ..patient() };
        let runner = Runner::new(Options::default());
        let run = runner.run(&exercise, &Files::new(), &request, &Cancel::default(), &progress);
        let report = run.unwrap().report;
        assert_eq!(report.status, Status::Passed);
        let expected: Vec<_> = (report.groups[&Group::Public].cases.iter())
            .flat_map(|case| [format!("start {}", case.name), format!("end {}", case.name)])
            .collect();
        assert_eq!((heard.take(), expected.len()), (expected, 4));
    }
}
