//! Find and replace: the bar that asks, and what each answer does to the text.

use anyhow::{Result, ensure};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::actions::Action;
use crate::journal::Cause;
use crate::session::{SeatId, Session};
use crate::text::{Grouping, Selection, editing, plural, search};
use crate::ui::Canvas;
use crate::ui::field::Field;
use crate::ui::input::{Input, KeyCode, Mouse};
use crate::ui::layers::{Layer, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    pub query: String,
    pub how: How,
}

#[derive(Clone, Debug, PartialEq)]
pub enum How {
    /// The query has changed, so the present match may still be one.
    Typed,
    Next,
    Previous,
    Replace(String),
    ReplaceAll(String),
}

impl Find {
    /// Moves or edits, and returns what to tell the user.
    pub fn apply(&self, session: &mut Session, seat: SeatId) -> Result<String> {
        let matches =
            |session: &Session| search::matches(&session.buffer(seat).to_string(), &self.query);
        let (text, selection, found) =
            (session.buffer(seat), session.selection(seat), matches(session));
        match &self.how {
            How::ReplaceAll(with) => {
                session.edit(
                    seat,
                    search::replace_all(text, selection, &self.query, with),
                    Cause::Typed,
                    Grouping::Alone,
                )?;
                return Ok(format!("Replaced {}", plural(found.len(), "place")));
            }
            How::Replace(with) if found.contains(&selection.range()) => {
                session.edit(
                    seat,
                    editing::insert(text, selection, with),
                    Cause::Typed,
                    Grouping::Alone,
                )?;
            }
            _ => {}
        }
        let (found, from) = (matches(session), session.selection(seat).range());
        let next = match self.how {
            How::Typed => search::next(&found, from.start),
            How::Previous => search::previous(&found, from.start),
            _ => search::next(&found, from.end),
        };
        ensure!(self.how == How::Typed || !self.query.is_empty(), "There is nothing to find yet.");
        session.select(seat, Selection::of(next.clone().unwrap_or(from.start..from.start)));
        Ok(match found.iter().position(|range| Some(range) == next.as_ref()) {
            Some(index) => format!("Match {} of {}", index + 1, found.len()),
            None if self.query.is_empty() => String::new(),
            None => "No match".into(),
        })
    }
}

pub struct FindBar {
    query: Field,
    replacement: Option<Field>,
    replacing: bool,
}

impl FindBar {
    pub fn new(query: &str, replace: bool) -> Self {
        Self {
            query: Field::new(query),
            replacement: replace.then(|| Field::new("")),
            replacing: false,
        }
    }
}

impl Layer<Action> for FindBar {
    fn handle(&mut self, input: &Input) -> Step<Action> {
        let with = self.replacement.as_ref().map(Field::value);
        let how = match (input, with) {
            (Input::Mouse(Mouse::Down, _), _) => return Step::Close,
            (Input::Key(key), _) if key.code == KeyCode::Tab => {
                self.replacement.get_or_insert_with(|| Field::new(""));
                self.replacing = !self.replacing;
                return Step::Stay;
            }
            (Input::Key(key), Some(with)) if key.ctrl() && key.code == KeyCode::Char('a') => {
                How::ReplaceAll(with)
            }
            (Input::Key(key), Some(with)) if key.code == KeyCode::Enter && self.replacing => {
                How::Replace(with)
            }
            (Input::Key(key), _)
                if matches!(
                    key.code,
                    KeyCode::Enter | KeyCode::Function(3) | KeyCode::Down | KeyCode::Up
                ) =>
            {
                if key.shift() || key.code == KeyCode::Up {
                    How::Previous
                } else {
                    How::Next
                }
            }
            _ => {
                let field =
                    self.replacement.as_mut().filter(|_| self.replacing).unwrap_or(&mut self.query);
                if !field.handle(input) || self.replacing {
                    return Step::Stay;
                }
                How::Typed
            }
        };
        Step::Act(Action::Find(Find { query: self.query.value(), how }))
    }

    fn has_draft(&self) -> bool {
        !self.query.value().is_empty()
    }

    /// At the bottom of the frame, where it hides the least code.
    fn draw(&mut self, canvas: &mut Canvas) {
        let (frame, theme) = (canvas.area(), canvas.theme.clone());
        let height = 3 + u16::from(self.replacement.is_some());
        let area = Rect { y: frame.height.saturating_sub(height + 1), height, ..frame }
            .intersection(frame);
        canvas.clear(area, theme.popup);
        let keys = if self.replacing {
            "Enter replace · Ctrl+A replace all · Tab find"
        } else {
            "Enter next · ↑ previous · Tab replace"
        };
        let inside = canvas.pane(
            area,
            Line::styled(format!("{keys} · Esc close"), theme.muted.not_bold()),
            true,
        );
        let fields = [
            (" Find     ", Some(&mut self.query), !self.replacing),
            (" Replace  ", self.replacement.as_mut(), self.replacing),
        ];
        for (row, (label, field, focused)) in inside.rows().zip(fields) {
            let rest = canvas.text(row, label, if focused { theme.accent } else { theme.muted });
            field.into_iter().for_each(|field| field.draw(canvas, rest, "", focused));
        }
    }
}
