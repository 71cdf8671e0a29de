//! Resource limits, capabilities and inherited descriptors.

use std::io;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::errno::checked;

/// Above the largest precompiled header.
const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_OPEN_FILES: u64 = 1024;

/// Safe between `fork` and `exec`.
pub fn give_up() -> io::Result<()> {
    const CAPABILITIES_VERSION_3: u32 = 0x2008_0522;
    for (resource, most) in [(Resource::Fsize, MAX_FILE_BYTES), (Resource::Nofile, MAX_OPEN_FILES)]
    {
        let limit = Some(getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
    let (header, none) = ([CAPABILITIES_VERSION_3, 0], [0u32; 6]);
    // SAFETY: plain system calls; the two arrays have the layouts that `capset` reads.
    unsafe {
        // Without this, root would get its capabilities back at the next `exec`.
        checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0).into())?;
        checked(libc::syscall(libc::SYS_capset, &header, &none))?;
        // Greenroom may have inherited open files or sockets, which the program must not get.
        checked(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))
    }
}
