//! Insert and replace mode: types through `text::editing`, and keeps what was typed for counts
//! and `.`.

use super::command::{Entry, Motion, WordStop, Words};
use super::marks::{CHANGE_END, CHANGE_START, LAST_INSERT};
use super::registers::{self, LAST_TYPED, Register};
use super::state::{Insertion, LastChange, Typed};
use super::view::View;
use super::{
    Host, Key, Mode, Outcome, Vim, apply, check_growth, check_repeats, close_group, move_to,
    replace, unsupported, words,
};
use crate::text::motion::text_start;
use crate::text::{Buffer, Selection, editing, lines};

impl Vim {
    /// Notes a completion or paste that the host made while keys were typing, so that `.` and a
    /// macro repeat it. It took the place of the text `removed` before the cursor.
    pub fn inserted(&mut self, removed: &str, text: &str) {
        if !self.mode.is_typing() {
            return;
        }
        self.insertion.typed.push(Typed::Text { removed: removed.len(), text: text.into() });
        self.insertion.auto_indented = false;
        self.record(removed.chars().map(|_| Key::Backspace));
        for character in text.replace("\r\n", "\n").chars() {
            self.record((!character.is_alphanumeric()).then_some(Key::Ctrl('v')));
            self.record([Key::Char(character)]);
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
            Entry::LastInsert => {
                let point = host.marks().get(LAST_INSERT);
                move_to(host, point.map_or(view.cursor(), |point| view.offset_of(point)));
            }
            Entry::Below => open_below(host),
            // A line break at the start of an empty line would leave that line's marks behind.
            Entry::Above if line > 0 && view.line(line).is_empty() => {
                replace(host, view.line_end(line - 1)..view.line_end(line - 1), "\n");
            }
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
        if let Some(prefix) = self.keys.pop() {
            return self.key_after(prefix, key, host).map(|()| None);
        }
        let key = if key == Key::Ctrl('j') { Key::Enter } else { key };
        let motion = match key {
            Key::Ctrl('r' | 'v') => {
                self.keys.push(key);
                return Ok(None);
            }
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
        let target = self.reach(&view, &motion, None, None, host)?.offset();
        if target == view.cursor() && matches!(motion, Motion::Left | Motion::Right) {
            return Ok(None);
        }
        move_to(host, target);
        self.column = column;
        if self.playing.is_empty() {
            close_group(host);
        }
        let block = if column.is_none() { self.insertion.block.take() } else { None };
        self.insertion = Insertion { block, ..Insertion::default() };
        self.last_change = Some(LastChange::typing(self.mode));
        Ok(None)
    }

    /// Ctrl+V types the next key as it is, and Ctrl+R the register that the next key names.
    fn key_after(&mut self, prefix: Key, key: Key, host: &mut dyn Host) -> Outcome<()> {
        let refusal = || unsupported(&[prefix, key]);
        let typed = match (prefix, key) {
            (_, Key::Esc) => return Ok(()),
            (Key::Ctrl('v'), Key::Ctrl('j')) => vec![Typed::Literal('\n')],
            (Key::Ctrl('v'), _) => vec![Typed::Literal(key.character().ok_or_else(refusal)?)],
            (_, Key::Char(key)) => {
                let name = registers::named(key).ok_or_else(refusal)?;
                let text = self.registers.get(Some(name), host)?.plain_text();
                check_growth(text.len())?;
                if self.mode == Mode::Replace {
                    check_repeats(text.chars().count(), 1)?;
                    text.chars().map(Typed::Literal).collect()
                } else {
                    vec![Typed::Text { removed: 0, text }]
                }
            }
            _ => return Err(refusal()),
        };
        self.retype(&typed, host);
        Ok(())
    }

    /// Types as if the keys were pressed now.
    pub(super) fn retype(&mut self, typed: &[Typed], host: &mut dyn Host) {
        self.column = None;
        self.insertion.start.get_or_insert_with(|| View::of(host).cursor_point());
        for typed in typed {
            if self.mode == Mode::Replace {
                self.overwrite_one(typed, host);
            } else {
                type_one(typed, host);
            }
            self.insertion.auto_indented = matches!(typed, Typed::Key(Key::Enter));
            self.insertion.typed.push(typed.clone());
        }
    }

    fn overwrite_one(&mut self, typed: &Typed, host: &mut dyn Host) {
        let (view, overwritten) = (View::of(host), &mut self.insertion.overwritten);
        let back: fn(&Buffer, usize) -> usize = match *typed {
            Typed::Key(key @ (Key::Char(_) | Key::Enter | Key::Tab)) => {
                return overwritten.key(key, host);
            }
            Typed::Literal(character) => return overwritten.literal(character, host),
            Typed::Key(Key::Backspace) => Buffer::previous_grapheme,
            Typed::Key(Key::Ctrl('w')) => word_before,
            Typed::Key(Key::Ctrl('u')) => line_before,
            _ => return type_one(typed, host),
        };
        overwritten.restore_to(back(&view, view.cursor()), host);
    }

    pub(super) fn stop_typing(&mut self, host: &mut dyn Host) -> Outcome {
        let typed = std::mem::take(&mut self.insertion.typed);
        let Insertion { repeats, on_new_lines, .. } = self.insertion;
        let size = |typed: &Typed| match typed {
            Typed::Key(_) | Typed::Literal(_) => 1,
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
        let end = view.cursor_point();
        host.marks().set(LAST_INSERT, end);
        host.marks().set(CHANGE_START, self.insertion.start.map_or(end, |start| start.min(end)));
        host.marks().set(CHANGE_END, end);
        let text = text_of(&typed);
        let block = self.insertion.block.take();
        let block = if text.contains('\n') { None } else { block };
        let allowed = allowed.and(block.map_or(Ok(()), |block| block.copy_down(host)));
        if !text.is_empty() {
            self.registers.set(LAST_TYPED, Register::characters(text));
        }
        self.mode = Mode::Normal;
        self.column = None;
        if let Some(change) = &mut self.last_change {
            change.typed = typed;
        }
        allowed.map(|()| None)
    }
}

/// The text that some typing gives, without indentation and closing brackets.
fn text_of(typed: &[Typed]) -> String {
    let mut all = String::new();
    for typed in typed {
        match typed {
            Typed::Key(Key::Backspace) => drop(all.pop()),
            Typed::Key(key) => all.extend(key.character()),
            Typed::Literal(character) => all.push(*character),
            Typed::Text { removed, text } => {
                all.truncate(all.floor_char_boundary(all.len().saturating_sub(*removed)));
                all += &text.replace("\r\n", "\n");
            }
        }
    }
    all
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
        Typed::Literal(character) => editing::insert(buffer, selection, &character.to_string()),
        Typed::Text { removed, ref text } => {
            let start = buffer.snap(selection.head.saturating_sub(removed));
            editing::insert(buffer, Selection::of(start..selection.head), text)
        }
    };
    apply(host, change);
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
