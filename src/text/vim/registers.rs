//! The registers, and which of them a yank or a delete fills.

use std::collections::HashMap;

use super::host::Host;
use super::refusal::{Outcome, Refusal, check_growth};

pub const UNNAMED: char = '"';
pub const BLACK_HOLE: char = '_';
pub const CLIPBOARD: char = '+';
pub const LAST_TYPED: char = '.';
pub const LAST_COMMAND: char = ':';
pub const LAST_SEARCH: char = '/';
const LAST_YANK: char = '0';
const SMALL_DELETE: char = '-';

/// The register that a key names.
pub fn named(key: char) -> Option<char> {
    match key {
        '*' => Some(CLIPBOARD),
        UNNAMED | BLACK_HOLE | CLIPBOARD | SMALL_DELETE => Some(key),
        LAST_TYPED | LAST_COMMAND | LAST_SEARCH => Some(key),
        _ => key.is_ascii_alphanumeric().then_some(key),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Characters,
    Lines,
    Block { width: usize },
}

#[derive(Clone)]
pub struct Register {
    /// Its lines end in LF, but the last has no ending.
    pub text: String,
    pub layout: Layout,
}

impl Register {
    pub fn characters(text: impl Into<String>) -> Self {
        Self { text: text.into(), layout: Layout::Characters }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.layout != Layout::Lines
    }

    /// The text as it is typed or copied: whole lines have their last ending.
    pub fn plain_text(&self) -> String {
        format!("{}{}", self.text, if self.layout == Layout::Lines { "\n" } else { "" })
    }

    fn append(&mut self, more: &Self) {
        if more.layout == Layout::Lines {
            self.layout = Layout::Lines;
        }
        if self.layout != Layout::Characters {
            self.text.push('\n');
        }
        self.text += &more.text;
    }
}

/// How a command takes text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taking {
    Yank,
    Delete,
    /// A delete up to a match, a mark or the like. It goes to `"1` however short it is.
    DeleteToJump,
}

#[derive(Default)]
pub struct Registers {
    filled: HashMap<char, Register>,
    /// The register that the unnamed one stands for.
    latest: Option<char>,
}

impl Registers {
    pub fn get(&self, name: Option<char>, host: &dyn Host) -> Outcome<Register> {
        let (register, lack) = match name.unwrap_or(UNNAMED).to_ascii_lowercase() {
            UNNAMED => (
                self.latest.and_then(|name| self.filled.get(&name)).cloned(),
                "Nothing has been yanked or deleted yet".into(),
            ),
            CLIPBOARD => (
                self.clipboard(host.clipboard()),
                "Nothing was copied here. To paste from elsewhere, use your terminal's paste key"
                    .into(),
            ),
            name => (self.filled.get(&name).cloned(), format!("Register {name} is empty")),
        };
        register.ok_or(Refusal::Because(lack))
    }

    /// A clipboard holds only text, so a block is known by being what was last copied.
    fn clipboard(&self, text: &str) -> Option<Register> {
        let text = text.replace("\r\n", "\n");
        let copied = self.filled.get(&CLIPBOARD).filter(|copied| copied.plain_text() == text);
        match (copied, text.strip_suffix('\n')) {
            (Some(copied), _) => Some(copied.clone()),
            (None, Some(lines)) => Some(Register { text: lines.into(), layout: Layout::Lines }),
            (None, None) => (!text.is_empty()).then(|| Register::characters(text)),
        }
    }

    /// Fills one register, and leaves the unnamed one as it is.
    pub fn set(&mut self, name: char, register: Register) {
        self.filled.insert(name, register);
    }

    /// Keeps a recorded macro. A capital letter adds to the keys that its register has.
    pub fn record(&mut self, name: char, keys: &str) {
        match self.filled.get_mut(&name.to_ascii_lowercase()) {
            Some(register) if name.is_ascii_uppercase() => register.text += keys,
            _ => self.set(name.to_ascii_lowercase(), Register::characters(keys)),
        }
    }

    /// Keeps text that a command takes, in the register that it names and those that Vim adds.
    pub fn keep(
        &mut self,
        name: Option<char>,
        register: Register,
        taking: Taking,
        host: &mut dyn Host,
    ) -> Outcome<()> {
        match name {
            Some(BLACK_HOLE) => return Ok(()),
            Some(name @ (LAST_TYPED | LAST_COMMAND | LAST_SEARCH)) => {
                return Err(Refusal::Because(format!("Register {name} is read-only")));
            }
            Some(UNNAMED) => self.write(LAST_YANK, &register)?,
            Some(name) => self.write(name, &register)?,
            None if taking == Taking::Yank => self.write(LAST_YANK, &register)?,
            None => {}
        }
        if name == Some(CLIPBOARD) || (name.is_none() && taking == Taking::Yank) {
            host.copy(register.plain_text());
            self.set(CLIPBOARD, register.clone());
        }
        if taking == Taking::Yank {
            return Ok(());
        }
        let is_small = register.layout != Layout::Lines && !register.text.contains('\n');
        if !is_small || taking == Taking::DeleteToJump {
            for (from, to) in ('1'..='8').rev().zip(('2'..='9').rev()) {
                match self.filled.remove(&from) {
                    Some(older) => self.set(to, older),
                    None => drop(self.filled.remove(&to)),
                }
            }
            self.set('1', register.clone());
            if !name.is_some_and(|name| name.is_ascii_uppercase()) {
                self.latest = Some('1');
            }
        }
        if is_small && name.is_none() {
            self.write(SMALL_DELETE, &register)?;
        }
        Ok(())
    }

    /// A capital letter appends to its register.
    fn write(&mut self, name: char, register: &Register) -> Outcome<()> {
        let lower = name.to_ascii_lowercase();
        match self.filled.get_mut(&lower) {
            Some(held) if name != lower => {
                check_growth(held.text.len() + register.text.len())?;
                held.append(register);
            }
            _ => self.set(lower, register.clone()),
        }
        self.latest = Some(lower);
        Ok(())
    }
}
