//! Completion, parameter hints and lint, from language servers or else from the file's own words.
//!
//! The caller only leaves notes in a mailbox and collects replies from it. Everything that can
//! be slow happens on the worker's thread, or in the servers.

mod connection;
mod documents;
mod launcher;
mod mailbox;
mod messages;
mod process;
mod protocol;
mod rank;
mod reply;
mod servers;
#[cfg(test)]
mod tests;
mod words;
mod worker;

pub use launcher::{Launcher, plain_launcher};
pub use messages::{Position, Range, completion_kind_code};
pub use reply::{Completion, Diagnostic, Reply, RequestId, Severity, Signature};

use std::sync::Arc;

use self::mailbox::{Kind, Mailbox};
pub use self::rank::rank;
pub use self::servers::{Server, servers};
use crate::language::Language;
use crate::system::spawn_thread;
use crate::text::Buffer;

/// No method waits for a server. Dropping it stops them all.
pub struct Assistant {
    mailbox: Arc<Mailbox>,
}

impl Assistant {
    /// Starts the `configured` servers, or else the installed ones. `wake` is called, on another
    /// thread, whenever [`Self::poll`] has something new.
    pub fn start(
        language: Language,
        configured: Option<&[Vec<String>]>,
        launcher: Launcher,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let (mailbox, events) = Mailbox::new(wake);
        let (shared, configured) = (mailbox.clone(), configured.map(<[_]>::to_vec));
        spawn_thread(move || {
            let servers = servers(language, configured.as_deref());
            worker::run(language, servers, launcher, shared, &events);
        });
        Self { mailbox }
    }

    /// Notes a file's current text. Servers see only files that were given here or asked about.
    pub fn sync(&self, file: &str, text: &Buffer) {
        self.mailbox.sync(file, text);
    }

    /// Always answered, unless a newer request comes first.
    pub fn complete(&self, file: &str, text: &Buffer, offset: usize) -> RequestId {
        self.mailbox.ask(Kind::Completion, file, text, offset)
    }

    /// Always answered, unless a newer request comes first.
    pub fn signature(&self, file: &str, text: &Buffer, offset: usize) -> RequestId {
        self.mailbox.ask(Kind::Signature, file, text, offset)
    }

    pub fn poll(&self) -> Option<Reply> {
        self.mailbox.collect()
    }
}

impl Drop for Assistant {
    fn drop(&mut self) {
        self.mailbox.close();
    }
}
