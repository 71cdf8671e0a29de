//! Commands on the lines that a selection touches: indent, comment, move, duplicate, delete.

use std::ops::{Range, RangeInclusive};

use super::motion::text_start;
use super::style::Style;
use super::{Buffer, Change, Edit, Selection};

/// A selection that ends at the very start of a line does not touch that line.
fn touched(buffer: &Buffer, selection: Selection) -> RangeInclusive<usize> {
    let range = selection.range();
    let (first, last) = (buffer.line_of(range.start), buffer.line_of(range.end));
    first..=last - usize::from(last > first && range.end == buffer.line_start(last))
}

/// The touched lines, without the last one's ending.
fn block(buffer: &Buffer, selection: Selection) -> Range<usize> {
    let lines = touched(buffer, selection);
    buffer.line_start(*lines.start())..buffer.line_end(*lines.end())
}

/// The touched lines, with the last one's ending.
pub fn whole(buffer: &Buffer, selection: Selection) -> Range<usize> {
    let lines = touched(buffer, selection);
    buffer.line_start(*lines.start())..buffer.line_start(lines.end() + 1)
}

/// Edits each touched line, from the bottom up so that offsets stay true.
fn each_line(
    buffer: &Buffer,
    selection: Selection,
    edit: impl Fn(usize) -> Option<Edit>,
) -> Change {
    let edits: Vec<_> = touched(buffer, selection).rev().filter_map(edit).collect();
    let selection = edits.iter().fold(selection, |selection, edit| {
        let carried = selection.is_empty() && selection.head == edit.at;
        selection.map(|at| if carried { edit.new_end() } else { edit.map(at) })
    });
    Change { edits, selection }
}

/// How much of `indentation` lies past the previous tab stop.
pub(super) fn dedent_length(indentation: &str, style: &Style) -> usize {
    let spaces = indentation.len() - indentation.trim_end_matches(' ').len();
    match spaces {
        0 => indentation.len().min(1),
        _ => (spaces - 1) % style.indent.len() + 1,
    }
}

pub fn indent(buffer: &Buffer, selection: Selection, style: &Style) -> Change {
    each_line(buffer, selection, |line| {
        let wanted = selection.is_empty() || !buffer.line(line).is_empty();
        wanted.then(|| Edit::insert(buffer.line_start(line), &style.indent))
    })
}

pub fn dedent(buffer: &Buffer, selection: Selection, style: &Style) -> Change {
    each_line(buffer, selection, |line| {
        let (end, length) =
            (text_start(buffer, line), dedent_length(&buffer.indentation(line), style));
        (length > 0).then(|| buffer.replacing(end - length..end, ""))
    })
}

/// Comments the lines out in one column, unless all of them are comments already.
pub fn toggle_comment(buffer: &Buffer, selection: Selection, style: &Style) -> Change {
    let code = |line| buffer.slice(text_start(buffer, line)..buffer.line_end(line));
    let filled = || touched(buffer, selection).filter(|&line| !code(line).is_empty());
    let commented = filled().all(|line| code(line).starts_with(style.comment));
    let column = filled().map(|line| buffer.indentation(line).len()).min().unwrap_or(0);
    let marker = format!("{} ", style.comment);
    each_line(buffer, selection, |line| {
        let (at, code) = (text_start(buffer, line), code(line));
        if code.is_empty() {
            None
        } else if commented {
            let length = marker.len() - usize::from(!code.starts_with(&marker));
            Some(buffer.replacing(at..at + length, ""))
        } else {
            Some(Edit::insert(buffer.line_start(line) + column, &marker))
        }
    })
}

pub fn duplicate(buffer: &Buffer, selection: Selection) -> Change {
    let block = block(buffer, selection);
    let copy = format!("{}{}", buffer.line_ending(), buffer.slice(block.clone()));
    Change {
        selection: selection.map(|at| at + copy.len()),
        edits: vec![Edit::insert(block.end, copy)],
    }
}

pub fn delete(buffer: &Buffer, selection: Selection) -> Change {
    let mut range = whole(buffer, selection);
    if range.end == block(buffer, selection).end {
        range.start = buffer.previous_grapheme(range.start);
    }
    Change::of(buffer.replacing(range, ""))
}

/// Swaps two neighbouring blocks around the line ending between them.
fn swap(buffer: &Buffer, upper: Range<usize>, lower: Range<usize>) -> Edit {
    let parts = [lower.clone(), upper.end..lower.start, upper.clone()];
    buffer.replacing(upper.start..lower.end, parts.map(|part| buffer.slice(part)).concat())
}

pub fn move_up(buffer: &Buffer, selection: Selection) -> Change {
    let Some(line) = touched(buffer, selection).start().checked_sub(1) else {
        return Change::select(selection);
    };
    let (above, block) = (buffer.line_start(line)..buffer.line_end(line), block(buffer, selection));
    let selection = selection.map(|at| at - (block.start - above.start));
    Change { edits: vec![swap(buffer, above, block)], selection }
}

pub fn move_down(buffer: &Buffer, selection: Selection) -> Change {
    let line = touched(buffer, selection).end() + 1;
    if buffer.line_start(line) == buffer.len() {
        return Change::select(selection);
    }
    let (block, below) = (block(buffer, selection), buffer.line_start(line)..buffer.line_end(line));
    let selection = selection.map(|at| (at + below.end - block.end).min(buffer.len()));
    Change { edits: vec![swap(buffer, block, below)], selection }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::editing::{self, tests::python};
    use crate::text::motion;
    use crate::text::testing::{self, after};

    #[test]
    fn line_commands_take_every_touched_line_and_no_other() {
        let style = python();
        assert_eq!(after("^a\n\nb\n|c", |b, s| indent(b, s, &style)), "^    a\n\n    b\n|c");
        assert_eq!(after("      ^a\n\tb|", |b, s| dedent(b, s, &style)), "    ^a\nb|");
        assert_eq!(
            after("^  a\n\n    b|", |b, s| toggle_comment(b, s, &style)),
            "^  # a\n\n  #   b|"
        );
        assert_eq!(after("^# a\n  #b|", |b, s| toggle_comment(b, s, &style)), "^a\n  b|");
        assert_eq!(after("a|\r\nb", duplicate), "a\r\na|\r\nb");
        assert_eq!(after("a\nb|", delete), "a|");
        assert_eq!(after("\u{feff}a\r\nb|", move_up), "\u{feff}b|\r\na");
        assert_eq!(after("a|\nbb\n", move_down), "bb\na|\n");
        assert_eq!(after("a\nb|\n", move_down), "a\nb|\n");
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn every_command_fits_any_text(text in testing::text(), anchor in 0..60_usize, head in 0..60_usize) {
            let (buffer, style) = (Buffer::from(text.as_str()), python());
            let selection = Selection { anchor, head }.map(|at| buffer.snap(at));
            for selection in [selection, Selection::cursor(selection.head)] {
                for change in [
                    indent(&buffer, selection, &style),
                    dedent(&buffer, selection, &style),
                    toggle_comment(&buffer, selection, &style),
                    duplicate(&buffer, selection),
                    delete(&buffer, selection),
                    move_up(&buffer, selection),
                    move_down(&buffer, selection),
                    editing::newline(&buffer, selection, &style),
                    editing::backspace(&buffer, selection, &style),
                    editing::tab(&buffer, selection, &style),
                    editing::type_char(&buffer, selection, '"', &style),
                    editing::delete(&buffer, selection, motion::word_left),
                    editing::delete(&buffer, selection, motion::word_right),
                ] {
                    let mut edited = buffer.clone();
                    for edit in &change.edits {
                        prop_assert!(edited.apply(edit).is_ok());
                    }
                    prop_assert!(change.selection.range().end <= edited.len());
                    prop_assert!(edited.line_start(0) >= buffer.line_start(0));
                }
            }
        }
    }
}
