//! Replace mode: each character takes the place of one, and Backspace brings that one back.

use super::view::View;
use super::{Host, Key, move_to, replace};
use crate::text::{Change, Edit, Selection, editing};

/// The edits of one stay in replace mode that Backspace has not taken back, newest last.
#[derive(Default)]
pub struct Overwritten(Vec<Edit>);

impl Overwritten {
    /// Enter breaks the line and Tab goes on to the next stop, as in insert mode.
    pub fn key(&mut self, key: Key, host: &mut dyn Host) {
        let view = View::of(host);
        let cursor = Selection::cursor(view.cursor());
        let change = match key {
            Key::Char(character) => return self.literal(character, host),
            Key::Enter => {
                let indentation = editing::indentation_after(&view, cursor.head, host.style());
                let blanks = view.chars_after(cursor.head).take_while(|c| matches!(c, ' ' | '\t'));
                let range = cursor.head..cursor.head + blanks.count();
                Change::of(view.replacing(range, format!("{}{indentation}", view.line_ending())))
            }
            _ => editing::tab(&view, cursor, host.style()),
        };
        for edit in change.edits {
            let end = if key == Key::Tab { view.right(edit.at, 1) } else { edit.old_end() };
            self.apply(view.replacing(edit.at..end, edit.inserted), host);
        }
    }

    pub fn literal(&mut self, character: char, host: &mut dyn Host) {
        let view = View::of(host);
        let at = view.cursor();
        let edit = match character {
            '\n' => Edit::insert(at, view.line_ending()),
            _ => view.replacing(at..view.right(at, 1), character),
        };
        self.apply(edit, host);
    }

    fn apply(&mut self, edit: Edit, host: &mut dyn Host) {
        replace(host, edit.at..edit.old_end(), &edit.inserted.replace("\r\n", "\n"));
        self.0.push(edit);
    }

    /// Goes back to `target`. Over text that was not typed just now, the cursor only moves.
    pub fn restore_to(&mut self, target: usize, host: &mut dyn Host) {
        loop {
            let view = View::of(host);
            let end = view.cursor();
            if end <= target {
                return;
            }
            // Someone else may have moved or changed the typed text.
            let is_before_cursor = |edit: &Edit| {
                let typed = edit.inserted.chars().rev();
                view.chars_before(end).take(typed.clone().count()).eq(typed)
            };
            let Some(edit) = self.0.pop().filter(is_before_cursor) else {
                self.0.clear();
                return move_to(host, target);
            };
            let start = end - edit.inserted.len();
            replace(host, start..end, &edit.removed);
            move_to(host, start);
        }
    }
}
