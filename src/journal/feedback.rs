//! What people say about an attempt. These types are part of the stored format.

use serde::{Deserialize, Serialize};

use super::ids::Hash;
use crate::problem::Level;
use crate::system::Millis;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    /// A private note is the interviewer's own, and stays out of bundles until they share it.
    pub private: bool,
    /// The time on the attempt's timeline that the note is about, if not when it was written.
    pub moment: Option<Millis>,
    pub file: Option<String>,
    /// Counts from one.
    pub line: Option<usize>,
    /// It is about the whole attempt, and not about one moment.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub whole: bool,
    /// A note takes the place of an earlier one with its id, and deletes it if it has no text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Hash>,
}

impl Note {
    /// The note with an id. A first version is stored with none, so it gets one from its record.
    pub fn identified(&self, utc_ms: Millis) -> Self {
        let (moment, line) = (self.moment.unwrap_or(0), self.line.unwrap_or(0));
        let first = || Hash::of(&format!("{utc_ms} {moment} {line} {}", self.text));
        Self { id: Some(self.id.clone().unwrap_or_else(first)), ..self.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub text: String,
    /// The level that it is a hint for, if it is one.
    pub hint: Option<Level>,
}

/// One line of a rubric.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    pub criterion: String,
    /// What to look for.
    pub guidance: String,
    /// From 1 to the number of [`Rating::SCALE`].
    pub score: Option<u8>,
    pub remark: String,
}

impl Rating {
    pub const SCALE: [&str; 4] = ["poor", "borderline", "solid", "outstanding"];

    pub fn is_filled(&self) -> bool {
        self.score.is_some() || !self.remark.is_empty()
    }

    /// "3 of 4, solid".
    pub fn score_text(&self) -> Option<String> {
        let score = self.score?;
        let word = Self::SCALE.get(usize::from(score).checked_sub(1)?)?;
        Some(format!("{score} of {}, {word}", Self::SCALE.len()))
    }
}

/// What the candidate of an interview gets, once it is finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shared {
    pub scorecard: bool,
    pub rubric: bool,
    pub notes: bool,
    pub reference: bool,
    pub hidden_failures: bool,
}
