//! The requests and replies that pass between the caller and the worker. A newer one replaces an
//! older one of its kind, so no backlog can build up.

use std::collections::{BTreeMap, VecDeque};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use lsp_server::Message;

use super::{Reply, RequestId};
use crate::text::Buffer;

/// A request waits this long, so that the frame for the key is drawn before a server starts work.
const ASK_DELAY: Duration = Duration::from_millis(8);
/// How long typing must pause before the text is linted.
const LINT_DELAY: Duration = Duration::from_millis(250);
/// A server's reader blocks while this many events wait for the worker.
const QUEUED_EVENTS: usize = 8;

/// What wakes the worker.
pub enum Event {
    Mail,
    /// A message from the connection with this serial number, or `None` when the connection breaks.
    Received(usize, Option<Message>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Completion,
    Signature,
}

pub struct Question {
    pub id: RequestId,
    pub file: String,
    pub text: Buffer,
    pub offset: usize,
}

/// What is due now.
#[derive(Default)]
pub struct Mail {
    pub texts: BTreeMap<String, Buffer>,
    pub questions: BTreeMap<Kind, Question>,
    /// Whether an edit is too recent for lint.
    pub typing: bool,
    /// When more will be due.
    pub next: Option<Instant>,
}

pub struct Mailbox {
    state: Mutex<State>,
    pub events: SyncSender<Event>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct State {
    texts: BTreeMap<String, Buffer>,
    questions: BTreeMap<Kind, Question>,
    ask_at: Option<Instant>,
    lint_at: Option<Instant>,
    last_id: RequestId,
    replies: VecDeque<Reply>,
    closed: bool,
}

impl Mailbox {
    pub fn new(wake: Arc<dyn Fn() + Send + Sync>) -> (Arc<Self>, Receiver<Event>) {
        let (events, receiver) = mpsc::sync_channel(QUEUED_EVENTS);
        (Arc::new(Self { state: Mutex::default(), events, wake }), receiver)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A full queue means that the worker is about to look anyway.
    fn wake_worker(&self) {
        let _ = self.events.try_send(Event::Mail);
    }

    pub fn sync(&self, file: &str, text: &Buffer) {
        let mut state = self.state();
        state.texts.insert(file.into(), text.clone());
        // Only the first edit wakes the worker. After later ones, its timer finds the new deadline.
        let first = state.lint_at.replace(Instant::now() + LINT_DELAY).is_none();
        drop(state);
        if first {
            self.wake_worker();
        }
    }

    pub fn ask(&self, kind: Kind, file: &str, text: &Buffer, offset: usize) -> RequestId {
        let mut state = self.state();
        state.last_id.0 += 1;
        let id = state.last_id;
        state.texts.insert(file.into(), text.clone());
        state
            .questions
            .insert(kind, Question { id, file: file.into(), text: text.clone(), offset });
        let first = state.ask_at.is_none();
        state.ask_at.get_or_insert_with(|| Instant::now() + ASK_DELAY);
        drop(state);
        if first {
            self.wake_worker();
        }
        id
    }

    pub fn collect(&self) -> Option<Reply> {
        self.state().replies.pop_front()
    }

    pub fn close(&self) {
        self.state().closed = true;
        self.wake_worker();
    }

    /// The work that is due, or `None` once the mailbox is closed.
    pub fn take(&self, now: Instant) -> Option<Mail> {
        let mut state = self.state();
        let asked = state.ask_at.take_if(|at| *at <= now).is_some();
        let paused = state.lint_at.take_if(|at| *at <= now).is_some();
        let next = state.ask_at.into_iter().chain(state.lint_at).min();
        let mut mail = Mail { typing: state.lint_at.is_some(), next, ..Mail::default() };
        if asked || paused {
            mail.texts = std::mem::take(&mut state.texts);
        }
        if asked {
            mail.questions = std::mem::take(&mut state.questions);
        }
        (!state.closed).then_some(mail)
    }

    pub fn reply(&self, reply: Reply) {
        let mut state = self.state();
        state.replies.retain(|old| match (old, &reply) {
            (Reply::Completions { .. }, Reply::Completions { .. })
            | (Reply::Signature { .. }, Reply::Signature { .. }) => false,
            (Reply::Diagnostics { file: old, .. }, Reply::Diagnostics { file, .. }) => old != file,
            _ => *old != reply,
        });
        state.replies.push_back(reply);
        drop(state);
        (self.wake)();
    }
}
