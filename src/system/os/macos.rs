//! macOS.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustix::time::ClockId;

/// A monotonic clock that goes on while the machine sleeps.
pub const CLOCK_THROUGH_SLEEP: ClockId = ClockId::Monotonic;

/// The bytes in one unit of `ru_maxrss`.
pub const MAXRSS_UNIT: u64 = 1;

/// Whether system packages come from Homebrew. Otherwise they come from apt.
pub const USES_HOMEBREW: bool = true;

/// Where package managers install libraries and their headers.
pub const PACKAGE_PREFIXES: [&str; 2] = ["/opt/homebrew", "/usr/local"];

/// Programs that `/usr/bin` has even when they are not installed.
pub const PLACEHOLDER_PROGRAMS: &[&str] = &["java", "javac"];

/// Linker flags that let several objects define the same symbol.
pub const ALLOW_DUPLICATE_SYMBOLS: &[&str] = &[];

/// Whether a double click runs a `.command` file.
pub const OPENS_COMMAND_FILES: bool = true;

/// Whether the [`PLACEHOLDER_PROGRAMS`] have a JDK to pass their work on to.
pub fn has_system_java() -> bool {
    let asked = std::process::Command::new("/usr/libexec/java_home").arg("--failfast").output();
    asked.is_ok_and(|answer| answer.status.success())
}

/// Where VS Code and VSCodium keep their commands, whether or not those are on the `PATH`.
pub fn vscode_commands() -> Vec<PathBuf> {
    let commands = [
        "Applications/Visual Studio Code.app/Contents/Resources/app/bin/code",
        "Applications/VSCodium.app/Contents/Resources/app/bin/codium",
    ];
    let folders = [Some(PathBuf::from("/")), std::env::home_dir()].into_iter().flatten();
    folders.flat_map(|folder| commands.map(|command| folder.join(command))).collect()
}

/// The folder in which desktop applications keep their settings.
pub fn application_settings_folder() -> anyhow::Result<PathBuf> {
    Ok(etcetera::base_strategy::choose_native_strategy()?.data_dir())
}

/// macOS gives no such figure.
pub fn stack_size(_process: i32) -> Option<u64> {
    None
}

/// The ids of a process's children.
pub fn children(process: i32) -> Vec<i32> {
    let mut ids = [0i32; 1024];
    // SAFETY: the buffer's size in bytes is passed with it.
    unsafe { libc::proc_listchildpids(process, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32) };
    ids.into_iter().take_while(|&id| id > 0).collect()
}

/// The bytes that a process keeps in memory, without mapped files.
pub fn resident(process: i32) -> Option<u64> {
    // SAFETY: the structure is the one that this flavour fills.
    unsafe {
        let mut usage: libc::rusage_info_v0 = std::mem::zeroed();
        let found = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V0, (&raw mut usage).cast());
        (found == 0).then_some(usage.ri_phys_footprint)
    }
}

/// Does nothing: macOS gives every orphan to `launchd`.
pub fn adopt_orphans() {}

/// Does nothing, since no orphan is adopted.
pub fn end_orphans() {}

/// Does nothing: macOS has no such setting.
pub fn die_with_parent() {}

/// Closes every descriptor from `first` on in one call. False if the system cannot.
///
/// # Safety
///
/// The process must not use any of those descriptors again.
pub unsafe fn close_range_from(_first: libc::c_int) -> bool {
    false
}
