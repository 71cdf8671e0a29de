//! The MCP server, spoken to in plain JSON-RPC and through the official Python client.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use super::{REFERENCE, STARTER, suite};
use crate::support::{BINARY, Output, Workspace, eventually, is_alive, poll};

struct Client {
    workspace: Workspace,
    server: Child,
    replies: BufReader<ChildStdout>,
    calls: u64,
}

impl Client {
    fn new() -> Self {
        let workspace = Workspace::new();
        let mut command = workspace.command(&["mcp"]);
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let mut client = Self { workspace, server, replies, calls: 0 };
        let info = json!({"name": "test", "version": "1"});
        let hello =
            json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": info});
        assert_eq!(client.request("initialize", hello)["serverInfo"]["name"], "greenroom");
        client.send(json!({"method": "notifications/initialized"}));
        client
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        writeln!(self.server.stdin.as_ref().unwrap(), "{message}").unwrap();
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        self.send(json!({"id": self.calls, "method": method, "params": params}));
        let replies = (&mut self.replies).lines().map(|line| line.unwrap().parse::<Value>());
        let reply = replies.map(Result::unwrap).find(|reply| reply["id"] == self.calls).unwrap();
        reply.get("result").unwrap_or_else(|| panic!("{reply}")).clone()
    }

    /// A tool's structured result, or else its text.
    #[track_caller]
    fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let result = self.request("tools/call", json!({"name": tool, "arguments": arguments}));
        assert_ne!(result["isError"], true, "{result}");
        result.get("structuredContent").unwrap_or(&result["content"][0]["text"]).clone()
    }

    #[track_caller]
    fn is_refused(&mut self, tool: &str, arguments: Value, why: &str) {
        let result = self.request("tools/call", json!({"name": tool, "arguments": arguments}));
        assert!(result["isError"] == true && result.to_string().contains(why), "{result}");
    }

    /// Adds the exercise `double`, with some arguments changed.
    fn add(&mut self, changes: Value) -> Value {
        self.call("add_coding_question", question(changes))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        drop(self.server.stdin.take());
        assert!(self.server.wait().unwrap().success() || std::thread::panicking());
    }
}

fn question(changes: Value) -> Value {
    let mut question = json!({
        "title": "Double", "prompt": "Double it.", "time_limit_seconds": 600,
        "language": "python", "framework": "unittest",
        "starter_code": STARTER, "reference_code": REFERENCE,
        "visible_test_code": suite("two", 2, 4), "hidden_test_code": suite("secret", 3, 6),
    });
    question.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    question
}

#[test]
fn a_question_becomes_a_checked_exercise_and_is_never_overwritten() {
    let mut client = Client::new();
    let added = client.add(json!({"assessment_id": "a1", "section_id": "s1"}));
    assert_eq!((&added["name"], &added["check"]["status"]), (&json!("double"), &json!("passed")));
    assert_eq!(added["warnings"], json!([]));
    let settings = &client.call("read_exercise", json!({"name": "double"}))["settings"];
    assert_eq!((&settings["mode"], &settings["points"]), (&json!("unit"), &json!(40)));
    client.is_refused("add_coding_question", question(json!({"prompt": "New"})), "already exists");
    assert!(client.workspace.read("exercises/double/README.md").contains("Double it."));
}

#[test]
fn assertions_in_the_visible_suite_alone_draw_a_warning() {
    let added = Client::new().add(json!({"hidden_test_code": null}));
    assert!(added["warnings"][0].as_str().unwrap().contains("visible suite alone"), "{added}");
    assert_eq!(added["check"]["status"], "failed");
}

#[test]
fn levels_bring_their_own_spec_and_cases() {
    let level = |n: u8| {
        let case =
            json!([{"id": "a", "stdin": n.to_string(), "expected_stdout": (n * 2).to_string()}]);
        json!({"title": "More", "prompt": "Go on.", "visible_tests": case, "hidden_tests": case})
    };
    let added = Client::new().add(json!({
        "mode": "io", "visible_test_code": null, "hidden_test_code": null,
        "levels": [level(1), level(2)], "reference_code": "print(int(input()) * 2)",
    }));
    assert_eq!(added["check"]["findings"], json!([]), "{added}");
    assert_eq!(added["check"]["levels"][1], json!({"level": 2, "public": 1, "hidden": 1}));
}

#[test]
fn hidden_detail_needs_its_argument() {
    let mut client = Client::new();
    let added = client.add(json!({"hidden_test_code": suite("secret", 3, 7)}));
    assert!(added["check"].to_string().contains("test_secret"), "{added}");
    for (tool, secret) in
        [("submit", "secret"), ("check_exercise", "secret"), ("read_exercise", "tests/hidden")]
    {
        let plain = client.call(tool, json!({"name": "double"}));
        let revealed = client.call(tool, json!({"name": "double", "reveal_hidden": true}));
        assert!(!plain.to_string().contains(secret), "{plain}");
        assert!(revealed.to_string().contains(secret), "{revealed}");
    }
    for path in ["tests/hidden/test_level_1.py", "reference/solution.py"] {
        client.is_refused(
            "read_exercise",
            json!({"name": "double", "path": path}),
            "reveal_hidden",
        );
    }
}

#[test]
fn an_exam_keeps_its_later_levels_and_hidden_tests() {
    let mut client = Client::new();
    let mut terminal = client.workspace.open(&["practice", "parcel_lockers", "--exam"]);
    terminal.shows("solution.py");
    let name = json!({"name": "parcel_lockers"});
    eventually("the exam is recorded", || {
        client.call("read_exercise", name.clone())["levels"].as_array().unwrap().len() == 1
    });
    for path in ["README.md", "tests/public/level_2.calls"] {
        client.is_refused("read_exercise", json!({"name": "parcel_lockers", "path": path}), "exam");
    }
    for tool in ["read_exercise", "check_exercise", "submit"] {
        client.is_refused(tool, json!({"name": "parcel_lockers", "reveal_hidden": true}), "exam");
    }
}

#[test]
fn paths_stay_inside_the_workspace() {
    let mut client = Client::new();
    client.add(json!({}));
    let outside = client.workspace.outside("elsewhere");
    client.workspace.write(outside.join("solution.py"), "private");
    let link = |target, path| std::os::unix::fs::symlink(target, client.workspace.path(path));
    link(outside.clone(), "exercises/linked").unwrap();
    for tool in ["read_exercise", "check_exercise", "run_tests", "attempt_summary", "code_at"] {
        client.is_refused(tool, json!({"name": outside}), "not a path");
        client.is_refused(tool, json!({"name": "linked"}), "leaves");
    }
    let upwards = json!({"name": "double", "path": "../../../elsewhere/solution.py"});
    client.is_refused("read_exercise", upwards, "not among");
    client.is_refused("add_coding_question", question(json!({"name": "../x"})), "cannot name");
    let escaping = json!({"name": "x", "starter_files": [{"path": "../../x.py"}]});
    client.is_refused("add_coding_question", question(escaping), "not a path inside");
}

#[test]
fn a_bad_argument_is_named_and_the_server_goes_on() {
    let mut client = Client::new();
    client.is_refused("add_coding_question", question(json!({"memory_mb": "much"})), "memory_mb");
    client.is_refused("add_coding_question", question(json!({"language": "cobol"})), "python");
    client.is_refused("submit", json!({"name": "parcel_lockers", "level": 0}), "level");
    client.call("read_exercise", json!({"name": "parcel_lockers"}));
    assert!(client.call("list_exercises", json!({})).to_string().contains("parcel_lockers"));
    assert_eq!(client.workspace.path("exercises").read_dir().unwrap().count(), 0);
}

#[test]
fn runs_are_recorded_and_the_attempt_can_be_reviewed() {
    let mut client = Client::new();
    client.add(json!({}));
    client.workspace.run(&["history", "start", "double"]).exits(0);
    let name = || json!({"name": "double"});
    assert_eq!(client.call("run_tests", name())["status"], "failed");
    client.workspace.write("exercises/double/solution.py", REFERENCE);
    assert_eq!(client.call("submit", name())["score"], json!({"earned": 40, "possible": 40}));

    let summary = client.call("attempt_summary", name());
    assert_eq!(summary["submissions"], 1);
    assert_eq!(client.call("list_attempts", name())["attempts"][0]["attempt"], summary["attempt"]);
    let start = json!({"name": "double", "segment": summary["segments"][0]["id"]});
    assert_eq!(client.call("code_at", start), STARTER);
    assert_eq!(client.call("code_at", name()), REFERENCE);
    let review = client.call("export_review", name()).to_string();
    assert!(review.contains("+    return n * 2") && !review.contains("secret"), "{review}");
}

#[test]
fn cancelling_a_call_ends_its_run() {
    let mut client = Client::new();
    client.add(json!({"time_limit_ms": 600_000}));
    let note = client.workspace.outside("pid");
    let sleeper = format!(
        "import os, pathlib, time\npathlib.Path({note:?}).write_text(str(os.getpid()))\n\
         time.sleep(600)"
    );
    client.workspace.write("exercises/double/solution.py", sleeper);
    let run = json!({"name": "run_tests", "arguments": {"name": "double"}});
    client.send(json!({"id": "slow", "method": "tools/call", "params": run}));
    let pid = poll(|| std::fs::read_to_string(&note).ok()?.parse().ok()).unwrap();
    client.send(json!({"method": "notifications/cancelled", "params": {"requestId": "slow"}}));
    eventually("the run has ended", || !is_alive(pid));
}

#[test]
#[ignore = "needs the mcp package in GREENROOM_TEST_PYTHON; tests/all.sh runs it"]
fn the_official_client_writes_and_submits_an_exercise() {
    let workspace = Workspace::new();
    let python = std::env::var_os("GREENROOM_TEST_PYTHON").expect("GREENROOM_TEST_PYTHON is set");
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/authoring/mcp_client.py");
    let arguments = question(json!({})).to_string();
    let seen = Output::of(workspace.program(python).args([script, BINARY, &arguments]));
    let seen = seen.exits(0).json();
    assert_eq!(seen["required"], json!(["language", "prompt", "title"]));
    assert_eq!(seen["tools"], 10);
    assert_eq!(seen["added"]["check"]["status"], "passed");
    assert_eq!(seen["submitted"]["score"], json!({"earned": 0, "possible": 40}));
    assert_eq!(seen["added_twice_is_error"], true);
}

#[test]
fn a_question_with_an_interface_is_checked_and_takes_any_language() {
    let mut client = Client::new();
    let added = client.add(json!({
        "framework": null, "starter_code": "", "reference_code": "def double(n):\n    return 2 * n\n",
        "interface": {"levels": [["double(n: int) -> int"]]},
        "visible_test_code": "## two\ndouble(2) -> 4\n", "hidden_test_code": "## secret\ndouble(3) -> 6\n",
    }));
    assert_eq!(added["check"]["status"], "passed", "{added}");
    client
        .workspace
        .run(&["starter", "double", "--language", "go"])
        .exits(0)
        .prints("func Double(n int) int");
}

#[test]
fn a_set_s_questions_keep_their_secrets() {
    let read = Client::new().call("read_exercise", json!({"name": "set_a"}));
    let files = read["files"].to_string();
    assert!(
        files.contains("tests/public") && !files.contains("hidden") && !files.contains("reference"),
        "{files}"
    );
    assert_eq!(read["solution"].as_object().unwrap().len(), 4);
}
