//! Results to standard output and messages to standard error. A closed pipe is not an error.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};
use crossterm::cursor::MoveToColumn;
use crossterm::terminal::{Clear, ClearType};

use crate::text::printable;

/// Writes bytes exactly as they are.
pub fn raw(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Writes text and a newline, with control characters made visible.
pub fn line(text: &str) -> Result<()> {
    raw(format!("{}\n", printable(text)).as_bytes())
}

/// Writes a value as one line of JSON.
pub fn json(value: &impl serde::Serialize) -> Result<()> {
    raw(format!("{}\n", serde_json::to_string(value)?).as_bytes())
}

/// Tells the user something that is not the command's result.
pub fn message(text: &str) {
    // With standard error gone, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Whether standard output takes colours.
pub fn colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Replaces the current line of standard error. Only a terminal gets it.
pub fn status_line(text: &str) {
    if std::io::stderr().is_terminal() {
        let (clear, text) = (Clear(ClearType::CurrentLine), crossterm::style::Print(text));
        let _ = crossterm::execute!(std::io::stderr(), MoveToColumn(0), clear, text);
    }
}
