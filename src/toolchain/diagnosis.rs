//! Tries every tool, and says for each that does not work how to get it.

use std::path::PathBuf;
use std::thread;

use serde::Serialize;

use super::find;
use super::servers::server_remedy;
use super::version::ask;
use crate::language::{Language, Tool};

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

/// The findings for one language, or else for all.
pub fn diagnose(only: Option<Language>) -> Vec<Finding> {
    let servers = [
        "ty",
        "ruff",
        "pyright-langserver",
        "typescript-language-server",
        "intelephense",
        "clangd",
        "gopls",
        "rust-analyzer",
    ];
    let languages = only.map_or(Language::ALL.into(), |language| vec![language]);
    let commands = || languages.iter().flat_map(|it| it.facts().servers.iter().copied().flatten());
    let servers = servers.into_iter().filter(|name| commands().any(|it| it.starts_with(name)));
    let tools = languages.iter().flat_map(|&language| {
        let tools = Tool::needed_for(language, language.facts().frameworks().last().copied());
        tools.into_iter().map(move |tool| (language, tool))
    });
    // Each answer takes a program's start, so all are asked at once.
    thread::scope(|scope| {
        let mut pending: Vec<_> =
            tools.map(|(language, tool)| scope.spawn(move || of_tool(language, tool))).collect();
        pending.extend(servers.map(|name| scope.spawn(move || of_server(name))));
        pending.into_iter().filter_map(|finding| finding.join().ok()).collect()
    })
}

/// The findings for what calls mode needs to run `language`. Python runs the references.
pub fn diagnose_language(language: Language) -> Vec<Finding> {
    let mut tools = Tool::needed_for(language, None);
    if !tools.contains(&Tool::Python) {
        tools.push(Tool::Python);
    }
    tools.into_iter().map(|tool| of_tool(language, tool)).collect()
}

fn of_tool(language: Language, tool: Tool) -> Finding {
    let path = tool.installed().ok();
    let version = path.as_deref().and_then(|path| tool.version(path));
    let mut finding =
        Finding::new(language.to_string(), tool.name(), path, version, &tool.remedy());
    // These two say for themselves whether they are missing or too old.
    let explains = finding.path.is_some() || matches!(tool, Tool::Python | Tool::Pytest);
    if explains && let Err(error) = tool.locate() {
        finding.problem = Some(error.to_string());
    }
    finding
}

fn of_server(name: &'static str) -> Finding {
    let path = find(name);
    let version = path.as_deref().and_then(|path| match name {
        "gopls" => ask(path, &["version"]),
        // The server has no such option; the checker that comes with it has.
        "pyright-langserver" => ask(&path.with_file_name("pyright"), &["--version"]),
        // This would start serving.
        "intelephense" => Some(path.display().to_string()),
        _ => ask(path, &["--version"]),
    });
    Finding::new("language servers".into(), name, path, version, &server_remedy(name))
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
