//! Work off the main thread, which reports its progress and then its result.

use std::any::Any;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Result, anyhow};

/// Makes the main loop look for updates soon. Any thread may call it.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub enum TaskUpdate<T, P> {
    Progress(P),
    /// The last update. A panic in the work arrives here as an error.
    Done(Result<T>),
}

/// Work that ends with a `T`, and reports `P` on the way. Dropping it lets the work run on.
pub struct Task<T, P = ()> {
    /// Each is a `TaskUpdate<T, P>`. Without their type, one channel is compiled for all tasks.
    updates: Receiver<Box<dyn Any + Send>>,
    update_type: PhantomData<TaskUpdate<T, P>>,
    thread: JoinHandle<()>,
}

impl<T: Send + 'static, P: Send + 'static> Task<T, P> {
    /// Starts `work`, which is given a function to report progress with. `name` is for the log and
    /// for the message after a panic, as in "running the tests".
    pub fn spawn(
        name: &'static str,
        wake: Wake,
        work: impl FnOnce(&dyn Fn(P)) -> Result<T> + Send + 'static,
    ) -> Self {
        let (sender, updates) = mpsc::channel::<Box<dyn Any + Send>>();
        let thread = spawn_thread(move || {
            let send = |update: TaskUpdate<T, P>| {
                if sender.send(Box::new(update)).is_ok() {
                    wake();
                }
            };
            log::debug!("started {name}");
            let report = |progress| send(TaskUpdate::Progress(progress));
            let outcome = catch_panic(name, || work(&report));
            match &outcome {
                Ok(_) => log::debug!("finished {name}"),
                Err(error) => log::warn!("{name} failed: {error:#}"),
            }
            send(TaskUpdate::Done(outcome));
        });
        Self { updates, update_type: PhantomData, thread }
    }

    /// The next update, if one is waiting.
    pub fn poll(&self) -> Option<TaskUpdate<T, P>> {
        Some(*self.updates.try_recv().ok()?.downcast().ok()?)
    }

    /// The next update, if one comes within `timeout`.
    pub fn wait(&self, timeout: Duration) -> Option<TaskUpdate<T, P>> {
        Some(*self.updates.recv_timeout(timeout).ok()?.downcast().ok()?)
    }

    /// Waits for the work to end, and discards its result.
    pub fn join(self) {
        // The thread catches the work's panics, so joining cannot fail.
        let _ = self.thread.join();
    }
}

/// Starts a thread, and discards its result. `thread::spawn` alone is compiled again for each closure.
pub fn spawn_thread<T>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<()> {
    thread::spawn(Box::new(|| drop(work())) as Box<dyn FnOnce() + Send>)
}

/// Does `work`, and makes a panic in it an error. `name` is as for [`Task::spawn`].
pub fn catch_panic<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(panic_error(name, &*panic)))
}

fn panic_error(name: &str, panic: &(dyn Any + Send)) -> anyhow::Error {
    let message = match (panic.downcast_ref::<&str>(), panic.downcast_ref::<String>()) {
        (Some(message), _) => message,
        (_, Some(message)) => message.as_str(),
        (None, None) => "no message",
    };
    anyhow!(
        "Greenroom hit a bug while {name} ({message}). Your work is safe. To report it, \
         do the same again with `--log FILE` and attach that file"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_comes_in_order_and_a_panic_becomes_an_error() {
        let task = Task::<(), u8>::spawn("counting", Arc::new(|| {}), |report| {
            report(1);
            panic!("out of {}", "fingers")
        });
        assert!(matches!(task.wait(Duration::MAX), Some(TaskUpdate::Progress(1))));
        let Some(TaskUpdate::Done(Err(error))) = task.wait(Duration::MAX) else { panic!() };
        assert!(error.to_string().contains("while counting (out of fingers)"), "{error}");
    }
}
