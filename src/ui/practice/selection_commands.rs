//! The editing commands that act on a selection or on whole lines.

use anyhow::Result;

use super::actions::{Action, LineAction};
use super::{SharedSession, View};
use crate::journal::Cause;
use crate::text::{Grouping, Selection, editing, lines};
use crate::ui::Viewer;

impl View {
    pub(super) fn copy_or_cancel(&mut self, shared: &mut SharedSession, viewer: &mut Viewer) {
        let selected = self.selected(shared);
        if !selected.is_empty() {
            self.copy(shared.session.buffer(self.seat).slice(selected).into(), viewer);
            self.toast.say("Copied.");
        } else if !shared.session.cancel_run(self.seat) {
            self.toast.say(format!(
                "Nothing is selected or running. {} quits.",
                self.keymap.key(&Action::Quit)
            ));
        }
    }

    /// With nothing selected, this cuts the line.
    pub(super) fn cut(&mut self, shared: &mut SharedSession, viewer: &mut Viewer) -> Result<()> {
        let (text, selected) = (shared.session.buffer(self.seat), self.selected(shared));
        let range = if selected.is_empty() {
            lines::whole(text, Selection::of(selected))
        } else {
            selected
        };
        let (cut, change) =
            (text.slice(range.clone()).into(), editing::insert(text, Selection::of(range), ""));
        self.edit(shared, change, Cause::Typed, Grouping::Alone).map(|()| self.copy(cut, viewer))
    }

    pub(super) fn edit_lines(
        &mut self,
        shared: &mut SharedSession,
        action: LineAction,
    ) -> Result<()> {
        let (text, selection, style) = (
            shared.session.buffer(self.seat),
            shared.session.selection(self.seat),
            self.style(shared),
        );
        let change = match action {
            LineAction::Indent => lines::indent(text, selection, &style),
            LineAction::Dedent => lines::dedent(text, selection, &style),
            LineAction::Comment => lines::toggle_comment(text, selection, &style),
            LineAction::Duplicate => lines::duplicate(text, selection),
            LineAction::Delete => lines::delete(text, selection),
            LineAction::MoveUp => lines::move_up(text, selection),
            LineAction::MoveDown => lines::move_down(text, selection),
        };
        self.edit(shared, change, Cause::Typed, Grouping::Alone)
    }
}
