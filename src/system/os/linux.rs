//! Linux, WSL included.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustix::time::ClockId;

/// A monotonic clock that goes on while the machine sleeps.
pub const CLOCK_THROUGH_SLEEP: ClockId = ClockId::Boottime;

/// The bytes in one unit of `ru_maxrss`.
pub const MAXRSS_UNIT: u64 = 1024;

/// Whether system packages come from Homebrew. Otherwise they come from apt.
pub const USES_HOMEBREW: bool = false;

/// Where package managers install libraries and their headers.
pub const PACKAGE_PREFIXES: [&str; 2] = ["/usr", "/usr/local"];

/// Programs that `/usr/bin` has even when they are not installed.
pub const PLACEHOLDER_PROGRAMS: &[&str] = &[];

/// Linker flags that let several objects define the same symbol.
pub const ALLOW_DUPLICATE_SYMBOLS: &[&str] = &["-Wl,--allow-multiple-definition"];

/// Whether a double click runs a `.command` file.
pub const OPENS_COMMAND_FILES: bool = false;

/// Always true, as there are no [`PLACEHOLDER_PROGRAMS`].
pub fn has_system_java() -> bool {
    true
}

/// Where VS Code and VSCodium keep their commands, whether or not those are on the `PATH`.
pub fn vscode_commands() -> Vec<PathBuf> {
    let places = [
        "/usr/share/code/bin/code",
        "/snap/bin/code",
        "/usr/share/codium/bin/codium",
        "/snap/bin/codium",
    ];
    places.map(PathBuf::from).into()
}

/// The folder in which desktop applications keep their settings.
pub fn application_settings_folder() -> anyhow::Result<PathBuf> {
    Ok(etcetera::base_strategy::choose_native_strategy()?.config_dir())
}

/// The ids of a process's children.
pub fn children(process: i32) -> Vec<i32> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    let lists: String = (threads.flatten())
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// The bytes that a process keeps in memory, without mapped files.
pub fn resident(process: i32) -> Option<u64> {
    let figures = std::fs::read_to_string(format!("/proc/{process}/statm")).ok()?;
    let mut pages = figures.split(' ').skip(1).map(|figure| figure.parse::<u64>().ok());
    let (resident, from_files) = (pages.next()??, pages.next()??);
    // SAFETY: a plain query.
    let page_size = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    Some(resident.saturating_sub(from_files) * page_size)
}

/// The bytes of a process's main stack.
pub fn stack_size(process: i32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix("VmStk:"))?;
    Some(size.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
}

// The functions below run between `fork` and `exec`, so they must not allocate.

/// Makes descendants that outlive their parents our children, even if they called `setsid`.
pub fn adopt_orphans() {
    // SAFETY: a plain system call.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
}

/// Kills adopted children until none is left; each death may hand over more.
pub fn end_orphans() {
    // SAFETY: plain system calls on a local buffer.
    unsafe {
        let mut list = [0u8; 4096];
        loop {
            let file = libc::open(c"/proc/thread-self/children".as_ptr(), libc::O_RDONLY);
            let length = libc::read(file, list.as_mut_ptr().cast(), list.len());
            libc::close(file);
            if length <= 0 {
                return;
            }
            // Each id is followed by a space; one that is not was cut off.
            let orphans = (list[..length as usize].split_inclusive(|&byte| byte == b' '))
                .filter_map(|word| str::from_utf8(word.strip_suffix(b" ")?).ok()?.parse().ok());
            for orphan in orphans.clone() {
                libc::killpg(orphan, libc::SIGKILL);
                libc::kill(orphan, libc::SIGKILL);
            }
            for orphan in orphans {
                libc::waitpid(orphan, std::ptr::null_mut(), 0);
            }
        }
    }
}

/// Has the kernel kill this process when its parent ends.
pub fn die_with_parent() {
    // SAFETY: a plain system call.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) };
}

/// Closes every descriptor from `first` on in one call. False if the system cannot.
///
/// # Safety
///
/// The process must not use any of those descriptors again.
pub unsafe fn close_range_from(first: libc::c_int) -> bool {
    // SAFETY: the caller uses none of those descriptors again.
    unsafe { libc::syscall(libc::SYS_close_range, first, libc::c_int::MAX, 0) == 0 }
}
