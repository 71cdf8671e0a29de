//! The assistant against real processes: mock servers for faults, and real ones for the rest.

mod faults;
#[path = "../../../tests/e2e/support/processes.rs"]
#[expect(dead_code, reason = "these tests use a part of the end-to-end tests' support")]
mod processes;
mod real;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::{Assistant, Completion, Diagnostic, Reply, Signature, plain_launcher};
use crate::language::{Language, Mode};
use crate::text::Buffer;

/// Reached only by a failing test, however loaded the machine is.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Tries until `attempt` gives something.
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "timed out waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn names(items: &[Completion]) -> Vec<&str> {
    items.iter().map(|item| item.insert.as_str()).collect()
}

/// The text and the offset of its `|`.
fn unmark(marked: &str) -> (Buffer, usize) {
    (marked.replace('|', "").as_str().into(), marked.find('|').unwrap())
}

/// Uses an assistant as the editor does: it polls only when woken.
struct Client {
    assistant: Assistant,
    file: &'static str,
    woken: Receiver<()>,
    unclaimed: Vec<Reply>,
}

impl Client {
    fn start(language: Language, configured: Option<&[Vec<String>]>) -> Self {
        let (wake, woken) = mpsc::channel();
        let wake = Arc::new(move || wake.send(()).unwrap_or_default());
        let assistant = Assistant::start(language, configured, plain_launcher(), wake);
        Self {
            assistant,
            file: language.facts().default_entry(Mode::Unit),
            woken,
            unclaimed: Vec::new(),
        }
    }

    /// Waits for a reply that `wanted` takes, and keeps the others for later.
    fn reply<T>(&mut self, wanted: impl Fn(Reply) -> Option<T>) -> T {
        loop {
            let mut replies = self.unclaimed.iter().cloned().enumerate();
            if let Some((index, found)) =
                replies.find_map(|(index, reply)| Some((index, wanted(reply)?)))
            {
                self.unclaimed.remove(index);
                return found;
            }
            assert!(self.woken.recv_timeout(TIMEOUT).is_ok(), "got only {:?}", self.unclaimed);
            self.unclaimed.extend(std::iter::from_fn(|| self.assistant.poll()));
        }
    }

    fn complete(&mut self, marked: &str) -> Vec<Completion> {
        let (text, offset) = unmark(marked);
        let asked = self.assistant.complete(self.file, &text, offset);
        self.reply(|reply| match reply {
            Reply::Completions { id, items } if id == asked => Some(items),
            _ => None,
        })
    }

    /// Asks again while the server is too slow, as it may be on a loaded machine.
    fn served(&mut self, marked: &str, name: &str) -> Vec<Completion> {
        eventually(name, || {
            Some(self.complete(marked)).filter(|items| names(items).contains(&name))
        })
    }

    fn signature(&mut self, marked: &str) -> Option<Signature> {
        let (text, offset) = unmark(marked);
        let asked = self.assistant.signature(self.file, &text, offset);
        self.reply(|reply| match reply {
            Reply::Signature { id, signature } if id == asked => Some(signature),
            _ => None,
        })
    }

    /// Waits until exactly `count` faults are reported in `source`.
    fn lint(&mut self, source: &str, count: usize) -> Vec<Diagnostic> {
        let source = Buffer::from(source);
        self.assistant.sync(self.file, &source);
        self.reply(|reply| match reply {
            Reply::Diagnostics { text, items, .. } if text == source && items.len() == count => {
                Some(items)
            }
            _ => None,
        })
    }

    fn notice(&mut self, part: &str) {
        self.reply(|reply| {
            matches!(reply, Reply::Notice(text) if text.contains(part)).then_some(())
        });
    }
}
