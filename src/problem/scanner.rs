//! Reads a line from left to right, for the parsers of values, signatures and calls.

/// What was wrong, and at which byte of the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub offset: usize,
    pub message: String,
}

pub type Parsed<T> = Result<T, SyntaxError>;

/// How much of what was found an error quotes, in characters.
const QUOTED_CHARS: usize = 24;
/// How deeply lists and dicts may nest.
pub const MAX_DEPTH: usize = 32;

pub struct Scanner<'a> {
    text: &'a str,
    pub offset: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// Skips spaces, and gives all that is left.
    pub fn rest(&mut self) -> &'a str {
        let rest = self.text[self.offset..].trim_start();
        self.offset = self.text.len() - rest.len();
        rest
    }

    /// Skips spaces, and gives the next byte. Lists of a million numbers pass through here.
    pub fn peek(&mut self) -> Option<u8> {
        let bytes = self.text.as_bytes();
        if self.offset < bytes.len() && bytes[self.offset] > b' ' && bytes[self.offset] < 0x80 {
            return Some(bytes[self.offset]);
        }
        self.rest().bytes().next()
    }

    /// Takes an integer of up to 18 digits, if that is all of the next word.
    pub fn small_integer(&mut self) -> Option<i64> {
        let (bytes, is_negative) = (self.text.as_bytes(), self.peek()? == b'-');
        let start = self.offset + usize::from(is_negative);
        let (mut end, mut number) = (start, 0);
        while end < bytes.len() && end - start < 18 && bytes[end].is_ascii_digit() {
            number = number * 10 + (bytes[end] - b'0') as i64;
            end += 1;
        }
        if end == start || (end < bytes.len() && !matches!(bytes[end], b',' | b']' | b')' | b' ')) {
            return None;
        }
        self.offset = end;
        Some(if is_negative { -number } else { number })
    }

    fn take_byte(&mut self, byte: u8) -> bool {
        let found = matches!(self.peek(), Some(next) if next == byte);
        self.offset += found as usize;
        found
    }

    /// Takes `token` if it comes next.
    pub fn take(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.offset += token.len();
        }
        found
    }

    pub fn require(&mut self, token: &str) -> Parsed<()> {
        if self.take(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    /// Takes the longest run of characters that `belongs` accepts, which may be empty.
    pub fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|character| !belongs(character)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    /// Takes a name of ASCII letters, digits and `_`, as all the languages allow.
    pub fn name(&mut self, what: &str) -> Parsed<&'a str> {
        if !self.rest().starts_with(|first: char| first.is_ascii_alphabetic()) {
            return Err(self.expected(what));
        }
        Ok(self.take_while(|character| character.is_ascii_alphanumeric() || character == '_'))
    }

    /// Takes items with commas between them, and the `close` after them.
    pub fn items<T>(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.take_byte(close) {
            items.push(item(self)?);
            if !self.take_byte(b',') && self.peek() != Some(close) {
                return Err(self.expected(&format!("`,` or `{}`", char::from(close))));
            }
        }
        Ok(items)
    }

    pub fn require_end(&mut self) -> Parsed<()> {
        if self.rest().is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn expected(&mut self, what: &str) -> SyntaxError {
        let found = match self.rest() {
            "" => "the end of the line".into(),
            rest => format!("`{}`", rest.chars().take(QUOTED_CHARS).collect::<String>()),
        };
        self.error(format!("expected {what}, found {found}"))
    }

    pub fn error(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError { offset: self.offset, message: message.into() }
    }
}
