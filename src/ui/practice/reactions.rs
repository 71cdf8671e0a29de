//! How a view reacts to what happens in the session, whoever or whatever caused it.

use std::time::Duration;

use super::actions::Action;
use super::header::WARNING_MINUTES;
use super::layout::Pane;
use super::seen::Seen;
use super::{SharedSession, View};
use crate::journal::Shared;
use crate::session::{Right, SessionEvent};
use crate::text::plural;
use crate::ui::layers::Pager;
use crate::ui::notices::{Notice, disk_problem};

/// The page at the end of an attempt waits for this pause in typing, so that it takes no keys.
const TYPING_PAUSE: Duration = Duration::from_secs(1);

const HOW_TO_FINISH: &str = "To stop the clock";

impl View {
    /// Call this once after each [`SharedSession::update`].
    pub fn update(&mut self, shared: &mut SharedSession) {
        self.popups.update(shared, self.seat);
        self.catch_up(shared);
    }

    /// Does what a key has left for its frame. Call this before drawing, unless `update` has run.
    pub fn prepare_frame(&mut self, shared: &mut SharedSession) {
        self.popups.narrow(shared, self.seat);
        self.catch_up(shared);
    }

    /// Catches up with the session, as after someone else's input.
    pub fn catch_up(&mut self, shared: &mut SharedSession) {
        // A file that was opened has a tab, even if no frame was drawn while it showed.
        self.editor.files(&shared.session, self.seat);
        let now = Seen::now(&shared.session);
        let before = std::mem::replace(&mut self.seen, now.clone());
        if now.attempt != before.attempt {
            (self.pinned, self.spec, self.left_lobby) = (None, Default::default(), false);
            self.vim_marks = Default::default();
            self.layers.close_all_but_drafts();
            self.popups.close();
            self.layout.show(Pane::Spec);
        }
        self.vim_marks.follow_texts(|file| shared.session.text(file));
        if now.run != before.run && now.run.is_some() {
            self.layout.show(Pane::Results);
        }
        if now.level != before.level || now.attempt != before.attempt {
            if shared.session.level_limit().is_some() {
                self.pinned = None;
            }
            if shared.session.exercise().is_set() {
                self.popups.close();
                self.layout.show(Pane::Spec);
            }
            self.read_level(now.level);
        }
        for (place, event) in shared.session.events().iter().enumerate().skip(before.events) {
            if Some(place) != self.own_arrival {
                self.react(shared, event);
            }
        }
        for (trouble, old) in now.troubles.iter().zip(&before.troubles) {
            if let Some(text) = trouble
                && trouble != old
            {
                self.toast.warn(format!("{text}. Greenroom keeps your text and tries again."));
            }
        }
        if let Some(minutes) = now.minutes_left
            && WARNING_MINUTES.contains(&minutes)
            && before.minutes_left > Some(minutes)
        {
            self.toast.say(format!("{} left.", plural(minutes as usize, "minute")));
        }
        if (now.ended, now.finished) != (before.ended, before.finished) {
            self.layers.close_all_but_drafts();
            self.ending_due = now.ended;
        }
        if now.feedback != before.feedback && now.finished && !self.role(shared).may(Right::Advise)
        {
            self.layers.close_all_but_drafts();
            self.ending_due = true;
        }
        let is_typing = self.last_edit.is_some_and(|time| time.elapsed() < TYPING_PAUSE);
        if self.ending_due && !is_typing && !self.layers.is_open() {
            self.ending_due = false;
            self.show_ending(shared);
        }
    }

    fn react(&mut self, shared: &SharedSession, event: &SessionEvent) {
        if let SessionEvent::DiskProblemMended(problem) = event {
            self.toast.withdraw(&disk_problem(problem));
        }
        if matches!(event, SessionEvent::Joined(_)) {
            self.toast.dismiss_refusals();
        }
        let (session, Some(Notice { mut text, warning })) = (&shared.session, Notice::of(event))
        else {
            return;
        };
        let hinted = match event {
            SessionEvent::HintGiven { level, .. } => Some(*level),
            SessionEvent::MessageSent { message, .. } => message.hint,
            _ => None,
        };
        if let Some(level) = hinted {
            self.spec.go_to(level);
            self.layout.show(Pane::Spec);
        }
        if let SessionEvent::MessageSent { author, .. } = event
            && *author != self.role(shared).author()
        {
            return self.toast.say_at_length(text);
        }
        if matches!(
            event,
            SessionEvent::PadQuestionWritten
                | SessionEvent::InterviewerUnlocked { .. }
                | SessionEvent::LevelUnlocked { .. }
        ) {
            self.layout.show(Pane::Spec);
        }
        if let SessionEvent::Pointed { file, line } = event
            && *file == session.seat(self.seat).file
        {
            let view = self.editor.view(session, self.seat);
            view.bring_into_view(session.buffer(self.seat), line - 1);
        }
        if *event == SessionEvent::EveryLevelPassed
            && Action::Finish.is_offered(self.role(shared), session)
        {
            text += &format!(
                " {HOW_TO_FINISH}: {}.",
                self.keymap.way_to(&Action::Finish, &Action::PALETTE)
            );
        }
        if warning { self.toast.warn(text) } else { self.toast.say(text) }
    }

    fn show_ending(&mut self, shared: &mut SharedSession) {
        self.toast.withdraw(HOW_TO_FINISH);
        if let Some(submitting) = Notice::of(&SessionEvent::ExamEnded) {
            self.toast.withdraw(&submitting.text);
        }
        let has_feedback = shared.session.candidate_visibility().shared() != Shared::default();
        let reads_feedback = has_feedback && !self.role(shared).may(Right::Advise);
        if Action::Scorecard.is_offered(self.role(shared), &shared.session) && !reads_feedback {
            let shown = self.scorecard(shared);
            self.toast.check(shown);
            return;
        }
        if shared.session.attempt().is_finished() {
            let shown = self.show_feedback(&shared.session);
            self.toast.check(shown);
        } else {
            let page = "Time is up, and the code was submitted. Esc goes on in overtime.";
            self.layers.push(Pager::new("The end", page.into()));
        }
    }
}
