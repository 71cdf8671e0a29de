//! The pickers and pages of the replay screen.

use anyhow::{Result, ensure};

use super::actions::{Action, Base};
use super::{Review, signs};
use crate::journal::clock_time;
use crate::review::{Debrief, IDLE_SECONDS, Scorecard, Summary, bisect, short};
use crate::text::{escape_markdown, plural, truncate};
use crate::ui::layers::{Choice, DebriefPage, Pager, Picker};
use crate::ui::theme::Theme;

/// The columns of a picker's row that its label may take.
const LABEL_WIDTH: usize = 52;

impl Review {
    /// A bundle has one attempt, no hidden tests, and no workspace to go on in.
    pub(super) fn offers(&self, action: &Action) -> bool {
        use Action::*;
        match action {
            AskRetry | Attempts | RevealHidden | AskShare | Share(..) => self.bundle.is_none(),
            Play
            | Speed(_)
            | SkipIdle
            | Edit(_)
            | Skip(_)
            | NextMark(_)
            | Failure(_)
            | Level(_)
            | Edge(_)
            | Marks
            | AskTime
            | Lines(_)
            | Columns(_)
            | NextFile
            | Zoom
            | Diffs
            | Details
            | Spec
            | Scorecard
            | Debrief
            | Moment(_)
            | Summary
            | AskComment
            | RunTests
            | Regressions
            | Export(_)
            | ExportPage
            | Cancel
            | Palette
            | Help
            | Escape
            | Leave
            | Quit
            | Nothing
            | Mark(_)
            | Tape(_)
            | Time(_)
            | Compare(_)
            | Attempt(_)
            | Comment(_)
            | AskOverallComment
            | PickComment { .. }
            | EditComment(_)
            | DeleteComment(_)
            | AskRubric
            | Rate(_)
            | KeepCommentDraft(_)
            | Bisect(_)
            | Retry
            | Trust(_) => true,
        }
    }

    fn pick(&mut self, title: impl Into<String>, choices: Vec<Choice<Action>>) {
        self.layers.push(Picker::new(title, choices));
    }

    pub(super) fn help(&mut self) {
        let keys = self.keymap.help(|action| self.offers(action), false);
        let mouse = "Click or drag on the timeline to move, click a mark to go to it, and click \
                     a line to choose it for a comment.";
        let help = format!("{mouse}\n\nMarks: {}.\n{keys}", signs::LEGEND);
        self.layers.push(Pager::new("Help", help));
    }

    pub(super) fn scorecard(&mut self) {
        let page = Scorecard::of(&self.source, &self.playhead.replay).markdown();
        self.layers.push(Pager::new("Scorecard", page));
    }

    pub(super) fn debrief(&mut self) {
        let debrief = Debrief::of(&self.playhead.replay);
        self.layers.push(DebriefPage::new(debrief, Some(Action::Moment)));
    }

    pub(super) fn summary(&mut self) {
        let summary = Summary::of(&self.playhead.replay, IDLE_SECONDS);
        let page =
            format!("{}\n## Limitations\n\n{}", summary.fact_list(), summary.limitation_list());
        self.layers.push(Pager::new("Summary", page));
    }

    pub(super) fn spec(&mut self) -> Result<()> {
        let spec = self.exercise()?.spec_up_to(self.source.visibility().level_limit())?;
        self.layers.push(Pager::new("Spec", spec));
        Ok(())
    }

    pub(super) fn pick_mark(&mut self) -> Result<()> {
        let (replay, plain) = (self.playhead.replay.clone(), Theme::default());
        ensure!(!replay.marks.is_empty(), "This attempt has no runs, pastes or notes.");
        let choices = replay.marks.iter().enumerate().map(|(number, mark)| {
            let label = format!("{} {}", signs::symbol(mark, &plain), mark.describe());
            let time = clock_time(replay.elapsed_of(mark));
            Choice::new(truncate(&label, LABEL_WIDTH + 6), time, Action::Mark(number))
        });
        self.pick("Go to a mark", choices.collect());
        Ok(())
    }

    pub(super) fn pick_attempt(&mut self) {
        let current = self.playhead.replay.id;
        let choices = self.source.listed_attempts().into_iter().rev().map(|listed| {
            let id = listed.overview.attempt;
            let detail = match listed.overview.passed() {
                _ if id == current => "shown".into(),
                _ if listed.damage.is_some() => String::new(),
                None => plural(listed.overview.edits, "edit"),
                Some(what) => format!("{what} passed"),
            };
            Choice::new(
                format!("{}  {}", short(id), listed.standing()),
                detail,
                Action::Attempt(id),
            )
        });
        self.pick("Attempts", choices.collect());
    }

    pub(super) fn pick_diff(&mut self) {
        let choice = |label: String, base| Choice::new(label, "", Action::Compare(base));
        let mut choices = vec![
            choice("From here to wherever the playhead goes".into(), Base::Here),
            choice("From the start to the playhead".into(), Base::Start),
        ];
        // Each question of a set has its own files, so "from the start" shows what it changed.
        let replay = &self.playhead.replay;
        let bands = if replay.end.begin.set { &[][..] } else { &replay.bands };
        let levels = || bands.iter().map(|band| band.0);
        choices.extend(levels().map(|n| choice(format!("What level {n} changed"), Base::Level(n))));
        choices.extend(levels().rev().skip(1).rev().map(|n| {
            choice(format!("From the end of level {n} to the playhead"), Base::LevelEnd(n))
        }));
        if self.bundle.is_none() {
            choices.push(choice(
                "From the playhead to the reference solution".into(),
                Base::Reference,
            ));
        }
        self.pick("Diff", choices);
    }

    pub(super) fn pick_regression(&mut self) -> Result<()> {
        let replay = self.playhead.replay.clone();
        let regressions = bisect::regressions(&replay);
        ensure!(
            !regressions.is_empty(),
            "No visible test passed and later failed in this attempt."
        );
        let choices = regressions.into_iter().map(|regression| {
            let failed = format!("failed {}", clock_time(replay.stamp(regression.index).elapsed));
            let label = format!(
                "{} {}",
                regression.failed.level.kind().short(regression.case.level),
                regression.case.name
            );
            Choice::new(truncate(&label, LABEL_WIDTH), failed, Action::Bisect(regression.into()))
        });
        self.pick("Find the edit that broke a test", choices.collect());
        Ok(())
    }

    /// The first choice is no, so that a stray Enter runs nothing.
    pub(super) fn ask_trust(&mut self, then: Action) {
        let choices = vec![
            Choice::new("No, only read it", "", Action::Nothing),
            Choice::new(
                "Yes, run it on this machine",
                "--sandbox confines it",
                Action::Trust(then.into()),
            ),
        ];
        self.pick("Run this bundle's code? It can do whatever you can", choices);
    }

    pub(super) fn ask_retry(&mut self) -> Result<()> {
        self.exercise()?;
        let (attempt, levels) = (&self.playhead.state.attempt, self.playhead.replay.levels);
        let (time, level) = (clock_time(self.playhead.elapsed()), attempt.level(levels));
        let noun = attempt.level_kind().noun();
        let choices = vec![
            Choice::new(
                "Start a new attempt with this code",
                "the present code is kept",
                Action::Retry,
            ),
            Choice::new("Stay in the review", "", Action::Nothing),
        ];
        self.pick(format!("Retry from {time}, on {noun} {level}"), choices);
        Ok(())
    }

    /// Hands back a comment that could not be stored, so that its words are not lost.
    pub(super) fn return_comment(&mut self, text: &str, error: &anyhow::Error) {
        let [text, error] = [text, &format!("{error:#}")].map(escape_markdown);
        self.layers.push(Pager::new("This comment is not saved", format!("{error}\n\n> {text}")));
    }
}
