//! The practice screen's lists and pages: the palette, the help, levels, files and themes.

use anyhow::Result;

use super::actions::Action;
use super::{Desk, View};
use crate::session::Right;
use crate::ui::layers::{Choice, Pager, Picker};
use crate::ui::theme::Theme;
use crate::ui::{Viewer, progress};

const BASICS: &str = "\
The editor works as most do: Shift selects, Ctrl or Alt moves by words, and the mouse clicks, \
drags and scrolls. Tab accepts a completion. Your work is saved and recorded as you type. Drag a \
border to resize, and click the clock to finish or resume.";

impl View {
    /// Opens the list or page that `action` asks for, if this person is offered it.
    pub(super) fn open_menu(&mut self, desk: &Desk, action: &Action, viewer: &Viewer) {
        let (session, role, hosts) = (&desk.session, self.role(desk), self.invitations.is_some());
        let offered = |action: &Action| {
            action.is_offered(role, session)
                && (hosts || !matches!(action, Action::Invitations | Action::ChooseInvitation))
        };
        let (page, commands) = self.invitations.clone().unwrap_or_default();
        match action {
            _ if !offered(action) => {}
            Action::Invitations => self.layers.push(Pager::new("Invitations", page)),
            Action::ChooseInvitation => {
                let choices = commands
                    .into_iter()
                    .map(|(role, command)| Choice::new(role, "", Action::CopyText(command)));
                self.layers.push(Picker::new("Copy an invitation", choices.collect()));
            }
            Action::Palette => self.layers.push(self.keymap.palette(offered)),
            Action::Help => {
                let help = format!(
                    "{BASICS}\n{}\nLevels: {}, `·` locked.",
                    self.keymap.help(offered, true),
                    progress::LEGEND
                );
                self.layers.push(Pager::new("Help", help));
            }
            Action::ChooseLevel => {
                let pin = |level| {
                    Choice::new(
                        format!("Level {level}"),
                        format!("Run {}", super::detail::levels(level).to_lowercase()),
                        Action::Pin(Some(level)),
                    )
                };
                let automatic =
                    Choice::new("Automatic", "Detect the level on each run", Action::Pin(None));
                let levels = (1..=session.lock().unwrap_or(session.levels())).map(pin);
                self.layers.push(Picker::new(
                    "Pin a level",
                    [automatic].into_iter().chain(levels).collect(),
                ));
            }
            Action::ChooseFile => {
                let own = session.editable_files().into_iter().map(|file| (file.to_owned(), ""));
                let files =
                    own.chain(session.public_tests().into_iter().map(|file| (file, "read-only")));
                self.layers.push(Picker::new(
                    "Open",
                    files
                        .map(|(file, note)| Choice::new(&file, note, Action::Open(file.clone())))
                        .collect(),
                ));
            }
            Action::ChooseTheme => {
                let names = Theme::names();
                let current = names.iter().position(|name| *name == viewer.theme.name).unwrap_or(0);
                let themes = names
                    .into_iter()
                    .map(|name| Choice::new(&name, "", Action::Theme(name.clone())));
                self.layers.push(Picker::new("Theme", themes.collect()).previewing(current));
            }
            Action::AskTime => {
                let choices = [5, 10, 15, 30].map(|minutes| {
                    Choice::new(format!("{minutes} minutes"), "", Action::AddTime(minutes))
                });
                self.layers.push(Picker::new("Add time", choices.into()));
            }
            _ => {}
        }
    }

    /// An exam cannot be resumed as an exam, so a stray click must not end it.
    pub(super) fn confirm_finish(&mut self) {
        let choices = vec![
            Choice::new("Go on with the exam", "", Action::Dismiss),
            Choice::new(
                "End the exam now",
                "Submits the code and freezes the result",
                Action::FinishNow,
            ),
        ];
        self.layers.push(Picker::new("Finish?", choices));
    }

    pub(super) fn scorecard(&mut self, desk: &Desk) -> Result<()> {
        let session = &desk.session;
        self.role(desk).require(Right::Steer)?;
        session.flush()?;
        self.layers.push(Pager::new(
            "Scorecard",
            crate::review::scorecard_page(session.exercise(), session.attempt_id())?,
        ));
        Ok(())
    }
}
