//! Completion without a server: the file's own words, then the language's keywords.

use std::collections::HashSet;

use super::Completion;
use crate::exercise::Language;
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
    words.sort_by_key(|&(distance, _)| distance);

    let keywords: Vec<_> = keywords(language).split_whitespace().collect();
    let mut seen: HashSet<_> = keywords.iter().copied().collect();
    let name = |word: &str| {
        word.chars().nth(1).is_some() && word.starts_with(|c: char| c.is_alphabetic() || c == '_')
    };
    let words =
        words.into_iter().map(|(_, word)| word).filter(|word| name(word) && seen.insert(word));
    let member = text[..typed.start].ends_with('.');
    let keywords = keywords.iter().filter(|_| !member).map(|&keyword| (keyword, "keyword"));
    (words.take(MAX_WORDS).map(|word| (word, "word")).chain(keywords))
        .map(|(word, kind)| Completion {
            label: word.into(),
            insert: word.into(),
            kind,
            detail: String::new(),
        })
        .collect()
}

fn keywords(language: Language) -> &'static str {
    match language {
        Language::Python => {
            "False None True and as assert async await break case class continue def del elif else
            except finally for from global if import in is lambda match nonlocal not or pass raise
            return try while with yield"
        }
        Language::JavaScript | Language::TypeScript => {
            "async await break case catch class const constructor continue default delete do else
            export extends false finally for function if import in instanceof let new null of return
            static super switch this throw true try typeof undefined var void while yield"
        }
        Language::Php => {
            "abstract array as break case catch class const continue default do echo else elseif enum
            extends false finally fn for foreach function if implements instanceof interface match
            namespace new null private protected public readonly return static switch throw true try
            use while yield"
        }
        Language::Java => {
            "abstract boolean break byte case catch char class continue default do double else enum
            extends false final finally float for if implements import instanceof int interface long
            new null private protected public record return short static super switch this throw
            throws true try var void while"
        }
        Language::Cpp => {
            "auto bool break case catch char class const constexpr continue default delete do double
            else enum explicit false float for if include inline int long namespace new nullptr
            operator override private protected public return short sizeof static struct switch
            template this throw true try typename unsigned using virtual void while"
        }
        Language::Go => {
            "break case chan const continue default defer else fallthrough false for func go goto if
            import interface map nil package range return select struct switch true type var"
        }
        Language::Rust => {
            "Self as break const continue crate dyn else enum false fn for if impl in let loop match
            mod move mut pub ref return self static struct super trait true type use where while"
        }
    }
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
