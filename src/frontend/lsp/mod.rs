//! A language server that records any editor, and runs the tests for it.
//!
//! `server` routes each message to the `open_exercise` of its exercise, which holds the session and one
//! `document` for each file that the editor has open.

mod assist;
mod client;
mod document;
mod open_exercise;
mod protocol;
mod results;
mod server;

use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Instant;

use anyhow::Result;
use lsp_server::Message;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::assist::Launcher;
use crate::runner::Runner;
use crate::system::spawn_thread;
use server::Server;

/// How many messages may wait, and so how many are taken before timers get their turn.
const QUEUE: usize = 512;

enum Input {
    Message(Message),
    Unreadable,
    Wake,
    /// The editor has gone.
    Closed,
    Signal(u8),
}

/// Serves on standard input and output until the editor leaves.
pub fn serve(runner: Arc<Runner>, launcher: Launcher) -> Result<ExitCode> {
    let (sender, inputs) = mpsc::sync_channel(QUEUE);
    listen(&sender)?;
    // A full queue wakes the loop just as well.
    let mut server =
        Server::new(runner, launcher, Arc::new(move || drop(sender.try_send(Input::Wake))));
    loop {
        let first = match server.deadline() {
            Some(due) => inputs.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inputs.recv().map_err(RecvTimeoutError::from),
        };
        for input in first.into_iter().chain(inputs.try_iter().take(QUEUE)) {
            match input {
                Input::Message(Message::Notification(note)) if note.method == "exit" => {
                    return Ok(server.exit_code());
                }
                Input::Message(message) => server.take(message),
                Input::Unreadable => server.unreadable(),
                Input::Wake => {}
                Input::Closed => return Ok(server.exit_code()),
                Input::Signal(number) => return Ok(ExitCode::from(128 + number)),
            }
        }
        server.pump();
    }
}

fn listen(sender: &SyncSender<Input>) -> Result<()> {
    let (mut signals, signalled) = (Signals::new([SIGHUP, SIGINT, SIGTERM])?, sender.clone());
    spawn_thread(move || {
        signals.forever().next().map(|number| signalled.send(Input::Signal(number as u8)).is_ok())
    });
    let sender = sender.clone();
    spawn_thread(move || {
        let mut stdin = io::BufReader::with_capacity(64 << 10, io::stdin());
        loop {
            let input = match Message::read(&mut stdin) {
                Ok(Some(message)) => Input::Message(message),
                Err(error) if error.kind() == ErrorKind::InvalidData => Input::Unreadable,
                Ok(None) | Err(_) => break,
            };
            if sender.send(input).is_err() {
                return;
            }
        }
        let _ = sender.send(Input::Closed);
    });
    Ok(())
}
