//! `p` and `P`: a register's characters, lines or block, at the cursor or over a selection.

use std::ops::Range;

use super::block::{Block, insert_at_column, line_width, spaces};
use super::mark::Point;
use super::marks::LastSelection;
use super::registers::{Layout, Register, Taking};
use super::view::View;
use super::{
    Host, Mode, Outcome, Vim, apply_edits, block_edits, check_growth, jumps, move_to, move_to_cell,
    replace,
};
use crate::text::motion::text_start;
use crate::text::{TAB_WIDTH, width};

impl Vim {
    pub(super) fn put(
        &mut self,
        name: Option<char>,
        before: bool,
        count: usize,
        host: &mut dyn Host,
    ) -> Outcome<()> {
        let (view, mode) = (View::of(host), std::mem::take(&mut self.mode));
        let register = self.registers.get(name, host)?;
        let put = Put { register, before, count };
        let block = self.block(&view);
        let (replaced, lines) = match mode {
            Mode::VisualBlock => (Some(block.register(&view)?), block.lines().count()),
            _ => (mode.is_visual().then(|| view.register(&view.selected(mode))), 1),
        };
        check_growth(put.size(view.column(view.cursor())).saturating_mul(lines))?;
        let Some(replaced) = replaced else {
            jumps::mark_change(put.at_cursor(host), host);
            return Ok(());
        };
        // `P` keeps the registers as they are, so that the same text can be put again.
        if !before && !replaced.is_empty() {
            self.registers.keep(None, replaced, Taking::Delete, host)?;
        }
        let new = match mode {
            Mode::VisualBlock => put.over_block(&view, block, host),
            _ => put.over_selection(&view, mode, host),
        };
        jumps::mark_change(new.clone(), host);
        let after = View::of(host);
        let (anchor, head) = (Point::of(&after, new.start), after.left(after.snap(new.end), 1));
        let head = Point::of(&after, head.max(new.start));
        host.marks().set_selection(LastSelection { anchor, head, mode, column: None });
        Ok(())
    }
}

/// Each way to put leaves the cursor where Vim does, and gives the range of the new text.
struct Put {
    register: Register,
    before: bool,
    count: usize,
}

impl Put {
    /// At least as many bytes as putting at `column` adds.
    fn size(&self, column: usize) -> usize {
        let Register { text, layout } = &self.register;
        let (rows, padding) = match *layout {
            Layout::Block { width } => (text.matches('\n').count() + 1, width),
            Layout::Characters | Layout::Lines => (0, 0),
        };
        (text.len() + 1 + rows * padding).saturating_mul(self.count).saturating_add(rows * column)
    }

    fn at_cursor(&self, host: &mut dyn Host) -> Range<usize> {
        let view = View::of(host);
        let at = view.right(view.cursor(), usize::from(!self.before));
        match self.register.layout {
            Layout::Characters => self.characters(at..at, host),
            Layout::Lines => self.beside_line(view.cursor_line(), host),
            Layout::Block { width } => self.block(at, width, host),
        }
    }

    fn over_selection(&self, view: &View, mode: Mode, host: &mut dyn Host) -> Range<usize> {
        let range = view.content(&view.selected(mode));
        move_to(host, range.start);
        match self.register.layout {
            _ if mode == Mode::VisualLine => self.lines(range, ("", ""), host),
            Layout::Lines => self.lines(range, ("\n", "\n"), host),
            Layout::Characters => self.characters(range, host),
            Layout::Block { width } => {
                replace(host, range.clone(), "");
                self.block(range.start, width, host)
            }
        }
    }

    fn over_block(&self, view: &View, block: Block, host: &mut dyn Host) -> Range<usize> {
        move_to(host, block.top_left(view));
        block_edits::delete(view, block, host);
        let after = View::of(host);
        let at = after.cursor();
        match self.register.layout {
            Layout::Lines if self.before => self.beside_line(block.first, host),
            Layout::Lines => self.beside_line(view.cursor_line(), host),
            Layout::Block { width } => self.block(at, width, host),
            Layout::Characters => {
                // Text from within one line goes on every line that reaches the block.
                if !self.register.text.contains('\n') {
                    let text = self.register.text.repeat(self.count);
                    let lines = (block.first + 1..=block.last)
                        .filter(|&line| line_width(&after, line) >= block.left);
                    let edit = |line| insert_at_column(&after, line, block.left, &text);
                    apply_edits(host, lines.map(edit));
                }
                self.characters(at..at, host)
            }
        }
    }

    fn characters(&self, range: Range<usize>, host: &mut dyn Host) -> Range<usize> {
        replace(host, range.clone(), &self.register.text.repeat(self.count));
        let after = View::of(host);
        let on_start = self.register.text.contains('\n') || self.register.text.is_empty();
        move_to(host, if on_start { range.start } else { after.left(after.cursor(), 1) });
        range.start..after.cursor()
    }

    fn beside_line(&self, line: usize, host: &mut dyn Host) -> Range<usize> {
        let (start, end) = (host.buffer().line_start(line), host.buffer().line_end(line));
        if self.before && start == end && line > 0 {
            // A line break at the start of an empty line would leave that line's marks behind.
            let above = host.buffer().line_end(line - 1);
            self.lines(above..above, ("\n", ""), host)
        } else if self.before {
            self.lines(start..start, ("", "\n"), host)
        } else {
            self.lines(end..end, ("\n", ""), host)
        }
    }

    /// `lead` and `trail` are the line breaks that part the new lines from the text around them.
    fn lines(
        &self,
        range: Range<usize>,
        (lead, trail): (&str, &str),
        host: &mut dyn Host,
    ) -> Range<usize> {
        let text = vec![self.register.text.as_str(); self.count].join("\n");
        let first = host.buffer().line_of(range.start) + lead.len();
        replace(host, range, &format!("{lead}{text}{trail}"));
        let after = View::of(host);
        move_to(host, text_start(&after, first));
        after.line_start(first)..after.line_end(first + text.matches('\n').count())
    }

    /// Puts each row on a line of its own from `at` down, and adds lines to a file that lacks them.
    fn block(&self, at: usize, block_width: usize, host: &mut dyn Host) -> Range<usize> {
        let view = View::of(host);
        let (first, column) = (view.line_of(at), view.column(view.snap(at)));
        let rows: Vec<_> = self.register.text.split('\n').collect();
        let (last, end) = (first + rows.len() - 1, view.line_end(view.last));
        if last > view.last {
            let lines = view.line_ending().repeat(last - view.last);
            apply_edits(host, [view.replacing(end..end, lines)]);
        }
        let text = host.buffer().clone();
        let edit = |(line, row): (usize, &str)| {
            // Vim counts every tab here at its full width.
            let cells = width(&row.replace('\t', &spaces(TAB_WIDTH)));
            let padded = format!("{row}{}", spaces(block_width.saturating_sub(cells)));
            let new = if line_width(&text, line) > column {
                padded.repeat(self.count)
            } else {
                padded.repeat(self.count - 1) + row
            };
            insert_at_column(&text, line, column, &new)
        };
        apply_edits(host, (first..).zip(rows).map(edit));
        move_to_cell(host, first, column);
        at..host.buffer().offset_at(last, column + block_width * self.count)
    }
}
