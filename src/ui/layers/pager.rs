//! A page of Markdown to read, such as the help or a scorecard.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Layer, Step};
use crate::ui::input::{Input, Key, KeyCode, Mouse};
use crate::ui::page::Page;
use crate::ui::{Canvas, markdown};

const WIDTH: u16 = 100;

pub struct Pager {
    title: String,
    markdown: String,
    page: Page,
}

impl Pager {
    pub fn new(title: impl Into<String>, markdown: String) -> Self {
        Self { title: title.into(), markdown, page: Page::default() }
    }
}

impl<A> Layer<A> for Pager {
    fn handle(&mut self, input: &Input) -> Step<A> {
        match input {
            Input::Key(key) if closes_page(*key) => return Step::Close,
            Input::Key(key) => drop(self.page.key(*key)),
            Input::Mouse(Mouse::Scroll(lines), _) => self.page.scroll(*lines),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme.clone();
        self.page.lay_out((), page_width(canvas), &theme, |width| {
            markdown::render(&self.markdown, width, &theme, true)
        });
        draw_page(canvas, &self.title, &mut self.page, "↑↓ scroll · Esc close");
    }
}

pub(super) fn closes_page(key: Key) -> bool {
    matches!(key.code, KeyCode::Enter | KeyCode::Function(1) | KeyCode::Char('q'))
}

/// The columns that a popup's page has for its text.
pub(super) fn page_width(canvas: &Canvas) -> u16 {
    WIDTH.min(canvas.area().width).saturating_sub(4)
}

/// Draws a page in a popup with `keys` on its lower border, and returns the area of the text.
pub(super) fn draw_page(canvas: &mut Canvas, title: &str, page: &mut Page, keys: &str) -> Rect {
    let height = (page.len() + 2).min(canvas.area().height.saturating_sub(2).into());
    let inside = canvas.popup(WIDTH, height as u16, title.to_owned());
    page.draw(canvas, inside, inside.right() + 1);
    let border = Rect { y: inside.bottom(), height: 1, ..inside };
    canvas.label(border, Line::styled(keys, canvas.theme.muted));
    inside
}
