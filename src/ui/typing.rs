//! The keys that move and type in any text: the code editor's and a prompt's alike.

use super::input::{Key, KeyCode};
use crate::text::editing::{self, Style};
use crate::text::{Buffer, Change, Grouping, Selection, lines, motion};

#[derive(Default)]
pub struct EditingKeys {
    /// Where the last move up or down ended, and the column that it was aiming for.
    goal: Option<(usize, usize)>,
}

impl EditingKeys {
    /// What `key` does, if it is one of these keys. `page` is the window's height.
    pub fn key(
        &mut self,
        key: Key,
        text: &Buffer,
        selection: Selection,
        style: &Style,
        page: usize,
    ) -> Option<(Change, Grouping)> {
        if let Some(character) = key.text() {
            return Some((editing::type_char(text, selection, character, style), Grouping::Typing));
        }
        let by_word = key.ctrl() || key.alt();
        Some(match key.code {
            KeyCode::Enter => (editing::newline(text, selection, style), Grouping::Typing),
            KeyCode::Tab if key.shift() => (lines::dedent(text, selection, style), Grouping::Alone),
            KeyCode::Tab if !selection.is_empty() => {
                (lines::indent(text, selection, style), Grouping::Alone)
            }
            KeyCode::Tab => (editing::tab(text, selection, style), Grouping::Typing),
            KeyCode::Backspace if !by_word => {
                (editing::backspace(text, selection, style), Grouping::Deleting)
            }
            _ => {
                if let Some(motion) = deletion(key) {
                    return Some((editing::delete(text, selection, motion), Grouping::Deleting));
                }
                let head = self.motion(key, text, selection, page)?;
                let anchor = if key.shift() { selection.anchor } else { head };
                (Change::select(Selection { anchor, head }), Grouping::Alone)
            }
        })
    }

    /// Where `key` moves the cursor, if it is a key that moves it.
    pub fn motion(
        &mut self,
        key: Key,
        text: &Buffer,
        selection: Selection,
        page: usize,
    ) -> Option<usize> {
        let page = page.saturating_sub(1).max(1) as isize;
        let (head, by_word) = (selection.head, key.ctrl() || key.alt());
        let collapses = !selection.is_empty() && !key.shift();
        Some(match key.code {
            KeyCode::Left if by_word => motion::word_left(text, head),
            KeyCode::Right if by_word => motion::word_right(text, head),
            // What macOS terminals send for Option with an arrow.
            KeyCode::Char('b') if key.alt() => motion::word_left(text, head),
            KeyCode::Char('f') if key.alt() => motion::word_right(text, head),
            KeyCode::Left if collapses => selection.range().start,
            KeyCode::Right if collapses => selection.range().end,
            KeyCode::Left => text.previous_grapheme(head),
            KeyCode::Right => text.next_grapheme(head),
            KeyCode::Home if key.ctrl() => text.line_start(0),
            KeyCode::End if key.ctrl() => text.len(),
            KeyCode::Home => motion::home(text, head),
            KeyCode::End => text.line_end(text.line_of(head)),
            KeyCode::Up => self.vertical(text, head, -1),
            KeyCode::Down => self.vertical(text, head, 1),
            KeyCode::PageUp => self.vertical(text, head, -page),
            KeyCode::PageDown => self.vertical(text, head, page),
            _ => return None,
        })
    }

    fn vertical(&mut self, text: &Buffer, from: usize, lines: isize) -> usize {
        let column = self
            .goal
            .filter(|goal| goal.0 == from)
            .map_or_else(|| text.column(from), |goal| goal.1);
        let to = text.offset_at(text.line_of(from).saturating_add_signed(lines), column);
        self.goal = Some((to, column));
        to
    }
}

/// If `key` deletes, the motion from the cursor to the other end of what it deletes.
pub fn deletion(key: Key) -> Option<fn(&Buffer, usize) -> usize> {
    let by_word = key.ctrl() || key.alt();
    Some(match key.code {
        KeyCode::Backspace if by_word => motion::word_left,
        KeyCode::Char('w') if key.ctrl() => motion::word_left,
        KeyCode::Backspace => Buffer::previous_grapheme,
        KeyCode::Delete if by_word => motion::word_right,
        KeyCode::Delete => Buffer::next_grapheme,
        _ => return None,
    })
}
