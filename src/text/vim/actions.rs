//! Carries out one command of normal or visual mode.

use unicode_segmentation::UnicodeSegmentation;

use super::block::{Block, LINE_END};
use super::command::{Action, Case, Command, Macro, Motion, Object, Shape, Target};
use super::marks::Step;
use super::view::{Region, View};
use super::{
    Host, Mode, Outcome, Refusal, Request, Vim, apply, apply_edits, block_edits, jumps, move_to,
    numbers, replace, select,
};
use crate::text::motion::text_start;
use crate::text::{Selection, editing};

impl Vim {
    pub(super) fn run(&mut self, command: &Command, host: &mut dyn Host) -> Outcome {
        let view = View::of(host);
        let count = command.count.unwrap_or(1);
        let visual = self.mode.is_visual();
        let block = (self.mode == Mode::VisualBlock).then(|| self.block(&view));
        let mut column = None;
        let mut request = None;
        match command.action {
            Action::Move(ref motion) => column = self.go(&view, motion, command.count, host)?,
            Action::Page { down, half } => {
                // A whole page keeps two lines in sight.
                let lines = if half {
                    command.count.unwrap_or(host.window().height / 2)
                } else {
                    host.window().height.saturating_sub(2) * count
                };
                let motion = if down { Motion::Down } else { Motion::Up };
                column = self.go(&view, &motion, Some(lines.max(1)), host)?;
            }
            Action::Select(object) => self.select_object(&view, object, count, host)?,
            Action::Operate(operator, ref target) => {
                let settings = (command.register, if visual { count } else { 1 });
                match (block, target) {
                    (Some(block), Target::Selection) => {
                        self.operate_on_block(operator, block, settings, host)?
                    }
                    (Some(block), Target::BlockToLineEnds) => {
                        let block = Block { right: LINE_END, ..block };
                        self.operate_on_block(operator, block, settings, host)?
                    }
                    _ => {
                        let region = self.region(&view, operator, target, command.count, host)?;
                        self.operate(operator, &region, settings, host)?;
                    }
                }
            }
            Action::Insert(entry) => self.enter(entry, count, host),
            Action::InsertAtEdge { right } => self.insert_at_edge(right, count, host),
            Action::Overwrite => {
                self.start_typing(false);
                (self.mode, self.insertion.repeats) = (Mode::Replace, count - 1);
            }
            Action::Put { before } => self.put(command.register, before, count, host)?,
            Action::Replace(character) if visual => {
                let region = view.selected(std::mem::take(&mut self.mode));
                if let Some(block) = block {
                    block_edits::fill(&view, block, character, host);
                } else {
                    overwrite(&view, &region, character, host);
                    move_to(host, view.content(&region).start);
                }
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
            Action::FlipCase if view.is_line_end(view.cursor()) => return Err(Refusal::Quiet),
            Action::FlipCase => {
                let range = view.cursor()..view.right(view.cursor(), count);
                replace(host, range.clone(), &Case::Flip.apply(&view.slice(range)));
            }
            Action::Add { subtract, growing } => {
                let amount = if subtract { -(count as i64) } else { count as i64 };
                if visual {
                    let region = view.selected(std::mem::take(&mut self.mode));
                    let selected = match block {
                        Some(block) => block.rows(&view).map(|row| row.inside).collect(),
                        None => Vec::from([view.content(&region)]),
                    };
                    numbers::add_in_ranges(&view, &selected, amount, growing, host)?;
                } else if view.is_line_end(view.cursor()) {
                    // Finding no number ends a macro, except on an empty line.
                    column = self.column;
                } else {
                    numbers::add_at_cursor(&view, amount, host)?;
                }
            }
            Action::Undo => undo_or_redo(Step::Undo, count, host)?,
            Action::Redo => undo_or_redo(Step::Redo, count, host)?,
            Action::Repeat => return self.repeat(command.count, host),
            Action::Centre => (column, request) = (self.column, Some(Request::Centre)),
            Action::Switch(mode) => {
                let goal = self.goal_column(&view);
                self.mode = if mode == self.mode { Mode::Normal } else { mode };
                if self.mode.is_visual() || !visual {
                    column = Some(goal);
                }
            }
            Action::SwapEnds => {
                select(host, Selection { anchor: view.cursor(), head: view.selection.anchor })
            }
            Action::SwapSides => column = Some(swap_sides(&view, host)),
            Action::SelectAgain => column = self.select_again(&view, host)?,
            Action::SetMark(name) => {
                jumps::set_mark(&view, name, host);
                column = self.column;
            }
            Action::FollowJumpList { older } => {
                let steps = if older { -(count as isize) } else { count as isize };
                jumps::follow_jump_list(&view, steps, host)?;
            }
            Action::GoToDefinition => {
                self.mode = Mode::Normal;
                self.go_to_definition(&view, host)?;
            }
            Action::Record(register) => {
                self.start_recording(register)?;
                column = self.column;
            }
            Action::Play(which) => {
                let register = match which {
                    Macro::Register(name) => Some(name),
                    Macro::LastPlayed => self.last_played,
                    Macro::LastRecorded => self.last_recorded,
                };
                self.start_playing(register, count, host)?;
                column = self.column;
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
        let visual = self.mode.is_visual();
        if let Motion::Mark { name, exact } = *motion
            && !visual
            && let Some(file) = host.marks().other_file_with(name)
        {
            jumps::go_to_mark_in_file(view, &file, (name, exact), host)?;
            return Ok(None);
        }
        let head = self.reach(view, motion, count, None, host)?.offset();
        let (anchor, head) = if visual {
            (view.selection.anchor, head)
        } else {
            (view.on_character(head), view.on_character(head))
        };
        // Failing, and not just staying, is what ends a macro at the edge of the text.
        if head == view.cursor()
            && matches!(motion, Motion::Left | Motion::Right | Motion::Word(..))
        {
            if matches!(motion, Motion::Word(..)) {
                self.column = None;
            }
            return Err(Refusal::Quiet);
        }
        select(host, Selection { anchor, head });
        Ok(match motion {
            Motion::Up
            | Motion::Down
            | Motion::FirstLine
            | Motion::LastLine
            | Motion::WindowTop
            | Motion::WindowMiddle
            | Motion::WindowBottom => Some(self.goal_column(view)),
            Motion::LineEnd => Some(LINE_END),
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
        self.mode = match (self.mode, object.shape) {
            _ if region.linewise => Mode::VisualLine,
            (Mode::VisualBlock, Shape::Word(_) | Shape::Quotes(_)) => Mode::VisualBlock,
            _ => Mode::Visual,
        };
        select(host, Selection { anchor, head });
        Ok(())
    }
}

/// Moves each end of a block to the other side in its line, and gives the cursor's column.
fn swap_sides(view: &View, host: &mut dyn Host) -> usize {
    let Block { left, right, .. } = Block::selected(view, false);
    let (anchor_line, line) = (view.line_of(view.selection.anchor), view.cursor_line());
    let on_right = view.offset_at(line, right - 1) == view.cursor();
    let (anchor_column, column) = if on_right { (right - 1, left) } else { (left, right - 1) };
    let anchor = view.offset_at(anchor_line, anchor_column);
    select(host, Selection { anchor, head: view.offset_at(line, column) });
    column
}

/// Undoes or redoes `count` steps.
fn undo_or_redo(step: Step, count: usize, host: &mut dyn Host) -> Outcome<()> {
    let end = if step == Step::Undo { "oldest" } else { "newest" };
    for done in 0..count {
        let before = host.buffer().clone();
        match step {
            Step::Undo => host.undo(),
            Step::Redo => host.redo(),
        }
        if host.buffer().is_same(&before) {
            return if done > 0 {
                Ok(())
            } else {
                Err(Refusal::Because(format!("Already at the {end} change")))
            };
        }
        let text = host.buffer().clone();
        host.marks().follow_step(step, &text);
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
        let change = editing::newline(view, Selection::of(range), host.style());
        apply(host, change);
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
    // Each joint is an edit of its own, so that cursors and marks stay with the text between.
    let (mut joints, mut joined) = (Vec::new(), view.line(first).into_owned());
    let mut last_joint = 0;
    for line in first + 1..=last {
        let text = view.slice(text_start(view, line)..view.line_end(line));
        let spaced = joined.ends_with(|c| c != ' ' && c != '\t') && text.starts_with(|c| c != ')');
        let space = if spaced { " " } else { "" };
        joints.push(view.replacing(view.line_end(line - 1)..text_start(view, line), space));
        last_joint = joined.len();
        joined = joined + space + &text;
    }
    apply_edits(host, joints);
    move_to(host, view.line_start(first) + last_joint);
    Ok(())
}
