//! The protocol's life cycle, and which exercise each message is for.

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::{Value, from_value, json};

use super::assist::{Assist, COMPLETION, SIGNATURE};
use super::client::Client;
use super::document::Document;
use super::open_exercise::OpenExercise;
use super::protocol::{About, Argument, COMMANDS, Command, Details, DidChange, ExecuteCommand};
use crate::assist::Launcher;
use crate::exercise::Exercise;
use crate::problem::Level;
use crate::runner::{self, Runner};
use crate::session::{Frontend, Options, in_chosen_language};
use crate::system::{TimeSource, Wake, path_of};

const LONGEST_TIMEOUT_SECONDS: f64 = 86_400.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Serving,
    ShutDown,
}

pub struct Server {
    phase: Phase,
    client: Rc<Client>,
    options: Options,
    launcher: Launcher,
    open_exercises: Vec<OpenExercise>,
    /// The exercise that was last worked at, which a command that names none is for.
    current: usize,
    /// The latest complaint, which is not repeated on every keystroke.
    complaint: String,
}

impl Server {
    pub fn new(runner: Arc<Runner>, launcher: Launcher, wake: Wake) -> Self {
        Self {
            phase: Phase::Starting,
            client: Rc::default(),
            options: Options {
                frontend: Frontend::Lsp,
                runner,
                wake,
                time: TimeSource::System,
                fresh: None,
            },
            launcher,
            open_exercises: Vec::new(),
            current: 0,
            complaint: String::new(),
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.open_exercises.iter().map(OpenExercise::deadline).min()
    }

    pub fn pump(&mut self) {
        self.open_exercises.iter_mut().for_each(OpenExercise::pump);
    }

    /// As the protocol asks, leaving without a shutdown is a failure. Nothing is lost by it.
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(u8::from(self.phase == Phase::Serving))
    }

    pub fn unreadable(&mut self) {
        self.complain("Skipped a message that is not the Language Server Protocol.".into());
    }

    pub fn take(&mut self, message: Message) {
        let outcome = match message {
            Message::Request(request) => return self.answer(request),
            _ if self.phase != Phase::Serving => return,
            Message::Notification(notification) => self.notification(notification),
            Message::Response(response) => self.response(response),
        };
        if let Err(error) = outcome {
            self.complain(format!("Not recorded: {error:#}"));
        }
    }

    fn complain(&mut self, complaint: String) {
        if complaint != self.complaint {
            self.client.warn(&complaint);
            self.complaint = complaint;
        }
    }

    fn answer(&mut self, Request { id, method, params }: Request) {
        let refusal = match (self.phase, &*method) {
            (Phase::Starting, "initialize") => None,
            (Phase::Starting, _) => Some((ErrorCode::ServerNotInitialized, "initialize first")),
            (Phase::Serving, "initialize") => {
                Some((ErrorCode::InvalidRequest, "initialized already"))
            }
            (Phase::Serving, _) => None,
            (Phase::ShutDown, _) => Some((ErrorCode::InvalidRequest, "the server has shut down")),
        };
        if let Some((code, reason)) = refusal {
            self.client.refuse(id, code, reason);
        } else if let Err(error) = self.request(id.clone(), &method, params) {
            let malformed = error.is::<serde_json::Error>();
            let code = if malformed { ErrorCode::InvalidParams } else { ErrorCode::RequestFailed };
            self.client.refuse(id, code, format!("{error:#}"));
        }
    }

    /// Unless it fails, this answers the request or leaves that to an exercise.
    fn request(&mut self, id: RequestId, method: &str, params: Value) -> Result<()> {
        let result = match method {
            "initialize" => self.initialize(&params)?,
            "shutdown" => self.shut_down()?,
            "workspace/executeCommand" => return self.execute(id, from_value(params)?),
            "greenroom/status" => self.exercise_for(params["uri"].as_str())?.status(),
            "greenroom/spec" => self.exercise_for(params["uri"].as_str())?.spec()?.into(),
            // Some editors have no other way to offer a server's commands.
            "textDocument/codeAction" => {
                let uri = from_value::<About>(params)?.text_document.uri;
                let offered = self.find(&uri).map_or(&[][..], |_| &COMMANDS);
                let action = |(_, name, title): &(_, &str, &str)| json!({"title": format!("Greenroom: {title}"), "command": name, "arguments": [uri]});
                let is_set = self.find(&uri).is_some_and(|(open, _)| open.exercise.is_set());
                offered
                    .iter()
                    .filter(|it| is_set || it.0 != Command::Question)
                    .map(action)
                    .collect()
            }
            COMPLETION | SIGNATURE => {
                let About { text_document, position, .. } = from_value(params)?;
                let Some(((open_exercise, index), position)) =
                    self.find(&text_document.uri).zip(position)
                else {
                    self.client.answer(id, Value::Null);
                    return Ok(());
                };
                open_exercise.assist(id, method, index, position);
                return Ok(());
            }
            _ => {
                self.client.refuse(id, ErrorCode::MethodNotFound, format!("no method {method}"));
                return Ok(());
            }
        };
        self.client.answer(id, result);
        Ok(())
    }

    fn initialize(&mut self, params: &Value) -> Result<Value> {
        let (client, greeting) = Client::greet(params)?;
        let held = client.options.exercise.as_deref().map(Exercise::at).transpose()?;
        (self.client, self.phase) = (client.into(), Phase::Serving);
        if let Some(exercise) = held {
            self.exercise_of(in_chosen_language(exercise, None)?);
        }
        Ok(greeting)
    }

    /// Every journal is sealed and every lock is free before the editor hears back.
    fn shut_down(&mut self) -> Result<Value> {
        self.phase = Phase::ShutDown;
        let mut open_exercises = std::mem::take(&mut self.open_exercises);
        open_exercises
            .iter_mut()
            .try_for_each(OpenExercise::flush)
            .context("the recording is incomplete")?;
        Ok(Value::Null)
    }

    fn execute(&mut self, id: RequestId, params: ExecuteCommand) -> Result<()> {
        let known = COMMANDS.into_iter().find(|(_, name, _)| *name == params.command);
        let (command, ..) = known.with_context(|| {
            let names = COMMANDS.map(|(_, name, _)| name).join(", ");
            format!("there is no command {}; there are {names}", params.command)
        })?;
        let Details { uri, level, timeout } = match params.arguments.into_iter().flatten().next() {
            Some(Argument::Uri(uri)) => Details { uri: Some(uri), ..Details::default() },
            Some(Argument::Details(details)) => details,
            None => Details::default(),
        };
        ensure!(
            timeout.is_none_or(|seconds| seconds > 0.0 && seconds <= LONGEST_TIMEOUT_SECONDS),
            "the timeout must be above 0 and up to {LONGEST_TIMEOUT_SECONDS} seconds"
        );
        let (level, timeout) = (level.map(Level::from), timeout.map(Duration::from_secs_f64));
        let request = runner::Request { level, timeout, ..runner::Request::default() };
        self.exercise_for(uri.as_deref())?.execute(id, command, request)
    }

    fn notification(&mut self, Notification { method, params }: Notification) -> Result<()> {
        match &*method {
            "textDocument/didChange" => {
                let params: DidChange = from_value(params)?;
                let found = self.find(&params.text_document.uri);
                found.map_or(Ok(()), |(open_exercise, index)| open_exercise.change(index, params))
            }
            "textDocument/didOpen" => self.open(from_value(params)?),
            "textDocument/didSave" => {
                let About { text_document, text, .. } = from_value(params)?;
                self.find(&text_document.uri)
                    .map_or(Ok(()), |(open_exercise, index)| open_exercise.save(index, text))
            }
            "textDocument/didClose" => {
                self.close(&from_value::<About>(params)?.text_document.uri);
                Ok(())
            }
            "greenroom/focus" => {
                let focused = from_value(params["focused"].clone())?;
                self.open_exercises
                    .iter_mut()
                    .for_each(|open_exercise| open_exercise.focus(focused));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// A request to recover text is named after the document that it edits.
    fn response(&mut self, Response { id, response_result }: Response) -> Result<()> {
        let applied = response_result.is_ok_and(|result| result["applied"] == true);
        let found = json!(id).as_str().and_then(|uri| self.find(uri));
        found.map_or(Ok(()), |(open_exercise, index)| open_exercise.handed_back(index, applied))
    }

    /// Anything but the candidate's own files is ignored.
    fn open(&mut self, About { text_document, edited, .. }: About) -> Result<()> {
        let Some(path) = path_of(&text_document.uri) else { return Ok(()) };
        let Some(exercise) = Exercise::containing(&path).transpose()? else { return Ok(()) };
        let Some(file) = name_in(&exercise, &path) else { return Ok(()) };
        let open = self.open_exercises.iter().find(|open| open.exercise.dir == exercise.dir);
        let exercise = match (open, exercise.language_of(&file)) {
            (Some(open), Some(language)) if language != open.exercise.manifest.language => {
                let entry = open.exercise.entry();
                bail!(
                    "this attempt is in {entry}; close it, and open {file} again to work on that"
                );
            }
            (Some(open), _) => open.exercise.clone(),
            (None, language) => in_chosen_language(exercise, language)?,
        };
        if !exercise.is_editable(&file) {
            return Ok(());
        }
        let mut document = Document::new(text_document.uri, file, &text_document.text);
        document.edited = edited;
        self.exercise_of(exercise).open(document)
    }

    /// Closing an exercise's last file frees it for another editor.
    fn close(&mut self, uri: &str) {
        let held = self.client.options.exercise.is_some();
        let Some((open_exercise, index)) = self.find(uri) else { return };
        open_exercise.close(index);
        if open_exercise.documents.is_empty() && !(held && self.current == 0) {
            self.open_exercises.remove(self.current);
            self.current = self.open_exercises.len().saturating_sub(1);
        }
    }

    /// The exercise of an open document, and the document's index there.
    fn find(&mut self, uri: &str) -> Option<(&mut OpenExercise, usize)> {
        let (at, open_exercise, index) =
            self.open_exercises.iter_mut().enumerate().find_map(|(at, open_exercise)| {
                let index =
                    open_exercise.documents.iter().position(|document| document.uri == uri)?;
                Some((at, open_exercise, index))
            })?;
        self.current = at;
        Some((open_exercise, index))
    }

    fn exercise_for(&mut self, uri: Option<&str>) -> Result<&mut OpenExercise> {
        let Some(uri) = uri else {
            return self
                .open_exercises
                .get_mut(self.current)
                .context("open an exercise's solution first");
        };
        let exercise = path_of(uri).and_then(|path| Exercise::containing(&path));
        let exercise = exercise.with_context(|| format!("{uri} is not in an exercise"))??;
        Ok(self.exercise_of(in_chosen_language(exercise, None)?))
    }

    fn exercise_of(&mut self, exercise: Exercise) -> &mut OpenExercise {
        let known = self
            .open_exercises
            .iter()
            .position(|open_exercise| open_exercise.exercise.dir == exercise.dir);
        self.current = known.unwrap_or_else(|| {
            let (client, options) = (self.client.clone(), self.options.clone());
            let start =
                || Assist::start(&exercise, &client, self.launcher.clone(), options.wake.clone());
            let assist = client.options.assist.then(start).flatten();
            self.open_exercises.push(OpenExercise::new(exercise, client, options, assist));
            self.open_exercises.len() - 1
        });
        &mut self.open_exercises[self.current]
    }
}

/// The editor may reach the exercise through a link, so folders are compared by what they are.
fn name_in(exercise: &Exercise, path: &Path) -> Option<String> {
    let dir = exercise.dir.canonicalize().ok()?;
    let top =
        path.ancestors().find(|folder| folder.canonicalize().is_ok_and(|real| real == dir))?;
    Some(path.strip_prefix(top).ok()?.to_str()?.into())
}
