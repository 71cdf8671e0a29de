//! Which servers suit each language, and the settings that keep them to an assessment's rules.

use std::path::Path;

use serde_json::{Value, json};

use crate::language::Language;
use crate::toolchain;

#[derive(Clone, Debug)]
pub struct Server {
    /// The program, as a full path if it was found, and its arguments.
    pub command: Vec<String>,
    /// Sent with `initialize`.
    pub(super) options: Value,
    /// What `workspace/configuration` is answered from.
    pub(super) settings: Value,
}

impl Server {
    fn new(command: Vec<String>) -> Self {
        let mut server = Self { command, options: Value::Null, settings: Value::Null };
        (server.options, server.settings) = restrictions(&server.name());
        server
    }

    /// The program's name without its folder.
    pub fn name(&self) -> String {
        let program = self.command.first().and_then(|program| Path::new(program).file_name());
        program.unwrap_or_default().to_string_lossy().into()
    }
}

/// The configured commands, or else the installed servers.
pub fn servers(language: Language, configured: Option<&[Vec<String>]>) -> Vec<Server> {
    let installed = |line: &&str| located(&line.split(' ').map(String::from).collect::<Vec<_>>());
    let commands: Vec<_> = match configured {
        // A missing server stays in the list, so that the user is told when it fails to start.
        Some(commands) => {
            commands.iter().map(|argv| located(argv).unwrap_or(argv.clone())).collect()
        }
        None => language
            .facts()
            .servers
            .iter()
            .filter_map(|role| role.iter().find_map(installed))
            .collect(),
    };
    commands.into_iter().map(Server::new).collect()
}

fn located(argv: &[String]) -> Option<Vec<String>> {
    let (program, arguments) = argv.split_first()?;
    // Servers start in a folder of their own, where a relative path would mean something else.
    let path = std::path::absolute(toolchain::find(program)?).ok()?;
    Some([&[path.to_str()?.to_owned()], arguments].concat())
}

/// The options and settings that turn off auto-imports, snippets, fixes and downloads.
fn restrictions(program: &str) -> (Value, Value) {
    let (options, settings) = (|options| (options, json!({})), |settings| (json!({}), settings));
    let pyright = json!({"analysis": {
        "autoImportCompletions": false,
        "typeCheckingMode": "off",
        "diagnosticSeverityOverrides": {"reportUndefinedVariable": "none"},
    }});
    match program {
        "ty" => {
            settings(json!({"ty": {"completions": {"autoImport": false}, "diagnosticMode": "off"}}))
        }
        "pyright-langserver" => settings(json!({"python": pyright})),
        "basedpyright-langserver" => settings(json!({"basedpyright": pyright})),
        "jedi-language-server" => options(
            json!({"completion": {"disableSnippets": true}, "diagnostics": {"enable": false}}),
        ),
        "ruff" => options(json!({"settings": {
            "configurationPreference": "editorOnly",
            "lint": {"select": ["E9", "F"]},
            "fixAll": false,
            "organizeImports": false,
            "codeAction": {"fixViolation": {"enable": false}, "disableRuleComment": {"enable": false}},
        }})),
        "typescript-language-server" => options(json!({
            "disableAutomaticTypingAcquisition": true,
            "preferences": {
                "includeCompletionsForModuleExports": false,
                "includeCompletionsForImportStatements": false,
                "includeCompletionsWithSnippetText": false,
            },
        })),
        "clangd" => options(json!({"fallbackFlags": ["-std=c++20"]})),
        "gopls" => settings(
            json!({"gopls": {"completeUnimported": false, "usePlaceholders": false, "env": {"GOPROXY": "off"}}}),
        ),
        "intelephense" => settings(json!({"intelephense": {
            "completion": {"insertUseDeclaration": false},
            "telemetry": {"enabled": false},
        }})),
        "rust-analyzer" => {
            let restrictions = json!({
                "linkedProjects": ["main.rs", "solution.rs"],
                "checkOnSave": false,
                "completion": {"autoimport": {"enable": false}, "postfix": {"enable": false}},
            });
            (restrictions.clone(), json!({"rust-analyzer": restrictions}))
        }
        _ => options(json!({})),
    }
}
