//! The moment that is on the screen, and how it moves.

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::actions::Way;
use crate::attempt::Timed;
use crate::journal::{Millis, RunRecord};
use crate::review::{Mark, Replay, State};

const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];
const USUAL_SPEED: usize = 3;
const FRAME: Duration = Duration::from_millis(33);
/// With idle time skipped, this much of a pause plays at each of its ends.
const IDLE_MARGIN: Millis = 1000;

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

    /// The moment on the attempt's timeline, which may lie between two records.
    pub fn moment(&self) -> Millis {
        let stamp = self.replay.stamp(self.index);
        stamp.moment + self.tape.saturating_sub(stamp.tape)
    }

    pub fn edits(&self) -> usize {
        self.state.attempt.edits
    }

    /// The last submission by this moment.
    pub fn last_submission(&self) -> Option<&Timed<Arc<RunRecord>>> {
        self.state.attempt.runs.iter().rfind(|run| run.what.purpose.is_submission())
    }

    /// The marks up to this moment.
    pub fn marks(&self) -> &[Mark] {
        let marks = &self.replay.marks;
        &marks[..marks.partition_point(|mark| self.compare(mark).is_le())]
    }

    /// Whether a mark is before this moment, at it or after it.
    fn compare(&self, mark: &Mark) -> Ordering {
        (mark.index, self.replay.tape_of(mark)).cmp(&(self.index, self.tape))
    }

    pub fn go_to_mark(&mut self, mark: &Mark) {
        self.go(mark.index);
        self.tape = self.tape.max(self.replay.tape_of(mark));
    }

    pub fn go(&mut self, index: usize) {
        let index = index.max(self.replay.first()).min(self.replay.last());
        if std::mem::replace(&mut self.index, index) != index {
            self.state = self.replay.state(index);
        }
        self.tape = self.replay.stamp(index).tape;
    }

    pub fn seek(&mut self, tape: Millis) {
        self.go(self.replay.index_at(tape, |stamp| stamp.tape));
        self.tape = tape.clamp(self.tape, self.replay.stamp(self.index + 1).tape);
    }

    /// Goes to where the clock showed `elapsed`, which may lie between two records.
    pub fn go_to_time(&mut self, elapsed: Millis) {
        self.go(self.replay.index_at(elapsed.saturating_add(999), |stamp| stamp.elapsed));
        let delay = elapsed.saturating_sub(self.replay.stamp(self.index).elapsed);
        self.tape = self.replay.tape_after(self.index, delay);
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
            Way::On => marks.iter().position(|mark| self.compare(mark).is_gt() && wanted(mark)),
            Way::Back => marks.iter().rposition(|mark| self.compare(mark).is_lt() && wanted(mark)),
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
        let idle = self.skips_idle && self.tape >= last + IDLE_MARGIN;
        let from = if idle { self.tape.max(next.saturating_sub(IDLE_MARGIN)) } else { self.tape };
        self.seek(from + played);
        self.playing = (!self.is_at_end()).then_some(now);
    }

    /// Where on the tape something last happened, and where something next will.
    fn pause_around(&self) -> (Millis, Millis) {
        let (replay, marks) = (&self.replay, self.marks());
        let (done, to_come) = replay.edits.split_at(self.edits());
        let edit_tape = |&index: &usize| replay.stamp(index).tape;
        let mark_tape = |mark: &Mark| replay.tape_of(mark);
        let last = done.last().map(edit_tape).max(marks.last().map(mark_tape)).unwrap_or(0);
        let next = [to_come.first().map(edit_tape), replay.marks.get(marks.len()).map(mark_tape)];
        let end = replay.stamp(replay.last()).tape;
        (last, next.into_iter().flatten().fold(end, Millis::min))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attempt::testing::Script;
    use crate::journal::{AttemptId, Event, Note};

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
    fn a_comment_in_a_silence_keeps_its_own_time() {
        let mut script = Script::new("", None);
        script.insert(0, "a").wait(17).insert(1, "b").wait(20).insert(2, "c");
        let open = |script: &Script| {
            let replay = Replay::new(AttemptId::random(), script.recording(), None).unwrap();
            Playhead::at_end(replay.into())
        };
        let mut playhead = open(&script);
        playhead.go_to_time(25_000);
        let moment = Some(playhead.moment());
        let note = Note { text: "Stuck?".into(), moment, ..Note::default() };
        let mut playhead = open(script.add(Event::Note(note.into())));

        let mark = playhead.replay.marks[0].clone();
        assert_eq!(playhead.replay.elapsed_of(&mark), 25_000);
        playhead.go_to_time(17_000);
        assert_eq!((playhead.marks().len(), playhead.next_mark(Way::On, |_| true)), (0, Some(0)));
        playhead.go_to_mark(&mark);
        assert_eq!((playhead.marks().len(), playhead.elapsed()), (1, 25_000));
    }

    #[test]
    fn a_pause_plays_at_speed_unless_idle_time_is_skipped() {
        assert_eq!(playing_time(false).round(), 60.0 / SPEEDS[USUAL_SPEED]);
        assert!(playing_time(true) < 1.0);
    }
}
