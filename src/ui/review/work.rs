//! Runs recorded code in the background: the tests of one version, or the search for an edit.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use anyhow::{Result, ensure};

use super::Review;
use super::stage::Comparison;
use crate::exercise::Exercise;
use crate::journal::clock_time;
use crate::review::bisect::{Bracket, Regression};
use crate::runner::{Cancel, Request, Run, Runner};
use crate::text::plural;

enum Update {
    Status(String),
    /// With the number of edits of the version.
    Ran(usize, Box<Run>),
    /// With the test's name.
    Found(String, Bracket),
}

pub struct Work {
    pub status: String,
    cancel: Cancel,
    updates: Receiver<Result<Update>>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for Work {
    /// Waits, so that no test's process outlives the screen.
    fn drop(&mut self) {
        self.cancel.cancel();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Review {
    fn start(
        &mut self,
        status: String,
        job: impl FnOnce((&Exercise, &Runner), &Cancel, &dyn Fn(Update)) -> Result<Update>
        + Send
        + 'static,
    ) -> Result<()> {
        ensure!(self.trusted, "This bundle's code has not been allowed to run.");
        self.playhead.pause();
        self.work = None;
        let (exercise, runner) = (self.exercise()?.clone(), self.services.runner.clone());
        let ((sender, updates), wake) = (mpsc::channel(), self.services.wake.clone());
        let cancel = Cancel::default();
        let handle = cancel.clone();
        let thread = thread::spawn(move || {
            let send = |update| {
                if sender.send(update).is_ok() {
                    wake();
                }
            };
            send(job((&exercise, &runner), &handle, &|update| send(Ok(update))));
        });
        self.work = Some(Work { status, cancel, updates, thread: Some(thread) });
        Ok(())
    }

    pub(super) fn run_tests(&mut self) -> Result<()> {
        let attempt = &self.playhead.state.attempt;
        let (files, edits, levels) = (attempt.texts(), attempt.edits, self.playhead.replay.levels);
        // As in the attempt itself: an exam runs its open level, and practice detects one.
        let level = attempt.lock().map(|level| level.min(levels));
        let max_level = self.source.lock();
        let level = level.map(|level| level.min(max_level.unwrap_or(level)));
        let request = Request { level, max_level, ..Request::default() };
        self.start(
            "Running the tests on this version…".into(),
            move |(exercise, runner), cancel, _| {
                let run = runner.run(exercise, &files, &request, cancel, &|_| {})?;
                Ok(Update::Ran(edits, run.into()))
            },
        )
    }

    pub(super) fn bisect(&mut self, regression: Regression) -> Result<()> {
        let (replay, level) = (self.playhead.replay.clone(), regression.case.level);
        ensure!(
            self.source.lock().is_none_or(|lock| level <= lock),
            "Level {level} is locked while the exam is in progress."
        );
        self.start("Checking that the test still breaks…".into(), move |tools, cancel, send| {
            let progress = |Bracket { passes, fails, tried }| {
                let (left, tried) = (plural(fails - passes, "edit"), plural(tried, "version"));
                send(Update::Status(format!("Searching: {left} left, {tried} tried…")));
            };
            let bracket = regression.search(&replay, tools, cancel, &progress)?;
            Ok(Update::Found(regression.case.name, bracket))
        })
    }

    /// Whether there was anything to cancel.
    pub(super) fn cancel_work(&mut self) -> bool {
        self.work.take().inspect(|_| self.toast.say("Cancelled.")).is_some()
    }

    pub(super) fn collect_work(&mut self) {
        while let Some(work) = &mut self.work
            && let Ok(update) = work.updates.try_recv()
        {
            match self.toast.check(update) {
                Some(Update::Status(status)) => {
                    work.status = status;
                    continue;
                }
                Some(Update::Ran(edits, run)) => {
                    let status = run.report.status.label();
                    self.toast.say(format!(
                        "The version at edit {edits}: {status}. Enter has the details."
                    ));
                    self.results.set_rerun(edits, run);
                }
                Some(Update::Found(test, bracket)) => self.land(&test, bracket),
                None => {}
            }
            self.work = None;
        }
    }

    fn land(&mut self, test: &str, Bracket { passes, fails, .. }: Bracket) {
        let replay = self.playhead.replay.clone();
        self.playhead.pause();
        self.playhead.go(replay.edits[fails - 1]);
        let edits = match fails - passes {
            1 => format!("edit {fails}"),
            _ => format!("edits {} to {fails}", passes + 1),
        };
        let title = format!("Breaking {edits} · {test}");
        let before = replay.state(replay.version_after(passes)).attempt.texts();
        self.stage.comparison = Some(Comparison::since(title, before));
        let time = clock_time(self.playhead.elapsed());
        self.toast.say(format!("{test} broke at {time}, with {edits}. Esc shows the code."));
    }
}
