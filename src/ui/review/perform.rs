//! What each action does.

use anyhow::{Context, Result, ensure};

use super::Review;
use super::actions::{Action, Base, Way};
use super::code_pane::Comparison;
use super::playhead::Playhead;
use crate::exercise::Exercise;
use crate::journal::{AttemptId, Event, Fork, Millis, Note, clock_time};
use crate::review::{
    Audience, Export, Follower, IDLE_SECONDS, Mark, MarkKind, html, parse_time, short,
};
use crate::session::{Fresh, offline};
use crate::ui::Flow;
use crate::ui::layers::{Pager, Prompt};
use crate::ui::practice::Practice;

const SKIP: Millis = 30_000;

impl Review {
    pub(super) fn exercise(&self) -> Result<Exercise> {
        let (name, entry) = (self.source.history.name(), &self.playhead.state.attempt.begin.entry);
        self.source.exercise.as_ref().map(|exercise| exercise.with_entry(entry)).with_context(
            || {
                format!(
                    "That needs the exercise; `greenroom run {name}` says what is wrong with it."
                )
            },
        )
    }

    pub(super) fn perform(&mut self, action: Action) -> Result<Flow> {
        ensure!(self.offers(&action), "That is not possible in a bundle.");
        self.toast.dismiss();
        let playhead = &mut self.playhead;
        match action {
            Action::Play => playhead.toggle(),
            Action::Speed(way) => playhead.change_speed(way),
            Action::SkipIdle => {
                playhead.skips_idle ^= true;
                self.toast.say(if playhead.skips_idle {
                    "Idle time is skipped."
                } else {
                    "Idle time plays."
                });
            }
            Action::Edit(way) => playhead.step(way),
            Action::Skip(Way::On) => playhead.seek(playhead.tape + SKIP),
            Action::Skip(Way::Back) if playhead.tape > SKIP => playhead.seek(playhead.tape - SKIP),
            Action::Edge(Way::Back) | Action::Skip(Way::Back) => playhead.go(0),
            Action::Edge(Way::On) => playhead.go(usize::MAX),
            Action::Tape(tape) => playhead.seek(tape),
            Action::NextMark(way) => self.jump(way, "mark", |_| true),
            Action::Failure(way) => self.jump(way, "failed run", Mark::is_failure),
            Action::Level(way) => {
                let level = playhead.next_mark(way, |mark| {
                    matches!(mark.kind, MarkKind::Level(_) | MarkKind::Question(_))
                });
                return self.perform(level.map_or(Action::Edge(way), Action::Mark));
            }
            Action::Mark(number) => self.go_to_mark(number),
            Action::Marks => self.pick_mark()?,
            Action::AskTime => self.layers.push(Prompt::new("Go to a time", "12:30", Action::Time)),
            Action::Time(text) => {
                playhead.go_to_time(parse_time(&text).map_err(anyhow::Error::msg)?)
            }
            Action::Lines(lines) => self.code_pane.move_by(lines, playhead),
            Action::Columns(columns) => self.code_pane.pan(columns, playhead),
            Action::NextFile => self.code_pane.next_file(playhead),
            Action::Zoom => self.zoomed ^= true,
            Action::Diffs => self.pick_diff(),
            Action::Compare(base) => self.code_pane.comparison = Some(self.comparison(base)?),
            Action::Details => {
                self.layers.push(Pager::new("Tests", self.results.details(playhead, &self.keymap)))
            }
            Action::Spec => self.spec()?,
            Action::Scorecard => self.scorecard(),
            Action::Debrief => self.debrief(),
            Action::Moment(index) => playhead.go(index),
            Action::Summary => self.summary(),
            Action::Attempts => self.pick_attempt(),
            Action::Attempt(id) => self.switch_to(id)?,
            Action::AskComment => self.ask_comment(false),
            Action::AskOverallComment => self.ask_comment(true),
            Action::PickComment { to_delete } => self.pick_comment(to_delete)?,
            Action::EditComment(note) => self.edit_comment(note),
            Action::DeleteComment(note) => self.delete_comment(note)?,
            Action::KeepCommentDraft(text) => self.comment_draft = text,
            Action::Comment(text) => self.save_comment(text.trim()),
            Action::AskRubric => self.ask_rubric()?,
            Action::Rate(ratings) => {
                self.add_feedback(Event::Rubric { ratings: ratings.into() })?
            }
            Action::AskShare => self.ask_share(0),
            Action::Share(shared, row) => {
                self.add_feedback(Event::Share(shared))?;
                self.ask_share(row);
            }
            Action::RunTests | Action::Bisect(_) if !self.trusted => self.ask_trust(action),
            Action::Trust(then) => {
                self.trusted = true;
                return self.perform(*then);
            }
            Action::RunTests => self.run_tests()?,
            Action::RevealHidden => self.reveal_hidden()?,
            Action::Regressions => self.pick_regression()?,
            Action::Bisect(regression) => self.bisect(*regression)?,
            Action::Cancel => drop(self.cancel_work()),
            Action::AskRetry => self.ask_retry()?,
            Action::Retry => return self.retry(),
            Action::Export(audience) => self.export(audience)?,
            Action::ExportPage => self.export_page()?,
            Action::Palette => self.layers.push(self.keymap.palette(|action| self.offers(action))),
            Action::Help => self.help(),
            Action::Escape => {
                if !self.cancel_work() && self.code_pane.comparison.take().is_none() {
                    return Ok(Flow::Back);
                }
            }
            Action::Leave => return Ok(Flow::Back),
            Action::Quit if self.layers.has_draft() => {
                self.toast
                    .warn("What is in the box is not saved yet. Finish it, or close it with Esc.");
            }
            Action::Quit => return Ok(Flow::Quit),
            Action::Nothing => {}
        }
        Ok(Flow::Stay)
    }

    fn jump(&mut self, way: Way, noun: &str, wanted: fn(&Mark) -> bool) {
        match (self.playhead.next_mark(way, wanted), way) {
            (Some(number), _) => self.go_to_mark(number),
            (None, Way::On) => self.toast.say(format!("There is no later {noun}.")),
            (None, Way::Back) => self.toast.say(format!("There is no earlier {noun}.")),
        }
    }

    fn go_to_mark(&mut self, number: usize) {
        let replay = self.playhead.replay.clone();
        let Some(mark) = replay.marks.get(number) else { return };
        self.playhead.pause();
        self.playhead.go_to_mark(mark);
        self.code_pane.follow(&self.playhead);
        if let Some(Note { file: Some(file), line: Some(line), .. }) = mark.note() {
            self.code_pane.show(file, *line, &self.playhead);
        }
    }

    fn comparison(&mut self, base: Base) -> Result<Comparison> {
        let replay = self.playhead.replay.clone();
        let band = |level| replay.band(level).context("Nobody worked on that level.");
        let (title, index) = match base {
            Base::Here => (clock_time(self.playhead.elapsed()), self.playhead.index),
            Base::Start => ("the start".into(), 0),
            Base::LevelEnd(level) => (format!("the end of level {level}"), band(level)?.1),
            Base::Level(level) => {
                self.playhead.go(band(level)?.1);
                (format!("the start of level {level}"), band(level)?.0)
            }
            Base::Reference => {
                offline::visibility_in(&replay.end, replay.levels).reference()?;
                self.source.visibility().hidden_detail()?;
                let exercise = self.exercise()?;
                let part = exercise.part(self.playhead.state.attempt.level(replay.levels));
                let reference = part.readable_reference().map(|files| part.files_in_set(files));
                let reference = reference.context("This exercise has no reference solution.")?;
                return Ok(Comparison::towards("Diff: - this version, + the reference", reference));
            }
        };
        let files = replay.state(index.max(replay.first())).attempt.texts();
        Ok(Comparison::since(format!("Diff from {title} to the playhead"), files))
    }

    fn switch_to(&mut self, id: AttemptId) -> Result<()> {
        let replay = self.source.load(id)?;
        self.follower = Follower::start(self.source.clone(), &replay, self.services.wake.clone());
        (self.playhead, self.live, self.work) = (Playhead::at_end(replay.into()), false, None);
        (self.code_pane, self.results, self.events) = Default::default();
        Ok(())
    }

    fn export(&mut self, audience: Audience) -> Result<()> {
        let export = Export::new(&self.source, &self.playhead.replay, IDLE_SECONDS, audience);
        let paths = export.save(&self.source.history, self.bundle.as_ref())?;
        let paths: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        let wrote = format!("Wrote {}", paths.join(" and "));
        match export.privacy_warning() {
            Some(warning) => self.toast.warn(format!("{warning} {wrote}")),
            None => self.toast.say(wrote),
        }
        Ok(())
    }

    /// Writes the page beside a bundle, or else into the current folder, where it is easy to find.
    fn export_page(&mut self) -> Result<()> {
        let replay = &self.playhead.replay;
        let path = match &self.bundle {
            Some(bundle) => bundle.path().with_extension("html"),
            None => format!("{}-{}.html", self.source.history.name(), short(replay.id)).into(),
        };
        html::export(&self.source, replay, &path)?;
        self.toast.say(format!("Wrote {}", std::path::absolute(path)?.display()));
        Ok(())
    }

    fn retry(&mut self) -> Result<Flow> {
        self.work = None;
        let (replay, attempt) = (&self.playhead.replay, &self.playhead.state.attempt);
        let fork = Fork {
            elapsed_millis: self.playhead.elapsed(),
            ..attempt.fork(replay.id, replay.levels)
        };
        let exam_millis =
            attempt.exam.as_ref().filter(|exam| exam.end.is_none()).map(|exam| exam.limit);
        let fresh = Fresh::Fork { fork, files: attempt.texts(), exam_millis };
        let practice = Practice::open(&self.services, self.exercise()?, Some(fresh), None)?;
        Ok(Flow::Replace(Box::new(practice)))
    }
}
