//! A search for exercises: words to match, and filters such as `skill:graphs`.

use std::borrow::Cow;

use clap::ValueEnum;

use super::catalog::Difficulty;
use super::progress::{SkillProgress, State};
use super::state::Coach;
use crate::exercise::{Kind, Listing};

const KEYS: [&str; 4] = ["kind", "difficulty", "skill", "state"];
const STATES: [&str; 5] = ["new", "unfinished", "tried", "unsolved", "solved"];

/// A filter's value may be cut short. Of several with one key, any may hold.
pub struct Query {
    pub words: String,
    /// The values for each of [`KEYS`].
    filters: [Vec<String>; 4],
}

impl Query {
    pub fn parse(typed: &str) -> Self {
        let mut query = Self { words: String::new(), filters: Default::default() };
        for word in typed.to_lowercase().split_whitespace() {
            match key_of(word) {
                Some((key, value)) => query.filters[key].push(value.into()),
                None => query.words += &format!("{word} "),
            }
        }
        query
    }

    pub fn admits(&self, coach: &Coach, exercise: usize) -> bool {
        let ([kinds, difficulties, skills, states], listing) =
            (&self.filters, &coach.listings()[exercise]);
        let has = |values: &[String], word: &str| values.iter().any(|it| word.starts_with(&**it));
        let has_state = || {
            let word = match coach.state(exercise) {
                State::New => "new",
                State::Unfinished => "unfinished",
                State::Tried => "tried",
                State::Solved => "solved",
            };
            has(states, word)
                || has(states, if coach.is_solved(exercise) { "solved" } else { "unsolved" })
        };
        (kinds.is_empty() || has(kinds, &listing.kind.to_string()))
            && (difficulties.is_empty() || has(difficulties, Difficulty::of(listing).word()))
            && (skills.is_empty() || listing.skills.iter().any(|it| has(skills, &one_word(it))))
            && (states.is_empty() || has_state())
    }
}

fn key_of(word: &str) -> Option<(usize, &str)> {
    let (key, value) = word.split_once(':')?;
    Some((KEYS.iter().position(|known| known.eq_ignore_ascii_case(key))?, value))
}

fn one_word(skill: &str) -> Cow<'_, str> {
    if skill.contains(' ') { skill.replace(' ', "-").into() } else { skill.into() }
}

/// What was `typed`, with `filter` in the place of any that has its key.
pub fn with_filter(typed: &str, filter: &str) -> String {
    let key = |word| key_of(word).map(|(key, _)| key);
    let kept = typed.split_whitespace().filter(|word| key(word) != key(filter));
    kept.chain([filter]).map(|word| format!("{word} ")).collect()
}

/// Every filter that there is.
pub fn filters(skills: &[SkillProgress]) -> Vec<String> {
    let mut names: Vec<_> = skills.iter().map(|skill| one_word(&skill.name)).collect();
    names.sort();
    (Kind::value_variants().iter().map(|kind| format!("kind:{kind}")))
        .chain(Difficulty::ALL.map(|it| format!("difficulty:{}", it.word())))
        .chain(STATES.map(|state| format!("state:{state}")))
        .chain(names.iter().map(|name| format!("skill:{name}")))
        .collect()
}

/// Whether each word that was `typed` is somewhere in `text`.
pub fn has_words(text: &str, typed: &str) -> bool {
    typed.split_whitespace().all(|word| text.contains(word))
}

/// What a search looks through, in lower case.
pub fn keywords(listing: &Listing) -> String {
    let Listing { name, title, language, difficulty, summary, kind, skills, .. } = listing;
    let (difficulty, skills) = (difficulty.as_deref().unwrap_or_default(), skills.join(" "));
    format!("{name} {title} {language} {kind} {difficulty} {skills} {summary}").to_lowercase()
}
