//! A small piece of text to type into: a filter, a query, a note, a program's input.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Canvas;
use super::canvas::Cursor;
use super::code::{CodeView, Marks};
use super::input::{Input, KeyCode};
use super::typing::EditingKeys;
use crate::text::editing::{self, Style};
use crate::text::{Buffer, Edit, Selection};

const LINE_LIMIT: usize = 2000;
const BOX_LIMIT: usize = 1 << 20;

pub struct Field {
    text: Buffer,
    selection: Selection,
    multiline: bool,
    /// Whether the last change was refused for its length.
    full: bool,
    editing_keys: EditingKeys,
    view: CodeView,
}

impl Field {
    /// One line. Its starting text is selected, so that typing replaces it.
    pub fn new(text: &str) -> Self {
        let selection = Selection::of(0..text.len());
        Self {
            text: text.into(),
            selection,
            multiline: false,
            full: false,
            editing_keys: EditingKeys::default(),
            view: CodeView::bare(),
        }
    }

    pub fn multiline(text: &str) -> Self {
        Self { multiline: true, ..Self::new(text) }
    }

    pub fn is_multiline(&self) -> bool {
        self.multiline
    }

    pub fn value(&self) -> String {
        self.text.to_string()
    }

    /// Takes a key or a paste, and says whether the text changed.
    pub fn handle(&mut self, input: &Input) -> bool {
        let style = Style { indent: " ".into(), comment: "", indented_blocks: false, pairs: false };
        let (text, selection) = (&self.text, self.selection.map(|offset| self.text.snap(offset)));
        let change = match input {
            Input::Paste(pasted) if self.multiline => {
                Some(editing::insert(text, selection, pasted))
            }
            Input::Paste(pasted) => {
                Some(editing::insert(text, selection, &pasted.replace(['\r', '\n'], " ")))
            }
            Input::Key(key) if key.code == KeyCode::Enter => {
                self.multiline.then(|| editing::insert(text, selection, "\n"))
            }
            Input::Key(key) if key.code == KeyCode::Tab => {
                self.multiline.then(|| editing::insert(text, selection, "\t"))
            }
            Input::Key(key) => self
                .editing_keys
                .key(*key, text, selection, &style, self.view.height())
                .map(|done| done.0),
            _ => None,
        };
        let room = if self.multiline { BOX_LIMIT } else { LINE_LIMIT };
        let fits = |edit: &Edit| {
            text.len() - edit.removed.len() + edit.inserted.len() <= room.max(text.len())
        };
        self.full = change.as_ref().is_some_and(|change| !change.edits.iter().all(fits))
            || matches!(input, Input::PasteRefused(_));
        let Some(change) = change.filter(|_| !self.full) else {
            return false;
        };
        self.selection = change.selection;
        change.edits.iter().filter(|edit| self.text.apply(edit).is_ok()).count() > 0
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, placeholder: &str, focused: bool) {
        let ranges = vec![(self.selection.range(), canvas.theme.selection)];
        let marks = Marks { cursor: Some(self.selection.head), ranges, ..Marks::default() };
        self.view.place(area, &self.text, marks.cursor);
        self.view.draw(canvas, area, &self.text, None, &marks);
        if self.text.len() == 0 {
            canvas.text(area, placeholder, canvas.theme.muted);
        }
        if self.full {
            canvas.line_right(
                area,
                &Line::styled(" That is too long to go here. ", canvas.theme.warning),
            );
        }
        if focused {
            canvas.cursor = self
                .view
                .cell_of(&self.text, self.selection.head)
                .map(|at| Cursor { at, block: false });
        }
    }
}
