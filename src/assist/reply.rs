//! What the assistant answers: completions, signatures and diagnostics.

use std::ops::Range;

use crate::text::Buffer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RequestId(pub(super) u64);

/// Every text in a reply is one printable line.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Completions {
        id: RequestId,
        items: Vec<Completion>,
    },
    Signature {
        id: RequestId,
        signature: Option<Signature>,
    },
    /// All servers' findings in one file. Their ranges are offsets into `text`.
    Diagnostics {
        file: String,
        text: Buffer,
        items: Vec<Diagnostic>,
    },
    Notice(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    /// Takes the place of the part of an identifier that is before the cursor.
    pub insert: String,
    /// One lower-case word, such as "method", "keyword" or "word".
    pub kind: &'static str,
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub label: String,
    /// The bytes of `label` that name the parameter being typed.
    pub active: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub range: Range<usize>,
    pub severity: Severity,
    pub message: String,
}

impl Diagnostic {
    /// Moves findings in `old` to where they are in `new`, and drops those in the edited part.
    pub fn carry(findings: &mut Vec<Self>, old: &Buffer, new: &Buffer) {
        let (head, tail) = old.shared_ends(new);
        let (old_tail, new_tail) = (old.len() - tail, new.len() - tail);
        findings.retain(|found| found.range.end <= head || found.range.start >= old_tail);
        for Self { range, .. } in findings.iter_mut().filter(|found| found.range.end > head) {
            *range = range.start - old_tail + new_tail..range.end - old_tail + new_tail;
        }
    }
}

/// The most severe sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Note,
}
