//! The questions of a set. Each counts as a level, and has a folder of its own.

use super::level::Level;

/// What an exercise's levels are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LevelKind {
    /// Each builds on those before it.
    #[default]
    Level,
    /// Each stands alone, and they can be solved in any order.
    Question,
}

impl LevelKind {
    pub fn of(is_set: bool) -> Self {
        if is_set { Self::Question } else { Self::Level }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Question => "question",
        }
    }

    /// "Level 2", or "Question 2".
    pub fn title(self, level: Level) -> String {
        match self {
            Self::Level => format!("Level {level}"),
            Self::Question => format!("Question {level}"),
        }
    }

    /// "L2", or "Q2".
    pub fn short(self, level: Level) -> String {
        match self {
            Self::Level => format!("L{level}"),
            Self::Question => format!("Q{level}"),
        }
    }
}

/// The folder of a set's question, such as `q2_tap_timing`.
pub fn question_folder(number: Level, problem: &str) -> String {
    format!("q{number}_{problem}")
}

/// The question whose folder holds `path`, and the path within that folder.
pub fn in_question(path: &str) -> Option<(Level, &str)> {
    let (folder, inside) = path.split_once('/')?;
    let (number, _) = folder.strip_prefix('q')?.split_once('_')?;
    Some((number.parse().ok()?, inside))
}

/// `path` without the folder of its question, if it is in one.
pub fn without_question(path: &str) -> &str {
    in_question(path).map_or(path, |(_, inside)| inside)
}
