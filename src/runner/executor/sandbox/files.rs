//! Landlock: limits the files that a program may open, and lets it signal and trace only processes
//! in its own sandbox.

use std::ffi::CStr;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use super::checked;

/// The first version that can restrict signals.
const VERSION: ABI = ABI::V6;
/// The files in `/proc` that runtimes need; swc does not load without the list of mounts. Other
/// files there would reveal the host's network connections.
const OWN_PROC_FILES: [&CStr; 5] = [
    c"/proc/self/maps",
    c"/proc/self/mountinfo",
    c"/proc/self/stat",
    c"/proc/self/statm",
    c"/proc/self/status",
];

/// Rules that allow reading and running what is `readable`, and working in the folder `own`.
pub fn rules<'a>(
    readable: impl IntoIterator<Item = &'a Path>,
    own: Option<&Path>,
) -> Result<OwnedFd> {
    let special = AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::MakeSock;
    let rules = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::from_file(VERSION)))?
        .add_rules(path_beneath_rules(own, AccessFs::from_all(VERSION) & !special))?;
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
