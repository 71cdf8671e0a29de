//! The editor at the other end: what it agreed to, and everything that is sent to it.

use std::io;

use anyhow::Result;
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::{Value, json};

use super::protocol::{COMMANDS, ENCODINGS, Options};
use crate::text::{Encoding, printable};

#[derive(Clone, Copy)]
enum MessageType {
    Warning = 2,
    Info = 3,
}

#[derive(Default)]
pub struct Client {
    pub options: Options,
    pub encoding: Encoding,
    pub applies_edits: bool,
}

impl Client {
    /// Reads an `initialize` request, and makes its answer.
    pub fn greet(params: &Value) -> Result<(Self, Value)> {
        let options = params["initializationOptions"].as_object().cloned().unwrap_or_default();
        let options: Options = serde_json::from_value(options.into())?;
        let able = &params["capabilities"];
        let mut offered = able["general"]["positionEncodings"].as_array().into_iter().flatten();
        let agreed = offered.find_map(|name| ENCODINGS.into_iter().find(|known| name == known.1));
        let (encoding, name) = agreed.unwrap_or((Encoding::Utf16, "utf-16"));
        let mut capabilities = json!({
            "positionEncoding": name,
            "textDocumentSync": {"openClose": true, "change": 2, "save": {"includeText": true}},
            "executeCommandProvider": {"commands": COMMANDS.map(|(_, name, _)| name)},
            "codeActionProvider": true,
        });
        if options.assist {
            capabilities["completionProvider"] = json!({"triggerCharacters": ["."]});
            capabilities["signatureHelpProvider"] = json!({"triggerCharacters": ["(", ","]});
        }
        let about = json!({"name": "greenroom", "version": env!("CARGO_PKG_VERSION")});
        let client =
            Self { options, encoding, applies_edits: able["workspace"]["applyEdit"] == true };
        Ok((client, json!({"capabilities": capabilities, "serverInfo": about})))
    }

    pub fn notify(&self, method: &str, params: Value) {
        send(Notification { method: method.into(), params }.into());
    }

    pub fn ask(&self, id: RequestId, method: &str, params: Value) {
        send(Request { id, method: method.into(), params }.into());
    }

    pub fn answer(&self, id: RequestId, result: Value) {
        send(Response { id, response_result: Ok(result) }.into());
    }

    pub fn refuse(&self, id: RequestId, code: ErrorCode, reason: impl Into<String>) {
        send(Response::new_err(id, code as i32, reason.into()).into());
    }

    pub fn tell(&self, text: &str) {
        self.show(MessageType::Info, text);
    }

    pub fn warn(&self, text: &str) {
        self.show(MessageType::Warning, text);
    }

    pub fn log(&self, text: &str) {
        self.notify("window/logMessage", json!({"type": MessageType::Info as u8, "message": text}));
    }

    fn show(&self, kind: MessageType, text: &str) {
        self.notify("window/showMessage", json!({"type": kind as u8, "message": printable(text)}));
    }
}

fn send(message: Message) {
    // An editor that has gone also closes standard input, which ends the server.
    let _ = message.write(&mut io::stdout().lock());
}
