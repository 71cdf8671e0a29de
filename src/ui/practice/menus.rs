//! The practice screen's lists and pages: the palette, the help, levels, files and themes.

use anyhow::Result;

use super::actions::{Action, Menu};
use super::file_tree::FileTree;
use super::invitation::Invitation;
use super::{SharedSession, View};
use crate::exercise::SpecLevel;
use crate::problem::without_question;
use crate::report::levels_up_to;
use crate::review::Standing;
use crate::session::Session;
use crate::text::plural;
use crate::ui::language_picker::language_picker;
use crate::ui::layers::{Choice, Pager, Picker};
use crate::ui::theme_picker::theme_picker;
use crate::ui::{Viewer, progress};

const BASICS: &str = "\
The editor works as most do: Shift selects, Ctrl or Alt moves by words, and the mouse clicks, \
drags and scrolls. Tab accepts a completion. Your work is saved and recorded as you type. Drag a \
border to resize, and click the clock to finish or resume.";

impl View {
    /// Whether this person is offered `action`. Only whoever hosts has the invitations.
    pub(super) fn is_offered(&self, shared: &SharedSession, action: &Action) -> bool {
        let is_hosts = matches!(action, Action::Menu(Menu::Invitations | Menu::InvitationToCopy));
        action.is_offered(self.role(shared), &shared.session)
            && (self.invitation.is_some() || !is_hosts)
    }

    /// Opens a list or a page, if this person is offered it.
    pub(super) fn open_menu(
        &mut self,
        shared: &SharedSession,
        menu: Menu,
        viewer: &Viewer,
    ) -> Result<()> {
        let (session, offered) =
            (&shared.session, |action: &Action| self.is_offered(shared, action));
        let Invitation { page, commands } = self.invitation.clone().unwrap_or_default();
        if !offered(&Action::Menu(menu)) {
            return Ok(());
        }
        match menu {
            Menu::Invitations => self.layers.push(Pager::new("Invitations", page)),
            Menu::InvitationToCopy => {
                let choices = commands
                    .into_iter()
                    .map(|(role, command)| Choice::new(role, "", Action::CopyText(command)));
                self.layers.push(Picker::new("Copy an invitation", choices.collect()));
            }
            Menu::Palette => {
                let palette = self.keymap.palette(offered);
                self.layers.push(palette);
            }
            Menu::Hints => self.choose_hint(session)?,
            Menu::Rubric => self.open_rubric(session)?,
            Menu::Sharing => self.choose_sharing(session, 0),
            Menu::Feedback => self.show_feedback(session)?,
            Menu::SecondRound => self.confirm_second_round(session)?,
            Menu::Exercises => self.choose_exercise(session)?,
            Menu::WaysToInvite => self.choose_reach(),
            Menu::Help => {
                let help = format!(
                    "{BASICS}\n{}\nLevels: {}, `·` locked.",
                    self.keymap.help(offered, true),
                    progress::LEGEND
                );
                self.layers.push(Pager::new("Help", help));
            }
            Menu::Levels if session.exercise().is_set() => self.pick_question(session),
            Menu::FileTree => self.layers.push(FileTree::new(session, self.seat)),
            Menu::Levels => {
                let pin = |level| {
                    Choice::new(
                        format!("Level {level}"),
                        format!("Run {}", levels_up_to(level).to_lowercase()),
                        Action::Pin(Some(level)),
                    )
                };
                let automatic =
                    Choice::new("Automatic", "Detect the level on each run", Action::Pin(None));
                let levels = session.candidate_visibility().open_levels().and_earlier().map(pin);
                self.layers.push(Picker::new(
                    "Pin a level",
                    [automatic].into_iter().chain(levels).collect(),
                ));
            }
            Menu::Files => {
                let own = session.editable_files().into_iter().map(|file| (file.to_owned(), ""));
                let files =
                    own.chain(session.public_tests().into_iter().map(|file| (file, "read-only")));
                self.layers.push(Picker::new(
                    "Open",
                    files
                        .map(|(file, note)| {
                            Choice::new(without_question(&file), note, Action::Open(file.clone()))
                        })
                        .collect(),
                ));
            }
            Menu::Languages => {
                let current = Some(session.exercise().manifest.language);
                self.layers.push(language_picker(current, Action::SetLanguage));
            }
            Menu::Themes => self.layers.push(theme_picker(&viewer.theme, Action::Theme)),
            Menu::ExtraTime => {
                let choices = [5, 10, 15, 30].map(|minutes| {
                    Choice::new(format!("{minutes} minutes"), "", Action::AddTime(minutes))
                });
                self.layers.push(Picker::new("Add time", choices.into()));
            }
        }
        Ok(())
    }

    fn pick_question(&mut self, session: &Session) {
        let open =
            session.spec().levels.iter().take(session.visibility(self.seat).open_levels().count());
        let choice = |level: &SpecLevel| {
            let number = level.number;
            let standing = Standing::of(session.attempt(), number, session.levels()).symbol();
            let detail = match number.pick(&session.exercise().manifest.level_minutes) {
                _ if session.candidate_visibility().level(number).is_err() => {
                    "not opened yet".into()
                }
                Some(minutes) => format!("{minutes} min"),
                None => String::new(),
            };
            Choice::new(
                format!("{number} {standing} {}", level.title),
                detail,
                Action::GoToQuestion(number),
            )
        };
        let picker = Picker::new("Questions", open.map(choice).collect());
        self.layers.push(picker.starting_on(session.level().count() - 1));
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

    /// Quitting the host ends the interview for everyone.
    pub(super) fn confirm_quit(&mut self, guests: usize) {
        let (dropped, key) = (plural(guests, "guest"), self.keymap.key(&Action::Quit));
        let choices = vec![
            Choice::new("Go on hosting", "", Action::Dismiss),
            Choice::new(format!("Quit, and disconnect {dropped}"), key, Action::QuitNow),
        ];
        self.layers.push(Picker::new("Stop hosting?", choices));
        self.confirming_quit = true;
    }
}
