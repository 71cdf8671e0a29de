//! What a key or a paste does in the editor pane.

use std::ops::Range;

use anyhow::Result;

use super::actions::Action;
use super::assist::Answer;
use super::vim::{Pressed, SeatHost, translate};
use super::{SharedSession, View};
use crate::journal::Cause;
use crate::text::editing::{self, Style};
use crate::text::vim::{self, COMMAND_LIMIT, Mode, Request};
use crate::text::{Change, Grouping, Selection};
use crate::ui::Viewer;
use crate::ui::input::{Key, KeyCode, Modifiers};

impl View {
    pub(super) fn style(&self, shared: &SharedSession) -> Style {
        shared
            .config()
            .style(&shared.session.seat(self.seat).file, shared.session.buffer(self.seat))
    }

    /// The text that shows as selected, which in Vim's visual modes is more than the selection. A
    /// block has a range for each line.
    pub(super) fn selected_ranges(&self, shared: &SharedSession) -> Vec<Range<usize>> {
        let selection = shared.session.selection(self.seat);
        match &self.vim {
            Some(vim) => vim.highlight(shared.session.buffer(self.seat), selection),
            None => Vec::from([selection.range()]),
        }
    }

    /// The selected text for commands that take one range. To them a block is no selection.
    pub(super) fn selected(&self, shared: &SharedSession) -> Range<usize> {
        let cursor = shared.session.selection(self.seat).head;
        match &self.selected_ranges(shared)[..] {
            [only] => only.clone(),
            _ => cursor..cursor,
        }
    }

    /// Makes a change at the cursor, and brings the cursor into view.
    pub(super) fn edit(
        &mut self,
        shared: &mut SharedSession,
        change: Change,
        cause: Cause,
        grouping: Grouping,
    ) -> Result<()> {
        if change.edits.is_empty() && grouping == Grouping::Alone {
            shared.session.close_undo_group(self.seat);
        }
        shared.session.edit(self.seat, change, cause, grouping).map(|()| self.focus_editor(shared))
    }

    /// Puts in text that was not typed: exactly, and as one step to undo.
    fn insert(&mut self, shared: &mut SharedSession, change: Change, cause: Cause) -> Result<()> {
        let inserting = self.vim.as_mut().filter(|vim| vim.mode().is_typing());
        let grouping = if inserting.is_some() && cause == Cause::Completion {
            Grouping::Together
        } else {
            Grouping::Alone
        };
        if let Some((vim, edit)) = inserting.zip(change.edits.first()) {
            vim.inserted(&edit.removed, &edit.inserted);
        }
        self.edit(shared, change, cause, grouping)
    }

    pub(super) fn paste(&mut self, shared: &mut SharedSession, text: &str) -> Result<()> {
        self.popups.close();
        if self.vim.as_ref().is_some_and(|vim| vim.command_line().is_some()) {
            let keys: Vec<_> = text
                .chars()
                .filter(|c| !c.is_control())
                .take(COMMAND_LIMIT)
                .map(vim::Key::Char)
                .collect();
            return self.press_vim_keys(shared, &keys).map(drop);
        }
        let selected = Selection::of(self.selected(shared));
        self.insert(
            shared,
            editing::insert(shared.session.buffer(self.seat), selected, text),
            Cause::Paste,
        )
    }

    /// The completion list has the first claim on a key, then Vim, then the command `bound` to it.
    pub(super) fn editor_key(
        &mut self,
        shared: &mut SharedSession,
        key: Key,
        bound: Option<Action>,
        viewer: &mut Viewer,
    ) -> Result<Option<Action>> {
        if self.completion_key(shared, key)? || self.vim_completion_key(shared, key)? {
            return Ok(None);
        }
        let command =
            bound.as_ref().filter(|action| action.is_offered(self.role(shared), &shared.session));
        let vim_keys =
            self.vim.as_ref().map(|vim| translate(key, vim, command)).unwrap_or_default();
        if vim_keys.is_empty() && bound.is_some() {
            return Ok(bound);
        }
        self.found = None;
        if key.code == KeyCode::Escape {
            self.toast.dismiss();
        }
        let was_typing = self.is_typing();
        let action = if vim_keys.is_empty() {
            self.plain_key(shared, key).map(|()| None)
        } else {
            self.vim_keys(shared, &vim_keys, viewer)
        }?;
        if key.code == KeyCode::Escape || !was_typing || !self.is_typing() || self.is_replacing() {
            self.popups.close();
        } else {
            self.popups.after_key(shared, self.seat, key, key.text());
        }
        Ok(action)
    }

    /// Whether keys type text, as they do outside Vim's normal and visual modes.
    fn is_typing(&self) -> bool {
        self.vim.as_ref().is_none_or(|vim| vim.mode().is_typing())
    }

    /// In Vim's replace mode the cursor is inside old text, which is no word to complete.
    fn is_replacing(&self) -> bool {
        self.vim.as_ref().is_some_and(|vim| vim.mode() == Mode::Replace)
    }

    /// Offers `key` to the completion list, and says whether the list took it.
    fn completion_key(&mut self, shared: &mut SharedSession, key: Key) -> Result<bool> {
        match self.popups.key(shared, self.seat, key) {
            Answer::Pass => Ok(false),
            Answer::Taken => Ok(true),
            Answer::Accept(change) => self.insert(shared, change, Cause::Completion).map(|()| true),
        }
    }

    /// Vim's completion keys in insert mode. Says whether `key` is used up.
    fn vim_completion_key(&mut self, shared: &mut SharedSession, key: Key) -> Result<bool> {
        if self.vim.as_ref().is_none_or(|vim| vim.mode() != Mode::Insert || vim.is_mid_command()) {
            return Ok(false);
        }
        let bare = |code| Key::new(code, Modifiers::NONE);
        match (key.modifiers, key.code) {
            (Modifiers::CONTROL, KeyCode::Char('n')) => {
                if !self.completion_key(shared, bare(KeyCode::Down))? {
                    self.popups.complete(shared, self.seat, true);
                }
                Ok(true)
            }
            (Modifiers::CONTROL, KeyCode::Char('p')) => {
                self.completion_key(shared, bare(KeyCode::Up))
            }
            (Modifiers::CONTROL, KeyCode::Char('y')) => {
                self.completion_key(shared, bare(KeyCode::Tab))
            }
            (Modifiers::CONTROL, KeyCode::Char('e')) => Ok(self.popups.close()),
            // Typing on or leaving keeps the chosen word. Enter accepts only one that was chosen.
            (Modifiers::NONE, KeyCode::Char(_) | KeyCode::Escape)
            | (Modifiers::CONTROL, KeyCode::Char('[' | 'c')) => {
                self.completion_key(shared, bare(KeyCode::Enter)).map(|_| false)
            }
            _ => Ok(false),
        }
    }

    fn plain_key(&mut self, shared: &mut SharedSession, key: Key) -> Result<()> {
        let (text, selection) =
            (shared.session.buffer(self.seat), shared.session.selection(self.seat));
        if key.code == KeyCode::Escape {
            shared.session.select(self.seat, Selection::cursor(selection.head));
            return Ok(());
        }
        let (style, page) =
            (self.style(shared), self.editor.view(&shared.session, self.seat).height());
        match self.editing_keys.key(key, text, selection, &style, page) {
            Some((change, _)) if !change.edits.is_empty() && !self.is_typing() => {
                self.toast.say(format!("{key} edits only in insert mode"));
                Ok(())
            }
            Some((change, grouping)) => self.edit(shared, change, Cause::Typed, grouping),
            None => Ok(()),
        }
    }

    fn vim_keys(
        &mut self,
        shared: &mut SharedSession,
        keys: &[vim::Key],
        viewer: &mut Viewer,
    ) -> Result<Option<Action>> {
        self.look_around(shared);
        let Pressed { request, copied } = self.press_vim_keys(shared, keys)?;
        if let Some(text) = copied {
            self.copy(text, viewer);
        }
        let view = self.editor.view(&shared.session, self.seat);
        view.reveal();
        match request {
            Some(Request::Write) => return Ok(Some(Action::Save)),
            Some(Request::Quit | Request::WriteQuit) => return Ok(Some(Action::Quit)),
            Some(Request::Message(text)) => self.toast.say(text),
            Some(Request::Centre) => view.centre(
                shared.session.buffer(self.seat).line_of(shared.session.selection(self.seat).head),
            ),
            None => {}
        }
        Ok(None)
    }

    fn press_vim_keys(&mut self, shared: &mut SharedSession, keys: &[vim::Key]) -> Result<Pressed> {
        let (style, view) = (self.style(shared), self.editor.view(&shared.session, self.seat));
        let (session, marks) = (&mut shared.session, &mut self.vim_marks);
        SeatHost::new(session, self.seat, style, view, marks, &self.clipboard)
            .press(self.vim.get_or_insert_default(), keys)
    }

    pub(super) fn copy(&mut self, text: String, viewer: &mut Viewer) {
        viewer.copied = Some(text.clone());
        self.clipboard = text;
    }
}
