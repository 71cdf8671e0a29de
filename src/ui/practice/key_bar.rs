//! The bottom line: the most useful keys, and where the cursor is.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::actions::{Action, Menu};
use super::{SharedSession, View};
use crate::ordering::Order;
use crate::session::{Right, Role};
use crate::text::vim::{Mode, Vim};
use crate::ui::Canvas;

impl View {
    pub(super) fn draw_key_bar(&mut self, shared: &SharedSession, canvas: &mut Canvas, row: Rect) {
        let (session, theme) = (&shared.session, canvas.theme.clone());
        canvas.clear(row, theme.bar);
        if let Some(line) = self.vim.as_ref().and_then(Vim::command_line) {
            canvas.text(row, &format!(" {line}▏"), theme.bar);
            return;
        }
        let (text, cursor) = (session.buffer(self.seat), session.selection(self.seat).head);
        let (role, typing) = (self.role(shared), session.seat(self.seat).typing);
        let state = match (role, self.following, &self.vim) {
            _ if self.found.is_some() => self.found.clone().unwrap_or_default(),
            (Role::Observer, ..) => "watching".into(),
            (_, true, _) => "following".into(),
            _ if !typing => "read-only".into(),
            (_, _, Some(vim)) => {
                let recording = vim.recording().map(|name| format!("recording @{name} "));
                format!("{} {}{}", vim.pending(), recording.unwrap_or_default(), vim.mode().label())
            }
            _ => String::new(),
        };
        let place = if self.following {
            String::new()
        } else {
            format!("{:>3}:{:<3}", text.line_of(cursor) + 1, text.column(cursor) + 1)
        };
        let rest = canvas.line_right(row, &Line::styled(format!("{state} {place}"), theme.muted));
        let entries = [
            (Action::ToggleClock, if session.is_in_lobby() { "Start" } else { "Go on" }),
            (Action::AskPadQuestion, "Question"),
            (Action::Run, "Run"),
            (Action::Submit, "Submit"),
            (Action::Menu(Menu::Levels), "Questions"),
            (Action::Menu(Menu::FileTree), "Files"),
            (Action::PALETTE, "Commands"),
            (Action::Menu(Menu::Help), "Help"),
            (Action::Quit, "Quit"),
            (Action::ToggleTyping, if typing { "Stop typing" } else { "Type" }),
            (Action::ToggleFollowing, if self.following { "Look around" } else { "Follow" }),
            (Action::AskNote, "Note"),
            (Action::AskMessage, "Message"),
            (Action::Menu(Menu::Rubric), "Rubric"),
            (Action::Point, "Point"),
            (Action::Explain, "Explain"),
            (Action::NextPane, "Pane"),
            (Action::Zoom, if self.layout.zoomed { "Unzoom" } else { "Zoom" }),
            (Action::AskInput, "Input"),
            (Action::RunOwnTests, "My tests"),
            (Action::Menu(Menu::Files), "Open"),
        ];
        let mut entries: Vec<_> =
            entries.into_iter().filter(|(action, _)| action.is_offered(role, session)).collect();
        entries.retain(|(action, _)| match action {
            Action::ToggleClock => session.is_in_lobby() || session.attempt().clock.is_paused(),
            Action::Menu(Menu::Levels) => session.exercise().is_set(),
            Action::Menu(Menu::FileTree) => session.part().manifest.files.len() > 1,
            // Ctrl+O follows the jump list there.
            Action::Menu(Menu::Files) => {
                self.vim.as_ref().is_none_or(|it| it.mode() != Mode::Normal)
            }
            Action::Explain => session.visibility(self.seat).hints(session.level()).is_ok(),
            Action::Run | Action::Submit | Action::RunOwnTests | Action::AskInput => {
                role != Role::Candidate || !session.attempt().is_finished()
            }
            _ => true,
        });
        // An interviewer's own keys are the ones that nobody knows from practising alone.
        let is_new =
            |action: &Action| *action == Action::PALETTE || !action.is_offered(Role::Solo, session);
        entries.order_by_key(|(action, _)| role.may(Right::Advise) && !is_new(action));
        self.keymap.draw_bar(canvas, rest, &entries);
    }
}
