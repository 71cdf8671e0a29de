//! The parts of the Language Server Protocol's messages that are read from servers. `greenroom lsp`
//! uses the same positions and codes towards editors.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Severity;
use crate::text::{self, Buffer, Encoding};

/// The protocol's kinds of completion, each with the word that is shown for it.
const COMPLETION_KINDS: [(u32, &str); 17] = [
    (1, "word"),
    (2, "method"),
    (3, "function"),
    (4, "function"), // A constructor
    (5, "field"),
    (6, "variable"),
    (7, "class"),
    (8, "type"), // An interface
    (9, "module"),
    (10, "field"),    // A property
    (12, "variable"), // A value
    (13, "type"),     // An enum
    (14, "keyword"),
    (21, "constant"),
    (20, "constant"), // An enum's member
    (22, "class"),    // A struct
    (25, "type"),     // A type parameter
];
const SNIPPET_KIND: u32 = 15;
const SNIPPET_FORMAT: u32 = 2;

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CompletionItem {
    pub label: String,
    pub detail: Option<String>,
    pub sort_text: Option<String>,
    pub insert_text: Option<String>,
    pub text_edit: Option<TextEdit>,
    kind: Option<u32>,
    insert_text_format: Option<u32>,
    additional_text_edits: Option<Vec<IgnoredAny>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TextEdit {
    /// An edit that can either insert or replace has two ranges, with the same start.
    #[serde(alias = "insert")]
    pub range: Range,
    pub new_text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SignatureHelp {
    pub signatures: Vec<SignatureInformation>,
    pub active_signature: Option<usize>,
    pub active_parameter: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SignatureInformation {
    pub label: String,
    pub parameters: Option<Vec<Parameter>>,
    pub active_parameter: Option<usize>,
}

#[derive(Deserialize)]
pub struct Parameter {
    pub label: ParameterLabel,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum ParameterLabel {
    Name(String),
    /// Its start and end in the signature's label.
    Offsets([usize; 2]),
}

/// The parameters of `textDocument/publishDiagnostics`.
#[derive(Deserialize)]
pub struct PublishedDiagnostics {
    pub uri: String,
    pub version: Option<i32>,
    pub diagnostics: Vec<PublishedDiagnostic>,
}

#[derive(Deserialize)]
pub struct PublishedDiagnostic {
    pub range: Range,
    pub message: String,
    severity: Option<u32>,
}

impl Position {
    pub fn of(offset: usize, text: &Buffer, encoding: Encoding) -> Self {
        let text::Position { line, units } = text.position(offset, encoding);
        Self { line, character: units }
    }

    pub fn offset_in(self, text: &Buffer, encoding: Encoding) -> usize {
        text.offset(text::Position { line: self.line, units: self.character }, encoding)
    }
}

impl Range {
    pub fn of(bytes: std::ops::Range<usize>, text: &Buffer, encoding: Encoding) -> Self {
        let position = |offset| Position::of(offset, text, encoding);
        Self { start: position(bytes.start), end: position(bytes.end) }
    }

    pub fn bytes_in(self, text: &Buffer, encoding: Encoding) -> std::ops::Range<usize> {
        let [start, end] = [self.start, self.end].map(|place| place.offset_in(text, encoding));
        start.min(end)..start.max(end)
    }
}

impl CompletionItem {
    /// Whether it is a snippet, or also edits the file elsewhere.
    pub fn writes_more_than_a_name(&self) -> bool {
        self.insert_text_format == Some(SNIPPET_FORMAT)
            || self.kind == Some(SNIPPET_KIND)
            || self.additional_text_edits.as_ref().is_some_and(|edits| !edits.is_empty())
    }

    pub fn kind_word(&self) -> &'static str {
        let known = COMPLETION_KINDS.iter().find(|kind| Some(kind.0) == self.kind);
        known.unwrap_or(&COMPLETION_KINDS[0]).1
    }
}

/// The protocol's code for a [`super::Completion`]'s kind.
pub fn completion_kind_code(word: &str) -> u32 {
    COMPLETION_KINDS.iter().find(|kind| kind.1 == word).unwrap_or(&COMPLETION_KINDS[0]).0
}

impl PublishedDiagnostic {
    /// `None` for a hint, which only marks where quick fixes and refactorings are available.
    pub fn severity(&self) -> Option<Severity> {
        match self.severity {
            Some(2) => Some(Severity::Warning),
            Some(3) => Some(Severity::Note),
            Some(4) => None,
            _ => Some(Severity::Error),
        }
    }
}

impl Severity {
    /// The protocol's code for it.
    pub fn code(self) -> u32 {
        match self {
            Self::Error => 1,
            Self::Warning => 2,
            Self::Note => 3,
        }
    }
}
