//! Versions, cancelling, the end of the input, and messages that are wrong.

use serde_json::{Value, json};

use super::{Client, question};
use crate::support::{BINARY, Output, Workspace, eventually, is_alive, poll};

/// Starts the call `slow`, of a solution that only sleeps. Returns the solution's process.
fn start_slow_call(client: &mut Client) -> u32 {
    client.add(json!({"time_limit_ms": 600_000}));
    let note = client.workspace.outside("pid");
    let sleeper = format!(
        "import os, pathlib, time\npathlib.Path({note:?}).write_text(str(os.getpid()))\n\
         time.sleep(600)"
    );
    client.workspace.write("exercises/double/solution.py", sleeper);
    let run = json!({"name": "run_tests", "arguments": {"name": "double"}});
    client.send(json!({"id": "slow", "method": "tools/call", "params": run}));
    poll(|| std::fs::read_to_string(&note).ok()?.parse().ok()).unwrap()
}

fn naming(version: &str) -> Value {
    json!({"_meta": {
        "io.modelcontextprotocol/protocolVersion": version,
        "io.modelcontextprotocol/clientCapabilities": {},
    }})
}

#[test]
fn a_known_version_is_agreed_and_another_gets_the_newest() {
    for (asked, agreed) in [("2024-11-05", "2024-11-05"), ("2099-01-01", "2025-11-25")] {
        let mut client = Client::start();
        assert_eq!(client.initialize(asked)["protocolVersion"], agreed);
        assert_eq!(client.request("tools/list", Value::Null).as_object().unwrap().len(), 1);
    }
}

#[test]
fn a_stateless_client_needs_no_greeting_and_is_told_which_versions_there_are() {
    let mut client = Client::start();
    let listed = client.request("tools/list", naming("2026-07-28"));
    assert_eq!((&listed["resultType"], &listed["ttlMs"]), (&json!("complete"), &json!(0)));
    let refusal = &client.exchange("server/discover", naming("2099-01-01"))["error"];
    assert_eq!(refusal["code"], -32022);
    let discovered = client.request("server/discover", naming("2026-07-28"));
    assert_eq!(discovered["supportedVersions"], refusal["data"]["supported"]);
}

#[test]
fn a_wrong_message_gets_an_error_and_the_server_goes_on() {
    let mut client = Client::new();
    for (method, params, code) in [
        ("resources/list", json!({}), -32601),
        ("tools/call", json!({"name": "solve_it"}), -32602),
        ("tools/call", json!([1]), -32602),
        ("tools/call", json!({"name": "submit", "arguments": "all"}), -32602),
    ] {
        assert_eq!(client.exchange(method, params)["error"]["code"], code, "{method}");
    }
    for (line, code) in [(&b"{\"id\": "[..], -32700), (b"\xff", -32700), (b"[]", -32600)] {
        client.send_line(line);
        assert_eq!(client.receive().unwrap()["error"]["code"], code);
    }
    client.send_line("");
    client.send(json!({"id": 99, "result": {}}));
    client.send(json!({"method": "notifications/cancelled"}));
    client.send_line("\u{feff}{\"jsonrpc\": \"2.0\", \"id\": \"é\", \"method\": \"ping\"}\r");
    assert_eq!(client.receive().unwrap(), json!({"jsonrpc": "2.0", "id": "é", "result": {}}));
}

#[test]
fn a_message_past_the_limit_is_refused_by_its_id() {
    let mut client = Client::new();
    let text = "x".repeat(16 << 20);
    client.send_line(format!(r#"{{"method": "ping", "params": {{"a": "{text}"}}, "id": "big"}}"#));
    let reply = client.receive().unwrap();
    assert!(reply["id"] == "big" && reply["error"].to_string().contains("16 MB"), "{reply}");
    assert_eq!(client.request("ping", Value::Null), json!({}));
}

#[test]
fn a_slow_call_holds_up_no_other_and_cancelling_it_ends_its_run() {
    let mut client = Client::new();
    let pid = start_slow_call(&mut client);
    assert!(client.call("list_exercises", json!({})).to_string().contains("double"));
    client.send(json!({"method": "notifications/cancelled", "params": {"requestId": "slow"}}));
    eventually("the run has ended", || !is_alive(pid));
    client.close_input();
    assert_eq!(client.receive(), None);
}

#[test]
fn at_the_end_of_the_input_a_quick_call_is_answered_and_a_slow_one_is_ended() {
    let mut client = Client::new();
    let pid = start_slow_call(&mut client);
    let list = json!({"name": "list_attempts", "arguments": {"name": "double"}});
    client.send(json!({"id": "quick", "method": "tools/call", "params": list}));
    client.close_input();
    assert_eq!(client.receive().unwrap()["id"], "quick");
    assert_eq!(client.receive(), None);
    eventually("the run has ended", || !is_alive(pid));
}

#[test]
#[ignore = "needs the mcp package in GREENROOM_TEST_PYTHON; tests/all.sh runs it"]
fn the_official_client_writes_and_submits_an_exercise_with_either_greeting() {
    let python = std::env::var_os("GREENROOM_TEST_PYTHON").expect("GREENROOM_TEST_PYTHON is set");
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/mcp/official_client.py");
    for greeting in ["initialize", "discover"] {
        let (workspace, arguments) = (Workspace::new(), question(json!({})).to_string());
        let arguments = [script, BINARY, greeting, &arguments];
        let seen = Output::of(workspace.program(&python).args(arguments)).exits(0).json();
        assert_eq!(seen["required"], json!(["language", "prompt", "title"]));
        assert_eq!(seen["tools"], 10);
        assert_eq!(seen["added"]["check"]["status"], "passed");
        assert_eq!(seen["submitted"]["score"], json!({"earned": 0, "possible": 40}));
        assert_eq!(seen["added_twice_is_error"], true);
    }
}
