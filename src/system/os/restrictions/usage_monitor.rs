//! Watches what the kernel cannot limit for one program: its processes, and the total of its memory
//! and of its files. `RLIMIT_NPROC` counts all of a user's processes, and does not bind root.

use std::fs::{self, OpenOptions};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::unix::fs::{FileTypeExt, MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, PidfdFlags, Signal};
use walkdir::WalkDir;

use crate::system::os;

const MAX_PROCESSES: usize = 64;
const MAX_THREADS: usize = 1024;
const MAX_MEMORY_MB: u64 = 4096;
const MAX_FOLDER_MB: u64 = 1024;
const MAX_FILES: usize = 20_000;
const MAX_DEPTH: usize = 64;
/// Walking a folder costs more than counting processes.
const FOLDER_CHECK_INTERVAL: Duration = Duration::from_millis(250);

/// The pipe on which a program that is about to start sends its id to the monitor.
pub struct Registration(PipeWriter);

impl Registration {
    /// Safe between `fork` and `exec`.
    pub fn register(&self) -> io::Result<()> {
        let own = process::getpid();
        // Orphans stay among the program's descendants, where they are counted.
        process::set_child_subreaper(Some(own))?;
        (&self.0).write_all(&own.as_raw_pid().to_ne_bytes())
    }
}

/// Starts a thread that watches each program that registers, until that program ends.
pub fn start(folder: &Path, interval: Duration) -> io::Result<Registration> {
    let (registrations, registration) = io::pipe()?;
    let folder = folder.to_owned();
    thread::Builder::new().spawn(move || {
        // A start that fails may be tried again.
        while let Some(program) = next_program(&registrations) {
            let _ = watch(program, &folder, interval);
        }
    })?;
    Ok(Registration(registration))
}

fn next_program(mut registrations: &PipeReader) -> Option<Pid> {
    let mut id = [0; 4];
    registrations.read_exact(&mut id).ok()?;
    Pid::from_raw(i32::from_ne_bytes(id))
}

fn watch(program: Pid, folder: &Path, interval: Duration) -> io::Result<()> {
    let ended = process::pidfd_open(program, PidfdFlags::empty())?;
    let interval = Timespec::try_from(interval).map_err(io::Error::other)?;
    let mut walked = Instant::now();
    loop {
        if poll(&mut [PollFd::new(&ended, PollFlags::IN)], Some(&interval)) == Ok(1) {
            return Ok(());
        }
        let mut excess = excess_of_processes(program.as_raw_pid());
        if excess.is_none() && walked.elapsed() >= FOLDER_CHECK_INTERVAL {
            excess = excess_of_files(folder);
            walked = Instant::now();
        }
        if let Some(excess) = excess {
            // This fails if the program has closed its standard error.
            let _ = explain(program, &excess);
            // SAFETY: plain queries. A group that is led from outside this namespace has the id 0.
            let (group, own) = unsafe { (libc::getpgid(program.as_raw_pid()), libc::getpgrp()) };
            return Ok(match Pid::from_raw(group.max(0)) {
                Some(leader) if group != own => process::kill_process_group(leader, Signal::KILL),
                _ => process::pidfd_send_signal(ended, Signal::KILL),
            }?);
        }
    }
}

fn excess_of_processes(program: i32) -> Option<String> {
    let mut processes = vec![program];
    let (mut seen, mut threads, mut bytes) = (0, 0, 0);
    while let Some(&member) = processes.get(seen) {
        seen += 1;
        threads += fs::read_dir(format!("/proc/{member}/task")).map_or(0, Iterator::count);
        bytes += os::resident(member).unwrap_or(0);
        processes.extend(os::children(member));
        if processes.len() > MAX_PROCESSES {
            return Some(format!("{MAX_PROCESSES} processes"));
        } else if threads > MAX_THREADS {
            return Some(format!("{MAX_THREADS} threads"));
        }
    }
    (bytes >> 20 > MAX_MEMORY_MB).then(|| format!("{MAX_MEMORY_MB} MB of memory"))
}

fn excess_of_files(folder: &Path) -> Option<String> {
    let mut bytes = 0;
    for (count, entry) in WalkDir::new(folder).into_iter().flatten().enumerate() {
        bytes += entry.metadata().map_or(0, |file| file.blocks() * 512);
        if count > MAX_FILES {
            return Some(format!("{MAX_FILES} files"));
        } else if entry.depth() > MAX_DEPTH {
            return Some(format!("{MAX_DEPTH} nested folders"));
        }
    }
    (bytes >> 20 > MAX_FOLDER_MB).then(|| format!("{MAX_FOLDER_MB} MB of files"))
}

/// Says why on the program's own standard error, which is where its user will look.
fn explain(program: Pid, excess: &str) -> io::Result<()> {
    let path = format!("/proc/{}/fd/2", program.as_raw_pid());
    let mut stream = OpenOptions::new().write(true).custom_flags(libc::O_NONBLOCK).open(path)?;
    // The program could have put a file there that it may only read.
    if stream.metadata()?.file_type().is_fifo() {
        stream.write_all(format!("\nstopped by the sandbox: more than {excess}\n").as_bytes())?;
    }
    Ok(())
}
