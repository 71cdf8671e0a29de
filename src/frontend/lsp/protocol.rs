//! The parts of the protocol's messages that are read, with Greenroom's additions to them.

use std::num::NonZeroU8;
use std::path::PathBuf;

use serde::Deserialize;

use crate::assist::{Position, Range};
use crate::journal::Cause;
use crate::text::Encoding;

/// What a client may ask for in `initializationOptions`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Options {
    /// An exercise's folder, to hold open even while none of its files is.
    pub exercise: Option<PathBuf>,
    /// Send `greenroom/status` and `greenroom/results`, which the client shows in its own way.
    pub status: bool,
    /// Also serve completion, parameter hints and lint.
    pub assist: bool,
}

#[derive(Deserialize)]
pub struct TextDocument {
    pub uri: String,
    /// Only in `didOpen`.
    #[serde(default)]
    pub text: String,
}

/// The parameters of `didOpen`, `didSave`, `didClose` and the requests about a place in a file.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct About {
    pub text_document: TextDocument,
    pub text: Option<String>,
    pub position: Option<Position>,
    /// An addition to `didOpen`: the text was typed while no server ran, so it is no old backup.
    #[serde(default)]
    pub edited: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DidChange {
    pub text_document: TextDocument,
    pub content_changes: Vec<ContentChange>,
    /// An addition: "undo", "redo", "paste", "completion" or "external".
    pub reason: Option<serde_json::Value>,
}

#[derive(Deserialize)]
pub struct ContentChange {
    /// Without one, `text` is the whole file.
    pub range: Option<Range>,
    pub text: String,
}

#[derive(Deserialize)]
pub struct ExecuteCommand {
    pub command: String,
    pub arguments: Option<Vec<Argument>>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a command's argument is a URI, or an object with `uri`, `level` (from 1) and `timeout`"
)]
pub enum Argument {
    Uri(String),
    Details(Details),
}

#[derive(Default, Deserialize)]
pub struct Details {
    /// Any file of the exercise; by default the one that was last worked on.
    pub uri: Option<String>,
    pub level: Option<NonZeroU8>,
    /// In seconds.
    pub timeout: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Run,
    Submit,
    Explain,
    KeepExample,
    Step,
    Growth,
    Question,
    Cancel,
    Finish,
    Resume,
    NewAttempt,
}

/// Each command with its name and its title.
pub const COMMANDS: [(Command, &str, &str); 11] = [
    (Command::Run, "greenroom.run", "Run public tests"),
    (Command::Submit, "greenroom.submit", "Submit"),
    (Command::Explain, "greenroom.explain", "Find the smallest failing example"),
    (Command::KeepExample, "greenroom.keepExample", "Keep the example as my own test"),
    (Command::Step, "greenroom.step", "Step through the failing case"),
    (Command::Growth, "greenroom.growth", "Show how the running time grows"),
    (Command::Question, "greenroom.question", "Go to the next question"),
    (Command::Cancel, "greenroom.cancel", "Cancel the run"),
    (Command::Finish, "greenroom.finish", "Finish the attempt"),
    (Command::Resume, "greenroom.resume", "Resume the attempt"),
    (Command::NewAttempt, "greenroom.newAttempt", "Start a new attempt"),
];

pub const ENCODINGS: [(Encoding, &str); 3] =
    [(Encoding::Utf8, "utf-8"), (Encoding::Utf16, "utf-16"), (Encoding::Utf32, "utf-32")];

impl DidChange {
    /// A reason that is not understood must not cost the change itself.
    pub fn cause(&self) -> Cause {
        let reason = self.reason.as_ref().and_then(|reason| Cause::deserialize(reason).ok());
        reason.unwrap_or(Cause::Typed)
    }
}
