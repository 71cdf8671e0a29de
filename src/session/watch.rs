//! Tells the session when to look at the disk again: on a change, or by polling if need be.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::Wake;

/// One save raises several events.
const SETTLE: Duration = Duration::from_millis(60);
const POLL_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Watch {
    watcher: Option<RecommendedWatcher>,
    changed: Arc<AtomicBool>,
    due: Option<Instant>,
}

impl Watch {
    /// After an error this polls, so the caller need only tell the user.
    pub fn start(&mut self, exercise: &Path, segments: &Path, wake: Wake) -> notify::Result<()> {
        self.watcher = None;
        // The first look covers whatever happened before the watch began.
        self.look_again();
        let (changed, journal) = (self.changed.clone(), segments.to_owned());
        let on_event = move |event: notify::Result<notify::Event>| {
            // Every key writes to the journal; only a segment that comes or ends matters there.
            let appended = |e: &notify::Event| {
                e.kind.is_modify() && e.paths.iter().all(|p| p.starts_with(&journal))
            };
            if !event.as_ref().is_ok_and(appended) && !changed.swap(true, Ordering::SeqCst) {
                wake();
            }
        };
        let kinds = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
        let mut watcher =
            RecommendedWatcher::new(on_event, Config::default().with_event_kinds(kinds))?;
        watcher.watch(exercise, RecursiveMode::Recursive)?;
        watcher.watch(segments, RecursiveMode::NonRecursive)?;
        self.watcher = Some(watcher);
        Ok(())
    }

    pub fn look_again(&mut self) {
        self.due = Some(Instant::now() + SETTLE);
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Whether it is time to look.
    pub fn take_due(&mut self, now: Instant) -> bool {
        if self.changed.swap(false, Ordering::SeqCst) {
            self.due.get_or_insert(now + SETTLE);
        }
        let due = self.due.take_if(|due| *due <= now).is_some();
        if due && self.watcher.is_none() {
            self.due = Some(now + POLL_INTERVAL);
        }
        due
    }
}
