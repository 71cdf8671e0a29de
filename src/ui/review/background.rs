//! A run or a search that is under way, and what it finds.

use crate::report::Run;
use crate::review::bisect::Bracket;
use crate::runner::Cancel;
use crate::system::Task;

pub enum Finding {
    /// With the number of edits of the version.
    Ran(usize, Box<Run>),
    /// A page's title, and the page with the hidden tests that failed.
    Revealed(String, String),
    /// With the test's name.
    Found(String, Bracket),
}

pub struct Work {
    pub status: String,
    pub(super) cancel: Cancel,
    /// Its progress is the next `status`.
    pub(super) task: Option<Task<Finding, String>>,
}

impl Drop for Work {
    /// Waits, so that no test's process outlives the screen.
    fn drop(&mut self) {
        self.cancel.cancel();
        self.task.take().into_iter().for_each(Task::join);
    }
}
