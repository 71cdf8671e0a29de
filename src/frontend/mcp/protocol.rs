//! The Model Context Protocol's messages: JSON-RPC, one message on each line.

use std::io::{self, BufRead, Read, Write};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::text::without_bom;

/// Oldest first. A client agrees on one of these with `initialize`.
const SESSION_VERSIONS: [&str; 4] = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
/// This version has no `initialize`: each request names it in `_meta`.
const STATELESS_VERSION: &str = "2026-07-28";
const MAX_MESSAGE_MB: usize = 16;

pub enum Message {
    Request(Request),
    Cancellation {
        id: Value,
    },
    Invalid {
        id: Value,
        refusal: Refusal,
    },
    /// A blank line, a response, or a notification that changes nothing here.
    Ignored,
}

pub struct Request {
    pub id: Value,
    pub method: String,
    pub params: Value,
}

/// A JSON-RPC error.
pub struct Refusal {
    code: ErrorCode,
    message: String,
    data: Value,
}

#[derive(Clone, Copy)]
pub enum ErrorCode {
    NotJson = -32700,
    InvalidRequest = -32600,
    UnknownMethod = -32601,
    InvalidParams = -32602,
    UnsupportedVersion = -32022,
}

impl Refusal {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: Value::Null }
    }
}

impl Message {
    /// The next message, or `None` at the end of the input.
    pub fn read(input: &mut dyn BufRead) -> io::Result<Option<Self>> {
        let (mut line, limit) = (Vec::new(), MAX_MESSAGE_MB << 20);
        if input.take(limit as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() == limit && !line.ends_with(b"\n") {
            return Self::skip_oversized(&line, input).map(Some);
        }
        Ok(Some(Self::parse(without_bom(&String::from_utf8_lossy(&line)))))
    }

    /// Finds the message's id without holding the rest of it, so that the client gets an answer.
    fn skip_oversized(start: &[u8], rest: &mut dyn BufRead) -> io::Result<Self> {
        #[derive(Deserialize)]
        struct WithId {
            id: Value,
        }
        let mut json = serde_json::Deserializer::from_reader(start.chain(&mut *rest));
        let id = WithId::deserialize(&mut json).map_or(Value::Null, |message| message.id);
        rest.skip_until(b'\n')?;
        let reason = format!("the message is longer than {MAX_MESSAGE_MB} MB; send less at once");
        Ok(Self::Invalid { id, refusal: Refusal::new(ErrorCode::InvalidRequest, reason) })
    }

    fn parse(line: &str) -> Self {
        let mut message = match serde_json::from_str(line) {
            Ok(Value::Object(message)) => message,
            // Without a method, it is refused below.
            Ok(_) => serde_json::Map::new(),
            Err(_) if line.trim().is_empty() => return Self::Ignored,
            Err(error) => {
                let reason = format!("each line must be one message in JSON: {error}");
                let refusal = Refusal::new(ErrorCode::NotJson, reason);
                return Self::Invalid { id: Value::Null, refusal };
            }
        };
        let is_response = message.contains_key("result") || message.contains_key("error");
        let [id, method, params] =
            ["id", "method", "params"].map(|field| message.remove(field).unwrap_or_default());
        match method {
            Value::String(method) if !id.is_null() => Self::Request(Request { id, method, params }),
            Value::String(method) if method == "notifications/cancelled" => {
                Self::Cancellation { id: params["requestId"].clone() }
            }
            Value::String(_) => Self::Ignored,
            _ if is_response => Self::Ignored,
            _ => {
                let reason = "a request is an object with an `id` and a `method`";
                Self::Invalid { id, refusal: Refusal::new(ErrorCode::InvalidRequest, reason) }
            }
        }
    }
}

impl Request {
    fn named_version(&self) -> Option<&str> {
        self.params["_meta"]["io.modelcontextprotocol/protocolVersion"].as_str()
    }

    pub fn check_version(&self) -> Result<(), Refusal> {
        match self.named_version() {
            Some(version) if !versions().contains(&version) => Err(Refusal {
                data: json!({"requested": version, "supported": versions()}),
                ..Refusal::new(ErrorCode::UnsupportedVersion, "unsupported protocol version")
            }),
            _ => Ok(()),
        }
    }

    /// The result of `initialize`: the client's version if it is known, or else the newest.
    pub fn initialized(&self, instructions: &str) -> Value {
        let [.., newest] = SESSION_VERSIONS;
        let wanted = SESSION_VERSIONS.into_iter().find(|it| self.params["protocolVersion"] == *it);
        json!({
            "protocolVersion": wanted.unwrap_or(newest),
            "capabilities": {"tools": {}},
            "serverInfo": server_info(),
            "instructions": instructions,
        })
    }

    /// The result of `server/discover`, which stateless clients send in place of `initialize`.
    pub fn discovered(&self, instructions: &str) -> Value {
        let result = json!({
            "supportedVersions": versions(),
            "capabilities": {"tools": {}},
            "_meta": {"io.modelcontextprotocol/serverInfo": server_info()},
            "instructions": instructions,
        });
        self.with_cache_hints(result)
    }

    /// Tells a stateless client not to keep `result`.
    pub fn with_cache_hints(&self, mut result: Value) -> Value {
        if self.is_stateless() {
            result["ttlMs"] = json!(0);
            result["cacheScope"] = json!("private");
        }
        result
    }

    pub fn answer(&self, mut result: Value) {
        if self.is_stateless() {
            result["resultType"] = json!("complete");
        }
        send(&self.id, "result", result);
    }

    fn is_stateless(&self) -> bool {
        self.named_version() == Some(STATELESS_VERSION)
    }
}

/// `id` is null if the message had none that could be read.
pub fn refuse(id: &Value, Refusal { code, message, data }: Refusal) {
    let mut error = json!({"code": code as i32, "message": message});
    if !data.is_null() {
        error["data"] = data;
    }
    send(id, "error", error);
}

fn send(id: &Value, field: &str, content: Value) {
    let mut message = json!({"jsonrpc": "2.0"});
    if !id.is_null() {
        message["id"] = id.clone();
    }
    message[field] = content;
    // A client that has gone also closes standard input, which ends the server.
    let _ = writeln!(io::stdout().lock(), "{message}");
}

fn versions() -> Vec<&'static str> {
    SESSION_VERSIONS.into_iter().chain([STATELESS_VERSION]).collect()
}

fn server_info() -> Value {
    json!({"name": "greenroom", "version": env!("CARGO_PKG_VERSION")})
}
