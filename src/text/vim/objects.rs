//! Text objects: the word, string, brackets or paragraph around the cursor.

use std::ops::Range;

use super::command::{Object, Shape, Words};
use super::view::{Region, View};
use super::words::{self, Class};

impl Object {
    pub fn around(self, view: &View, at: usize, count: usize) -> Option<Region> {
        let range = match self.shape {
            Shape::Word(words) => word(view, at, words, self.around, count),
            Shape::Quotes(quote) => string(view, at, quote, self.around),
            Shape::Brackets(open, close) => block(view, at, (open, close), self.around, count),
            Shape::Paragraph => return paragraph(view, at, self.around, count),
        }?;
        Some(Region::characters(view.snap(range.start)..view.snap(range.end)))
    }
}

/// Words and paragraphs are both runs that are blank or not. This picks `count` of them from
/// `first` on, with their blanks if `around`, and gives the first and the last picked.
fn pick(blank: &[bool], first: usize, around: bool, count: usize) -> Option<(usize, usize)> {
    if !around {
        return (first + count <= blank.len()).then_some((first, first + count - 1));
    }
    let last = (first..blank.len()).filter(|&run| !blank[run]).nth(count - 1)?;
    Some(if blank[first] {
        (first, last)
    } else if blank.get(last + 1) == Some(&true) {
        (first, last + 1)
    } else {
        (first - usize::from(first > 0 && blank[first - 1]), last)
    })
}

fn word(view: &View, at: usize, words: Words, around: bool, count: usize) -> Option<Range<usize>> {
    let runs = words::runs(view, view.line_of(at), words);
    let Some(here) = runs.iter().rposition(|run| run.range.start <= at) else {
        return Some(at..at);
    };
    let blank: Vec<_> = runs.iter().map(|run| run.class == Class::Blank).collect();
    let (first, last) = pick(&blank, here, around, count)?;
    // Indentation is not a word's leading blank.
    let first = if first == 0 { here } else { first };
    Some(runs[first].range.start..runs[last].range.end)
}

fn paragraph(view: &View, at: usize, around: bool, count: usize) -> Option<Region> {
    let lines: Vec<_> =
        (0..=view.last).map(|line| (line, view.line(line).trim().is_empty())).collect();
    let runs: Vec<_> = lines.chunk_by(|a, b| a.1 == b.1).collect();
    let blank: Vec<_> = runs.iter().map(|run| run[0].1).collect();
    let here = runs.iter().rposition(|run| run[0].0 <= view.line_of(at))?;
    let (first, last) = pick(&blank, here, around, count)?;
    Some(Region::lines(view.line_start(runs[first][0].0), view.line_start(runs[last].last()?.0)))
}

fn string(view: &View, at: usize, quote: char, around: bool) -> Option<Range<usize>> {
    let line = view.line_of(at);
    let (start, text) = (view.line_start(line), view.line(line));
    let mut escaped = false;
    let unescaped = text.char_indices().filter(|&(_, c)| {
        let counts = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        counts
    });
    let quotes: Vec<_> = unescaped.map(|(at, _)| at).collect();
    let first = match quotes.binary_search(&(at - start)) {
        // Only counting from the line's start tells whether this quote opens or closes.
        Ok(index) => index - index % 2,
        Err(index) => index.saturating_sub(1),
    };
    let (open, close) = (*quotes.get(first)?, *quotes.get(first + 1)?);
    let end = text.len() - text[close + 1..].trim_start().len();
    let range = if !around {
        open + 1..close
    } else if end > close + 1 {
        open..end
    } else {
        text[..open].trim_end().len()..end
    };
    Some(start + range.start..start + range.end)
}

/// How many bytes of `characters` lead up to and include the `depth`th unmatched `wanted`.
fn unmatched(
    characters: impl Iterator<Item = char>,
    wanted: char,
    partner: char,
    mut depth: usize,
) -> Option<usize> {
    let mut distance = 0;
    for character in characters {
        distance += character.len_utf8();
        depth = depth + usize::from(character == partner) - usize::from(character == wanted);
        if depth == 0 {
            return Some(distance);
        }
    }
    None
}

fn block(
    view: &View,
    at: usize,
    (open, close): (char, char),
    around: bool,
    count: usize,
) -> Option<Range<usize>> {
    let inside = at + usize::from(view.chars_after(at).next() == Some(open));
    let start = match unmatched(view.chars_before(inside), open, close, count) {
        Some(distance) => inside - distance,
        // Outside any pair, the next one is meant.
        None if count == 1 => at + unmatched(view.chars_after(at), open, close, 1)? - 1,
        None => return None,
    };
    let end = start + unmatched(view.chars_after(start + 1), close, open, 1)?;
    if around {
        return Some(start..end + 1);
    }
    // Brackets that stand at the edges of their lines keep those lines.
    let start = if view.is_line_end(start + 1) { view.next_grapheme(start + 1) } else { start + 1 };
    let end = if view.in_indentation(end) { view.line_start(view.line_of(end)) } else { end };
    Some(start..end.max(start))
}
