//! A search or a replacement, and what it does to the text.

use anyhow::{Result, ensure};

use crate::journal::Cause;
use crate::session::{SeatId, Session};
use crate::text::{Grouping, Selection, editing, plural, search};

#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    pub query: String,
    pub how: How,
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

#[derive(Clone, Debug, PartialEq)]
pub enum How {
    /// The query has changed, so the present match may still be one.
    Typed,
    Next,
    Previous,
    Replace(String),
    ReplaceAll(String),
}
