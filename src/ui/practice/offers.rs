//! Which actions each person is offered.

use super::actions::Action::{self, *};
use super::actions::Menu;
use super::layout::Tab;
use crate::language::Mode;
use crate::session::{Right, Role, Session};

impl Action {
    /// Whether the palette and the help list this. The session is what enforces the rules.
    pub fn is_offered(&self, role: Role, session: &Session) -> bool {
        let finished = session.attempt().is_finished();
        match self {
            Menu(Menu::Languages) | SetLanguage(_) => {
                role.may(Right::Work) && session.exercise().manifest.languages().len() > 1
            }
            Explain | Growth => {
                let mode = session.part().manifest.mode;
                role.may(Right::Help)
                    && (mode == Mode::Calls || (mode == Mode::Io && *self == Explain))
                    && session.has_reference()
            }
            StepThrough => role.may(Right::Run) && session.part().manifest.mode == Mode::Calls,
            AskInput | TryInput(_) | KeepInputDraft(_) => {
                role.may(Right::Work) && session.part().manifest.mode == Mode::Io
            }
            Submit if session.part().manifest.pad => false,
            Run | Submit | RunOwnTests | RunSelected => role.may(Right::Run),
            AskMessage | Message(_) | Show(Tab::Messages) => {
                role.may(Right::Run) && session.has_guests()
            }
            AskName | Name(_) => role.may(Right::Work) && session.is_hosted(),
            AskPadQuestion | PadQuestion(_) => {
                role.may(Right::Interview) && session.part().manifest.pad
            }
            Menu(Menu::Exercises) | ChangeExercise(_) => {
                role.may(Right::Interview) && session.is_in_lobby()
            }
            Menu(Menu::Feedback) => session.has_guests() && finished,
            Menu(Menu::WaysToInvite) | AskRelay | InviteThrough(_) | Invite(_) => {
                role == Role::Solo
            }
            CopyTest
            | NewTest
            | DeleteTest
            | Menu(Menu::Levels)
            | Pin(_)
            | GoToQuestion(_)
            | Save
            | Undo
            | Redo
            | Cut
            | Paste
            | Complete
            | Line(_)
            | OpenFind { replace: true } => role.may(Right::Work),
            ToggleTyping
            | ToggleClock
            | Unlock
            | Menu(Menu::ExtraTime | Menu::SecondRound)
            | AddTime(_)
            | SwapRoles => role.may(Right::Interview),
            ToggleFollowing
            | Point
            | AskNote
            | Note(_)
            | KeepNoteDraft(_)
            | AskHint
            | GiveHint(_)
            | Rate(_)
            | Share(..)
            | Menu(Menu::Hints | Menu::Rubric | Menu::Sharing)
            | Show(Tab::Guide | Tab::Notes) => role.may(Right::Advise),
            Hint | Scorecard => role.may(Right::Help),
            NewAttempt(_) => role.may(Right::ControlAttempt),
            Finish | FinishNow => role.may(Right::ControlAttempt) && !finished,
            Resume => role.may(Right::ControlAttempt) && finished,
            Show(Tab::Reference) => {
                role.may(Right::Help) || session.candidate_visibility().shared().reference
            }
            Show(Tab::Spec) => role.may(Right::Run),
            RevealHidden | InstallTools | Home | Review | ReviewAt(_) | ToggleRace => {
                role == Role::Solo
            }
            Menu(Menu::Files | Menu::FileTree)
            | Open(_)
            | OpenAt(..)
            | AskSearch
            | SearchFiles(_)
            | NextTab(_)
            | CloseTab
            | GoToDefinition => role != Role::Observer,
            JumpToResult
            | CopyOrCancel
            | SelectAll
            | OpenFind { replace: false }
            | Find(_)
            | FindAgain { .. }
            | AskLine
            | GoToLine(_)
            | MatchBracket
            | NextProblem
            | Focus(_)
            | NextPane
            | Zoom
            | Resize(..)
            | ScrollSpec(_)
            | SpecLevel(_)
            | ReadLevel(_)
            | Theme(_)
            | ToggleVim
            | ToggleWrap
            | CopyText(_)
            | Menu(
                Menu::Palette
                | Menu::Help
                | Menu::Themes
                | Menu::Invitations
                | Menu::InvitationToCopy,
            )
            | Dismiss
            | Quit
            | QuitNow => true,
        }
    }
}
