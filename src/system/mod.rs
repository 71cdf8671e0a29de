//! Operating-system services: atomic writes, temporary folders, clean-up after a kill, background
//! tasks, clocks and the log.

mod cleanup_guard;
mod folders;
mod identity;
mod log_file;
pub mod os;
mod replace;
mod task;
mod temporary;
mod time;
mod uri;

pub use cleanup_guard::CleanupGuard;
pub use folders::{names_in, paths_in};
pub use identity::is_still_at;
pub use log_file::start_log;
pub use replace::{Readers, replace};
pub use task::{Task, TaskUpdate, Wake, catch_panic, spawn_thread};
pub use temporary::{TemporaryFolder, remove_tree};
pub use time::{Millis, TimeSource, wall_clock};
pub use uri::{path_of, uri_of};
