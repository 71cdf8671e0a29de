//! The one live owner of an attempt. It takes commands from whoever is seated, records them,
//! saves and watches the files, and starts runs. Every frontend goes through it.

mod conduct;
mod disk;
mod editing;
mod files;
mod fresh;
mod job;
pub mod offline;
mod outside_editor;
mod own_tests;
mod recorder;
mod runs;
mod seat;
#[cfg(test)]
mod tests;
mod watch;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use disk::Disk;
pub use fresh::Fresh;
use recorder::{Origin, Recorder};
use runs::Runs;
pub use runs::{Results, RunState};
pub use seat::{Right, Role, Seat, SeatId};
use watch::Watch;

use crate::attempt::{Attempt, ClockState};
use crate::exercise::{Exercise, Spec};
use crate::journal::{AttemptId, Author, Event, History, Lock, Millis};
use crate::runner::Runner;
use crate::text::Buffer;

/// The longest that a running clock goes without a record.
const TICK_MILLIS: Millis = 60_000;

/// The first frame goes out before the watcher and the runner are started.
const WARM_DELAY: Duration = Duration::from_millis(10);

/// Asks the frontend, from any thread, to call [`Session::pump`] soon.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontend {
    Terminal,
    Host,
    /// Another editor, which reads and writes the files itself.
    Lsp,
}

#[derive(Clone)]
pub struct Options {
    pub frontend: Frontend,
    pub runner: Arc<Runner>,
    pub wake: Wake,
    /// A new attempt to start in the place of the latest one.
    pub fresh: Option<Fresh>,
}

/// Something that everyone in the session should hear.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub warning: bool,
}

pub struct Session {
    options: Options,
    exercise: Exercise,
    spec: Arc<Spec>,
    levels: u8,
    recorder: Recorder,
    disk: Disk,
    /// The public tests that someone has opened.
    read_only: BTreeMap<String, Buffer>,
    seats: Vec<Seat>,
    /// The file and offset at which the interviewer points.
    pointer: Option<(String, usize)>,
    times_pointed: usize,
    runs: Runs,
    watch: Watch,
    /// When to start the watcher and the runner for this attempt, until that is done.
    warm_due: Option<Instant>,
    save_due: Option<Instant>,
    save_trouble: Option<String>,
    read_trouble: Option<String>,
    notices: Vec<Notice>,
    /// Last, so that it is released after the recorder has sealed its segment.
    _lock: Lock,
}

impl Frontend {
    fn origin(self) -> Origin {
        let recorder = match self {
            Self::Terminal => "terminal",
            Self::Host => "host",
            Self::Lsp => "lsp",
        };
        Origin { recorder, beside: false }
    }

    fn place(self) -> &'static str {
        match self {
            Self::Terminal => "another terminal",
            Self::Host => "a hosted interview",
            Self::Lsp => "another editor",
        }
    }
}

impl Session {
    pub fn open(exercise: Exercise, mut options: Options) -> Result<Self> {
        let (on_disk, spec) = (exercise.editable_files()?, exercise.spec()?);
        let history = History::of(&exercise);
        let lock = Lock::take(&history, options.frontend.place())?;
        let origin = options.frontend.origin();
        let mut fresh = options.fresh.take();
        let mut notices = Vec::new();
        let resumed = history.latest().map(|id| Recorder::resume(&history, id, origin)).transpose();
        let resumed = resumed.unwrap_or_else(|error| {
            let text = format!(
                "Started a new attempt on your code, as the last one is damaged: {error:#}"
            );
            notices.push(Notice { text, warning: true });
            None
        });
        let resumed = resumed.filter(|recorder| !recorder.attempt().files.is_empty());
        // Repeating the command that started an exam goes back into that exam. One's own exam
        // is never handed to a guest that way, nor a guest's taken over.
        let hosted = options.frontend == Frontend::Host;
        let in_exam = resumed.as_ref().is_some_and(|recorder| {
            recorder.attempt().lock().is_some()
                && recorder.began_in(Frontend::Host.origin()) == hosted
        });
        fresh.take_if(|fresh| in_exam && matches!(fresh, Fresh::Exam { .. }));
        let recorder = resumed.unwrap_or_else(|| {
            let harmless =
                fresh.take_if(|fresh| fresh.files(&exercise, &on_disk, hosted) == on_disk);
            Recorder::begin(
                &history,
                origin,
                harmless.unwrap_or(Fresh::KeepCode).terms(&exercise),
                &on_disk,
            )
        });
        let mut session = Self {
            options,
            levels: exercise.levels(),
            spec: Arc::new(spec),
            exercise,
            recorder,
            disk: Disk::default(),
            read_only: BTreeMap::new(),
            seats: Vec::new(),
            pointer: None,
            times_pointed: 0,
            runs: Runs::default(),
            watch: Watch::default(),
            warm_due: Some(Instant::now() + WARM_DELAY),
            save_due: None,
            save_trouble: None,
            read_trouble: None,
            notices,
            _lock: lock,
        };
        session.recover(&on_disk);
        if let Some(fresh) = fresh {
            session.start_afresh(fresh)?;
        }
        Ok(session)
    }

    /// Does whatever is due. Call it on every wake, and by [`Self::deadline`] at the latest.
    pub fn pump(&mut self) {
        let now = Instant::now();
        if self.warm_due.take_if(|due| *due <= now).is_some() {
            self.start_watching();
            self.warm_runner();
        }
        if self.watch.take_due(now) {
            self.rescan();
        }
        if self.save_due.take_if(|due| *due <= now).is_some() {
            self.autosave();
        }
        let attempt = self.attempt();
        let exam_open = attempt.exam.as_ref().is_some_and(|exam| exam.end.is_none());
        let silent =
            attempt.clock.state() == ClockState::Running && self.recorder.silence() >= TICK_MILLIS;
        if silent || (exam_open && !self.under_exam_conditions()) {
            self.recorder.note(Author::System, Event::Tick);
        }
        self.pump_runs();
    }

    /// When something is next due. That is at most a second away, as the clock turns over.
    pub fn deadline(&self) -> Instant {
        let running = self.attempt().clock.state() == ClockState::Running;
        let into_second = if running { self.elapsed() % 1000 } else { 0 };
        let turn = Instant::now() + Duration::from_millis(1000 - into_second);
        let grading = self.grading_is_due().then(Instant::now);
        [grading, self.warm_due, self.save_due, self.watch.due()]
            .into_iter()
            .flatten()
            .fold(turn, Instant::min)
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The whole spec. Show no more of it than [`Self::open_levels`] allows.
    pub fn spec(&self) -> &Arc<Spec> {
        &self.spec
    }

    pub fn levels(&self) -> u8 {
        self.levels
    }

    /// The level being worked on.
    pub fn level(&self) -> u8 {
        self.attempt().level(self.levels)
    }

    /// The last level that the candidate may see, while later ones are locked. A guest's locks
    /// outlast the interview, since the host may want to use the exercise again.
    pub fn lock(&self) -> Option<u8> {
        let kept =
            self.attempt().exam.as_ref().filter(|_| self.is_hosted()).map(|exam| exam.unlocked);
        kept.or(self.attempt().lock()).map(|level| level.min(self.levels))
    }

    /// How many levels someone in `role` may read.
    pub fn open_levels(&self, role: Role) -> u8 {
        self.lock().filter(|_| !role.may(Right::Conduct)).unwrap_or(self.levels)
    }

    pub fn is_hosted(&self) -> bool {
        self.options.frontend == Frontend::Host
    }

    pub fn attempt(&self) -> &Attempt {
        self.recorder.attempt()
    }

    pub fn attempt_id(&self) -> AttemptId {
        self.recorder.id()
    }

    /// The present moment on the attempt's timeline.
    pub fn now(&self) -> Millis {
        self.recorder.now()
    }

    /// What the candidate's clock shows.
    pub fn elapsed(&self) -> Millis {
        self.attempt().clock.elapsed_at(self.now())
    }

    pub fn under_exam_conditions(&self) -> bool {
        self.attempt().under_exam_conditions(self.now())
    }

    /// Why nothing is being recorded, while that is so.
    pub fn recording_trouble(&self) -> Option<String> {
        self.recorder.writer().trouble()
    }

    /// Why the last save failed, until one works.
    pub fn save_trouble(&self) -> Option<&str> {
        self.save_trouble.as_deref()
    }

    /// Whether there is text that exists in memory alone.
    pub fn is_at_risk(&self) -> bool {
        self.recording_trouble().is_some() && self.has_unsaved_text()
    }

    /// Waits until everything so far is safely on disk.
    pub fn flush(&self) -> Result<()> {
        self.recorder.confirm()
    }

    /// Every notice so far, oldest first. Each viewer remembers how many it has shown.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Tells everyone in the session.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.notices.push(Notice { text: text.into(), warning: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notices.push(Notice { text: text.into(), warning: true });
    }

    /// Ends what is under way in the present attempt, before it is left.
    fn wind_up(&mut self) {
        self.stop_runs();
        self.autosave();
        self.recorder.merge_neighbours();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.wind_up();
        if self.flush().is_err() {
            self.print_unsaved();
        }
    }
}
