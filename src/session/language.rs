//! Which language an exercise is solved in.

use anyhow::Result;

use super::drawn_set;
use crate::config::Config;
use crate::exercise::Exercise;
use crate::journal::History;
use crate::language::Language;

/// `exercise` in the language that was `asked` for; else that of the latest attempt; else the one
/// in the settings; else its own. For a set that is drawn, this is its current draw.
pub fn in_chosen_language(exercise: Exercise, asked: Option<Language>) -> Result<Exercise> {
    let is_drawn = !exercise.manifest.draw.is_empty();
    let exercise = if is_drawn { drawn_set::current(&exercise)? } else { exercise };
    if let Some(language) = asked {
        return exercise.in_language(language);
    }
    if exercise.manifest.languages().len() == 1 {
        return Ok(exercise);
    }
    let history = History::of(&exercise);
    let language = match history.latest() {
        Some(latest) => history.language_of(latest, &exercise),
        // Work that was done with no attempt, in the author's language, is not passed over.
        None if exercise.dir.join(exercise.entry()).exists() && is_worked_on(&exercise) => None,
        None => Config::load()?.language(),
    };
    exercise.in_language(language.unwrap_or(exercise.own_language()))
}

fn is_worked_on(exercise: &Exercise) -> bool {
    exercise.solution_files().ok() != exercise.starter(None)
}
