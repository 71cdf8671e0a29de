//! Vim's words: runs of identifier characters or of punctuation, and empty lines.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::command::{WordStop, Words};
use super::view::View;
use crate::text::motion::is_word;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Blank,
    Punctuation,
    Word,
}

/// Neighbouring graphemes of one class.
pub struct Run {
    pub range: Range<usize>,
    pub class: Class,
}

pub fn runs(view: &View, line: usize, words: Words) -> Vec<Run> {
    let start = view.line_start(line);
    let mut runs: Vec<Run> = Vec::new();
    for (at, grapheme) in view.line(line).grapheme_indices(true) {
        let class = if grapheme.starts_with(char::is_whitespace) {
            Class::Blank
        } else if words == Words::Big || grapheme.starts_with(is_word) {
            Class::Word
        } else {
            Class::Punctuation
        };
        let range = start + at..start + at + grapheme.len();
        match runs.last_mut() {
            Some(run) if run.class == class => run.range.end = range.end,
            _ => runs.push(Run { range, class }),
        }
    }
    runs
}

/// Every place where the motion could stop in a line, from left to right.
fn stops_in(view: &View, line: usize, stop: WordStop, words: Words) -> Vec<usize> {
    let runs = runs(view, line, words);
    if runs.is_empty() && stop != WordStop::NextEnd {
        return vec![view.line_start(line)];
    }
    let place = |Run { range, .. }| match stop {
        WordStop::NextStart | WordStop::PreviousStart => range.start,
        WordStop::NextEnd | WordStop::PreviousEnd => {
            range.end - view.slice(range).graphemes(true).next_back().map_or(0, str::len)
        }
    };
    runs.into_iter().filter(|run| run.class != Class::Blank).map(place).collect()
}

/// The stops at or after `from`, nearest first.
pub fn ahead(
    view: &View,
    from: usize,
    stop: WordStop,
    words: Words,
) -> impl Iterator<Item = usize> {
    let lines = view.line_of(from)..=view.last;
    lines.flat_map(move |line| stops_in(view, line, stop, words)).filter(move |&at| at >= from)
}

/// The stops before the cursor, nearest first.
pub fn behind(view: &View, stop: WordStop, words: Words) -> impl Iterator<Item = usize> {
    let stops = (0..=view.cursor_line()).flat_map(move |line| stops_in(view, line, stop, words));
    stops.rev().filter(|&at| at < view.cursor())
}
