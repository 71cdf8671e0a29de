//! What a tool is, and what it works with.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::authoring::Checker;
use crate::exercise::Workspace;
use crate::exercise::layout::stays_inside;
use crate::import::from_json;
use crate::runner::{Cancel, Runner};
use crate::system::catch_panic;

/// A tool, as the arguments that it takes. Their comments go into `schemas.json`.
pub trait Call: DeserializeOwned {
    const NAME: &str;
    const DESCRIPTION: &str;
    const READ_ONLY: bool;

    /// This may block. A string is sent as text, and an object as structured content.
    fn answer(self, tools: &ToolContext, cancel: &Cancel) -> Result<Value>;
}

/// A [`Call`] without its type, for a list of tools.
pub struct Tool {
    pub name: &'static str,
    description: &'static str,
    is_read_only: bool,
    answer: fn(&Value, &ToolContext, &Cancel) -> Result<Value>,
}

impl Tool {
    pub const fn of<T: Call>() -> Self {
        Self {
            name: T::NAME,
            description: T::DESCRIPTION,
            is_read_only: T::READ_ONLY,
            answer: |arguments, tools, cancel| from_json::<T>(arguments)?.answer(tools, cancel),
        }
    }

    /// Its entry in the result of `tools/list`.
    pub fn definition(&self) -> Value {
        static SCHEMAS: LazyLock<Value> = LazyLock::new(|| {
            include_str!("schemas.json").parse().expect("a test writes this file")
        });
        json!({
            "name": self.name,
            "description": self.description,
            "inputSchema": SCHEMAS[self.name],
            "annotations": {
                "readOnlyHint": self.is_read_only,
                "destructiveHint": false,
                "openWorldHint": false,
            },
        })
    }

    /// The result of `tools/call`. A failure is a result too, so that the assistant reads it and
    /// can try again.
    pub fn call(
        &self,
        mut arguments: Map<String, Value>,
        tools: &ToolContext,
        cancel: &Cancel,
    ) -> Value {
        arguments.retain(|_, argument| !argument.is_null());
        let answer =
            catch_panic("calling a tool", || (self.answer)(&arguments.into(), tools, cancel));
        match answer {
            Ok(Value::String(text)) => text_result(text, false),
            Ok(structured) => {
                let mut result = text_result(structured.to_string(), false);
                result["structuredContent"] = structured;
                result
            }
            Err(error) => text_result(format!("{error:#}"), true),
        }
    }
}

fn text_result(text: String, is_error: bool) -> Value {
    json!({"content": [{"type": "text", "text": text}], "isError": is_error})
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
