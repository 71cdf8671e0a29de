//! Runs recorded code in the background: the tests of one version, or the search for an edit.

use anyhow::{Context, Result, ensure};

use super::Review;
use super::actions::Action;
use super::background::{Finding, Work};
use super::code_pane::Comparison;
use super::results::report_page;
use crate::exercise::Exercise;
use crate::journal::clock_time;
use crate::review::bisect::{Bracket, Regression};
use crate::runner::{Cancel, Request, Runner, Scope};
use crate::system::{Task, TaskUpdate};
use crate::text::plural;
use crate::ui::layers::Pager;

impl Review {
    fn start(
        &mut self,
        status: String,
        job: impl FnOnce((&Exercise, &Runner), &Cancel, &dyn Fn(String)) -> Result<Finding>
        + Send
        + 'static,
    ) -> Result<()> {
        ensure!(self.trusted, "This bundle's code has not been allowed to run.");
        self.playhead.pause();
        self.work = None;
        let (exercise, runner) = (self.exercise()?, self.services.runner.clone());
        let cancel = Cancel::default();
        let handle = cancel.clone();
        let task =
            Task::spawn("running recorded code", self.services.wake.clone(), move |report| {
                job((&exercise, &runner), &handle, report)
            });
        self.work = Some(Work { status, cancel, task: Some(task) });
        Ok(())
    }

    pub(super) fn run_tests(&mut self) -> Result<()> {
        let attempt = &self.playhead.state.attempt;
        let (files, edits, levels) = (attempt.texts(), attempt.edits, self.playhead.replay.levels);
        // As in the attempt itself: an exam runs its open level, and practice detects one.
        let question = attempt.questions.as_ref().map(|questions| questions.current);
        let level = question.or(attempt.exam_level_limit()).map(|level| level.min(levels));
        let max_level = self.source.visibility().level_limit();
        let level = level.map(|level| level.min(max_level.unwrap_or(level)));
        let request = Request { level, max_level, ..Request::default() };
        self.start(
            "Running the tests on this version…".into(),
            move |(exercise, runner), cancel, _| {
                let run = runner.run(exercise, &files, &request, cancel, &|_| {})?;
                Ok(Finding::Ran(edits, run.into()))
            },
        )
    }

    /// Submits the code of the last submission again, and records nothing. The journal has only
    /// counts of hidden tests, so their names can come from nowhere else.
    pub(super) fn reveal_hidden(&mut self) -> Result<()> {
        let visibility = self.source.visibility();
        visibility.hidden_detail()?;
        let max_level = visibility.level_limit();
        let submission = self.playhead.last_submission();
        let submission = submission.context("Nothing had been submitted by this moment.")?;
        let attempt = &self.playhead.state.attempt;
        let files = attempt.version(&submission.what).map_err(anyhow::Error::msg)?;
        let choice = &submission.what.level;
        let last_open = max_level.unwrap_or(self.playhead.replay.levels);
        let request = Request {
            scope: Scope::Submission,
            level: (!choice.question || choice.only).then_some(choice.level.min(last_open)),
            max_level,
            reveal_hidden: true,
            ..Request::default()
        };
        let title =
            format!("Hidden failures of the submission at {}", clock_time(submission.elapsed));
        self.start("Running the hidden tests…".into(), move |(exercise, runner), cancel, _| {
            let mut run = runner.run(exercise, &files, &request, cancel, &|_| {})?;
            run.report.groups.clear();
            run.report.level.reason = "the submitted code".into();
            if let Some(hidden) = &mut run.revealed {
                hidden.cases.retain(|case| case.outcome.is_trouble());
            }
            Ok(Finding::Revealed(title, report_page(&run)))
        })
    }

    pub(super) fn bisect(&mut self, regression: Regression) -> Result<()> {
        let (replay, level) = (self.playhead.replay.clone(), regression.case.level);
        self.source.visibility().level(level)?;
        self.start("Checking that the test still breaks…".into(), move |tools, cancel, send| {
            let progress = |Bracket { passes, fails, tried }| {
                let (left, tried) = (plural(fails - passes, "edit"), plural(tried, "version"));
                send(format!("Searching: {left} left, {tried} tried…"));
            };
            let bracket = regression.search(&replay, tools, cancel, &progress)?;
            Ok(Finding::Found(regression.case.name, bracket))
        })
    }

    /// Whether there was anything to cancel.
    pub(super) fn cancel_work(&mut self) -> bool {
        let was_working = self.work.take().is_some();
        if was_working {
            self.toast.say("Cancelled.");
        }
        was_working
    }

    pub(super) fn collect_work(&mut self) {
        while let Some(work) = &mut self.work
            && let Some(update) = work.task.as_ref().and_then(Task::poll)
        {
            let outcome = match update {
                TaskUpdate::Done(outcome) => outcome,
                TaskUpdate::Progress(status) => {
                    work.status = status;
                    continue;
                }
            };
            match self.toast.check(outcome) {
                Some(Finding::Ran(edits, run)) => {
                    let status = run.report.status.label();
                    let key = self.keymap.key(&Action::Details);
                    self.toast.say(format!(
                        "The version at edit {edits}: {status}. {key} has the details."
                    ));
                    self.results.set_rerun(edits, run);
                }
                Some(Finding::Revealed(title, page)) => self.layers.push(Pager::new(title, page)),
                Some(Finding::Found(test, bracket)) => self.show_breaking_edit(&test, bracket),
                None => {}
            }
            self.work = None;
        }
    }

    fn show_breaking_edit(&mut self, test: &str, Bracket { passes, fails, .. }: Bracket) {
        let replay = self.playhead.replay.clone();
        self.playhead.pause();
        self.playhead.go(replay.edits[fails - 1]);
        let edits = match fails - passes {
            1 => format!("edit {fails}"),
            _ => format!("edits {} to {fails}", passes + 1),
        };
        let title = format!("Breaking {edits} · {test}");
        let before = replay.state(replay.version_after(passes)).attempt.texts();
        self.code_pane.comparison = Some(Comparison::since(title, before));
        let time = clock_time(self.playhead.elapsed());
        let key = self.keymap.key(&Action::Escape);
        self.toast.say(format!("{test} broke at {time}, with {edits}. {key} shows the code."));
    }
}
