//! The number of a level.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Levels count from one. As "the highest level that …", [`Level::NONE`] says that there is none.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Level(pub u8);

impl Level {
    pub const NONE: Self = Self(0);
    pub const FIRST: Self = Self(1);
    pub const MAX: Self = Self(u8::MAX);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// Every level from the first to this one.
    pub fn and_earlier(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=self.0).map(Self)
    }

    /// How many levels there are from the first to this one.
    pub fn count(self) -> usize {
        self.0.into()
    }

    /// This level's item in a list that has one for each level.
    pub fn pick<T>(self, items: &[T]) -> Option<&T> {
        items.get(self.count().checked_sub(1)?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<NonZeroU8> for Level {
    fn from(number: NonZeroU8) -> Self {
        Self(number.get())
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(number @ 1..) => Ok(Self(number)),
            _ => Err("give the number of a level, from 1"),
        }
    }
}
