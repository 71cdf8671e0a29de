//! Vim's regular expressions, translated for `regex_lite`, and searching with them.

use regex_lite::{Captures, Regex, RegexBuilder};

use super::command::Words;
use super::registers::{LAST_SEARCH, Register};
use super::state::Search;
use super::view::View;
use super::words::{self, Class};
use super::{Outcome, Refusal, Vim};
use crate::text::motion::is_word;

/// What is literal in a pattern until a backslash makes it special; `\v` turns that around.
const SPECIAL_WHEN_ESCAPED: &str = "()|+?={<>";

pub struct Pattern {
    regex: Regex,
    /// A leading `\<` and a trailing `\>` are checked by hand: `\b` knows only ASCII words.
    starts_word: bool,
    ends_word: bool,
}

impl Pattern {
    pub(super) fn new(source: &str, ignore_case: bool) -> Outcome<Self> {
        let invalid = || Refusal::Because(format!("Invalid or unsupported pattern: {source}"));
        let (translated, asks_any_case) = translate(source).ok_or_else(invalid)?;
        let one_branch = !translated.contains('|');
        let start = if one_branch { translated.strip_prefix(r"\b{start}") } else { None };
        let rest = start.unwrap_or(&translated);
        let end = if one_branch { rest.strip_suffix(r"\b{end}") } else { None };
        let regex = RegexBuilder::new(end.unwrap_or(rest))
            .case_insensitive(ignore_case || asks_any_case)
            .build();
        Ok(Self {
            regex: regex.map_err(|_| invalid())?,
            starts_word: start.is_some(),
            ends_word: end.is_some(),
        })
    }

    /// Each match in one line, with its range.
    pub fn matches<'a>(
        &self,
        line: &'a str,
    ) -> impl Iterator<Item = (std::ops::Range<usize>, Captures<'a>)> {
        self.regex.captures_iter(line).filter_map(move |captures| {
            let range = captures.get(0)?.range();
            let (before, rest) = line.split_at(range.start);
            let (upto, after) = line.split_at(range.end);
            let starts = !before.ends_with(is_word) && rest.starts_with(is_word);
            let ends = upto.ends_with(is_word) && !after.starts_with(is_word);
            ((starts || !self.starts_word) && (ends || !self.ends_word))
                .then_some((range, captures))
        })
    }
}

/// The pattern in `regex_lite`'s syntax, and whether it holds `\c`.
fn translate(source: &str) -> Option<(String, bool)> {
    let (mut regex, mut very_magic, mut ignore_case) = (String::new(), false, false);
    let mut rest = source.chars();
    while let Some(first) = rest.next() {
        let escaped = first == '\\';
        let character = if escaped { rest.next().unwrap_or('\\') } else { first };
        let branch_starts = regex.is_empty() || regex.ends_with(['(', '|']);
        let ahead = rest.as_str();
        match character {
            _ if SPECIAL_WHEN_ESCAPED.contains(character) && escaped != very_magic => {
                match character {
                    '<' => regex += r"\b{start}",
                    '>' => regex += r"\b{end}",
                    '=' => regex.push('?'),
                    '{' => {
                        let (bounds, after) = ahead.split_once('}')?;
                        regex += &repetition(bounds.trim_end_matches('\\'));
                        rest = after.chars();
                    }
                    _ => regex.push(character),
                }
            }
            'v' if escaped => very_magic = true,
            'c' | 'C' if escaped => ignore_case = character == 'c',
            'd' | 'D' | 's' | 'S' | 'w' | 'W' | 't' if escaped => regex.extend(['\\', character]),
            'a' if escaped => regex += "[A-Za-z]",
            'l' if escaped => regex += "[a-z]",
            'u' if escaped => regex += "[A-Z]",
            _ if escaped && (character.is_ascii_alphanumeric() || "_%@".contains(character)) => {
                return None;
            }
            '.' if !escaped => regex.push('.'),
            '*' if !escaped && !branch_starts => regex.push('*'),
            '^' if !escaped && branch_starts => regex.push('^'),
            '$' if !escaped
                && (very_magic
                    || ahead.is_empty()
                    || ahead.starts_with(r"\|")
                    || ahead.starts_with(r"\)")) =>
            {
                regex.push('$')
            }
            '[' if !escaped => match ahead.split_once(']') {
                Some((class, after)) if !class.is_empty() => {
                    regex += &format!("[{}]", class.replace('[', r"\["));
                    rest = after.chars();
                }
                _ => regex += r"\[",
            },
            _ => regex += &regex_lite::escape(character.encode_utf8(&mut [0; 4])),
        }
    }
    Some((regex, ignore_case))
}

/// `\{2,3}` and the like, where a leading `-` asks for as few as possible.
fn repetition(bounds: &str) -> String {
    let lazy = if bounds.starts_with('-') { "?" } else { "" };
    match bounds.trim_start_matches('-') {
        "" => format!("*{lazy}"),
        bounds => format!("{{{}{bounds}}}{lazy}", if bounds.starts_with(',') { "0" } else { "" }),
    }
}

impl Vim {
    /// Makes `source` the pattern that `n` looks for; an empty one means the previous. Without a
    /// direction, the previous one stays.
    pub(super) fn remember_search(
        &mut self,
        source: &str,
        forward: Option<bool>,
    ) -> Outcome<String> {
        let source =
            if source.is_empty() { self.previous_search()?.source.clone() } else { source.into() };
        let forward =
            forward.or(self.last_search.as_ref().map(|last| last.forward)).unwrap_or(true);
        self.last_search = Some(Search { source: source.clone(), forward });
        self.registers.set(LAST_SEARCH, Register::characters(&source));
        Ok(source)
    }

    fn previous_search(&self) -> Outcome<&Search> {
        self.last_search
            .as_ref()
            .ok_or_else(|| Refusal::Because("Nothing has been searched for yet".into()))
    }

    /// Where the `count`th match from `from` starts, wrapping around.
    pub(super) fn search(
        &self,
        view: &View,
        from: usize,
        reverse: bool,
        count: usize,
    ) -> Outcome<usize> {
        let Search { source, forward } = self.previous_search()?;
        let pattern = Pattern::new(source, false)?;
        let mut starts = Vec::new();
        for line in 0..=view.last {
            let start = view.line_start(line);
            starts.extend(pattern.matches(&view.line(line)).map(|(range, _)| start + range.start));
        }
        if starts.is_empty() {
            return Err(not_found(source));
        }
        let place = |at| view.on_character(view.snap(at));
        let index = if *forward != reverse {
            starts.partition_point(|&at| place(at) <= from) + count - 1
        } else {
            starts.partition_point(|&at| at < from) + starts.len() - count % starts.len()
        };
        Ok(view.snap(starts[index % starts.len()]))
    }

    /// Searches for the word under the cursor, or the next in its line.
    pub(super) fn search_word(
        &mut self,
        view: &View,
        forward: bool,
        count: usize,
    ) -> Outcome<usize> {
        let runs = words::runs(view, view.cursor_line(), Words::Small);
        let next =
            |class| runs.iter().find(|run| run.class == class && run.range.end > view.cursor());
        let run = next(Class::Word).or_else(|| next(Class::Punctuation));
        let run = run.ok_or_else(|| Refusal::Because("No word under the cursor".into()))?;
        let text = view.slice(run.range.clone());
        let source = match run.class {
            Class::Word => format!(r"\<{text}\>"),
            _ => text
                .chars()
                .flat_map(|c| r"\.*[^$".contains(c).then_some('\\').into_iter().chain([c]))
                .collect(),
        };
        self.remember_search(&source, Some(forward))?;
        self.search(view, run.range.start, false, count)
    }
}

pub(super) fn not_found(source: &str) -> Refusal {
    Refusal::Because(format!("Pattern not found: {source}"))
}
