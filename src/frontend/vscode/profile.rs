//! What each kind of interview allows. The rules themselves are in `assets/vscode/rules/`.

use serde::Deserialize;
use serde_json::{Map, Value, json};

const WINDOW: &str = include_str!("../../../assets/vscode/rules/window.json");
const NO_AI: &str = include_str!("../../../assets/vscode/rules/no-ai.json");
const NO_DEBUGGER: &str = include_str!("../../../assets/vscode/rules/no-debugger.json");
const SECRETS: &str = include_str!("../../../assets/vscode/rules/secrets.json");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Profile {
    /// Editing, completion, parameter hints and lint; nothing else
    #[default]
    Unassisted,
    /// The same, with the debugger
    Debugger,
    /// The same, with AI chat and inline suggestions
    Ai,
    /// A copy of your own VS Code's settings and keys
    Own,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub settings: Map<String, Value>,
    /// Commands that lose their shortcuts.
    unbound: Vec<String>,
    bound: Vec<Value>,
    /// Built-in extensions that are not loaded.
    pub disabled: Vec<String>,
}

impl Profile {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// What it takes from the marketplace.
    pub(super) fn extensions(self) -> Vec<&'static str> {
        let extra = match self {
            Self::Debugger => Some("ms-python.debugpy"),
            Self::Ai => Some("github.copilot-chat"),
            Self::Unassisted | Self::Own => None,
        };
        ["ms-pyright.pyright", "charliermarsh.ruff"].into_iter().chain(extra).collect()
    }

    pub(super) fn rules(self) -> Rules {
        Rules::of(match self {
            Self::Unassisted => &[SECRETS, WINDOW, NO_AI, NO_DEBUGGER],
            Self::Debugger => &[SECRETS, WINDOW, NO_AI],
            Self::Ai => &[SECRETS, WINDOW, NO_DEBUGGER],
            Self::Own => &[SECRETS],
        })
    }
}

impl Rules {
    /// Keeps hidden tests, the reference and the history out of browsing and search.
    pub fn secrets() -> Self {
        Self::of(&[SECRETS])
    }

    fn of(files: &[&str]) -> Self {
        let mut all = Self::default();
        for file in files {
            let rules: Self = serde_json::from_str(file).expect("the embedded rules are valid");
            all.settings.extend(rules.settings);
            all.unbound.extend(rules.unbound);
            all.bound.extend(rules.bound);
            all.disabled.extend(rules.disabled);
        }
        all
    }

    /// Unbinding by command covers each platform's keys for it.
    pub fn keybindings(&self) -> Value {
        let unbound = self.unbound.iter().map(|command| json!({"command": format!("-{command}")}));
        unbound.chain(self.bound.iter().cloned()).collect()
    }
}
