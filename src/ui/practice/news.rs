//! How a view answers what happens in the session, whoever or whatever caused it.

use std::collections::BTreeMap;

use super::actions::Action;
use super::header::WARNING_MINUTES;
use super::{Desk, View};
use crate::journal::{AttemptId, Millis};
use crate::session::{Role, Session};
use crate::text::plural;
use crate::ui::layers::Pager;

const TAKE_HOME: &str = "\n\nTo take the recording home while the host still runs, add \
    `bundle > interview.greenroom` to your ssh command. `greenroom review` opens that file.";

/// The state of the session as a view last saw it.
#[derive(Clone, PartialEq)]
pub struct Heard {
    notices: usize,
    attempt: AttemptId,
    /// The level to be reading: the first that is not submitted yet, or the last unlocked.
    level: u8,
    hints: BTreeMap<u8, usize>,
    /// How often the interviewer has pointed.
    pointed: usize,
    /// Finished or out of time, and with any exam's result in.
    ended: bool,
    minutes_left: Option<Millis>,
    troubles: [Option<String>; 2],
}

impl Heard {
    pub fn so_far(session: &Session, notices: usize) -> Self {
        Self {
            troubles: [None, None],
            notices: notices.min(session.notices().len()),
            ..Self::now(session)
        }
    }

    fn now(session: &Session) -> Self {
        let attempt = session.attempt();
        let exam_ended = attempt.exam.as_ref().is_some_and(|exam| exam.end.is_some());
        let running_exam = attempt.exam.as_ref().filter(|_| !exam_ended);
        Self {
            notices: session.notices().len(),
            attempt: session.attempt_id(),
            level: attempt
                .exam
                .as_ref()
                .map_or(attempt.submitted.saturating_add(1), |exam| exam.unlocked)
                .min(session.levels()),
            hints: attempt.hints.clone(),
            pointed: session.times_pointed(),
            ended: attempt.ungraded_exam().is_none() && (attempt.is_finished() || exam_ended),
            minutes_left: running_exam
                .map(|exam| exam.limit.saturating_sub(session.elapsed()).div_ceil(60_000)),
            troubles: [session.recording_trouble(), session.save_trouble().map(String::from)],
        }
    }
}

impl View {
    /// Call this once after each [`Desk::update`].
    pub fn update(&mut self, desk: &mut Desk) {
        self.popups.update(desk, self.seat);
        self.hear(desk);
    }

    /// Catches up with the session, as after someone else's input.
    pub fn hear(&mut self, desk: &mut Desk) {
        let now = Heard::now(&desk.session);
        let before = std::mem::replace(&mut self.heard, now.clone());
        for notice in &desk.session.notices()[before.notices..] {
            if notice.warning {
                self.toast.warn(&notice.text)
            } else {
                self.toast.say(&notice.text)
            }
        }
        for (trouble, old) in now.troubles.iter().zip(&before.troubles) {
            if let Some(trouble) = trouble.as_ref().filter(|_| trouble != old) {
                self.toast.warn(format!("{trouble}. Greenroom keeps your text and tries again."));
            }
        }
        if now.attempt != before.attempt {
            (self.pinned, self.spec) = (None, Default::default());
            self.layers.clear();
            self.popups.close();
        }
        if now.level != before.level {
            self.pinned = self.pinned.filter(|_| desk.session.lock().is_none());
            self.read_level(now.level);
        }
        if let Some((&level, _)) =
            now.hints.iter().find(|&(level, given)| before.hints.get(level) != Some(given))
        {
            self.spec.go_to(level);
        }
        let file = &desk.session.seat(self.seat).file;
        if let Some((_, line)) =
            desk.session.pointer().filter(|(at, _)| at == file && now.pointed != before.pointed)
        {
            let text = desk.session.buffer(self.seat);
            self.editor.view(&desk.session, self.seat).bring_into_view(text, line);
        }
        if let Some(minutes) = now
            .minutes_left
            .filter(|left| WARNING_MINUTES.contains(left) && before.minutes_left > Some(*left))
        {
            self.toast.say(format!("{} left.", plural(minutes as usize, "minute")));
        }
        if now.ended != before.ended {
            self.layers.clear();
        }
        if now.ended && !before.ended {
            self.show_ending(desk);
        }
    }

    fn show_ending(&mut self, desk: &mut Desk) {
        if Action::Scorecard.is_offered(self.role(desk), &desk.session) {
            let shown = self.scorecard(desk);
            self.toast.check(shown);
        } else {
            let mut page = match desk.session.attempt().is_finished() {
                true => "The interview is over. Ctrl+Q leaves.".to_owned(),
                false => "Time is up, and the code was submitted. Esc goes on in overtime.".into(),
            };
            if self.role(desk) == Role::Candidate {
                page += TAKE_HOME;
            }
            self.layers.push(Pager::new("The end", page));
        }
    }
}
