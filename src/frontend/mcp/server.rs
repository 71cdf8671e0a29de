//! Answers a client's requests. Each call of a tool has its own thread, so that the client can
//! cancel it, or ask for something else meanwhile.

use std::io::{self, BufRead};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::Duration;

use serde_json::{Value, json};

use super::protocol::{ErrorCode, Message, Refusal, Request, refuse};
use super::tool::{Tool, ToolContext};
use crate::runner::Cancel;

/// How long calls may still take once the input has ended. Then they are cancelled.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Server {
    instructions: &'static str,
    tools: &'static [Tool],
    context: ToolContext,
    /// The calls that are running, each with its request's id.
    calls: Mutex<Vec<(Value, Cancel)>>,
    call_ended: Condvar,
}

impl Server {
    pub fn new(instructions: &'static str, tools: &'static [Tool], context: ToolContext) -> Self {
        Self { instructions, tools, context, calls: Mutex::default(), call_ended: Condvar::new() }
    }

    /// Returns when the input and every call have ended.
    pub fn serve(&self, input: &mut dyn BufRead) -> io::Result<()> {
        thread::scope(|threads| {
            let served = self.read_messages(input, threads);
            let waited =
                self.call_ended
                    .wait_timeout_while(self.calls(), CLOSING_TIMEOUT, |calls| !calls.is_empty());
            let (calls, _) = waited.unwrap_or_else(PoisonError::into_inner);
            calls.iter().for_each(|(_, cancel)| cancel.cancel());
            served
        })
    }

    fn read_messages<'a>(
        &'a self,
        input: &mut dyn BufRead,
        threads: &'a Scope<'a, '_>,
    ) -> io::Result<()> {
        while let Some(message) = Message::read(input)? {
            match message {
                Message::Request(request) => {
                    let id = request.id.clone();
                    self.handle(request, threads).unwrap_or_else(|refusal| refuse(&id, refusal));
                }
                Message::Cancellation { id } => {
                    if let Some((_, cancel)) = self.calls().iter().find(|call| call.0 == id) {
                        cancel.cancel();
                    }
                }
                Message::Invalid { id, refusal } => refuse(&id, refusal),
                Message::Ignored => {}
            }
        }
        Ok(())
    }

    fn handle<'a>(&'a self, request: Request, threads: &'a Scope<'a, '_>) -> Result<(), Refusal> {
        request.check_version()?;
        let result = match request.method.as_str() {
            "initialize" => request.initialized(self.instructions),
            "server/discover" => request.discovered(self.instructions),
            "ping" => json!({}),
            "tools/list" => {
                let tools: Vec<_> = self.tools.iter().map(Tool::definition).collect();
                request.with_cache_hints(json!({"tools": tools}))
            }
            "tools/call" => return self.start_call(request, threads),
            method => {
                let reason = format!("there is no method `{method}`; this server has only tools");
                return Err(Refusal::new(ErrorCode::UnknownMethod, reason));
            }
        };
        request.answer(result);
        Ok(())
    }

    fn start_call<'a>(
        &'a self,
        request: Request,
        threads: &'a Scope<'a, '_>,
    ) -> Result<(), Refusal> {
        let invalid = |reason: String| Refusal::new(ErrorCode::InvalidParams, reason);
        let name = &request.params["name"];
        let tool = (self.tools.iter().find(|tool| name == tool.name))
            .ok_or_else(|| invalid(format!("there is no tool {name}; tools/list names them")))?;
        let arguments = match &request.params["arguments"] {
            Value::Object(arguments) => arguments.clone(),
            Value::Null => serde_json::Map::new(),
            _ => return Err(invalid("`arguments` must be an object".into())),
        };
        let cancel = Cancel::default();
        self.calls().push((request.id.clone(), cancel.clone()));
        threads.spawn(move || {
            let result = tool.call(arguments, &self.context, &cancel);
            self.calls().retain(|call| call.0 != request.id);
            // The protocol asks that a cancelled request get no answer.
            if !cancel.is_cancelled() {
                request.answer(result);
            }
            self.call_ended.notify_all();
        });
        Ok(())
    }

    fn calls(&self) -> MutexGuard<'_, Vec<(Value, Cancel)>> {
        self.calls.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
