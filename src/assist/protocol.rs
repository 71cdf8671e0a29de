//! Translates between the Language Server Protocol and this module's plain types.

use std::path::Path;

use lsp_server::{ErrorCode, Request, Response};
use serde_json::{Value, json};

use super::mailbox::Question;
use super::messages::{
    CompletionItem, ParameterLabel, Position, PublishedDiagnostic, SignatureHelp,
};
use super::{Completion, Diagnostic, Signature};
use crate::ordering::Order;
use crate::system::uri_of;
use crate::text::{Buffer, Encoding, motion, printable};

/// The one encoding that every server accepts.
const ENCODING: Encoding = Encoding::Utf16;
const MAX_COMPLETIONS: usize = 2000;
/// For one server and file.
const MAX_DIAGNOSTICS: usize = 200;

/// Claims no support for snippets, code actions, formatting or edits, so servers offer none.
pub fn initialize(root: &Path, options: &Value) -> Value {
    json!({
        "processId": null,
        "clientInfo": {"name": "greenroom", "version": env!("CARGO_PKG_VERSION")},
        "rootUri": uri_of(root),
        "workspaceFolders": [{"uri": uri_of(root), "name": "exercise"}],
        "initializationOptions": options,
        "capabilities": {
            "workspace": {"configuration": true},
            "textDocument": {
                "completion": {"completionItem": {"snippetSupport": false}},
                "signatureHelp": {"signatureInformation": {
                    "parameterInformation": {"labelOffsetSupport": true},
                    "activeParameterSupport": true,
                }},
                "publishDiagnostics": {"versionSupport": true},
            },
        },
    })
}

pub fn respond(request: Request, settings: &Value) -> Response {
    match request.method.as_str() {
        "workspace/configuration" => {
            let section = |item: &Value| {
                let names = item["section"].as_str().unwrap_or_default().split_terminator('.');
                names.fold(settings, |section, name| &section[name]).clone()
            };
            let items = request.params["items"].as_array().into_iter().flatten();
            Response::new_ok(request.id, items.map(section).collect::<Vec<_>>())
        }
        "client/registerCapability"
        | "window/workDoneProgress/create"
        | "window/showMessageRequest" => Response::new_ok(request.id, ()),
        _ => {
            Response::new_err(request.id, ErrorCode::MethodNotFound as i32, "not supported".into())
        }
    }
}

pub fn place(uri: &str, question: &Question) -> Value {
    let position = Position::of(question.offset, &question.text, ENCODING);
    json!({"textDocument": {"uri": uri}, "position": position})
}

fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// In the server's order of preference.
pub fn completions(mut result: Value, question: &Question) -> Vec<Completion> {
    // The result is a list, or an object that holds one.
    let items = result.get_mut("items").map(Value::take).unwrap_or(result);
    let mut items: Vec<CompletionItem> = serde_json::from_value(items).unwrap_or_default();
    items.order_by_key(|item| item.sort_text.clone().unwrap_or_else(|| item.label.clone()));
    items.into_iter().filter_map(|item| completion(item, question)).take(MAX_COMPLETIONS).collect()
}

/// Nothing for an item that would write more than the name at the cursor.
fn completion(
    item: CompletionItem,
    Question { text, offset: cursor, .. }: &Question,
) -> Option<Completion> {
    if item.writes_more_than_a_name() {
        return None;
    }
    let kind = item.kind_word();
    let word = motion::word_at(text, *cursor).start;
    let (start, new) = match item.text_edit {
        Some(edit) => (edit.range.start.offset_in(text, ENCODING), edit.new_text),
        None => (word, item.insert_text.unwrap_or_else(|| item.label.clone())),
    };
    // A server may replace from elsewhere than the word's start, as from the dot before it.
    let insert = if start < word {
        new.strip_prefix(&*text.slice(start..word))?.to_owned()
    } else {
        format!("{}{new}", text.slice(word..start.min(*cursor)))
    };
    if insert.is_empty() || one_line(&insert) != insert {
        return None;
    }
    Some(Completion {
        label: one_line(item.label.trim()),
        insert,
        kind,
        detail: one_line(&item.detail.unwrap_or_default()),
    })
}

pub fn signature(result: Value) -> Option<Signature> {
    let help: SignatureHelp = serde_json::from_value(result).ok()?;
    let chosen =
        help.signatures.get(help.active_signature.unwrap_or(0)).or(help.signatures.first())?;
    let label = chosen.label.as_str();
    let index = chosen.active_parameter.or(help.active_parameter).unwrap_or(0);
    let parameters = chosen.parameters.as_deref().unwrap_or_default();
    // A parameter given by name is looked for after the one before, as names recur in a label.
    let opening = label.find('(').unwrap_or(0);
    let active = parameters.get(..=index).and_then(|parameters| {
        parameters.iter().try_fold(opening..opening, |previous, parameter| match &parameter.label {
            ParameterLabel::Name(name) => {
                let start = previous.end + label[previous.end..].find(name)?;
                Some(start..start + name.len())
            }
            ParameterLabel::Offsets(ends) => {
                let flat = Buffer::from(label.replace('\n', " ").as_str());
                let [start, end] = ends
                    .map(|character| Position { line: 0, character }.offset_in(&flat, ENCODING));
                Some(start..end.max(start))
            }
        })
    });
    let label = one_line(label);
    let shown = |end| one_line(&chosen.label[..end]).len();
    let active = active.map(|range| shown(range.start)..shown(range.end));
    Some(Signature { active: active.filter(|range| label.get(range.clone()).is_some()), label })
}

pub fn diagnostics(found: Vec<PublishedDiagnostic>, text: &Buffer) -> Vec<Diagnostic> {
    let convert = |found: PublishedDiagnostic| {
        let (range, severity) = (found.range.bytes_in(text, ENCODING), found.severity()?);
        // Later lines hold advice on fixing it.
        let message = one_line(found.message.lines().next().unwrap_or_default());
        Some(Diagnostic { range, severity, message })
    };
    found.into_iter().filter_map(convert).take(MAX_DIAGNOSTICS).collect()
}
