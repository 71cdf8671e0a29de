//! The compilers, interpreters and frameworks that runs need: where each is, and how to get it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::{find, folder, pytest, python};
use crate::language::{Framework, Language, Tool};
use crate::system::os;

impl Tool {
    /// What running a language takes, with a framework or in I/O mode.
    pub fn needed_for(language: Language, framework: Option<Framework>) -> Vec<Self> {
        let framework = framework.and_then(|framework| match framework {
            Framework::Unittest => None,
            Framework::Pytest => Some(Self::Pytest),
            Framework::Jest => Some(Self::Jest),
            Framework::PhpUnit => Some(Self::PhpUnit),
            Framework::JUnit => Some(Self::JUnit),
            Framework::GoogleTest => Some(Self::GoogleTest),
        });
        language.facts().tools.iter().copied().chain(framework).collect()
    }

    /// The tool's path on this machine; the error says how to get it, or a newer one.
    pub fn locate(self) -> Result<PathBuf> {
        let path = self.installed()?;
        self.require_minimum(&path)?;
        Ok(path)
    }

    /// The tool's path, whatever its version.
    pub(super) fn installed(self) -> Result<PathBuf> {
        let existing = |path: PathBuf| path.exists().then_some(path);
        let package = |path: &str| existing(folder().ok()?.join("node/node_modules").join(path));
        let found = match self {
            Self::Python => return python(),
            Self::Pytest => return Ok(pytest::find()?.python),
            Self::PytestFolder => return Ok(pytest::find()?.folder),
            Self::Node => find("node"),
            Self::Jest => package("jest/bin/jest.js"),
            Self::Swc => package("@swc/core"),
            Self::TypeScript => package("typescript"),
            Self::Php => find("php"),
            Self::PhpUnit => find("phpunit"),
            // The runtime must match the compiler, so it is taken from beside it.
            Self::Java => find("javac")
                .and_then(|javac| existing(javac.canonicalize().ok()?.with_file_name("java")))
                .or_else(|| find("java")),
            Self::Javac => find("javac"),
            Self::JUnit => (folder().into_iter().chain(["/usr/share/java".into()]))
                .find_map(|dir| existing(dir.join(JUNIT_JAR))),
            Self::Cxx => find("g++").or_else(|| find("clang++")),
            Self::GoogleTest => (os::PACKAGE_PREFIXES.map(PathBuf::from))
                .into_iter()
                .find(|prefix| prefix.join("include/gtest/gtest.h").exists()),
            Self::Gold => find("ld.gold"),
            Self::Go => find("go"),
            Self::Rustc => find("rustc").map(|rustc| behind_rustup(&rustc).unwrap_or(rustc)),
        };
        found.with_context(|| {
            format!("{} was not found; install it with `{}`", self.name(), self.remedy())
        })
    }

    /// The command that installs this tool.
    pub fn remedy(self) -> String {
        let (apt, brew) = match self {
            Self::Pytest | Self::PytestFolder => return "greenroom setup python".into(),
            Self::Jest => return "greenroom setup javascript".into(),
            Self::Swc | Self::TypeScript => return "greenroom setup typescript".into(),
            Self::JUnit if os::USES_HOMEBREW => {
                let jar = folder().unwrap_or_default().join(JUNIT_JAR);
                let jar = shell_words::quote(&jar.to_string_lossy()).into_owned();
                return format!("curl -fL --create-dirs -o {jar} {JUNIT_DOWNLOAD}");
            }
            Self::Python => ("python3 python3-venv", "python"),
            Self::Node => ("nodejs npm", "node"),
            Self::Php => ("php-cli", "php"),
            Self::PhpUnit => ("phpunit", "phpunit"),
            Self::Java | Self::Javac => ("default-jdk-headless", "openjdk"),
            Self::JUnit => ("junit5", ""),
            Self::Cxx => ("g++", "llvm"),
            Self::GoogleTest => ("libgtest-dev", "googletest"),
            Self::Gold => ("binutils", "binutils"),
            Self::Go => ("golang-go", "go"),
            Self::Rustc => ("rustc", "rust"),
        };
        system_install(apt, brew)
    }
}

/// The command that installs a system package, by its names in Debian and in Homebrew.
pub fn system_install(apt: &str, brew: &str) -> String {
    if os::USES_HOMEBREW {
        format!("brew install {brew}")
    } else {
        format!("sudo apt-get install {apt}")
    }
}

const JUNIT_JAR: &str = "junit-platform-console-standalone.jar";
const JUNIT_DOWNLOAD: &str = "https://repo1.maven.org/maven2/org/junit/platform/\
    junit-platform-console-standalone/1.9.1/junit-platform-console-standalone-1.9.1.jar";

/// rustup's proxy never changes when the compiler does, which would leave cached builds stale.
fn behind_rustup(rustc: &Path) -> Option<PathBuf> {
    let answer = Command::new(rustc).args(["--print", "sysroot"]).stdin(Stdio::null()).output();
    let real = Path::new(str::from_utf8(&answer.ok()?.stdout).ok()?.trim()).join("bin/rustc");
    (real.is_absolute() && real.exists()).then_some(real)
}
