//! A scripted editor on the standard input and output of `greenroom lsp`.

use std::io::BufReader;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};

use lsp_server::{Message, Notification, Request, Response};
use serde_json::{Value, json};
use url::Url;

use crate::support::{PATIENCE, Workspace};

pub struct Editor {
    server: Child,
    incoming: Receiver<Message>,
    /// Messages that came while another was awaited, as JSON.
    unread: Vec<Value>,
    requests: i32,
    folder: Url,
    pub greeting: Value,
}

impl Editor {
    pub fn start(workspace: &Workspace) -> Self {
        Self::with(workspace, json!({"capabilities": {}}))
    }

    pub fn with(workspace: &Workspace, initialize: Value) -> Self {
        let mut command = workspace.command(&["lsp"]);
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(server.stdout.take().unwrap());
        let (sender, incoming) = mpsc::channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| Message::read(&mut stdout).ok()?).try_for_each(|m| sender.send(m))
        });
        let folder = Url::from_directory_path(workspace.path(super::FOLDER)).unwrap();
        let mut editor =
            Self { server, incoming, unread: vec![], requests: 0, folder, greeting: Value::Null };
        editor.greeting = editor.request("initialize", initialize)["result"].take();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, file: &str) -> String {
        self.folder.join(file).unwrap().into()
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        std::io::Write::write_all(self.server.stdin.as_mut().unwrap(), bytes).unwrap();
    }

    fn send(&mut self, message: impl Into<Message>) {
        message.into().write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) -> &mut Self {
        self.send(Notification::new(method.into(), params));
        self
    }

    /// Sends a request and returns its id.
    pub fn ask(&mut self, method: &str, params: Value) -> i32 {
        self.requests += 1;
        self.send(Request::new(self.requests.into(), method.into(), params));
        self.requests
    }

    /// The whole response, with its `result` or its `error`.
    pub fn response(&mut self, id: i32) -> Value {
        self.receives(|message| message["id"] == id && message["method"].is_null())
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        self.response(id)
    }

    pub fn reply(&mut self, request: &Value, result: Value) {
        self.send(Response::new_ok(request["id"].as_str().unwrap().to_owned().into(), result));
    }

    pub fn command(&mut self, name: &str) -> Value {
        self.request("workspace/executeCommand", json!({"command": format!("greenroom.{name}")}))
    }

    pub fn status(&mut self) -> Value {
        self.request("greenroom/status", json!({}))["result"].take()
    }

    #[track_caller]
    pub fn receives(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.unread.iter().position(&wanted) {
                return self.unread.remove(index);
            }
            match self.incoming.recv_timeout(PATIENCE) {
                Ok(message) => self.unread.push(json!(message)),
                Err(error) => panic!("{error}, after {:#?}", self.unread),
            }
        }
    }

    #[track_caller]
    pub fn is_told(&mut self, text: &str) -> &mut Self {
        self.receives(|m| m["params"]["message"].as_str().is_some_and(|said| said.contains(text)));
        self
    }

    /// The next diagnostics that are published for `file`.
    pub fn diagnostics(&mut self, file: &str) -> Value {
        let uri = self.uri(file);
        self.receives(|message| message["params"]["uri"] == uri)["params"]["diagnostics"].take()
    }

    pub fn open(&mut self, file: &str, text: &str) -> &mut Self {
        let document =
            json!({"uri": self.uri(file), "languageId": "python", "version": 0, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}))
    }

    pub fn change(&mut self, file: &str, changes: Value, reason: Option<&str>) -> &mut Self {
        let document = json!({"uri": self.uri(file), "version": 1});
        let params = json!({"textDocument": document, "contentChanges": changes, "reason": reason});
        self.notify("textDocument/didChange", params)
    }

    pub fn insert(&mut self, file: &str, at: (usize, usize), text: &str) -> &mut Self {
        self.change(file, json!([replace(at, at, text)]), None)
    }

    /// Sends `didSave` or `didClose`.
    pub fn did(&mut self, verb: &str, file: &str) -> &mut Self {
        let params = json!({"textDocument": {"uri": self.uri(file)}});
        self.notify(&format!("textDocument/did{verb}"), params)
    }

    /// Shuts down, and returns everything that was sent and never awaited.
    pub fn quit(&mut self) -> String {
        assert_eq!(self.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
        self.notify("exit", Value::Null);
        assert!(self.server.wait().unwrap().success());
        json!(self.unread).to_string()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

/// One incremental change, between two places given as line and column.
pub fn replace(start: (usize, usize), end: (usize, usize), text: &str) -> Value {
    let [start, end] =
        [start, end].map(|(line, column)| json!({"line": line, "character": column}));
    json!({"range": {"start": start, "end": end}, "text": text})
}
