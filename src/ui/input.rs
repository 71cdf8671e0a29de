//! What a person does at a terminal, whichever way it arrived.

use std::fmt;
use std::str::FromStr;

use ratatui::layout::Position;
pub use termina::event::{KeyCode, Modifiers};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// A paste was dropped for being longer than this many bytes.
    PasteRefused(usize),
    Mouse(Mouse, Position),
    Focus(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouse {
    Down,
    Drag,
    Up,
    /// By this many lines; negative is up.
    Scroll(isize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub modifiers: Modifiers,
}

const MODIFIERS: [(&str, Modifiers); 4] = [
    ("Ctrl", Modifiers::CONTROL),
    ("Alt", Modifiers::ALT),
    ("Shift", Modifiers::SHIFT),
    ("Cmd", Modifiers::SUPER),
];

const NAMES: [(&str, KeyCode); 15] = [
    ("Enter", KeyCode::Enter),
    ("Tab", KeyCode::Tab),
    ("Esc", KeyCode::Escape),
    ("Space", KeyCode::Char(' ')),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Insert", KeyCode::Insert),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
];

impl Key {
    /// Gives each key one spelling, however the terminal reports it.
    pub fn new(code: KeyCode, modifiers: Modifiers) -> Self {
        const CTRL: Modifiers = Modifiers::CONTROL;
        let modifiers = modifiers - Modifiers::CAPS_LOCK - Modifiers::NUM_LOCK;
        let held = modifiers - Modifiers::SHIFT;
        let (code, modifiers) = match code {
            KeyCode::BackTab => (KeyCode::Tab, modifiers | Modifiers::SHIFT),
            // AltGr, which many keyboards need for brackets, arrives as Ctrl+Alt.
            KeyCode::Char(c) if held == CTRL | Modifiers::ALT && !c.is_ascii_alphanumeric() => {
                (code, Modifiers::NONE)
            }
            KeyCode::Char(c) if modifiers == Modifiers::SHIFT => {
                (KeyCode::Char(c.to_ascii_uppercase()), held)
            }
            // Terminals without the kitty protocol send these as control codes.
            KeyCode::Char('7') if modifiers == CTRL => (KeyCode::Char('/'), CTRL),
            KeyCode::Char('5') if modifiers == CTRL => (KeyCode::Char(']'), CTRL),
            KeyCode::Char('j') if modifiers == CTRL => (KeyCode::Enter, Modifiers::NONE),
            KeyCode::Char('h') if modifiers == CTRL => (KeyCode::Backspace, Modifiers::NONE),
            KeyCode::Char(c) if !held.is_empty() => {
                (KeyCode::Char(c.to_ascii_lowercase()), modifiers)
            }
            _ => (code, modifiers),
        };
        Self { code, modifiers }
    }

    /// The character that this key types, if it types one.
    pub fn text(self) -> Option<char> {
        match self.bare()? {
            KeyCode::Char(character) if !character.is_control() => Some(character),
            _ => None,
        }
    }

    /// The key, if nothing is held with it.
    pub fn bare(self) -> Option<KeyCode> {
        self.modifiers.is_empty().then_some(self.code)
    }

    pub fn shift(self) -> bool {
        self.modifiers.contains(Modifiers::SHIFT)
    }

    pub fn ctrl(self) -> bool {
        self.modifiers.contains(Modifiers::CONTROL)
    }

    pub fn alt(self) -> bool {
        self.modifiers.contains(Modifiers::ALT)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (name, _) in MODIFIERS.iter().filter(|(_, modifier)| self.modifiers.contains(*modifier))
        {
            write!(formatter, "{name}+")?;
        }
        match (NAMES.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => formatter.write_str(name),
            (_, KeyCode::Function(number)) => write!(formatter, "F{number}"),
            (_, KeyCode::Char(c)) if self.modifiers.is_empty() => write!(formatter, "{c}"),
            (_, KeyCode::Char(c)) => write!(formatter, "{}", c.to_ascii_uppercase()),
            (_, other) => write!(formatter, "{other:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unknown =
            || format!("`{text}` is not a key; write one like \"f5\", \"ctrl+t\" or \"alt+up\"");
        let (mut rest, mut modifiers) = (text.trim(), Modifiers::NONE);
        while let Some((held, key)) = rest.split_once('+').filter(|(held, _)| !held.is_empty()) {
            let known = MODIFIERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(held.trim()));
            modifiers |= known.ok_or_else(unknown)?.1;
            rest = key.trim();
        }
        let named =
            NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(rest)).map(|(_, code)| *code);
        let function = rest
            .strip_prefix(['f', 'F'])
            .and_then(|n| n.parse().ok())
            .filter(|n| (1..=24).contains(n));
        let code =
            named.or(function.map(KeyCode::Function)).or(rest.parse().ok().map(KeyCode::Char));
        Ok(Self::new(code.ok_or_else(unknown)?, modifiers))
    }
}
