//! The files and edits of a recording, with offsets in UTF-16 code units as JavaScript counts them.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow};
use ropey::Rope;
use serde::Serialize;

use crate::journal::Event;
use crate::language::Language;
use crate::review::Replay;

#[derive(Serialize)]
pub struct Changes<'a> {
    files: Vec<RecordedFile<'a>>,
    edits: Vec<PageEdit<'a>>,
}

/// A file from one opening until it is closed or opened again.
#[derive(Serialize)]
struct RecordedFile<'a> {
    name: &'a str,
    syntax: Option<Syntax>,
    opened: usize,
    closed: Option<usize>,
    /// As it was opened.
    text: &'a str,
}

#[derive(Serialize)]
struct Syntax {
    keywords: Vec<&'static str>,
    line_comment: &'static str,
}

/// The moments since the edit before, the index of the file, the offset, the length removed and
/// the text inserted. A tuple keeps the page small.
type PageEdit<'a> = (usize, usize, usize, usize, &'a str);

impl<'a> Changes<'a> {
    pub fn of(replay: &'a Replay) -> Result<Self> {
        let mut files: Vec<RecordedFile<'a>> = Vec::new();
        let mut edits = Vec::with_capacity(replay.edits.len());
        // Each open file's index and present text.
        let mut open: HashMap<&str, (usize, Rope)> = HashMap::new();
        let mut last_edit = 0;
        for (moment, entry) in replay.recording.entries().enumerate() {
            let event = &entry.record.event;
            if let Event::Open { file, .. } | Event::Close { file, .. } = event
                && let Some((index, _)) = open.remove(file.as_str())
            {
                files[index].closed = Some(moment);
            }
            if let Event::Open { file, hash, .. } = event {
                let text = replay.end.snapshot(hash).map_err(|reason| anyhow!(reason))?;
                open.insert(file.as_str(), (files.len(), Rope::from_str(text)));
                let (name, syntax) = (file.as_str(), Syntax::of(file));
                files.push(RecordedFile { name, syntax, opened: moment, closed: None, text });
            }
            if let Event::Edit { file, edit, .. } = event {
                let (index, text) =
                    open.get_mut(file.as_str()).context("an edited file was never opened")?;
                let start = text.byte_to_char(edit.at);
                let at = text.char_to_utf16_cu(start);
                text.remove(start..start + edit.removed.chars().count());
                text.insert(start, &edit.inserted);
                let removed = edit.removed.encode_utf16().count();
                edits.push((moment - last_edit, *index, at, removed, edit.inserted.as_str()));
                last_edit = moment;
            }
        }
        Ok(Self { files, edits })
    }
}

impl Syntax {
    fn of(path: &str) -> Option<Self> {
        let facts = Language::of_path(path)?.facts();
        let keywords = facts.keywords.split_whitespace().collect();
        Some(Self { keywords, line_comment: facts.line_comment })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attempt::testing::{FILE, Script};
    use crate::journal::{AttemptId, Cause, Hash};
    use crate::text::Edit;

    fn replay(script: &Script) -> Replay {
        Replay::new(AttemptId::random(), script.recording(), None).unwrap()
    }

    #[test]
    fn offsets_and_lengths_count_utf16_code_units() {
        let mut script = Script::new("é😀", None);
        let edit = Edit { at: 2, removed: "😀".into(), inserted: String::new() };
        script.insert(6, "x").add(Event::Edit { file: FILE.into(), edit, cause: Cause::Typed });
        let replay = replay(&script);
        assert_eq!(Changes::of(&replay).unwrap().edits, [(4, 0, 3, 0, "x"), (1, 0, 1, 2, "")]);
    }

    #[test]
    fn a_file_that_is_opened_again_starts_afresh() {
        let mut script = Script::new("a", None);
        let open = Event::Open { file: FILE.into(), hash: Hash::of("a"), on_disk: None };
        script.insert(0, "😀").add(open).insert(1, "b").add(Event::Close { file: FILE.into() });
        let replay = replay(&script);
        let Changes { files, edits } = Changes::of(&replay).unwrap();
        let spans: Vec<_> = files.iter().map(|file| (file.opened, file.closed)).collect();
        assert_eq!(spans, [(3, Some(5)), (5, Some(7))]);
        assert_eq!(edits[1], (2, 1, 1, 0, "b"));
    }
}
