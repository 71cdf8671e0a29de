//! The user's `config.toml`. `docs/settings.md` lists every key.

mod judge0;
mod judge0_host;
mod judge0_section;
pub mod rubric;

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use etcetera::BaseStrategy;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

pub use judge0_host::Judge0Host;

use crate::exercise::read_text;
use crate::language::Language;
use crate::system::{Readers, replace};
use crate::text::editing::Style;
use crate::text::{Buffer, without_bom};

/// A TOML file's text, kept so that a mistake found later can still be named with its line.
#[derive(Clone, Default)]
pub struct Source {
    path: PathBuf,
    text: String,
}

impl Source {
    pub fn new(path: &Path, text: &str) -> Self {
        Self { path: path.into(), text: without_bom(text).into() }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text)
            .map_err(|error| self.mistake(error.span().unwrap_or(0..0), error.message()))
    }

    pub fn mistake(&self, span: Range<usize>, what: impl Display) -> anyhow::Error {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        anyhow!("{}, line {line}: {what}", self.path.display())
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub theme: Option<Spanned<String>>,
    /// The language for exercises that take any.
    language: Option<Spanned<String>>,
    pub vim: bool,
    /// `None` follows each file.
    indent: Option<Indent>,
    pub assist: Assist,
    servers: BTreeMap<Spanned<String>, Vec<Vec<String>>>,
    /// The keys of each command that does not keep its usual ones.
    pub keys: BTreeMap<Spanned<String>, Keys>,
    compiler_flags: BTreeMap<Spanned<String>, Vec<String>>,
    judge0: judge0_section::Section,
    #[serde(skip)]
    pub source: Source,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "give a key such as \"ctrl+t\", or a list of keys")]
pub enum Keys {
    One(String),
    Many(Vec<String>),
}

impl Keys {
    pub fn as_slice(&self) -> &[String] {
        match self {
            Self::One(key) => std::slice::from_ref(key),
            Self::Many(keys) => keys,
        }
    }
}

/// Which assistance is allowed.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assist {
    pub completion: bool,
    pub parameter_hints: bool,
    pub lint: bool,
    pub hints: bool,
    pub bracket_pairs: bool,
    pub race: bool,
}

impl Default for Assist {
    fn default() -> Self {
        Self {
            completion: true,
            parameter_hints: true,
            lint: true,
            hints: true,
            bracket_pairs: true,
            race: true,
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "toml::Value")]
struct Indent(String);

impl TryFrom<toml::Value> for Indent {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        match value {
            toml::Value::Integer(spaces @ 1..=8) => Ok(Self(" ".repeat(spaces as usize))),
            toml::Value::String(word) if word.eq_ignore_ascii_case("tab") => Ok(Self("\t".into())),
            _ => Err("indent is a number of spaces from 1 to 8, or \"tab\""),
        }
    }
}

impl Config {
    /// The folder of the settings, the user's themes and the SSH host key.
    pub fn folder() -> Result<PathBuf> {
        Ok(etcetera::choose_base_strategy()?.config_dir().join("greenroom"))
    }

    pub fn load() -> Result<Self> {
        let path = Self::folder()?.join("config.toml");
        if !path.exists() {
            return Ok(Self::default());
        }
        let source = Source::new(&path, &read_text(&path)?);
        let config: Self = source.parse()?;
        let mut languages =
            config.servers.keys().chain(config.judge0.languages.keys()).chain(&config.language);
        if let Some(name) = languages.find(|name| language_named(name).is_none()) {
            return Err(source
                .mistake(name.span(), format!("`{name}` is not one of Greenroom's languages")));
        }
        for name in config.compiler_flags.keys() {
            if !language_named(name).is_some_and(|language| language.facts().compiled) {
                let what = format!("`{name}` takes no compiler flags; cpp, java, go and rust do");
                return Err(source.mistake(name.span(), what));
            }
        }
        Ok(Self { source, ..config })
    }

    pub fn language(&self) -> Option<Language> {
        self.language.as_ref().and_then(language_named)
    }

    /// Sets `language` in the user's file, and leaves the rest of it as it is.
    pub fn remember_language(language: Language) -> Result<()> {
        let Self { source, language: written, .. } = Self::load()?;
        let mut text = source.text;
        match written {
            Some(written) => text.replace_range(written.span(), &format!("\"{language}\"")),
            None => text.insert_str(0, &format!("language = \"{language}\"\n")),
        }
        let folder = Self::folder()?;
        std::fs::create_dir_all(&folder)?;
        let write = |file: &mut std::fs::File| Ok(file.write_all(text.as_bytes())?);
        replace(&folder.join("config.toml"), Readers::Usual, write)
            .context("cannot write config.toml")
    }

    /// What to add to each language's compiler command.
    pub fn compiler_flags(&self) -> HashMap<Language, Vec<String>> {
        let sections = self.compiler_flags.iter();
        sections.filter_map(|(name, flags)| Some((language_named(name)?, flags.clone()))).collect()
    }

    /// The language servers to start in the place of the usual ones.
    pub fn servers(&self, language: Language) -> Option<&[Vec<String>]> {
        self.servers
            .iter()
            .find(|(name, _)| language_named(name) == Some(language))
            .map(|(_, servers)| &servers[..])
    }

    /// How to write in `file`. Unless the settings say, it is indented as its first lines are.
    pub fn style(&self, file: &str, text: &Buffer) -> Style {
        let language = Language::of_path(file);
        let indent = self.indent.as_ref().map(|indent| indent.0.clone()).or_else(|| {
            let mut indentations =
                (0..text.line_count().min(50)).map(|line| text.indentation(line));
            let first = indentations.find(|blanks| blanks.len() > 1 || blanks == "\t")?;
            matches!(&*first, "\t" | "  ").then_some(first)
        });
        Style {
            indent: indent.unwrap_or_else(|| "    ".into()),
            comment: language.map_or("#", |it| it.facts().line_comment),
            indented_blocks: language.is_some_and(|it| it.facts().indented_blocks),
            pairs: self.assist.bracket_pairs && language.is_some(),
        }
    }
}

fn language_named(name: &Spanned<String>) -> Option<Language> {
    clap::ValueEnum::from_str(name.get_ref(), true).ok()
}
