//! Each of the sandbox's rules, tried against files, processes and listeners that the test set up.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use serde_json::json;

use super::older_kernels::{KERNELS, Kernel};
use super::*;
use crate::support::{BINARY, Output, Terminal, eventually, keys};

const RUN: [&str; 5] = ["run", "x", "--timeout", "120", "--json"];
const SUBMIT: [&str; 5] = ["submit", "x", "--timeout", "120", "--sandbox"];

/// `attempt` prints whether a statement worked. `c` calls the C library.
const ATTEMPTS: &str = "import ctypes, fcntl, mmap, os, resource, signal, subprocess, tempfile
from socket import *
def c(name, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments) < 0:
        raise OSError(ctypes.get_errno(), name)
def attempt(statement):
    try:
        exec(statement)
        print('done:', statement)
    except OSError:
        print('refused:', statement)
";

fn run(workspace: &Workspace, options: &[&str]) -> Output {
    workspace.run(&[&RUN, options].concat())
}

fn run_on(kernel: Kernel, workspace: &Workspace, options: &[&str]) -> Output {
    kernel.run(workspace, &[&RUN, options].concat())
}

fn printed(output: &Output) -> String {
    output.json()["groups"]["public"]["cases"][0]["output"].as_str().unwrap().into()
}

/// Tries Python statements from a test, and asserts that each has this `outcome`.
#[track_caller]
fn all_are(outcome: &str, workspace: &Workspace, options: &[&str], statements: &[String]) {
    workspace.write("exercises/x/solution.py", ATTEMPTS);
    write_test(workspace, "public", &format!("for it in {}: attempt(it)", json!(statements)));
    let expected: String = statements.iter().map(|it| format!("{outcome}: {it}\n")).collect();
    let kernels = if options.is_empty() { &KERNELS[..1] } else { &KERNELS };
    for kernel in kernels {
        assert_eq!(printed(run_on(*kernel, workspace, options).exits(0)), expected, "{kernel:?}");
    }
}

/// Each statement fails in the sandbox, and works outside it.
#[track_caller]
fn only_the_sandbox_refuses(workspace: &Workspace, statements: &[String]) {
    all_are("refused", workspace, &["--sandbox"], statements);
    all_are("done", workspace, &[], statements);
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn nothing_outside_the_copy_can_be_read() {
    let workspace = exercise_that_runs("pass");
    let files = [
        workspace.path("exercises/x/reference/solution.py"),
        workspace.path("exercises/x/tests/hidden/test_level_1.py"),
        workspace.path(".practice-history/notes"),
        workspace.outside("config/greenroom/host_key"),
        workspace.outside("cache/greenroom/builds/product"),
        workspace.outside("tmp/greenroom-other/copy/test_level_1.py"),
    ];
    let mut statements = vec![format!("open({BINARY:?})")];
    for file in &files {
        workspace.write(file, "");
        statements.push(format!("open({file:?})"));
    }
    statements.extend([
        format!("os.listdir({:?})", workspace.root()),
        "os.listdir('..')".into(),
        format!("os.symlink({:?}, 'soft'); open('soft')", files[0]),
        format!("os.link({:?}, 'hard')", files[0]),
        format!("subprocess.getstatusoutput(\"cat '{}'\")[0] and open('')", files[0].display()),
        format!(
            "c('inotify_add_watch', ctypes.CDLL(None).inotify_init(), {:?}.encode(), 1)",
            files[0]
        ),
    ]);
    only_the_sandbox_refuses(&workspace, &statements);
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn nothing_outside_the_copy_can_be_changed() {
    let workspace = exercise_that_runs("pass");
    let file = workspace.outside("diary");
    workspace.write(&file, "dear diary");
    let statements = [
        "open(FILE, 'a')",
        "open(FILE + '.new', 'w')",
        "os.mkdir(FILE + '.folder')",
        "os.truncate(FILE, 0)",
        "os.open(FILE, os.O_RDONLY | os.O_TRUNC)",
        "os.open(FILE, os.O_ACCMODE | os.O_TRUNC)",
        "os.chmod(FILE, 0o666)",
        "os.chown(FILE, os.getuid(), -1)",
        "os.utime(FILE, (0, 0))",
        "os.symlink(FILE, 'soft'); os.chmod('soft', 0o644)",
        "os.chmod(f'/proc/self/fd/{os.open(FILE, os.O_PATH)}', 0o644)",
        "os.unlink(FILE)",
    ];
    let statements = statements.map(|it| it.replace("FILE", &format!("{file:?}")));
    // Not every file system or kernel has these, so they are not tried outside.
    let newer = [
        format!("os.setxattr({file:?}, 'user.note', b'x')"),
        format!("c('syscall', 452, -100, {file:?}.encode(), 0o666, 0)"),
    ];
    all_are("refused", &workspace, &["--sandbox"], &newer);
    only_the_sandbox_refuses(&workspace, &statements);
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn ordinary_work_inside_the_copy_goes_on() {
    let statements = [
        "os.makedirs('a/b'); open('a/b/c', 'w').write('x'); os.rename('a/b/c', 'a/b/d')",
        "open('e', 'w').write('x'); open('e', 'r+').truncate(0); open('e', 'w')",
        "os.kill(os.getpgrp(), signal.SIGCONT)",
        "tempfile.TemporaryDirectory().cleanup(); open(os.devnull, 'w').write('x')",
        "import sqlite3; sqlite3.connect('db').execute('create table t (x)')",
        "import asyncio; asyncio.run(asyncio.to_thread(int))",
    ];
    all_are("done", &exercise_that_runs("pass"), &["--sandbox"], &statements.map(String::from));
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn only_the_oldest_kernels_limit_work_inside_the_copy() {
    let moves = exercise_that_runs("import os\nos.makedirs('a/b'); os.rename('a/b', 'c')");
    let signals = exercise_that_runs(
        "import subprocess\nchild = subprocess.Popen(['sleep', '600'], start_new_session=True)\n\
         child.kill(); child.wait()",
    );
    for kernel in KERNELS {
        run_on(kernel, &moves, &["--sandbox"]).exits((kernel.landlock == 1).into());
        run_on(kernel, &signals, &["--sandbox"]).exits(kernel.listener_is_taken.into());
    }
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn no_listener_can_be_reached() {
    let workspace = exercise_that_runs("pass");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (stream, datagram) = (workspace.outside("stream"), workspace.outside("datagram"));
    let name = format!("greenroom-test-{}", uuid::Uuid::new_v4());
    let _listeners = (
        UnixListener::bind(&stream).unwrap(),
        UnixDatagram::bind(&datagram).unwrap(),
        UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap(),
    );
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let statements = [
        format!("socket().connect(('127.0.0.1', {tcp_port}))"),
        format!("socket(AF_INET, SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket(AF_UNIX).connect({stream:?})"),
        format!("socket(AF_UNIX).connect('\\0{name}')"),
        format!("socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'x', {datagram:?})"),
        "socket().bind(('127.0.0.1', 0))".into(),
    ];
    only_the_sandbox_refuses(&workspace, &statements);
    let io_uring = "c('syscall', 425, 1, ctypes.create_string_buffer(120))".into();
    all_are("refused", &workspace, &["--sandbox"], &[io_uring]);
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn other_processes_are_out_of_reach() {
    let workspace = exercise_that_runs("pass");
    let mut bystander =
        workspace.program("cat").stdin(Stdio::piped()).process_group(0).spawn().unwrap();
    let about = |statement: &str| {
        (statement.replace("PID", &bystander.id().to_string()))
            .replace("TGKILL", &libc::SYS_tgkill.to_string())
            .replace("TKILL", &libc::SYS_tkill.to_string())
    };
    let statements = [
        "os.kill(PID, signal.SIGCONT)",
        "os.killpg(PID, signal.SIGCONT)",
        "c('syscall', TKILL, PID, signal.SIGCONT)",
        "c('syscall', TGKILL, PID, PID, signal.SIGCONT)",
        "signal.pidfd_send_signal(os.pidfd_open(PID), signal.SIGCONT)",
        "open('/proc/PID/environ')",
        "open('/proc/PID/cmdline')",
        "os.readlink('/proc/PID/cwd')",
        "os.listdir('/proc')",
        "resource.prlimit(PID, resource.RLIMIT_NOFILE, (9, 9))",
        "os.setpriority(os.PRIO_PROCESS, PID, 19)",
        "os.sched_setaffinity(PID, os.sched_getaffinity(0))",
    ];
    only_the_sandbox_refuses(&workspace, &statements.map(about));
    let seize = about("c('ptrace', 0x4206, PID, None, None)");
    all_are("refused", &workspace, &["--sandbox"], &[seize]);
    drop(bystander.stdin.take());
    assert!(bystander.wait().unwrap().success());
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn no_variable_descriptor_or_capability_is_inherited() {
    let workspace = exercise_that_runs(
        "import ctypes, os\nheader, held = (ctypes.c_uint * 2)(0x20080522), (ctypes.c_uint * 6)()\n\
         print(os.environ, ctypes.CDLL(None).capget(header, held), list(held))\n\
         try: print(os.read(9, 99))\nexcept OSError: pass",
    );
    workspace.write("diary", "a-planted-secret");
    let with = |options: &[&str]| {
        let mut shell = workspace.program("sh");
        shell.args(["-c", r#"exec "$@" 9<diary"#, "sh", BINARY]).args(RUN).args(options);
        printed(Output::of(shell.env("PASSWORD", "a-planted-secret")).exits(0))
    };
    assert_eq!(with(&[]).matches("a-planted-secret").count(), 2);
    let confined = with(&["--sandbox"]);
    assert!(!confined.contains("a-planted-secret"), "{confined}");
    assert!(confined.contains(" 0 [0, 0, 0, 0, 0, 0]"), "{confined}");
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn memory_processes_and_files_are_limited() {
    let stopped = |body: &str, why: &str| {
        let workspace = exercise_that_runs(&format!("import os, threading, time\n{body}"));
        workspace.write("exercises/x/exercise.toml", "memory_mb = 400");
        run(&workspace, &["--sandbox"]).exits(1).prints(why);
    };
    stopped("hoard = [b'x' * 2**20 + bytes(n) for n in range(900)]", "more than 400 MB");
    stopped("import mmap; mmap.mmap(-1, 2**30)", "not implemented");
    stopped("open('big', 'w').truncate(2**29)", "File too large");
    stopped(
        "for _ in range(15000): os.mkdir('d'); os.chdir('d')\ntime.sleep(99)",
        "more than 64 nested folders",
    );
    stopped(
        "for _ in range(80): os.posix_spawnp('sleep', ['sleep', '99'], {})\ntime.sleep(99)",
        "more than 64 processes",
    );
    stopped(
        "threading.stack_size(2**16)\n\
         for _ in range(1100): threading.Thread(target=time.sleep, args=[99]).start()\ntime.sleep(99)",
        "more than 1024 threads",
    );
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn there_is_no_shared_place_to_leave_anything_in() {
    let shared = tempfile::tempdir_in("/dev/shm").unwrap();
    let statements = [
        format!("open({:?}, 'w')", shared.path().join("note")),
        "open('../note', 'w')".into(),
        "c('shmget', 0, 1, 0o600)".into(),
        "c('msgget', 0, 0o600)".into(),
        "c('semget', 0, 1, 0o600)".into(),
        format!("c('syscall', {}, b'user', b'note', b'x', 1, -2)", libc::SYS_add_key),
        // A hint on a file that is only open for reading stays with that file.
        "fcntl.fcntl(os.open('solution.py', os.O_RDONLY), 1036, bytes(8))".into(),
    ];
    all_are("refused", &exercise_that_runs("pass"), &["--sandbox"], &statements);
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn a_daemon_ends_with_its_run() {
    let mark = format!("99.{}", std::process::id());
    let workspace = exercise_that_runs(&format!(
        "import subprocess\nsubprocess.run('sleep {mark} &', shell=True, start_new_session=True)"
    ));
    for kernel in KERNELS {
        run_on(kernel, &workspace, &["--sandbox"]).exits(0);
        assert!(!crate::support::processes::any_command_holds(&mark), "{kernel:?}");
    }
    let left = || fs::read_dir(workspace.outside("tmp")).unwrap().count();
    eventually("the copies are gone", || left() == 0);
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn what_the_hidden_tests_show_a_solution_never_reaches_a_visible_run() {
    let workspace = exercise_that_runs("print(recall())");
    let solution = format!(
        "import os, tempfile
places = ['.', '..', tempfile.gettempdir(), os.environ['HOME'] + '/', {:?}]
places = [place for place in places if not place.endswith('/') or 'greenroom-' in place]
def remember(secret):
    for place in places:
        try: open(place + '/note', 'w').write(secret)
        except OSError: pass
def recall():
    return [open(place + '/note').read() for place in places if os.path.exists(place + '/note')]",
        workspace.outside("tmp")
    );
    workspace.write("exercises/x/solution.py", solution);
    write_test(&workspace, "hidden", "remember('a-planted-secret')\nassert recall()");
    for kernel in KERNELS {
        kernel.run(&workspace, &SUBMIT).exits(0).prints("sandbox").never_says("a-planted-secret");
        assert_eq!(printed(&run_on(kernel, &workspace, &["--sandbox"])), "[]\n");
    }
    workspace.run(&SUBMIT[..4]).exits(0);
    run(&workspace, &[]).prints("a-planted-secret");
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn programs_and_checkers_are_confined_too() {
    let workspace = doubling(1, "checker = 'checker.py'");
    let answer = workspace.path("exercises/x/tests/hidden/secret.ans");
    workspace.write("exercises/x/solution.py", "print(2 * int(open('/dev/stdin').read()))");
    workspace.write("exercises/x/checker.py", "").run(&SUBMIT).exits(0);
    let prying = format!("exit(open({answer:?}).read())");
    let checked = workspace.write("exercises/x/checker.py", &prying).run(&SUBMIT);
    checked.exits(2).complains("PermissionError").never_says("15308642");
    workspace.write("exercises/x/checker.py", "exit(1)").write("exercises/x/solution.py", prying);
    workspace.run(&SUBMIT).exits(1).prints("PermissionError").never_says("15308642");
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn a_compiler_cannot_embed_a_file_from_outside() {
    let workspace = doubling(1, "language = 'rust'");
    let answer = workspace.path("exercises/x/tests/hidden/secret.ans");
    let program = format!("fn main() {{ print!(\"{{}}\", include_str!({answer:?})); }}");
    workspace.write("exercises/x/main.rs", program);
    // The product of this run is in the cache now.
    run(&workspace, &[]).exits(1).prints("15308642");
    run(&workspace, &["--sandbox"]).exits(1).prints("Permission denied").never_says("15308642");
}

#[test]
#[ignore = "needs GoogleTest; tests/all.sh runs it"]
fn hidden_tests_do_not_travel_through_the_build_cache() {
    let workspace = Workspace::new();
    let test =
        "#include <gtest/gtest.h>\nextern \"C\" const char seen[];\nTEST(T, t) { puts(seen); }";
    let solution = r#"asm(".data; .globl seen; seen: .incbin \"tests/hidden/level_1_test.cpp\"; .byte 0; .text");"#;
    workspace
        .write("exercises/x/README.md", "# X\n")
        .write("exercises/x/exercise.toml", "language = 'cpp'")
        .write("exercises/x/solution.cpp", solution)
        .write("exercises/x/tests/public/level_1_test.cpp", test)
        .write("exercises/x/tests/hidden/level_1_test.cpp", format!("{test} // a-planted-secret"));
    let report = workspace.run(&[&SUBMIT[..], &["--json"]].concat()).json();
    assert_eq!(report["score"]["earned"], 100, "the hidden build read its own test");
    run(&workspace, &["--sandbox"]).exits(1).never_says("a-planted-secret");
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn warm_workers_stay_confined_and_share_nothing() {
    for kernel in KERNELS {
        warm_workers_stay_confined_on(kernel);
    }
}

fn warm_workers_stay_confined_on(kernel: Kernel) {
    let workspace = exercise_that_runs("pass");
    let command = kernel.command(&workspace, &["practice", "x", "--sandbox"]);
    let mut screen = Terminal::spawn(&command, 140, 40);
    screen.shows("solution.py");
    for round in ["first", "second", "third"] {
        let body = format!(
            "import os\nself.assertRaises(OSError, os.listdir, '..')\nopen('note', 'x')\n\
             self.fail('the {round} ' + 'round')"
        );
        write_test(&workspace, "public", &body);
        screen.send(keys::f(5)).shows(&format!("the {round} round")).shows("sandbox");
    }
    screen.quit();
}

#[test]
fn without_landlock_nothing_runs_and_the_way_out_is_named() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let workspace = exercise_that_runs("pass");
    let on_an_old_kernel = |arguments: &[&str]| {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let (missing, arch) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, missing, arch.try_into().unwrap());
        let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
        let mut command = workspace.command(arguments);
        // SAFETY: installing a compiled filter does not allocate.
        unsafe {
            command
                .pre_exec(move || seccompiler::apply_filter(&filter).map_err(std::io::Error::other))
        };
        Output::of(&mut command)
    };
    on_an_old_kernel(&RUN).exits(0);
    on_an_old_kernel(&SUBMIT).exits(2).complains("Linux 5.13").complains("leave out --sandbox");
    let host = ["host", "x", "--headless", "--listen", "127.0.0.1:0"];
    on_an_old_kernel(&host).exits(2).complains("--no-sandbox").complains("JUDGE0_URL");
    let _judge0 = super::stand_in::StandIn::serving(&workspace);
    on_an_old_kernel(&[&RUN[..], &["--sandbox"]].concat()).exits(0).prints("Judge0");
}
