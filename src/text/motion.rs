//! Where the cursor goes: words, the start of a line, the matching bracket.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::Buffer;

pub const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// How many characters away a matching bracket is looked for; this runs on every frame.
const BRACKET_SEARCH_LIMIT: usize = 20_000;

/// Whether a character belongs in an identifier. A combining mark belongs with its letter.
pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character.width() == Some(0)
}

fn length_while(characters: impl Iterator<Item = char>, holds: impl Fn(char) -> bool) -> usize {
    characters.take_while(|&c| holds(c)).map(char::len_utf8).sum()
}

/// The length of any blanks and then one run of word characters or of punctuation.
fn word_length(characters: impl Iterator<Item = char> + Clone) -> usize {
    let blanks = length_while(characters.clone(), char::is_whitespace);
    let mut rest = characters.skip_while(|c| c.is_whitespace()).peekable();
    let in_word = rest.peek().copied().is_some_and(is_word);
    blanks + length_while(rest, |c| !c.is_whitespace() && is_word(c) == in_word)
}

/// The end of the next word. A line ending is a stop of its own.
pub fn word_right(buffer: &Buffer, offset: usize) -> usize {
    let rest = buffer.slice(offset..buffer.line_end(buffer.line_of(offset)));
    buffer.snap(offset + word_length(rest.chars())).max(buffer.next_grapheme(offset))
}

/// The start of the previous word. A line ending is a stop of its own.
pub fn word_left(buffer: &Buffer, offset: usize) -> usize {
    let before = buffer.slice(buffer.line_start(buffer.line_of(offset))..offset);
    buffer.snap(offset - word_length(before.chars().rev())).min(buffer.previous_grapheme(offset))
}

/// The identifier that touches `offset`; empty if none does.
pub fn word_at(buffer: &Buffer, offset: usize) -> Range<usize> {
    let start = offset - length_while(buffer.chars_before(offset), is_word);
    let end = offset + length_while(buffer.chars_after(offset), is_word);
    start.max(buffer.line_start(0)).min(offset)..end
}

/// Where a line's text starts, after its indentation.
pub fn text_start(buffer: &Buffer, line: usize) -> usize {
    buffer.line_start(line) + buffer.indentation(line).len()
}

/// The start of the line's text, or from there the start of the line.
pub fn home(buffer: &Buffer, offset: usize) -> usize {
    let line = buffer.line_of(offset);
    let text = text_start(buffer, line);
    if offset == text { buffer.line_start(line) } else { text }
}

/// The partner of the bracket that stands at `offset`.
pub fn matching_bracket(buffer: &Buffer, offset: usize) -> Option<usize> {
    let here = buffer.chars_after(offset).next()?;
    let &(open, close) = BRACKETS.iter().find(|pair| here == pair.0 || here == pair.1)?;
    let distance = |characters: ropey::iter::Chars, partner: char| {
        let (mut depth, mut distance) = (1, 0);
        characters.take(BRACKET_SEARCH_LIMIT).find_map(|c| {
            distance += c.len_utf8();
            depth += i32::from(c == here) - i32::from(c == partner);
            (depth == 0).then_some(distance)
        })
    };
    if here == open {
        distance(buffer.chars_after(offset + 1), close).map(|distance| offset + distance)
    } else {
        distance(buffer.chars_before(offset), open).map(|distance| offset - distance)
    }
}

/// The bracket on either side of a cursor, and its partner.
pub fn bracket_pair(buffer: &Buffer, cursor: usize) -> Option<(usize, usize)> {
    [cursor, buffer.previous_grapheme(cursor)]
        .into_iter()
        .find_map(|at| Some((at, matching_bracket(buffer, at)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn word_motions_stop_at_words_punctuation_and_line_ends() {
        let buffer = Buffer::from("  self.né_1 += 1\r\nx");
        let stops = |step: fn(&Buffer, usize) -> usize, from| {
            std::iter::successors(Some(from), |&at| Some(step(&buffer, at)))
                .take(8)
                .collect::<Vec<_>>()
        };
        assert_eq!(stops(word_right, 0), [0, 6, 7, 12, 15, 17, 19, 20]);
        assert_eq!(stops(word_left, 20), [20, 19, 17, 16, 13, 7, 6, 2]);
    }

    #[test]
    fn brackets_match_across_nesting_and_lines() {
        let buffer = Buffer::from("f(é(),\n[)");
        assert_eq!(matching_bracket(&buffer, 1), Some(9));
        assert_eq!(bracket_pair(&buffer, 10), Some((9, 1)));
        assert_eq!(matching_bracket(&buffer, 8), None);
    }
}
