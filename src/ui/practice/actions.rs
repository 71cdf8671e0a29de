//! Everything that can be done on the practice screen, and the keys that do it.

use anyhow::Result;

use super::invitation::Reach;
use super::layout::{Divider, Pane, Tab};
use crate::config::Config;
use crate::journal::{Rating, Shared};
use crate::language::Language;
use crate::problem::Level;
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
    ToggleRace,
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
    ToggleClock,
    AskMessage,
    Message(String),
    /// A hint for the level being read, in these words.
    GiveHint(String),
    AskHint,
    AskPadQuestion,
    PadQuestion(String),
    AskName,
    Name(String),
    Rate(Vec<Rating>),
    /// With the row that was chosen.
    Share(Shared, usize),
    SwapRoles,
    /// By its name; `None` is a blank pad.
    ChangeExercise(Option<String>),
    AskRelay,
    InviteThrough(String),
    Invite(Reach),

    InstallTools,
    Menu(Menu),
    Dismiss,
    Home,
    Review,
    /// At a moment, by its index in the replay.
    ReviewAt(usize),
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
    Hints,
    Rubric,
    Sharing,
    Feedback,
    SecondRound,
    Exercises,
    WaysToInvite,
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
        command(Menu(Menu::WaysToInvite), "invite", "", "Invite an interviewer to watch"),
        command(ToggleClock, "clock", "alt+c", "Start or pause the clock"),
        command(AskMessage, "message", "alt+m", "Send a message"),
        command(Menu(Menu::Hints), "choose_hint", "alt+n", "Preview, pick or write a hint"),
        command(AskPadQuestion, "write_question", "alt+q", "Write the question of the blank pad"),
        command(ToggleTyping, "type", "f10", "Type or stop typing"),
        command(ToggleFollowing, "follow", "f12", "Follow the candidate or look around"),
        command(Point, "point", "alt+p", "Point at this line"),
        command(AskNote, "note", "ctrl+n", "Write a private note"),
        command(Unlock, "unlock", "alt+u", "Unlock the next level or question"),
        command(Menu(Menu::ExtraTime), "add_time", "", "Add time"),
        command(Show(Tab::Guide), "guide", "alt+g", "Show the interviewer's guide"),
        command(Show(Tab::Notes), "notes", "", "Show my notes"),
        command(Show(Tab::Messages), "messages", "", "Show the messages"),
        command(Menu(Menu::Rubric), "rubric", "alt+v", "Fill in the rubric"),
        command(Menu(Menu::Sharing), "share", "", "Choose what the candidate gets"),
        command(Menu(Menu::Feedback), "feedback", "", "Feedback that the candidate gets"),
        command(AskName, "candidate_name", "", "Name the candidate"),
        command(Menu(Menu::SecondRound), "swap_roles", "", "Swap roles for a second round"),
        command(Menu(Menu::Exercises), "change_exercise", "", "Change the exercise of this round"),
        command(Menu(Menu::Invitations), "invitations", "", "Show the invitations"),
        command(Menu(Menu::InvitationToCopy), "copy_invitation", "", "Copy an invitation"),
    ]),
    ("Attempt", &[
        command(Menu(Menu::Languages), "language", "", "Language: solve it in another"),
        command(Hint, "hint", "alt+i", "Hint: show the next one"),
        command(Finish, "finish", "", "Finish the attempt"),
        command(Resume, "resume", "", "Resume the attempt"),
        command(Scorecard, "scorecard", "", "Scorecard and debrief"),
        command(ToggleRace, "race", "", "Race your best attempt: on or off"),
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
}

#[cfg(test)]
#[test]
fn every_key_is_bound_once() {
    crate::ui::commands::assert_sound(TABLE);
}
