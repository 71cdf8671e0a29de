//! A small piece of text to type into: a filter, a query, a note, a program's input.
//!
//! A `TextArea` holds and edits the text, the cursor and the selection. Keys move the cursor as
//! in the code pane, by graphemes and words. The text is drawn through `Canvas`.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui_textarea::{CursorMove, DataCursor, TextArea};

use super::Canvas;
use super::canvas::Cursor;
use super::code::{CodeView, Marks};
use super::input::{Input, Key, KeyCode};
use super::typing::{EditingKeys, deletion};
use crate::text::{Buffer, Selection};

const LINE_LIMIT: usize = 2000;
const BOX_LIMIT: usize = 1 << 20;
/// The most characters that one key moves where `CursorMove::Jump` cannot reach. Each step there
/// reads the whole line.
const MAX_STEPS: usize = 256;

pub struct Field {
    editor: TextArea<'static>,
    /// Copies of the editor's text and selection, in the form that motions and drawing take.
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
        let mut editor = TextArea::from(text.split('\n'));
        editor.set_max_histories(0);
        editor.start_selection();
        editor.move_cursor(CursorMove::Bottom);
        editor.move_cursor(CursorMove::End);
        Self {
            editor,
            text: text.into(),
            selection: Selection::of(0..text.len()),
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
        self.editor.lines().join("\n")
    }

    /// Takes a key or a paste, and says whether the text changed.
    pub fn handle(&mut self, input: &Input) -> bool {
        self.full = matches!(input, Input::PasteRefused(_));
        let changed = match input {
            Input::Paste(pasted) if self.multiline => {
                self.insert(&pasted.replace("\r\n", "\n").replace('\r', "\n"))
            }
            Input::Paste(pasted) => self.insert(&pasted.replace(['\r', '\n'], " ")),
            Input::Key(key) => self.key(*key),
            Input::PasteRefused(_) | Input::Mouse(..) | Input::Focus(_) => return false,
        };
        if changed {
            self.text = self.value().as_str().into();
        }
        self.selection = self.editor_selection();
        changed
    }

    fn key(&mut self, key: Key) -> bool {
        if let Some(character) = key.text() {
            return self.insert(&character.to_string());
        }
        match key.code {
            KeyCode::Enter => return self.multiline && self.insert("\n"),
            KeyCode::Tab => return self.multiline && self.insert("\t"),
            KeyCode::Char('a') if key.ctrl() => {
                self.editor.select_all();
                return false;
            }
            _ => {}
        }
        let selection = self.selection.map(|offset| self.text.snap(offset));
        if let Some(motion) = deletion(key) {
            if selection.is_empty() {
                self.editor.cancel_selection();
                self.move_to(selection.head);
                self.editor.start_selection();
                self.move_to(motion(&self.text, selection.head));
            }
            return self.editor.cut();
        }
        if let Some(target) =
            self.editing_keys.motion(key, &self.text, selection, self.view.height())
        {
            if !key.shift() {
                self.editor.cancel_selection();
            } else if !self.editor.is_selecting() {
                self.editor.start_selection();
            }
            self.move_to(target);
        }
        false
    }

    /// Replaces the selection, unless the text would become too long.
    fn insert(&mut self, inserted: &str) -> bool {
        let limit = if self.multiline { BOX_LIMIT } else { LINE_LIMIT };
        let (length, removed) = (self.text.len(), self.selection.range().len());
        self.full = length - removed + inserted.len() > limit.max(length);
        if self.full {
            return false;
        }
        self.editor.insert_str(inserted) || removed > 0
    }

    /// Moves the editor's cursor to an offset in `text`.
    fn move_to(&mut self, offset: usize) {
        let row = self.text.line_of(offset);
        let before = &self.editor.lines()[row][..offset - self.row_start(row)];
        let (column, at_end) = (before.chars().count(), offset == self.text.line_end(row));
        if let (Ok(row), Ok(column)) = (u16::try_from(row), u16::try_from(column)) {
            return self.editor.move_cursor(CursorMove::Jump(row, column));
        }
        let from = self.editor.cursor().0;
        let step = if from < row { CursorMove::Down } else { CursorMove::Up };
        (0..from.abs_diff(row)).for_each(|_| self.editor.move_cursor(step));
        if at_end {
            return self.editor.move_cursor(CursorMove::End);
        }
        if column <= MAX_STEPS {
            self.editor.move_cursor(CursorMove::Head);
        }
        let from = self.editor.cursor().1;
        let step = if from < column { CursorMove::Forward } else { CursorMove::Back };
        (0..from.abs_diff(column).min(MAX_STEPS)).for_each(|_| self.editor.move_cursor(step));
    }

    /// Unlike `Buffer::line_start`, this counts a byte order mark as part of the first row.
    fn row_start(&self, row: usize) -> usize {
        if row == 0 { 0 } else { self.text.line_start(row) }
    }

    fn editor_selection(&self) -> Selection {
        let offset = |(row, column): (usize, usize)| {
            let before = self.editor.lines()[row].chars().take(column);
            self.row_start(row) + before.map(char::len_utf8).sum::<usize>()
        };
        let DataCursor(row, column) = self.editor.cursor();
        let head = (row, column);
        let (start, end) = self.editor.selection_range().unwrap_or((head, head));
        Selection { anchor: offset(if start == head { end } else { start }), head: offset(head) }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn after(mut field: Field, keys: &str) -> String {
        for key in keys.split(' ') {
            field.handle(&Input::Key(key.parse().unwrap()));
        }
        field.value()
    }

    #[test]
    fn keys_edit_by_graphemes_words_and_selections() {
        for (start, keys, expected) in [
            ("old", "n", "n"),
            ("old", "left n enter", "nold"),
            ("語👩‍👩‍👧e\u{301}", "end backspace backspace", "語"),
            ("one two", "home ctrl+right x", "onex two"),
            ("one two", "end ctrl+w", "one "),
            ("one two", "end shift+left shift+left delete", "one t"),
        ] {
            assert_eq!(after(Field::new(start), keys), expected, "{keys}");
        }
    }

    #[test]
    fn the_cursor_moves_past_row_and_column_65535() {
        let (wide, tall) = ("a".repeat(70_000), "a\n".repeat(70_000));
        for long in [wide, tall] {
            let field = Field::multiline(&format!("{long}bcd"));
            assert!(after(field, "end left backspace x") == format!("{long}bxd"));
        }
    }

    #[test]
    fn a_paste_that_is_too_long_changes_nothing() {
        let mut field = Field::new("kept");
        assert!(!field.handle(&Input::Paste("x".repeat(LINE_LIMIT + 1))));
        assert_eq!(field.value(), "kept");
    }
}
