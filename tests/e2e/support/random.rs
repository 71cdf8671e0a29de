//! Seeded choices, and the seeded input that no screen may panic on.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::keys;

pub struct Random(StdRng);

impl Random {
    pub fn seeded(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// A window size, often an awkward one.
    pub fn size(&mut self) -> (u16, u16) {
        let any = (1 + self.below(160) as u16, 1 + self.below(50) as u16);
        self.pick(&[(1, 1), (2, 40), (140, 3), (80, 24), (140, 40), any, any, any])
    }

    /// A key, a click or a paste. It is never Ctrl+Q.
    pub fn input(&mut self) -> String {
        let cell = format!("{};{}", 1 + self.below(145), 1 + self.below(42));
        let modifier = self.pick(&[1, 1, 2, 3, 5, 6]);
        match self.below(100) {
            0..38 => self
                .pick(&["é", "語", "e\u{301}", "👩‍👩‍👧", " ", " ", "(", ")", "\"", ".", "#", "{"])
                .into(),
            38..55 => {
                self.pick(b"abcdefghijklmnoprstuvwxyADGOPV0123$%/,[]+-").escape_ascii().to_string()
            }
            55..66 => self
                .pick(&[
                    keys::ENTER,
                    keys::ENTER,
                    keys::BACKSPACE,
                    keys::TAB,
                    keys::ESC,
                    keys::ESC,
                    "\x1b[Z",
                    "\x1b[3~",
                ])
                .into(),
            66..80 => format!("\x1b[1;{modifier}{}", self.pick(&['A', 'B', 'C', 'D', 'H', 'F'])),
            80..82 => format!("\x1b[{};{modifier}~", self.pick(&[5, 6])),
            82..88 => keys::ctrl(self.pick(b"acdefgklnopstvwxyzz@]_").into()),
            88..91 => keys::alt(self.pick(b"123jkhlerpgi.,=-09/").into()),
            91..92 => keys::f(self.pick(&[1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 8, 9, 10, 12])),
            92..99 => format!(
                "\x1b[<{};{cell}{}",
                self.pick(&[0, 0, 0, 32, 64, 65]),
                self.pick(&['M', 'M', 'm'])
            ),
            _ => keys::paste(self.pick(&[
                "a\rb\r\n\tc",
                "\x1b]0;title\x07",
                "\u{feff}\u{202e}\0",
                "",
            ])),
        }
    }
}
