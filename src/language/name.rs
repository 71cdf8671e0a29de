//! The names of the languages, of the modes of testing and of the test frameworks.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum Language {
    Python,
    JavaScript,
    TypeScript,
    Php,
    Java,
    #[value(alias = "c++")]
    Cpp,
    Go,
    Rust,
}

/// How an exercise is tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Tests call the solution through a test framework
    Unit,
    /// Cases are lists of calls on one interface, which any language can implement
    Calls,
    /// Cases feed standard input and compare standard output
    Io,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum Framework {
    Unittest,
    Pytest,
    Jest,
    PhpUnit,
    JUnit,
    GoogleTest,
}

impl Language {
    pub const ALL: [Self; 8] = [
        Self::Python,
        Self::JavaScript,
        Self::TypeScript,
        Self::Php,
        Self::Java,
        Self::Cpp,
        Self::Go,
        Self::Rust,
    ];
}

/// Each of these displays as it is spelled in `exercise.toml`.
macro_rules! display_as_spelled {
    ($($name:ty),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(&format!("{self:?}").to_lowercase())
            }
        }
    )*};
}

display_as_spelled!(Language, Mode, Framework);
