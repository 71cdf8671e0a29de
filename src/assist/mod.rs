//! Completion, parameter hints and lint, from language servers or else from the file's own words.
//!
//! The caller only leaves notes in a mailbox and collects replies from it. Everything that can
//! be slow happens on the worker's thread, or in the servers.

mod connection;
mod documents;
mod mailbox;
mod process;
mod protocol;
mod rank;
mod servers;
#[cfg(test)]
mod tests;
mod words;
mod worker;

use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::thread;

use anyhow::Context;

use self::mailbox::{Kind, Mailbox};
pub use self::rank::rank;
pub use self::servers::{Server, servers};
use crate::language::Language;
use crate::text::Buffer;

/// Makes the command that starts a server, from its arguments and working folder. A host can put
/// servers in a sandbox this way.
pub type Launcher = Arc<dyn Fn(&[String], &Path) -> anyhow::Result<Command> + Send + Sync>;

/// Starts servers as ordinary programs.
pub fn plain_launcher() -> Launcher {
    Arc::new(|argv, folder| {
        let (program, arguments) = argv.split_first().context("the command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder);
        Ok(command)
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RequestId(u64);

/// Every text in a reply is one printable line.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Completions {
        id: RequestId,
        items: Vec<Completion>,
    },
    Signature {
        id: RequestId,
        signature: Option<Signature>,
    },
    /// All servers' findings in one file. Their ranges are offsets into `text`.
    Diagnostics {
        file: String,
        text: Buffer,
        items: Vec<Diagnostic>,
    },
    Notice(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    /// Takes the place of the part of an identifier that is before the cursor.
    pub insert: String,
    /// One lower-case word, such as "method", "keyword" or "word".
    pub kind: &'static str,
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub label: String,
    /// The bytes of `label` that name the parameter being typed.
    pub active: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub range: Range<usize>,
    pub severity: Severity,
    pub message: String,
}

impl Diagnostic {
    /// Moves findings in `old` to where they are in `new`, and drops those in the edited part.
    pub fn carry(findings: &mut Vec<Self>, old: &Buffer, new: &Buffer) {
        let (head, tail) = old.shared_ends(new);
        let (old_tail, new_tail) = (old.len() - tail, new.len() - tail);
        findings.retain(|found| found.range.end <= head || found.range.start >= old_tail);
        for Self { range, .. } in findings.iter_mut().filter(|found| found.range.end > head) {
            *range = range.start - old_tail + new_tail..range.end - old_tail + new_tail;
        }
    }
}

/// The gravest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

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
        thread::spawn(move || {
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
