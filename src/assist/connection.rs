//! One running server: its pipes, the handshake, and which texts it has seen.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{self, SyncSender};

use lsp_server::{Message, Notification, Request, RequestId, Response};
use serde_json::{Value, json};

use super::documents::Documents;
use super::mailbox::{Event, Kind};
use super::process::Process;
use super::{Launcher, Server, protocol};
use crate::system::spawn_thread;
use crate::text::without_bom;

/// A server that leaves this many messages unread has stalled.
const MAX_UNREAD: usize = 64;
const MAX_MESSAGE_BYTES: u64 = 16 << 20;
const MAX_HEADER_BYTES: u64 = 1024;
const INITIALIZE: i32 = 0;

pub struct Connection {
    pub server: Server,
    /// Distinguishes this connection's events from those of earlier connections.
    pub serial: usize,
    pub restarts: usize,
    /// Whether it has missed a deadline and not answered since.
    pub late: bool,
    pub broken: bool,
    /// Known once the handshake is over.
    capabilities: Option<Value>,
    versions: HashMap<String, i32>,
    last_request: i32,
    outgoing: SyncSender<Message>,
    _process: Process,
}

impl Connection {
    pub fn open(
        server: Server,
        serial: usize,
        launcher: &Launcher,
        root: &Path,
        events: SyncSender<Event>,
    ) -> anyhow::Result<Self> {
        let (process, mut input, output) = Process::spawn(launcher(&server.command, root)?)?;
        let (outgoing, unsent) = mpsc::sync_channel::<Message>(MAX_UNREAD);
        spawn_thread(move || unsent.iter().try_for_each(|message| message.write(&mut input)));
        spawn_thread(move || {
            let mut output = BufReader::new(output);
            while let Some(message) = read(&mut output) {
                events.send(Event::Received(serial, Some(message)))?;
            }
            events.send(Event::Received(serial, None))
        });
        let params = protocol::initialize(root, &server.options);
        let mut connection = Self {
            server,
            serial,
            restarts: 0,
            late: false,
            broken: false,
            capabilities: None,
            versions: HashMap::new(),
            last_request: INITIALIZE,
            outgoing,
            _process: process,
        };
        connection.send(Request::new(INITIALIZE.into(), "initialize".into(), params));
        Ok(connection)
    }

    fn send(&mut self, message: impl Into<Message>) {
        self.broken |= self.outgoing.try_send(message.into()).is_err();
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.into(), params));
    }

    pub fn request(&mut self, method: &str, params: Value) -> RequestId {
        self.last_request += 1;
        self.send(Request::new(self.last_request.into(), method.into(), params));
        self.last_request.into()
    }

    pub fn is_starting(&self) -> bool {
        self.capabilities.is_none()
    }

    pub fn answers(&self, kind: Kind) -> bool {
        let provider = match kind {
            Kind::Completion => "completionProvider",
            Kind::Signature => "signatureHelpProvider",
        };
        self.capabilities.as_ref().is_some_and(|offered| offered[provider].is_object())
    }

    /// The version of a file that the server last got.
    pub fn version(&self, file: &str) -> Option<i32> {
        self.versions.get(file).copied()
    }

    /// Sends each text that the server has not seen yet, whole.
    pub fn send_changes(&mut self, documents: &Documents) {
        if self.is_starting() {
            return;
        }
        for (file, document) in documents.iter() {
            let (uri, version) = (&document.uri, document.version);
            let seen = self.versions.insert(file.clone(), version);
            if seen == Some(version) {
                continue;
            }
            let text = document.text.to_string();
            let text = without_bom(&text);
            if seen.is_some() {
                let document = json!({"uri": uri, "version": version});
                self.notify(
                    "textDocument/didChange",
                    json!({"textDocument": document, "contentChanges": [{"text": text}]}),
                );
            } else {
                let language = documents.language.to_string();
                let document =
                    json!({"uri": uri, "version": version, "languageId": language, "text": text});
                self.notify("textDocument/didOpen", json!({"textDocument": document}));
            }
        }
    }

    /// Deals with the handshake and the server's own requests, and passes on the rest.
    pub fn receive(&mut self, message: Message) -> Option<Message> {
        self.late &= !matches!(message, Message::Response(_));
        match message {
            Message::Response(Response { id, response_result }) if id == INITIALIZE.into() => {
                self.broken |= response_result.is_err();
                self.capabilities = Some(response_result.ok()?["capabilities"].clone());
                self.notify("initialized", json!({}));
                self.notify(
                    "workspace/didChangeConfiguration",
                    json!({"settings": self.server.settings}),
                );
                None
            }
            Message::Request(request) => {
                self.send(protocol::respond(request, &self.server.settings));
                None
            }
            message => Some(message),
        }
    }
}

/// The next message; nothing after the end or after garbage. `Message::read` is not used because
/// it allocates whatever length a header claims.
fn read(output: &mut impl BufRead) -> Option<Message> {
    let mut length = None;
    for header in output.by_ref().take(MAX_HEADER_BYTES).lines() {
        let header = header.ok()?;
        if header.is_empty() {
            break;
        }
        let header = header.to_ascii_lowercase();
        if let Some(value) = header.strip_prefix("content-")?.strip_prefix("length:") {
            length = value.trim().parse().ok().filter(|&length| length <= MAX_MESSAGE_BYTES);
        }
    }
    let mut body = Vec::new();
    output.take(length?).read_to_end(&mut body).ok()?;
    serde_json::from_slice(&body).ok()
}
