//! Insert mode: types through `text::editing`, and keeps what was typed for counts and `.`.

use super::command::{Entry, Motion, WordStop, Words};
use super::state::{Insertion, LastChange, Typed};
use super::view::View;
use super::{
    Host, Key, Mode, Outcome, Vim, check_growth, check_repeats, move_to, replace, unsupported,
    words,
};
use crate::text::motion::text_start;
use crate::text::{Buffer, Selection, editing, lines};

impl Vim {
    /// Notes a completion or paste that the host made in insert mode, so that `.` repeats it. It
    /// took the place of `removed_before_cursor` bytes.
    pub fn inserted(&mut self, removed_before_cursor: usize, text: &str) {
        if self.mode == Mode::Insert {
            let typed = Typed::Text { removed: removed_before_cursor, text: text.into() };
            self.insertion.typed.push(typed);
            self.insertion.auto_indented = false;
        }
    }

    pub(super) fn start_typing(&mut self, auto_indented: bool) {
        self.mode = Mode::Insert;
        self.insertion = Insertion { auto_indented, ..Insertion::default() };
    }

    pub(super) fn enter(&mut self, entry: Entry, count: usize, host: &mut dyn Host) {
        let view = View::of(host);
        let line = view.cursor_line();
        match entry {
            Entry::Before => {}
            Entry::After => move_to(host, view.right(view.cursor(), 1)),
            Entry::TextStart => move_to(host, text_start(&view, line)),
            Entry::LineEnd => move_to(host, view.line_end(line)),
            Entry::Below => open_below(host),
            Entry::Above => {
                let (start, indentation) = (view.line_start(line), view.indentation(line));
                replace(host, start..start, &format!("{indentation}\n"));
                move_to(host, start + indentation.len());
            }
        }
        let on_new_lines = matches!(entry, Entry::Below | Entry::Above);
        self.start_typing(on_new_lines);
        self.insertion.on_new_lines = on_new_lines;
        self.insertion.repeats = count - 1;
    }

    pub(super) fn insert_key(&mut self, key: Key, host: &mut dyn Host) -> Outcome {
        let motion = match key {
            Key::Esc => return self.stop_typing(host),
            Key::Left => Motion::Left,
            Key::Right => Motion::Right,
            Key::Up => Motion::Up,
            Key::Down => Motion::Down,
            Key::Home => Motion::LineStart,
            Key::End => Motion::LineEnd,
            Key::Ctrl(letter) if !matches!(letter, 'w' | 'u' | 't' | 'd') => {
                return Err(unsupported(&[key]));
            }
            key => {
                self.retype(&[Typed::Key(key)], host);
                return Ok(None);
            }
        };
        // Moving ends one change, and what is typed next is another.
        let view = View::of(host);
        let column = matches!(motion, Motion::Up | Motion::Down).then(|| self.goal_column(&view));
        move_to(host, self.reach(&view, &motion, None, None)?.offset());
        self.column = column;
        host.close_group();
        self.start_typing(false);
        self.last_change = Some(LastChange::typing());
        Ok(None)
    }

    /// Types as if the keys were pressed now.
    pub(super) fn retype(&mut self, typed: &[Typed], host: &mut dyn Host) {
        self.column = None;
        for typed in typed {
            type_one(typed, host);
            self.insertion.auto_indented = matches!(typed, Typed::Key(Key::Enter));
            self.insertion.typed.push(typed.clone());
        }
    }

    pub(super) fn stop_typing(&mut self, host: &mut dyn Host) -> Outcome {
        let typed = std::mem::take(&mut self.insertion.typed);
        let Insertion { repeats, on_new_lines, .. } = self.insertion;
        let size = |typed: &Typed| match typed {
            Typed::Key(_) => 1,
            Typed::Text { text, .. } => text.len(),
        };
        let allowed = check_repeats(repeats + 1, typed.len() + usize::from(on_new_lines))
            .and(check_growth(repeats * typed.iter().map(size).sum::<usize>()));
        for _ in 0..if allowed.is_ok() { repeats } else { 0 } {
            if on_new_lines {
                self.retype(&[Typed::Key(Key::Enter)], host);
            }
            self.retype(&typed, host);
        }
        let view = View::of(host);
        let line = view.cursor_line();
        if self.insertion.auto_indented && text_start(&view, line) == view.line_end(line) {
            replace(host, view.line_start(line)..view.line_end(line), "");
        } else {
            move_to(host, view.left(view.cursor(), 1));
        }
        self.mode = Mode::Normal;
        self.column = None;
        if let Some(change) = &mut self.last_change {
            change.typed = typed;
        }
        allowed.map(|()| None)
    }
}

fn open_below(host: &mut dyn Host) {
    let view = View::of(host);
    let end = view.line_end(view.cursor_line());
    let indentation = editing::indentation_after(&view, end, host.style());
    replace(host, end..end, &format!("\n{indentation}"));
}

fn type_one(typed: &Typed, host: &mut dyn Host) {
    let (buffer, style) = (host.buffer(), host.style());
    let selection = host.selection().map(|at| buffer.snap(at));
    let change = match *typed {
        Typed::Key(Key::Char(character)) => editing::type_char(buffer, selection, character, style),
        Typed::Key(Key::Enter) => editing::newline(buffer, selection, style),
        Typed::Key(Key::Tab) => editing::tab(buffer, selection, style),
        Typed::Key(Key::Backspace) => editing::backspace(buffer, selection, style),
        Typed::Key(Key::Delete) => editing::delete(buffer, selection, Buffer::next_grapheme),
        Typed::Key(Key::Ctrl('w')) => editing::delete(buffer, selection, word_before),
        Typed::Key(Key::Ctrl('u')) => editing::delete(buffer, selection, line_before),
        Typed::Key(Key::Ctrl('t')) => lines::indent(buffer, selection, style),
        Typed::Key(Key::Ctrl('d')) => lines::dedent(buffer, selection, style),
        Typed::Key(_) => return,
        Typed::Text { removed, ref text } => {
            let start = buffer.snap(selection.head.saturating_sub(removed));
            editing::insert(buffer, Selection::of(start..selection.head), text)
        }
    };
    host.apply(change);
}

/// Where Ctrl+W deletes back to.
fn word_before(buffer: &Buffer, offset: usize) -> usize {
    let view = View::new(buffer, Selection::cursor(offset));
    let word = words::behind(&view, WordStop::PreviousStart, Words::Small).next().unwrap_or(0);
    word.max(view.line_start(view.cursor_line())).min(view.previous_grapheme(offset))
}

/// Where Ctrl+U deletes back to.
fn line_before(buffer: &Buffer, offset: usize) -> usize {
    let line = buffer.line_of(offset);
    let stops = [text_start(buffer, line), buffer.line_start(line)];
    stops.into_iter().find(|&at| at < offset).unwrap_or_else(|| buffer.previous_grapheme(offset))
}
