//! The assistant's thread: puts questions to servers, gives up on slow ones, restarts dead ones.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use lsp_server::{Message, Response};
use serde_json::Value;

use super::connection::Connection;
use super::documents::{Documents, MAX_FILE_BYTES};
use super::mailbox::{Event, Kind, Mailbox, Question};
use super::messages::PublishedDiagnostics;
use super::{Launcher, Reply, Server, protocol, words};
use crate::language::Language;
use crate::system::TemporaryFolder;
use crate::text::{Buffer, printable};

/// How long a server has before the file's own words are offered instead.
const COMPLETION_TIMEOUT: Duration = Duration::from_millis(300);
/// Longer, since there is nothing to offer instead.
const SIGNATURE_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_RESTARTS: usize = 3;

/// A question that has no answer yet.
struct PendingQuestion {
    question: Question,
    deadline: Instant,
    /// The connection's serial number and the request, once one is made.
    asked: Option<(usize, lsp_server::RequestId)>,
}

struct Worker {
    language: Language,
    launcher: Launcher,
    mailbox: Arc<Mailbox>,
    connections: Vec<Connection>,
    serials: std::ops::RangeFrom<usize>,
    open: BTreeMap<Kind, PendingQuestion>,
    /// Made only if there is a server to see it. Declared last so that it goes after the servers.
    mirror: Option<(Documents, TemporaryFolder)>,
}

pub fn run(
    language: Language,
    servers: Vec<Server>,
    launcher: Launcher,
    mailbox: Arc<Mailbox>,
    events: &Receiver<Event>,
) {
    let mut worker = Worker {
        language,
        launcher,
        mailbox,
        connections: Vec::new(),
        serials: 0..,
        open: BTreeMap::new(),
        mirror: None,
    };
    if !servers.is_empty() {
        match TemporaryFolder::new() {
            Ok(folder) => worker.mirror = Some((Documents::new(language, folder.path()), folder)),
            Err(error) => {
                worker.notice(&format!("No temporary folder for language servers: {error:#}"))
            }
        }
    }
    for server in servers {
        if let Some(connection) = worker.connect(server) {
            worker.connections.push(connection);
        }
    }
    while let Some(mail) = worker.mailbox.take(Instant::now()) {
        worker.accept(mail.texts, mail.questions);
        if !mail.typing {
            worker.lint();
        }
        worker.ask();
        if worker.restart_broken() {
            continue;
        }
        let event = match worker.open.values().map(|open| open.deadline).chain(mail.next).min() {
            Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => events.recv().ok(),
        };
        if let Some(Event::Received(serial, message)) = event {
            worker.receive(serial, message);
        }
    }
}

impl Worker {
    fn notice(&self, text: &str) {
        self.mailbox.reply(Reply::Notice(printable(text).replace('\n', " ")));
    }

    fn connect(&mut self, server: Server) -> Option<Connection> {
        let (name, root) = (server.name(), self.mirror.as_ref()?.1.path());
        Connection::open(
            server,
            self.serials.next()?,
            &self.launcher,
            root,
            self.mailbox.events.clone(),
        )
        .inspect_err(|error| {
            self.notice(&format!("Could not start {name}: {error:#}. Try `greenroom doctor`"))
        })
        .ok()
    }

    fn accept(&mut self, texts: BTreeMap<String, Buffer>, questions: BTreeMap<Kind, Question>) {
        for (file, text) in texts {
            if let Some((documents, _)) = &mut self.mirror
                && let Err(error) = documents.update(&file, text)
            {
                self.notice(&format!("Could not copy {file} for the language server: {error}"));
            }
        }
        for (kind, mut question) in questions {
            question.offset = question.text.snap(question.offset);
            let timeout = match kind {
                Kind::Completion => COMPLETION_TIMEOUT,
                Kind::Signature => SIGNATURE_TIMEOUT,
            };
            self.open.insert(
                kind,
                PendingQuestion { question, deadline: Instant::now() + timeout, asked: None },
            );
        }
    }

    fn lint(&mut self) {
        let Some((documents, _)) = &mut self.mirror else { return };
        self.connections.iter_mut().for_each(|connection| connection.send_changes(documents));
        documents.reports().for_each(|report| self.mailbox.reply(report));
    }

    /// Puts new questions to a server, and answers those that no server will answer in time.
    fn ask(&mut self) {
        for (kind, mut open) in std::mem::take(&mut self.open) {
            if open.asked.is_none() {
                open.asked = self.request(kind, &open.question);
            }
            let mut awaited = self.connections.iter_mut().filter(|connection| match &open.asked {
                Some((serial, _)) => connection.serial == *serial,
                None => connection.is_starting(),
            });
            if open.deadline <= Instant::now() {
                awaited.for_each(|connection| connection.late = true);
            } else if awaited.any(|connection| !connection.late || kind == Kind::Signature) {
                self.open.insert(kind, open);
                continue;
            }
            self.answer(kind, &open.question, Value::Null);
        }
    }

    fn request(
        &mut self,
        kind: Kind,
        question: &Question,
    ) -> Option<(usize, lsp_server::RequestId)> {
        let (documents, _) = self.mirror.as_ref()?;
        if question.text.len() > MAX_FILE_BYTES {
            return None;
        }
        let document = documents.get(&question.file)?;
        let connection = self.connections.iter_mut().find(|connection| connection.answers(kind))?;
        connection.send_changes(documents);
        let method = match kind {
            Kind::Completion => "textDocument/completion",
            Kind::Signature => "textDocument/signatureHelp",
        };
        Some((
            connection.serial,
            connection.request(method, protocol::place(&document.uri, question)),
        ))
    }

    /// `result` is the server's, or null.
    fn answer(&self, kind: Kind, question: &Question, result: Value) {
        let id = question.id;
        self.mailbox.reply(match kind {
            Kind::Signature => Reply::Signature { id, signature: protocol::signature(result) },
            Kind::Completion => {
                let mut items = protocol::completions(result, question);
                if items.is_empty() {
                    items = words::completions(&question.text, question.offset, self.language);
                }
                Reply::Completions { id, items }
            }
        });
    }

    fn receive(&mut self, serial: usize, message: Option<Message>) -> Option<()> {
        let connection =
            self.connections.iter_mut().find(|connection| connection.serial == serial)?;
        connection.broken |= message.is_none();
        match connection.receive(message?)? {
            Message::Response(Response { id, response_result }) => {
                let asked = Some((serial, id));
                let (kind, open) =
                    self.open.extract_if(.., |_, open| open.asked == asked).next()?;
                self.answer(kind, &open.question, response_result.unwrap_or_default());
            }
            Message::Notification(notification) => {
                let found: PublishedDiagnostics =
                    notification.extract("textDocument/publishDiagnostics").ok()?;
                let (file, document) = self.mirror.as_mut()?.0.at_uri(&found.uri)?;
                if found.version.or(connection.version(file)) == Some(document.version) {
                    document.set_findings(
                        serial,
                        protocol::diagnostics(found.diagnostics, &document.text),
                    );
                }
            }
            Message::Request(_) => {}
        }
        Some(())
    }

    /// Restarts one broken connection. Returns false if none is broken.
    fn restart_broken(&mut self) -> bool {
        let Some(index) = self.connections.iter().position(|connection| connection.broken) else {
            return false;
        };
        let old = self.connections.remove(index);
        let (server, serial, restarts) = (old.server.clone(), old.serial, old.restarts + 1);
        drop(old);
        if let Some((documents, _)) = &mut self.mirror {
            documents.forget(serial);
        }
        if restarts > MAX_RESTARTS {
            self.notice(&format!("{} keeps stopping; carrying on without it", server.name()));
            return true;
        }
        self.notice(&format!("{} stopped; restarting", server.name()));
        if let Some(mut connection) = self.connect(server) {
            connection.restarts = restarts;
            self.connections.insert(index, connection);
        }
        true
    }
}
