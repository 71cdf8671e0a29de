//! Turns the bytes from a terminal, local or remote, into input. A terminal's replies to
//! queries are dropped here, so they are never taken as typing.

use std::time::{Duration, Instant};

use ratatui::layout::Position;
use termina::event::{KeyEventKind, MouseButton, MouseEventKind};
use termina::{Event, Parser};

use crate::ui::input::{Input, Key, KeyCode, Modifiers, Mouse};

const ESC: u8 = 0x1b;
/// Most terminals send this for Ctrl+Backspace, and a few for Backspace.
const CTRL_H: u8 = 0x08;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const SEQUENCE_LIMIT: usize = 256;
const WHEEL_LINES: isize = 3;

/// How long to wait after Esc for the rest of a sequence, before taking it as the Esc key.
const ESC_TIMEOUT: Duration = Duration::from_millis(25);
/// How long a sequence that has begun waits for its rest, which a network can delay.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(500);
const PASTE_TIMEOUT: Duration = Duration::from_secs(5);

enum State {
    /// The bytes of a character or an escape sequence so far.
    Sequence(Vec<u8>),
    /// Inside a reply that is a string of any length. Holds the last byte.
    Reply(u8),
    Paste {
        text: Vec<u8>,
        refused: bool,
    },
}

pub struct Decoder {
    state: State,
    paste_limit: usize,
    /// What is held with Backspace when the terminal sends [`CTRL_H`].
    ctrl_h_modifiers: Modifiers,
    last_byte: Instant,
}

impl Decoder {
    /// `erase` is the byte that the terminal's modes give for its Backspace key (`stty erase`).
    pub fn new(paste_limit: usize, erase: Option<u8>) -> Self {
        let ctrl_h_modifiers =
            if erase == Some(CTRL_H) { Modifiers::NONE } else { Modifiers::CONTROL };
        Self {
            state: State::Sequence(Vec::new()),
            paste_limit,
            ctrl_h_modifiers,
            last_byte: Instant::now(),
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        self.last_byte = Instant::now();
        bytes.iter().filter_map(|&byte| self.step(byte)).collect()
    }

    fn step(&mut self, byte: u8) -> Option<Input> {
        match &mut self.state {
            State::Sequence(bytes) if byte == ESC && !bytes.is_empty() => {
                let cut_short = std::mem::replace(bytes, vec![ESC]);
                (cut_short == [ESC]).then_some(escape())
            }
            State::Sequence(bytes) => {
                bytes.push(byte);
                match &bytes[..] {
                    PASTE_START => self.state = State::Paste { text: Vec::new(), refused: false },
                    [ESC, b']' | b'P' | b'_' | b'^' | b'X'] => self.state = State::Reply(byte),
                    [CTRL_H] => {
                        bytes.clear();
                        return Some(backspace(self.ctrl_h_modifiers));
                    }
                    whole if is_whole(whole) => return parse(&std::mem::take(bytes)),
                    _ => {}
                }
                None
            }
            State::Reply(last) => {
                if byte == 0x07 || (std::mem::replace(last, byte), byte) == (ESC, b'\\') {
                    self.state = State::Sequence(Vec::new());
                }
                None
            }
            State::Paste { text, refused } => {
                text.push(byte);
                if text.ends_with(PASTE_END) {
                    text.truncate(text.len() - PASTE_END.len());
                    return self.end();
                }
                if text.len() >= self.paste_limit + PASTE_END.len() {
                    text.drain(..text.len() - PASTE_END.len());
                    *refused = true;
                }
                None
            }
        }
    }

    pub fn is_pasting(&self) -> bool {
        matches!(self.state, State::Paste { .. })
    }

    /// When to call [`Self::expire`], if something is unfinished.
    pub fn deadline(&self) -> Option<Instant> {
        let timeout = match &self.state {
            State::Sequence(bytes) if bytes.is_empty() => return None,
            State::Sequence(bytes) if bytes == &[ESC] => ESC_TIMEOUT,
            // Nothing has followed, so this may be Alt with a key and no reply at all.
            State::Reply(b']' | b'P' | b'_' | b'^' | b'X') => 4 * ESC_TIMEOUT,
            State::Sequence(_) | State::Reply(_) => SEQUENCE_TIMEOUT,
            State::Paste { .. } => PASTE_TIMEOUT,
        };
        Some(self.last_byte + timeout)
    }

    /// Gives up on what has stalled, so that it cannot swallow the typing that follows.
    pub fn expire(&mut self) -> Option<Input> {
        if self.deadline()? <= Instant::now() { self.end() } else { None }
    }

    fn end(&mut self) -> Option<Input> {
        match std::mem::replace(&mut self.state, State::Sequence(Vec::new())) {
            State::Sequence(bytes) => (bytes == [ESC]).then_some(escape()),
            State::Reply(_) => None,
            State::Paste { refused: true, .. } => Some(Input::PasteRefused(self.paste_limit)),
            State::Paste { text, .. } => Some(Input::Paste(String::from_utf8_lossy(&text).into())),
        }
    }
}

fn escape() -> Input {
    Input::Key(Key::new(KeyCode::Escape, Modifiers::NONE))
}

fn backspace(modifiers: Modifiers) -> Input {
    Input::Key(Key::new(KeyCode::Backspace, modifiers))
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] | [ESC, b'O', b'0'..=b'9'] => false,
        [ESC, b'[', .., last] => (0x40..=0x7e).contains(last) || bytes.len() > SEQUENCE_LIMIT,
        _ => str::from_utf8(bytes).map_or_else(|error| error.error_len().is_some(), |_| true),
    }
}

/// Reads one whole key or mouse report.
fn parse(bytes: &[u8]) -> Option<Input> {
    match *bytes {
        [ESC, CTRL_H] => return Some(backspace(Modifiers::ALT)),
        // F3 with modifiers looks like a report of the cursor's position, which is never asked for.
        [ESC, b'[', b'1', b';', held @ b'2'..=b'8', b'R'] => {
            return parse(&[ESC, b'[', b'1', b'3', b';', held, b'~']);
        }
        // Konsole's form of F1 to F4 with modifiers.
        [ESC, b'O', held @ b'2'..=b'8', key @ b'P'..=b'S'] => {
            return parse(&[ESC, b'[', b'1', b';', held, key]);
        }
        _ => {}
    }
    if let [ESC, b'[', parameters @ .., last] = bytes {
        // Only these reach the parser: it trusts its input, and replies are of no use here.
        let mouse = if b"Mm".contains(last) { parameters.strip_prefix(b"<") } else { None };
        let numbers = mouse.unwrap_or(parameters).split(|byte| b";:".contains(byte));
        let is_valid = |(index, number): (usize, &[u8])| {
            let number = str::from_utf8(number).ok().and_then(|number| number.parse::<u32>().ok());
            number.is_some_and(|number| number > 0 || (index == 0 && mouse.is_some()))
        };
        let known = mouse.is_some() || b"ABCDEFHIOPQSZu~".contains(last);
        if !known || !(matches!(parameters, [] | [b'[']) || numbers.enumerate().all(is_valid)) {
            return None;
        }
    }
    let mut parser = Parser::default();
    parser.parse(bytes, false);
    match parser.pop()? {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            Some(Input::Key(Key::new(key.code, key.modifiers)))
        }
        Event::Mouse(mouse) => {
            let action = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Mouse::Down,
                MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
                MouseEventKind::Up(MouseButton::Left) => Mouse::Up,
                MouseEventKind::ScrollUp => Mouse::Scroll(-WHEEL_LINES),
                MouseEventKind::ScrollDown => Mouse::Scroll(WHEEL_LINES),
                _ => return None,
            };
            Some(Input::Mouse(action, Position::new(mouse.column, mouse.row)))
        }
        Event::FocusIn => Some(Input::Focus(true)),
        Event::FocusOut => Some(Input::Focus(false)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::testing;

    fn decoded(bytes: &str) -> Vec<Input> {
        Decoder::new(16, None).feed(bytes.as_bytes())
    }

    fn keys(names: &str) -> Vec<Input> {
        names.split(' ').map(|name| Input::Key(name.parse().unwrap())).collect()
    }

    #[test]
    fn keys_have_one_spelling_whatever_the_protocol() {
        assert_eq!(
            decoded("é\x1f\x1b[47;5u\x1b[Z\x1bOP\x1b[15~\x1b[13;5u\x1b\x1b[A\x1bj"),
            keys("é ctrl+/ ctrl+/ shift+tab f1 f5 ctrl+enter esc up alt+j")
        );
    }

    #[test]
    fn f3_keeps_its_modifiers() {
        assert_eq!(
            decoded("\x1bOR\x1b[1;2R\x1b[1;3R\x1b[1;6R\x1b[13;2~\x1bO2R\x1bO5P"),
            keys("f3 shift+f3 alt+f3 ctrl+shift+f3 shift+f3 shift+f3 ctrl+f1")
        );
    }

    #[test]
    fn ctrl_h_is_ctrl_backspace_unless_it_is_the_backspace_key() {
        let bytes = b"\x08\x7f\x1b\x08\x1b[127;5u\x1b[104;5u";
        for (erase, first) in [(0x7f, "ctrl+backspace"), (CTRL_H, "backspace")] {
            assert_eq!(
                Decoder::new(16, Some(erase)).feed(bytes),
                keys(&format!("{first} backspace alt+backspace ctrl+backspace backspace"))
            );
        }
    }

    #[test]
    fn replies_are_never_typing() {
        let replies = "\x1b[?62;22c\x1b[1;1R\x1b[0n\x1b]11;rgb:00/00/00\x07\x1bP>|term\x1b\\\x1b_Gi=1;OK\x1b\\\x1b[?1u\x1b[8;24;80t\x1b[?2026;2$y";
        assert_eq!(decoded(&format!("a{replies}b")), keys("a b"));
    }

    #[test]
    fn a_paste_past_the_limit_is_refused_whole() {
        assert_eq!(decoded("\x1b[200~a\x1b[A\r\x1b[201~"), [Input::Paste("a\x1b[A\r".into())]);
        for length in 17..60 {
            assert_eq!(
                decoded(&format!("\x1b[200~{}\x1b[201~", "x".repeat(length))),
                [Input::PasteRefused(16)]
            );
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, ..testing::seeded() })]

        #[test]
        fn typing_works_again_after_any_bytes(noise in r"(\x1b\[?<?(0|1|;|:|\[|200|27|99999999999|55296|\?){0,6}[A-Za-z~é]?){0,4}") {
            let mut decoder = Decoder::new(16, None);
            decoder.feed(noise.as_bytes());
            decoder.end();
            prop_assert_eq!(decoder.feed(b"a"), keys("a"));
        }
    }
}
