//! Where a motion ends, and which text an operator then acts on.

use unicode_segmentation::UnicodeSegmentation;

use super::command::{Find, Motion, Operator, WordStop, Words};
use super::view::{Region, View};
use super::{Host, Mode, Outcome, Refusal, Vim, Window, jumps, words};
use crate::text::Selection;
use crate::text::motion::{BRACKETS, matching_bracket, text_start};

/// A motion's end, and whether an operator includes the character or the whole line there.
#[derive(Clone, Copy)]
pub enum Reach {
    Exclusive(usize),
    Inclusive(usize),
    Linewise(usize),
}

use Reach::{Exclusive, Inclusive, Linewise};

impl Reach {
    pub fn offset(self) -> usize {
        let (Exclusive(at) | Inclusive(at) | Linewise(at)) = self;
        at
    }

    /// The region between `from` and here.
    pub fn region(self, view: &View, from: usize) -> Region {
        let (start, end) = (from.min(self.offset()), from.max(self.offset()));
        match self {
            Linewise(_) => Region::lines(start, end),
            Inclusive(_) => Region::characters(start..view.right(end, 1)),
            // See `:help exclusive-linewise`.
            Exclusive(_) if start < end && view.is_line_start(end) => Region {
                linewise: view.in_indentation(start),
                ..Region::characters(start..view.previous_grapheme(end))
            },
            Exclusive(_) => Region::characters(start..end),
        }
    }
}

impl Vim {
    /// The column that a move to another line aims for.
    pub(super) fn goal_column(&self, view: &View) -> usize {
        let Selection { anchor, head } = view.selection;
        // To Vim the cursor is on the last cell of a tab, unless a selection starts there.
        let on_last_cell = self.mode == Mode::Normal || (self.mode.is_visual() && anchor < head);
        self.column.unwrap_or_else(|| match view.chars_after(head).next() {
            Some('\t') if on_last_cell => view.column(head + 1) - 1,
            _ => view.column(head),
        })
    }

    pub(super) fn reach(
        &mut self,
        view: &View,
        motion: &Motion,
        given: Option<usize>,
        operator: Option<Operator>,
        host: &mut dyn Host,
    ) -> Outcome<Reach> {
        let reach = self.end_of(view, motion, given, operator, host);
        match reach {
            Ok(_) if motion.is_jump() => jumps::note_jump(view, host),
            // A missing mark or match makes Vim forget the column too.
            Err(Refusal::Because(_)) => self.column = None,
            Ok(_) | Err(Refusal::Quiet) => {}
        }
        reach
    }

    fn end_of(
        &mut self,
        view: &View,
        motion: &Motion,
        given: Option<usize>,
        operator: Option<Operator>,
        host: &mut dyn Host,
    ) -> Outcome<Reach> {
        let (cursor, line, count) = (view.cursor(), view.cursor_line(), given.unwrap_or(1));
        let in_column =
            |line: usize| Linewise(view.offset_at(line.min(view.last), self.goal_column(view)));
        let at_text = |line| Linewise(text_start(view, line));
        let reach = match *motion {
            Motion::Left => Some(Exclusive(view.left(cursor, count))),
            Motion::Right => Some(Exclusive(view.right(cursor, count))),
            Motion::Up => view.above(count).map(in_column),
            Motion::Down => view.below(count).map(in_column),
            Motion::TextAbove => view.above(count).map(at_text),
            Motion::TextBelow => view.below(count).map(at_text),
            Motion::FirstLine => Some(in_column(count - 1)),
            Motion::LastLine => Some(in_column(given.map_or(view.last, |number| number - 1))),
            Motion::LineStart => Some(Exclusive(view.line_start(line))),
            Motion::TextStart => Some(Exclusive(view.on_character(text_start(view, line)))),
            Motion::LineEnd => view.below(count - 1).map(|line| Inclusive(view.line_end(line))),
            Motion::Word(stop, words) => word(view, stop, words, count, operator),
            Motion::Find(wanted) => find(view, *self.last_find.insert(wanted), count, false),
            Motion::FindAgain { reverse } => self.last_find.and_then(|last| {
                find(view, Find { forward: last.forward != reverse, ..last }, count, true)
            }),
            Motion::Bracket => bracket(view),
            Motion::Paragraph { forward } => paragraph(view, forward, count),
            Motion::Search { ref pattern, forward } => {
                self.remember_search(pattern, Some(forward))?;
                Some(Exclusive(self.search(view, cursor, false, count)?))
            }
            Motion::SearchAgain { reverse } => {
                Some(Exclusive(self.search(view, cursor, reverse, count)?))
            }
            Motion::SearchWord { forward } => {
                Some(Exclusive(self.search_word(view, forward, count)?))
            }
            Motion::Mark { name, exact } => {
                let at = jumps::mark(view, name, host)?;
                Some(match (exact, self.mode.is_visual()) {
                    (true, true) => Exclusive(at),
                    (true, false) => Exclusive(view.on_character(at)),
                    (false, _) => Linewise(view.on_character(text_start(view, view.line_of(at)))),
                })
            }
            Motion::WindowTop | Motion::WindowMiddle | Motion::WindowBottom => {
                Some(in_column(window_line(view, &host.window(), motion, count, operator)))
            }
        };
        reach.ok_or(Refusal::Quiet)
    }
}

/// The line that `H`, `M` or `L` goes to. The cursor stays out of the margins, so nothing scrolls.
fn window_line(
    view: &View,
    window: &Window,
    motion: &Motion,
    count: usize,
    operator: Option<Operator>,
) -> usize {
    let top = window.lines.start.min(view.last);
    let bottom = window.lines.end.saturating_sub(1).clamp(top, view.last);
    let line = match motion {
        Motion::WindowTop => top + count - 1,
        Motion::WindowBottom => bottom.saturating_sub(count - 1),
        _ => top + (bottom - top) / 2,
    };
    if operator.is_some() {
        return line;
    }
    let highest = if top == 0 { top } else { top + window.margin };
    let lowest = if bottom == view.last { bottom } else { bottom.saturating_sub(window.margin) };
    line.max(highest).min(lowest)
}

fn word(
    view: &View,
    stop: WordStop,
    words: Words,
    count: usize,
    operator: Option<Operator>,
) -> Option<Reach> {
    let cursor = view.cursor();
    let nth_from = |from, stop, index| words::ahead(view, from, stop, words).nth(index);
    let text_end = view.line_end(view.last);
    let on_word = view.chars_after(cursor).next().is_some_and(|c| !c.is_whitespace());
    match stop {
        // `cw` keeps the blanks after the word.
        WordStop::NextStart if operator == Some(Operator::Change) && on_word => {
            Some(Inclusive(nth_from(cursor, WordStop::NextEnd, count - 1).unwrap_or(text_end)))
        }
        WordStop::NextStart => {
            let next = nth_from(cursor + 1, stop, count - 1).unwrap_or(text_end);
            let last_word = match count {
                1 => cursor,
                _ => nth_from(cursor + 1, stop, count - 2).unwrap_or(text_end),
            };
            // An operator stops at the end of the last word's line.
            let line = view.line_of(last_word);
            let limit = if view.line(line).is_empty() {
                view.line_start(line + 1)
            } else {
                view.line_end(line)
            };
            Some(Exclusive(if operator.is_some() { next.min(limit) } else { next }))
        }
        WordStop::NextEnd => {
            Some(Inclusive(nth_from(cursor + 1, stop, count - 1).unwrap_or(text_end)))
        }
        WordStop::PreviousStart | WordStop::PreviousEnd => {
            let start = view.line_start(0);
            let at = words::behind(view, stop, words).nth(count - 1).unwrap_or(start);
            (cursor > start).then_some(if stop == WordStop::PreviousEnd {
                Inclusive(at)
            } else {
                Exclusive(at)
            })
        }
    }
}

fn find(view: &View, find: Find, count: usize, again: bool) -> Option<Reach> {
    let (cursor, line) = (view.cursor(), view.cursor_line());
    let (start, text) = (view.line_start(line), view.line(line));
    let hits = text.grapheme_indices(true).filter(|(_, g)| g.starts_with(find.character));
    let hits = hits.map(|(at, _)| start + at);
    // Repeating `t` passes over the character that it stopped beside.
    let passed = usize::from(again && find.till && count == 1);
    let short = usize::from(find.till);
    if find.forward {
        let from = view.right(cursor, passed);
        hits.filter(|&at| at > from).nth(count - 1).map(|at| Inclusive(view.left(at, short)))
    } else {
        let from = view.left(cursor, passed);
        hits.rev().filter(|&at| at < from).nth(count - 1).map(|at| Exclusive(view.right(at, short)))
    }
}

/// The partner of the first bracket in the rest of the line.
fn bracket(view: &View) -> Option<Reach> {
    let rest = view.slice(view.cursor()..view.line_end(view.cursor_line()));
    let ahead = rest.find(|c| BRACKETS.iter().any(|pair| c == pair.0 || c == pair.1))?;
    matching_bracket(view, view.cursor() + ahead).map(|at| Inclusive(view.snap(at)))
}

fn paragraph(view: &View, forward: bool, count: usize) -> Option<Reach> {
    let empty = |line| view.line_start(line) == view.line_end(line);
    let mut line = view.cursor_line();
    for remaining in (0..count).rev() {
        let gap = if forward {
            (line..=view.last).skip_while(|&line| empty(line)).find(|&line| empty(line))
        } else {
            (0..=line).rev().skip_while(|&line| empty(line)).find(|&line| empty(line))
        };
        line = match gap {
            Some(gap) => gap,
            None if remaining > 0 => return None,
            None if !forward => 0,
            None if empty(view.last) => view.last,
            None => return Some(Inclusive(view.on_character(view.line_end(view.last)))),
        };
    }
    Some(Exclusive(view.line_start(line)))
}
