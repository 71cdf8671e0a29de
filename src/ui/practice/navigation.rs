//! Moving the cursor from afar: to a line, a definition, a result or a match, in any file.

use std::ops::Range;

use anyhow::{Context, Result, ensure};

use super::actions::Action;
use super::find::FindBar;
use super::find_request::Find;
use super::{SharedSession, View};
use crate::journal::Cause;
use crate::problem::without_question;
use crate::session::{SeatId, Session};
use crate::text::{Change, Grouping, Selection, definition, motion, plural, search, truncate};
use crate::ui::layers::{Choice, Picker};

/// A search in files lists no more lines than this.
const MOST_MATCHES: usize = 500;
const MATCH_COLUMNS: usize = 44;

/// The file and offset at which the name at `word` is defined. The open file is searched first, and
/// then the other editable ones.
pub fn find_definition(
    session: &Session,
    seat: SeatId,
    word: Range<usize>,
) -> Option<(String, usize)> {
    let (open, text) = (&session.seat(seat).file, session.buffer(seat));
    let name = text.slice(word.clone());
    let here =
        definition::find(&text.to_string(), &name, Some(word.start)).map(|it| (open.clone(), it));
    let elsewhere = session.editable_files().into_iter().filter_map(|file| {
        let found = definition::find(&session.text(file)?.to_string(), &name, None)?;
        Some((file.to_owned(), found))
    });
    let (file, found) = here.into_iter().chain(elsewhere).min_by_key(|(_, found)| found.kind)?;
    Some((file, found.offset))
}

impl View {
    pub(super) fn go_to_definition(&mut self, shared: &mut SharedSession) -> Result<()> {
        let session = &shared.session;
        let (text, cursor) = (session.buffer(self.seat), session.selection(self.seat).head);
        let word = motion::word_at(text, cursor);
        let name = text.slice(word.clone());
        ensure!(name.starts_with(motion::is_word), "Put the cursor on a name first.");
        let (file, offset) = find_definition(session, self.seat, word)
            .with_context(|| format!("`{name}` is not defined in your files."))?;
        self.open_at(shared, &file, offset)
    }

    pub(super) fn select(
        &mut self,
        shared: &mut SharedSession,
        selection: Selection,
    ) -> Result<()> {
        let selection = selection.map(|offset| shared.session.buffer(self.seat).snap(offset));
        self.edit(shared, Change::select(selection), Cause::Typed, Grouping::Alone)
    }

    /// `line` counts from one.
    pub(super) fn go_to_line(&mut self, shared: &mut SharedSession, line: usize) -> Result<()> {
        let text = shared.session.buffer(self.seat);
        self.select(
            shared,
            Selection::cursor(motion::text_start(
                text,
                line.saturating_sub(1).min(text.last_line()),
            )),
        )
    }

    pub(super) fn jump_to_result(&mut self, shared: &mut SharedSession) -> Result<()> {
        let places = self.results.places(&shared.session, self.seat);
        let place =
            places.iter().find(|place| shared.session.open_file(self.seat, &place.file).is_ok());
        self.go_to_line(shared, place.context("This result has no line to go to.")?.line as usize)
    }

    pub(super) fn open_find(&mut self, shared: &SharedSession, replace: bool) {
        let selected = shared.session.buffer(self.seat).slice(self.selected(shared));
        if !selected.is_empty() && !selected.contains('\n') {
            self.query = selected.into();
        }
        self.found = Some(String::new());
        self.layers.push(FindBar::new(&self.query, replace));
    }

    pub(super) fn find(&mut self, shared: &mut SharedSession, find: &Find) -> Result<()> {
        self.focus_editor(shared);
        self.query.clone_from(&find.query);
        self.found = Some(find.apply(&mut shared.session, self.seat)?);
        Ok(())
    }

    pub(super) fn next_problem(&mut self, shared: &mut SharedSession) -> Result<()> {
        let session = &shared.session;
        let problems = shared.diagnostics(&session.seat(self.seat).file, session.buffer(self.seat));
        let cursor = session.selection(self.seat).head;
        let next = problems
            .iter()
            .map(|problem| problem.range.start)
            .min_by_key(|&start| (start <= cursor, start));
        self.select(
            shared,
            Selection::cursor(next.context("Lint has found nothing in this file.")?),
        )
    }

    pub(super) fn open_at(
        &mut self,
        shared: &mut SharedSession,
        file: &str,
        offset: usize,
    ) -> Result<()> {
        shared.session.open_file(self.seat, file)?;
        self.select(shared, Selection::cursor(offset))
    }

    /// Lists each line that holds `query`, in the solution and the tests that may be read.
    pub(super) fn search_files(&mut self, shared: &SharedSession, query: &str) -> Result<()> {
        let mut choices = Vec::new();
        for (file, text) in shared.session.readable_texts() {
            let mut starts = Vec::from_iter(
                search::matches(&text.to_string(), query).into_iter().map(|it| it.start),
            );
            starts.dedup_by_key(|start| text.line_of(*start));
            choices.extend(starts.into_iter().take(MOST_MATCHES - choices.len()).map(|start| {
                let line = text.line_of(start);
                let code = text.slice(text.line_start(line)..text.line_end(line));
                let name = without_question(&file).rsplit('/').next().unwrap_or_default();
                let label = truncate(code.trim(), MATCH_COLUMNS).into_owned();
                Choice::new(
                    label,
                    format!("{name}:{}", line + 1),
                    Action::OpenAt(file.clone(), start),
                )
            }));
        }
        ensure!(!choices.is_empty(), "No file holds `{}`.", truncate(query, MATCH_COLUMNS));
        self.query = query.into();
        self.layers.push(Picker::new(plural(choices.len(), "matching line"), choices));
        Ok(())
    }
}
