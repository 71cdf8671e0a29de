//! The list of languages, on the home screen and the practice screen.

use super::layers::{Choice, Picker};
use crate::language::Language;
use crate::toolchain;

/// A language that cannot run here says what is missing, with the command that installs it.
pub fn language_picker<A: Clone>(
    current: Option<Language>,
    choose: fn(Language) -> A,
) -> Picker<A> {
    let choice = |language: Language| {
        let usual = if Some(language) == current { "in use" } else { "" };
        let detail = toolchain::missing_tool(language).unwrap_or(usual.into());
        Choice::new(language.facts().title, detail, choose(language))
    };
    let start = Language::ALL.iter().position(|language| Some(*language) == current);
    Picker::new("Language", Language::ALL.map(choice).into()).starting_on(start.unwrap_or(0))
}
