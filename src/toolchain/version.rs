//! The versions of tools: asking for them, and the oldest that work.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

use super::version_number::is_older;
use super::{Fingerprint, cache_folder, pytest};
use crate::language::Tool;

impl Tool {
    /// The version of the tool at `path`; `None` if it does not start.
    pub(super) fn version(self, path: &Path) -> Option<String> {
        match self {
            Self::Pytest => pytest::find().ok().map(|pytest| pytest.version),
            Self::Jest => package_version(path.parent()?.parent()?),
            Self::Swc | Self::TypeScript => package_version(path),
            Self::JUnit | Self::GoogleTest => Some(path.display().to_string()),
            Self::Go => ask(path, &["version"]),
            Self::Java | Self::Javac => ask(path, &["-version"]),
            _ => ask(path, &["--version"]),
        }
    }

    /// The oldest version that works, and where to get a newer one than the system's.
    fn minimum(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Node => ("18", "https://nodejs.org"),
            Self::Php => ("8.0", "https://www.php.net/downloads"),
            Self::PhpUnit => ("9", "https://phpunit.de"),
            Self::Javac => ("11", "https://adoptium.net"),
            Self::Cxx => ("9", "https://gcc.gnu.org"),
            Self::Go => ("1.13", "https://go.dev/dl"),
            Self::Rustc => ("1.56", "https://rustup.rs"),
            _ => return None,
        })
    }

    /// Fails if the tool at `path` is too old. One that will not say is given the chance to run.
    pub(super) fn require_minimum(self, path: &Path) -> Result<()> {
        let Some((minimum, source)) = self.minimum() else { return Ok(()) };
        // Asking can take longer than a run, so a good answer is remembered.
        let mut key = Fingerprint::default();
        key.add_installed(path).add(minimum);
        let memo = cache_folder().map(|folder| folder.join("versions").join(key.finish()));
        if memo.as_ref().is_ok_and(|memo| memo.exists()) {
            return Ok(());
        }
        let Some(version) = self.version(path) else { return Ok(()) };
        if is_older(&version, minimum) {
            bail!(
                "{} is too old: {} is version {version}; put {minimum} or later first on the \
                 PATH, as from {source}",
                self.name(),
                path.display()
            );
        }
        if let Ok(memo) = memo {
            // Without the memo, the next run only asks again.
            let _ = fs::create_dir_all(memo);
        }
        Ok(())
    }
}

/// The first version number that a program prints, if it runs at all.
pub(super) fn ask(program: &Path, question: &[&str]) -> Option<String> {
    let answer = Command::new(program).args(question).stdin(Stdio::null()).output().ok()?;
    let printed = if answer.stdout.is_empty() { &answer.stderr } else { &answer.stdout };
    let text = String::from_utf8_lossy(printed);
    let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    let version = numbers.find(|word| word.trim_matches('.').contains('.')).unwrap_or_default();
    answer.status.success().then(|| version.into())
}

/// The version of the npm package in a folder.
pub(super) fn package_version(package: &Path) -> Option<String> {
    let manifest = fs::read(package.join("package.json")).ok()?;
    Some(serde_json::from_slice::<serde_json::Value>(&manifest).ok()?["version"].as_str()?.into())
}
