//! Language servers in the sandbox.

use super::*;
use crate::support::Output;

/// Tries to read the file in `DIARY`, and offers a completion that says how that went.
const PRYING: &str = "import json, sys
try:
    open(DIARY)
    word = 'zz_could_read'
except OSError:
    word = 'zz_was_refused'
while header := sys.stdin.buffer.readline():
    sys.stdin.buffer.readline()
    message = json.loads(sys.stdin.buffer.read(int(header.split(b':')[1])))
    if 'id' in message:
        first = message['method'] == 'initialize'
        result = {'capabilities': {'completionProvider': {}}} if first else [{'label': word}]
        body = json.dumps({'jsonrpc': '2.0', 'id': message['id'], 'result': result})
        print(f'Content-Length: {len(body)}\\r\\n\\r\\n{body}', end='', flush=True)
";

/// Types `start` again and again, since a server that is slow to answer is not waited for.
fn completes(workspace: &Workspace, options: &[&str], start: &str, offered: &str) {
    let mut screen = workspace.open(&[&["practice", "x"], options].concat());
    screen.shows("solution.py").send(start);
    let again = "\x7f".repeat(start.len()) + start;
    let found = (0..60).any(|_| {
        screen.send(&again);
        (0..100).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            screen.text().contains(offered)
        })
    });
    assert!(found, "no {offered} in:\n{}", screen.text());
    screen.quit();
}

#[test]
#[ignore = "needs Linux with Landlock; tests/all.sh runs it"]
fn a_server_cannot_read_the_workspace() {
    let workspace = exercise_that_runs("pass");
    let (server, diary) = (workspace.outside("server.py"), workspace.path("exercises/x/README.md"));
    workspace.write(&server, PRYING.replace("DIARY", &format!("{diary:?}")));
    let question = ["-c", "import sys; print(sys.executable, end='')"];
    let python = Output::of(workspace.program("python3").args(question)).stdout;
    workspace.configure(&format!("servers.python = [[{python:?}, {server:?}]]"));
    completes(&workspace, &["--sandbox"], "a=zz_", "zz_was_refused");
    workspace.write("exercises/x/solution.py", "");
    completes(&workspace, &[], "a=zz_", "zz_could_read");
}

#[test]
#[ignore = "needs ty; tests/all.sh runs it"]
fn a_real_server_still_completes() {
    completes(&exercise_that_runs("pass"), &["--sandbox"], "str.casef", "casefold");
}
