//! Everything that can be done on the practice screen, and the keys that do it.

use anyhow::Result;

use super::layout::{Divider, Pane, Tab};
use crate::config::Config;
use crate::language::{Language, Mode};
use crate::problem::Level;
use crate::session::{Right, Role, Session};
use crate::ui::commands::{Keymap, Table, command};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Run,
    Submit,
    RunOwnTests,
    RunSelected,
    Explain,
    StepThrough,
    Growth,
    CopyTest,
    NewTest,
    DeleteTest,
    AskInput,
    TryInput(String),
    KeepInputDraft(String),
    Pin(Option<Level>),
    RevealHidden,
    JumpToResult,

    Save,
    Undo,
    Redo,
    CopyOrCancel,
    Cut,
    Paste,
    SelectAll,
    Line(LineAction),
    Complete,
    OpenFind {
        replace: bool,
    },
    Find(super::find_request::Find),
    FindAgain {
        forwards: bool,
    },
    AskLine,
    GoToLine(String),
    MatchBracket,
    NextProblem,
    GoToDefinition,
    Open(String),
    /// A file, and a byte offset in it.
    OpenAt(String, usize),
    AskSearch,
    SearchFiles(String),
    GoToQuestion(Level),
    NextTab(isize),
    CloseTab,

    Focus(Pane),
    NextPane,
    Zoom,
    Resize(Divider, i16),
    ScrollSpec(isize),
    SpecLevel(i8),
    ReadLevel(Level),
    Theme(String),
    SetLanguage(Language),
    ToggleVim,
    ToggleWrap,

    Hint,
    Finish,
    FinishNow,
    Resume,
    NewAttempt(Restart),
    Scorecard,
    Show(Tab),

    ToggleTyping,
    ToggleFollowing,
    Point,
    AskNote,
    Note(String),
    KeepNoteDraft(String),
    Unlock,
    AddTime(u16),
    CopyText(String),

    InstallTools,
    Menu(Menu),
    Dismiss,
    Home,
    Review,
    Quit,
    QuitNow,
}

/// A list to choose from, or a page to read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Palette,
    Help,
    Levels,
    Files,
    FileTree,
    Themes,
    Languages,
    ExtraTime,
    Invitations,
    InvitationToCopy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineAction {
    Indent,
    Dedent,
    Comment,
    Duplicate,
    Delete,
    MoveUp,
    MoveDown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Restart {
    KeepCode,
    Starter,
    Exam,
}

use Action::*;

#[rustfmt::skip]
const TABLE: Table<Action> = &[
    ("Tests", &[
        command(Run, "run", "f5 ctrl+r ctrl+enter", "Run the public tests"),
        command(Submit, "submit", "f6", "Submit"),
        command(RunOwnTests, "run_own", "f7", "Run my own tests"),
        command(RunSelected, "run_selected", "f8", "Run the selected test alone"),
        command(CopyTest, "copy_test", "f9", "Copy the selected test into my own"),
        command(Explain, "explain", "alt+x", "Explain: find the smallest failing example"),
        command(StepThrough, "step", "alt+s", "Step through the selected test"),
        command(Growth, "growth", "alt+o", "Growth: how the running time grows"),
        command(NewTest, "new_test", "ctrl+t", "Write my own test"),
        command(DeleteTest, "delete_test", "", "Delete this test file of my own"),
        command(AskInput, "custom_input", "ctrl+e", "Run on custom input"),
        command(Menu(Menu::Levels), "pin_level", "ctrl+l", "Pin a level, or go to a question"),
        command(RevealHidden, "reveal_hidden", "", "Reveal the hidden tests, and submit"),
    ]),
    ("Interview", &[
        command(ToggleTyping, "type", "f10", "Type or stop typing"),
        command(ToggleFollowing, "follow", "f12", "Follow the candidate or look around"),
        command(Point, "point", "alt+p", "Point at this line"),
        command(AskNote, "note", "ctrl+n", "Write a private note"),
        command(Unlock, "unlock", "alt+u", "Unlock the next level"),
        command(Menu(Menu::ExtraTime), "add_time", "", "Add time"),
        command(Show(Tab::Guide), "guide", "alt+g", "Show the interviewer's guide"),
        command(Show(Tab::Notes), "notes", "", "Show my notes"),
        command(Menu(Menu::Invitations), "invitations", "", "Show the invitations"),
        command(Menu(Menu::InvitationToCopy), "copy_invitation", "", "Copy an invitation"),
    ]),
    ("Attempt", &[
        command(Menu(Menu::Languages), "language", "", "Language: solve it in another"),
        command(Hint, "hint", "alt+i", "Hint: show the next one"),
        command(Finish, "finish", "", "Finish the attempt"),
        command(Resume, "resume", "", "Resume the attempt"),
        command(Scorecard, "scorecard", "", "Scorecard"),
        command(Review, "review", "", "Review this attempt"),
        command(Show(Tab::Reference), "reference", "", "Show the reference solution and its explanation"),
        command(Show(Tab::Spec), "spec", "", "Show the spec"),
        command(NewAttempt(Restart::KeepCode), "new_attempt", "", "New attempt, keeping the code"),
        command(NewAttempt(Restart::Starter), "restart", "", "New attempt from the starter"),
        command(NewAttempt(Restart::Exam), "new_exam", "", "New exam from the starter"),
    ]),
    ("Editing", &[
        command(Save, "save", "ctrl+s", "Save"),
        command(Undo, "undo", "ctrl+z", "Undo"),
        command(Redo, "redo", "ctrl+y ctrl+shift+z", "Redo"),
        command(CopyOrCancel, "copy", "ctrl+c", "Copy, or cancel the run"),
        command(Cut, "cut", "ctrl+x", "Cut"),
        command(Paste, "paste", "ctrl+v", "Paste what was copied here"),
        command(SelectAll, "select_all", "ctrl+a", "Select all"),
        command(Complete, "complete", "ctrl+space", "Complete this word"),
        command(Line(LineAction::Comment), "comment", "ctrl+/ alt+/", "Comment or uncomment lines"),
        command(Line(LineAction::Indent), "indent", "", "Indent lines (Tab)"),
        command(Line(LineAction::Dedent), "dedent", "", "Dedent lines (Shift+Tab)"),
        command(Line(LineAction::Duplicate), "duplicate_line", "ctrl+d", "Duplicate lines"),
        command(Line(LineAction::Delete), "delete_line", "ctrl+k", "Delete lines"),
        command(Line(LineAction::MoveUp), "move_line_up", "alt+up", "Move lines up"),
        command(Line(LineAction::MoveDown), "move_line_down", "alt+down", "Move lines down"),
    ]),
    ("Moving", &[
        command(OpenFind { replace: false }, "find", "ctrl+f", "Find"),
        command(OpenFind { replace: true }, "replace", "alt+r", "Replace"),
        command(FindAgain { forwards: true }, "find_next", "f3", "Find the next match"),
        command(FindAgain { forwards: false }, "find_previous", "shift+f3", "Find the previous match"),
        command(AskLine, "go_to_line", "ctrl+g", "Go to line"),
        command(MatchBracket, "match_bracket", "ctrl+]", "Go to the matching bracket"),
        command(NextProblem, "next_problem", "alt+e", "Go to the next lint problem"),
        command(GoToDefinition, "definition", "alt+d", "Go to the definition"),
        command(Menu(Menu::Files), "open", "ctrl+o", "Open a file or a public test"),
        command(Menu(Menu::FileTree), "file_tree", "alt+t", "File tree"),
        command(AskSearch, "search_files", "alt+a ctrl+shift+f", "Search in files"),
        command(NextTab(1), "next_tab", "alt+. ctrl+pagedown", "Next tab"),
        command(NextTab(-1), "previous_tab", "alt+, ctrl+pageup", "Previous tab"),
        command(CloseTab, "close_tab", "alt+w", "Close this tab"),
    ]),
    ("Panes", &[
        command(NextPane, "next_pane", "f2", "Focus the next pane"),
        command(Focus(Pane::Spec), "focus_spec", "alt+1", "Focus the spec"),
        command(Focus(Pane::Editor), "focus_editor", "alt+2", "Focus the editor (Esc)"),
        command(Focus(Pane::Results), "focus_results", "alt+3", "Focus the results"),
        command(Zoom, "zoom", "f4", "Zoom the focused pane"),
        command(ScrollSpec(5), "spec_down", "alt+j", "Scroll the spec down"),
        command(ScrollSpec(-5), "spec_up", "alt+k", "Scroll the spec up"),
        command(SpecLevel(1), "spec_next_level", "alt+l", "Read the next level"),
        command(SpecLevel(-1), "spec_previous_level", "alt+h", "Read the previous level"),
        command(Resize(Divider::Spec, 1), "widen_spec", "alt+=", "Make the spec larger"),
        command(Resize(Divider::Spec, -1), "narrow_spec", "alt+-", "Make the spec smaller"),
        command(Resize(Divider::Results, 1), "grow_results", "alt+0", "Make the results taller"),
        command(Resize(Divider::Results, -1), "shrink_results", "alt+9", "Make the results shorter"),
    ]),
    ("Greenroom", &[
        command(Menu(Menu::Palette), "commands", "ctrl+p", "Commands"),
        command(Menu(Menu::Help), "help", "f1", "Help"),
        command(Menu(Menu::Themes), "theme", "", "Theme"),
        command(ToggleVim, "vim", "", "Vim keys on or off"),
        command(ToggleWrap, "wrap", "alt+z", "Wrap long lines, or scroll sideways"),
        command(InstallTools, "install_tools", "", "Install language tools"),
        command(Home, "home", "", "Home screen"),
        command(Quit, "quit", "ctrl+q", "Quit"),
    ]),
];

pub fn keymap(config: &Config) -> Result<Keymap<Action>> {
    Keymap::new(TABLE).configured(config)
}

impl Action {
    pub const PALETTE: Self = Menu(Menu::Palette);

    /// Whether the palette and the help list this. The session is what enforces the rules.
    pub fn is_offered(&self, role: Role, session: &Session) -> bool {
        let finished = session.attempt().is_finished();
        match self {
            Menu(Menu::Languages) | SetLanguage(_) => {
                role.may(Right::Work) && session.exercise().manifest.languages().len() > 1
            }
            Explain | Growth => {
                let mode = session.part().manifest.mode;
                role.may(Right::ControlAttempt)
                    && (mode == Mode::Calls || (mode == Mode::Io && *self == Explain))
                    && session.has_reference()
            }
            StepThrough => role.may(Right::Work) && session.part().manifest.mode == Mode::Calls,
            AskInput | TryInput(_) | KeepInputDraft(_) => {
                role.may(Right::Work) && session.part().manifest.mode == Mode::Io
            }
            Run
            | Submit
            | RunOwnTests
            | RunSelected
            | CopyTest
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
            | ToggleFollowing
            | Point
            | AskNote
            | Unlock
            | Note(_)
            | KeepNoteDraft(_)
            | Menu(Menu::ExtraTime)
            | AddTime(_)
            | Show(Tab::Guide | Tab::Notes) => role.may(Right::Interview),
            Hint | NewAttempt(_) | Scorecard => role.may(Right::ControlAttempt),
            Finish | FinishNow => role.may(Right::ControlAttempt) && !finished,
            Resume => role.may(Right::ControlAttempt) && finished,
            Show(_) => role.may(Right::ControlAttempt),
            RevealHidden | InstallTools | Home | Review => role == Role::Solo,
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

#[cfg(test)]
#[test]
fn every_key_is_bound_once() {
    crate::ui::commands::assert_sound(TABLE);
}
