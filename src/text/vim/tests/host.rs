//! A host for tests, and Vim's notation for keys.

use crate::text::editing::{Style, tests::python};
use crate::text::vim::{Host, Key, Request, Vim};
use crate::text::{Buffer, Change, Grouping, Selection, Undo};

pub struct File {
    buffer: Buffer,
    selection: Selection,
    undo: Undo,
    pub style: Style,
    pub read_only: bool,
}

impl File {
    fn perform(&mut self, change: Option<Change>) {
        let Some(Change { edits, selection }) = change else { return };
        edits.iter().for_each(|edit| self.buffer.apply(edit).unwrap());
        self.selection = selection;
    }
}

impl Host for File {
    fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    fn selection(&self) -> Selection {
        self.selection
    }

    fn style(&self) -> &Style {
        &self.style
    }

    fn apply(&mut self, mut change: Change) {
        if self.read_only {
            change.edits.clear();
        }
        self.undo.record(&change.edits, self.selection, Grouping::Together);
        self.perform(Some(change));
    }

    fn close_group(&mut self) {
        self.undo.close_group();
    }

    fn undo(&mut self) {
        let change = self.undo.undo();
        self.perform(change);
    }

    fn redo(&mut self) {
        let change = self.undo.redo();
        self.perform(change);
    }

    fn page_lines(&self) -> usize {
        10
    }
}

pub struct Editor {
    pub vim: Vim,
    pub file: File,
}

impl Editor {
    /// `|` marks the cursor.
    pub fn new(marked: &str) -> Self {
        let file = File {
            buffer: marked.replace('|', "").as_str().into(),
            selection: Selection::cursor(marked.find('|').unwrap()),
            undo: Undo::default(),
            style: Style { pairs: false, ..python() },
            read_only: false,
        };
        Self { vim: Vim::default(), file }
    }

    /// Gives what the last key asked for.
    pub fn press(&mut self, keys: &str) -> Option<Request> {
        parse(keys).into_iter().fold(None, |_, key| self.vim.key(key, &mut self.file))
    }

    pub fn marked(&self) -> String {
        let mut text = self.file.buffer.to_string();
        text.insert(self.file.selection.head, '|');
        text
    }
}

fn parse(mut rest: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    while let Some(first) = rest.chars().next() {
        let name = rest.strip_prefix('<').and_then(|rest| rest.split_once('>'));
        let named = name.and_then(|(name, after)| Some((named(name)?, after)));
        let (key, after) = named.unwrap_or((Key::Char(first), &rest[first.len_utf8()..]));
        keys.push(key);
        rest = after;
    }
    keys
}

fn named(name: &str) -> Option<Key> {
    Some(match name {
        "Esc" => Key::Esc,
        "CR" => Key::Enter,
        "BS" => Key::Backspace,
        "Del" => Key::Delete,
        "Tab" => Key::Tab,
        "Left" => Key::Left,
        "Right" => Key::Right,
        "Up" => Key::Up,
        "Down" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        _ => Key::Ctrl(name.strip_prefix("C-")?.parse().ok()?),
    })
}
