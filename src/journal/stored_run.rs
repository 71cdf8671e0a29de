//! A run as the journal stores it. These types are the format, so that no change to a report can
//! change it unnoticed: the conversions below stop compiling instead.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ids::Hash;
use super::run;
use crate::ordering::IntoMap;
use crate::problem::{self, Level};
use crate::report;

/// Converts between a stored type and the type used in memory, in either direction.
trait Convert<T> {
    fn convert(self) -> T;
}

macro_rules! stored_enum {
    ($name:ident for $live:path { $($variant:ident),* }) => {
        #[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum $name { $($variant),* }

        impl Convert<$live> for $name {
            fn convert(self) -> $live {
                match self { $(Self::$variant => <$live>::$variant),* }
            }
        }

        impl Convert<$name> for $live {
            fn convert(self) -> $name {
                match self { $(Self::$variant => $name::$variant),* }
            }
        }
    };
}

macro_rules! stored_struct {
    ($name:ident for $live:path { $($(#[$rule:meta])* $field:ident: $kind:ty),* $(,)? }) => {
        #[derive(Serialize, Deserialize)]
        struct $name { $($(#[$rule])* $field: $kind),* }

        impl Convert<$live> for $name {
            fn convert(self) -> $live {
                $live { $($field: self.$field.convert()),* }
            }
        }

        impl Convert<$name> for $live {
            fn convert(self) -> $name {
                $name { $($field: self.$field.convert()),* }
            }
        }
    };
}

macro_rules! stored_as_it_is {
    ($($kind:ty),*) => {$(
        impl Convert<Self> for $kind {
            fn convert(self) -> Self {
                self
            }
        }
    )*};
}

stored_as_it_is!(bool, u32, usize, String, Level, Hash);

stored_enum!(Purpose for run::Purpose { Run, Debug, Submit, ExamResult });
stored_enum!(Group for problem::Group { Public, Candidate, Hidden });
stored_enum!(Verdict for report::Verdict { Passed, Unfinished, Failed, Empty });
stored_enum!(Status for report::Status { Passed, Incomplete, Failed, Timeout, Interrupted });
stored_enum!(Outcome for report::Outcome {
    Passed, Failed, Error, Unfinished, Skipped, Timeout, MemoryLimit, Interrupted
});

stored_struct!(Counts for report::Counts { tests: u32, failures: u32, errors: u32, skipped: u32 });
stored_struct!(LevelCounts for report::LevelCounts { level: Level, counts: Counts });
stored_struct!(Probe for report::Probe { level: Level, verdict: Verdict, counts: Counts });
stored_struct!(Score for report::Score { earned: u32, possible: u32 });
stored_struct!(LevelChoice for report::LevelChoice {
    level: Level,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    only: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    question: bool,
    unfinished: Option<Level>,
    reason: String,
});
stored_struct!(Case for run::CaseRecord {
    group: Group,
    id: String,
    name: String,
    level: Level,
    outcome: Outcome,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    message: Option<String>,
});
stored_struct!(Run for run::RunRecord {
    purpose: Purpose,
    version: BTreeMap<String, Hash>,
    edits: usize,
    level: LevelChoice,
    probes: Vec<Probe>,
    status: Status,
    groups: BTreeMap<Group, Counts>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hidden_levels: Vec<LevelCounts>,
    cases: Vec<Case>,
    score: Option<Score>,
    backend: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    accepted: Option<bool>,
});

impl<A: Convert<B>, B> Convert<Option<B>> for Option<A> {
    fn convert(self) -> Option<B> {
        self.map(A::convert)
    }
}

impl<A: Convert<B>, B> Convert<Vec<B>> for Vec<A> {
    fn convert(self) -> Vec<B> {
        self.into_iter().map(A::convert).collect()
    }
}

impl<K: Convert<L>, V: Convert<W>, L: Ord, W> Convert<BTreeMap<L, W>> for BTreeMap<K, V> {
    fn convert(self) -> BTreeMap<L, W> {
        self.into_iter().map(|(key, value)| (key.convert(), value.convert())).into_map()
    }
}

impl Serialize for run::RunRecord {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Convert::<Run>::convert(self.clone()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for run::RunRecord {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Run::deserialize(from).map(Run::convert)
    }
}
