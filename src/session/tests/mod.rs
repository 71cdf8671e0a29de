//! The session against its own journal, and against a disk that changes under it.

mod disk;
mod replay;

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::{Frontend, Options};
use crate::runner::Runner;
use crate::system::TimeSource;

fn options(frontend: Frontend) -> Options {
    let runner = Arc::new(Runner::new(Default::default()));
    Options { frontend, runner, wake: Arc::new(|| {}), time: TimeSource::System, fresh: None }
}

/// Writes a file so that it cannot be taken for one that is still being written.
fn wrote_long_ago(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
    fs::File::open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
}
