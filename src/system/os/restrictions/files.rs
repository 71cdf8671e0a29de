//! Landlock: limits the files that a program may open, and lets it trace only processes in its own
//! sandbox. From version 6 on, the same holds for signals.

use std::ffi::CStr;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;
use std::{env, io, ptr};

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use super::errno::checked;

pub const REQUIREMENT: &str = "it needs Linux 5.13 or later, with Landlock enabled";
/// The newest version of Landlock that the rules use.
const NEWEST_VERSION: i32 = 6;
/// Makes the sandbox use an older version than the kernel's, as it would on an older kernel.
const VERSION_VARIABLE: &str = "GREENROOM_LANDLOCK_ABI";
/// The files in `/proc` that runtimes need; swc does not load without the list of mounts. Other
/// files there would reveal the host's network connections.
const OWN_PROC_FILES: [&CStr; 5] = [
    c"/proc/self/maps",
    c"/proc/self/mountinfo",
    c"/proc/self/stat",
    c"/proc/self/statm",
    c"/proc/self/status",
];

/// The version of Landlock to use.
pub fn version() -> Result<ABI> {
    const ASK_FOR_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory.
    let offered = unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, ptr::null::<u8>(), 0usize, ASK_FOR_VERSION)
    };
    ensure!(offered > 0, REQUIREMENT);
    let wanted = match env::var(VERSION_VARIABLE) {
        Ok(text) => (text.parse().ok().filter(|number| *number > 0))
            .with_context(|| format!("{VERSION_VARIABLE} must be a number from 1 up"))?,
        Err(_) => NEWEST_VERSION,
    };
    Ok(ABI::from(wanted.min(offered as i32).min(NEWEST_VERSION)))
}

/// Rules that allow reading and running what is `readable`, and working in the folder `own`.
pub fn rules<'a>(
    version: ABI,
    readable: impl IntoIterator<Item = &'a Path>,
    own: Option<&Path>,
) -> Result<OwnedFd> {
    let special = AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::MakeSock;
    let mut handled = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(version))?;
    if version >= ABI::V6 {
        handled = handled.scope(Scope::from_all(version))?;
    }
    let rules = handled
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(version)))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::from_file(version)))?
        .add_rules(path_beneath_rules(own, AccessFs::from_all(version) & !special))?;
    Option::from(rules).context("Landlock made no rules")
}

/// Binds the calling process and its descendants. Safe between `fork` and `exec`.
pub fn enforce(rules: &OwnedFd) -> io::Result<()> {
    const PATH_BENEATH: u32 = 1;
    #[repr(C, packed)]
    struct PathBeneath(u64, i32);

    // These paths lead to the right files only now, in the new process.
    for path in OWN_PROC_FILES {
        let file = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
        let rule = PathBeneath(AccessFs::ReadFile as u64, file.as_raw_fd());
        // SAFETY: the rule has the kernel's layout, and outlives the call.
        checked(unsafe {
            libc::syscall(libc::SYS_landlock_add_rule, rules.as_raw_fd(), PATH_BENEATH, &rule, 0)
        })?;
    }
    // SAFETY: a plain system call.
    checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) })
}
