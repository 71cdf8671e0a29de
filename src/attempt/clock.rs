//! The attempt's timeline, and the candidate's clock that runs along it.

use serde::Serialize;

use crate::journal::{Event, Millis, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockState {
    Waiting,
    Running,
    Finished,
}

impl std::fmt::Display for ClockState {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    now: Millis,
    /// The wall and monotonic stamps of the latest record.
    stamp: Option<(Millis, Millis)>,
    started: Option<Millis>,
    finished: Option<Millis>,
    paused_since: Option<Millis>,
    /// The length of the pauses that are over.
    paused_for: Millis,
    /// Time that a forked attempt brought with it.
    inherited_time: Millis,
}

impl Clock {
    /// Within a segment, time comes from the monotonic clock. Between segments it comes from the
    /// wall clock, and a jump backwards counts as no time.
    pub(super) fn advance(&mut self, record: &Record) {
        self.now = match (&record.event, self.stamp) {
            (Event::Header(_), _) | (_, None) => self.moment_at(record.utc_ms),
            (_, Some((_, mono))) => self.now.saturating_add(record.mono_ms.saturating_sub(mono)),
        };
        self.stamp = Some((record.utc_ms, record.mono_ms));
    }

    pub(super) fn set_inherited_time(&mut self, millis: Millis) {
        self.inherited_time = millis;
    }

    /// Starts the clock, or lets it go on from its original start with the gap counted.
    pub(super) fn run(&mut self) {
        self.started.get_or_insert(self.now);
        self.resume();
    }

    pub(super) fn pause(&mut self) {
        if self.state() == ClockState::Running {
            self.paused_since.get_or_insert(self.now);
        }
    }

    pub(super) fn unpause(&mut self) {
        if let Some(since) = self.paused_since.take() {
            self.paused_for = self.paused_for.saturating_add(self.now - since);
        }
    }

    /// A paused clock's state is still `Running`.
    pub fn is_paused(&self) -> bool {
        self.paused_since.is_some()
    }

    pub(super) fn finish(&mut self) {
        self.unpause();
        self.finished.get_or_insert(self.now);
    }

    pub(super) fn resume(&mut self) {
        self.finished = None;
    }

    /// The latest record's moment on the timeline. It never goes down.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// The moment that it is when the wall clock shows `utc_ms`, with nothing recorded between.
    pub fn moment_at(&self, utc_ms: Millis) -> Millis {
        self.now.saturating_add(self.stamp.map_or(0, |(then, _)| utc_ms.saturating_sub(then)))
    }

    /// The wall clock at the latest record.
    pub fn last_active(&self) -> Option<Millis> {
        self.stamp.map(|(utc_ms, _)| utc_ms)
    }

    pub fn state(&self) -> ClockState {
        match (self.started, self.finished) {
            (_, Some(_)) => ClockState::Finished,
            (Some(_), None) => ClockState::Running,
            (None, None) => ClockState::Waiting,
        }
    }

    /// What the candidate's clock shows at the latest record.
    pub fn elapsed(&self) -> Millis {
        self.elapsed_at(self.now)
    }

    /// What it shows at a later moment, with nothing recorded between.
    pub fn elapsed_at(&self, moment: Millis) -> Millis {
        let end = self.finished.or(self.paused_since).unwrap_or(moment);
        let span = self.started.map_or(0, |start| end.saturating_sub(start));
        self.inherited_time.saturating_add(span.saturating_sub(self.paused_for))
    }
}
