//! What commands do to a block: operators, `r`, and typing on all of its lines.

use super::block::{Block, LINE_END, Row, insert_at_column, line_width, spaces};
use super::command::Operator;
use super::mark::Point;
use super::registers::Taking;
use super::state::BlockInsertion;
use super::view::{Region, View};
use super::{Host, Mode, Outcome, Vim, apply_edits, check_growth, move_to, move_to_cell};
use crate::text::editing::Style;
use crate::text::{Edit, TAB_WIDTH, width};

impl Vim {
    /// The selected block. When `.` repeats a change, it has the width of that one's.
    pub(super) fn block(&self, view: &View) -> Block {
        let block = Block::selected(view, self.column == Some(LINE_END));
        let Some(width) = self.repeated_width else { return block };
        let left = view.column(view.selection.anchor);
        Block { left, right: left.saturating_add(width), ..block }
    }

    /// `steps` is how far `>` and `<` shift.
    pub(super) fn operate_on_block(
        &mut self,
        operator: Operator,
        block: Block,
        (register, steps): (Option<char>, usize),
        host: &mut dyn Host,
    ) -> Outcome<()> {
        let view = View::of(host);
        self.mode = Mode::Normal;
        move_to(host, block.top_left(&view));
        match operator {
            Operator::Yank => {
                self.registers.keep(register, block.register(&view)?, Taking::Yank, host)?
            }
            Operator::Delete | Operator::Change => {
                let taken = block.register(&view)?;
                if !taken.is_empty() {
                    self.registers.keep(register, taken, Taking::Delete, host)?;
                }
                delete(&view, block, host);
                if operator == Operator::Change {
                    self.type_on_lines(block, block.left, false, host);
                }
            }
            Operator::Indent | Operator::Dedent => {
                let (style, right) = (host.style().clone(), operator == Operator::Indent);
                check_growth(steps * style.indent.len() * block.lines().count())?;
                let shift = |line| shift(&view, line, block.left, (right, steps), &style);
                apply_edits(host, block.lines().filter_map(shift));
                let corner = Point::of(&view, block.top_left(&view));
                let cursor = View::of(host).offset_of(corner);
                move_to(host, cursor);
            }
            Operator::Case(case) => {
                let edit = |Row { inside, .. }| {
                    view.replacing(inside.clone(), case.apply(&view.slice(inside)))
                };
                apply_edits(host, block.rows(&view).map(edit));
            }
            Operator::Comment => {
                let lines = Region::lines(block.top_left(&view), view.line_start(block.last));
                self.operate(operator, &lines, (register, steps), host)?;
            }
        }
        Ok(())
    }

    /// `I` or `A`.
    pub(super) fn insert_at_edge(&mut self, right: bool, count: usize, host: &mut dyn Host) {
        let view = View::of(host);
        let block = self.block(&view);
        move_to(host, block.top_left(&view));
        let column = if right { block.right } else { block.left };
        if right && column != LINE_END && line_width(&view, block.first) < column {
            apply_edits(host, [insert_at_column(&view, block.first, column, "")]);
        }
        self.type_on_lines(block, column, right, host);
        self.insertion.repeats = count - 1;
        if let Some(insertion) = &mut self.insertion.block {
            insertion.final_column = Some(block.left);
        }
    }

    /// Starts typing at `column` of the block's first line. The other lines get the text at Esc.
    fn type_on_lines(&mut self, block: Block, column: usize, pads: bool, host: &mut dyn Host) {
        let view = View::of(host);
        let mut at = view.offset_at(block.first, column);
        if pads && view.column(at) < column {
            at = view.right(at, 1);
        }
        move_to(host, at);
        self.start_typing(false);
        self.insertion.block = Some(BlockInsertion {
            more_lines: block.last - block.first,
            column,
            pads,
            before: view.slice(view.line_start(block.first)..at).into(),
            after: view.slice(at..view.line_end(block.first)).into(),
            final_column: None,
        });
    }
}

impl BlockInsertion {
    /// Copies what the cursor's line has gained to the lines below it. Taking the text from the
    /// line, and not from the keys, includes completions and closing brackets.
    pub fn copy_down(&self, host: &mut dyn Host) -> Outcome<()> {
        let view = View::of(host);
        let (first, text) = (view.cursor_line(), view.line(view.cursor_line()));
        let gained = text.strip_prefix(&self.before).and_then(|it| it.strip_suffix(&self.after));
        let Some(gained) = gained.filter(|gained| !gained.is_empty()) else { return Ok(()) };
        let lines = (first + 1..=view.last.min(first + self.more_lines))
            .filter(|&line| self.pads || line_width(&view, line) >= self.column);
        let padding = if self.pads && self.column != LINE_END { self.column } else { 0 };
        check_growth((gained.len() + padding).saturating_mul(self.more_lines))?;
        apply_edits(host, lines.map(|line| insert_at_column(&view, line, self.column, gained)));
        if let Some(column) = self.final_column {
            move_to_cell(host, first, column);
        }
        Ok(())
    }
}

/// Leaves the cursor where the block was.
pub fn delete(view: &View, block: Block, host: &mut dyn Host) {
    let edit = |row: Row| view.replacing(row.touched, spaces(row.overhang.0 + row.overhang.1));
    apply_edits(host, block.rows(view).map(edit));
    move_to_cell(host, block.first, block.left);
}

/// `r`: fills the cells of the block that hold text. A line break takes the place of each row.
pub fn fill(view: &View, block: Block, character: char, host: &mut dyn Host) {
    let cells_each = if character == '\t' { 1 } else { width(&character.to_string()).max(1) };
    let edit = |Row { touched, overhang: (before, after), .. }| {
        let cells = view.column(touched.end) - view.column(touched.start) - before - after;
        let filling = match character {
            '\n' => view.line_ending().into(),
            _ => character.to_string().repeat(cells / cells_each) + &spaces(cells % cells_each),
        };
        view.replacing(touched, format!("{}{filling}{}", spaces(before), spaces(after)))
    };
    move_to(host, block.top_left(view));
    apply_edits(host, block.rows(view).filter(|row| !row.touched.is_empty()).map(edit));
}

/// Widens or narrows the blanks that start at `column`, which moves the text after them.
fn shift(
    view: &View,
    line: usize,
    column: usize,
    (right, steps): (bool, usize),
    style: &Style,
) -> Option<Edit> {
    if line_width(view, line) < column.max(1) {
        return None;
    }
    let start = view.offset_at(line, column);
    let is_blank = |c: &char| matches!(c, ' ' | '\t');
    let end = start + view.chars_after(start).take_while(is_blank).count();
    if right {
        // All the blanks around the edge are written anew, with tabs if the file indents with them.
        let start = start - view.chars_before(start).take_while(is_blank).count();
        let (from, to) = (view.column(start), view.column(end) + steps * width(&style.indent));
        let blanks = match style.indent.as_str() {
            "\t" => "\t".repeat(to / TAB_WIDTH - from / TAB_WIDTH) + &spaces(to % TAB_WIDTH),
            _ => spaces(to - from),
        };
        return Some(view.replacing(start..end, blanks));
    }
    let target = view.column(end).saturating_sub(steps * width(&style.indent)).max(column);
    let kept = view.offset_at(line, target).min(end);
    (kept < end).then(|| view.replacing(kept..end, spaces(target - view.column(kept))))
}
