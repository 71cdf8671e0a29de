//! A page of Markdown to read, such as the help or a scorecard.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Layer, Step};
use crate::ui::input::{Input, KeyCode, Mouse};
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
            Input::Key(key)
                if matches!(
                    key.code,
                    KeyCode::Enter | KeyCode::Function(1) | KeyCode::Char('q')
                ) =>
            {
                return Step::Close;
            }
            Input::Key(key) => drop(self.page.key(*key)),
            Input::Mouse(Mouse::Scroll(lines), _) => self.page.scroll(*lines),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (frame, theme) = (canvas.area(), canvas.theme.clone());
        let width = WIDTH.min(frame.width);
        self.page.lay_out((), width.saturating_sub(4), &theme, |width| {
            markdown::render(&self.markdown, width, &theme, true)
        });
        let height = (self.page.len() + 2).min(frame.height.saturating_sub(2).into());
        let inside = canvas.popup(width, height as u16, self.title.clone());
        self.page.draw(canvas, inside, inside.right() + 1);
        canvas.label(
            Rect { y: inside.bottom(), height: 1, ..inside },
            Line::styled("↑↓ scroll · Esc close", theme.muted),
        );
    }
}
