//! What a tool is, and what it works with.

use anyhow::{Context, Result};
use rmcp::schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::authoring::Checker;
use crate::exercise::Workspace;
use crate::exercise::layout::stays_inside;
use crate::runner::{Cancel, Runner};

/// A tool, as the arguments that it takes. Their comments are its schema.
pub trait Call: DeserializeOwned + JsonSchema + 'static {
    const NAME: &str;
    const DESCRIPTION: &str;
    const READ_ONLY: bool;

    /// This may block. A string is sent as text, and an object as structured content.
    fn answer(self, tools: &ToolContext, cancel: &Cancel) -> Result<Value>;
}

/// What the tools work with.
pub struct ToolContext {
    pub(super) workspace: Workspace,
    pub(super) runner: Runner,
    pub(super) checker: Checker,
}

impl ToolContext {
    /// Refuses anything but the name of one of this workspace's exercises. The command line also
    /// takes paths, which could lead anywhere.
    pub(super) fn admit(&self, name: &str) -> Result<()> {
        let listings = self.workspace.list();
        let listing = listings.iter().find(|listing| listing.name == name).with_context(|| {
            format!("there is no exercise `{name}`; give a name from list_exercises, not a path")
        })?;
        match listing.installed {
            true => stays_inside(self.workspace.root(), &self.workspace.folder_of(name)),
            false => Ok(()),
        }
    }
}
