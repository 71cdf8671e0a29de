//! Positions as language servers and their clients count them.

use super::Buffer;

/// The unit in which a position counts along its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    fn units(self, character: char) -> usize {
        match self {
            Self::Utf8 => character.len_utf8(),
            Self::Utf16 => character.len_utf16(),
            Self::Utf32 => 1,
        }
    }
}

/// Both parts count from zero, and a byte order mark does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub units: usize,
}

impl Buffer {
    pub fn position(&self, offset: usize, encoding: Encoding) -> Position {
        let line = self.line_of(offset);
        let start = self.line_start(line);
        let before = self.slice(start..offset.max(start));
        Position { line, units: before.chars().map(|c| encoding.units(c)).sum() }
    }

    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, position: Position, encoding: Encoding) -> usize {
        let line = self.line(position.line);
        let mut units = 0;
        let inside = line.char_indices().find(|(_, c)| {
            units += encoding.units(*c);
            units > position.units
        });
        self.line_start(position.line) + inside.map_or(line.len(), |(offset, _)| offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_is_four_two_or_one_units() {
        let buffer = Buffer::from("\u{feff}a\r\n😀b");
        for (encoding, units) in [(Encoding::Utf8, 4), (Encoding::Utf16, 2), (Encoding::Utf32, 1)] {
            assert_eq!(buffer.position(10, encoding), Position { line: 1, units });
            assert_eq!(buffer.offset(Position { line: 1, units }, encoding), 10);
            assert_eq!(buffer.offset(Position { line: 0, units: 9 }, encoding), 4);
            assert_eq!(buffer.offset(Position { line: 9, units: 0 }, encoding), 11);
        }
    }
}
