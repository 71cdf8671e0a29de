//! Splits a specification, or a file of hints, at its "Level N" headings.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::layout::level_in;
use crate::problem::Level;
use crate::text::without_bom;

/// A specification in Markdown. Without level headings, all of it is `intro`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spec {
    pub title: String,
    pub intro: String,
    pub levels: Vec<SpecLevel>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpecLevel {
    pub number: Level,
    /// What follows "Level N" in the heading.
    pub title: String,
    pub body: String,
}

struct Heading {
    rank: HeadingLevel,
    text: String,
    span: Range<usize>,
}

impl Spec {
    pub fn parse(markdown: &str) -> Self {
        let markdown = without_bom(markdown).replace("\r\n", "\n");
        let mut spec = Self::default();
        let mut start = 0;
        let mut level_rank = HeadingLevel::H6;
        for heading in headings(&markdown) {
            let before = &markdown[start..heading.span.start];
            let last = spec.levels.last().map_or(Level::NONE, |level| level.number);
            // "Level 2 examples" inside level 2 starts nothing.
            let number = level_in(&heading.text.to_lowercase())
                .filter(|&number| number > last && heading.rank <= level_rank);
            if let Some(number) = number {
                spec.close_section(before);
                let title = (heading.text.trim_start_matches(|c: char| !c.is_ascii_digit()))
                    .trim_start_matches(|c: char| c.is_ascii_digit())
                    .trim_start_matches(|c: char| c.is_whitespace() || ":.-–—·".contains(c));
                spec.levels.push(SpecLevel { number, title: title.into(), body: String::new() });
                level_rank = heading.rank;
            } else if start == 0 && heading.rank == HeadingLevel::H1 && before.trim().is_empty() {
                spec.title = heading.text;
            } else {
                continue;
            }
            start = heading.span.end;
        }
        spec.close_section(&markdown[start..]);
        spec
    }

    fn close_section(&mut self, text: &str) {
        let last = self.levels.last_mut();
        let section = last.map_or(&mut self.intro, |level| &mut level.body);
        *section = text.trim_start_matches('\n').trim_end().into();
    }
}

fn headings(markdown: &str) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut text = String::new();
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            Event::End(TagEnd::Heading(rank)) => {
                headings.push(Heading { rank, text: text.trim().into(), span })
            }
            _ => {}
        }
    }
    headings
}

/// The outermost list items of a section, each without its bullet and indentation.
pub fn list_items(markdown: &str) -> Vec<String> {
    let mut items = Vec::new();
    let mut taken = 0;
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        if event != Event::Start(Tag::Item) || span.start < taken {
            continue;
        }
        taken = span.end;
        let item = markdown[span].trim();
        let text = (item.split_once(char::is_whitespace)).map_or("", |(_, text)| text.trim_start());
        let indent = format!("\n{}", " ".repeat(item.len() - text.len()));
        items.push(text.replace(&indent, "\n"));
    }
    items
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn only_real_headings_of_later_levels_start_a_level() {
        let spec = Spec::parse(
            "\u{feff}# Lockers\r\nIntro\r\n```\r\n## Level 9\r\n```\r\n## Level 1: Store\r\nOne\r\n\
             ### Level 2 preview\r\n## LEVEL 2 — `Rank`\r\nTwo\r\n",
        );
        assert_eq!(spec.title, "Lockers");
        assert_eq!(spec.intro, "Intro\n```\n## Level 9\n```");
        let levels: Vec<_> = (spec.levels.iter())
            .map(|level| (level.number.0, level.title.as_str(), level.body.as_str()))
            .collect();
        assert_eq!(levels, [(1, "Store", "One\n### Level 2 preview"), (2, "Rank", "Two")]);
    }

    #[test]
    fn a_hint_keeps_its_later_lines_and_inner_lists() {
        let items = list_items("- one\n  more\n  - inner\n- two\n");
        assert_eq!(items, ["one\nmore\n- inner", "two"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn levels_of_any_text_ascend(text in "(#{1,3} |Level [0-9]|\n|\r\n|===|> |- |```|é| ){0,40}") {
            let spec = Spec::parse(&text);
            prop_assert!(spec.levels.is_sorted_by(|a, b| a.number < b.number));
            prop_assert!(list_items(&text).iter().all(|item| item.len() < text.len()));
        }
    }
}
