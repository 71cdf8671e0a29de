//! An MCP server on standard input and output, through which an assistant prepares exercises and
//! reviews attempts.

mod attempts;
mod exercises;

use std::sync::Arc;

use anyhow::{Context, Result};
use rmcp::handler::server::common::schema_for_type;
use rmcp::handler::server::router::tool::{ToolRoute, ToolRouter};
use rmcp::model::{CallToolResult, ContentBlock, Tool, ToolAnnotations};
use rmcp::schemars::JsonSchema;
use rmcp::service::ServerInitializeError;
use rmcp::{ServerHandler, ServiceExt, tool_handler};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::authoring::Checker;
use crate::exercise::Workspace;
use crate::exercise::layout::stays_inside;
use crate::import::from_json;
use crate::runner::{Cancel, Options, Runner};

/// A tool, as the arguments that it takes. Their comments are its schema.
trait Call: DeserializeOwned + JsonSchema + 'static {
    const NAME: &str;
    const DESCRIPTION: &str;
    const READ_ONLY: bool;

    /// This may block. A string is sent as text, and an object as structured content.
    fn answer(self, desk: &Desk, cancel: &Cancel) -> Result<Value>;
}

/// What the tools work with.
struct Desk {
    workspace: Workspace,
    runner: Runner,
    checker: Checker,
}

struct Server {
    desk: Arc<Desk>,
    tools: ToolRouter<Self>,
}

/// Stops a call's run once nobody waits for the answer.
struct Abandon(Cancel);

#[tool_handler(
    router = self.tools,
    name = "greenroom",
    instructions = "Greenroom is a practice environment for coding interviews. Write exercises \
        with add_coding_question and mend whatever its check finds. Review recorded attempts with \
        attempt_summary, export_review and code_at. Hidden tests and reference solutions spoil an \
        exercise: pass reveal_hidden only when the user is its author, or asks to see them."
)]
impl ServerHandler for Server {}

/// Serves one client until it closes standard input.
pub fn serve(workspace: Workspace, options: Options) -> Result<()> {
    let desk = Desk { workspace, checker: Checker::new(&options), runner: Runner::new(options) };
    let mut tools = ToolRouter::new();
    for route in [
        route::<exercises::Add>(),
        route::<exercises::List>(),
        route::<exercises::Read>(),
        route::<exercises::Check>(),
        route::<attempts::Run>(),
        route::<attempts::Submit>(),
        route::<attempts::List>(),
        route::<attempts::Summarise>(),
        route::<attempts::ExportReview>(),
        route::<attempts::CodeAt>(),
    ] {
        tools.add_route(route);
    }
    let server = Server { desk: Arc::new(desk), tools };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let served = runtime.block_on(async {
        match server.serve(rmcp::transport::stdio()).await {
            Ok(service) => Ok(service.waiting().await.map(drop)?),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(error).context("the client did not begin an MCP session"),
        }
    });
    // After a failed start, a thread is still waiting on standard input.
    runtime.shutdown_background();
    served
}

fn route<T: Call>() -> ToolRoute<Server> {
    let hints = ToolAnnotations::new().read_only(T::READ_ONLY).destructive(false).open_world(false);
    let tool = Tool::new(T::NAME, T::DESCRIPTION, schema_for_type::<T>()).with_annotations(hints);
    ToolRoute::<Server>::new_dyn(tool, |call| {
        Box::pin(async move {
            let (desk, abandon) = (call.service.desk.clone(), Abandon(Cancel::default()));
            let (mut arguments, cancel) = (call.arguments.unwrap_or_default(), abandon.0.clone());
            arguments.retain(|_, argument| !argument.is_null());
            let work = tokio::task::spawn_blocking(move || {
                from_json::<T>(&Value::Object(arguments))?.answer(&desk, &cancel)
            });
            let answer = match call.request_context.ct.run_until_cancelled(work).await {
                Some(done) => done.unwrap_or_else(|panic| Err(panic.into())),
                None => Err(anyhow::anyhow!("the call was cancelled")),
            };
            Ok(reply(answer).into())
        })
    })
}

/// A failure is a result too, so that the assistant reads it and can try again.
fn reply(answer: Result<Value>) -> CallToolResult {
    match answer {
        Ok(Value::String(text)) => CallToolResult::success(vec![ContentBlock::text(text)]),
        Ok(value) => CallToolResult::structured(value),
        Err(error) => CallToolResult::error(vec![ContentBlock::text(format!("{error:#}"))]),
    }
}

impl Desk {
    /// Refuses anything but the name of one of this workspace's exercises. The command line also
    /// takes paths, which could lead anywhere.
    fn admit(&self, name: &str) -> Result<()> {
        let listings = self.workspace.list();
        let listing = listings.iter().find(|listing| listing.name == name).with_context(|| {
            format!("there is no exercise `{name}`; give a name from list_exercises, not a path")
        })?;
        let root = self.workspace.root();
        match listing.installed {
            true => stays_inside(root, &root.join("exercises").join(name)),
            false => Ok(()),
        }
    }
}

impl Drop for Abandon {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
