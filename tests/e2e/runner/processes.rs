//! Solutions that hang, flood or spawn, and what is left of them afterwards.

use std::fs;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::*;
use crate::support::{eventually, is_alive, poll};

/// Level 2 starts two children, one in a session of its own, names all three processes and loops.
fn spawning() -> Workspace {
    let body = format!(
        "import os, subprocess\n\
         plain = subprocess.Popen(['sleep', '100'])\n\
         apart = subprocess.Popen(['sleep', '100'], start_new_session={})\n\
         path = os.environ['XDG_DATA_HOME'] + '.pids'\n\
         with open(path + '~', 'w') as file: print(os.getpid(), plain.pid, apart.pid, file=file)\n\
         while not os.path.exists(path + '~') or not os.rename(path + '~', path): pass",
        if cfg!(target_os = "linux") { "True" } else { "False" }
    );
    calc([SOLVED[0], &body, STUB])
}

fn pids(workspace: &Workspace) -> Option<Vec<u32>> {
    let text = fs::read_to_string(workspace.outside("data.pids")).ok()?;
    Some(text.split_whitespace().map(|pid| pid.parse().unwrap()).collect())
}

fn signal_once_looping(workspace: &Workspace, signal: Signal) -> Child {
    let mut command = workspace.command(&["run", "calc", "--timeout", "120"]);
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    poll(|| pids(workspace)).expect("the solution never started");
    kill_process(Pid::from_child(&child), signal).unwrap();
    child
}

fn nothing_is_left(workspace: &Workspace) -> bool {
    !pids(workspace).unwrap().into_iter().any(is_alive)
        && fs::read_dir(workspace.outside("tmp")).unwrap().next().is_none()
}

/// Runs with longer and longer timeouts, until the machine gets far enough before one.
fn time_out(workspace: &Workspace, far_enough: impl Fn(&Output) -> bool) -> Output {
    let run = |seconds| workspace.run(&["submit", "calc", "--timeout", seconds]);
    ["1", "4", "16", "64"].into_iter().map(run).find(far_enough).expect("it never got that far")
}

#[test]
fn a_timeout_keeps_finished_results_names_the_line_and_leaves_nothing() {
    let workspace = spawning();
    time_out(&workspace, |_| pids(&workspace).is_some())
        .exits(124)
        .prints("✓ test_add")
        .prints("✗ test_mul: time limit")
        .prints("solution.py:9 in mul")
        .prints("hidden tests: timeout");
    assert!(nothing_is_left(&workspace));
}

#[test]
fn an_interrupted_run_exits_with_130_and_leaves_nothing() {
    let workspace = spawning();
    let output = signal_once_looping(&workspace, Signal::INT).wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8(output.stdout).unwrap().contains("test_mul: interrupted"));
    assert!(nothing_is_left(&workspace));
}

#[test]
fn an_interruption_is_no_failure_and_the_tests_after_it_are_counted() {
    let workspace = spawning();
    let tests = "def test_a(self): mul(2, 3)\ndef test_b(self): pass\ndef test_c(self): pass";
    suite(&workspace, "public/test_level_2.py", tests);
    let output = signal_once_looping(&workspace, Signal::INT).wait_with_output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains("public tests: 1 passed, 1 interrupted, 2 not run\n"), "{report}");
}

#[test]
fn nothing_survives_greenroom_being_killed() {
    let workspace = spawning();
    signal_once_looping(&workspace, Signal::KILL).wait().unwrap();
    eventually("the workers and their copies are gone", || nothing_is_left(&workspace));
}

#[test]
fn children_and_threads_do_not_outlive_or_hold_up_a_passing_run() {
    let workspace = spawning();
    let source = workspace.read(SOLUTION);
    let (start, _) = source.split_once("while not").unwrap();
    let rest = "os.rename(path + '~', path)\n    import threading\n    \
        threading.Thread(target=threading.Event().wait).start()\n    return a * b\n";
    workspace.write(SOLUTION, format!("{start}{rest}"));
    on_calc(&workspace, "run", &["--level", "2"]).exits(0);
    assert!(nothing_is_left(&workspace));
}

#[test]
fn endless_printing_is_cut_even_if_the_solution_ignores_signals() {
    let flood =
        "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)\nwhile True: print('x')";
    let output = time_out(&calc([flood, STUB, STUB]), |output| output.stdout.contains("was cut"));
    assert!(output.exits(124).stdout.len() < 200_000);
}

#[test]
fn a_solution_has_no_input_and_no_terminal() {
    let workspace = calc(["return input()", STUB, STUB]);
    let tty = "def test_tty(self):\n    with self.assertRaises(OSError): open('/dev/tty')";
    suite(&workspace, "candidate/test_level_1.py", tty);
    let mut terminal = workspace.open(&["run", "calc", "--timeout", "120"]);
    terminal.shows("EOFError");
    terminal.shows("✓ test_tty");
}

#[test]
fn tokens_do_not_reach_the_solution() {
    let workspace = calc(["import os; print(dict(os.environ))", STUB, STUB]);
    let mut command = workspace.command(&["run", "calc", "--timeout", "120"]);
    command.envs([("JUDGE0_TOKEN", "planted"), ("JUDGE0_RAPIDAPI_KEY", "planted")]);
    Output::of(&mut command).prints("TMPDIR").never_says("planted");
}
