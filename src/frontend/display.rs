//! Turns frames into the fewest bytes that bring a terminal, local or remote, up to date.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::cursor::{Hide, MoveTo, SetCursorStyle, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::queue;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use crate::text::width;
use crate::ui::{Canvas, Viewer};

/// Mouse reports for presses, drags and the wheel. crossterm's `EnableMouseCapture` also asks for
/// a report of every motion, and each report would cost a frame.
const ENABLE_MOUSE: &str = "\x1b[?1002h\x1b[?1006h";
const DISABLE_MOUSE: &str = "\x1b[?1006l\x1b[?1002l";

/// Turns on the alternate screen, unambiguous keys, and mouse, focus and paste reports. Turns off
/// line wrapping.
pub fn enter_sequence() -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = queue!(
        bytes,
        EnterAlternateScreen,
        DisableLineWrap,
        Print(ENABLE_MOUSE),
        EnableFocusChange,
        EnableBracketedPaste,
        PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES)
    );
    bytes
}

/// Undoes [`enter_sequence`], and restores the colours and the cursor.
pub fn leave_sequence() -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = queue!(
        bytes,
        PopKeyboardEnhancementFlags,
        DisableBracketedPaste,
        DisableFocusChange,
        Print(DISABLE_MOUSE),
        EnableLineWrap,
        ResetColor,
        SetCursorStyle::DefaultUserShape,
        Show,
        LeaveAlternateScreen
    );
    bytes
}

/// A larger window is drawn at this size.
const LARGEST: Size = Size::new(1000, 300);

const MODIFIERS: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// What is known of the terminal's state. `None` is unknown.
#[derive(Default)]
struct TerminalState {
    at: Option<Position>,
    style: Option<(Color, Color, Modifier)>,
    cursor_shown: Option<bool>,
    cursor_block: Option<bool>,
}

pub struct Display {
    shown: Buffer,
    next: Buffer,
    /// Where the last frame left the cursor.
    cursor: Option<Position>,
    terminal: TerminalState,
}

impl Display {
    /// For a terminal whose contents are unknown, as they are after a resize.
    pub fn new(size: Size) -> Self {
        let area = Rect::new(0, 0, size.width.min(LARGEST.width), size.height.min(LARGEST.height));
        // No cell is ever drawn empty, so the first frame differs everywhere.
        Self {
            shown: Buffer::filled(area, Cell::new("")),
            next: Buffer::empty(area),
            cursor: None,
            terminal: TerminalState::default(),
        }
    }

    /// Draws only from the cursor to the end of its row, which is where a typed character goes.
    /// That takes a fraction of the time of the whole frame, which must follow.
    pub fn echo(&mut self, viewer: &Viewer, draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
        let mut bytes = Vec::new();
        let (Some(at), area) = (self.cursor, self.shown.area) else { return bytes };
        let wanted = Rect::new(at.x, at.y, area.width - at.x, 1);
        let mut canvas = Canvas::new(&mut self.next, wanted, viewer.theme.clone());
        draw(&mut canvas);
        // If the cursor has left the row, or the text has scrolled, this part would mislead.
        if let Some(cursor) =
            canvas.cursor.filter(|cursor| cursor.at.y == at.y && cursor.at.x > at.x)
        {
            let start = self.shown.index_of(at.x, at.y);
            let cells = start..start + usize::from(wanted.width);
            let (old, new) = (&mut self.shown.content[cells.clone()], &self.next.content[cells]);
            self.terminal.row(&mut bytes, at, old, new);
            self.terminal.move_to(&mut bytes, cursor.at);
            old.clone_from_slice(new);
        }
        bytes
    }

    /// Draws a frame, and returns the bytes to send. They are none if nothing has changed.
    pub fn frame(&mut self, viewer: &mut Viewer, draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
        let mut canvas = Canvas::new(&mut self.next, self.shown.area, viewer.theme.clone());
        draw(&mut canvas);
        let (cursor, mut bytes) = (canvas.cursor, Vec::new());
        let columns = usize::from(self.next.area.width).max(1);
        for (y, (old, new)) in
            (0..).zip(self.shown.content.chunks(columns).zip(self.next.content.chunks(columns)))
        {
            self.terminal.row(&mut bytes, Position::new(0, y), old, new);
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.cursor = cursor.map(|cursor| cursor.at);
        if let Some(cursor) = cursor {
            self.terminal.move_to(&mut bytes, cursor.at);
            if self.terminal.cursor_block.replace(cursor.block) != Some(cursor.block) {
                let shape = if cursor.block {
                    SetCursorStyle::SteadyBlock
                } else {
                    SetCursorStyle::SteadyBar
                };
                let _ = queue!(bytes, shape);
            }
        }
        if self.terminal.cursor_shown.replace(cursor.is_some()) != Some(cursor.is_some()) {
            let _ = if cursor.is_some() { queue!(bytes, Show) } else { queue!(bytes, Hide) };
        }
        if let Some(text) = viewer.copied.take() {
            // crossterm's `CopyToClipboard` ends this sequence with ST, not BEL.
            let _ = write!(bytes, "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text));
        }
        bytes
    }
}

fn same(a: &Cell, b: &Cell) -> bool {
    (a.fg, a.bg, a.modifier) == (b.fg, b.bg, b.modifier) && a.symbol() == b.symbol()
}

impl TerminalState {
    /// Brings the cells from `start` on up to date.
    fn row(&mut self, bytes: &mut Vec<u8>, start: Position, old: &[Cell], new: &[Cell]) {
        let is_wide = |cell: &Cell| cell.symbol().len() > 1 && width(cell.symbol()) > 1;
        let Some(first) = old.iter().zip(new).position(|(old, new)| !same(old, new)) else {
            return;
        };
        // A wide glyph and the cell that it covers are redrawn together.
        let (mut x, mut may_be_overdrawn) =
            (first - usize::from(new[..first].last().is_some_and(is_wide)), false);
        while x < new.len() {
            let covers =
                is_wide(&new[x]) && new.get(x + 1).is_some_and(|next| next.symbol() == " ");
            let uncovered = x > 0 && is_wide(&old[x - 1]);
            let next_changed = (covers || is_wide(&old[x]))
                && x + 1 < new.len()
                && !same(&old[x + 1], &new[x + 1]);
            if !same(&old[x], &new[x]) || uncovered || next_changed || may_be_overdrawn {
                // A wide glyph that something else has half covered cannot be shown.
                let symbol = if is_wide(&new[x]) && !covers { " " } else { new[x].symbol() };
                let at = Position { x: start.x + x as u16, ..start };
                self.move_to(bytes, at);
                self.set_style(bytes, &new[x]);
                bytes.extend(symbol.as_bytes());
                // Terminals disagree on the width of anything but a single narrow character, and
                // some draw each part of a joined emoji, over whatever follows it.
                let compound = symbol.chars().nth(1).is_some();
                self.at = (!covers && !compound).then_some(Position { x: at.x + 1, ..at });
                may_be_overdrawn |= compound;
            }
            x += 1 + usize::from(covers);
        }
    }

    fn move_to(&mut self, bytes: &mut Vec<u8>, to: Position) {
        if self.at.replace(to) != Some(to) {
            let _ = queue!(bytes, MoveTo(to.x, to.y));
        }
    }

    /// Writes one sequence with every change. crossterm would write one for each attribute, give
    /// the 16 named colours 256-colour codes, and apply the host's `NO_COLOR` to SSH guests.
    fn set_style(&mut self, bytes: &mut Vec<u8>, cell: &Cell) {
        let wanted = (cell.fg, cell.bg, cell.modifier);
        let known = self.style.replace(wanted);
        if known == Some(wanted) {
            return;
        }
        bytes.extend(b"\x1b[");
        let (fg, bg, modifier) =
            known.filter(|known| cell.modifier.contains(known.2)).unwrap_or_else(|| {
                bytes.extend(b"0;");
                (Color::Reset, Color::Reset, Modifier::empty())
            });
        for (_, code) in
            MODIFIERS.iter().filter(|(flag, _)| (cell.modifier - modifier).contains(*flag))
        {
            let _ = write!(bytes, "{code};");
        }
        for (old, new, base) in [(fg, cell.fg, 30), (bg, cell.bg, 40)] {
            if old != new {
                write_colour(bytes, new, base);
            }
        }
        bytes.pop();
        bytes.push(b'm');
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_colour(bytes: &mut Vec<u8>, colour: Color, base: usize) {
    use Color::*;
    let dark = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let light =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let place = |colours: [Color; 8]| colours.iter().position(|known| *known == colour);
    let _ = match colour {
        Rgb(r, g, b) => write!(bytes, "{};2;{r};{g};{b};", base + 8),
        Indexed(index) => write!(bytes, "{};5;{index};", base + 8),
        _ => write!(
            bytes,
            "{};",
            base + place(dark).or(place(light).map(|index| 60 + index)).unwrap_or(9)
        ),
    };
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::style::Style;

    use super::*;
    use crate::text::testing;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, ..testing::seeded() })]

        #[test]
        fn a_terminal_that_got_every_frame_shows_what_one_that_got_the_last_does(
            frames in prop::collection::vec(prop::collection::vec((0..4_u16, "[a語]{0,3}", any::<bool>()), 0..3), 1..4),
        ) {
            let shown = |frames: &[Vec<(u16, String, bool)>]| {
                let mut viewer = Viewer { theme: Default::default(), copied: None };
                let mut display = Display::new(Size::new(10, 1));
                let mut terminal = vt100::Parser::new(2.try_into().unwrap(), 11.try_into().unwrap(), 0);
                for writes in frames {
                    terminal.process(&display.frame(&mut viewer, |canvas| {
                        for (x, text, bold) in writes {
                            let style = if *bold { Style::new().bold().red() } else { Style::new() };
                            canvas.text(Rect::new(*x, 0, 10 - x, 1), text, style);
                        }
                    }));
                }
                (0..10).map(|x| terminal.screen().cell(0, x).map(|cell| (cell.contents().trim().to_owned(), cell.bold() && cell.has_contents()))).collect::<Vec<_>>()
            };
            prop_assert_eq!(shown(&frames), shown(&frames[frames.len() - 1..]));
        }
    }
}
