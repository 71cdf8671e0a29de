//! The two ways in which a run is cut short: cancellation and its deadline.

use std::io::Write;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use anyhow::Result;

/// Stops a run at once, from any thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    wakers: Mutex<Vec<Weak<UnixStream>>>,
}

impl Cancel {
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Ordering::SeqCst);
        let mut wakers = self.0.wakers.lock().unwrap_or_else(PoisonError::into_inner);
        for waker in wakers.drain(..).filter_map(|waker| waker.upgrade()) {
            // A run that has just ended no longer listens.
            let _ = (&*waker).write(&[0]);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Ordering::SeqCst)
    }
}

/// Why Greenroom ended a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    /// The budget of the whole run is spent.
    Deadline,
    TimeLimit,
    MemoryLimit,
    /// The limit on memory, reached mostly by the stack.
    StackOverflow,
    OutputLimit,
}

/// One run's deadline and cancellation, as an executor sees them.
pub struct Control {
    pub budget: Duration,
    /// How long to wait for a place in a remote host's queue.
    pub queue_timeout: Duration,
    deadline: Mutex<Instant>,
    cancel: Cancel,
    cancelled_socket: UnixStream,
    _waker: Arc<UnixStream>,
}

impl Control {
    pub fn new(budget: Duration, cancel: &Cancel) -> Result<Self> {
        const LONGEST: Duration = Duration::from_secs(7 * 24 * 3600);
        let (cancelled_socket, waker) = UnixStream::pair()?;
        let waker = Arc::new(waker);
        let mut wakers = cancel.0.wakers.lock().unwrap_or_else(PoisonError::into_inner);
        wakers.retain(|waker| waker.strong_count() > 0);
        wakers.push(Arc::downgrade(&waker));
        Ok(Self {
            budget,
            queue_timeout: Duration::from_secs(120),
            deadline: Mutex::new(Instant::now() + budget.min(LONGEST)),
            cancel: cancel.clone(),
            cancelled_socket,
            _waker: waker,
        })
    }

    pub fn deadline(&self) -> Instant {
        *self.deadline.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Why the run must not go on, if it must not.
    pub fn stop(&self) -> Option<Stop> {
        if self.cancel.is_cancelled() {
            return Some(Stop::Cancelled);
        }
        (Instant::now() >= self.deadline()).then_some(Stop::Deadline)
    }

    /// Becomes readable on cancellation, for those who wait in `poll`.
    pub fn cancelled_socket(&self) -> &UnixStream {
        &self.cancelled_socket
    }

    /// Takes time that the solution used elsewhere off the budget.
    pub fn charge(&self, time: Duration) {
        let mut deadline = self.deadline.lock().unwrap_or_else(PoisonError::into_inner);
        let left = deadline.saturating_duration_since(Instant::now());
        *deadline -= time.min(left);
    }

    /// Does one-time set-up under a budget of its own, which the solution is not charged for.
    pub fn aside<T>(&self, budget: Duration, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let started = Instant::now();
        let result =
            work(&Self { queue_timeout: self.queue_timeout, ..Self::new(budget, &self.cancel)? });
        *self.deadline.lock().unwrap_or_else(PoisonError::into_inner) += started.elapsed();
        result
    }
}
