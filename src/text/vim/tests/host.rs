//! A host for tests, and Vim's notation for keys.

use std::cell::Cell;
use std::ops::Range;

use crate::text::editing::{Style, tests::python};
use crate::text::vim::{Host, Key, Marks, Request, Vim, Window};
use crate::text::{Buffer, Change, Edit, Grouping, Selection, Undo};

const NAME: &str = "solution.py";

/// `neovim.lua` gives its window the same size.
const WINDOW: Window = Window { lines: 0..11, height: 11, margin: 2 };

pub struct File {
    buffer: Buffer,
    selection: Selection,
    undo: Undo,
    marks: Marks,
    window: Window,
    pub clipboard: String,
    pub style: Style,
    pub read_only: bool,
    /// Stands in for a time limit on macros.
    pub played_keys_left: Cell<usize>,
}

impl File {
    fn perform(&mut self, change: Option<Change>) {
        let Some(Change { edits, selection }) = change else { return };
        for edit in &edits {
            self.buffer.apply(edit).unwrap();
        }
        self.selection = selection;
    }

    /// Someone else's edit.
    pub fn receive(&mut self, edit: &Edit) {
        self.buffer.apply(edit).unwrap();
        self.selection = self.selection.map(|at| edit.map(at));
        self.undo.rebase(edit);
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

    fn window(&self) -> Window {
        let last = self.buffer.line_of(self.buffer.len().saturating_sub(1));
        self.window.clone().showing(self.buffer.line_of(self.selection.head), last)
    }

    fn file(&self) -> &str {
        NAME
    }

    fn open_file(&mut self, file: &str) -> Result<(), String> {
        Err(format!("There is no {file}"))
    }

    fn definition(&self, _: Range<usize>) -> Option<(String, usize)> {
        None
    }

    fn marks(&mut self) -> &mut Marks {
        &mut self.marks
    }

    fn clipboard(&self) -> &str {
        &self.clipboard
    }

    fn copy(&mut self, text: String) {
        self.clipboard = text;
    }

    fn should_stop(&self) -> bool {
        self.played_keys_left.replace(self.played_keys_left.get().saturating_sub(1)) == 0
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
            marks: Marks::default(),
            window: WINDOW,
            clipboard: String::new(),
            played_keys_left: Cell::new(usize::MAX),
            style: Style { pairs: false, ..python() },
            read_only: false,
        };
        Self { vim: Vim::default(), file }
    }

    /// Gives what the last key asked for.
    pub fn press(&mut self, keys: &str) -> Option<Request> {
        parse(keys).into_iter().fold(None, |_, key| {
            let request = self.vim.key(key, &mut self.file);
            if request == Some(Request::Centre) {
                let line = self.file.buffer.line_of(self.file.selection.head);
                let top = line.saturating_sub(WINDOW.height / 2);
                self.file.window.lines = top..top + WINDOW.height;
            }
            self.file.window = self.file.window();
            request
        })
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
        "lt" => Key::Char('<'),
        _ => Key::Ctrl(name.strip_prefix("C-")?.parse().ok()?),
    })
}
