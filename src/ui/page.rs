//! Text that scrolls: a spec, a test's detail, the help. It is laid out only when it changes.

use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Canvas;
use super::input::{Key, KeyCode};
use super::theme::Theme;

/// `K` is whatever the text depends on, apart from the width and the theme.
pub struct Page<K = ()> {
    made_for: Option<(K, u16, Rc<Theme>)>,
    lines: Vec<Line<'static>>,
    pub top: usize,
    height: usize,
}

impl<K> Default for Page<K> {
    fn default() -> Self {
        Self { made_for: None, lines: Vec::new(), top: 0, height: 0 }
    }
}

impl<K: PartialEq> Page<K> {
    /// Calls `make` with the width, if the lines are not already made for all this.
    pub fn lay_out(
        &mut self,
        key: K,
        width: u16,
        theme: &Rc<Theme>,
        make: impl FnOnce(usize) -> Vec<Line<'static>>,
    ) {
        let fits =
            |(k, w, t): &(K, u16, Rc<Theme>)| *k == key && *w == width && Rc::ptr_eq(t, theme);
        if !self.made_for.as_ref().is_some_and(fits) {
            let rewrapped = self.made_for.as_ref().is_some_and(|made| made.1 != width);
            let before = std::mem::replace(&mut self.lines, make(width.into())).len();
            if rewrapped {
                self.top = self.top.min(before) * self.lines.len() / before.max(1);
            }
            self.made_for = Some((key, width, theme.clone()));
        }
    }

    /// Has the lines made again, and keeps the place in them.
    pub fn invalidate(&mut self) {
        self.made_for = None;
    }

    /// Whether the lines were made for something other than `key`.
    pub fn key_differs(&self, key: &K) -> bool {
        self.made_for.as_ref().is_none_or(|made| made.0 != *key)
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Draws in `area`, with a scroll bar in the column `border_x`.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, border_x: u16) {
        self.height = area.height.into();
        self.top = self.top.min(self.lines.len().saturating_sub(self.height));
        for (row, line) in area.rows().zip(&self.lines[self.top..]) {
            canvas.line(row, line);
        }
        canvas.scrollbar(area, border_x, self.top, self.lines.len());
    }

    pub fn scroll(&mut self, lines: isize) {
        self.top = self.top.saturating_add_signed(lines).min(self.lines.len());
    }

    /// Scrolls if `key` is one that scrolls, and says whether it was.
    pub fn key(&mut self, key: Key) -> bool {
        let page = self.height.saturating_sub(1).max(1) as isize;
        self.scroll(match key.bare() {
            Some(KeyCode::Up | KeyCode::Char('k')) => -1,
            Some(KeyCode::Down | KeyCode::Char('j')) => 1,
            Some(KeyCode::PageUp) => -page,
            Some(KeyCode::PageDown | KeyCode::Char(' ')) => page,
            Some(KeyCode::Home) => isize::MIN,
            Some(KeyCode::End) => isize::MAX,
            _ => return false,
        });
        true
    }
}

/// The first of `height` rows to show, so that `selected` is among them and little moves.
pub fn keep_in_view(top: usize, selected: usize, height: usize) -> usize {
    top.max((selected + 1).saturating_sub(height)).min(selected)
}
