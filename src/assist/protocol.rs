//! Translates between the Language Server Protocol and this module's plain types.

use std::path::Path;

use lsp_server::{ErrorCode, Request, Response};
use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionResponse, CompletionTextEdit, DiagnosticSeverity,
    InsertTextFormat, ParameterLabel, SignatureHelp,
};
use serde_json::{Value, json};

use super::mailbox::Question;
use super::{Completion, Diagnostic, Severity, Signature};
use crate::system::uri_of;
use crate::text::{Buffer, Encoding, Position, motion, printable};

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
    let Position { line, units } = question.text.position(question.offset, ENCODING);
    json!({"textDocument": {"uri": uri}, "position": {"line": line, "character": units}})
}

fn offset(text: &Buffer, position: lsp_types::Position) -> usize {
    text.offset(
        Position { line: position.line as usize, units: position.character as usize },
        ENCODING,
    )
}

fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// In the server's order of preference.
pub fn completions(result: Value, question: &Question) -> Vec<Completion> {
    let mut items = match serde_json::from_value(result) {
        Ok(CompletionResponse::Array(items)) => items,
        Ok(CompletionResponse::List(list)) => list.items,
        Err(_) => Vec::new(),
    };
    items.sort_by_cached_key(|item| item.sort_text.clone().unwrap_or_else(|| item.label.clone()));
    items.into_iter().filter_map(|item| completion(item, question)).take(MAX_COMPLETIONS).collect()
}

/// Nothing for an item that would write more than the name at the cursor.
fn completion(
    item: CompletionItem,
    Question { text, offset: cursor, .. }: &Question,
) -> Option<Completion> {
    let snippet = item.insert_text_format == Some(InsertTextFormat::SNIPPET)
        || item.kind == Some(CompletionItemKind::SNIPPET);
    if snippet || item.additional_text_edits.is_some_and(|edits| !edits.is_empty()) {
        return None;
    }
    let word = motion::word_at(text, *cursor).start;
    let (start, new) = match item.text_edit {
        Some(CompletionTextEdit::Edit(edit)) => (offset(text, edit.range.start), edit.new_text),
        Some(CompletionTextEdit::InsertAndReplace(edit)) => {
            (offset(text, edit.insert.start), edit.new_text)
        }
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
        kind: item.kind.map_or("word", kind),
        detail: one_line(&item.detail.unwrap_or_default()),
    })
}

fn kind(kind: CompletionItemKind) -> &'static str {
    use CompletionItemKind as Kind;
    match kind {
        Kind::METHOD => "method",
        Kind::FUNCTION | Kind::CONSTRUCTOR => "function",
        Kind::FIELD | Kind::PROPERTY => "field",
        Kind::VARIABLE | Kind::VALUE => "variable",
        Kind::CLASS | Kind::STRUCT => "class",
        Kind::INTERFACE | Kind::ENUM | Kind::TYPE_PARAMETER => "type",
        Kind::MODULE => "module",
        Kind::CONSTANT | Kind::ENUM_MEMBER => "constant",
        Kind::KEYWORD => "keyword",
        _ => "word",
    }
}

pub fn signature(result: Value) -> Option<Signature> {
    let help: SignatureHelp = serde_json::from_value(result).ok()?;
    let chosen = help
        .signatures
        .get(help.active_signature.unwrap_or(0) as usize)
        .or(help.signatures.first())?;
    let label = chosen.label.as_str();
    let index = chosen.active_parameter.or(help.active_parameter).unwrap_or(0) as usize;
    let parameters = chosen.parameters.as_deref().unwrap_or_default();
    // A parameter given by name is looked for after the one before, as names recur in a label.
    let opening = label.find('(').unwrap_or(0);
    let active = parameters.get(..=index).and_then(|parameters| {
        parameters.iter().try_fold(opening..opening, |previous, parameter| match &parameter.label {
            ParameterLabel::Simple(name) => {
                let start = previous.end + label[previous.end..].find(name)?;
                Some(start..start + name.len())
            }
            ParameterLabel::LabelOffsets(ends) => {
                let flat = Buffer::from(label.replace('\n', " ").as_str());
                let [start, end] =
                    ends.map(|units| offset(&flat, lsp_types::Position::new(0, units)));
                Some(start..end.max(start))
            }
        })
    });
    let label = one_line(label);
    let shown = |end| one_line(&chosen.label[..end]).len();
    let active = active.map(|range| shown(range.start)..shown(range.end));
    Some(Signature { active: active.filter(|range| label.get(range.clone()).is_some()), label })
}

pub fn diagnostics(found: Vec<lsp_types::Diagnostic>, text: &Buffer) -> Vec<Diagnostic> {
    let convert = |found: lsp_types::Diagnostic| {
        let severity = match found.severity {
            Some(DiagnosticSeverity::WARNING) => Severity::Warning,
            Some(DiagnosticSeverity::INFORMATION) => Severity::Note,
            // Hints only mark where quick fixes and refactorings are available.
            Some(DiagnosticSeverity::HINT) => return None,
            _ => Severity::Error,
        };
        let (start, end) = (offset(text, found.range.start), offset(text, found.range.end));
        // Later lines hold advice on fixing it.
        let message = one_line(found.message.lines().next().unwrap_or_default());
        Some(Diagnostic { range: start..end.max(start), severity, message })
    };
    found.into_iter().filter_map(convert).take(MAX_DIAGNOSTICS).collect()
}
