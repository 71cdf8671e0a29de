//! Completion, parameter hints and lint, for an editor that has no language tools of its own.

use std::collections::HashMap;
use std::rc::Rc;

use lsp_server::{ErrorCode, RequestId};
use serde_json::{Value, json};

use super::client::Client;
use super::document::Document;
use super::results::Reporter;
use crate::assist::{self, Assistant, Completion, Launcher, Position, Range, Reply, Signature};
use crate::config::{self, Config};
use crate::exercise::Exercise;
use crate::system::Wake;
use crate::text::Buffer;

pub const COMPLETION: &str = "textDocument/completion";
pub const SIGNATURE: &str = "textDocument/signatureHelp";

/// The assistant's name for a question, and the editor's.
type Question = Option<(assist::RequestId, RequestId)>;

pub struct Assist {
    assistant: Assistant,
    wanted: config::Assist,
    client: Rc<Client>,
    /// Each open file as the assistant last saw it.
    synced: HashMap<String, Buffer>,
    completion: Question,
    signature: Question,
}

impl Assist {
    /// Starts nothing if the settings turn all three off.
    pub fn start(
        exercise: &Exercise,
        client: &Rc<Client>,
        launcher: Launcher,
        wake: Wake,
    ) -> Option<Self> {
        let config = Config::load().inspect_err(|error| client.warn(&format!("{error:#}")));
        let (config, language) = (config.unwrap_or_default(), exercise.manifest.language);
        let config::Assist { completion, parameter_hints, lint, .. } = config.assist;
        (completion || parameter_hints || lint).then(|| Self {
            assistant: Assistant::start(language, config.servers(language), launcher, wake),
            wanted: config.assist,
            client: client.clone(),
            synced: HashMap::new(),
            completion: None,
            signature: None,
        })
    }

    pub fn ask(&mut self, id: RequestId, method: &str, document: &Document, position: Position) {
        let Document { file, text, .. } = document;
        let offset = position.offset_in(text, self.client.encoding);
        let older = match method {
            COMPLETION if self.wanted.completion => {
                self.completion.replace((self.assistant.complete(file, text, offset), id))
            }
            SIGNATURE if self.wanted.parameter_hints => {
                self.signature.replace((self.assistant.signature(file, text, offset), id))
            }
            _ => return self.client.answer(id, Value::Null),
        };
        if let Some((_, id)) = older {
            self.client.refuse(id, ErrorCode::ContentModified, "a newer request came");
        }
    }

    pub fn pump(&mut self, documents: &[Document], reporter: &mut Reporter) {
        self.synced.retain(|file, _| documents.iter().any(|document| document.file == *file));
        for Document { file, text, .. } in documents {
            if !self.synced.insert(file.clone(), text.clone()).is_some_and(|old| old.is_same(text))
            {
                self.assistant.sync(file, text);
            }
        }
        while let Some(reply) = self.assistant.poll() {
            match reply {
                Reply::Completions { id, items } => {
                    if let Some((_, id)) = self.completion.take_if(|(asked, _)| *asked == id) {
                        self.client.answer(id, items.iter().enumerate().map(completion).collect());
                    }
                }
                Reply::Signature { id, signature } => {
                    if let Some((_, id)) = self.signature.take_if(|(asked, _)| *asked == id) {
                        self.client.answer(id, signature.map_or(Value::Null, signature_help));
                    }
                }
                Reply::Diagnostics { .. } if !self.wanted.lint => {}
                Reply::Diagnostics { file, text, items } => {
                    let Some(document) = documents.iter().find(|d| d.file == file) else {
                        continue;
                    };
                    let marks = items.into_iter().map(|item| {
                        let range = Range::of(item.range, &text, self.client.encoding);
                        let severity = item.severity.code();
                        json!({"range": range, "severity": severity, "source": "lint", "message": item.message})
                    });
                    reporter.set_lint(&document.uri, marks.collect());
                }
                Reply::Notice(text) => self.client.warn(&text),
            }
        }
    }
}

impl Drop for Assist {
    fn drop(&mut self) {
        for (_, id) in [self.completion.take(), self.signature.take()].into_iter().flatten() {
            self.client.answer(id, Value::Null);
        }
    }
}

fn completion((index, item): (usize, &Completion)) -> Value {
    // Public names, then `_private` ones, then `__special__` ones, each in the assistant's order.
    let underscores = item.label.chars().take(2).take_while(|&c| c == '_').count();
    json!({
        "label": item.label,
        "insertText": item.insert,
        "sortText": format!("{underscores}{index:05}"),
        "detail": item.detail,
        "kind": assist::completion_kind_code(item.kind),
    })
}

fn signature_help(Signature { label, active }: Signature) -> Value {
    let parameters: Vec<_> =
        active.iter().map(|at| json!({"label": label.get(at.clone())})).collect();
    json!({"signatures": [{"label": label, "parameters": parameters}], "activeParameter": 0})
}
