//! The moment that is on the screen, and how it moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::actions::Way;
use crate::journal::Millis;
use crate::review::{Mark, Replay, State};

const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];
const USUAL_SPEED: usize = 3;
const FRAME: Duration = Duration::from_millis(33);
/// With idle time skipped, this much of a pause plays at each of its ends.
const BREATH: Millis = 1000;

pub struct Playhead {
    pub replay: Arc<Replay>,
    pub index: usize,
    pub state: State,
    /// At or after the stamp of `index`, and before that of the next.
    pub tape: Millis,
    pub skips_idle: bool,
    speed: usize,
    /// While it plays: when it last moved.
    playing: Option<Instant>,
}

impl Playhead {
    pub fn at_end(replay: Arc<Replay>) -> Self {
        let index = replay.last();
        let (state, tape) = (replay.state(index), replay.stamp(index).tape);
        Self { replay, index, state, tape, skips_idle: true, speed: USUAL_SPEED, playing: None }
    }

    /// Takes a longer replay of the same attempt. A playhead at the end stays at the end.
    pub fn extend(&mut self, replay: Arc<Replay>) {
        self.index = if self.is_at_end() { replay.last() } else { self.index.min(replay.last()) };
        self.tape = self.tape.max(replay.stamp(self.index).tape);
        (self.state, self.replay) = (replay.state(self.index), replay);
    }

    pub fn is_at_end(&self) -> bool {
        self.index == self.replay.last()
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// What the candidate's clock showed.
    pub fn elapsed(&self) -> Millis {
        self.replay.elapsed_on_tape(self.index, self.tape)
    }

    pub fn edits(&self) -> usize {
        self.state.attempt.edits
    }

    /// The marks up to this moment.
    pub fn marks(&self) -> &[Mark] {
        &self.replay.marks[..self.replay.marks.partition_point(|mark| mark.index <= self.index)]
    }

    pub fn go(&mut self, index: usize) {
        let index = index.max(self.replay.first()).min(self.replay.last());
        if std::mem::replace(&mut self.index, index) != index {
            self.state = self.replay.state(index);
        }
        self.tape = self.replay.stamp(index).tape;
    }

    pub fn wind(&mut self, tape: Millis) {
        self.go(self.replay.index_at(tape, |stamp| stamp.tape));
        self.tape = tape.clamp(self.tape, self.replay.stamp(self.index + 1).tape);
    }

    /// Goes to where the clock showed `elapsed`, which may lie between two records.
    pub fn go_to_time(&mut self, elapsed: Millis) {
        self.go(self.replay.index_at(elapsed.saturating_add(999), |stamp| stamp.elapsed));
        let (here, next) = (self.replay.stamp(self.index), self.replay.stamp(self.index + 1));
        let latest = next.tape.saturating_sub(1).max(here.tape);
        self.tape = here.tape.saturating_add(elapsed.saturating_sub(here.elapsed)).min(latest);
    }

    pub fn step(&mut self, way: Way) {
        self.pause();
        let edit = |number: usize| self.replay.edits.get(number).copied();
        self.go(match way {
            Way::On => edit(self.edits()).unwrap_or(usize::MAX),
            // The last moment before the edit, so that runs of the earlier code still show.
            Way::Back => self.edits().checked_sub(1).and_then(edit).map_or(0, |index| index - 1),
        });
    }

    /// The number of the nearest `wanted` mark in one direction.
    pub fn next_mark(&self, way: Way, wanted: impl Fn(&Mark) -> bool) -> Option<usize> {
        let marks = &self.replay.marks;
        match way {
            Way::On => marks.iter().position(|mark| mark.index > self.index && wanted(mark)),
            Way::Back => marks.iter().rposition(|mark| mark.index < self.index && wanted(mark)),
        }
    }

    pub fn change_speed(&mut self, way: Way) {
        self.speed = match way {
            Way::On => (self.speed + 1).min(SPEEDS.len() - 1),
            Way::Back => self.speed.saturating_sub(1),
        };
    }

    /// From the end, it plays from the start.
    pub fn toggle(&mut self) {
        if self.playing.take().is_none() {
            if self.is_at_end() {
                self.go(0);
            }
            self.playing = Some(Instant::now());
        }
    }

    pub fn pause(&mut self) {
        self.playing = None;
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.playing.map(|moved| moved + FRAME)
    }

    pub fn advance(&mut self, now: Instant) {
        let Some(moved) = self.playing.filter(|moved| *moved + FRAME <= now) else { return };
        let played = (now - moved).mul_f64(self.speed()).as_millis() as Millis;
        let (last, next) = self.pause_around();
        let idle = self.skips_idle && self.tape >= last + BREATH;
        let from = if idle { self.tape.max(next.saturating_sub(BREATH)) } else { self.tape };
        self.wind(from + played);
        self.playing = (!self.is_at_end()).then_some(now);
    }

    /// Where on the tape something last happened, and where something next will.
    fn pause_around(&self) -> (Millis, Millis) {
        let (replay, marks) = (&self.replay, self.marks());
        let (done, to_come) = replay.edits.split_at(self.edits());
        let last = done.last().copied().max(marks.last().map(|mark| mark.index)).unwrap_or(0);
        let next = [to_come.first().copied(), replay.marks.get(marks.len()).map(|mark| mark.index)];
        let next = next.into_iter().flatten().fold(replay.last(), usize::min);
        (replay.stamp(last).tape, replay.stamp(next).tape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attempt::testing::Script;
    use crate::journal::AttemptId;

    /// The seconds that a minute's pause and two edits take to play at the usual speed.
    fn playing_time(skips_idle: bool) -> f64 {
        let mut script = Script::new("", None);
        script.insert(0, "a").wait(60).insert(1, "b");
        let replay = Replay::new(AttemptId::random(), script.recording(), None).unwrap();
        let mut playhead = Playhead { skips_idle, ..Playhead::at_end(replay.into()) };
        playhead.toggle();
        assert_eq!(playhead.edits(), 0);
        let mut frames = 0;
        while let Some(deadline) = playhead.deadline() {
            playhead.advance(deadline);
            frames += 1;
        }
        assert_eq!((playhead.edits(), playhead.elapsed()), (2, 60_000));
        (FRAME * frames).as_secs_f64()
    }

    #[test]
    fn a_pause_plays_at_speed_unless_idle_time_is_skipped() {
        assert_eq!(playing_time(false).round(), 60.0 / SPEEDS[USUAL_SPEED]);
        assert!(playing_time(true) < 1.0);
    }
}
