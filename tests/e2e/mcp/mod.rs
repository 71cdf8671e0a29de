//! The MCP server, spoken to in plain JSON-RPC and through the official Python client.

mod protocol;
mod tools;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::authoring::{REFERENCE, STARTER, suite};
use crate::support::Workspace;

struct Client {
    workspace: Workspace,
    server: Child,
    replies: BufReader<ChildStdout>,
    calls: u64,
}

impl Client {
    /// Has sent nothing yet.
    fn start() -> Self {
        let workspace = Workspace::new();
        let mut command = workspace.command(&["mcp"]);
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        Self { workspace, server, replies, calls: 0 }
    }

    fn new() -> Self {
        let mut client = Self::start();
        assert_eq!(client.initialize("2025-06-18")["serverInfo"]["name"], "greenroom");
        client.send(json!({"method": "notifications/initialized"}));
        client
    }

    fn initialize(&mut self, version: &str) -> Value {
        let info = json!({"name": "test", "version": "1"});
        let hello = json!({"protocolVersion": version, "capabilities": {}, "clientInfo": info});
        self.request("initialize", hello)
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        self.send_line(message.to_string());
    }

    fn send_line(&mut self, line: impl AsRef<[u8]>) {
        self.server.stdin.as_ref().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    /// `None` once the server has ended.
    fn receive(&mut self) -> Option<Value> {
        Some((&mut self.replies).lines().next()?.unwrap().parse().unwrap())
    }

    fn close_input(&mut self) {
        drop(self.server.stdin.take());
    }

    /// The whole reply, which must be the server's next message.
    fn exchange(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        self.send(json!({"id": self.calls, "method": method, "params": params}));
        let reply = self.receive().unwrap();
        assert_eq!(reply["id"], self.calls, "{reply}");
        reply
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        let reply = self.exchange(method, params);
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
        self.close_input();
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
