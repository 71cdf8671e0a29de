//! The `:` commands.

use std::ops::RangeInclusive;

use regex_lite::Captures;

use super::command::Operator;
use super::pattern::{Pattern, not_found};
use super::registers::{self, LAST_COMMAND, Register};
use super::view::{Region, View};
use super::{
    Host, Mode, Outcome, Refusal, Request, Vim, apply, check_growth, jumps, move_to, move_to_cell,
};
use crate::text::motion::text_start;
use crate::text::{Change, Selection};

impl Vim {
    pub(super) fn ex(&mut self, line: &str, host: &mut dyn Host) -> Outcome {
        self.mode = Mode::Normal;
        let view = View::of(host);
        let mut rest = line.trim_start();
        if !rest.is_empty() {
            self.registers.set(LAST_COMMAND, Register::characters(line));
        }
        let range = range(&view, &mut rest, host)?;
        let lines = range.clone().unwrap_or(view.cursor_line()..=view.cursor_line());
        let rest = rest.trim_start();
        let (name, argument) =
            rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        match (name, argument.trim_end()) {
            ("w" | "write" | "wa" | "update", "" | "!") => return Ok(Some(Request::Write)),
            ("q" | "quit" | "qa", "" | "!") => return Ok(Some(Request::Quit)),
            ("wq" | "wqa" | "x" | "xa", "" | "!") => return Ok(Some(Request::WriteQuit)),
            ("d" | "delete" | "y" | "yank", argument) => {
                let register = register(argument.trim_start())?;
                let range = view.line_start(*lines.start())..view.line_start(*lines.end());
                let region = Region { linewise: true, ..Region::characters(range) };
                if name.starts_with('d') {
                    jumps::note_jump(&view, host);
                    self.operate(Operator::Delete, &region, (register, 1), host)?;
                } else {
                    self.operate(Operator::Yank, &region, (register, 1), host)?;
                    move_to(host, view.cursor());
                }
            }
            ("s" | "substitute", _) => self.substitute(&view, lines, argument, host)?,
            ("", "") if range.is_some() => {
                move_to_cell(host, *lines.end(), self.goal_column(&view))
            }
            // Matches are never left highlighted, but Vim users type this from habit.
            ("" | "noh" | "nohlsearch", "") => {}
            _ => {
                return Err(Refusal::Because(format!(
                    "Not a command here: {rest}. Try :w, :q, :s or a line number"
                )));
            }
        }
        Ok(None)
    }

    fn substitute(
        &mut self,
        view: &View,
        lines: RangeInclusive<usize>,
        argument: &str,
        host: &mut dyn Host,
    ) -> Outcome<()> {
        let usage = || {
            Refusal::Because(
                "Write it as :s/old/new/, then g for every match or i for any case".into(),
            )
        };
        let mut rest = argument.chars();
        let delimiter =
            rest.next().filter(|c| c.is_ascii_punctuation() && *c != '\\').ok_or_else(usage)?;
        let (source, template) = (field(&mut rest, delimiter), field(&mut rest, delimiter));
        let flags = rest.as_str().trim();
        if flags.contains(|c| !"giI".contains(c)) {
            return Err(usage());
        }
        let source = self.remember_search(&source, None)?;
        let pattern = Pattern::new(&source, flags.contains('i'))?;
        let per_line = if flags.contains('g') { usize::MAX } else { 1 };
        let (mut edits, mut added) = (Vec::new(), 0);
        for line in lines {
            let (start, text) = (view.line_start(line), view.line(line));
            for (range, captures) in pattern.matches(&text).take(per_line) {
                let new = expand(&template, &captures, view.line_ending());
                added += new.len().saturating_sub(range.len());
                check_growth(added)?;
                edits.push(view.replacing(start + range.start..start + range.end, new));
            }
        }
        let (Some(first), Some(last)) = (edits.first(), edits.last()) else {
            return Err(not_found(&source));
        };
        let breaks: usize = edits.iter().map(|edit| edit.inserted.matches('\n').count()).sum();
        let (top, last_line) =
            (view.line_start(view.line_of(first.at)), view.line_of(last.at) + breaks);
        edits.reverse();
        jumps::note_jump(view, host);
        move_to(host, top);
        apply(host, Change { edits, selection: Selection::cursor(top) });
        let cursor = text_start(host.buffer(), last_line);
        move_to(host, cursor);
        Ok(())
    }
}

/// The register that `:d` or `:y` is given, if any. A digit there is a count to Vim.
fn register(argument: &str) -> Outcome<Option<char>> {
    let name = argument.parse().ok().filter(|name: &char| !name.is_ascii_digit());
    match name.and_then(registers::named) {
        None if !argument.is_empty() => {
            Err(Refusal::Because(format!("Not a register: {argument}")))
        }
        name => Ok(name),
    }
}

/// Takes a range of lines off the front of `rest`.
fn range(
    view: &View,
    rest: &mut &str,
    host: &mut dyn Host,
) -> Outcome<Option<RangeInclusive<usize>>> {
    if take(rest, "%") {
        return Ok(Some(0..=view.last));
    }
    let Some(from) = address(view, rest, host)? else { return Ok(None) };
    let to = if take(rest, ",") {
        address(view, rest, host)?.unwrap_or(view.cursor_line())
    } else {
        from
    };
    Ok(Some(from.min(to)..=from.max(to)))
}

/// A number, a mark, `.` or `$`, and then any `+N` or `-N`.
fn address(view: &View, rest: &mut &str, host: &mut dyn Host) -> Outcome<Option<usize>> {
    let mut line = if take(rest, "$") {
        view.last
    } else if take(rest, ".") || rest.starts_with(['+', '-']) {
        view.cursor_line()
    } else if let Some(name) = rest.strip_prefix('\'').and_then(|after| after.chars().next()) {
        *rest = &rest[1 + name.len_utf8()..];
        view.line_of(jumps::mark(view, name, host)?)
    } else if let Some(number) = number(rest) {
        number.saturating_sub(1)
    } else {
        return Ok(None);
    };
    if take(rest, "+") {
        line = line.saturating_add(number(rest).unwrap_or(1));
    } else if take(rest, "-") {
        line = line.saturating_sub(number(rest).unwrap_or(1));
    }
    Ok(Some(line.min(view.last)))
}

fn take(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}

fn number(rest: &mut &str) -> Option<usize> {
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &rest[..rest.len() - after.len()];
    *rest = after;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The text up to the next delimiter that no backslash escapes.
fn field(rest: &mut std::str::Chars, delimiter: char) -> String {
    let mut field = String::new();
    while let Some(character) = rest.next().filter(|&c| c != delimiter) {
        field.push(character);
        if character == '\\' {
            field.extend(rest.next());
        }
    }
    field
}

/// The replacement for one match: `&` and `\1` are what matched, and `\r` breaks the line.
fn expand(template: &str, captures: &Captures, line_ending: &str) -> String {
    let group = |index| captures.get(index).map_or("", |group| group.as_str());
    let (mut text, mut rest) = (String::new(), template.chars());
    while let Some(character) = rest.next() {
        match character {
            '&' => text += group(0),
            '\\' => match rest.next().unwrap_or('\\') {
                digit @ '0'..='9' => text += group(digit as usize - '0' as usize),
                'r' | 'n' => text += line_ending,
                't' => text.push('\t'),
                other => text.push(other),
            },
            _ => text.push(character),
        }
    }
    text
}
