//! Tries every tool, and says for each that does not work how to get it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use serde::Serialize;

use super::tool::system_install;
use super::{Tool, find};
use crate::exercise::Language;

#[derive(Serialize)]
pub struct Finding {
    /// A language, or "language servers".
    pub topic: String,
    pub tool: &'static str,
    pub path: Option<PathBuf>,
    pub version: Option<String>,
    /// What is wrong, and the command that mends it.
    pub problem: Option<String>,
}

pub fn diagnose() -> Vec<Finding> {
    let servers = [
        ("ty", "greenroom setup python".into()),
        ("ruff", "greenroom setup python".into()),
        (
            "typescript-language-server",
            "npm install -g typescript typescript-language-server".into(),
        ),
        ("clangd", system_install("clangd", "llvm")),
        ("gopls", system_install("gopls", "gopls")),
        ("rust-analyzer", "rustup component add rust-analyzer".into()),
    ];
    let tools = Language::ALL.into_iter().flat_map(|language| {
        let tools = Tool::needed_for(language, language.frameworks().last().copied());
        tools.into_iter().map(move |tool| (language, tool))
    });
    // Each answer takes a program's start, so all are asked at once.
    thread::scope(|scope| {
        let mut pending: Vec<_> =
            tools.map(|(language, tool)| scope.spawn(move || of_tool(language, tool))).collect();
        pending.extend(servers.map(|(name, remedy)| scope.spawn(move || of_server(name, remedy))));
        pending.into_iter().filter_map(|finding| finding.join().ok()).collect()
    })
}

fn of_tool(language: Language, tool: Tool) -> Finding {
    let path = tool.locate().ok();
    let version = path.as_deref().and_then(|path| match tool {
        Tool::Pytest => ask(path, &["-I", "-c", "import pytest; print(pytest.__version__)"]),
        Tool::Jest => package_version(path.parent()?.parent()?),
        Tool::Swc => package_version(path),
        Tool::JUnit | Tool::GoogleTest => Some(path.display().to_string()),
        Tool::Go => ask(path, &["version"]),
        _ => ask(path, &["--version"]),
    });
    Finding::new(language.to_string(), tool.name(), path, version, &tool.remedy())
}

fn of_server(name: &'static str, remedy: String) -> Finding {
    let path = find(name);
    let question = if name == "gopls" { "version" } else { "--version" };
    let version = path.as_deref().and_then(|path| ask(path, &[question]));
    Finding::new("language servers".into(), name, path, version, &remedy)
}

impl Finding {
    fn new(
        topic: String,
        tool: &'static str,
        path: Option<PathBuf>,
        version: Option<String>,
        remedy: &str,
    ) -> Self {
        let state = if path.is_some() { "does not start" } else { "missing" };
        let problem = version.is_none().then(|| format!("{state}; run: {remedy}"));
        Self { topic, tool, path, version, problem }
    }
}

/// The first version number that a program prints, if it runs at all.
fn ask(program: &Path, question: &[&str]) -> Option<String> {
    let answer = Command::new(program).args(question).stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&answer.stdout);
    let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    let version = numbers.find(|word| word.trim_matches('.').contains('.')).unwrap_or_default();
    answer.status.success().then(|| version.into())
}

/// The version of the npm package in a folder.
pub(super) fn package_version(package: &Path) -> Option<String> {
    let manifest = std::fs::read(package.join("package.json")).ok()?;
    Some(serde_json::from_slice::<serde_json::Value>(&manifest).ok()?["version"].as_str()?.into())
}
