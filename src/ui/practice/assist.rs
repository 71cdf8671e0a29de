//! The completion list and the parameter hint beside the cursor.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::SharedSession;
use crate::assist::{Completion, Reply, RequestId, Signature, rank};
use crate::session::SeatId;
use crate::text::{Change, motion, truncate, width};
use crate::ui::Canvas;
use crate::ui::canvas::line_width;
use crate::ui::highlight::Token;
use crate::ui::input::{Key, KeyCode};
use crate::ui::page::keep_in_view;

const MOST_ROWS: usize = 8;
const WIDEST_LABEL: usize = 32;
/// How much of a word is typed before a list that nobody asked for shows.
const SHORTEST_PREFIX: usize = 2;

struct List {
    request: RequestId,
    /// Where the word being completed starts.
    start: usize,
    /// Shown from the word's first letter: it was asked for, or follows a dot.
    eager: bool,
    items: Vec<Completion>,
    shown: Vec<usize>,
    /// Whether `shown` is for an earlier prefix. It is renewed after the key has been echoed.
    is_stale: bool,
    /// Set once the user moves in the list. Only then does Enter accept.
    chosen: Option<usize>,
}

struct Hint {
    request: RequestId,
    line: usize,
    /// Where it first showed, and so stays.
    column: usize,
    signature: Option<Signature>,
}

pub enum Answer {
    /// The key was not for the list.
    Pass,
    Taken,
    Accept(Change),
}

#[derive(Default)]
pub struct Popups {
    list: Option<List>,
    hint: Option<Hint>,
}

impl Popups {
    /// Closes both, and says whether either was showing.
    pub fn close(&mut self) -> bool {
        let Self { list, hint } = std::mem::take(self);
        list.is_some_and(|list| !list.shown.is_empty())
            || hint.is_some_and(|hint| hint.signature.is_some())
    }

    /// Asks for the completions of the word at the cursor.
    pub fn complete(&mut self, shared: &SharedSession, seat: SeatId, eager: bool) {
        let (Some(assistant), true) = (&shared.assistant, shared.config().assist.completion) else {
            return;
        };
        let (text, cursor) = (shared.session.buffer(seat), shared.session.selection(seat).head);
        let request = assistant.complete(&shared.session.seat(seat).file, text, cursor);
        let start = motion::word_at(text, cursor).start;
        self.list = Some(List {
            request,
            start,
            eager,
            items: Vec::new(),
            shown: Vec::new(),
            is_stale: false,
            chosen: None,
        });
    }

    /// Follows a key that went to the editor. `typed` is the character that it put in.
    pub fn after_key(
        &mut self,
        shared: &SharedSession,
        seat: SeatId,
        key: Key,
        typed: Option<char>,
    ) {
        let (file, text) = (&shared.session.seat(seat).file, shared.session.buffer(seat));
        let cursor = shared.session.selection(seat).head;
        let (start, line) = (motion::word_at(text, cursor).start, text.line_of(cursor));
        let goes_on = typed.is_some_and(motion::is_word) || key.code == KeyCode::Backspace;
        self.list.take_if(|list| !goes_on || list.start != start);
        self.hint.take_if(|hint| hint.line != line);
        let token =
            shared.colours.get(file).map(|colours| colours.token_at(start.saturating_sub(1)));
        let in_code = !matches!(token, Some(Token::Comment | Token::String));
        let is_name = text.chars_after(start).next().is_some_and(|first| !first.is_ascii_digit());
        let after_name = || {
            text.chars_before(cursor)
                .nth(1)
                .is_some_and(|c| !c.is_ascii_digit() && !" .".contains(c))
        };
        let typed_in_code = if in_code { typed } else { None };
        match typed_in_code {
            Some('.') if after_name() => self.complete(shared, seat, true),
            Some(c) if motion::is_word(c) && is_name && self.list.is_none() => {
                self.complete(shared, seat, false)
            }
            Some('(' | ',' | ')') if shared.config().assist.parameter_hints => {
                let hint = self.hint.take();
                let earlier = if typed == Some(',') { hint } else { None };
                let (column, signature) = earlier
                    .map_or((text.column(cursor), None), |hint| (hint.column, hint.signature));
                let request = shared
                    .assistant
                    .as_ref()
                    .map(|assistant| assistant.signature(file, text, cursor));
                self.hint = request.map(|request| Hint { request, line, column, signature });
            }
            _ => {}
        }
        self.list.iter_mut().for_each(|list| list.is_stale = true);
    }

    /// Takes the replies that are meant for this view.
    pub fn update(&mut self, shared: &SharedSession, seat: SeatId) {
        for reply in &shared.replies {
            match (reply, &mut self.list, &mut self.hint) {
                (Reply::Completions { id, items }, Some(list), _) if list.request == *id => {
                    list.items.clone_from(items);
                    list.is_stale = true;
                }
                (Reply::Signature { id, signature }, _, Some(hint)) if hint.request == *id => {
                    hint.signature.clone_from(signature)
                }
                _ => {}
            }
        }
        self.narrow(shared, seat);
    }

    pub fn narrow(&mut self, shared: &SharedSession, seat: SeatId) {
        let Some(list) = self.list.as_mut().filter(|list| list.is_stale) else { return };
        let (text, cursor) = (shared.session.buffer(seat), shared.session.selection(seat).head);
        let prefix = text.slice(motion::word_at(text, cursor).start..cursor);
        let ready = list.eager || prefix.chars().count() >= SHORTEST_PREFIX;
        list.shown = if ready { rank(&list.items, &prefix) } else { Vec::new() };
        // A word that is typed in full needs no help, and the arrows should move the cursor.
        if list.shown.iter().any(|&index| list.items[index].insert == prefix) {
            list.shown.clear();
        }
        (list.chosen, list.is_stale) = (None, false);
    }

    pub fn key(&mut self, shared: &SharedSession, seat: SeatId, key: Key) -> Answer {
        if key.text().is_some() {
            return Answer::Pass;
        }
        self.narrow(shared, seat);
        let Some(list) = self.list.as_mut().filter(|list| !list.shown.is_empty()) else {
            return Answer::Pass;
        };
        let (count, row) = (list.shown.len(), list.chosen.unwrap_or(0));
        match key.bare() {
            Some(KeyCode::Down) => {
                list.chosen = Some(list.chosen.map_or(0, |row| (row + 1) % count))
            }
            Some(KeyCode::Up) => list.chosen = Some((row + count - 1) % count),
            Some(KeyCode::Enter) if list.chosen.is_none() => return Answer::Pass,
            Some(KeyCode::Tab | KeyCode::Enter) => {
                let (text, cursor) =
                    (shared.session.buffer(seat), shared.session.selection(seat).head);
                let edit = text.replacing(
                    motion::word_at(text, cursor).start..cursor,
                    &list.items[list.shown[row]].insert,
                );
                self.list = None;
                return Answer::Accept(Change::of(edit));
            }
            _ => return Answer::Pass,
        }
        Answer::Taken
    }

    /// Draws beside the `cursor`, inside `frame`. Neither popup moves as the typing goes on.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        frame: Rect,
        cursor: Position,
        shared: &SharedSession,
        seat: SeatId,
    ) {
        let theme = canvas.theme.clone();
        let (text, head) = (shared.session.buffer(seat), shared.session.selection(seat).head);
        let beside = |column: usize, y: u16, width: u16, height: u16| {
            let back = text.column(head).saturating_sub(column) + 2;
            let width = width.min(frame.width);
            Rect::new(
                (usize::from(cursor.x).saturating_sub(back) as u16)
                    .clamp(frame.x, frame.right() - width),
                y,
                width,
                height,
            )
            .intersection(frame)
        };
        if let Some(Hint { signature: Some(Signature { label, active }), column, .. }) = &self.hint
        {
            let active =
                active.clone().filter(|active| label.get(active.clone()).is_some()).unwrap_or(0..0);
            let parts =
                [" ", &label[..active.start], &label[active.clone()], &label[active.end..], " "];
            let mut line = Line::from_iter(parts.map(Span::raw));
            line.spans[2].style = theme.accent.underlined();
            let area = beside(
                *column,
                if cursor.y > frame.y { cursor.y - 1 } else { cursor.y + 1 },
                line_width(&line),
                1,
            );
            canvas.clear(area, theme.popup);
            canvas.line(area, &line);
        }
        let Some(list) = self.list.as_ref().filter(|list| !list.shown.is_empty()) else { return };
        let (above, below) =
            (cursor.y.saturating_sub(frame.y), frame.bottom().saturating_sub(cursor.y + 1));
        let height = (list.shown.len().min(MOST_ROWS) as u16).min(above.max(below));
        let top = keep_in_view(0, list.chosen.unwrap_or(0), height.into());
        let items = || {
            list.shown
                .iter()
                .map(|&index| &list.items[index])
                .enumerate()
                .skip(top)
                .take(height.into())
        };
        let label_width =
            items().map(|(_, item)| width(&item.label)).max().unwrap_or(0).min(WIDEST_LABEL);
        let area = beside(
            text.column(motion::word_at(text, head).start),
            if height <= below { cursor.y + 1 } else { cursor.y - height },
            label_width as u16 + 16,
            height,
        );
        canvas.clear(area, theme.popup);
        for (row, (position, item)) in area.rows().zip(items()) {
            let marker = if Some(position) == list.chosen { "▸ " } else { "  " };
            let rest = canvas.text(
                row,
                &format!("{marker}{}", truncate(&item.label, WIDEST_LABEL)),
                Style::new(),
            );
            let note = if position == 0 && list.chosen.is_none() { "Tab" } else { item.kind };
            canvas.line_right(rest, &Line::styled(format!("{note} "), theme.muted));
            if position == list.chosen.unwrap_or(0) {
                canvas.tint(row, theme.selection);
            }
        }
    }
}
