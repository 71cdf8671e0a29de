//! One file as the editor holds it, and how its changes become the session's edits.
//!
//! The session records a file as it is on disk. An editor hides the byte order mark, and may hide
//! CRLF too, so offsets differ between the two. Lines and columns do not, and changes use those.

use anyhow::{Context, Result};

use super::protocol::ContentChange;
use crate::assist::Range;
use crate::journal::Cause;
use crate::session::Session;
use crate::text::{Buffer, Edit, Encoding, without_bom};

pub struct Document {
    pub uri: String,
    /// Relative to the exercise's folder.
    pub file: String,
    /// Kept even while nothing is recorded, so that recording can begin at any moment.
    pub text: Buffer,
    /// Whether it has been typed in since it was opened or saved.
    pub edited: bool,
    /// The file has CRLF where the editor shows LF.
    hides_crlf: bool,
    /// The recorded text is this text, so that a change fits both. Otherwise the next change is
    /// found by comparing the two in full.
    in_step: bool,
}

impl Document {
    pub fn new(uri: String, file: String, text: &str) -> Self {
        Self { uri, file, text: text.into(), edited: false, hides_crlf: false, in_step: false }
    }

    /// Learns how this text stands to the recorded one, and records nothing.
    pub fn compare(&mut self, session: &Session) {
        let Some(recorded) = session.text(&self.file) else { return };
        self.hides_crlf = recorded.line_ending() == "\r\n" && self.text.line_ending() == "\n";
        self.in_step = self.as_on_disk(recorded) == recorded.to_string();
    }

    /// Records whatever sets this text apart from the recorded one.
    pub fn catch_up(&mut self, session: &mut Session, cause: Cause) -> Result<()> {
        let recorded = session.text(&self.file).context("the file is not part of the attempt")?;
        let text = self.as_on_disk(recorded);
        if !session.is_recorded(&self.file, &text) || self.in_step {
            for edit in Edit::diff(&recorded.to_string(), &text) {
                session.note_edit(&self.file, edit, cause)?;
            }
            self.in_step = true;
        }
        Ok(())
    }

    /// Takes the changes of one notification.
    pub fn change(
        &mut self,
        changes: Vec<ContentChange>,
        cause: Cause,
        encoding: Encoding,
        mut session: Option<&mut Session>,
    ) -> Result<()> {
        // Texts that differ are compared once, at the end: the changes may be making them equal.
        let compare_after = if self.in_step { None } else { session.take() };
        for change in changes {
            self.apply(change, cause, encoding, session.as_deref_mut())?;
        }
        match compare_after {
            Some(session) => self.catch_up(session, cause),
            None => Ok(()),
        }
    }

    fn apply(
        &mut self,
        ContentChange { range, text }: ContentChange,
        cause: Cause,
        encoding: Encoding,
        session: Option<&mut Session>,
    ) -> Result<()> {
        self.edited = true;
        let range = range.map(|range| self.past_bom(range, encoding));
        match range {
            Some(range) => {
                let edit = self.text.replacing(range.bytes_in(&self.text, encoding), &text);
                self.text.apply(&edit)?;
            }
            None => self.text = text.as_str().into(),
        }
        let Some(session) = session else { return Ok(()) };
        let recorded = if self.in_step { session.text(&self.file) } else { None };
        let Some((range, recorded)) = range.zip(recorded) else {
            return self.catch_up(session, cause);
        };
        let edit = recorded.replacing(range.bytes_in(recorded, encoding), self.with_endings(text));
        if edit.removed.is_empty() != edit.inserted.is_empty() {
            return session.note_edit(&self.file, edit, cause);
        }
        // Editors replace more than they change: a whole line, or a bracket with itself.
        Edit::diff(&edit.removed, &edit.inserted).into_iter().try_for_each(|part| {
            session.note_edit(&self.file, Edit { at: edit.at + part.at, ..part }, cause)
        })
    }

    /// An editor that does show the byte order mark counts it as a column.
    fn past_bom(&self, mut range: Range, encoding: Encoding) -> Range {
        for position in [&mut range.start, &mut range.end] {
            if position.line == 0 {
                let bytes = self.text.line_start(0);
                let units = if encoding == Encoding::Utf8 { bytes } else { bytes.min(1) };
                position.character = position.character.saturating_sub(units);
            }
        }
        range
    }

    fn as_on_disk(&self, recorded: &Buffer) -> String {
        let bom = recorded.slice(0..recorded.line_start(0));
        format!("{bom}{}", without_bom(&self.with_endings(self.text.to_string())))
    }

    fn with_endings(&self, text: String) -> String {
        if self.hides_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text }
    }
}
