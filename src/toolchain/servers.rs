//! Language servers: which are missing, and how to get each.

use super::tool::system_install;
use super::version::ask;
use crate::language::Language;
use crate::system::os;

/// The best server for each of the language's roles that no installed server fills.
pub fn missing_servers(language: Language) -> Vec<&'static str> {
    let program = |command: &&'static str| command.split(' ').next().unwrap_or_default();
    let works = |name: &str| match super::find(name) {
        // rustup has a program of this name even where the server is not installed.
        Some(path) if name == "rust-analyzer" => ask(&path, &["--version"]).is_some(),
        found => found.is_some(),
    };
    let unfilled =
        language.facts().servers.iter().filter(|role| !role.iter().map(program).any(works));
    unfilled.filter_map(|role| role.first().map(program)).collect()
}

/// What to say of a server that Greenroom could not install.
pub fn not_installed(server: &str) -> String {
    format!("{server} is not installed. For completion and lint, run: {}", server_remedy(server))
}

/// The command that installs a server.
pub fn server_remedy(server: &str) -> String {
    match server {
        "ty" | "ruff" => "greenroom setup python".into(),
        "pyright-langserver" => "npm install -g pyright".into(),
        "typescript-language-server" => "greenroom setup typescript".into(),
        "intelephense" => "greenroom setup php".into(),
        "clangd" => system_install("clangd", "llvm"),
        "rust-analyzer" => "rustup component add rust-analyzer rust-src".into(),
        "jdtls" if os::USES_HOMEBREW => "brew install jdtls".into(),
        "jdtls" => "conda install -c conda-forge jdtls".into(),
        other => system_install(other, other),
    }
}
