//! Everything that can be done on the home screen, and the keys that do it.

use crate::exercise::Kind;
use crate::journal::AttemptId;
use crate::language::Language;
use crate::ui::commands::{Table, command};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Exercises,
    Progress,
    Plan,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Exercises, Self::Progress, Self::Plan];
}

#[derive(Clone, PartialEq)]
pub enum Action {
    Open,
    StartNext,
    Exam,
    Restart,
    Review,
    Preview,
    Filters,
    NextTab(isize),
    Show(Tab),
    AskPlanKind,
    RemovePlan,
    AskDelete,
    ChooseLanguage,
    ChooseTheme,
    Listen,
    Palette,
    Help,
    Quit,

    // The answers of menus and of the mouse.
    Nothing,
    Filter(String),
    SetLanguage(Language),
    SetTheme(String),
    AskPlanDays(Option<Kind>),
    AskPlanMinutes(Option<Kind>, u32),
    MakePlan { kind: Option<Kind>, days: u32, minutes: u32 },
    Delete { exercise: String, attempt: AttemptId },
}

use Action::*;

#[rustfmt::skip]
pub const TABLE: Table<Action> = &[
    ("Practice", &[
        command(Open, "practise", "enter", "Practise, or open what is selected"),
        command(StartNext, "next", "", "Next: start the recommended exercise"),
        command(Exam, "exam", "ctrl+e", "Sit an exam: a countdown, locked levels, no hints"),
        command(Restart, "restart", "ctrl+n", "New attempt from the starter"),
        command(Review, "review", "ctrl+r", "Review the last attempt"),
        command(Preview, "preview", "ctrl+o", "Read the start of the spec"),
        command(Filters, "filter", "ctrl+f", "Filter by kind, difficulty, skill or state"),
    ]),
    ("Coach", &[
        command(NextTab(1), "next_page", "tab", "Next page"),
        command(NextTab(-1), "previous_page", "shift+tab", "Previous page"),
        command(Show(Tab::Progress), "progress", "", "Progress"),
        command(Show(Tab::Plan), "plan", "", "Plan: show it"),
        command(AskPlanKind, "new_plan", "", "Plan: make a new one"),
        command(RemovePlan, "remove_plan", "", "Plan: remove it"),
        command(AskDelete, "delete", "delete", "Delete the selected attempt"),
    ]),
    ("Greenroom", &[
        command(ChooseLanguage, "language", "ctrl+l", "Language"),
        command(ChooseTheme, "theme", "", "Theme"),
        command(Listen, "listen", "", "Import from Competitive Companion: start or stop listening"),
        command(Palette, "commands", "ctrl+p", "Commands"),
        command(Help, "help", "f1", "Help"),
        command(Quit, "quit", "ctrl+q", "Quit"),
    ]),
];

#[cfg(test)]
#[test]
fn every_key_is_bound_once() {
    crate::ui::commands::assert_sound(TABLE);
}
