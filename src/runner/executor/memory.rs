//! Measures resident memory. Limits on address space would stop Node and the JVM from starting,
//! and would turn a C++ solution's excess into an ordinary crash.

use rustix::process::{Pid, getsid};

/// The bytes that a supervisor's descendants keep resident. A forking harness is left out, since
/// its workers count the pages that they share with it. So are the workers that wait, which are
/// still in its session.
pub fn of_descendants(supervisor: i32, forking: bool) -> u64 {
    descendants(supervisor, forking).into_iter().filter_map(resident).sum()
}

/// The bytes of the largest stack among the same processes.
pub fn deepest_stack(supervisor: i32, forking: bool) -> u64 {
    descendants(supervisor, forking).into_iter().filter_map(stack).max().unwrap_or(0)
}

fn descendants(supervisor: i32, forking: bool) -> Vec<i32> {
    let mut pending = children(supervisor);
    if forking {
        let session = |process| getsid(Pid::from_raw(process)).ok();
        let busy = |harness| {
            let workers = children(harness).into_iter();
            workers.filter(move |&worker| session(worker) != session(harness))
        };
        pending = pending.into_iter().flat_map(busy).collect();
    }
    let mut found = Vec::new();
    while let Some(process) = pending.pop() {
        found.push(process);
        pending.extend(children(process));
    }
    found
}

/// The bytes behind a program's `ru_maxrss`, which catches a peak between two measurements.
/// A child inherits the figure from before its `exec`, so one no higher than ours says nothing.
pub fn peak(maxrss: u64) -> u64 {
    // SAFETY: `getrusage` fills the zeroed structure that it is given.
    let own = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage.ru_maxrss as u64
    };
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    if maxrss > own { maxrss.saturating_mul(unit) } else { 0 }
}

#[cfg(target_os = "linux")]
pub fn children(process: i32) -> Vec<i32> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    let lists: String = (threads.flatten())
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

#[cfg(target_os = "linux")]
pub fn resident(process: i32) -> Option<u64> {
    let figures = std::fs::read_to_string(format!("/proc/{process}/statm")).ok()?;
    let mut pages = figures.split(' ').skip(1).map(|figure| figure.parse::<u64>().ok());
    let (resident, from_files) = (pages.next()??, pages.next()??);
    // SAFETY: a plain query.
    let page_size = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    Some(resident.saturating_sub(from_files) * page_size)
}

#[cfg(target_os = "linux")]
fn stack(process: i32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix("VmStk:"))?;
    Some(size.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
}

/// macOS gives no such figure.
#[cfg(target_os = "macos")]
fn stack(_process: i32) -> Option<u64> {
    None
}

#[cfg(target_os = "macos")]
fn children(process: i32) -> Vec<i32> {
    let mut ids = [0i32; 1024];
    // SAFETY: the buffer's size in bytes is passed with it.
    unsafe { libc::proc_listchildpids(process, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32) };
    ids.into_iter().take_while(|&id| id > 0).collect()
}

#[cfg(target_os = "macos")]
fn resident(process: i32) -> Option<u64> {
    // SAFETY: the structure is the one that this flavour fills.
    unsafe {
        let mut usage: libc::rusage_info_v0 = std::mem::zeroed();
        let found = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V0, (&raw mut usage).cast());
        (found == 0).then_some(usage.ri_phys_footprint)
    }
}
