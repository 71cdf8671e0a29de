//! What operators do to a region, and putting back what they took.

use super::command::{Case, Operator, Target};
use super::motions::Reach;
use super::state::Register;
use super::view::{Region, View};
use super::{
    Host, Mode, Outcome, Refusal, Request, Vim, check_growth, check_repeats, move_to, move_to_cell,
    replace,
};
use crate::text::motion::text_start;
use crate::text::{Selection, lines};

impl Register {
    fn of(view: &View, region: &Region) -> Self {
        Self { text: view.text(region), linewise: region.linewise }
    }
}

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
    ) -> Outcome<Region> {
        let (cursor, times) = (view.cursor(), count.unwrap_or(1));
        let mut region = match target {
            Target::Selection => return Ok(view.selected(self.mode)),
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
                self.reach(view, motion, count, Some(operator))?.region(view, cursor)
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
        steps: usize,
        host: &mut dyn Host,
    ) -> Outcome {
        let view = View::of(host);
        let (first, last) = view.lines_of(region).into_inner();
        let (start, content, column) =
            (region.range.start, view.content(region), self.goal_column(&view));
        check_repeats(steps, last - first + 1)?;
        self.mode = Mode::Normal;
        // Undo returns to where the cursor was before the first edit.
        move_to(host, start);
        let takes = matches!(operator, Operator::Delete | Operator::Change | Operator::Yank);
        if takes && (region.linewise || !content.is_empty()) {
            self.register = Some(Register::of(&view, region));
        }
        let whole_lines = |host: &dyn Host| {
            Selection::of(host.buffer().line_start(first)..host.buffer().line_start(last + 1))
        };
        match operator {
            Operator::Yank => {
                let text = view.text(region) + if region.linewise { "\n" } else { "" };
                return Ok((!text.is_empty()).then_some(Request::Yanked(text)));
            }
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
                    host.apply(shift(host.buffer(), whole_lines(host), host.style()));
                }
                move_to_cell(host, first, column);
            }
            Operator::Comment => {
                host.apply(lines::toggle_comment(&view, whole_lines(host), host.style()));
                move_to_cell(host, first, view.column(start));
            }
            Operator::Case(case) => {
                replace(host, content, &case.apply(&view.text(region)));
                move_to(host, start);
            }
        }
        Ok(None)
    }

    pub(super) fn put(&mut self, before: bool, count: usize, host: &mut dyn Host) -> Outcome {
        let nothing = || Refusal::Because("Nothing has been yanked or deleted yet".into());
        let Register { text, linewise } = self.register.clone().ok_or_else(nothing)?;
        let own_lines = linewise || self.mode == Mode::VisualLine;
        check_growth((text.len() + usize::from(own_lines)).saturating_mul(count))?;
        let text = vec![text.as_str(); count].join(if own_lines { "\n" } else { "" });
        let view = View::of(host);
        let line = view.cursor_line();
        let at = |offset| offset..offset;
        let (range, lead, trail) = match self.mode {
            Mode::Visual if linewise => (view.content(&view.selected(self.mode)), "\n", "\n"),
            Mode::Visual | Mode::VisualLine => (view.content(&view.selected(self.mode)), "", ""),
            _ if linewise && before => (at(view.line_start(line)), "", "\n"),
            _ if linewise => (at(view.line_end(line)), "\n", ""),
            _ => (at(view.right(view.cursor(), usize::from(!before))), "", ""),
        };
        if self.mode.is_visual() {
            move_to(host, range.start);
            if !before {
                self.register = Some(Register::of(&view, &view.selected(self.mode)));
            }
        }
        self.mode = Mode::Normal;
        replace(host, range.clone(), &format!("{lead}{text}{trail}"));
        let after = View::of(host);
        let cursor = if own_lines {
            text_start(&after, view.line_of(range.start) + lead.len())
        } else if text.contains('\n') {
            range.start
        } else {
            after.left(after.cursor(), 1)
        };
        move_to(host, cursor);
        Ok(None)
    }
}
