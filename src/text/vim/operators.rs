//! What operators do to a region.

use super::command::{Case, Operator, Target};
use super::motions::Reach;
use super::registers::Taking;
use super::view::{Region, View};
use super::{
    Host, Mode, Outcome, Refusal, Vim, apply, check_repeats, jumps, move_to, move_to_cell, replace,
};
use crate::text::motion::text_start;
use crate::text::{Selection, lines};

impl Case {
    pub fn apply(self, text: &str) -> String {
        match self {
            Self::Lower => text.to_lowercase(),
            Self::Upper => text.to_uppercase(),
            Self::Flip => text
                .chars()
                .map(|c| {
                    if c.is_lowercase() {
                        c.to_uppercase().to_string()
                    } else {
                        c.to_lowercase().to_string()
                    }
                })
                .collect(),
        }
    }
}

impl Vim {
    pub(super) fn region(
        &mut self,
        view: &View,
        operator: Operator,
        target: &Target,
        count: Option<usize>,
        host: &mut dyn Host,
    ) -> Outcome<Region> {
        let (cursor, times) = (view.cursor(), count.unwrap_or(1));
        let mut region = match target {
            Target::Selection | Target::BlockToLineEnds => return Ok(view.selected(self.mode)),
            Target::SelectedLines => return Ok(view.selected(Mode::VisualLine)),
            Target::Lines => {
                let line = view.below(times - 1).ok_or(Refusal::Quiet)?;
                let end = if matches!(operator, Operator::Yank | Operator::Delete) {
                    view.line_end(line)
                } else {
                    text_start(view, line)
                };
                Region::lines(cursor, end)
            }
            Target::Motion(motion) => {
                let region =
                    self.reach(view, motion, count, Some(operator), host)?.region(view, cursor);
                Region { ends_at_jump: motion.is_jump(), ..region }
            }
            Target::Object(object) => {
                match object.around(view, cursor, times).ok_or(Refusal::Quiet)? {
                    Region { range, linewise: false, .. } => {
                        Reach::Exclusive(range.end).region(view, range.start)
                    }
                    lines => lines,
                }
            }
        };
        // A delete over several lines that would leave only blanks takes them too: `:help d-special`.
        let (start, end) = (region.range.start, region.range.end);
        let leaves_blanks = operator == Operator::Delete
            && view.line_of(start) < view.line_of(end)
            && view.in_indentation(start)
            && view.slice(end..view.line_end(view.line_of(end))).trim().is_empty();
        if leaves_blanks && !region.linewise {
            region = Region::lines(start, end);
        }
        Ok(region)
    }

    /// `steps` is how far `>` and `<` shift.
    pub(super) fn operate(
        &mut self,
        operator: Operator,
        region: &Region,
        (register, steps): (Option<char>, usize),
        host: &mut dyn Host,
    ) -> Outcome<()> {
        let view = View::of(host);
        let (first, last) = view.lines_of(region).into_inner();
        let (start, content, column) =
            (region.range.start, view.content(region), self.goal_column(&view));
        check_repeats(steps, last - first + 1)?;
        self.mode = Mode::Normal;
        // Undo returns to where the cursor was before the first edit.
        move_to(host, start);
        let takes = matches!(operator, Operator::Delete | Operator::Change | Operator::Yank);
        if takes && (region.linewise || !content.is_empty() || operator == Operator::Yank) {
            let taking = match operator {
                Operator::Yank => Taking::Yank,
                _ if region.ends_at_jump => Taking::DeleteToJump,
                _ => Taking::Delete,
            };
            self.registers.keep(register, view.register(region), taking, host)?;
        }
        let whole_lines = |host: &dyn Host| {
            Selection::of(host.buffer().line_start(first)..host.buffer().line_start(last + 1))
        };
        match operator {
            Operator::Yank => {}
            Operator::Change => {
                let kept = if region.linewise { text_start(&view, first) } else { start };
                replace(host, kept..content.end, "");
                self.start_typing(region.linewise);
            }
            Operator::Delete if region.linewise => {
                let deleted = if last < view.last {
                    view.covered(region)
                } else {
                    view.previous_grapheme(content.start)..content.end
                };
                replace(host, deleted, "");
                let line = if last < view.last { first } else { first.saturating_sub(1) };
                let text = host.buffer().column(text_start(host.buffer(), line));
                move_to_cell(host, line, if region.keeps_column { column } else { text });
            }
            Operator::Delete => replace(host, content, ""),
            Operator::Indent | Operator::Dedent => {
                let shift =
                    if operator == Operator::Indent { lines::indent } else { lines::dedent };
                for _ in 0..steps {
                    let change = shift(host.buffer(), whole_lines(host), host.style());
                    apply(host, change);
                }
                move_to_cell(host, first, column);
            }
            Operator::Comment => {
                let change = lines::toggle_comment(&view, whole_lines(host), host.style());
                apply(host, change);
                move_to_cell(host, first, view.column(start));
            }
            Operator::Case(case) => {
                replace(host, content, &case.apply(&view.text(region)));
                move_to(host, start);
            }
        }
        match operator {
            Operator::Yank | Operator::Case(_) => jumps::mark_change(view.content(region), host),
            Operator::Indent | Operator::Dedent | Operator::Comment => jumps::mark_change(
                host.buffer().line_start(first)..host.buffer().line_end(last),
                host,
            ),
            Operator::Delete | Operator::Change => {}
        }
        Ok(())
    }
}
