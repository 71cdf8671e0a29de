//! The keys that Vim mode reads, and the characters that stand for them in a recorded macro.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Esc,
    Enter,
    Backspace,
    Delete,
    Tab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
}

/// Keys that have no control character get a noncharacter, which no text contains.
const CODES: [(Key, char); 11] = [
    (Key::Esc, '\x1b'),
    (Key::Enter, '\r'),
    (Key::Backspace, '\x08'),
    (Key::Delete, '\x7f'),
    (Key::Tab, '\t'),
    (Key::Left, '\u{fdd0}'),
    (Key::Right, '\u{fdd1}'),
    (Key::Up, '\u{fdd2}'),
    (Key::Down, '\u{fdd3}'),
    (Key::Home, '\u{fdd4}'),
    (Key::End, '\u{fdd5}'),
];

impl Key {
    /// The named key that a Ctrl key is another way to press.
    pub(super) fn canonical(self) -> Self {
        match self {
            Self::Ctrl('[' | 'c') => Self::Esc,
            Self::Ctrl('h') => Self::Backspace,
            Self::Ctrl('i') => Self::Tab,
            Self::Ctrl('m') => Self::Enter,
            key => key,
        }
    }

    /// The character that the key types.
    pub(super) fn character(self) -> Option<char> {
        match self {
            Self::Char(character) => Some(character),
            Self::Tab => Some('\t'),
            Self::Enter => Some('\n'),
            _ => None,
        }
    }

    /// The character that stands for the key in a register.
    pub(super) fn code(self) -> char {
        match self {
            Self::Char(character) => character,
            Self::Ctrl(letter) => char::from(letter as u8 & 0x1f),
            named => CODES.iter().find(|(key, _)| *key == named).map_or('\0', |(_, code)| *code),
        }
    }

    pub(super) fn from_code(code: char) -> Self {
        match CODES.iter().find(|(_, known)| *known == code) {
            Some((key, _)) => *key,
            None if ('\x01'..='\x1a').contains(&code) => Self::Ctrl(char::from(code as u8 | 0x60)),
            None => Self::Char(code),
        }
    }
}
