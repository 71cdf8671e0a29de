//! Why a command is refused, and the limits on what one command may do.

use super::host::Request;
use super::key::Key;

/// The largest count that a command takes.
pub const MAX_COUNT: usize = 99_999;

/// How many bytes one command may add to a file.
pub const MAX_GROWTH: usize = 1 << 20;

/// How many separate edits a count may multiply a command into; each one is journaled.
pub const MAX_REPEATED_EDITS: usize = 10_000;

/// Why a command did nothing.
pub enum Refusal {
    /// Where Vim would beep, as for `k` on the first line.
    Quiet,
    Because(String),
}

pub type Outcome<T = Option<Request>> = Result<T, Refusal>;

/// Refuses keys that mean nothing here, and names them.
pub fn unsupported(keys: &[Key]) -> Refusal {
    let mut names = String::new();
    for key in keys {
        match key {
            Key::Char(character) => names.push(*character),
            Key::Ctrl(letter) => names += &format!(" Ctrl+{}", letter.to_ascii_uppercase()),
            named => names += &format!(" {named:?}"),
        }
    }
    Refusal::Because(format!("{} is not supported", names.trim_start()))
}

pub fn check_growth(bytes: usize) -> Outcome<()> {
    if bytes > MAX_GROWTH {
        return Err(Refusal::Because(format!("That would add over {} MB", MAX_GROWTH >> 20)));
    }
    Ok(())
}

pub fn check_repeats(count: usize, edits: usize) -> Outcome<()> {
    if count > 1 && count.saturating_mul(edits) > MAX_REPEATED_EDITS {
        return Err(Refusal::Because(format!(
            "That would make over {MAX_REPEATED_EDITS} edits; use a smaller count"
        )));
    }
    Ok(())
}
