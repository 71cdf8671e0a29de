//! The three groups of tests, and their folders.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::question::without_question;

pub const TESTS: &str = "tests";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    Public,
    Candidate,
    Hidden,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Public, Self::Candidate, Self::Hidden];

    pub fn folder(self) -> String {
        format!("{TESTS}/{self}")
    }

    /// The group whose folder holds `path`, at any depth. The rest of `tests/` is public.
    pub fn of_path(path: &str) -> Option<Self> {
        let mut parts = without_question(path).split('/');
        parts.next().filter(|top| top.eq_ignore_ascii_case(TESTS))?;
        let folder = parts.next()?;
        let named = |group: &Self| folder.eq_ignore_ascii_case(&group.to_string());
        Some(Self::ALL.into_iter().find(named).unwrap_or(Self::Public))
    }
}

impl fmt::Display for Group {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}
