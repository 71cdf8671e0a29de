//! Completion without a server: the file's own words, then the language's keywords.

use std::collections::HashSet;

use super::Completion;
use crate::language::Language;
use crate::ordering::Order;
use crate::text::Buffer;
use crate::text::motion::{is_word, word_at};

const MAX_WORDS: usize = 2000;

/// The words nearest to `offset` come first. The one being typed is left out.
pub fn completions(buffer: &Buffer, offset: usize, language: Language) -> Vec<Completion> {
    let typed = word_at(buffer, offset);
    let text = buffer.to_string();
    let mut words = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(|c| !is_word(c)) {
        let word = piece.trim_end_matches(|c| !is_word(c));
        let end = start + word.len();
        if end != typed.end {
            words.push((
                start.abs_diff(offset).min(end.abs_diff(offset)),
                word.trim_start_matches('\u{feff}'),
            ));
        }
        start += piece.len();
    }
    words.order_by_key(|&(distance, _)| distance);

    let keywords: Vec<_> = language.facts().keywords.split_whitespace().collect();
    let mut seen: HashSet<_> = keywords.iter().copied().collect();
    let name = |word: &str| {
        word.chars().nth(1).is_some() && word.starts_with(|c: char| c.is_alphabetic() || c == '_')
    };
    let words =
        words.into_iter().map(|(_, word)| word).filter(|word| name(word) && seen.insert(word));
    let member = text[..typed.start].ends_with('.');
    let keywords = if member { &[][..] } else { &keywords[..] };
    let keywords = keywords.iter().map(|&keyword| (keyword, "keyword"));
    (words.take(MAX_WORDS).map(|word| (word, "word")).chain(keywords))
        .map(|(word, kind)| Completion {
            label: word.into(),
            insert: word.into(),
            kind,
            detail: String::new(),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(marked: &str) -> Vec<String> {
        let buffer = marked.replace('|', "").as_str().into();
        let items = completions(&buffer, marked.find('|').unwrap(), Language::Python);
        items.into_iter().map(|item| item.insert).collect()
    }

    #[test]
    fn near_words_come_before_far_ones_and_keywords() {
        let words = offered("\u{feff}far = 123\r\nif café: x = ty| + near, café");
        assert_eq!(words[..4], ["near", "café", "far", "False"]);
    }

    #[test]
    fn no_keyword_is_offered_after_a_dot() {
        assert_eq!(offered("if items: items.|"), ["items"]);
    }
}
