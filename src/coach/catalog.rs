//! The exercises and their skills, numbered so that choosing among thousands is quick.

use std::collections::HashMap;
use std::ops::Range;

use crate::exercise::Listing;

/// The bundled exercise that teaches the keys.
pub const FIRST_STEPS: &str = "first_steps";

/// An index into [`Catalog::listings`].
pub type ExerciseId = usize;
/// An index into [`Catalog::skills`].
pub type SkillId = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// An exercise that names none of the three counts as medium.
    pub fn of(listing: &Listing) -> Self {
        let word = listing.difficulty.as_deref().unwrap_or_default().trim();
        Self::ALL
            .into_iter()
            .find(|it| it.word().eq_ignore_ascii_case(word))
            .unwrap_or(Self::Medium)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(super) fn harder(self) -> Self {
        if self == Self::Easy { Self::Medium } else { Self::Hard }
    }

    pub(super) fn easier(self) -> Self {
        if self == Self::Hard { Self::Medium } else { Self::Easy }
    }

    /// How far this is from `wanted`. Of two equally far, the easier is nearer.
    pub(super) fn distance(self, wanted: Self) -> u8 {
        2 * (self as u8).abs_diff(wanted as u8) + u8::from(self > wanted)
    }
}

#[derive(Default)]
pub struct Catalog {
    /// By name.
    pub listings: Vec<Listing>,
    pub skills: Vec<String>,
    pub difficulties: Vec<Difficulty>,
    /// Each exercise's part of `skill_ids`.
    ranges: Vec<Range<usize>>,
    skill_ids: Vec<SkillId>,
}

impl Catalog {
    pub fn new(listings: Vec<Listing>) -> Self {
        let (mut catalog, mut ids) = (Self::default(), HashMap::new());
        for listing in &listings {
            let start = catalog.skill_ids.len();
            for skill in listing.skills.iter().filter(|skill| !skill.is_empty()) {
                let id = *ids.entry(skill.as_str()).or_insert_with(|| {
                    catalog.skills.push(skill.clone());
                    catalog.skills.len() - 1
                });
                if !catalog.skill_ids[start..].contains(&id) {
                    catalog.skill_ids.push(id);
                }
            }
            catalog.ranges.push(start..catalog.skill_ids.len());
            catalog.difficulties.push(Difficulty::of(listing));
        }
        Self { listings, ..catalog }
    }

    pub fn find(&self, name: &str) -> Option<ExerciseId> {
        self.listings.binary_search_by(|listing| listing.name.as_str().cmp(name)).ok()
    }

    pub fn skills_of(&self, exercise: ExerciseId) -> &[SkillId] {
        &self.skill_ids[self.ranges[exercise].clone()]
    }
}
