//! The one place that maps a language's name to its file.

use super::calls::CallsMode;
use super::definition::Definition;
use super::facts::Facts;
use super::name::Language;
use super::{cpp, go, java, javascript, php, python, rust, typescript};

impl Language {
    pub fn definition(self) -> &'static dyn Definition {
        self.calls_mode()
    }

    pub fn calls_mode(self) -> &'static dyn CallsMode {
        match self {
            Self::Python => &python::Python,
            Self::JavaScript => &javascript::JavaScript,
            Self::TypeScript => &typescript::TypeScript,
            Self::Php => &php::Php,
            Self::Java => &java::Java,
            Self::Cpp => &cpp::Cpp,
            Self::Go => &go::Go,
            Self::Rust => &rust::Rust,
        }
    }

    pub fn facts(self) -> &'static Facts {
        self.definition().facts()
    }

    pub fn of_path(path: &str) -> Option<Self> {
        let extension = path.rsplit_once('.')?.1.to_ascii_lowercase();
        let has_it = |language: &Self| language.facts().extensions.contains(&extension.as_str());
        Self::ALL.into_iter().find(has_it)
    }
}
