//! Reloads a replay while its attempt is still being recorded.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Replay, Source};
use crate::journal::{AttemptId, Recording};
use crate::system::{Task, TaskUpdate, Wake};

const INTERVAL: Duration = Duration::from_millis(150);
/// A long journal is read less often, so that following takes a fifth of a core at most.
const PAUSE_PER_READ: u32 = 4;

pub struct Follower {
    source: Source,
    wake: Wake,
    /// Ends at the next change. Only one runs at a time, so unread replays cannot pile up.
    task: Task<Option<Reload>>,
    /// Dropping it ends the task.
    _alive: Sender<()>,
}

struct Reload {
    replay: Replay,
    /// The journal's size in bytes.
    size: u64,
    /// How long to wait before the next look.
    pause: Duration,
}

impl Follower {
    pub fn start(source: Source, replay: &Replay, wake: Wake) -> Self {
        let size = replay.recording.segments.iter().map(|segment| segment.size).sum();
        Self::waiting(source, replay.id, size, INTERVAL, wake)
    }

    fn waiting(
        source: Source,
        id: AttemptId,
        known_size: u64,
        mut pause: Duration,
        wake: Wake,
    ) -> Self {
        let ((alive, dropped), reader) = (mpsc::channel(), source.clone());
        let task = Task::spawn("following the attempt", wake.clone(), move |_| {
            let folder = reader.history.segments_folder(id);
            while dropped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let started = Instant::now();
                let files = Recording::files(&folder).unwrap_or_default();
                let size =
                    files.iter().flat_map(|file| file.metadata()).map(|file| file.len()).sum();
                // A read that races with a merge looks damaged; the next one will not.
                let replay = if size == known_size { None } else { reader.load(id).ok() };
                pause = INTERVAL.max(started.elapsed() * PAUSE_PER_READ);
                if let Some(replay) = replay {
                    return Ok(Some(Reload { replay, size, pause }));
                }
            }
            Ok(None)
        });
        Self { source, wake, task, _alive: alive }
    }

    /// The attempt, if it has changed since the last call. After an error, following stops.
    pub fn latest(&mut self) -> Result<Option<Replay>> {
        let Some(TaskUpdate::Done(outcome)) = self.task.poll() else { return Ok(None) };
        let Some(Reload { replay, size, pause }) = outcome? else { return Ok(None) };
        *self = Self::waiting(self.source.clone(), replay.id, size, pause, self.wake.clone());
        Ok(Some(replay))
    }
}
