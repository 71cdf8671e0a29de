//! Tells the session when to look at the disk again.
//!
//! A watcher makes that prompt, but nothing depends on it: the session also looks every few
//! seconds, and before each save, run and new attempt.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::system::Wake;

/// One save raises several events, so a look waits this long after the first.
const SETTLE: Duration = Duration::from_millis(60);
/// The time between looks while there is no watcher.
const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// The time between looks with one. Network drives, and Windows drives under WSL, raise no events.
const WATCHED_POLL_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Signals {
    changed: AtomicBool,
    /// The watched folder was moved or deleted, which ends its watch for good.
    folder_lost: AtomicBool,
}

#[derive(Default)]
pub struct Watch {
    watcher: Option<RecommendedWatcher>,
    signals: Arc<Signals>,
    due: Option<Instant>,
}

impl Watch {
    /// After an error this polls, so the caller need only tell the user.
    pub fn start(&mut self, exercise: &Path, segments: &Path, wake: Wake) -> notify::Result<()> {
        self.watcher = None;
        self.signals = Arc::default();
        // The first look covers whatever happened before the watch began.
        self.look_soon();
        let (signals, folder, journal) =
            (self.signals.clone(), exercise.to_owned(), segments.to_owned());
        let on_event = move |event: notify::Result<notify::Event>| {
            if let Ok(event) = &event {
                // Every key writes to the journal; only a segment that comes or ends matters there.
                if event.kind.is_modify() && event.paths.iter().all(|it| it.starts_with(&journal)) {
                    return;
                }
                let moved = matches!(event.kind, EventKind::Modify(ModifyKind::Name(_)));
                if (moved || event.kind.is_remove()) && event.paths.contains(&folder) {
                    signals.folder_lost.store(true, Ordering::SeqCst);
                }
            }
            if !signals.changed.swap(true, Ordering::SeqCst) {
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

    /// Whether the watch must be started again, once the folder is there.
    pub fn has_lost_folder(&self) -> bool {
        self.signals.folder_lost.load(Ordering::SeqCst)
    }

    pub fn note_folder_lost(&self) {
        self.signals.folder_lost.store(true, Ordering::SeqCst);
    }

    pub fn look_soon(&mut self) {
        let soon = Instant::now() + SETTLE;
        self.due = Some(self.due.map_or(soon, |due| due.min(soon)));
    }

    /// Plans the next regular look, as there has just been one.
    pub fn note_looked(&mut self) {
        let watched = self.watcher.is_some() && !self.has_lost_folder();
        let interval = if watched { WATCHED_POLL_INTERVAL } else { POLL_INTERVAL };
        self.due = Some(Instant::now() + interval);
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Whether it is time to look.
    pub fn is_due(&mut self, now: Instant) -> bool {
        if self.signals.changed.swap(false, Ordering::SeqCst) {
            self.look_soon();
        }
        self.due.is_some_and(|due| due <= now)
    }
}
