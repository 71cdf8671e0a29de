//! Measures resident memory. Limits on address space would stop Node and the JVM from starting,
//! and would turn a C++ solution's excess into an ordinary crash.

use rustix::process::{Pid, getsid};

use crate::system::os::{MAXRSS_UNIT, children, resident, stack_size};

/// The bytes that a supervisor's descendants keep resident. A forking harness is left out, since
/// its workers count the pages that they share with it. So are the workers that wait, which are
/// still in its session.
pub fn of_descendants(supervisor: i32, forking: bool) -> u64 {
    descendants(supervisor, forking).into_iter().filter_map(resident).sum()
}

/// The bytes of the largest stack among the same processes.
pub fn deepest_stack(supervisor: i32, forking: bool) -> u64 {
    descendants(supervisor, forking).into_iter().filter_map(stack_size).max().unwrap_or(0)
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
    if maxrss > own { maxrss.saturating_mul(MAXRSS_UNIT) } else { 0 }
}
