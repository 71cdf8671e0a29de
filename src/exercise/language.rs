//! The languages and test frameworks, and the file names that each expects.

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

    pub fn of_path(path: &str) -> Option<Self> {
        let extension = path.rsplit_once('.')?.1.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&extension.as_str()))
    }

    /// File name extensions, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py"],
            Self::JavaScript => &["js", "cjs", "mjs"],
            Self::TypeScript => &["ts"],
            Self::Php => &["php"],
            Self::Java => &["java"],
            Self::Cpp => &["cpp", "cc", "cxx", "h", "hpp"],
            Self::Go => &["go"],
            Self::Rust => &["rs"],
        }
    }

    pub fn line_comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    /// The frameworks that test this language, the default first.
    pub fn frameworks(self) -> &'static [Framework] {
        match self {
            Self::Python => &[Framework::Unittest, Framework::Pytest],
            Self::JavaScript | Self::TypeScript => &[Framework::Jest],
            Self::Php => &[Framework::PhpUnit],
            Self::Java => &[Framework::JUnit],
            Self::Cpp => &[Framework::GoogleTest],
            Self::Go | Self::Rust => &[],
        }
    }

    pub fn default_mode(self) -> Mode {
        match self.frameworks() {
            [] => Mode::Io,
            _ => Mode::Unit,
        }
    }

    pub fn default_entry(self, mode: Mode) -> &'static str {
        match (self, mode) {
            (Self::Python, _) => "solution.py",
            (Self::JavaScript, _) => "solution.js",
            (Self::TypeScript, _) => "solution.ts",
            (Self::Php, _) => "solution.php",
            (Self::Java, _) => "Solution.java",
            (Self::Cpp, Mode::Unit) => "solution.cpp",
            (Self::Cpp, Mode::Io) => "main.cpp",
            (Self::Go, _) => "main.go",
            (Self::Rust, _) => "main.rs",
        }
    }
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

display_as_spelled!(Language, Mode, Framework, super::Group);
