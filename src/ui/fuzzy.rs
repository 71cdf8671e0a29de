//! Matches what was typed against names and labels, for the home screen and every picker.

use std::borrow::Cow;
use std::cmp::Reverse;

use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use crate::coach::query;

/// How a text matches, from the best way to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    Whole,
    Start,
    Inside,
    /// Each typed word is somewhere in it.
    Words,
    /// Each typed word is somewhere in its keywords.
    Keywords,
    /// Each typed word's letters are in it, in order.
    Letters,
}

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(Way, Reverse<u32>);

pub struct Search {
    typed: String,
    pattern: Pattern,
    matcher: Matcher,
    characters: Vec<char>,
}

impl Search {
    pub fn new(typed: &str) -> Self {
        let typed = typed.trim().to_lowercase();
        let pattern =
            Pattern::new(&typed, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy);
        let mut config = Config::DEFAULT;
        config.prefer_prefix = true;
        Self { typed, pattern, matcher: Matcher::new(config), characters: Vec::new() }
    }

    /// `keywords` are in lower case. They are too long for scattered letters to mean anything, so
    /// only whole typed words are looked for in them. With nothing typed, every text ranks alike.
    pub fn rank(&mut self, text: &str, keywords: &str) -> Option<Rank> {
        if self.typed.is_empty() {
            return Some(Rank(Way::Whole, Reverse(0)));
        }
        let has_words = |text: &str| query::has_words(text, &self.typed);
        let haystack = Utf32Str::new(text, &mut self.characters);
        let Some(score) = self.pattern.score(haystack, &mut self.matcher) else {
            return has_words(keywords).then_some(Rank(Way::Keywords, Reverse(0)));
        };
        let is_lower = text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let text = if is_lower { Cow::Borrowed(text) } else { text.to_lowercase().into() };
        let (way, score) = match text.find(&self.typed) {
            Some(0) if text.len() == self.typed.len() => (Way::Whole, score),
            Some(0) => (Way::Start, score),
            Some(_) => (Way::Inside, score),
            None if has_words(&text) => (Way::Words, score),
            None if has_words(keywords) => (Way::Keywords, 0),
            None => (Way::Letters, score),
        };
        Some(Rank(way, Reverse(score)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn closer_matches_come_first() {
        let texts = ["p_a_r_k", "ski", "car_park", "parking", "Park", "rope"];
        let mut search = Search::new(" PARK ");
        let mut rank = |text| search.rank(text, if text == "ski" { "a snow park" } else { "" });
        let mut found: Vec<_> = texts.into_iter().filter_map(|it| Some((rank(it)?, it))).collect();
        found.sort();
        let found: Vec<_> = found.into_iter().map(|(_, text)| text).collect();
        assert_eq!(found, ["Park", "parking", "car_park", "ski", "p_a_r_k"]);
        assert!(Search::new("cafe").rank("Café_menu", "").is_some());
        assert!(Search::new("lock prcl").rank("parcel_lockers", "").is_some());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_part_of_a_text_finds_it(start in "[a-cÉé語_ ]{0,6}", part in "[a-cÉé語_!^$' ]{1,6}") {
            let text = format!("{start}{part}");
            prop_assert!(Search::new(&part).rank(&text, "").is_some());
        }
    }
}
