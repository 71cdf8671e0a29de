//! Everything that a reviewer can do, and the keys for it.

use crate::journal::{AttemptId, Millis, Note, Rating, Shared};
use crate::review::Audience;
use crate::review::bisect::Regression;
use crate::ui::commands::{Table, command};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Back,
    On,
}

/// What the code at the playhead is compared with.
#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Here,
    Start,
    /// The start of a level, with the playhead moved to its end.
    Level(crate::problem::Level),
    LevelEnd(crate::problem::Level),
    Reference,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    Play,
    Speed(Way),
    SkipIdle,
    Edit(Way),
    Skip(Way),
    NextMark(Way),
    Failure(Way),
    Level(Way),
    Edge(Way),
    Marks,
    AskTime,
    Lines(isize),
    Columns(isize),
    NextFile,
    Zoom,
    Diffs,
    Details,
    Spec,
    Scorecard,
    Debrief,
    Summary,
    Attempts,
    AskComment,
    AskOverallComment,
    PickComment {
        to_delete: bool,
    },
    AskRubric,
    AskShare,
    RunTests,
    RevealHidden,
    Regressions,
    AskRetry,
    Export(Audience),
    ExportPage,
    Cancel,
    Palette,
    Help,
    Escape,
    Leave,
    Quit,

    // The answers of menus and of the mouse.
    Nothing,
    Mark(usize),
    /// By its index in the replay.
    Moment(usize),
    Tape(Millis),
    Time(String),
    Compare(Base),
    Attempt(AttemptId),
    Comment(String),
    EditComment(Note),
    DeleteComment(Note),
    Rate(Vec<Rating>),
    /// With the row that was chosen.
    Share(Shared, usize),
    KeepCommentDraft(String),
    Bisect(Box<Regression>),
    Retry,
    /// Allows a bundle's code to run, and then does what needed that.
    Trust(Box<Action>),
}

use Action::*;
use Way::{Back, On};

#[rustfmt::skip]
pub const TABLE: Table<Action> = &[
    ("Play", &[
        command(Play, "play", "space", "Play or pause"),
        command(Speed(On), "faster", "+ =", "Faster, up to 64x"),
        command(Speed(Back), "slower", "-", "Slower, down to 0.5x"),
        command(SkipIdle, "skip_idle", "i", "Skip idle time, or play it"),
    ]),
    ("Move", &[
        command(Edit(On), "next_edit", "right l", "Next edit"),
        command(Edit(Back), "previous_edit", "left h", "Previous edit"),
        command(Skip(On), "forward", "shift+right .", "Forward 30 seconds"),
        command(Skip(Back), "rewind", "shift+left ,", "Back 30 seconds"),
        command(NextMark(On), "next_mark", "]", "Next mark"),
        command(NextMark(Back), "previous_mark", "[", "Previous mark"),
        command(Failure(Back), "previous_failure", "f", "Previous failed run"),
        command(Failure(On), "next_failure", "F", "Next failed run"),
        command(Level(On), "next_level", "}", "Next level"),
        command(Level(Back), "previous_level", "{", "Previous level"),
        command(Edge(Back), "start", "home 0", "Go to the start"),
        command(Edge(On), "end", "end G", "Go to the end, and follow a live attempt"),
        command(Marks, "marks", "m", "Go to a mark"),
        command(AskTime, "time", "g", "Go to a time"),
    ]),
    ("Read", &[
        command(Lines(1), "down", "down j", "Line down"),
        command(Lines(-1), "up", "up k", "Line up"),
        command(Lines(20), "page_down", "pagedown", "Page down"),
        command(Lines(-20), "page_up", "pageup", "Page up"),
        command(Columns(40), "pan_right", ">", "Right along a long line"),
        command(Columns(-40), "pan_left", "<", "Left along a long line"),
        command(NextFile, "next_file", "tab", "Next file"),
        command(Zoom, "zoom", "z", "Zoom the code"),
        command(Diffs, "diff", "d", "Diff between moments or levels, or with the reference"),
        command(Details, "results", "enter", "Test results in full"),
        command(Spec, "spec", "p", "Read the spec"),
        command(Scorecard, "scorecard", "s", "Scorecard"),
        command(Debrief, "debrief", "w", "Debrief: where the time went"),
        command(Summary, "summary", "o", "Summary and limitations of the recording"),
        command(Attempts, "attempts", "a", "Pick an attempt"),
    ]),
    ("Act", &[
        command(AskComment, "comment", "c", "Comment on this moment and line"),
        command(AskOverallComment, "comment_overall", "C", "Comment on the whole attempt"),
        command(PickComment { to_delete: false }, "edit_comment", "e", "Edit a comment"),
        command(PickComment { to_delete: true }, "delete_comment", "x", "Delete a comment"),
        command(AskRubric, "rubric", "R", "Fill in the rubric"),
        command(AskShare, "share", "", "Choose what the candidate gets"),
        command(RunTests, "run", "t f5 ctrl+r", "Run the tests on this version"),
        command(RevealHidden, "reveal_hidden", "H", "Reveal the last submission's hidden failures"),
        command(Regressions, "bisect", "b", "Find the breaking edit"),
        command(Cancel, "cancel", "ctrl+c", "Cancel the run or the search"),
        command(AskRetry, "retry", "r", "Retry from here"),
        command(ExportPage, "export_page", "W", "Export a web page that replays this attempt"),
        command(Export(Audience::Owner), "export", "", "Export review.md and review.json"),
        command(Export(Audience::Candidate), "export_for_candidate", "", "Export for the candidate, without private notes"),
    ]),
    ("Screen", &[
        command(Palette, "commands", "ctrl+p", "Commands"),
        command(Help, "help", "f1 ?", "Help"),
        command(Escape, "close", "esc", "Cancel, close the diff, or go back"),
        command(Leave, "back", "q", "Back"),
        command(Quit, "quit", "ctrl+q", "Quit"),
    ]),
];

#[cfg(test)]
mod tests {
    #[test]
    fn every_key_is_bound_once() {
        crate::ui::commands::assert_sound(super::TABLE);
    }
}
