//! Carries out one command of normal or visual mode.

use unicode_segmentation::UnicodeSegmentation;

use super::command::{Action, Case, Command, Motion, Object, Shape};
use super::view::{Region, View};
use super::{Host, Mode, Outcome, Refusal, Request, Vim, move_to, numbers, replace, select};
use crate::text::motion::text_start;
use crate::text::{Selection, editing};

impl Vim {
    pub(super) fn run(&mut self, command: &Command, host: &mut dyn Host) -> Outcome {
        let view = View::of(host);
        let count = command.count.unwrap_or(1);
        let visual = self.mode.is_visual();
        let mut column = None;
        let mut request = None;
        match command.action {
            Action::Move(ref motion) => column = self.go(&view, motion, command.count, host)?,
            Action::Page { down, half } => {
                // A whole page keeps two lines in sight.
                let lines = if half {
                    command.count.unwrap_or(host.page_lines() / 2)
                } else {
                    host.page_lines().saturating_sub(2) * count
                };
                let motion = if down { Motion::Down } else { Motion::Up };
                column = self.go(&view, &motion, Some(lines.max(1)), host)?;
            }
            Action::Select(object) => self.select_object(&view, object, count, host)?,
            Action::Operate(operator, ref target) => {
                let region = self.region(&view, operator, target, command.count)?;
                request = self.operate(operator, &region, if visual { count } else { 1 }, host)?;
            }
            Action::Insert(entry) => self.enter(entry, count, host),
            Action::Put { before } => request = self.put(before, count, host)?,
            Action::Replace(character) if visual => {
                let region = view.selected(std::mem::take(&mut self.mode));
                overwrite(&view, &region, character, host);
                move_to(host, view.content(&region).start);
            }
            Action::Replace(character) => replace_characters(&view, character, count, host)?,
            Action::Join if visual => {
                self.mode = Mode::Normal;
                let range = view.selection.range();
                let first = view.line_of(range.start);
                move_to(host, range.start);
                join(&view, first, view.line_of(range.end) - first + 1, host)?;
            }
            Action::Join => join(&view, view.cursor_line(), count, host)?,
            Action::FlipCase => {
                let range = view.cursor()..view.right(view.cursor(), count);
                replace(host, range.clone(), &Case::Flip.apply(&view.slice(range)));
            }
            Action::Add { subtract, growing } => {
                let amount = if subtract { -(count as i64) } else { count as i64 };
                if visual {
                    let region = view.selected(std::mem::take(&mut self.mode));
                    numbers::add_in_region(&view, &region, amount, growing, host)?;
                } else {
                    numbers::add_at_cursor(&view, amount, host)?;
                }
            }
            Action::Undo => undo_or_redo(count, "oldest", host, |host| host.undo())?,
            Action::Redo => undo_or_redo(count, "newest", host, |host| host.redo())?,
            Action::Repeat => return self.repeat(command.count, host),
            Action::Centre => (column, request) = (self.column, Some(Request::Centre)),
            Action::Switch(mode) => {
                self.mode = if mode == self.mode { Mode::Normal } else { mode };
                if self.mode.is_visual() || !visual {
                    column = self.column;
                }
            }
            Action::SwapEnds => {
                select(host, Selection { anchor: view.cursor(), head: view.selection.anchor })
            }
            Action::Ex(ref line) => request = self.ex(line, host)?,
        }
        self.column = column;
        Ok(request)
    }

    /// Moves the cursor, and gives the column to remember.
    fn go(
        &mut self,
        view: &View,
        motion: &Motion,
        count: Option<usize>,
        host: &mut dyn Host,
    ) -> Outcome<Option<usize>> {
        let head = self.reach(view, motion, count, None)?.offset();
        let anchor = if self.mode.is_visual() { view.selection.anchor } else { head };
        select(host, Selection { anchor, head });
        Ok(match motion {
            Motion::Up | Motion::Down | Motion::FirstLine | Motion::LastLine => {
                Some(self.goal_column(view))
            }
            Motion::LineEnd => Some(usize::MAX),
            _ => None,
        })
    }

    /// Selects the object. Asked again, it adds the next word or the enclosing brackets.
    fn select_object(
        &mut self,
        view: &View,
        object: Object,
        count: usize,
        host: &mut dyn Host,
    ) -> Outcome<()> {
        let Selection { anchor, head } = view.selection;
        let around = |at, count| object.around(view, at, count).ok_or(Refusal::Quiet);
        let mut region = around(head, count)?;
        let selected = view.selected(Mode::Visual).range;
        match object.shape {
            Shape::Word(_) if anchor < head => {
                region.range = anchor..around(selected.end, count)?.range.end;
            }
            Shape::Brackets(..) if anchor != head && region.range == selected => {
                region = around(head, count + 1)?;
            }
            _ => {}
        }
        let (anchor, end) = (region.range.start, region.range.end);
        let head = if region.linewise { end } else { view.previous_grapheme(end).max(anchor) };
        self.mode = if region.linewise { Mode::VisualLine } else { Mode::Visual };
        select(host, Selection { anchor, head });
        Ok(())
    }
}

/// Undoes or redoes `count` steps.
fn undo_or_redo(
    count: usize,
    end: &str,
    host: &mut dyn Host,
    step: fn(&mut dyn Host),
) -> Outcome<()> {
    for done in 0..count {
        let before = host.buffer().clone();
        step(host);
        if host.buffer().is_same(&before) {
            return if done > 0 {
                Ok(())
            } else {
                Err(Refusal::Because(format!("Already at the {end} change")))
            };
        }
        let start = host.selection().range().start;
        move_to(host, start);
    }
    Ok(())
}

/// Turns every grapheme of the region but its line endings into `character`.
fn overwrite(view: &View, region: &Region, character: char, host: &mut dyn Host) {
    let text = view.text(region);
    let text: String =
        text.graphemes(true).map(|g| if g == "\n" { '\n' } else { character }).collect();
    replace(host, view.content(region), &text);
}

fn replace_characters(
    view: &View,
    character: char,
    count: usize,
    host: &mut dyn Host,
) -> Outcome<()> {
    if view.is_line_end(view.right(view.cursor(), count - 1)) {
        return Err(Refusal::Quiet);
    }
    let range = view.cursor()..view.right(view.cursor(), count);
    if character == '\n' {
        host.apply(editing::newline(view, Selection::of(range), host.style()));
    } else {
        overwrite(view, &Region::characters(range), character, host);
    }
    let view = View::of(host);
    move_to(host, view.left(view.cursor(), 1));
    Ok(())
}

/// Joins `count` lines, or two, with a space at each joint that needs one.
fn join(view: &View, first: usize, count: usize, host: &mut dyn Host) -> Outcome<()> {
    let last = (first + count.max(2) - 1).min(view.last);
    if last == first {
        return Err(Refusal::Quiet);
    }
    let mut joined = view.line(first).into_owned();
    let (kept, mut join_offset) = (joined.len(), 0);
    for line in first + 1..=last {
        let text = view.slice(text_start(view, line)..view.line_end(line));
        join_offset = joined.len();
        if joined.ends_with(|c| c != ' ' && c != '\t') && text.starts_with(|c| c != ')') {
            joined.push(' ');
        }
        joined += &text;
    }
    // The last line's text stays in place, and so do other people's cursors in it.
    let end = text_start(view, last);
    replace(
        host,
        view.line_end(first)..end,
        &joined[kept..joined.len() - (view.line_end(last) - end)],
    );
    move_to(host, view.line_start(first) + join_offset);
    Ok(())
}
