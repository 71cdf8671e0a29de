//! Keeps a replay up with an attempt that is still being recorded.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::{Replay, Source};
use crate::journal::Recording;
use crate::system::Wake;

const INTERVAL: Duration = Duration::from_millis(150);
/// A long journal is read less often, so that following takes a fifth of a core at most.
const REST_PER_READ: u32 = 4;

pub struct Follower {
    replays: Receiver<Replay>,
    /// Dropping it ends the thread.
    _alive: Sender<()>,
}

impl Follower {
    pub fn start(source: Source, replay: &Replay, wake: Wake) -> Self {
        let id = replay.id;
        let ((sender, replays), (alive, dropped)) = (mpsc::sync_channel(1), mpsc::channel());
        let folder = source.history.segments_folder(id);
        let size = move || -> u64 {
            let files = Recording::files(&folder).unwrap_or_default();
            files.iter().flat_map(|file| file.metadata()).map(|file| file.len()).sum()
        };
        let mut read = replay.recording.segments.iter().map(|segment| segment.size).sum();
        let mut rest = INTERVAL;
        std::thread::spawn(move || {
            while dropped.recv_timeout(rest) == Err(RecvTimeoutError::Timeout) {
                let (started, found) = (Instant::now(), size());
                // A read that races with a merge looks damaged; the next one will not.
                if found != read
                    && let Ok(replay) = source.load(id)
                    && sender.send(replay).is_ok()
                {
                    read = found;
                    wake();
                }
                rest = INTERVAL.max(started.elapsed() * REST_PER_READ);
            }
        });
        Self { replays, _alive: alive }
    }

    /// The attempt as it was last read, if it has grown.
    pub fn latest(&self) -> Option<Replay> {
        self.replays.try_iter().last()
    }
}
