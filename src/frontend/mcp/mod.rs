//! An MCP server on standard input and output, through which an assistant prepares exercises and
//! reviews attempts.

mod attempts;
mod exercises;
mod tool;

use tool::{Call, ToolContext};

use std::sync::Arc;

use anyhow::{Context, Result};
use rmcp::handler::server::common::schema_for_type;
use rmcp::handler::server::router::tool::{ToolRoute, ToolRouter};
use rmcp::model::{CallToolResult, ContentBlock, Tool, ToolAnnotations};
use rmcp::service::ServerInitializeError;
use rmcp::{ServerHandler, ServiceExt, tool_handler};
use serde_json::Value;

use crate::authoring::Checker;
use crate::exercise::Workspace;
use crate::import::from_json;
use crate::runner::{Cancel, Options, Runner};

struct Server {
    context: Arc<ToolContext>,
    tools: ToolRouter<Self>,
}

/// Stops a call's run once nobody waits for the answer.
struct CancelOnDrop(Cancel);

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
    let tools =
        ToolContext { workspace, checker: Checker::new(&options), runner: Runner::new(options) };
    let mut router = ToolRouter::new();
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
        router.add_route(route);
    }
    let server = Server { context: Arc::new(tools), tools: router };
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
            let (tools, guard) = (call.service.context.clone(), CancelOnDrop(Cancel::default()));
            let (mut arguments, cancel) = (call.arguments.unwrap_or_default(), guard.0.clone());
            arguments.retain(|_, argument| !argument.is_null());
            let work = tokio::task::spawn_blocking(move || {
                from_json::<T>(&Value::Object(arguments))?.answer(&tools, &cancel)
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

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
