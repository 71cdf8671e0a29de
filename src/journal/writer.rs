//! Appends records to a new segment on a thread of its own, so that no key waits for a disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::{Encoder, Record};
use crate::system::{is_still_at, spawn_thread};

const SYNC_INTERVAL: Duration = Duration::from_secs(1);
/// While records keep coming, the thread looks for them this often rather than being woken for
/// each, which would cost the key that made the record a system call and a busy core.
const BATCH_INTERVAL: Duration = Duration::from_millis(20);
const BATCHING_TIME: Duration = Duration::from_secs(2);
const BATCH_BYTES: usize = 1 << 16;
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// How many bytes wait in memory for a failed disk to recover.
const BACKLOG_LIMIT: usize = 64 << 20;

enum Job {
    Append(Record),
    Flush { durable: bool, done: Sender<()> },
}

#[derive(Clone, Default)]
struct WriteError(Arc<Mutex<Option<String>>>);

impl WriteError {
    fn slot(&self) -> std::sync::MutexGuard<'_, Option<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The segment's file, once it has been created.
type OpenSegment = Arc<OnceLock<Arc<File>>>;

pub struct Writer {
    jobs: Sender<Job>,
    thread: Thread,
    path: PathBuf,
    file: OpenSegment,
    trouble: WriteError,
}

impl Writer {
    /// Never fails: what cannot be written is kept and tried again, and [`Self::trouble`] says why.
    pub fn create(path: PathBuf) -> Self {
        let (jobs, queue) = mpsc::channel();
        let trouble = WriteError::default();
        let syncs = sync_in_background(trouble.clone());
        let file = OpenSegment::default();
        let mut segment = SegmentFile {
            path: path.clone(),
            file: file.clone(),
            backlog: Vec::new(),
            syncs,
            trouble: trouble.clone(),
        };
        segment.write(false);
        let thread = spawn_thread(move || segment.serve(&queue)).thread().clone();
        Self { jobs, thread, path, file, trouble }
    }

    pub fn append(&self, record: Record) {
        // The thread only stops after it has set `trouble` for good.
        let _ = self.jobs.send(Job::Append(record));
    }

    /// Waits until everything so far is written and, if `durable`, would survive a power cut.
    pub fn flush(&self, durable: bool) {
        let (done, wait) = mpsc::channel();
        let _ = self.jobs.send(Job::Flush { durable, done });
        self.thread.unpark();
        let _ = wait.recv();
    }

    /// Whether the segment was deleted, moved or replaced, so that no reader finds what is written.
    pub fn is_detached(&self) -> bool {
        self.file.get().is_some_and(|file| !is_still_at(file, &self.path))
    }

    /// Why records are not reaching the disk, while they are not.
    pub fn trouble(&self) -> Option<String> {
        self.trouble.slot().clone()
    }
}

/// A sync can take longer than a record may wait, so it has a thread apart from the writes.
fn sync_in_background(trouble: WriteError) -> SyncSender<Arc<File>> {
    let (syncs, queue) = mpsc::sync_channel::<Arc<File>>(1);
    spawn_thread(move || {
        for file in queue {
            thread::sleep(SYNC_INTERVAL);
            if let Err(error) = file.sync_data() {
                *trouble.slot() = Some(format!("cannot sync the journal: {error}"));
            }
        }
    });
    syncs
}

struct SegmentFile {
    path: PathBuf,
    file: OpenSegment,
    backlog: Vec<u8>,
    syncs: SyncSender<Arc<File>>,
    trouble: WriteError,
}

impl SegmentFile {
    fn serve(mut self, queue: &Receiver<Job>) {
        let (mut encoder, mut last_job) = (Encoder::default(), Instant::now());
        while self.backlog.len() <= BACKLOG_LIMIT {
            let timeout = if last_job.elapsed() < BATCHING_TIME {
                thread::park_timeout(BATCH_INTERVAL);
                Duration::ZERO
            } else if self.backlog.is_empty() {
                Duration::MAX
            } else {
                RETRY_INTERVAL
            };
            let first = queue.recv_timeout(timeout);
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            for job in first.into_iter().chain(queue.try_iter()) {
                last_job = Instant::now();
                match job {
                    Job::Append(record) => encoder.encode(&record, &mut self.backlog),
                    Job::Flush { durable, done: _done } => self.write(durable),
                }
                // Records that never stop coming are still written as they come.
                if self.backlog.len() > BATCH_BYTES {
                    self.write(false);
                }
            }
            if !self.backlog.is_empty() {
                self.write(false);
            }
        }
    }

    fn write(&mut self, durable: bool) {
        let outcome = self.try_write(durable).err();
        *self.trouble.slot() =
            outcome.map(|error| format!("cannot write {}: {error}", self.path.display()));
    }

    fn try_write(&mut self, durable: bool) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(&self.path);
        let file = match self.file.get() {
            Some(file) => file,
            None => {
                fs::create_dir_all(folder)?;
                let created = File::create_new(&self.path)?;
                self.file.get_or_init(|| Arc::new(created))
            }
        };
        // A full disk can take half a record; the next try goes on from that very byte.
        while !self.backlog.is_empty() {
            match (&**file).write(&self.backlog)? {
                0 => return Err(io::ErrorKind::WriteZero.into()),
                written => self.backlog.drain(..written),
            };
        }
        if file.metadata()?.nlink() == 0 {
            return Err(io::Error::other("the file was deleted"));
        }
        if durable {
            file.sync_data()?;
            return File::open(folder)?.sync_all();
        }
        let _already_waiting = self.syncs.try_send(file.clone());
        Ok(())
    }
}
