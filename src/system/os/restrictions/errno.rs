//! Turns a system call's result into an `io::Result`.

use std::io;

pub fn checked(result: libc::c_long) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
