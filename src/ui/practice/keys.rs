//! What a key or a paste does in the editor pane.

use std::ops::Range;

use anyhow::Result;

use super::actions::Action;
use super::assist::Answer;
use super::vim::{SeatHost, translate};
use super::{Desk, View};
use crate::journal::Cause;
use crate::text::editing::{self, Style};
use crate::text::vim::{self, Mode, Request};
use crate::text::{Change, Grouping, Selection};
use crate::ui::Viewer;
use crate::ui::input::{Key, KeyCode};

/// How much of a paste goes into Vim's command line.
const COMMAND_LIMIT: usize = 1000;

impl View {
    pub(super) fn style(&self, desk: &Desk) -> Style {
        desk.config().style(&desk.session.seat(self.seat).file, desk.session.buffer(self.seat))
    }

    /// The text that shows as selected, which in Vim's visual modes is more than the selection.
    pub(super) fn selected(&self, desk: &Desk) -> Range<usize> {
        let selection = desk.session.selection(self.seat);
        let visual = self
            .vim
            .as_ref()
            .and_then(|vim| vim.highlight(desk.session.buffer(self.seat), selection));
        visual.unwrap_or(selection.range())
    }

    /// Makes a change at the cursor, and brings the cursor into view.
    pub(super) fn edit(
        &mut self,
        desk: &mut Desk,
        change: Change,
        cause: Cause,
        grouping: Grouping,
    ) -> Result<()> {
        if change.edits.is_empty() && grouping == Grouping::Alone {
            desk.session.close_undo_group(self.seat);
        }
        desk.session.edit(self.seat, change, cause, grouping).map(|()| self.focus_editor(desk))
    }

    /// Puts in text that was not typed: exactly, and as one step to undo.
    fn insert(&mut self, desk: &mut Desk, change: Change, cause: Cause) -> Result<()> {
        let inserting = self.vim.as_mut().filter(|vim| vim.mode() == Mode::Insert);
        let grouping = if inserting.is_some() && cause == Cause::Completion {
            Grouping::Together
        } else {
            Grouping::Alone
        };
        if let Some((vim, edit)) = inserting.zip(change.edits.first()) {
            vim.inserted(edit.removed.len(), &edit.inserted);
        }
        self.edit(desk, change, cause, grouping)
    }

    pub(super) fn paste(&mut self, desk: &mut Desk, text: &str) -> Result<()> {
        self.popups.close();
        let style = self.style(desk);
        if let Some(vim) = self.vim.as_mut().filter(|vim| vim.command_line().is_some()) {
            let keys: Vec<_> = text
                .chars()
                .filter(|c| !c.is_control())
                .take(COMMAND_LIMIT)
                .map(vim::Key::Char)
                .collect();
            return SeatHost::new(&mut desk.session, self.seat, style, 0)
                .press(vim, &keys)
                .map(drop);
        }
        let selected = Selection::of(self.selected(desk));
        self.insert(
            desk,
            editing::insert(desk.session.buffer(self.seat), selected, text),
            Cause::Paste,
        )
    }

    /// The completion list has the first claim on a key, then Vim, then the command `bound` to it.
    pub(super) fn editor_key(
        &mut self,
        desk: &mut Desk,
        key: Key,
        bound: Option<Action>,
        viewer: &mut Viewer,
    ) -> Result<Option<Action>> {
        match self.popups.key(desk, self.seat, key) {
            Answer::Pass => {}
            Answer::Taken => return Ok(None),
            Answer::Accept(change) => {
                return self.insert(desk, change, Cause::Completion).map(|()| None);
            }
        }
        let vim_keys = self.vim.as_ref().map(|vim| translate(key, vim)).unwrap_or_default();
        if vim_keys.is_empty() && bound.is_some() {
            return Ok(bound);
        }
        self.found = None;
        if key.code == KeyCode::Escape {
            self.toast.dismiss();
        }
        let types = self.vim.as_ref().is_none_or(|vim| vim.mode() == Mode::Insert);
        let action = if vim_keys.is_empty() {
            self.plain_key(desk, key).map(|()| None)
        } else {
            self.vim_keys(desk, &vim_keys, viewer)
        }?;
        if key.code == KeyCode::Escape || !types {
            self.popups.close();
        } else {
            self.popups.after_key(desk, self.seat, key, key.text());
        }
        Ok(action)
    }

    fn plain_key(&mut self, desk: &mut Desk, key: Key) -> Result<()> {
        let (text, selection) = (desk.session.buffer(self.seat), desk.session.selection(self.seat));
        if key.code == KeyCode::Escape {
            desk.session.select(self.seat, Selection::cursor(selection.head));
            return Ok(());
        }
        let (style, page) = (self.style(desk), self.editor.view(&desk.session, self.seat).height());
        match self.typist.key(key, text, selection, &style, page) {
            Some((change, grouping)) => self.edit(desk, change, Cause::Typed, grouping),
            None => Ok(()),
        }
    }

    fn vim_keys(
        &mut self,
        desk: &mut Desk,
        keys: &[vim::Key],
        viewer: &mut Viewer,
    ) -> Result<Option<Action>> {
        self.look_around(desk);
        let (style, view) = (self.style(desk), self.editor.view(&desk.session, self.seat));
        view.reveal();
        let host = SeatHost::new(&mut desk.session, self.seat, style, view.height());
        match host.press(self.vim.get_or_insert_default(), keys)? {
            Some(Request::Write) => return Ok(Some(Action::Save)),
            Some(Request::Quit | Request::WriteQuit) => return Ok(Some(Action::Quit)),
            Some(Request::Yanked(text)) => self.copy(text, viewer),
            Some(Request::Message(text)) => self.toast.say(text),
            Some(Request::Centre) => view.centre(
                desk.session.buffer(self.seat).line_of(desk.session.selection(self.seat).head),
            ),
            None => {}
        }
        Ok(None)
    }

    pub(super) fn copy(&mut self, text: String, viewer: &mut Viewer) {
        viewer.copied = Some(text.clone());
        self.clipboard = text;
    }
}
